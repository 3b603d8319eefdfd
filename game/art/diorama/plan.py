"""One hex in drawing units, which are pixels at scale 1, with its centre at the origin.

On the *plan* a hex is regular. The picture looks down at a slant, which flattens it by `TILT`.
"""

import math

from game.art.svg import Point

HALF_WIDTH = 53
ROW_STEP = 75
RADIUS = HALF_WIDTH / math.cos(math.pi / 6)
TILT = ROW_STEP / (1.5 * RADIUS)

# Two levels and a bank come to under half a hex, so no cliff hides the centre of the hex behind it.
LEVEL = 22
BANK = 5
SLAB = 30

EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST, NORTH_EAST = range(6)

Directions = tuple[int, ...]


def towards(direction: float, distance: float, aside: float = 0) -> Point:
    """The point of the plan that lies `distance` along a grid direction and `aside` to its right."""
    cos, sin = math.cos(direction * math.pi / 3), math.sin(direction * math.pi / 3)
    return distance * cos - aside * sin, distance * sin + aside * cos


def corner(index: int, radius: float = RADIUS) -> Point:
    """The edge from corner `index` to the next faces grid direction `index`."""
    return towards(index - 0.5, radius)


def seen(point: Point, height: float = 0) -> Point:
    """Where a point of the plan appears in the picture."""
    return point[0], point[1] * TILT - height


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def opposite(direction: int) -> int:
    return (direction + 3) % 6


def hexagon(radius: float = RADIUS) -> list[Point]:
    """The corners as they appear in the picture."""
    return [seen(corner(index, radius)) for index in range(6)]
