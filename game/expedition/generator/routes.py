"""Where a region's stops lie on the map, and which roads join them. No two roads cross."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import Literal, NamedTuple

from game.content.campaigns import Row, Stop

ROWS = 15
#: The rows of the map along which the stops lie.
LANES = (2, 7, 12)
#: Columns from one row of stops to the next.
STRIDE = 3.5
#: The columns that a leg shares with the next, round its boss.
SHARED = 3
_LANES_TAKEN = {1: (1,), 2: (0, 2), 3: (0, 1, 2)}


class Node(NamedTuple):
    kind: Stop | Literal["start", "boss"]
    #: How many roads from the region's edge.
    depth: int
    lane: int
    column: int
    row: int


def width(rows: Sequence[Row]) -> int:
    """From one leg's first column to the next one's."""
    return round(STRIDE * (len(rows) + 1))


def laid_out(rows: Sequence[Row], left: int, chance: Random) -> list[list[Node]]:
    """From the place that the region is entered by, to its boss. `left` is the leg's first column."""
    layers = [[Node("start", 0, 1, left + 1, LANES[1])]]
    for depth, row in enumerate(rows, 1):
        stops, column = chance.sample(row, len(row)), left + 1 + int(STRIDE * depth)
        layers.append(
            [
                Node(stop, depth, lane, column, LANES[lane] + chance.choice((0, 0, 1 - lane or -1)))
                for stop, lane in zip(stops, _LANES_TAKEN[len(row)], strict=True)
            ]
        )
    return [*layers, [Node("boss", len(rows) + 1, 1, left + 1 + width(rows), LANES[1])]]


def roads(layers: Sequence[Sequence[Node]], chance: Random) -> list[tuple[Node, Node]]:
    """Each pair of layers is zipped up from the north, so that every stop has a way in and a way on."""
    found = []
    for here, there in pairwise(layers):
        near = far = 0
        found.append((here[0], there[0]))
        while near < len(here) - 1 or far < len(there) - 1:
            steps = [
                (a, b)
                for a, b in ((near + 1, far), (near, far + 1))
                if a < len(here) and b < len(there) and abs(here[a].lane - there[b].lane) <= 1
            ]
            near, far = chance.choice(steps) if steps else (near + 1, far + 1)
            found.append((here[near], there[far]))
    return found
