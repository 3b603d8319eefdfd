"""What a pack holds, as a list that scrolls."""

import textwrap
from collections.abc import Mapping

from pygame import Rect

from game.narration.words import Term
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_left
from game.ui.kit.page import Page

_KIND_WIDTH, _SIZE = 190, 21
#: A list scrolls by rows, so no row may be taller than its room.
_MOST_LETTERS = 300


def holdings(page: Page, room: Rect, scroll: Scroll, sections: Mapping[str, list[Term]]) -> None:
    """`sections` are by their headings. A row with no text is a heading."""
    rows: list[Term] = []
    for heading, terms in sections.items():
        rows.append(Term(heading, ""))
        for kind, names in terms:
            pieces = textwrap.wrap(names, _MOST_LETTERS)
            rows += [Term("" if place else kind, piece) for place, piece in enumerate(pieces)]
    width = room.width - _KIND_WIDTH - widgets.SCROLLBAR - 20

    def height_of(row: Term) -> int:
        return page.height_of(row.text, width, _SIZE) if row.text else 34

    for (name, text), row in widgets.rows(page, room, scroll, rows, height_of):
        if not text:
            widgets.heading(page, row, name)
            continue
        left = take_left(row, _KIND_WIDTH, 10)
        page.text(name, (left.x, left.y + 13), _SIZE, theme.DIM, "bold", most=left.width)
        page.paragraph(text, Rect(row.topleft, (width, row.height)), _SIZE)
