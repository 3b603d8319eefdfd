"""Two warbands, a points limit, and a board from a seed."""

from functools import partial
from math import ceil

from pygame import Rect

from game.art.palette import CREAM
from game.content.abilities import Terrain
from game.content.model import SIDES, Side
from game.content.rules import Rules
from game.content.warriors import Warband, Warrior
from game.dice.sources import new_seed
from game.language import C_, _, translated
from game.narration.words import side_name
from game.saves.match import HUMAN
from game.skirmish.points import USUAL_POINTS
from game.skirmish.skirmish import deployment_zone, draft, skirmish
from game.ui.app import App
from game.ui.board.tableau import Tableau
from game.ui.dialogs import ask_for_seed
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import columns, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import RIGHT, Page
from game.ui.layer import Renewal
from game.ui.own_files import mistakes_button, replacements_line
from game.ui.scene import Scene
from game.ui.screens.setting_up import Terms, share_button, to_battle
from game.ui.skirmish.bands import BandPicker
from game.ui.skirmish.shop import Shop, for_hire

LIMITS = range(50, 501, 25)
MOST_SEED = 10**9 - 1
#: A newcomer's warbands. Blue's has no spells to learn.
FIRST_BANDS: dict[Side, str] = {"blue": "iron_company", "amber": "underbridge"}


class Muster(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.terms, self.seed, self.limit = Terms(app), new_seed(), USUAL_POINTS
        warbands = app.library.every(Warband)
        even = [band for band in warbands if band.cost <= self.limit] or warbands
        self.bands: dict[Side, Warband] = {
            side: even[(self.seed + step) % len(even)] for step, side in enumerate(SIDES)
        }
        if self.terms.for_newcomer:
            self.bands |= {side: band for side in SIDES for band in even if band.id == FIRST_BANDS[side]}
        self.scrolls = {side: Scroll() for side in SIDES}
        self._lay_out()

    def files_changed(self, renewed: Renewal) -> None:
        self.terms.renew(renewed)
        self.bands = {side: renewed(band) for side, band in self.bands.items()}
        self._lay_out()

    def rules_in_play(self) -> Rules:
        return self.terms.rules

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, _("Quick skirmish"), self.close)
        foot = take_bottom(room, Terms.HEIGHT, 14)
        self._ways_on(page, take_right(foot, 360, 24))
        self._limit_and_board(page, take_right(foot, 360, 24))
        self.terms.draw(page, foot)
        self._band(page, take_left(room, 330, 16), "blue")
        self._band(page, take_right(room, 330, 16), "amber")
        mistakes_button(page, room, self.app)
        replacements_line(page, room, self.app, self.tableau.scenario, self.terms.rules, *self.bands.values())
        page.box(room, theme.WELL)
        self.tableau.draw(page, room.inflate(-8, -8))

    def _ways_on(self, page: Page, room: Rect) -> None:
        over = [side_name(side) for side in SIDES if self.bands[side].cost > self.limit]
        barred = _("{side}’s warband is over the points limit.").format(side=over[0]) if over else None
        to_battle(page, take_top(room, 98, 8), self._start, barred)
        nobody = None if HUMAN in self.terms.seats.values() else _("The computer deploys for itself.")
        share = partial(self.terms.share, self.tableau.scenario, deployment_zone)
        share_button(page, take_right(room, 150, 8), share, barred)
        widgets.button(page, room, _("Deploy first…"), self._deploy, barred=barred or nobody, icon="move")

    def _limit_and_board(self, page: Page, room: Rect) -> None:
        can = self.limit > LIMITS[0], self.limit < LIMITS[-1]
        widgets.stepper(
            page,
            take_top(room, 46, 9),
            _("Limit: {limit} points").format(limit=self.limit),
            self._step_limit,
            can=can,
        )
        widgets.button(
            page,
            take_top(room, 46, 9),
            _("Another board"),
            lambda: self._set_seed(new_seed()),
            icon="dice",
        )
        ask = partial(ask_for_seed, self.app, _("The board’s seed"), self.seed, MOST_SEED, self._set_seed)
        widgets.button(page, room, _("Seed {seed}…").format(seed=self.seed), ask)

    def _band(self, page: Page, room: Rect, side: Side) -> None:
        band = self.bands[side]
        picker = partial(
            BandPicker,
            self.app,
            _("{side}’s warband").format(side=side_name(side)),
            side,
            band,
            partial(self._set_band, side),
        )
        widgets.button(
            page,
            take_top(room, 54, 6),
            band.shown_name,
            lambda: self.app.open(picker()),
            style=theme.liveried(side),
            size=25,
            face="serif",
            tip=(_("Choose another warband"), translated(band.text)),
        )
        buy, lot = columns(take_bottom(room, 46, 6), 2)
        widgets.button(
            page,
            buy,
            _("Buy…"),
            lambda: self.app.open(
                Shop(self.app, side, band.warriors, self.limit, self.terms.rules, partial(self._hire, side))
            ),
        )
        widgets.button(
            page,
            lot,
            _("At random"),
            lambda: self._hire(side, draft(for_hire(self.app), self.limit, new_seed())),
        )
        colour = theme.BAD if band.cost > self.limit else theme.LABEL
        page.text(
            _("{cost} of {limit} points").format(cost=band.cost, limit=self.limit),
            take_bottom(room, 30, 4).midright,
            21,
            colour,
            "bold",
            RIGHT,
        )
        for warrior, row in widgets.rows(page, room, self.scrolls[side], band.warriors, 60, 4):
            page.box(row, theme.ROW)
            page.control(
                row.copy(), tip=(warrior.shown_name, f"{translated(warrior.text)} {translated(warrior.hint)}")
            )
            page.portrait(warrior.look, side, take_left(row, 66).center, 21)
            page.text(
                str(warrior.cost), take_right(row, 50).move(-12, 0).midright, 21, theme.LABEL, "black", RIGHT
            )
            page.text(warrior.shown_name, row.midleft, 23, CREAM, "serif", most=row.width)

    def _lay_out(self) -> None:
        blue, amber = (self.bands[side].warriors for side in SIDES)
        self.tableau = Tableau(skirmish(blue, amber, self.seed, self.app.library.every(Terrain)))

    def _set_band(self, side: Side, band: Warband) -> None:
        """The limit rises to let a dear band in."""
        self.bands[side] = band
        self.limit = max(self.limit, ceil(band.cost / LIMITS.step) * LIMITS.step)
        self._lay_out()

    def _hire(self, side: Side, warriors: list[Warrior]) -> None:
        self._set_band(
            side, Warband(name=C_("A free company"), text=C_("Hired one by one."), warriors=tuple(warriors))
        )

    def _step_limit(self, by: int) -> None:
        self.limit += by * LIMITS.step

    def _set_seed(self, seed: int) -> None:
        self.seed = seed
        self._lay_out()

    def _start(self) -> None:
        self.terms.start(self.tableau.scenario)

    def _deploy(self) -> None:
        self.terms.deploy(self.tableau.scenario, deployment_zone)
