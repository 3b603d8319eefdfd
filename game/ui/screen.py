"""A window, which is given a list of pictures to show.

The system measures windows and the pointer in its own points, which on a scaled or a Retina screen are larger than
pixels. Nothing outside this file meets those.
"""

import os

import pygame

from game.art.icons import icon
from game.art.sprite import Placed
from game.ui.kit.controls import Point
from game.ui.painter import Painter

SMALLEST = (800, 600)  # pixels
#: The system's points that a new window leaves of the desktop's height, for its title bar and for a task bar.
HEADROOM = 96
_HINTS = {
    # Or Windows would stretch a small picture. It then works in points, as macOS does.
    "SDL_WINDOWS_DPI_SCALING": "1",
    # SDL would say nothing of closing one window of two. `translated` does it instead.
    "SDL_QUIT_ON_LAST_WINDOW_CLOSE": "0",
    # Or Windows would hide an IME's list of choices.
    "SDL_IME_SHOW_UI": "1",
}


def start_video() -> None:
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    pygame.display.init()


def first_size(desktop: Point) -> Point:
    """Most of the desktop, and 16 by 9 unless that would be small. A low desktop is used from side to side."""
    width, height = desktop
    if height - HEADROOM < 720:
        return width, height - HEADROOM
    fit = min(width * 0.9 / 16, height * 0.88 / 9)
    return max(min(width, 1024), round(fit * 16)), max(720, min(height - HEADROOM, round(fit * 9)))


class Screen:
    def __init__(self, title: str, size: Point, full: bool = False, display: int = 0) -> None:
        """`size` is in the system's points, and is for when it does not fill its display."""
        self._middle, self._usual = (pygame.WINDOWPOS_CENTERED | display,) * 2, size if full else None
        # A kiosk may have no window manager to enlarge it.
        opening = pygame.display.get_desktop_sizes()[display] if full else size
        self.window = pygame.Window(
            title, opening, self._middle, resizable=True, allow_high_dpi=True, fullscreen_desktop=full
        )
        least = [min(side, round(pixels / self.density)) for side, pixels in zip(size, SMALLEST, strict=True)]
        self.window.minimum_size = least
        self.window.set_icon(icon("clash", 64))
        self._painter = Painter()

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def size(self) -> Point:
        """Of a page, in pixels. Some window managers take no notice of a least size."""
        width, height = self.surface.size
        return max(width, SMALLEST[0]), max(height, SMALLEST[1])

    @property
    def density(self) -> float:
        """Pixels to each of the system's points. It changes as the window goes to another display."""
        return self.surface.width / self.window.size[0]

    @property
    def fingertip(self) -> int:
        """The least width, in pixels, that a finger can hit: 44 points, or more where the system does not scale."""
        return round(max(44 * self.density, self.size[1] / 20))

    def fill_display(self, full: bool) -> None:
        """At the desktop's own size, which leaves other displays alone."""
        if full:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            if self._usual:  # it has never had that size
                self.window.size, self.window.position, self._usual = self._usual, self._middle, None
        self.forget()

    def close(self) -> None:
        self.window.destroy()

    def owns(self, event: pygame.Event) -> bool:
        return getattr(event, "window", None) is self.window

    def translated(self, event: pygame.Event) -> pygame.Event:
        """If it is this window's, the pointer is in pixels, and the close button is `QUIT`."""
        if not self.owns(event):
            return event
        if event.type == pygame.WINDOWCLOSE:
            return pygame.Event(pygame.QUIT)
        density = self.density
        places = {name: event.dict[name] for name in ("pos", "rel") if name in event.dict}
        pixels = {name: (round(x * density), round(y * density)) for name, (x, y) in places.items()}
        return pygame.Event(event.type, event.dict | pixels)

    def forget(self) -> None:
        """For when the window has lost what was on it."""
        self._painter.forget()

    def show(self, pictures: list[Placed]) -> None:
        if self._painter.paint(self.surface, pictures):
            self.window.flip()

    def catch_up(self) -> None:
        """With any time that the frame has to spare."""
        self._painter.catch_up(self.surface)
