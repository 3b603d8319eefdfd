"""The edges of a hex: its sides, and the rims that tell a step from a cliff.

A step is brown earth under a pale lip of turf. A cliff is grey rock with a jagged stone rim, which
also shows on the edges whose sides are turned away.
"""

from itertools import pairwise
from random import Random

from game.art import svg
from game.art.diorama.plan import RADIUS, SLAB, SOUTH_EAST, between, corner, hexagon, seen
from game.art.palette import mix
from game.art.svg import Point

VARIANTS = 3
INK = "#211c22"
TURF = ("#46692f", "#66893a", "#97a352")  # by level
LIP = ("#b4cc7c", "#e2efa4", "#fffbd8")


def grid_line(wet: bool) -> str:
    """A faint bevel, as if each hex were a loose tile."""
    inner = hexagon(RADIUS - 2.2)
    strength = 0.5 if wet else 1
    return (
        svg.line(svg.through([*inner[3:], inner[0]]), "#fffbd0", 1.6, 0.22 * strength)
        + svg.line(svg.through(inner[:4]), "#1c2a22", 2, 0.14 * strength)
        + svg.polygon(hexagon(), "none", "#12303f" if wet else "#26331f", 1.3, 0.42 * strength)
    )


def brink(direction: int) -> str:
    return svg.line(_along(direction, 0), INK, 1.6, 0.8)


def step_rim(direction: int, level: int) -> str:
    return svg.line(_along(direction, 2.8), LIP[level], 3.2, 0.95) + svg.line(_along(direction, 0), INK, 2.4)


def cliff_rim(direction: int, variant: int) -> str:
    chance = Random(f"rim {direction} {variant}")
    outer, inner = _edge(direction, 0), _edge(direction, 11)
    drawing = ""
    for start, end in pairwise(_cuts(chance, 4)):
        back = [
            between(between(*outer, along), between(*inner, along), chance.uniform(0.65, 1.2))
            for along in (end - 0.03, (start + end) / 2, start + 0.03)
        ]
        slab = [between(*outer, start), between(*outer, end), *back]
        drawing += svg.polygon(slab, mix("#b4b3b8", "#e4e0d6", chance.random()), "#55505e", 1.2)
    return drawing + svg.line(_along(direction, 0), INK, 3)


def earth_side(direction: int, depth: int, level: int, variant: int) -> str:
    side = _Side(direction, variant)
    drawing = side.band(0, depth, "#8a6240") + side.ragged_band(depth * 0.62, depth, "#6b4a33")
    for _ in range(depth // 5):
        at = side.at(side.chance.uniform(0.1, 0.9), side.chance.uniform(0.4, 0.85) * depth)
        size = side.chance.uniform(1.6, 4)
        drawing += svg.ellipse(at, (size, size * 0.75), side.lit("#bfa582"), side.lit("#503726"), 0.9)
    return drawing + side.ragged_band(min(5, depth / 2), 0, TURF[level]) + side.outline(0, depth)


def cliff_side(direction: int, depth: int, variant: int) -> str:
    side = _Side(direction, variant)
    at, chance = side.at, side.chance
    drawing = side.band(0, depth, "#3d3945")
    for left, right in pairwise(_cuts(chance, 4)):
        for top, foot in pairwise((0, depth * chance.uniform(0.3, 0.7), depth)):
            ridge = left + (right - left) * chance.uniform(0.3, 0.6)
            rock = mix(mix("#aeacb0", "#a39a90", chance.random()), "#55505e", 0.5 * top / depth)
            crag = [
                at(left, top + 2),
                at(ridge, top),
                at(right, top + 1),
                at(right, foot - 2),
                at(ridge, foot),
                at(left, foot),
            ]
            drawing += svg.polygon(crag, side.lit(rock), side.lit("#3d3945"), 1.3)
            drawing += svg.polygon([*crag[:2], at(ridge - 0.04, foot), crag[5]], "#2a2540", opacity=0.28)
            drawing += svg.line(
                svg.through([at(ridge, top + 2), at(right - 0.03, top + 3)]), side.lit("#f0ead8"), 1.3, 0.7
            )
    return drawing + side.outline(0, depth)


def water_side(direction: int, depth: int, falls: bool) -> str:
    """A waterfall, or the cut through a river at the edge of the board."""
    side = _Side(direction, 0)
    drawing = side.band(0, depth, "#2d7690") + side.band(0, depth * 0.35, "#5fb0ba")
    if falls:
        for streak in range(1, 9):
            ends = side.at(streak / 9, side.chance.uniform(0, 0.4) * depth), side.at(streak / 9, depth - 2)
            drawing += svg.line(svg.through(ends), "#e6f7f4", side.chance.uniform(1, 2.6), 0.6)
        drawing += side.ragged_band(depth - 4, depth, "#f2faf0")
    return drawing


def slab_side(direction: int, top: int, variant: int) -> str:
    """The masonry on which the whole board stands, from `top` units below level 0."""
    side = _Side(direction, variant)
    at, chance = side.at, side.chance
    drawing = side.band(top, SLAB, "#2f2526")
    for upper, lower in pairwise((top, (top + SLAB) / 2, SLAB)):
        for left, right in pairwise(_cuts(chance, 3 if upper == top else 2)):
            stone = mix(mix("#8c7760", "#7d746e", chance.random()), "#3d302c", upper / SLAB * 0.6)
            block = [at(left, upper), at(right, upper), at(right, lower), at(left, lower)]
            drawing += svg.polygon(block, side.lit(stone), "#2f2526", 1.4)
            shine = svg.through([at(left + 0.05, upper + 2), at(right - 0.05, upper + 2)])
            drawing += svg.line(shine, side.lit("#dcc9a0"), 1.2, 0.35)
    return drawing + side.outline(top, SLAB)


def _edge(direction: int, inset: float) -> tuple[Point, Point]:
    return seen(corner(direction, RADIUS - inset)), seen(corner(direction + 1, RADIUS - inset))


def _along(direction: int, inset: float) -> str:
    return svg.through(_edge(direction, inset))


def _cuts(chance: Random, pieces: int) -> list[float]:
    return [0, *((cut + chance.uniform(-0.28, 0.28)) / pieces for cut in range(1, pieces)), 1]


class _Side:
    """The upright face below one of the two edges that the viewer sees."""

    def __init__(self, direction: int, variant: int) -> None:
        self.chance = Random(f"side {direction} {variant}")
        self._edge = _edge(direction, 0)
        self._shade = 0.36 if direction == SOUTH_EAST else 0

    def at(self, along: float, down: float) -> Point:
        x, y = between(*self._edge, along)
        return x, y + down

    def lit(self, colour: str) -> str:
        return mix(colour, "#231c33", self._shade)

    def band(self, top: float, foot: float, colour: str) -> str:
        return svg.polygon(self._quad(top, foot), self.lit(colour), self.lit(colour), 1.5)

    def ragged_band(self, ragged: float, straight: float, colour: str) -> str:
        hem = [self.at(n / 12, ragged + (n % 2 - 0.4) * self.chance.uniform(1, 5)) for n in range(13)]
        return svg.polygon([*hem, self.at(1, straight), self.at(0, straight)], self.lit(colour))

    def outline(self, top: float, foot: float) -> str:
        return svg.polygon(self._quad(top, foot), "none", INK, 1.4, 0.85)

    def _quad(self, top: float, foot: float) -> list[Point]:
        return [self.at(0, top), self.at(1, top), self.at(1, foot), self.at(0, foot)]
