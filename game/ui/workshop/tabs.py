"""One entry in a list of pages."""

from pygame import Rect

from game.ui.kit import theme
from game.ui.kit.controls import Press
from game.ui.kit.layout import take_right
from game.ui.kit.page import CENTRE, Page


def tab(page: Page, row: Rect, label: str, chosen: bool, press: Press, count: int = 0) -> None:
    """`count` is how many things on that page call for a look."""
    style = theme.CHOSEN if chosen else theme.ROW
    page.box(row, style)
    page.control(row, press, first=chosen)
    row = row.inflate(-24, 0)
    if count:
        badge = take_right(row, 30, 6).inflate(0, 26 - row.height)
        page.box(badge, theme.BADGE)
        page.text(str(count), badge.center, 18, theme.BADGE.ink, "black", CENTRE)
    page.text(label, row.midleft, 23, style.ink, "serif", most=row.width)
