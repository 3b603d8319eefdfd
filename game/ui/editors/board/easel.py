"""What the scenario editor and its tools share, apart from the draft."""

from dataclasses import dataclass, field

from game.content.library import Library
from game.content.model import Side
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.hexes.grid import Hex
from game.ui.editors.board.canvas import Canvas
from game.ui.editors.board.pen import Pen


@dataclass
class Easel:
    canvas: Canvas
    #: For a test, and for what the tips say. None is whatever the scenario is played under.
    rules: Rules | None = None
    #: The sides that a person has in a test.
    played: tuple[Side, ...] = ("blue",)
    cursor: Hex | None = None
    pen: Pen = field(default_factory=Pen)

    def rules_for(self, scenario: Scenario, library: Library) -> Rules:
        return self.rules or library.rules_for(scenario)
