"""Ruined masonry: towers and piers, and the curtain walls that join them.

Everything is built of stacks, each a few courses of stone on a footprint, drawn from back to front.
"""

import math
from itertools import pairwise
from random import Random
from typing import NamedTuple

from game.art import svg
from game.art.diorama.plan import HALF_WIDTH, between, seen, towards
from game.art.diorama.plants import ivy
from game.art.diorama.rocks import CRACK, SHADOW, stone
from game.art.palette import PAPER_EDGE, mix
from game.art.svg import Point

COURSE = 11
TOWER_RADIUS = 39
PIER_RADIUS = 28
HALF_THICKNESS = 13
INK = "#26212c"

VARIANTS = 3
TOWER_COURSES = (  # clockwise from the east
    (4, 3, 4, 4, 5, 4, 4, 5, 4, 5, 5, 4),
    (5, 5, 4, 4, 3, 3, 4, 4, 5, 5, 4, 5),
    (4, 3, 3, 4, 4, 5, 5, 4, 5, 5, 4, 4),
)


class Stack(NamedTuple):
    footprint: list[Point]  # on the plan, clockwise
    courses: int


def tower(variant: int) -> str:
    """A stump choked with its own fallen stones."""
    chance = Random(f"tower {variant}")
    heights = TOWER_COURSES[variant]
    ring = [
        Stack(
            [
                towards(n / 2 - 0.25, TOWER_RADIUS),
                towards(n / 2 + 0.25, TOWER_RADIUS),
                towards(n / 2 + 0.25, TOWER_RADIUS - 13),
                towards(n / 2 - 0.25, TOWER_RADIUS - 13),
            ],
            courses,
        )
        for n, courses in enumerate(heights)
    ]
    back, front = ring[7:], ring[:7]
    gloom = "".join(
        svg.ellipse((0, -2 * COURSE), (TOWER_RADIUS - 12, depth), "#1e1a2c", opacity=0.24)
        for depth in range(22, 44, 5)
    )
    fallen = "".join(
        stone(chance, at, size, "#77747e") for at, size in (((7, -33), 12), ((-11, -29), 11), ((2, -22), 10))
    )
    side = 1 if variant % 2 else -1
    return (
        _silhouette(ring)
        + _masonry(chance, back)
        + gloom
        + fallen
        + _masonry(chance, front)
        + _arrow_slit(seen((0, TOWER_RADIUS), COURSE - 4))
        + ivy(chance, (-22 * side, 26), 36)
        + stone(chance, (27 * side, 30), 6)
        + stone(chance, (14 * side, 37), 3.6)
    )


def pier(variant: int) -> str:
    """A solid block, half of its top course gone, where two lengths of wall meet."""
    chance = Random(f"pier {variant}")
    corners = [towards(n, PIER_RADIUS) for n in range(6)]
    block = [Stack(corners, 5)]
    parapet = [
        Stack([corners[n], corners[(n + 1) % 6], towards(n + 1, 16), towards(n, 16)], 1)
        for n in ((3, 4), (4, 5), (2, 3, 5))[variant]
    ]
    return (
        _built(chance, block)
        + svg.placed(_built(chance, parapet), (0, -5 * COURSE))
        + (_arrow_slit(seen((0, PIER_RADIUS - 4), COURSE)) if variant else ivy(chance, (-6, 20), 30))
    )


def curtain(direction: int, start: float) -> str:
    """From `start` units off the centre to the edge of the hex, where it meets its other half."""
    chance = Random(f"curtain {direction}")
    cuts = (start, (start + HALF_WIDTH) / 2, HALF_WIDTH) if start < PIER_RADIUS else (start, HALF_WIDTH)
    return _built(chance, [Stack(_length(direction, near, far), 4) for near, far in pairwise(cuts)])


def _length(direction: int, near: float, far: float) -> list[Point]:
    ends = ((near, -HALF_THICKNESS), (far, -HALF_THICKNESS), (far, HALF_THICKNESS), (near, HALF_THICKNESS))
    return [towards(direction, *end) for end in ends]


def _built(chance: Random, stacks: list[Stack]) -> str:
    return _silhouette(stacks) + _masonry(chance, stacks)


def _arrow_slit(foot: Point) -> str:
    frame = svg.path("M-7 0V-16Q0 -29 7 -16V0Z", "#d9d0b8", CRACK, 1.3)
    return svg.placed(frame + svg.path("M-3 -3V-15Q0 -22 3 -15V-3Z", "#221d2e"), foot)


def _visible_faces(stack: Stack) -> list[tuple[Point, Point]]:
    return [(a, b) for a, b in pairwise([*stack.footprint, stack.footprint[0]]) if a[0] - b[0] > 0.5]


def _panel(a: Point, b: Point, foot: float, top: float) -> list[Point]:
    return [seen(a, foot), seen(b, foot), seen(b, top), seen(a, top)]


def _silhouette(stacks: list[Stack]) -> str:
    """A heavy line, of which only the part outside the finished masonry will show."""
    outlines = []
    for stack in stacks:
        top = stack.courses * COURSE
        outlines.append([seen(point, top) for point in stack.footprint])
        outlines += [_panel(a, b, 0, top) for a, b in _visible_faces(stack)]
    return svg.line("".join(svg.through(outline) + "Z" for outline in outlines), INK, 3.4)


def _masonry(chance: Random, stacks: list[Stack]) -> str:
    drawing = ""
    for stack in sorted(stacks, key=lambda stack: sum(y for _, y in stack.footprint)):
        drawing += "".join(_face(chance, a, b, stack.courses) for a, b in _visible_faces(stack))
        cap = [seen(point, stack.courses * COURSE) for point in stack.footprint]
        drawing += svg.polygon(cap, mix(_sandstone(chance), PAPER_EDGE, 0.38), CRACK, 1.1)
        if chance.random() < 0.3:
            drawing += svg.ellipse(between(cap[0], cap[2], 0.5), (4.5, 2.6), "#86a04c", opacity=0.9)
    return drawing


def _face(chance: Random, a: Point, b: Point, courses: int) -> str:
    turned_from_light = (1 + (b[1] - a[1]) / math.dist(a, b)) / 2
    drawing = joints = ""
    for course in range(courses):
        foot, top = course * COURSE, (course + 1) * COURSE
        # Odd courses have their joint in mid-face and none at its ends, which bonds stack to stack.
        for start, end in pairwise((a, between(a, b, 0.5), b) if course % 2 else (a, b)):
            colour = mix(_sandstone(chance), SHADOW, 0.72 * turned_from_light**1.5 + 0.15 * (course == 0))
            drawing += svg.polygon(_panel(start, end, foot, top), colour, colour, 0.6)
        uprights = (between(a, b, 0.5),) if course % 2 else (a, b)
        joints += "".join(svg.through([seen(point, foot), seen(point, top)]) for point in uprights)
        joints += svg.through([seen(a, foot), seen(b, foot)])
    return drawing + svg.line(joints, "#4a4552", 1.1)


def _sandstone(chance: Random) -> str:
    return mix("#99979a", "#bfb49c", chance.random())
