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
        return self.app.frame(self.app.heard(list(events)), seconds)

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

    def forget_words(self):
        """They hold on to their pictures, which a long run cannot afford."""
        self._words.clear()
        self.scene.refresh()

    def text(self):
        return " ".join(words for words, _ in self.words())

    def move(self, pixel):
        self.frame(pygame.Event(pygame.MOUSEMOTION, pos=tuple(pixel), rel=(0, 0), buttons=(0, 0, 0)))

    def find(self, where):
        """A pixel; or the last control whose label is that, or else starts with it."""
        if not isinstance(where, str):
            return tuple(where)
        where = language._(where)
        controls = [each for each in self.app.page_of(self.scene).controls if each.press or each.field]
        found = [
            (
                words == where,
                (rect.right - 1, rect.centery) if each.field else rect.center,
            )  # to type on after them
            for words, rect in self.words()
            if words.startswith(where)
            for each in controls
            if each.rect.collidepoint(rect.center)
        ]
        assert found, f"nothing to press says {where!r} in: {self.text()}"
        return sorted(found, key=lambda each: each[0])[-1][1]

    def click(self, where, button=pygame.BUTTON_LEFT):
        where = self.find(where)
        self.move(where)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.frame(pygame.Event(kind, pos=tuple(where), button=button))

    def press(self, *names, scancode=0, mod=0):
        for name in names:
            key = {"key": pygame.key.key_code(name), "scancode": scancode, "mod": mod}
            self.frame(pygame.Event(pygame.KEYDOWN, {**key, "unicode": name if len(name) == 1 else ""}))
            self.frame(pygame.Event(pygame.KEYUP, key))

    def type(self, text):
        self.frame(pygame.Event(pygame.TEXTINPUT, text=text))

    def finger(self, kind, where, number=0):
        """The event that SDL gives for one."""
        x, y = (at / side for at, side in zip(self.find(where), self.surface.size, strict=True))
        return pygame.Event(kind, touch_id=7, finger_id=number, x=x, y=y, window=self.app.screen.window)

    def tap(self, where, seconds=FRAME):
        where = self.find(where)
        self.frame(self.finger(pygame.FINGERDOWN, where), seconds=seconds)
        self.frame()
        self.frame(self.finger(pygame.FINGERUP, where))

    def hold(self, where):
        self.tap(where, seconds=0.6)

    def swipe(self, *strokes):
        """A finger for each, from its first pixel to its second."""
        steps = [
            (pygame.FINGERDOWN, 0),
            *((pygame.FINGERMOTION, n / 4) for n in (1, 2, 3, 4)),
            (pygame.FINGERUP, 1),
        ]
        for kind, share in steps:
            places = (pygame.Vector2(start).lerp(end, share) for start, end in strokes)
            self.frame(*(self.finger(kind, at, number) for number, at in enumerate(places)))

    def pad(self, button, gamepad=0):
        self.frame(pygame.Event(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=gamepad))
