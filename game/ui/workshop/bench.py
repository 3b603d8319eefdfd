"""What the Lab screen's questions have in common: a scenario and rules, with the rows that choose them."""

from collections.abc import Callable
from functools import lru_cache, partial

from pygame import Rect

from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.lab.experiments import describe
from game.ui.app import App
from game.ui.board.tableau import Tableau
from game.ui.dialogs import Picker
from game.ui.kit import theme, widgets
from game.ui.kit.layout import centred, take_left, take_right, take_top
from game.ui.kit.page import Page
from game.ui.screens.rulesets import pick_rules
from game.ui.screens.setting_up import FIRST_BATTLE
from game.ui.workshop.dial_board import Turning

BOARD_HEIGHT = 320

# It reads the ruleset from its file, which is too slow for every frame.
_described = lru_cache(8)(describe)


def labelled(page: Page, room: Rect, label: str) -> Rect:
    """A row cut from the top of `room`, less its label."""
    row = take_top(room, 48, 9)
    page.label(label, take_left(row, 124), 25, theme.LABEL, "serif")
    return row


class Bench:
    """The scenario and the rules, which stay as they are from one question to the next."""

    def __init__(self, app: App, rules: Rules | None) -> None:
        self.app = app
        #: Until some are chosen, the rules are those of the scenario.
        self._chosen = rules
        self.scenarios = sorted(
            app.library.every(Scenario), key=lambda each: (each.id != FIRST_BATTLE, each.name)
        )
        self.tableau = Tableau(self.scenarios[0])

    @property
    def scenario(self) -> Scenario:
        return self.tableau.scenario

    @property
    def rules(self) -> Rules:
        return self._chosen or self.app.library.rules_for(self.scenario)

    def scenario_row(self, page: Page, room: Rect) -> None:
        options = {each: (each.name, each.text) for each in self.scenarios}
        picker = Picker(self.app, "Choose a scenario", options, self.scenario, self._set_scenario)
        row = labelled(page, room, "Scenario")
        widgets.button(page, row, self.scenario.name, partial(self.app.open, picker), icon="objective")

    def rules_row(self, page: Page, room: Rect, label: str = "Rules") -> None:
        self.ruleset(page, labelled(page, room, label), self.rules, self._set_rules)

    def ruleset(self, page: Page, row: Rect, rules: Rules, choose: Callable[[Rules], object]) -> None:
        turning = take_right(row, 220, 6)
        pick = partial(pick_rules, self.app, "Choose the rules", rules, choose)
        widgets.button(page, row, _described(rules), pick, icon="dice", tip=(rules.name, rules.text))
        widgets.button(page, turning, "Turn dials…", lambda: self.app.open(Turning(self.app, rules, choose)))

    def board(self, page: Page, room: Rect) -> None:
        page.box(room, theme.WELL)
        # The same size under every question, as painting a board anew takes several frames.
        self.tableau.draw(page, centred(room, room.width - 8, BOARD_HEIGHT))

    def _set_scenario(self, scenario: Scenario) -> None:
        self.tableau = Tableau(scenario)

    def _set_rules(self, rules: Rules) -> None:
        if rules != self.rules:  # merely looking at the dials chooses nothing
            self._chosen = rules
