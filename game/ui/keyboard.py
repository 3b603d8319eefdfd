"""A keyboard on the screen, for a finger or a gamepad."""

from functools import partial

import pygame

from game.language import _, pgettext
from game.ui.app import App
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Field
from game.ui.kit.layout import centred, columns, take_left, take_right, take_top
from game.ui.kit.page import Page
from game.ui.scene import Scene

KEY, ROW, GAP = 104, 88, 10
SIGNS = ("àáâäåæçèéêë", "ìíîïñòóôöœø", "ùúûüß!?:;’\"", "+*/\\=<>()%_")  # fmt: skip


def _letters() -> list[str]:
    # Translators: the three rows of your own keyboard's letters, with spaces between, and at most 11 in a row.
    return ["1234567890-", *pgettext("keyboard", "qwertyuiop asdfghjkl zxcvbnm,.").split()]


class Keyboard(Scene):
    """It types straight into the field, as real keys do."""

    floats = True

    def __init__(self, app: App, field: Field) -> None:
        super().__init__(app)
        self.field, self.signs = field, False
        #: Whether the next letter is a capital, as a name's first is.
        self.shifted = not field.text or field.suggested

    def build(self, page: Page) -> None:
        rows = SIGNS if self.signs else _letters()
        panel = centred(page.area, 11 * (KEY + GAP) + 50, (len(rows) + 1) * (ROW + GAP) + 150)
        page.box(panel, theme.PANEL)
        room = panel.inflate(-56, -56)
        top = take_top(room, 70, 28)
        done = take_right(top, 220, 14)
        widgets.text_field(page, top, self.field, press=self.close, typing=True)
        widgets.button(
            page, done, _("Done"), self.close, style=theme.PRIMARY, key="back", size=28, first=True
        )
        for letters in rows:
            row = centred(take_top(room, ROW, GAP), len(letters) * (KEY + GAP) - GAP, ROW)
            for letter, cell in zip(letters, columns(row, len(letters), GAP), strict=True):
                typed = letter.upper() if self.shifted and letter != "ß" else letter
                widgets.button(page, cell, typed, partial(self._type, typed), size=36)
        row = take_top(room, ROW)
        for name, label in (("shifted", _("Capital")), ("signs", "é ! +")):
            on = getattr(self, name)
            style, turn = theme.CHOSEN if on else theme.BUTTON, partial(setattr, self, name, not on)
            widgets.button(page, take_left(row, 220, GAP), label, turn, style=style, size=28)
        widgets.button(
            page, take_right(row, 260, GAP), _("Rub out"), self._rub_out, icon="undo", key="undo", size=28
        )
        widgets.button(page, row, pgettext("key", "Space"), partial(self._type, " "), size=28)

    def intercept(self, event: pygame.Event) -> bool:
        """It makes way for a real one."""
        if event.type == pygame.KEYDOWN:
            self.close()
        return event.type == pygame.KEYDOWN

    def _type(self, letter: str) -> None:
        self.field.type(letter)
        self.shifted = False

    def _rub_out(self) -> None:
        start, end = self.field.selection
        self.field.select(max(0, start - (start == end)), end)
        self.field.type("")
        self.shifted = not self.field.text
