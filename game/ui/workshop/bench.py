"""What the Lab screen's questions have in common: scenarios, rules and a measure, with the rows that choose them."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from msgspec import structs
from pygame import Rect

from game.authoring.own_files import is_own
from game.battle.setup import Setup
from game.content.dials import spelled
from game.content.model import Item
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.lab.actions import measures_in
from game.lab.experiments import MOST_SCENARIOS, Batch
from game.lab.measures import Measure, general_measures, group_name
from game.lab.ways import Fixture, Way, describe
from game.language import _, alphabetical, ngettext, pgettext, remembered, translated
from game.ui.app import App
from game.ui.board.tableau import Tableau
from game.ui.dialogs import Picker
from game.ui.kit import theme, widgets
from game.ui.kit.layout import centred, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.layer import Renewal
from game.ui.screens.rulesets import pick_rules
from game.ui.screens.setting_up import FIRST_BATTLE
from game.ui.workshop.dial_board import Turning
from game.ui.workshop.stat_board import Changes, StatBoard
from game.ui.workshop.ticking import Ticking

BOARD_HEIGHT = 260
MARGINS = (1, 2, 3, 5, 10, 15, 20)

# It reads the ruleset from its file, which is too slow for every frame.
_described = remembered(describe)


def labelled(page: Page, room: Rect, label: str) -> Rect:
    """A row cut from the top of `room`, less its label."""
    row = take_top(room, 48, 9)
    page.label(label, take_left(row, 124), 25, theme.LABEL, "serif")
    return row


def span_steppers(
    page: Page,
    row: Rect,
    span: tuple[Any, Any],
    step: Callable[[Any, int], Any],
    show: Callable[[Any], str],
    change: Callable[[Any, Any], object],
) -> None:
    """The two ends of a range, which never meet."""
    low, high = span
    width = (row.width - 50) // 2
    widgets.stepper(
        page,
        take_left(row, width),
        show(low),
        lambda by: change(step(low, by), high),
        can=(step(low, -1) != low, step(low, 1) < high),
    )
    widgets.stepper(
        page,
        take_right(row, width),
        show(high),
        lambda by: change(low, step(high, by)),
        can=(step(high, -1) > low, step(high, 1) != high),
    )
    page.text(pgettext("between the ends of a range", "to"), row.center, 22, theme.LABEL, align=CENTRE)


class Bench:
    """What stays as it is from one question to the next."""

    def __init__(self, app: App, rules: Rules | None) -> None:
        self.app = app
        #: Until some are chosen, the rules are those of each scenario.
        self._chosen = rules
        self.scenarios = self._listed()
        #: Those that are played. The first is shown.
        self.played = self.scenarios[:1]
        self.tableau = Tableau(self.scenarios[0])
        self.changes: Changes = {}
        self.measure, self.settle, self.margin = _who_wins(), True, Batch().margin

    @property
    def scenario(self) -> Scenario:
        return self.tableau.scenario

    @property
    def rules(self) -> Rules:
        return self._chosen or self.app.library.rules_for(self.scenario)

    def renew(self, renewed: Renewal) -> None:
        self.scenarios, self.played = self._listed(), list(map(renewed, self.played))
        self._chosen, self.tableau = renewed(self._chosen), Tableau(renewed(self.scenario))

    def _listed(self) -> list[Scenario]:
        library = self.app.library
        return sorted(
            library.every(Scenario),
            key=lambda each: (
                each.id != FIRST_BATTLE,
                not is_own(each, library),
                alphabetical(each.shown_name),
            ),
        )

    def setups(self, rules: Rules | None = None) -> list[Setup]:
        """Under those rules, or else the bench's."""
        chosen = rules or self._chosen
        return [Setup(each, chosen or self.app.library.rules_for(each)) for each in self.played]

    def plain_way(self, rules: Rules | None = None) -> Way:
        return Way(tuple(Fixture(each.scenario, each.rules) for each in self.setups(rules)))

    def way(self, rules: Rules | None = None) -> Way:
        """With the stats that have been changed."""
        names = {key: each.label for key, each in self.changes.items()}
        return self.plain_way(rules).naming(names).turned(self.adjustments(), _("Stats"))

    def adjustments(self) -> dict[str, Any]:
        return {key: each.value for key, each in self.changes.items() if each.value != each.stat.value}

    def asking(self, batch: Batch) -> Batch:
        """With the question that has been chosen."""
        return structs.replace(batch, measure=self.measure.id, settle=self.settle, margin=self.margin)

    def scenario_row(self, page: Page, room: Rect) -> None:
        row, others = labelled(page, room, _("Scenario")), len(self.played) - 1
        tip = (_("Several scenarios"), _("Ask the same question of them all together."))
        widgets.button(page, take_right(row, 186, 6), _("Several…"), self._pick_several, tip=tip)
        words = ngettext("{scenario} and {n} other", "{scenario} and {n} others", others)
        name = (
            words.format(scenario=self.scenario.shown_name, n=others) if others else self.scenario.shown_name
        )
        widgets.button(page, row, name, self._pick_scenario, icon="objective")

    def rules_row(self, page: Page, room: Rect, label: str | None = None, cast: Sequence[Item] = ()) -> None:
        """`cast` is whose stats are offered, if not the scenarios'."""
        self.ruleset(
            page, labelled(page, room, label or _("Rules")), self.rules, self._set_rules, self.changes, cast
        )

    def ruleset(
        self,
        page: Page,
        row: Rect,
        rules: Rules,
        choose: Callable[[Rules], object],
        changes: Changes,
        cast: Sequence[Item] = (),
    ) -> None:
        stats, turning = take_right(row, 186, 6), take_right(row, 186, 6)
        pick = partial(pick_rules, self.app, _("Choose the rules"), rules, choose)
        widgets.button(
            page, row, _described(rules), pick, icon="dice", tip=(rules.shown_name, translated(rules.text))
        )
        widgets.button(
            page, turning, _("Turn dials…"), lambda: self.app.open(Turning(self.app, rules, choose))
        )
        told = [f"{each.label} = {spelled(each.value)}" for each in changes.values()]
        widgets.button(
            page,
            stats,
            _("Stats ({n})…").format(n=len(changes)) if changes else _("Stats…"),
            lambda: self.app.open(StatBoard(self.app, [*(cast or self.played), rules], changes)),
            style=theme.CHOSEN if changes else theme.BUTTON,
            tip=(_("Stats"), "\n".join(told[:8]) or _("Change a warrior, a weapon or an ability.")),
        )

    def measure_row(self, page: Page, room: Rect, compared: bool = True) -> None:
        row = labelled(page, room, _("Measure"))
        if compared:
            self._margin(page, take_right(row, 280, 6))
            tip = (
                _("Until settled"),
                _("It stops once the difference is clear, or clearly within the margin."),
            )
            turn = partial(setattr, self, "settle")
            widgets.switch(page, take_right(row, 230, 6), _("Until settled"), self.settle, turn, tip=tip)
        pick = partial(self.pick_measure, self.measure, partial(setattr, self, "measure"))
        tip = (_("The measure that matters"), _("It comes first, and is tested on its own."))
        widgets.button(page, row, self.measure.label, pick, tip=tip)

    def pick_measure(
        self, present: Measure | None, choose: Callable[[Measure], object], but: Collection[str] = ()
    ) -> None:
        measures = (each for each in measures_in(self.setups()) if each.id not in but)
        options = {each: (each.label, group_name(each.group)) for each in measures}
        self.app.open(Picker(self.app, _("Choose a measure"), options, present, choose))

    def board(self, page: Page, room: Rect) -> None:
        page.box(room, theme.WELL)
        # The same size under every question, as painting a board anew takes several frames.
        self.tableau.draw(page, centred(room, room.width - 8, BOARD_HEIGHT))

    def _margin(self, page: Page, rect: Rect) -> None:
        place = MARGINS.index(self.margin)
        points = ngettext("Margin {n} point", "Margin {n} points", int(self.margin))
        why = _("A smaller difference does not matter. Half the margin takes four times the battles.")
        widgets.stepper(
            page,
            rect,
            (points if self.measure.share else _("Margin {n}%")).format(n=self.margin),
            lambda by: setattr(self, "margin", MARGINS[place + by]),
            can=(place > 0, place < len(MARGINS) - 1),
            tip=(_("The margin"), why),
        )

    def _pick_scenario(self) -> None:
        options = {each.id: (each.shown_name, translated(each.text)) for each in self.scenarios}
        title = _("Choose a scenario")
        self.app.open(Picker(self.app, title, options, self.scenario.id, lambda key: self._play({key})))

    def _pick_several(self) -> None:
        title = _("Choose the scenarios")
        self.app.open(Ticking(self.app, title, self.scenarios, self.played, MOST_SCENARIOS, self._play))

    def _play(self, ids: set[str]) -> None:
        """Their files may have gone while they were being chosen."""
        self.played = [each for each in self.scenarios if each.id in ids] or self.played
        self.tableau = Tableau(self.played[0])
        self._keep_measure()

    def _set_rules(self, rules: Rules) -> None:
        if rules != self.rules:  # merely looking at the dials chooses nothing
            self._chosen = rules
            self._keep_measure()

    def _keep_measure(self) -> None:
        """One warrior's, or one action's, may have gone with the battle that it belonged to."""
        if self.measure not in measures_in(self.setups()):
            self.measure = _who_wins()


def _who_wins() -> Measure:
    return next(each for each in general_measures() if each.id == Batch().measure)
