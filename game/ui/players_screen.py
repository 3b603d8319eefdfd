"""A second window, for the projector. It only shows what the scenes give it, so to lose it loses nothing."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Rect

from game.art.palette import GOLD
from game.art.table import table
from game.language import _
from game.ui.keys import Keys
from game.ui.kit import pace
from game.ui.kit.controls import Point
from game.ui.kit.page import CENTRE, LEAST_HEIGHT, Page
from game.ui.layer import Layer
from game.ui.screen import Screen

#: Of the window, where there is no display to spare for it.
SIZE = (1024, 640)
#: Seconds between looks at the displays. pygame has no event for one that comes or goes.
WATCH = 0.5
#: Seconds. If the main window has taken more of a frame, this one may wait for the next, or the one after.
OVERTIME = -0.0002


class PlayersScreen:
    def __init__(self, main: Screen, tell: Callable[[str], object]) -> None:
        self._main, self._tell = main, tell
        #: None while it waits for a display.
        self.screen: Screen | None = None
        #: Whether it is known to have had a display to itself.
        self._apart = False
        self._displays: list[Point] = []
        self._next_look = 0.0
        self._table: pygame.Surface | None = None
        self._turn = pace.Courtesy(OVERTIME, 2)

    @property
    def is_behind(self) -> bool:
        return bool(self.screen) and self._turn.is_waiting

    def open(self, anywhere: bool = False) -> None:
        """It fills another display than the main window's. With none, it opens only if it may be `anywhere`."""
        self.close()
        self._displays, title = pygame.display.get_desktop_sizes(), _("Counterblow: the players’ screen")
        places, middle = display_places(), _place(self._main).center
        own = next((index for index, each in enumerate(places) if each.collidepoint(middle)), 0)
        other = next((index for index in range(len(places)) if index != own), None)
        try:
            if other is not None:
                self.screen = Screen(title, SIZE, full=True, display=other)
                self._apart = not places[other].collidepoint(middle)  # Wayland tells no window where it is
                self._main.window.focus()
            elif anywhere:
                self.screen = Screen(title, SIZE)
        except pygame.error as error:
            self._tell(_("The players’ screen could not be opened: {error}").format(error=error))

    def close(self) -> None:
        if self.screen:
            self.screen.close()
        self.screen, self._apart = None, False
        self._table = None

    def is_closed_by(self, events: Sequence[pygame.Event]) -> bool:
        """It also sees to what they ask of the window."""
        kinds = {each.type for each in events if self.screen and self.screen.owns(each)}
        if self.screen and kinds & {pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED}:
            self.screen.forget()
        return pygame.WINDOWCLOSE in kinds

    def show(self, scenes: Sequence[Layer], keys: Keys, clock: float) -> None:
        """The topmost scene that has something for the players."""
        if clock >= self._next_look:
            self._next_look = clock + WATCH
            self._follow_displays()
        if not self.screen or self._turn.waits():
            return
        page = Page(self.screen.size, LEAST_HEIGHT, keys)
        if not self._table or self._table.size != page.pixels:
            self._table = table(page.pixels)
        page.pictures.append((self._table, (0, 0)))
        if not any(scene.for_players(page) for scene in reversed(scenes)):
            page.text("Counterblow", page.area.center, 150, GOLD, "title", CENTRE)
        try:
            self.screen.show(page.pictures)
        except pygame.error:  # its surface has gone with its display
            self._lose()

    def _follow_displays(self) -> None:
        """SDL does not always learn that a display has gone, but the system then puts this window over the main one."""
        displays = pygame.display.get_desktop_sizes()
        if len(displays) != len(self._displays):
            was_apart = self._apart
            self.open(anywhere=bool(self.screen) and not was_apart)
            if was_apart and not self.screen:
                self._lose()
        elif self.screen and self._apart and _place(self.screen).collidepoint(_place(self._main).center):
            self._lose()

    def _lose(self) -> None:
        self.close()
        self._tell(_("The players’ screen has lost its display. Play goes on here."))


def display_places() -> list[Rect]:
    """On the desktop. pygame gives only their sizes, so an unseen window is sent to the middle of each."""
    places = []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        scout = pygame.Window("", (2, 2), (pygame.WINDOWPOS_CENTERED | index,) * 2, hidden=True)
        places.append(Rect((0, 0), size).move_to(center=scout.position))
        scout.destroy()
    return places


def _place(screen: Screen) -> Rect:
    return Rect(screen.window.position, screen.window.size)
