"""The chance of each grade, as parts of a bar."""

from collections.abc import Mapping

from pygame import Rect

from game.art.palette import INK, mix
from game.dice.results import GRADES, Grade
from game.narration.words import percent
from game.ui.kit import theme
from game.ui.kit.page import CENTRE, Page

_FAILING = GRADES[:2]


def swatch(page: Page, rect: Rect, grade: Grade) -> None:
    """The grades that fail are hatched."""
    colour = theme.GRADE[grade]
    page.fill(rect, colour, mix(colour, "#ffffff", 0.45) if grade in _FAILING else None)


def grade_bar(page: Page, rect: Rect, chances: Mapping[Grade, float], figures: bool = False) -> None:
    page.fill(rect, INK)
    inside, before = rect.inflate(-3, -4), 0.0
    for grade, chance in chances.items():
        left, right = round(inside.width * before), round(inside.width * (before := before + chance))
        part = Rect(inside.x + left, inside.y, right - left - 1, inside.height)
        if part.width > 0:
            swatch(page, part, grade)
        if figures and part.width > 40 and grade not in _FAILING:
            page.text(
                percent(chance, 0), part.center, 18, "#ffffff" if grade == "full" else INK, "bold", CENTRE
            )
