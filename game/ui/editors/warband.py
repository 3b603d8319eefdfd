"""Putting a warband together."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.content.scenarios import MOST_WARRIORS
from game.content.warriors import Warband, Warrior
from game.language import _, ngettext, pgettext
from game.skirmish.points import USUAL_POINTS
from game.ui.app import App
from game.ui.editors import forms
from game.ui.editors.editor import Editor
from game.ui.editors.roster import roster
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_left, take_right, take_top
from game.ui.kit.page import RIGHT, Page
from game.ui.layer import Renewal
from game.ui.skirmish.stall import Stall


class WarbandEditor(Editor[Warband]):
    def __init__(self, app: App, band: Warband, is_new: bool, saved: Callable[[Warband], object]) -> None:
        super().__init__(app, band, is_new, saved)
        self.stall, self.scroll = Stall(app, self._stock(), "blue", self._add, self._why_not), Scroll()

    def files_changed(self, renewed: Renewal) -> None:
        super().files_changed(renewed)
        self.stall.stock = self._stock()

    def build(self, page: Page) -> None:
        room = self.sheet(page)
        self._band(page, take_left(room, 480, 22))
        self.stall.counter(page, take_right(room, 380, 22), self.app.library.rules())
        forms.section(page, room, _("Press to look, and again to hire"))
        self.stall.shelves(page, room)

    def _band(self, page: Page, room: Rect) -> None:
        band = self.draft
        widgets.text_field(page, take_top(room, 50, 8), self.fields["name"], _("A name"), first=True)
        widgets.text_field(page, take_top(room, 92, 10), self.fields["text"], _("A line about them"))
        cost = (
            ngettext("{n} point", "{n} points", band.cost)
            if band.cost == USUAL_POINTS
            else ngettext("{n} point ({usual} is usual)", "{n} points ({usual} is usual)", band.cost)
        ).format(n=band.cost, usual=USUAL_POINTS)
        size = ngettext("{n} warrior", "{n} warriors", len(band.warriors)).format(n=len(band.warriors))
        forms.section(page, room, f"{size} · {cost}")
        for (index, warrior), row in widgets.rows(
            page, room, self.scroll, list(enumerate(band.warriors)), 56
        ):
            self._member(page, row, index, warrior)

    def _member(self, page: Page, row: Rect, index: int, warrior: Warrior) -> None:
        page.box(row, theme.ROW)
        row = row.inflate(-12, -12)
        dismiss, lead = take_right(row, 92, 6), take_right(row, 68, 8)
        page.control(row.copy(), partial(setattr, self.stall, "shown", warrior))
        if index:
            widgets.button(
                page, lead, pgettext("make it the leader", "Lead"), partial(self._lead, index), size=20
            )
        else:
            page.icon("leader", lead.center, 34)
            page.control(lead, tip=(_("The leader"), _("The first of a band leads it.")))
        alone = (
            _("A warband needs one warrior. Hire another first.") if len(self.draft.warriors) == 1 else None
        )
        widgets.button(page, dismiss, _("Dismiss"), partial(self._dismiss, index), barred=alone, size=20)
        page.portrait(warrior.look, "blue", take_left(row, 48, 6).center, 20)
        width = page.text(str(warrior.cost), row.midright, 22, theme.LABEL, "black", RIGHT)
        page.text(warrior.shown_name, row.midleft, 23, face="serif", most=row.width - width - 8)

    def _stock(self) -> list[Warrior]:
        """One that costs nothing can only be summoned."""
        return [each for each in roster(self.app.library) if each.cost]

    def _without(self, index: int) -> tuple[Warrior, ...]:
        return self.draft.warriors[:index] + self.draft.warriors[index + 1 :]

    def _why_not(self, _warrior: Warrior) -> str | None:
        full = len(self.draft.warriors) >= MOST_WARRIORS
        return (
            _("A warband has {most_warriors} warriors at most.").format(most_warriors=MOST_WARRIORS)
            if full
            else None
        )

    def _add(self, warrior: Warrior) -> None:
        self.set("warriors", (*self.draft.warriors, warrior))
        self.scroll.first = len(self.draft.warriors)

    def _dismiss(self, index: int) -> None:
        self.set("warriors", self._without(index))

    def _lead(self, index: int) -> None:
        self.set("warriors", (self.draft.warriors[index], *self._without(index)))
