"""Typing into the field that has the focus: the system's text input, the editing keys, and the clipboard."""

import re
import sys
from contextlib import suppress

import pygame
from pygame import Rect

from game.ui import keys
from game.ui.kit.controls import Field

_CARET_KEYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_BACKSPACE: -1, pygame.K_DELETE: 1}


class TextEntry:
    """Text input is on only for a field. Otherwise an IME would swallow the keys, and a held one offer accents."""

    def __init__(self) -> None:
        self._field: Field | None = None
        self._place = Rect()
        pygame.key.stop_text_input()

    def attend(self, field: Field | None, place: Rect) -> None:
        """`place` is in the system's points. An IME lists its choices beside it."""
        if self._field and self._field is not field:
            self._field.composing = ""
        if field and (place != self._place or not self._field):
            pygame.key.set_text_input_rect(place)
        if bool(field) != bool(self._field):
            (pygame.key.start_text_input if field else pygame.key.stop_text_input)()
        self._field, self._place = field, place


def edit(field: Field, event: pygame.Event) -> bool:
    """Gives whether the event was the field's."""
    if event.type == pygame.TEXTINPUT:
        field.type(event.text)
    elif event.type == pygame.TEXTEDITING:
        field.composing = event.text
    elif event.type != pygame.KEYDOWN:
        return False
    elif not field.composing:  # until it is done, Enter, Esc and the rest are the IME's
        return _press(field, event)
    return True


def _press(field: Field, event: pygame.Event) -> bool:
    chord, selecting = keys.chord(event), bool(event.mod & pygame.KMOD_SHIFT)
    start, end = field.selection
    if chord == "ctrl+a":
        field.select(0, len(field.text))
    elif chord in ("ctrl+c", "ctrl+x"):
        with suppress(pygame.error):  # another program has the clipboard, and so nothing is cut
            if start != end:
                pygame.scrap.put_text(field.text[start:end])
                if chord == "ctrl+x":
                    field.type("")
    elif chord == "ctrl+v":
        with suppress(pygame.error, UnicodeDecodeError):
            if pasted := pygame.scrap.get_text().strip("\r\n"):
                field.type(pasted)
    elif event.key in (pygame.K_HOME, pygame.K_END):
        field.move(0 if event.key == pygame.K_HOME else len(field.text), selecting)
    elif event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
        if start == end:
            field.move(_along(field, event), selecting=True)
        field.type("")
    elif way := _CARET_KEYS.get(event.key):
        collapses = start != end and not selecting
        field.move((start if way < 0 else end) if collapses else _along(field, event), selecting)
    else:  # its letter follows as text
        return len(chord) == 1 or chord == "space"
    return True


def _along(field: Field, event: pygame.Event) -> int:
    """Where a caret key leads: by a letter, by a word, or with a Mac's Cmd to the end."""
    (before, after), back, mac = field.split(), _CARET_KEYS[event.key] < 0, sys.platform == "darwin"
    if mac and event.mod & pygame.KMOD_GUI:
        reach = r".*"
    else:
        reach = r"\W*\w*" if event.mod & (pygame.KMOD_ALT if mac else pygame.KMOD_CTRL) else r".?"
    passed = re.match(reach, before[::-1] if back else after, re.DOTALL)
    assert passed
    return len(before) + passed.end() * (-1 if back else 1)
