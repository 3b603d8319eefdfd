"""Loose stone."""

from random import Random

from game.art import svg
from game.art.palette import PAPER_EDGE, mix
from game.art.svg import Point

SHADOW = "#35334f"
CRACK = "#33303c"
BOULDER = ((-1, 0.1), (-0.85, -0.6), (-0.25, -1.1), (0.55, -0.95), (1, -0.3), (0.95, 0.2), (0.1, 0.45))


def stone(chance: Random, at: Point, size: float, colour: str = "#9d9ca0") -> str:
    x, y = at
    rim = [
        (x + (a + chance.uniform(-0.14, 0.14)) * size, y + (b + chance.uniform(-0.14, 0.14)) * size)
        for a, b in BOULDER
    ]
    peak = (x + 0.15 * size, y - 0.4 * size)
    return (
        svg.ellipse((x + size * 0.35, y + size * 0.25), (size * 1.15, size * 0.42), "#1c2430", opacity=0.3)
        + svg.polygon(rim, colour)
        + svg.polygon([*rim[1:4], peak], mix(colour, PAPER_EDGE, 0.5))
        + svg.polygon([peak, *rim[3:]], mix(colour, SHADOW, 0.42))
        + svg.polygon(rim, "none", CRACK, min(1.8, 0.5 + size / 9))
    )


def rubble(variant: int, in_front: bool) -> str:
    """Stones round a bare middle, as a heap would look like something that cannot be entered."""
    chance = Random(f"rubble {variant} {in_front}")
    side = 1 if variant % 2 else -1
    heap = (
        ((-33, 17, 7), (31, 18, 8), (-17, 28, 8), (19, 29, 5), (3, 34, 5))
        if in_front
        else ((14, -22, 6), (-27, -13, 10), (31, -10, 8), (-37, 2, 6), (37, 4, 5), (9, 3, 3), (-9, 11, 3))
    )
    return "".join(
        stone(
            chance,
            (x * side + chance.uniform(-3, 3), y + chance.uniform(-2, 2)),
            size * chance.uniform(0.85, 1.15),
            mix("#9a9aa2", "#b0a692", chance.random()),
        )
        for x, y, size in heap
    )
