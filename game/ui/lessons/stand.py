"""The convention stand. Left alone it plays battles; touched, it teaches; deserted, it starts again."""

import logging
from math import ceil
from typing import Any

import pygame

from game.art.palette import CREAM, GOLD
from game.content.lessons import Lesson
from game.content.scenarios import Scenario
from game.language import _
from game.saves import languages
from game.ui.counterblow import Counterblow
from game.ui.keys import chord
from game.ui.kit import theme
from game.ui.kit.controls import Point
from game.ui.kit.layout import centred, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.lessons.attract import PRESSES, Attract, Poster
from game.ui.lessons.school import DEMO, drills_of
from game.ui.scene import Scene

WARNING_SECONDS = 15
TOUCHES = (*PRESSES, pygame.MOUSEMOTION)
BARRED = (pygame.QUIT, pygame.DROPFILE)


class Stand(Counterblow):
    """Visitors cannot quit it or write to the disk. Its owner leaves with Ctrl+Shift+Q."""

    for_visitors = True

    def __init__(self, idle_seconds: float, size: Point | None = None) -> None:
        """With no size, it fills the screen."""
        super().__init__(size, full=size is None)
        # A mistake is for the owner to see, and now.
        drills_of(self.library, demo := self.library.get(Lesson, DEMO))
        for fault in self.library.unread_behind(demo, self.library.rules(), self.library.every(Scenario)):
            logging.getLogger(__name__).warning("The stand plays without a file: %s", fault)
        self.idle_seconds, self._touched = idle_seconds, 0.0
        super().change_settings(projector=True, speed="normal", fullscreen=size is None)
        self._own_settings, self._own_language, self._at_poster = self.settings, languages.insisted(), True
        self.open(Poster(self))

    def change_settings(self, **changes: Any) -> None:
        """Leaving full screen would be a way out."""
        if "fullscreen" not in changes:
            super().change_settings(**changes)

    def store_settings(self) -> None:
        """A visitor's last only for the visit."""

    def reset(self) -> None:
        if self.scenes[1:]:
            self.close(self.scenes[1])

    def frame(self, events: list[pygame.Event], seconds: float) -> bool:
        if any(map(_is_owners_exit, events)):
            self.quit()
            return False
        top = self.scenes[-1]
        if isinstance(top, Poster) and not self._at_poster:  # which every visit ends at
            self.settings = self._own_settings
            languages.insist(self._own_language)
            self.follow_language()
        self._at_poster = isinstance(top, Poster)
        if isinstance(top, Poster | Attract) or any(event.type in TOUCHES for event in events):
            self._touched = self.clock
        elif self.clock > self._touched + self.idle_seconds and not isinstance(top, StillThere):
            self.open(StillThere(self))
        try:
            return super().frame([event for event in events if event.type not in BARRED], seconds)
        except Exception:  # nobody is there to start it again
            logging.getLogger(__name__).exception("The stand met a fault, and has started again.")
            self.reset()
            return False


class StillThere(Scene):
    """The touch that dismisses it does nothing else."""

    floats = True

    def __init__(self, stand: Stand) -> None:
        super().__init__(stand)
        self.stand, self._until, self.left_to_go = stand, stand.clock + WARNING_SECONDS, WARNING_SECONDS

    def build(self, page: Page) -> None:
        page.box(panel := centred(page.area, 900, 330), theme.PANEL)
        room = panel.inflate(-60, -60)
        page.text(_("Still there?"), take_top(room, 120).center, 84, GOLD, "title", CENTRE)
        how = page.keys.say(
            _("Press any key to go on."),
            _("Tap the screen to go on."),
            gamepad=_("Press any button to go on."),
        )
        page.text(how, take_top(room, 80).center, 42, CREAM, "serif", CENTRE)
        words = _("The game starts again for the next visitor in {seconds}.").format(seconds=self.left_to_go)
        page.text(words, room.center, 30, theme.LABEL, "bold", CENTRE)

    def update(self, seconds: float) -> bool:
        if (left := ceil(self._until - self.app.clock)) <= 0:
            self.stand.reset()
        elif left != self.left_to_go:
            self.left_to_go = left
            self.refresh()
        return False

    def intercept(self, event: pygame.Event) -> bool:
        if event.type in TOUCHES:
            self.close()
        return True


def _is_owners_exit(event: pygame.Event) -> bool:
    return event.type == pygame.KEYDOWN and chord(event) == "ctrl+shift+q"
