"""What the scenario editor and its tools share, apart from the draft."""

from dataclasses import dataclass, field

from game.content.model import Side
from game.hexes.grid import Hex
from game.ui.editors.board.canvas import Canvas
from game.ui.editors.board.pen import Pen


@dataclass
class Easel:
    canvas: Canvas
    #: The sides that a person has in a test.
    played: tuple[Side, ...] = ("blue",)
    cursor: Hex | None = None
    pen: Pen = field(default_factory=Pen)
