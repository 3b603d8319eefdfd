"""Choosing the language: in Settings, and on the stand, which has no Settings."""

import pygame
from pygame import Rect

from game.language import _, speech
from game.saves import languages
from game.ui.app import App
from game.ui.keys import GAMEPAD
from game.ui.kit import widgets
from game.ui.kit.page import Page
from game.ui.scene import Scene

#: A language's name needs this much of a row. With less, they are shown one at a time.
_LEAST_WIDTH = 115
_STEPS = {"left": -1, "right": 1}


def language_row(page: Page, row: Rect, app: App, with_system: bool = False) -> None:
    names = {code: languages.name_of(code) for code in languages.offered()}
    chosen = speech().code
    if with_system:
        # Translators: as a choice of language, it is whichever the computer is set to.
        names = {languages.SYSTEM: _("System")} | names
        chosen = chosen if app.settings.language or languages.insisted() else languages.SYSTEM
    first = len(page.controls)
    show = widgets.choices if len(names) * _LEAST_WIDTH <= row.width else widgets.carousel
    show(
        page,
        row,
        names,
        chosen if chosen in names else next(iter(names)),
        lambda code: app.change_settings(language=code),
    )
    for control in page.controls[first:]:
        control.option = language_row


def changes_language(scene: Scene, event: pygame.Event) -> bool:
    """For a scene on which any other press starts a visit: a click on its row does, and so do left and right."""
    app = scene.app
    if event.type == pygame.MOUSEBUTTONDOWN:
        for control in app.page_of(scene).controls:
            if control.option is language_row and control.press and control.rect.collidepoint(event.pos):
                control.press()
                return True
    elif event.type in (pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN):
        intent = app.keys.intent(event) if event.type == pygame.KEYDOWN else GAMEPAD.get(event.button)
        if intent in _STEPS:
            codes = languages.offered()
            place = codes.index(speech().code) if speech().code in codes else 0
            app.change_settings(language=codes[(place + _STEPS[intent]) % len(codes)])
            return True
    return False
