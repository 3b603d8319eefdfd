"""Putting a question to the lab."""

from functools import partial

from pygame import Rect

from game.ai.players import LEVELS
from game.art.palette import CREAM, GOLD
from game.content.model import SIDES, ContentError, Side
from game.content.rules import Rules
from game.dice.sources import new_seed
from game.lab import background
from game.lab.experiments import Batch, vouched
from game.language import _
from game.language.figures import numeral
from game.narration.words import side_name
from game.ui.app import App
from game.ui.dialogs import ask_for_seed
from game.ui.kit import theme, widgets
from game.ui.kit.layout import columns, take_bottom, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.layer import Renewal
from game.ui.own_files import refuses_result
from game.ui.scene import Scene
from game.ui.workshop.bench import Bench
from game.ui.workshop.inquiries import Comparison, Inquiry, Matrix, SideBySide, Simulation, Sweep, Tuning
from game.ui.workshop.playtest import PlaytestSheet
from game.ui.workshop.results import Results

BATTLES = (2, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000)
MOST_SEED = 10**12 - 1


class Lab(Scene):
    def __init__(self, app: App, before: Rules | None = None, after: Rules | None = None) -> None:
        """With `after`, it opens ready to compare that with `before`."""
        super().__init__(app)
        self.bench = bench = Bench(app, before)
        comparison = Comparison(bench, after)
        self.inquiries = [
            Simulation(bench),
            comparison,
            Sweep(bench),
            Tuning(bench),
            SideBySide(bench),
            Matrix(bench),
        ]
        self.inquiry = comparison if after else self.inquiries[0]
        #: The battles that have been asked for, by the usual most of the questions that they are for.
        self._battles: dict[int | None, int] = {}
        self.seed = new_seed()
        self.seats: dict[Side, str] = Batch().seats
        self.results: Results | None = None

    @property
    def battles(self) -> int:
        most = self.inquiry.usual_most()
        return self._battles.get(most, most or Batch().battles)

    def rules_in_play(self) -> Rules:
        return self.bench.rules

    def files_changed(self, renewed: Renewal) -> None:
        self.bench.renew(renewed)
        for inquiry in self.inquiries:
            inquiry.renew(renewed)

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, _("The Lab"), self.close)
        beside_back = widgets.beside_back(room, 280)
        tip = _("The playtest"), _("The battles that people played, beside the computer’s.")
        widgets.button(
            page, beside_back, tip[0], lambda: self.app.open(PlaytestSheet(self.app)), icon="human", tip=tip
        )
        self._questions(page, take_left(room, 400, 28))
        self._terms(page, take_bottom(room, 188, 18))
        page.text(_(self.inquiry.question), take_top(room, 40, 10).midleft, 30, GOLD, "serif")
        self.inquiry.draw(page, room)

    def _questions(self, page: Page, room: Rect) -> None:
        for inquiry in self.inquiries:
            row, chosen = take_top(room, 104, 8), inquiry is self.inquiry
            style = theme.CHOSEN if chosen else theme.ROW
            page.box(row, style)
            page.control(row, partial(self._choose, inquiry))
            row = row.inflate(-28, -16)
            page.icon(inquiry.icon, take_left(row, 44, 14).center, 44)
            page.text(_(inquiry.name), take_top(row, 34).midleft, 25, style.ink, "serif")
            page.paragraph(_(inquiry.text), row, 19, style.ink if chosen else theme.DIM)
        if self.results:
            back = partial(self.app.open, self.results)
            widgets.button(page, take_bottom(room, 52), _("The last findings"), back, icon="log")

    def _terms(self, page: Page, room: Rect) -> None:
        widgets.heading(page, take_top(room, 24, 8), _("Who plays, and how often"))
        go = take_right(room, 280, 24)
        stops = bool(self.inquiry.usual_most())
        in_all = _("At most {n} battles in all") if stops else _("{n} battles in all")
        page.text(
            in_all.format(n=numeral(self.inquiry.in_all(self.battles))),
            take_bottom(go, 46, 9).center,
            20,
            theme.DIM,
            align=CENTRE,
        )
        widgets.button(
            page,
            go,
            _("Find out"),
            self._run,
            style=theme.PRIMARY,
            icon="mana",
            size=34,
            face="serif",
            barred=self.inquiry.barred(),
            first=True,
        )
        names, tips = (
            {key: _(getattr(level, part)) for key, level in LEVELS.items()} for part in ("name", "text")
        )
        for side in SIDES:
            row = take_top(room, 46, 9)
            page.label(side_name(side), take_left(row, 124), 25, theme.SIDE_LIGHT[side], "serif")
            widgets.choices(page, row, names, self.seats[side], partial(self.seats.__setitem__, side), tips)
        row = take_top(room, 46)
        page.label(_("Battles"), take_left(row, 124), 25, CREAM, "serif")
        battles, seed = columns(row, 2, 6)
        each = _("At most {n}") if stops else _("{n} each way") if self.inquiry.ways() > 1 else "{n}"
        widgets.stepper(
            page,
            battles,
            each.format(n=numeral(self.battles)),
            self._step,
            can=(self.battles > BATTLES[0], self.battles < BATTLES[-1]),
            tip=(_("Battles"), _("Four times as many make the figures twice as sure.")),
        )
        another = (_("Another seed"), _("Other dice, for a second opinion."))
        widgets.button(page, take_right(seed, 56, 6), "", self._reseed, icon="dice", tip=another)
        widgets.button(
            page,
            seed,
            _("Seed {seed}").format(seed=self.seed),
            partial(
                ask_for_seed, self.app, _("The seed"), self.seed, MOST_SEED, partial(setattr, self, "seed")
            ),
            tip=(_("The seed"), _("The same seed always gives the same battles.")),
            size=20,
        )

    def _choose(self, inquiry: Inquiry) -> None:
        self.inquiry = inquiry

    def _step(self, by: int) -> None:
        self._battles[self.inquiry.usual_most()] = BATTLES[BATTLES.index(self.battles) + by]

    def _reseed(self) -> None:
        self.seed = new_seed()

    def _run(self) -> None:
        try:
            experiment = self.inquiry.experiment(
                Batch(self.battles, self.seed, self.seats["blue"], self.seats["amber"])
            )
        except ContentError as error:
            self.app.refuse(str(error))
            return
        origins = self.inquiry.origins()
        if not refuses_result(self.app, experiment.arms, origins):
            experiment = vouched(experiment, self.app.library, origins)
            self.results = Results(
                self.app, experiment.title, background.start(experiment), experiment.open_ended
            )
            self.app.open(self.results)
