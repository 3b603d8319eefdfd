"""Choosing who plays a side."""

from collections.abc import Callable

from pygame import Rect

from game.ai.players import LEVELS
from game.content.model import Side
from game.language import _
from game.narration.words import side_name
from game.saves.match import HUMAN
from game.ui.kit import theme, widgets
from game.ui.kit.layout import take_left
from game.ui.kit.page import RIGHT, Page


def row_label(page: Page, row: Rect, text: str, colour: str) -> None:
    """Cut from the left of `row`."""
    page.label(text, take_left(row, 92, 8), 25, colour, "serif")


def seat_row(
    page: Page, row: Rect, side: Side, seat: str, choose: Callable[[str], object], note: str | None = None
) -> None:
    """A `note` has room kept for it, even while it is empty."""
    row_label(page, row, side_name(side), theme.SIDE_LIGHT[side])
    if note is not None:
        page.label(note, take_left(row, 250, 8), 20, theme.DIM, align=RIGHT)
    names = {HUMAN: _("Person"), **{level.id: _(level.name) for level in LEVELS.values()}}
    tips = {HUMAN: _("Someone at this computer."), **{level.id: _(level.text) for level in LEVELS.values()}}
    widgets.choices(page, row, names, seat, choose, tips)
