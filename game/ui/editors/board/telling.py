"""Typing an event's line of story."""

from collections.abc import Callable

from game.language import N_, _
from game.ui.app import App
from game.ui.dialogs import MOST_TEXT
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Field
from game.ui.kit.layout import columns, take_bottom
from game.ui.kit.page import Page
from game.ui.scene import Scene

HINT = N_("A line to tell as it happens")


class Telling(Scene):
    floats = True

    def __init__(self, app: App, title: str, text: str, accept: Callable[[str], object]) -> None:
        super().__init__(app)
        self.title, self.field, self.accept = title, Field(text, MOST_TEXT), accept

    def build(self, page: Page) -> None:
        room = widgets.sheet(page, self.title, None, 760, 380)
        accept, cancel = columns(take_bottom(room, 54, 16), 2, 12)
        widgets.text_field(page, room, self.field, _(HINT))
        page.controls[-1].first = True
        widgets.button(page, accept, _("Done"), self._accept, style=theme.PRIMARY)
        widgets.button(page, cancel, _("Cancel"), self.close, key="back")

    def _accept(self) -> None:
        self.close()
        self.accept(self.field.text.strip())
