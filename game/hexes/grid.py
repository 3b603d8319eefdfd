"""A rectangle of pointy-top hexes whose odd rows sit half a hex to the right.

A hex is its index in reading order, and a set of hexes is an integer with those bits set.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from game.language import _

Hex = int
Mask = int

# East, then clockwise. `x` counts half hexes, so that every row has the same steps.
DIRECTIONS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))


def mask_of(hexes: Iterable[Hex]) -> Mask:
    mask = 0
    for spot in hexes:
        mask |= 1 << spot
    return mask


def hexes_in(mask: Mask) -> list[Hex]:
    hexes = []
    while mask:
        hexes.append(last := mask.bit_length() - 1)
        mask ^= 1 << last
    return hexes[::-1]


class Grid:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns = columns
        self.rows = rows
        self.hexes = range(columns * rows)
        self.points = [(2 * column + row % 2, row) for row in range(rows) for column in range(columns)]
        self.at_point = {point: spot for spot, point in enumerate(self.points)}
        self.within = cache(self._within)
        self.named = lru_cache(512)(self._named)

    def place(self, spot: Hex) -> tuple[int, int]:
        """The column and the row, from 0."""
        return spot % self.columns, spot // self.columns

    def name(self, spot: Hex) -> str:
        """As in a spreadsheet: A1 is top left, and AA follows Z."""
        column, row = self.place(spot)
        first, last = divmod(column, 26)
        return f"{chr(64 + first) if first else ''}{chr(65 + last)}{row + 1}"

    def _named(self, name: str) -> Hex:
        if found := re.fullmatch(r"([A-Z]?)([A-Z]) ?([0-9]{1,3})", name.upper()):
            column = (ord(found[1] or "@") - 64) * 26 + ord(found[2]) - 65
            row = int(found[3]) - 1
            if column < self.columns and 0 <= row < self.rows:
                return row * self.columns + column
        cause = _("'{name}' is not a hex of this board, which runs A1 to {last}")
        raise ValueError(cause.format(name=name, last=self.name(self.hexes[-1])))

    def neighbour(self, spot: Hex, direction: int) -> Hex | None:
        (x, y), (dx, dy) = self.points[spot], DIRECTIONS[direction]
        return self.at_point.get((x + dx, y + dy))

    def neighbours(self, spot: Hex) -> list[Hex]:
        return [near for direction in range(6) if (near := self.neighbour(spot, direction)) is not None]

    def direction(self, spot: Hex, toward: Hex) -> int:
        """The one that points most nearly there. Of two as near, the first."""
        (x, y), (to_x, to_y) = self.points[spot], self.points[toward]
        # A row is √3 half hexes high.
        along = [dx * (to_x - x) + 3 * dy * (to_y - y) for dx, dy in DIRECTIONS]
        return along.index(max(along))

    def distance(self, a: Hex, b: Hex) -> int:
        (ax, ay), (bx, by) = self.points[a], self.points[b]
        across, down = abs(ax - bx), abs(ay - by)
        return (across + down) // 2 if across > down else down

    def _within(self, spot: Hex, radius: int) -> Mask:
        """The hexes no further than `radius`, with `spot` itself."""
        x, y = self.points[spot]
        mask = 0
        for row in range(max(0, y - radius), min(self.rows, y + radius + 1)):
            spread = 2 * radius - abs(row - y)
            first, last = max(0, (x - spread) // 2), min(self.columns - 1, (x + spread) // 2)
            mask |= ((1 << last - first + 1) - 1) << row * self.columns + first
        return mask
