"""One screen, or one panel over another screen."""

from functools import lru_cache

from pygame import Rect

from game.art.sprite import Placed
from game.art.table import table
from game.ui.app import App
from game.ui.kit.controls import Point
from game.ui.kit.layout import around
from game.ui.kit.page import Page
from game.ui.layer import Layer

_table = lru_cache(1)(table)


@lru_cache(1)
def table_around(hole: tuple[int, ...], size: Point) -> list[Placed]:
    """Without the part that something else hides."""
    whole, wood = Rect((0, 0), size), _table(size)  # now, even if none shows: it would stall a later frame
    strips = around(Rect(hole), whole) if Rect(hole) else [whole]
    return [(wood.subsurface(strip), strip.topleft) for strip in strips]


class Scene(Layer):
    """A layer that knows its window. `Layer` lists the hooks."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app

    @property
    def large_text(self) -> bool:
        return self.app.settings.text_size == "large"

    def close(self) -> None:
        self.app.close(self)

    def behind(self, page: Page) -> None:
        if not self.floats:
            page.pictures.append((_table(page.pixels), (0, 0)))

    def intend(self, intent: str) -> None:
        if intent == "back":
            self.close()
