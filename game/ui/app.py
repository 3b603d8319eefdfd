"""The window, its stack of scenes, and the loop."""

import gc
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from math import prod
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

import pygame
from msgspec import structs
from pygame import Rect
from pygame._sdl2 import controller

from game import patience
from game.art import own_pictures, picture_memory
from game.art.sprite import Placed
from game.content.fallbacks import usable_library
from game.desktop import memory
from game.language import _
from game.saves import languages, settings
from game.saves.disk import SaveError
from game.ui.input import Input
from game.ui.keys import Keys
from game.ui.kit import pace, theme, tips
from game.ui.kit.controls import Control, Field, Point
from game.ui.kit.page import Page
from game.ui.layer import Layer
from game.ui.painter import Painter
from game.ui.players_screen import PlayersScreen
from game.ui.reloading import Reloader
from game.ui.screen import Screen, first_size, start_video
from game.ui.sound import Sound

if TYPE_CHECKING:
    from game.ai.thinker import Thinker

BUSY_FRAME, IDLE_FRAME = 1 / 60, 1 / 12  # seconds
LONGEST_STEP = 0.1  # so that a stall does not swallow an animation
TIP_DELAY = 0.3
TYPING = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING)
#: A full collection takes several frames, so it waits for a new screen. The first is more than a frame makes.
GARBAGE_THRESHOLDS = (10_000, 1, 1_000_000)
#: Before that comes in a busy frame, so many new objects are looked through in a quiet one.
FEW_OBJECTS = 2_000


class Warden(Protocol):
    """The stand, while it is open."""

    #: Whether visitors are kept from playing under other rules.
    keeps_its_rules: bool

    def frame(self, events: list[pygame.Event], seconds: float) -> bool:
        """It passes on to `run_frame` what visitors may do."""


class App(ABC):
    """Every scene imports this, so what opens a particular scene is left to `Counterblow`."""

    def __init__(self, size: Point | None = None, full: bool = False) -> None:
        """With no size, the window takes most of the desktop. If `full`, it fills it whatever the settings say."""
        start_video()
        pygame.font.init()
        controller.init()
        pygame.key.set_repeat(350, 70)
        self.settings, fault = settings.load()
        self._stored_settings = self.settings
        languages.take_up(self.settings.language)
        fault = fault and settings.load()[1]  # now in that language
        self.library = usable_library()
        self.keys = Keys(self.settings.keys)
        self.input = Input(self)
        size = size or first_size(pygame.display.get_desktop_sizes()[0])
        self.screen = Screen("Counterblow", size, full or self.settings.fullscreen)
        self.players_screen = PlayersScreen(self.screen, partial(self.notify, lasting=True))
        self.scenes: list[Layer] = []
        self.warden: Warden | None = None
        #: Seconds since the window opened, by the frames drawn.
        self.clock = 0.0
        self.reloader = Reloader(self)
        self.sound = Sound()
        self.sound.set_volumes(self.settings.effects_volume, self.settings.music_volume)
        #: Each is asked every frame, whatever the screen, until it has had its say and gives True.
        self.watches: list[Callable[[], bool]] = []
        self._settled_on = 0
        self._beginning, self._building = pace.Courtesy(pace.EARLY), pace.Attempts(pace.AMPLE)
        self._lit: list[Placed] = []
        self._lasting = self._tip_moves = False
        self._dimmed: pygame.Surface | None = None
        self._notice = ("", theme.TIP, 0.0)
        #: Where the notice is, and what that was worked out for. It stays put while it is read.
        self._notice_place: tuple[object, Rect] = (None, Rect())
        self._attended: tuple[Rect | None, float] = (None, 0.0)
        for each in filter(None, [*languages.faults()[:1], fault]):
            self.refuse(each)

    @property
    def for_visitors(self) -> bool:
        """On a stand, nothing is offered that quits the game or writes a file."""
        return self.warden is not None

    @property
    def size(self) -> Point:
        return self.screen.size

    @cached_property
    def thinker(self) -> "Thinker":
        """Its process starts when it is first wanted."""
        from game.ai.thinker import Thinker

        return Thinker()

    @property
    def settled(self) -> bool:
        """Whether the loop is running, and so has frames to spare."""
        return bool(self._settled_on)

    @property
    def notice(self) -> str:
        """The line that is showing at the top of the window, if any."""
        text, _style, until = self._notice
        return text if self.clock < until else ""

    @property
    def is_refusing(self) -> bool:
        return bool(self.notice) and self._notice[1] is theme.DANGER

    def open(self, scene: Layer) -> None:
        self.scenes.append(scene)
        self.hush()
        self._restacked()

    def close(self, scene: Layer) -> None:
        """With everything over it. Closing the last scene ends the game."""
        while scene in self.scenes:
            self.scenes.pop().left()
        self._restacked()
        if self.scenes:
            self.scenes[-1].resumed()

    def replace(self, old: Layer, new: Layer) -> None:
        while old in self.scenes:
            self.scenes.pop().left()
        self.open(new)

    def ask_to_quit(self) -> None:
        if not any(scene.holds_open() for scene in reversed(self.scenes)):
            self.quit()

    def quit(self) -> None:
        while self.scenes:
            self.scenes.pop().left()
        self.warden = None
        self.sound.close()
        self.players_screen.close()
        if thinker := self.__dict__.pop("thinker", None):
            thinker.close()

    def notify(
        self, text: str, style: theme.Style = theme.TIP, seconds: float | None = None, lasting: bool = False
    ) -> None:
        """A line at the top of the window: by default, for as long as it takes to read."""
        self._lasting = lasting or style is theme.DANGER
        self._notice = (text, style, self.clock + (seconds or 1.6 + len(text) / 22))

    @contextmanager
    def busy(self, text: str) -> Iterator[None]:
        """Says so at once, for work that holds up the next frame."""
        self.notify(text)
        self._show()
        try:
            yield
        finally:
            if self.notice == text:
                self.hush()

    def hush(self, even_lasting: bool = False) -> None:
        """Takes down advice that is out of date. A refusal, or a `lasting` notice, stays for its time."""
        if even_lasting or not self._lasting:
            self._notice = ("", theme.TIP, 0.0)

    def refuse(self, reason: str) -> None:
        self.sound.play("refuse")
        self.notify(reason, theme.DANGER)

    def tell_fault(self, fault: str) -> None:
        """Of a file. That is no business of a visitor's, so on a stand it goes to the terminal."""
        if self.for_visitors:
            logging.getLogger(__name__).warning("%s", fault)
        else:
            self.refuse(fault)

    @abstractmethod
    def open_reference(self) -> None: ...

    @abstractmethod
    def open_desk(self) -> None:
        """The referee's, if a battle is on top."""

    @abstractmethod
    def open_keyboard(self, field: Field) -> None: ...

    @abstractmethod
    def take_file(self, path: Path) -> None:
        """It was dropped on the window."""

    def toggle_fullscreen(self) -> None:
        if not self.for_visitors:  # it would be a way out
            self.change_settings(fullscreen=not self.settings.fullscreen)

    def change_settings(self, **changes: Any) -> None:
        self.settings = structs.replace(self.settings, **changes)
        self.keys = Keys(self.settings.keys, self.keys.device)
        self.sound.set_volumes(self.settings.effects_volume, self.settings.music_volume)
        if "language" in changes:
            languages.insist(languages.SYSTEM)
            self.follow_language()
            for fault in languages.faults()[:1]:
                self.tell_fault(fault)
        if "fullscreen" in changes:
            self.screen.fill_display(self.settings.fullscreen)
        if changes.get("players_screen"):
            self.players_screen.open(anywhere=True)
        elif "players_screen" in changes:
            self.players_screen.close()
        self._restacked()
        if not self.for_visitors:  # theirs last only for the visit
            self.store_settings()

    def follow_language(self) -> None:
        """After the setting or a catalogue may have changed."""
        if languages.take_up(self.settings.language):
            self._notice = ("", theme.TIP, 0.0)
            self.library.reword()
            own_pictures.reword()
            for scene in self.scenes:
                scene.reworded()
            self._restacked()

    def store_settings(self) -> None:
        try:
            settings.store(self.settings, self._stored_settings)
            self._stored_settings = self.settings
        except SaveError as error:
            self.refuse(str(error))

    def run(self) -> None:
        then, events = time.perf_counter(), pygame.event.get()
        while self.scenes:
            start = time.perf_counter()
            busy = self.frame(self.heard(events), min(LONGEST_STEP, start - then))
            then = start
            self.settle_in()
            time.sleep(max(0, start + BUSY_FRAME - time.perf_counter()))
            first = (
                []
                if busy or self._tip_moves
                else [pygame.event.wait(round(1000 * (IDLE_FRAME - BUSY_FRAME)))]
            )
            events = first + pygame.event.get()

    def heard(self, events: list[pygame.Event]) -> list[pygame.Event]:
        """SDL's events as `frame` takes them. Of another window's, only the keys count."""
        if self.players_screen.is_closed_by(events):
            self.change_settings(players_screen=False)
        own = [
            self.screen.translated(event)
            for event in events
            if event.type in TYPING or getattr(event, "window", None) in (None, self.screen.window)
        ]
        return self.input.heard(own)

    def settle_in(self) -> None:
        """Chores for after a new screen's first frame, so that they neither delay it nor stall a later one."""
        screen = next((scene for scene in reversed(self.scenes) if not scene.floats), None)
        if screen and id(screen) != self._settled_on:
            self._settled_on = id(screen)
            gc.set_threshold(*GARBAGE_THRESHOLDS)
            gc.collect()
            memory.hand_back()

    def frame(self, events: list[pygame.Event], seconds: float) -> bool:
        """Takes input, moves time on and draws. Gives whether something is moving."""
        with pace.frame(self.settled):
            return self.warden.frame(events, seconds) if self.warden else self.run_frame(events, seconds)

    def run_frame(self, events: list[pygame.Event], seconds: float) -> bool:
        self.clock += seconds
        for event, following in zip(events, [*events[1:], None], strict=False):
            if event.type == pygame.QUIT:
                self.ask_to_quit()
            elif event.type == pygame.DROPFILE and self.scenes:
                self.take_file(Path(event.file))
            elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                self.screen.forget()
            elif event.type == pygame.WINDOWFOCUSGAINED and self.scenes:
                self.reloader.look()
                self.scenes[-1].refocused()
            elif self.scenes and not (following and event.type == following.type == pygame.MOUSEMOTION):
                page = self.page_on_show if event.type == pygame.MOUSEMOTION else self.page_of
                self.input.handle(event, self.scenes[-1], page(self.scenes[-1]))
        self.reloader.tick()
        self.watches = [watch for watch in self.watches if self.scenes and not watch()]
        busy = bool(self.scenes) and self.scenes[-1].update(seconds)
        if self.scenes:
            self._begin_page(self.scenes[-1])
            self.input.follow_focus(self.scenes[-1], self.page_on_show(self.scenes[-1]))
            self._show()
        if self.scenes and self.settings.players_screen:
            self.players_screen.show(self.scenes, self.keys, self.clock)
        busy |= bool(self.scenes) and self.scenes[-1].afterwards(seconds)
        return bool(self.scenes) and (self._catch_up(self.scenes[-1]) or busy)

    def page_of(self, scene: Layer) -> Page:
        if not scene.page or scene.page.pixels != self.size:
            picture_memory.suit(sum(prod(each.size) for each in self._screens))
            page = self._blank(scene)
            scene.build(page)
            if scene.focus is None and (first := self.input.focused(scene, page)) and first.field:
                scene.focus = first.rect.center  # so that its caret is drawn
                return self.page_of(scene)
            scene.page = page
        return scene.page

    def page_on_show(self, scene: Layer) -> Page:
        """It may be a few frames behind, so no press goes to it."""
        return self._stand_in(scene) or self.page_of(scene)

    def _begin_page(self, scene: Layer) -> None:
        """With a stand-in to show, the most of it is left until the frame has been drawn."""
        if not (stand_in := self._stand_in(scene)):
            self._finish_page(scene)
        elif stand_in.pixels != self.size or not self._beginning.waits():
            with patience.until(0):
                self._finish_page(scene)

    def _finish_page(self, scene: Layer) -> None:
        page = self.page_of(scene)
        scene.stand_in = page if scene.patient else None

    def _catch_up(self, scene: Layer) -> bool:
        """In the time that drawing has left. Gives whether the next frame has more to show."""
        is_behind = scene.patient and scene.page is not scene.stand_in
        if pace.is_running():
            if is_behind and scene.stand_in:
                self._building.make(partial(self._finish_page, scene))
            for screen in self._screens:
                screen.catch_up()
            if gc.get_count()[0] > FEW_OBJECTS and not pace.is_late(pace.EARLY):
                gc.collect(1)
        return scene.do_chores() or is_behind or self.players_screen.is_behind

    @property
    def _screens(self) -> list[Screen]:
        return [each for each in (self.screen, self.players_screen.screen) if each]

    def _stand_in(self, scene: Layer) -> Page | None:
        return scene.stand_in if pace.is_running() else None

    def _show(self) -> None:
        self.screen.show(self._pictures(len(self.scenes) - 1) + self._attention())

    def _blank(self, scene: Layer) -> Page:
        return Page(self.size, scene.least_height, self.keys, scene.focus, scene.large_text)

    def _pictures(self, index: int) -> list[Placed]:
        scene = self.scenes[index]
        page, moving = self.page_on_show(scene), self._blank(scene)
        if scene.floats and index:
            moving.pictures.append((self._beneath(index), (0, 0)))
        scene.behind(moving)
        moving.pictures += page.pictures
        scene.in_front(moving)
        return moving.pictures

    def _beneath(self, index: int) -> pygame.Surface:
        if not self._dimmed or self._dimmed.size != self.size:
            self._dimmed, image = None, pygame.Surface(self.size)
            Painter().paint(image, self._pictures(index - 1))
            image.fill((105, 98, 118), special_flags=pygame.BLEND_RGB_MULT)
            self._dimmed = image
        return self._dimmed

    def _attention(self) -> list[Placed]:
        """The lit control and its tip, and any notice."""
        scene = self.scenes[-1]
        shown = self.page_on_show(scene)
        if shown is scene.page:  # the tips of a stand-in may be about what is no more
            page, control = self._blank(scene), self.input.attended(scene, shown)
            if (control and control.rect) != self._attended[0]:
                self._attended = (control.rect if control else None, self.clock)
            self._tip_moves, self._lit = False, page.pictures
            if control:
                self._light(page, control, shown)
        page = self._blank(scene)
        if text := self.notice:
            occasion = self._notice, scene, self.size, scene.notice_room
            if occasion != self._notice_place[0]:
                self._notice_place = occasion, tips.notice_place(shown, text, scene.notice_room)
            tips.notice(page, self._notice_place[1], text, self._notice[1])
        return self._lit + page.pictures

    def _light(self, page: Page, control: Control, under: Page) -> None:
        rect, buttons = page.in_points(control.rect), [each.rect for each in under.controls if each.press]
        if self.input.by_keys:
            page.box(rect.inflate(6, 6), theme.RING)
        elif not control.barred:
            page.box(rect, theme.HOVER)
        delay = 0 if self.input.by_touch else TIP_DELAY
        seconds, told = self.clock - self._attended[1] - delay, control.tip or ("", "")
        if self.input.expanded == control.rect:
            tips.tip(page, rect, told, control.barred, buttons)
        elif not self.input.curious or seconds <= 0:
            return
        elif control.glimpse:
            how = self.keys.say(_("Right-click"), _("Hold again"), self.keys.prompt("reference"))
            tips.glimpse(page, rect, told[0], shown := control.glimpse(), control.barred, seconds, how)
            self._tip_moves = bool(shown.play) and not self.settings.reduced_motion
        elif control.tip or control.barred:
            tips.tip(page, rect, told, control.barred, buttons)

    def _restacked(self) -> None:
        self._dimmed, self._notice_place = None, (None, Rect())  # or it would keep a closed scene's pictures
        for scene in self.scenes:
            scene.refresh()
            scene.stand_in = None
        if whole := [scene for scene in self.scenes if not scene.floats]:
            self.sound.tune(whole[-1].tune)
