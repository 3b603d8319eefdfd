"""Putting a warband together."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.content.scenarios import MOST_WARRIORS
from game.content.warriors import Warband, Warrior
from game.narration.words import counted
from game.ui.app import App
from game.ui.editors import forms
from game.ui.editors.editor import Editor
from game.ui.editors.roster import roster
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_left, take_right, take_top
from game.ui.kit.page import RIGHT, Page


class WarbandEditor(Editor[Warband]):
    def __init__(self, app: App, band: Warband, is_new: bool, saved: Callable[[Warband], object]) -> None:
        super().__init__(app, band, is_new, saved)
        self.stock_scroll, self.band_scroll = Scroll(), Scroll()
        self.resumed()

    def resumed(self) -> None:
        """One that costs nothing can only be summoned."""
        self.stock = [each for each in roster(self.app.library) if each.cost]

    def build(self, page: Page) -> None:
        room = self.sheet(page)
        self._band(page, take_left(room, 560, 26))
        forms.section(page, room, "Press a warrior to add it")
        forms.gallery(page, room, self.stock_scroll, self.stock, "blue", self._add)

    def _band(self, page: Page, room: Rect) -> None:
        band = self.draft
        widgets.text_field(page, take_top(room, 50, 8), self.fields["name"], "A name")
        forms.text_area(page, take_top(room, 92, 10), self.fields["text"], "A line about them")
        forms.section(page, room, f"{counted(len(band.warriors), 'warrior')} · {counted(band.cost, 'point')}")
        for (index, warrior), row in widgets.rows(
            page, room, self.band_scroll, list(enumerate(band.warriors)), 56
        ):
            page.box(row, theme.ROW)
            row = row.inflate(-12, -12)
            alone = "A warband needs one warrior. Add another first." if len(band.warriors) == 1 else None
            dismiss, lead = take_right(row, 104, 6), take_right(row, 84, 12)
            if index:
                widgets.button(page, lead, "Lead", partial(self._lead, index), size=20)
            else:
                page.icon("leader", lead.center, 34)
                page.control(lead, tip=("The leader", "The first of a band leads it."))
            widgets.button(page, dismiss, "Dismiss", partial(self._dismiss, index), barred=alone, size=20)
            page.portrait(warrior.look, "blue", take_left(row, 52, 8).center, 20)
            page.text(str(warrior.cost), take_right(row, 50).midright, 22, theme.LABEL, "black", RIGHT)
            page.text(warrior.name, row.midleft, 23, face="serif", most=row.width)

    def _without(self, index: int) -> tuple[Warrior, ...]:
        return self.draft.warriors[:index] + self.draft.warriors[index + 1 :]

    def _add(self, index: int) -> None:
        if len(self.draft.warriors) >= MOST_WARRIORS:
            self.app.refuse(f"A warband has {MOST_WARRIORS} warriors at most.")
        else:
            self.set("warriors", (*self.draft.warriors, self.stock[index]))
            self.band_scroll.first = len(self.draft.warriors)

    def _dismiss(self, index: int) -> None:
        self.set("warriors", self._without(index))

    def _lead(self, index: int) -> None:
        self.set("warriors", (self.draft.warriors[index], *self._without(index)))
