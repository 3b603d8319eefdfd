"""A column of text that is never cut short: what does not fit is scrolled to."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial

from pygame import Rect

from game.narration.words import Term, lead_in
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_top
from game.ui.kit.page import Page

#: It cuts what it uses from the top of the room.
Part = Callable[[Page, Rect], object]


def draw(page: Page, room: Rect, scroll: Scroll, parts: Sequence[Part], gap: int = 4) -> None:
    for width in (room.width, room.width - widgets.SCROLLBAR - 8):
        measured = [(part, page.measure(part, width)) for part in parts]
        if sum(height + gap for _part, height in measured) <= room.height + gap:
            break
    for (part, _height), row in widgets.rows(page, room, scroll, measured, lambda each: each[1], gap):
        part(page, row)


def terms(found: Iterable[Term], colour: str = theme.LABEL, size: int = 20) -> list[Part]:
    """Each name run into its text."""

    def term(each: Term, page: Page, room: Rect) -> None:
        take_top(room, page.paragraph(((lead_in(each.name), colour), (each.text, None)), room, size))

    return [partial(term, each) for each in found]


def heading(text: str, space_above: int) -> Part:
    def part(page: Page, room: Rect) -> None:
        take_top(room, space_above)
        widgets.heading(page, take_top(room, 24), text)

    return part


class Preview:
    """For a column beside a list, which has the paging keys. Each choice is read from its top."""

    def __init__(self) -> None:
        self._of: Hashable = None
        self._scroll = Scroll(paged=False)

    def draw(self, page: Page, room: Rect, of: Hashable, parts: Sequence[Part]) -> None:
        if of != self._of:
            self._of, self._scroll.first = of, 0
        draw(page, room, self._scroll, parts)
