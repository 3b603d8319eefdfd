"""The controls that are chosen by sight: an icon, a picture and a colour."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Rect

from game.art.palette import CREAM
from game.content.pictures import is_picture
from game.language import _
from game.ui.editors.labels import label_of
from game.ui.editors.pictures import Gallery
from game.ui.editors.rules import lists
from game.ui.editors.rules.host import Host
from game.ui.kit import theme
from game.ui.kit.layout import columns
from game.ui.kit.page import Page

#: Snow, ice, water, marsh, moss, sand, mud, clay, lava, heather, stone and ash.
COLOURS = (
    "#eef3f7", "#9ccbff", "#3f7fb8", "#4f7a62", "#86a83c", "#dcc07e",
    "#7a5636", "#b5653a", "#e2481f", "#9468b4", "#8d8f96", "#3b3740",
)  # fmt: skip


def drawing(host: Host, use: Callable[[str, Any], object], page: Page, rect: Rect, key: str) -> None:
    label, chosen = label_of(host.spot.part, key), getattr(host.spot.part, key)
    gallery = partial(
        Gallery, host.app, label.name, label.blank, chosen, partial(use, key), icons=key == "icon"
    )
    shown = chosen if is_picture(chosen) else _("This one") if chosen else label.blank
    lists.drop_down(page, rect, shown, lambda: host.app.open(gallery()), chosen)


def swatches(page: Page, row: Rect, chosen: str | None, choose: Callable[[str], object]) -> None:
    for colour, cell in zip(COLOURS, columns(row, len(COLOURS), 6), strict=True):
        page.box(cell, theme.flat(colour, 7, CREAM if colour == chosen else theme.NIGHT))
        page.control(cell, partial(choose, colour))
