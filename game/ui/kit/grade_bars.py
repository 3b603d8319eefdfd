"""The chance of each grade, as parts of a bar."""

from collections.abc import Mapping

from pygame import Rect

from game.art.palette import INK, mix
from game.dice.results import GRADES, Grade
from game.narration.words import percent, plain
from game.ui.kit import theme
from game.ui.kit.layout import take_bottom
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


def spread(page: Page, room: Rect, chances: Mapping[int, float]) -> None:
    """On parchment: a column for each total that some dice can give, with as many numbers as there is room for."""
    top = max(chances.values())
    likely = [
        total for total, chance in chances.items() if chance > top / 500
    ]  # exploding dice have a long tail
    totals, foot = range(min(likely), max(likely) + 1), take_bottom(room, 22, 2)
    width, every = min(44, room.width / len(totals)), 1 + len(totals) * 26 // room.width
    for place, total in enumerate(totals):
        left, height = (
            room.centerx + (place - len(totals) / 2) * width,
            room.height * chances.get(total, 0) / top,
        )
        if height:
            column = Rect(left, room.bottom - max(2, round(height)), max(1, width - 2), max(2, round(height)))
            page.fill(column, theme.GRADE["full"])
        if place % every == 0:
            page.in_usual_type().text(
                plain(total), (left + width / 2, foot.centery), 17, theme.FADED, align=CENTRE
            )
