"""Warriors for hire, wherever a band is put together."""

from collections.abc import Callable, Sequence
from math import inf

from pygame import Rect

from game.content.model import Side
from game.content.rules import Rules
from game.content.warriors import Warrior
from game.language import _
from game.ui.app import App
from game.ui.kit import column, theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_bottom
from game.ui.kit.page import Page
from game.ui.skirmish import gallery


class Stall:
    """One press shows a warrior's sheet, and another hires it."""

    def __init__(
        self,
        app: App,
        stock: Sequence[Warrior],
        side: Side,
        hire: Callable[[Warrior], object],
        why_not: Callable[[Warrior], str | None],
    ) -> None:
        self.app, self.stock, self.side, self.hire, self.why_not = app, stock, side, hire, why_not
        self.shown, self.scroll = stock[0], Scroll()
        self._sheet = column.Preview()

    def shelves(self, page: Page, room: Rect, purse: float = inf) -> None:
        chosen = self.stock.index(self.shown) if self.shown in self.stock else None
        gallery.shelves(page, room, self.scroll, self.stock, self.side, self._press, chosen, purse=purse)

    def counter(self, page: Page, room: Rect, rules: Rules) -> None:
        warrior = self.shown
        widgets.button(
            page,
            take_bottom(room, 54, 8),
            _("Hire for {cost}").format(cost=warrior.cost),
            lambda: self.hire(warrior),
            style=theme.liveried(self.side),
            barred=self.why_not(warrior),
            size=25,
            face="serif",
        )
        gallery.nameplate(page, room, warrior.shown_name, "")
        gallery.dossier(page, room, self._sheet, warrior, rules)

    def _press(self, index: int) -> None:
        if (warrior := self.stock[index]) != self.shown:
            self.shown = warrior
        elif reason := self.why_not(warrior):
            self.app.refuse(reason)
        else:
            self.hire(warrior)
