"""The small widgets that the editors' panels are made of."""

from pygame import Rect

from game.art.palette import CREAM
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.controls import Press, Tip
from game.ui.kit.layout import take_left, take_top
from game.ui.kit.page import Page

ROW = 44


def labelled(page: Page, room: Rect, label: str, width: int = 140, about: str = "") -> Rect:
    """Cuts a row from the top of `room`, and gives what is left of it beside the label."""
    row = take_top(room, ROW, 6)
    left = take_left(row, width, 6)
    page.text(label, left.midleft, 21, CREAM, "bold", most=width)
    if about:
        page.control(left, tip=(label, about))
    return row


def section(page: Page, room: Rect, title: str) -> None:
    widgets.heading(page, take_top(room, 28, 4), title)


def note(page: Page, room: Rect, text: str, colour: str = theme.DIM) -> None:
    take_top(room, page.paragraph(text, room, 19, colour), 8)


def switch(page: Page, rect: Rect, label: str, on: bool, press: Press, tip: Tip | None = None) -> None:
    """A box that is ticked by a diamond."""
    style = theme.CHOSEN if on else theme.BUTTON
    page.box(rect, style)
    page.control(rect, press, tip=tip)
    page.image(shapes.diamond(page.px(9), on, style.ink), (rect.x + 22, rect.centery))
    page.text(label, (rect.x + 42, rect.centery), 20, style.ink, "bold", most=rect.width - 50)
