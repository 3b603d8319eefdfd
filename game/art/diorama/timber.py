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
    """A sack at the side. The middle is left bare, to show that a warrior can stand there."""
    sack = (
        svg.path("M-7 0Q-12 -9 -3 -17L-5 -22H5L3 -17Q12 -9 7 0Q0 3 -7 0Z", "#d8c496", INK, 1.6)
        + svg.path("M2 -16Q7 -7 2 1L7 0Q11 -9 2 -16Z", "#a08a62")
        + svg.line("M-3 -17H3", DARK_WOOD, 1.8)
    )
    return svg.placed(sack, (33 if variant % 2 else -33, -4))


def stockade(variant: int) -> str:
    """Low stakes across the front of the hex, with a way in between them."""
    chance = Random(f"stockade {variant}")
    drawing = ""
    for side in (-1, 1):
        drawing += svg.line(f"M{40 * side} 25L{15 * side} 33", "#141c28", 8, 0.3)
        for x in (39, 28, 17):
            drawing += _stake(chance, (x * side, 36 - x * 0.3), 19, x * side * 0.08)
        drawing += beam(f"M{45 * side} 18L{12 * side} 28", DARK_WOOD, 2.6)
    return drawing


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
