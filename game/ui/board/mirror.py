"""A board's pictures again, in another window. Each is resized once, and nothing is painted twice."""

from math import ceil, floor
from time import perf_counter
from weakref import WeakKeyDictionary, WeakSet

import pygame
from pygame import Rect, Vector2

from game.art.sprite import Placed
from game.ui.board.lens import Lens
from game.ui.stretched import Stretched

#: The ratio goes in such steps, so that the ground's tiles come to whole pixels, and meet.
STEP = 1 / 64
#: Within this, the pictures are used as they are: which is sharper, and free.
NEARLY_ONE = (0.95, 1.08)
SMOOTHING = 0.002  # seconds of a frame. What there is no time for is resized roughly, until there is.


class Mirror:
    def __init__(self) -> None:
        self._ratio, self._shift = 1.0, (0, 0)
        self._resized = WeakKeyDictionary[pygame.Surface, pygame.Surface]()
        self._rough = WeakSet[pygame.Surface]()

    def aim(self, view: Lens, room: Rect, window: Rect) -> None:
        """So that what the camera has framed fills `room`. The view then paints enough to fill `window` too."""
        board = Vector2(view.layout.size).elementwise() * view.stretch
        ratio = min(room.size[n] / min(view.viewport.size[n], board[n]) for n in (0, 1))
        ratio = 1 if NEARLY_ONE[0] <= ratio <= NEARLY_ONE[1] else max(1, ratio // STEP) * STEP
        if ratio != self._ratio:
            self._resized.clear()
            self._rough.clear()
        x, y = round(room.center - Vector2(view.viewport.center) * ratio)
        self._ratio, self._shift = ratio, (int(x), int(y))
        view.also_seen = Rect(-x / ratio, -y / ratio, window.width / ratio + 1, window.height / ratio + 1)

    def point(self, pixel: tuple[int, int]) -> tuple[int, int]:
        return floor(pixel[0] * self._ratio) + self._shift[0], floor(pixel[1] * self._ratio) + self._shift[1]

    def pictures(self, pictures: list[Placed]) -> list[Placed]:
        until = perf_counter() + SMOOTHING
        for image in list(self._rough):
            if perf_counter() < until:
                self._resize(image, until)
        (across, down), ratio, resized = self._shift, self._ratio, self._resized.get
        if ratio == 1:
            return [(image, (x + across, y + down)) for image, (x, y) in pictures]
        return [
            (
                resized(image) or self._resize(image, until),
                (floor(x * ratio) + across, floor(y * ratio) + down),
            )
            for image, (x, y) in pictures
        ]

    def _resize(self, image: pygame.Surface, until: float) -> pygame.Surface:
        width, height = image.to if isinstance(image, Stretched) else image.size
        size = ceil(width * self._ratio), ceil(height * self._ratio)
        if isinstance(image, Stretched):
            resized: pygame.Surface = Stretched(image.source, image.part, size)
        elif all(size) and perf_counter() < until:
            resized = pygame.transform.smoothscale(image, size)
            self._rough.discard(image)
        else:
            resized = pygame.transform.scale(image, size)
            if all(size):
                self._rough.add(image)
        self._resized[image] = resized
        return resized
