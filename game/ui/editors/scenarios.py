"""The list of scenarios."""

from pygame import Rect

from game.art.palette import CREAM, GOLD
from game.authoring.scenarios import blank
from game.content.model import Item
from game.content.scenarios import Scenario, Terrain
from game.narration.goals import objectives
from game.narration.words import counted
from game.ui.app import App
from game.ui.board.tableau import Tableau
from game.ui.editors.board.scene import ScenarioEditor
from game.ui.editors.roster import usual_warrior
from game.ui.editors.shelf import Shelf
from game.ui.kit import theme
from game.ui.kit.layout import take_bottom, take_top
from game.ui.kit.page import RIGHT, Page


class Scenarios(Shelf):
    title = "Boards and scenarios"

    def __init__(self, app: App) -> None:
        super().__init__(app, {Scenario: ScenarioEditor})
        self.tableau: Tableau | None = None

    def blank(self, name: str) -> Item:
        return blank(name, self.app.library.every(Terrain), usual_warrior(self.app.library))

    def preview(self, page: Page, room: Rect) -> None:
        scenario = self.chosen
        assert isinstance(scenario, Scenario)
        if not self.tableau or self.tableau.scenario != scenario:
            self.tableau = Tableau(scenario)
        board, top = scenario.board(), take_top(room, 44, 2)
        sizes = f"{board.columns} by {board.rows} · {len(scenario.blue)} v {len(scenario.amber)}"
        facts = f"{sizes} · {counted(scenario.rounds, 'round')}"
        width = page.text(facts, top.midright, 21, theme.LABEL, "bold", RIGHT)
        page.text(scenario.name, top.midleft, 34, GOLD, "serif", most=top.width - width - 16)
        page.paragraph(scenario.text, take_top(room, 56, 6), 21, CREAM)
        aims = " · ".join(aim.name for aim in objectives(scenario))
        page.text(aims, take_bottom(room, 28, 8).midleft, 20, theme.LABEL, "bold", most=room.width)
        page.box(room, theme.WELL)
        self.tableau.draw(page, room.inflate(-8, -8))
