"""The convention stand. Left alone it plays battles; touched, it teaches; deserted, it starts again."""

import logging
from math import ceil

import pygame
from msgspec import structs

from game.art.palette import CREAM, GOLD
from game.caches import holds_rules
from game.language import _
from game.saves import languages
from game.saves.settings import Settings
from game.ui.app import App
from game.ui.input import PRESSES
from game.ui.keys import chord
from game.ui.kit import theme
from game.ui.kit.layout import centred, take_top
from game.ui.kit.page import CENTRE, Page
from game.ui.lessons.scene import FreeFight
from game.ui.scene import Scene
from game.ui.stand.attract import Attract, Poster
from game.ui.stand.programme import Programme

WARNING_SECONDS = 15
CLOSE, DESK = "ctrl+shift+q", "ctrl+shift+g"
TOUCHES = (*PRESSES, pygame.MOUSEMOTION)
BARRED = (pygame.QUIT, pygame.DROPFILE)


class Stand:
    """It has the window until its owner presses Ctrl+Shift+Q. Visitors cannot quit, or change any file."""

    def __init__(self, app: App, programme: Programme) -> None:
        self.app, self.programme, self.poster = app, programme, Poster(app, programme)
        self.keeps_its_rules = programme.is_chosen
        self._owners, self._language = app.settings, languages.insisted()
        #: What each visitor starts with.
        self._settings = structs.replace(app.settings, projector=True, speed="normal", fullscreen=True)
        self._touched, self._at_poster, self._refereed = app.clock, True, False

    def open(self, fills_display: bool = True) -> None:
        for fault in self.programme.faults:
            logging.getLogger(__name__).warning("The stand does without something: %s", fault)
        self.app.warden = self
        self.app.hush(even_lasting=True)  # whatever it said was for the owner
        if fills_display:
            self.app.screen.fill_display(True)
        self._take_up(self._settings)
        self.app.open(self.poster)

    def close(self) -> None:
        self.reset()
        self._take_up(self._owners)
        self.app.warden = None
        self.app.close(self.poster)
        if self.app.scenes:
            self.app.screen.fill_display(self._owners.fullscreen)

    def reset(self) -> None:
        scenes = self.app.scenes
        if over := scenes[scenes.index(self.poster) + 1 :]:
            self.app.close(over[0])

    def frame(self, events: list[pygame.Event], seconds: float) -> bool:
        if any(_is_chord(event, CLOSE) for event in events):
            self.close()
            return False
        try:
            self._watch(events)
            allowed = [event for event in events if event.type not in BARRED and not _is_chord(event, DESK)]
            return self.app.run_frame(allowed, seconds)
        except Exception:  # nobody is there to start it again
            logging.getLogger(__name__).exception("The stand met a fault, and has started again.")
            self.reset()
            return False

    def _watch(self, events: list[pygame.Event]) -> None:
        app, top = self.app, self.app.scenes[-1]
        if top is self.poster and not self._at_poster:  # which every visit ends at
            self._take_up(self._settings)
            if self._refereed:  # each turn of a dial has made new rules, which nobody will play again
                holds_rules.forget()
            self._refereed = False
        self._at_poster = top is self.poster
        if isinstance(top, Poster | Attract) or any(event.type in TOUCHES for event in events):
            self._touched = app.clock
        elif app.clock > self._touched + self.programme.plan.idle_seconds and not isinstance(top, StillThere):
            app.open(StillThere(self))
        if isinstance(top, FreeFight) and any(_is_chord(event, DESK) for event in events):
            app.open_desk()
            self._refereed = True

    def _take_up(self, settings: Settings) -> None:
        self.app.settings = settings
        languages.insist(self._language)
        self.app.follow_language()
        self.app.change_settings()


class StillThere(Scene):
    """The touch that dismisses it does nothing else."""

    floats = True

    def __init__(self, stand: Stand) -> None:
        super().__init__(stand.app)
        self.stand, self._until, self.left_to_go = stand, stand.app.clock + WARNING_SECONDS, WARNING_SECONDS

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


def _is_chord(event: pygame.Event, keys: str) -> bool:
    return event.type == pygame.KEYDOWN and chord(event) == keys
