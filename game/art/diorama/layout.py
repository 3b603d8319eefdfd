"""Where each hex of a board falls in the picture."""

import math
from functools import cached_property

from pygame import Rect, Vector2

from game.art.diorama.likeness import as_painted
from game.art.diorama.plan import BANK, HALF_WIDTH, LEVEL, ROW_STEP, SLAB
from game.art.svg import Point
from game.hexes.board import Board
from game.hexes.grid import Hex

WATER = frozenset({"shallows", "deep_water"})
WET = WATER | {"bridge"}

HEADROOM = 118  # above the centre of a hex, for a figure or a tree
LEFT, RIGHT, BELOW = 14, 30, 26  # the slab's shadow falls to the lower right


def pitch_at(scale: float) -> Vector2:
    """The pixels to a step of the lattice: half a hex across, and a row down.

    They are whole, so that pieces painted once fit everywhere without seams.
    """
    return Vector2(int(HALF_WIDTH * scale), int(ROW_STEP * scale))


class Layout:
    def __init__(self, board: Board, scale: float) -> None:
        self.board = as_painted(board)
        self.scale = scale
        self.pitch = pitch_at(scale)
        self.half_width, self.row_step = map(int, self.pitch)
        self.half_height = self.row_step * 2 / 3
        rise = max(tile.level * LEVEL - board.place(h)[1] * ROW_STEP for h, tile in enumerate(board.tiles))
        self._left = int(LEFT * scale) + self.half_width
        self._top = int((HEADROOM + rise) * scale)
        self.size = (
            self._left + 2 * board.columns * self.half_width + int(RIGHT * scale),
            self._top + (board.rows - 1) * self.row_step + int(self.half_height + (SLAB + BELOW) * scale),
        )

    def at_height(self, spot: Hex, height: float) -> tuple[int, int]:
        """The pixel `height` drawing units above the centre of the hex at level 0."""
        x, row = self.board.points[spot]
        lift = int(height * self.row_step / ROW_STEP)
        return self._left + x * self.half_width, self._top + row * self.row_step - lift

    def floor(self, spot: Hex) -> int:
        """The height of the earth or water in drawing units. A river keeps its level under a bridge."""
        tiles = self.board.tiles
        level = tiles[spot].level
        if tiles[spot].terrain == "bridge":
            river = [
                tiles[near].level for near in self.board.neighbours(spot) if tiles[near].terrain in WATER
            ]
            level = min([level, *river])
        return level * LEVEL - BANK * (tiles[spot].terrain in WET)

    def standing(self, spot: Hex) -> int:
        """The height of a figure's feet in drawing units."""
        tile = self.board.tiles[spot]
        return tile.level * LEVEL - BANK * (tile.terrain in WATER)

    def centre(self, spot: Hex) -> tuple[int, int]:
        """Where a figure stands."""
        return self.at_height(spot, self.standing(spot))

    @cached_property
    def centres(self) -> list[tuple[int, int]]:
        return list(map(self.centre, self.board.hexes))

    def inland(self) -> Rect:
        """A part of the picture that is all board, clear of its ragged edges. On a tiny board it is empty."""
        across, down = (self.board.columns - 2) * 2 * self.half_width, (self.board.rows - 1) * self.row_step
        return Rect(self._left + self.half_width, self._top, max(0, across), down)

    def to_lattice(self, pixel: Point | Vector2) -> Vector2:
        """A place on the lattice is the same at any scale."""
        return (Vector2(pixel) - (self._left, self._top)).elementwise() / self.pitch

    def from_lattice(self, place: Vector2) -> Vector2:
        return place.elementwise() * self.pitch + (self._left, self._top)

    def matching(self, rect: Rect, other: "Layout") -> Rect:
        """The part of this picture that shows what `rect` does in the same board at another scale."""
        first, last = (
            round(self.from_lattice(other.to_lattice(at))) for at in (rect.topleft, rect.bottomright)
        )
        return Rect(first, last - first)

    def corners(self, spot: Hex) -> list[Point]:
        """The top face. The edge from corner `i` to the next faces grid direction `i`."""
        x, y = self.centre(spot)
        left, right = x - self.half_width, x + self.half_width
        tip, shoulder = self.half_height, self.half_height / 2
        return [
            (right, y - shoulder),
            (right, y + shoulder),
            (x, y + tip),
            (left, y + shoulder),
            (left, y - shoulder),
            (x, y - tip),
        ]

    def hex_at(self, pixel: Point) -> Hex | None:
        """The hex whose top face shows at this pixel: none on the side of a hex or off the board."""
        x, y = pixel
        level_row = math.floor((y - self._top) / self.row_step)
        for row in range(level_row + 2, level_row - 2, -1):  # nearer rows cover those behind
            column = math.floor(((x - self._left) / self.half_width + 1 - row % 2) / 2)
            spot = self.board.at_point.get((2 * column + row % 2, row))
            if spot is not None:
                centre_x, centre_y = self.centre(spot)
                if abs(y - centre_y) <= self.half_height * (1 - abs(x - centre_x) / self.half_width / 2):
                    return spot
        return None
