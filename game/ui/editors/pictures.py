"""Choosing one of the user's pictures, or one of the game's icons, by sight."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import Rect

from game.art import own_pictures
from game.art.drawings import names
from game.content.library import home
from game.content.pictures import ENDINGS, is_picture, pictures_in
from game.language import _
from game.ui.app import App
from game.ui.editors.dropping import dropped
from game.ui.files import choose_file
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_left, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.scene import Scene


class Gallery(Scene):
    floats = True

    def __init__(
        self,
        app: App,
        title: str,
        blank: str,
        chosen: str,
        choose: Callable[[str], object],
        icons: bool = False,
    ) -> None:
        """`blank` is what having none is called."""
        super().__init__(app)
        self.title, self.blank, self.chosen, self.choose, self.icons = title, blank, chosen, choose, icons
        self.scroll = Scroll()

    def build(self, page: Page) -> None:
        own = list(pictures_in(home()))
        every, across = ([*own, *names("icons")], 14) if self.icons else (own, 7)
        height = 1200 // across
        room = widgets.sheet(
            page,
            self.title,
            self.close,
            1320,
            min(850, 166 + (height + 6) * max(1, ceil(len(every) / across))),
        )
        top = take_top(room, 48, 12)
        add = partial(
            choose_file, self.app, _("Choose a picture"), ENDINGS, partial(dropped, self.app, then=self._take)
        )
        widgets.button(page, take_left(top, 340, 10), _("A picture of your own…"), add, style=theme.PRIMARY)
        style = theme.BUTTON if self.chosen else theme.CHOSEN
        widgets.button(page, take_left(top, 340, 10), self.blank, partial(self._pick, ""), style=style)
        if not every:
            page.paragraph(
                _("You have no pictures yet. A PNG or an SVG will do, best with a clear background."),
                room,
                22,
                theme.DIM,
            )
        for name, cell in widgets.grid(page, room, self.scroll, every, across, height):
            self._cell(page, cell, name)

    def _cell(self, page: Page, cell: Rect, name: str) -> None:
        style = theme.CHOSEN if name == self.chosen else theme.ROW
        page.box(cell, style)
        if self.icons:
            page.icon(name, cell.center, cell.height - 24)
        else:
            page.icon(name, (cell.centerx, cell.centery - 14), cell.height - 48)
            page.text(
                name, (cell.centerx, cell.bottom - 16), 18, style.ink, align=CENTRE, most=cell.width - 8
            )
        page.control(
            cell,
            partial(self._pick, name),
            tip=(name, "") if is_picture(name) else None,
            barred=own_pictures.faults.get(name),  # known only now that it has been drawn
            first=name == self.chosen,
        )

    def _take(self, name: str) -> None:
        if is_picture(name):  # any file can be typed into the dialog
            self._pick(name)

    def _pick(self, name: str) -> None:
        self.close()
        self.choose(name)
