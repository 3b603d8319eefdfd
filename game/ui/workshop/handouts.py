"""Choosing a battle to print."""

from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import Rect

from game.art.palette import CREAM
from game.authoring.house_rules import differences
from game.battle.setup import Setup
from game.content.dials import spelled
from game.content.library import Library
from game.content.model import ContentError
from game.content.replacements import replaced_in
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.handouts.paper import HEX_WIDTH, PAPERS, Paper
from game.handouts.printing import export_pdf
from game.language import N_, _, translated
from game.saves import stand
from game.saves.disk import SaveError
from game.ui.app import App
from game.ui.board.tableau import Tableau
from game.ui.dialogs import Picker
from game.ui.files import tell_outcome
from game.ui.kit import theme, widgets
from game.ui.kit.layout import take_bottom, take_left, take_right, take_top
from game.ui.kit.page import Page
from game.ui.layer import Renewal
from game.ui.own_files import refuses_result, replacements_line
from game.ui.scene import Scene
from game.ui.screens.rulesets import pick_rules
from game.ui.screens.setting_up import in_order
from game.ui.workshop.dial_board import Turning
from game.workers import WorkerDied, to_the_end

CONTENTS = N_(
    "One PDF holds the briefing, the rules, the odds, a card and a fold-up figure for each "
    "warrior, and the board with {width} mm hexes. It also reads in black and white."
)


def _as_on_the_stand(library: Library) -> tuple[list[Scenario], Rules | None, str]:
    """Every scenario, with the stand's first; and its rules and title, if it has any. Its own screen tells of any fault."""
    try:
        plan = stand.load()
        rules = library.get(Rules, plan.rules) if plan.rules else None
    except (ContentError, SaveError):
        return in_order(library), None, ""
    places = {key: place for place, key in enumerate(plan.scenarios)}
    return sorted(in_order(library), key=lambda each: places.get(each.id, len(places))), rules, plan.title


class Handouts(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.scenarios, rules, self.title = _as_on_the_stand(app.library)
        self.tableau = Tableau(self.scenarios[0])
        self.ruleset = self.rules = rules or app.library.rules_for(self.scenarios[0])
        self.paper: Paper = "a4"
        self.job: Future[Path] | None = None

    def files_changed(self, renewed: Renewal) -> None:
        self.scenarios = _as_on_the_stand(self.app.library)[0]
        self.tableau = Tableau(renewed(self.tableau.scenario))
        turned = differences(self.rules, self.ruleset)
        self._choose_rules(renewed(self.ruleset))
        with suppress(ContentError):
            self.rules = self.app.library.turned(self.ruleset, turned, "")

    @property
    def turned(self) -> list[str]:
        return [f"{dial}={spelled(value)}" for dial, value in differences(self.rules, self.ruleset).items()]

    def rules_in_play(self) -> Rules:
        return self.rules

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, _("Handouts"), self.close)
        self._choices(page, take_left(room, 480, 26))
        page.paragraph(_(CONTENTS).format(width=HEX_WIDTH), take_bottom(room, 64, 14), 22, CREAM)
        replacements_line(page, room, self.app, self.tableau.scenario, self.rules)
        page.box(room, theme.WELL)
        self.tableau.draw(page, room.inflate(-8, -8))

    def _choices(self, page: Page, room: Rect) -> None:
        def row(heading: str) -> Rect:
            widgets.heading(page, take_top(room, 28, 6), heading)
            return take_top(room, 52, 24)

        scenario = self.tableau.scenario
        battles = {each: (each.shown_name, translated(each.text)) for each in self.scenarios}
        picker = Picker(self.app, _("Choose a battle"), battles, scenario, self._choose_battle)
        widgets.button(
            page, row(_("Battle")), scenario.shown_name, partial(self.app.open, picker), icon="clash"
        )
        choose = partial(pick_rules, self.app, _("Choose the rules"), self.ruleset, self._choose_rules)
        widgets.button(
            page,
            row(_("Rules")),
            self.rules.shown_name,
            choose,
            icon="dice",
            tip=(self.rules.shown_name, translated(self.rules.text)),
        )
        dials = row(_("House rules"))
        clear = partial(self._choose_rules, self.ruleset)
        widgets.button(
            page,
            take_right(dials, 120, 6),
            _("Clear"),
            clear,
            barred=None if self.turned else _("No dial is turned."),
        )
        turning = partial(Turning, self.app, self.rules, partial(setattr, self, "rules"))
        widgets.button(page, dials, _("Turn dials…"), lambda: self.app.open(turning()))
        papers = {key: size.name for key, size in PAPERS.items()}
        widgets.choices(page, row(_("Paper")), papers, self.paper, partial(setattr, self, "paper"), size=22)
        widgets.button(
            page,
            take_bottom(room, 84, 14),
            _("Making the pages…") if self.job else _("Make the PDF"),
            self._start,
            style=theme.PRIMARY,
            icon="log",
            barred=_("One is being made.") if self.job else None,
            size=32,
            face="serif",
            first=True,
        )
        if self.turned:
            page.paragraph(
                _("House rules: {names}").format(names=", ".join(self.turned)), room, 20, theme.LABEL
            )

    def _choose_battle(self, scenario: Scenario) -> None:
        library = self.app.library
        if self.rules == library.rules_for(self.tableau.scenario):  # no others have been asked for
            self._choose_rules(library.rules_for(scenario))
        self.tableau = Tableau(scenario)

    def _choose_rules(self, rules: Rules) -> None:
        self.ruleset = self.rules = rules

    def _start(self) -> None:
        setup = Setup(self.tableau.scenario, self.rules)
        if refuses_result(self.app, setup):
            return
        replacements = replaced_in(self.app.library, setup)
        # In a process, as painting the figures would hold up frames. It finishes even if this screen is closed.
        self.job = to_the_end(partial(export_pdf, setup, self.paper, self.turned, replacements, self.title))
        self.app.watches.append(self._tell_when_done)

    def _tell_when_done(self) -> bool:
        assert self.job
        if not self.job.done():
            return False
        job, self.job = self.job, None
        self.refresh()
        try:
            where = _("They are in {path}\nPrint them at 100%, on one side.").format(path=job.result())
        except (ContentError, SaveError, OSError, WorkerDied) as error:
            tell_outcome(self, _("The handouts were not made"), str(error), None)
        else:
            tell_outcome(self, _("The handouts are ready"), where, job.result())
        return True
