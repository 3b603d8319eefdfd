"""Choosing a scenario, the rules, and who plays each side."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.authoring.own_files import is_own
from game.content.library import Library
from game.content.model import SIDES, Side
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.hexes.grid import Hex
from game.language import N_, _, each_in_words, in_a_sentence, translated
from game.narration.goals import objectives, to_win
from game.narration.scenario_events import event_terms
from game.narration.words import Term, side_name
from game.records import honours, past_battles
from game.records.medals import terms_obstacle
from game.saves import seating
from game.saves.match import HUMAN, Match
from game.skirmish.deploying import zone_of
from game.ui.app import App
from game.ui.board.tableau import Tableau
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press, Scroll
from game.ui.kit.layout import take_bottom, take_left, take_right, take_top
from game.ui.kit.page import RIGHT, Page
from game.ui.layer import Renewal
from game.ui.medals import draw_won, medals_of
from game.ui.own_files import mistakes_button, replacements_line, warn_then
from game.ui.people.scene import Seats
from game.ui.scene import Scene
from game.ui.screens.deployment import Deployment
from game.ui.screens.rulesets import RulesChoice
from game.ui.screens.starting import battle_of, new_battle, new_match
from game.ui.seats import row_label, seat_row

FIRST_BATTLE = "ford"
MOST_EVENT_ROWS = 3
FIRST_SEATS = 2
_DICE: dict[tuple[Side, ...], str] = {
    (): N_("The game rolls"),
    ("blue",): N_("Real dice: blue"),
    ("amber",): N_("Real dice: amber"),
    SIDES: N_("Real dice: both"),
}


def in_order(library: Library) -> list[Scenario]:
    """The one to begin with, the user's own, and then the rest from the smallest."""
    return sorted(
        library.every(Scenario),
        key=lambda each: (
            each.id != FIRST_BATTLE,
            not is_own(each, library),
            len(each.blue) + len(each.amber),
            each.shown_name,
        ),
    )


def to_battle(page: Page, rect: Rect, start: Press, barred: str | None = None) -> None:
    widgets.button(
        page,
        rect,
        _("To battle"),
        start,
        style=theme.PRIMARY,
        icon="clash",
        size=34,
        face="serif",
        barred=barred,
        first=True,
    )


def share_button(page: Page, rect: Rect, share: Press, barred: str | None = None) -> None:
    tip = _("Seats"), _("Up to eight people share the warriors, and the computer plays any that are left.")
    widgets.button(page, rect, _("Seats…"), share, icon="human", tip=tip, barred=barred)


class Terms:
    """The rules and the players, which every way of starting a battle asks for."""

    HEIGHT = 156

    def __init__(self, app: App) -> None:
        self.app = app
        self.choice = RulesChoice(app, self._chosen)
        #: What is played where a scenario has no rules of its own.
        self._usual = self.choice.ruleset
        self._suggested = False
        self.for_newcomer = past_battles.is_newcomer()
        self.seats: dict[Side, str] = {"blue": HUMAN, "amber": "recruit" if self.for_newcomer else "veteran"}
        self.real_dice: tuple[Side, ...] = ()
        #: As it was last seated, so that nobody has to give a name twice.
        self._table: Match | None = None

    @property
    def rules(self) -> Rules:
        return self.choice.rules

    def draw(self, page: Page, room: Rect) -> None:
        for side in SIDES:
            seat_row(
                page, take_top(room, 46, 9), side, self.seats[side], partial(self.seats.__setitem__, side)
            )
        row = take_top(room, 46)
        row_label(page, row, _("Rules"), theme.LABEL)
        tip = (
            _("Real dice"),
            _("The game says which dice to pick up. Roll them, enter the faces, and it does the sums."),
        )
        widgets.carousel(
            page,
            take_right(row, row.width * 2 // 5, 6),
            each_in_words(_DICE),
            self.real_dice,
            partial(setattr, self, "real_dice"),
            tip,
        )
        self.choice.draw(page, row)

    def suit(self, scenario: Scenario) -> None:
        """To its own rules, if it has any."""
        self.choice.ruleset, self._suggested = scenario.rules or self._usual, scenario.rules is not None

    def renew(self, renewed: Renewal) -> None:
        self.choice.ruleset, self._usual = renewed(self.choice.ruleset), renewed(self._usual)

    def start(self, scenario: Scenario) -> None:
        warn_then(self.app, lambda: self.app.open(self.battle(scenario)), scenario, self.rules)

    def deploy(self, scenario: Scenario, zone: Callable[[Scenario, Side], list[Hex]]) -> None:
        """Each person sets its warriors out first."""
        sides = [side for side in SIDES if self.seats[side] == HUMAN]
        screen = partial(Deployment, self.app, scenario, sides, zone, self.battle)
        warn_then(self.app, lambda: self.app.open(screen()), scenario, self.rules)

    def battle(self, scenario: Scenario) -> Scene:
        return new_battle(self.app, scenario, self.rules, self.seats, self.real_dice)

    def share(self, scenario: Scenario, zone: Callable[[Scenario, Side], list[Hex]] | None) -> None:
        """People pick their warriors first, and then deploy if there is a `zone`."""
        table = new_match(scenario, self.rules, self.seats, self.real_dice)
        if self._table and self._table.present:
            table = seating.again(self._table, table.record)
        else:
            seating.share_out(table, FIRST_SEATS)
        self._table = table

        def battle(deployed: Scenario) -> Scene:
            record = new_match(deployed, self.rules, table.seats, self.real_dice).record
            return battle_of(self.app, seating.again(table, record))

        def begin() -> None:
            sides = table.human_sides
            self.app.open(
                Deployment(self.app, scenario, sides, zone, battle) if zone and sides else battle(scenario)
            )

        warn_then(self.app, lambda: self.app.open(Seats(self.app, table, begin=begin)), scenario, self.rules)

    def _chosen(self, rules: Rules) -> None:
        if not self._suggested:
            self._usual = rules


class SettingUp(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.resumed()
        self.scenarios = in_order(app.library)
        self.tableau = Tableau(self.scenarios[0])
        self.terms, self.scroll = Terms(app), Scroll()
        self.terms.suit(self.tableau.scenario)

    def resumed(self) -> None:
        """A medal may have been won meanwhile."""
        self.honours, fault = honours.load()
        if fault:
            self.app.refuse(fault)

    def files_changed(self, renewed: Renewal) -> None:
        self.scenarios, shown = in_order(self.app.library), self.tableau.scenario
        self.terms.renew(renewed)
        if (fresh := renewed(shown)) != shown:
            self.tableau = Tableau(fresh)
            if fresh.rules != shown.rules:
                self.terms.suit(fresh)

    def rules_in_play(self) -> Rules:
        return self.terms.rules

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, _("Choose a battle"), self.close)
        self._list(page, take_left(room, 420, 20))
        scenario = self.tableau.scenario
        foot = take_bottom(room, Terms.HEIGHT, 14)
        ways_on = take_right(foot, 290, 24)
        to_battle(page, take_top(ways_on, 101, 9), self._start)
        share_button(page, ways_on, partial(self.terms.share, scenario, zone_of if scenario.deploy else None))
        self.terms.draw(page, foot)
        self._briefing(page, take_right(room, 330, 18), scenario)
        replacements_line(page, room, self.app, scenario, self.terms.rules)
        page.box(room, theme.WELL)
        self._medals(page, take_bottom(room, 48), scenario)
        self.tableau.draw(page, room.inflate(-8, -8))

    def _medals(self, page: Page, row: Rect, scenario: Scenario) -> None:
        """Under the board: the feat, or else why these terms win no medal."""
        row.inflate_ip(-20, 0)
        for medal in medals_of(scenario, self.honours):
            cell = take_left(row, 40, 4)
            page.icon(medal.icon, cell.center, 36, not medal.won)
            page.control(cell, tip=medal.term)
        if reason := terms_obstacle(scenario, self.terms.rules, self.terms.real_dice, self.app.library):
            page.label(reason, row, 20, theme.DIM)
        elif feat := scenario.feat:
            page.label(
                _("{name}: {text}").format(name=translated(feat.name), text=translated(feat.text)),
                row,
                20,
                theme.LABEL,
            )

    def _list(self, page: Page, room: Rect) -> None:
        mistakes_button(page, room, self.app)
        for scenario, row in widgets.rows(page, room, self.scroll, self.scenarios, 44, 5):
            style = theme.CHOSEN if scenario == self.tableau.scenario else theme.ROW
            page.box(row, style)
            page.control(row, partial(self._choose, scenario))
            sizes = _("{blue} v {amber}").format(blue=len(scenario.blue), amber=len(scenario.amber))
            page.text(
                sizes,
                (row.right - 12, row.centery),
                19,
                style.ink if style is theme.CHOSEN else theme.DIM,
                "bold",
                RIGHT,
            )
            take_right(row, 66)
            draw_won(page, row, medals_of(scenario, self.honours), 32)
            page.text(
                scenario.shown_name, (row.x + 14, row.centery), 23, style.ink, "serif", most=row.width - 18
            )

    def _briefing(self, page: Page, room: Rect, scenario: Scenario) -> None:
        for side in reversed(SIDES):
            self._band(page, take_bottom(room, 64), scenario, side)
        if scenario.favours:
            row = take_bottom(room, 32, 4)
            page.icon("threat", take_left(row, 26, 8).center, 24)
            page.text(
                _("Uneven: it favours {side}").format(side=in_a_sentence(side_name(scenario.favours))),
                row.midleft,
                20,
                theme.LABEL,
                "bold",
            )
        self._events(page, room, scenario)
        take_top(room, page.paragraph(scenario.shown_name, room, 30, GOLD, "serif"), 6)
        story = page.height_of(translated(scenario.text), room.width, 21)
        told = to_win(scenario)
        if story + 44 + page.height_of(told, room.width, 19) > room.height:
            told = "\n".join(aim.name for aim in objectives(scenario))
        story = min(story, room.height - 44 - page.height_of(told, room.width, 19))
        page.paragraph(translated(scenario.text), take_top(room, story, 14), 21, CREAM)
        widgets.heading(page, take_top(room, 28, 2), _("To win"))
        page.paragraph(told, room, 19, theme.DIM)

    def _events(self, page: Page, room: Rect, scenario: Scenario) -> None:
        """A row for each, from the foot of `room`. Its tip has the rest."""
        terms = event_terms(scenario, self.terms.rules)
        if len(terms) > MOST_EVENT_ROWS:
            rest = terms[MOST_EVENT_ROWS - 1 :]
            told = "\n".join(_("{name}: {text}").format(name=name, text=text) for name, text in rest)
            terms[MOST_EVENT_ROWS - 1 :] = [Term(_("{n} more events").format(n=len(rest)), told)]
        for term in reversed(terms):
            row = take_bottom(room, 28, 2)
            page.control(row.copy(), tip=term)
            page.icon("looming", take_left(row, 26, 8).center, 22)
            page.text(term.name, row.midleft, 20, theme.LABEL, "bold", most=row.width)

    def _band(self, page: Page, row: Rect, scenario: Scenario, side: Side) -> None:
        band = scenario.band(side)
        step = min(68, (row.width - 62) // max(1, len(band) - 1))
        for index, placement in enumerate(band):
            warrior, x = placement.warrior, row.x + 31 + index * step
            page.portrait(warrior.look, side, (x, row.centery), max(18, min(24, step * 2 // 5)))
            name = (
                f"{placement.shown_name}, {in_a_sentence(warrior.shown_name)}"
                if placement.name
                else warrior.shown_name
            )
            page.control(
                Rect(x - step // 2, row.y, step, row.height),
                tip=(name, f"{translated(warrior.text)} {translated(warrior.hint)}"),
            )

    def _choose(self, scenario: Scenario) -> None:
        self.tableau = Tableau(scenario)
        self.terms.suit(scenario)

    def _start(self) -> None:
        scenario = self.tableau.scenario
        if scenario.deploy and HUMAN in self.terms.seats.values():
            self.terms.deploy(scenario, zone_of)
        else:
            self.terms.start(scenario)
