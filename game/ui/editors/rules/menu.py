"""Choosing from what fits: a list that can be searched, and that can end in something new."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from textwrap import shorten
from typing import Any, NamedTuple

from pygame import Rect

from game.content.reading import fold
from game.language import _
from game.ui.app import App
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Field, Press, Scroll
from game.ui.kit.layout import take_left, take_right, take_top
from game.ui.kit.page import RIGHT, Page
from game.ui.scene import Scene

#: A longer list can be searched.
SHORT = 15


def clipped(page: Page, text: str, width: int, size: int) -> str:
    """As many of its words as fill that width. The page would sooner shrink them, past reading."""
    whole = page.width_of(text, size)
    return (
        text if whole <= width else shorten(text, max(8, int(len(text) * width / whole) - 2), placeholder="…")
    )


class Entry(NamedTuple):
    value: Any
    name: str
    #: Made only for those that are in view.
    text: Callable[[], str] | str = ""
    icon: str = ""
    is_own: bool = False


class Menu(Scene):
    floats = True

    def __init__(
        self,
        app: App,
        title: str,
        entries: Sequence[Entry],
        chosen: Collection[Any],
        choose: Callable[[Any], object],
        instead: Mapping[str, Press] | None = None,
    ) -> None:
        """`instead` are buttons above the list."""
        super().__init__(app)
        self.title, self.entries, self.chosen, self.choose = title, entries, chosen, choose
        self.instead = instead or {}
        self.scroll = Scroll(
            next((max(0, row - 4) for row, each in enumerate(entries) if each.value in chosen), 0)
        )
        self.sought = Field(changed=partial(setattr, self.scroll, "first", 0))

    def build(self, page: Page) -> None:
        height, is_long = 64 if any(each.text for each in self.entries) else 46, len(self.entries) > SHORT
        head = 58 * bool(self.instead or is_long)
        width = 1100 if height > 46 or head else 700
        whole = min(860, 106 + head + (height + 6) * max(1, len(self.entries)))
        room = widgets.sheet(page, self.title, self.close, width, whole)
        found = [each for each in self.entries if fold(self.sought.text) in fold(each.name)]
        if head:
            top = take_top(room, 48, 10)
            for label, press in self.instead.items():
                cell = take_left(top, max(240, round(page.width_of(label, 22, "bold")) + 40), 10)
                widgets.button(page, cell, label, partial(self._finish, press), style=theme.PRIMARY)
            if is_long:
                first = partial(self.pick, found[0].value) if found and self.sought.text else None
                widgets.text_field(page, top, self.sought, _("Type to search"), first, first=True)
        if not found:
            page.text(_("There is nothing here that fits."), take_top(room, 44).midleft, 22, theme.DIM)
        for entry, row in widgets.rows(page, room, self.scroll, found, height):
            self._row(page, row, entry)

    def _row(self, page: Page, row: Rect, entry: Entry) -> None:
        chosen = entry.value in self.chosen
        style, text = (
            theme.CHOSEN if chosen else theme.ROW,
            entry.text() if callable(entry.text) else entry.text,
        )
        page.box(row, style)
        first = chosen or (not self.chosen and entry is self.entries[0])
        control = page.control(row, partial(self.pick, entry.value), first=first)
        row = row.inflate(-28, 0)
        if entry.icon:
            page.icon(entry.icon, take_left(row, 40, 12).center, 38)
        if entry.is_own:
            ink = style.ink if chosen else theme.LABEL
            take_right(row, round(page.text(_("yours"), row.midright, 19, ink, "bold", RIGHT)), 12)
        page.text(
            entry.name, (row.x, row.y + 21 if text else row.centery), 23, style.ink, "serif", most=row.width
        )
        if text:
            shown, ink = clipped(page, text, row.width, 19), style.ink if chosen else theme.DIM
            page.text(shown, (row.x, row.y + 47), 19, ink, most=row.width)
            control.tip = (entry.name, text) if shown != text else None

    def pick(self, value: Any) -> None:
        self._finish(partial(self.choose, value))

    def _finish(self, then: Press) -> None:
        self.close()
        then()


class TickingMenu(Menu):
    """It stays open. `choose` is given all that are ticked, and gives whether that can be."""

    def pick(self, value: Any) -> None:
        rest = tuple(each for each in self.chosen if each != value)
        if self.choose(ticked := rest if value in self.chosen else (*rest, value)):
            self.chosen = ticked
