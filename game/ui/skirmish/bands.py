"""Choosing a warband."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.content.model import Side
from game.content.warriors import Warband
from game.language import translated
from game.ui.app import App
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import columns, take_right
from game.ui.kit.page import RIGHT, Page
from game.ui.scene import Scene
from game.ui.skirmish.gallery import price_text

ROW = 84
MOST_FACES = 7


class BandPicker(Scene):
    floats = True

    def __init__(
        self, app: App, title: str, side: Side, chosen: Warband | None, choose: Callable[[Warband], object]
    ) -> None:
        super().__init__(app)
        self.title, self.side, self.choose = title, side, choose
        self.bands = app.library.every(Warband)
        self.chosen = chosen if chosen in self.bands else None
        self.scroll = Scroll(max(0, self.bands.index(self.chosen) - 4) if self.chosen else 0)

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, self.title, self.close, 1400, min(860, 106 + (ROW + 6) * len(self.bands)))
        for band, row in widgets.rows(page, room, self.scroll, self.bands, ROW):
            chosen = band == self.chosen
            style = theme.CHOSEN if chosen else theme.ROW
            page.box(row, style)
            page.control(row, partial(self._pick, band), first=band == (self.chosen or self.bands[0]))
            row = row.inflate(-32, 0)
            price, faces = take_right(row, 120, 8), take_right(row, 62 * MOST_FACES, 8)
            page.text(price_text(band.cost), price.midright, 22, style.ink, "bold", RIGHT, price.width)
            self._faces(page, faces, band, style.ink)
            page.text(
                band.shown_name,
                row.move(0, -15 * bool(band.text)).midleft,
                26,
                style.ink,
                "serif",
                most=row.width,
            )
            page.text(
                translated(band.text),
                row.move(0, 17).midleft,
                19,
                style.ink if chosen else theme.DIM,
                most=row.width,
            )

    def _faces(self, page: Page, room: Rect, band: Warband, ink: str) -> None:
        cells, warriors = columns(room, MOST_FACES, 0), band.warriors
        if len(warriors) > MOST_FACES:
            page.text(f"+{len(warriors) - MOST_FACES + 1}", cells.pop().midleft, 24, ink, "black")
        for warrior, cell in zip(warriors, cells, strict=False):
            page.portrait(warrior.look, self.side, cell.center, 22)

    def _pick(self, band: Warband) -> None:
        self.close()
        self.choose(band)
