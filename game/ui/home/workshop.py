"""The one place from which everything of the user's own is made."""

from game.language import N_
from game.ui.app import App
from game.ui.editors.rules.scene import KINDS
from game.ui.editors.rules.sections import RuleSection
from game.ui.editors.scenario_section import Scenarios
from game.ui.editors.shelf import Shelf
from game.ui.editors.warrior_sections import Warbands, Warriors
from game.ui.workshop.ruleset_section import Rulesets


class Workshop(Shelf):
    title = N_("Workshop")

    def __init__(self, app: App) -> None:
        parts = [RuleSection(app, kind) for kind in KINDS]
        super().__init__(app, [Warriors(app), Warbands(app), Scenarios(app), Rulesets(app), *parts])
