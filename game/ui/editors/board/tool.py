"""One tab of the scenario editor: a panel, and what a stroke on the board does."""

from abc import ABC, abstractmethod

from pygame import Rect

from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.hexes.board import Tile
from game.hexes.grid import Hex
from game.ui.board.view import Marks
from game.ui.editors.board.easel import Easel
from game.ui.editors.editor import Editor
from game.ui.kit.page import Page


class Tool(ABC):
    name: str
    #: What a press on the board does, as the status line says it.
    help = ""
    #: If a finger works it otherwise.
    help_by_touch = ""

    def __init__(self, editor: Editor[Scenario], easel: Easel) -> None:
        self.editor, self.easel, self.app = editor, easel, editor.app

    @property
    def scenario(self) -> Scenario:
        return self.editor.draft

    @property
    def rules(self) -> Rules:
        return self.app.library.rules_for(self.scenario)

    @abstractmethod
    def panel(self, page: Page, room: Rect) -> None: ...

    def covers(self, spot: Hex) -> list[Hex]:
        """The hexes that a stroke takes in as it passes this one."""
        return [spot]

    def wet(self, stroke: list[Hex]) -> dict[Hex, Tile]:
        """The terrain to show while a stroke lasts."""
        return {}

    def mark(self, marks: Marks, stroke: list[Hex]) -> None:
        """Adds to what is shown on the board."""

    def numbers(self, stroke: list[Hex]) -> dict[Hex, int]:
        """To be written on hexes."""
        return {}

    def apply(self, stroke: list[Hex]) -> None:
        """A stroke has ended."""

    def other_press(self, spot: Hex) -> None:
        """A right click, or Delete."""

    def cycle(self, by: int) -> None:
        """To the next or the last of whatever the panel lists."""

    def forget(self) -> None:
        """Undo or redo may have taken away what was in hand."""
