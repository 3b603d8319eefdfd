"""How a person is shown."""

from pygame import Rect

from game.art.fonts import Face
from game.saves.people import Mark, Person
from game.ui.kit.layout import take_left
from game.ui.kit.page import Page


def mark_icon(mark: Mark) -> str:
    return f"seat_{mark}"


def name_plate(page: Page, row: Rect, person: Person, size: int, colour: str, face: Face = "serif") -> None:
    """The mark, and then the name."""
    row, across = row.copy(), round(size * 1.25)
    page.icon(mark_icon(person.mark), take_left(row, across, 8).center, across)
    page.text(person.name, row.midleft, size, colour, face, most=row.width)
