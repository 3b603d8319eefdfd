"""Barricades."""

from random import Random

from game.art import svg
from game.art.palette import mix
from game.art.svg import Point

INK = "#2b1f1e"
DARK_WOOD = "#6e4a31"
CUT_WOOD = "#f0dcae"


def beam(data: str, colour: str, width: float) -> str:
    return svg.line(data, INK, width + 3) + svg.line(data, colour, width)


def stores(variant: int) -> str:
    """What is piled behind a defender: sacks, a barrel and a crate."""
    side = 1 if variant % 2 else -1
    sack = (
        svg.path("M-7 0Q-12 -9 -3 -17L-5 -22H5L3 -17Q12 -9 7 0Q0 3 -7 0Z", "#d8c496", INK, 1.6)
        + svg.path("M2 -16Q7 -7 2 1L7 0Q11 -9 2 -16Z", "#a08a62")
        + svg.line("M-3 -17H3", DARK_WOOD, 1.8)
    )
    sacks = "".join(svg.placed(sack, (x * side, y)) for x, y in ((-7, -17), (8, -14)))
    barrel = (
        svg.path("M-9 -20Q-13 -10 -9 0Q0 5 9 0Q13 -10 9 -20Z", "#9a6a3e", INK, 1.8)
        + svg.path("M4 -18Q6 -8 4 2L9 0Q13 -10 9 -20Z", "#47302a", opacity=0.45)
        + svg.line("M-10.5 -14Q0 -9 10.5 -14M-10.5 -5Q0 0 10.5 -5", "#3a3642", 1.8)
        + svg.ellipse((0, -20), (9, 4), "#cfa269", INK, 1.5)
    )
    crate = (
        svg.path("M-10 -16L-6 -23H13V-6L9 1H-10Z", DARK_WOOD, INK, 1.8)
        + svg.path("M-10 -16L-6 -23H13L9 -16Z", "#dcb981", INK, 1.2)
        + svg.path("M-10 -16H9V1H-10ZM-10 1L9 -16", "#b5844e", INK, 1.2)
    )
    return sacks + svg.placed(barrel, (-29 * side, -7)) + svg.placed(crate, (28 * side, -7))


def stockade(variant: int) -> str:
    """Stakes across the front of the hex, knee-high to whoever stands behind them."""
    chance = Random(f"stockade {variant}")
    drawing = svg.line("M-36 27L4 38L42 27", "#141c28", 10, 0.3)
    for x in (-37, 37, -25, 25, -12.5, 12.5, 0):
        drawing += _stake(chance, (x, 35 - abs(x) * 0.28), 27 + abs(x) * 0.2, x * 0.1)
    drawing += beam("M-45 14L0 27L45 14", DARK_WOOD, 3.4)
    lashings = "".join(f"M{x - 2.5} {24 - abs(x) * 0.29:.1f}l5 6m0 -6l-5 6" for x in (-38, -13, 13, 38))
    return drawing + svg.line(lashings, "#e6d3a0", 1.3)


def _stake(chance: Random, foot: Point, height: float, lean: float) -> str:
    height *= chance.uniform(0.88, 1.12)
    lean += chance.uniform(-1.5, 1.5)
    left, tip, right = (lean - 5.2, 9 - height), (lean * 1.3, -height - 2), (lean + 5.2, 9 - height)
    drawing = (
        svg.polygon(
            [(-5.2, 0), left, tip, right, (5.2, 0), (0, 2)],
            mix("#8a5c38", "#b5844e", chance.random()),
            INK,
            1.7,
        )
        + svg.polygon([(1.5, 1), (lean + 1.5, 10 - height), right, (5, 0)], "#47302a", opacity=0.45)
        + svg.polygon([left, tip, right, (lean, 11.5 - height)], CUT_WOOD, INK, 1.2)
    )
    return svg.placed(drawing, foot)
