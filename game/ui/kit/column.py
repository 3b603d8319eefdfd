"""A column of text that is never cut short: what does not fit is scrolled to."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass

from pygame import Rect

from game.narration.words import Term, lead_in
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_top
from game.ui.kit.lettering import Span
from game.ui.kit.page import Page

#: It cuts what it uses from the top of the room.
Part = Callable[[Page, Rect], object]


@dataclass(frozen=True)
class _Passage:
    spans: tuple[Span, ...]
    size: int

    def __call__(self, page: Page, room: Rect) -> None:
        take_top(room, page.paragraph(self.spans, room, self.size))


def draw(page: Page, room: Rect, scroll: Scroll, parts: Sequence[Part], gap: int = 4) -> None:
    rows = [(part, page.measure(part, room.width) + gap) for part in parts]
    if sum(height for _part, height in rows) > room.height + gap:
        width = room.width - widgets.SCROLLBAR - 8
        rows = [row for part in parts for row in _by_lines(page, part, width, gap)]
    if rows:
        rows[-1] = rows[-1][0], rows[-1][1] - gap
    for (part, _height), row in widgets.rows(page, room, scroll, rows, lambda each: each[1], 0):
        part(page, row)


def _by_lines(page: Page, part: Part, width: int, gap: int) -> list[tuple[Part, int]]:
    """Each with its height. Scrolled whole, a long passage would leave a hole until all of it fitted."""
    lines = [part]
    if isinstance(part, _Passage):
        lines = [_Passage(line, part.size) for line in page.broken(part.spans, width, part.size)]
    return [(line, page.measure(line, width) + gap * (line is lines[-1])) for line in lines]


def terms(found: Iterable[Term], colour: str = theme.LABEL, size: int = 20) -> list[Part]:
    """Each name run into its text."""
    return [_Passage(((lead_in(each.name), colour), (each.text, None)), size) for each in found]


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
