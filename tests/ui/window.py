"""Plays the game as a person does: by reading the screen, and with the mouse and the keys."""

import pygame

from game import language
from game.ui.counterblow import Counterblow
from game.ui.home.title import Title
from game.ui.kit.page import Page

FRAME = 1 / 60


class Window:
    def __init__(self, monkeypatch, size=(1024, 768)):
        draw_text = Page._line

        def note_text(page, text, at, *args, **kwargs):
            width = draw_text(page, text, at, *args, **kwargs)
            image, corner = page.pictures[-1]
            self._words[image, corner] = text
            return width

        self._words = {}
        monkeypatch.setattr(Page, "_line", note_text)
        self.app = Counterblow(size)
        self.app.open(Title(self.app))
        self.frame()

    @property
    def scene(self):
        return self.app.scenes[-1]

    @property
    def surface(self):
        return self.app.screen.surface

    def open(self, scene):
        self.app.open(scene)
        self.frame()
        return scene

    def frame(self, *events, seconds=FRAME):
        return self.app.frame(list(events), seconds)

    def settle(self, most=20_000):
        """Lets time pass until nothing moves, and a press would count again."""
        for _ in range(most):
            if not self.frame(seconds=0.1):
                self.frame(seconds=0.3)
                return
        raise AssertionError("the screen never came to rest")

    def words(self):
        """Each line of text on the top scene, with its place."""
        placed = self.app.page_of(self.scene).pictures
        return [
            (self._words[each], each[0].get_rect(topleft=each[1])) for each in placed if each in self._words
        ]

    def text(self):
        return " ".join(words for words, _ in self.words())

    def move(self, pixel):
        self.frame(pygame.Event(pygame.MOUSEMOTION, pos=tuple(pixel), rel=(0, 0), buttons=(0, 0, 0)))

    def click(self, where, button=pygame.BUTTON_LEFT):
        """A pixel; or the last control whose label is that, or else starts with it."""
        if isinstance(where, str):
            where = language._(where)
            controls = [
                each.rect for each in self.app.page_of(self.scene).controls if each.press or each.field
            ]
            found = [
                (words == where, rect.center)
                for words, rect in self.words()
                if words.startswith(where) and any(each.collidepoint(rect.center) for each in controls)
            ]
            assert found, f"nothing to press says {where!r} in: {self.text()}"
            where = sorted(found, key=lambda each: each[0])[-1][1]
        self.move(where)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.frame(pygame.Event(kind, pos=tuple(where), button=button))

    def press(self, *names, scancode=0):
        for name in names:
            key = {"key": pygame.key.key_code(name), "scancode": scancode, "mod": 0}
            self.frame(pygame.Event(pygame.KEYDOWN, {**key, "unicode": name if len(name) == 1 else ""}))
            self.frame(pygame.Event(pygame.KEYUP, key))

    def type(self, text):
        self.frame(pygame.Event(pygame.TEXTINPUT, text=text))

    def pad(self, button, gamepad=0):
        self.frame(pygame.Event(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=gamepad))
