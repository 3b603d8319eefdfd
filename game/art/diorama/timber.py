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
    """What stands behind a defender: the tall end of the stockade, a barrel and a crate."""
    chance = Random(f"stores {variant}")
    side = 1 if variant % 2 else -1
    stakes = "".join(_stake(chance, (x, -20 + abs(x) * 0.25), 30, x * 0.12) for x in (0, -11, 11, -22, 22))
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
    rail = beam("M-27 -25L0 -31L27 -25", DARK_WOOD, 3)
    return stakes + rail + svg.placed(barrel, (-33 * side, -2)) + svg.placed(crate, (31 * side, -3))


def stockade(variant: int) -> str:
    """Stakes round the front of the hex, knee-high to whoever stands behind them."""
    chance = Random(f"stockade {variant}")
    feet = [(x, 38 - x * x / 100) for x in (-43, 43, -33, 33, -22, 22, -11, 11, 0)]
    drawing = svg.line("M-40 24Q4 60 46 24", "#141c28", 9, 0.3)
    drawing += "".join(_stake(chance, foot, 24, foot[0] * 0.13) for foot in feet)
    drawing += beam("M-48 11Q0 50 48 11", DARK_WOOD, 3.4)
    lashings = "".join(f"M{x - 2.5} {27.5 - x * x / 118:.1f}l5 6m0 -6l-5 6" for x in (-35, -12, 12, 35))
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
