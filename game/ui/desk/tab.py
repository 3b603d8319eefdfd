"""What the tabs of the desk have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.battle.commands import AnyRuling
from game.battle.fighter import Fighter
from game.hexes.grid import Hex
from game.narration.refusals import refusal_text
from game.ui.battle.flow import Flow
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Press, Tip
from game.ui.kit.layout import take_left, take_top
from game.ui.kit.page import Page

ROW, GAP, LABEL = 48, 8, 170


class Tab(ABC):
    name: str
    #: Whether it rules on one warrior, who is then shown above it.
    is_personal = True

    def __init__(self, flow: Flow, close: Press) -> None:
        """`close` shuts the drawer."""
        self.app, self.flow, self.battle, self.close = flow.app, flow, flow.battle, close

    @abstractmethod
    def draw(self, page: Page, room: Rect, fighter: Fighter) -> None: ...

    def barred(self, ruling: AnyRuling) -> str | None:
        refusal = self.battle.refusal(ruling)
        return refusal_text(self.battle, refusal) if refusal else None

    def button(
        self, page: Page, rect: Rect, label: str, ruling: AnyRuling, tip: Tip | None = None, lit: bool = False
    ) -> None:
        style, press = theme.CHOSEN if lit else theme.BUTTON, partial(self.flow.order, ruling)
        widgets.button(page, rect, label, press, style=style, barred=self.barred(ruling), tip=tip, size=20)

    def number(
        self, page: Page, rect: Rect, value: int, span: range, ruling: Callable[[int], AnyRuling]
    ) -> None:
        widgets.number(page, rect, value, span, lambda new: self.flow.order(ruling(new)))

    def pick_hex(self, prompt: str, ruling: Callable[[Hex], AnyRuling], repeats: bool = False) -> None:
        self.close()
        self.flow.ask_for_hex(prompt, ruling, repeats)


def labelled(page: Page, room: Rect, label: str, icon: str | None = None) -> Rect:
    """The next row, less its label."""
    row = take_top(room, ROW, GAP)
    cell = take_left(row, LABEL)
    if icon:
        page.icon(icon, take_left(cell, 28, 6).center, 28)
    page.label(label, cell, 22)
    return row


def heading(page: Page, room: Rect, words: str) -> None:
    widgets.heading(page, take_top(room, 32, 4), words)


def present(flow: Flow) -> dict[int, str]:
    """The name of each warrior on the board."""
    battle = flow.battle
    return {each.number: battle.name(each.number) for each in battle.fighters if each.status.present}
