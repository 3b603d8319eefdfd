"""Preferences, and rebinding keys."""

from functools import partial
from typing import Any

import pygame

from game.language import N_, _
from game.language.figures import per_cent
from game.narration.words import prose
from game.ui import keys
from game.ui.app import App
from game.ui.input import PRESSES
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.layout import take_bottom, take_left, take_right, take_top
from game.ui.kit.page import Page
from game.ui.languages import language_row
from game.ui.scene import Scene

SPEEDS = {"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast"), "instant": N_("Instant")}
_ON_OFF = {False: N_("Off"), True: N_("On")}
_CHOICES: dict[str, tuple[str, dict[Any, str]]] = {
    "speed": (N_("Animation"), SPEEDS),
    "reduced_motion": (N_("Reduced motion"), _ON_OFF),
    "text_size": (N_("Text size"), {"normal": N_("Normal"), "large": N_("Large")}),
    "projector": (N_("Projector view"), _ON_OFF),
    "players_screen": (N_("Players’ screen"), _ON_OFF),
    "fullscreen": (N_("Full screen"), _ON_OFF),
    "always_ask": (N_("Ask a defender"), {False: N_("When it matters"), True: N_("Always")}),
}
_VOLUMES = {"effects_volume": N_("Effects"), "music_volume": N_("Music")}


class SettingsScene(Scene):
    floats = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.scroll = Scroll()
        #: The intent that is waiting for its new key.
        self.rebinding: str | None = None

    def build(self, page: Page) -> None:
        settings = self.app.settings
        room = widgets.sheet(page, _("Settings"), self.close, 1440, 820)
        left = take_left(room, 700, 44)
        widgets.heading(page, take_top(left, 30, 8), _("Picture, play and sound"))
        row = take_top(left, 48, 8)
        page.label(_("Language"), take_left(row, 210), 23)
        language_row(page, row, self.app, with_system=True)
        for name, (label, options) in _CHOICES.items():
            row = take_top(left, 48, 8)
            page.label(_(label), take_left(row, 210), 23)
            words = {value: _(option) for value, option in options.items()}
            widgets.choices(page, row, words, getattr(settings, name), partial(self._set, name))
        for name, label in _VOLUMES.items():
            row, tenths = take_top(left, 48, 8), round(10 * getattr(settings, name))
            page.label(_(label), take_left(row, 210), 23)
            widgets.stepper(
                page,
                row,
                per_cent(10 * tenths),
                partial(self._turn_up, name, tenths),
                can=(tenths > 0, tenths < 10),
            )
        notes = _(
            "Projector view has large type and large bars. On a gamepad, A acts, B goes back, X ends the turn, "
            "Y moves to the panels, and the shoulders pick a target. The left stick’s button opens the whole table, "
            "and the right one’s a whole rule."
        )
        page.paragraph(
            prose(not self.app.sound.heard and _("No audio device was found, so the game is silent."), notes),
            left,
            20,
            theme.DIM,
        )

        widgets.heading(page, take_top(room, 30, 8), _("Keys"))
        widgets.button(
            page, take_bottom(room, 46, 10), _("Restore the usual keys"), partial(self._set, "keys", {})
        )
        for intent, row in widgets.rows(page, room, self.scroll, list(keys.BINDINGS), 42):
            waiting = intent == self.rebinding
            label, style = (
                (_("Press a key"), theme.CHOSEN) if waiting else (page.keys.name(intent), theme.BUTTON)
            )
            widgets.button(
                page, take_right(row, 150, 8), label, partial(setattr, self, "rebinding", intent), style=style
            )
            page.text(keys.purpose(intent), row.midleft, 21, most=row.width)

    def intercept(self, event: pygame.Event) -> bool:
        if not self.rebinding or event.type not in PRESSES:
            return False
        if event.type == pygame.KEYDOWN and keys.is_modifier(event):
            return True
        intent, self.rebinding = self.rebinding, None
        name = keys.chord(event) if event.type == pygame.KEYDOWN else ""
        if name and name not in keys.FIXED:
            self._set("keys", self.app.keys.rebind(intent, name))
        elif name and name != "escape":
            self.app.refuse(_("That key is kept for moving about the screen."))
        self.refresh()
        return True

    def _set(self, name: str, value: object) -> None:
        self.app.change_settings(**{name: value})

    def _turn_up(self, name: str, tenths: int, by: int) -> None:
        self._set(name, (tenths + by) / 10)
