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
HALF_THICKNESS = 15
INK = "#26212c"


class Stack(NamedTuple):
    footprint: list[Point]  # on the plan, clockwise
    courses: int


def tower(variant: int) -> str:
    """A hollow stump, broken down on one side."""
    chance = Random(f"tower {variant}")
    heights = ((4, 3, 4, 4, 5, 4, 5, 6, 5, 6, 5, 5), (5, 5, 4, 4, 3, 3, 4, 5, 6, 5, 6, 5))[variant % 2]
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
    hollow = svg.ellipse((0, -2 * COURSE), (TOWER_RADIUS - 11, 21), "#1e1a2c", opacity=0.8)
    side = 1 if variant % 2 else -1
    return (
        _silhouette(ring)
        + _masonry(chance, back)
        + hollow
        + _masonry(chance, front)
        + _arrow_slit(seen((0, TOWER_RADIUS), COURSE))
        + ivy(chance, (-22 * side, 26), 36)
        + stone(chance, (27 * side, 30), 6)
        + stone(chance, (14 * side, 37), 3.6)
    )


def pier(variant: int) -> str:
    """A solid block with battlements, where two lengths of wall meet."""
    chance = Random(f"pier {variant}")
    block = Stack([towards(n, PIER_RADIUS) for n in range(6)], 4)
    merlons = [
        Stack(
            [between(towards(n, PIER_RADIUS), towards(n + turn, PIER_RADIUS), 0.32) for turn in (-1, 0, 1)]
            + [towards(n, 15)],
            1,
        )
        for n in range(6)
        if n != variant * 2
    ]
    return (
        _silhouette([block])
        + _masonry(chance, [block])
        + svg.placed(_silhouette(merlons) + _masonry(chance, merlons), (0, -4 * COURSE))
        + (_arrow_slit(seen((0, PIER_RADIUS - 4), COURSE)) if variant else ivy(chance, (-6, 20), 30))
    )


def curtain(direction: int, start: float, variant: int) -> str:
    """From `start` units off the centre to the edge of the hex, where it meets its other half."""
    chance = Random(f"curtain {direction} {variant}")
    cuts = (start, (start + HALF_WIDTH) / 2, HALF_WIDTH) if start < PIER_RADIUS else (start, HALF_WIDTH)
    stacks = [
        Stack(
            [
                towards(direction, near, -HALF_THICKNESS),
                towards(direction, far, -HALF_THICKNESS),
                towards(direction, far, HALF_THICKNESS),
                towards(direction, near, HALF_THICKNESS),
            ],
            4 if far == HALF_WIDTH and len(cuts) > 2 and variant else 3,
        )
        for near, far in pairwise(cuts)
    ]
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
        drawing += svg.polygon(cap, mix(_sandstone(chance), PAPER_EDGE, 0.5), CRACK, 1.1)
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
            colour = mix(_sandstone(chance), SHADOW, 0.6 * turned_from_light**2 + 0.15 * (course == 0))
            drawing += svg.polygon(_panel(start, end, foot, top), colour, colour, 0.6)
        uprights = (between(a, b, 0.5),) if course % 2 else (a, b)
        joints += "".join(svg.through([seen(point, foot), seen(point, top)]) for point in uprights)
        joints += svg.through([seen(a, foot), seen(b, foot)])
    return drawing + svg.line(joints, "#4a4552", 1.1)


def _sandstone(chance: Random) -> str:
    return mix("#a6a39f", "#c6bba2", chance.random())
