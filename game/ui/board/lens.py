"""A camera with the pictures that it needs. It makes do with those that it has, until `sharpen` has painted more."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from math import ceil, log, prod
from time import perf_counter
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Vector2

from game.art.diorama import Layout, finish
from game.art.sprite import Placed
from game.hexes.board import Board
from game.ui.board.camera import Camera
from game.ui.board.layers import Layer
from game.ui.board.scenery import KEPT, TILE, Scenery

SHARPENING = 0.003  # seconds of a frame

_runs = WeakKeyDictionary[pygame.Surface, pygame.Surface]()


class Lens(Camera):
    def __init__(self, board: Board, least: float = 0, most: float = 1.3, named: bool = False) -> None:
        """If `named`, each hex bears its name."""
        super().__init__(board, least, most)
        self._named = named
        #: The one on show, and one of the whole board that stands in for any tile that it lacks.
        self._shown: Scenery | None = None
        self._overview: Scenery | None = None
        #: By scale, those of the board as it is now.
        self._sceneries: dict[float, Scenery] = {}
        #: The scales that it goes to by itself at which the whole board is small enough to be kept.
        self._small: list[float] = []
        self._painting: tuple[Scenery, Iterator[None]] | None = None
        self._stretched = Vector2(), dict[pygame.Surface, pygame.Surface]()

    @property
    def sharp(self) -> bool:
        """Whether it is at rest, and all in view was painted for the board and the scale that it has now."""
        shown = self._shown
        return not shown or (
            not self.gliding and shown is self._sceneries.get(self.rung) and shown.has(self.in_view)
        )

    @property
    def in_view(self) -> Rect:
        """Of the picture. It shows between the panels too."""
        first, last = self.to_picture((0, 0)), self.to_picture(pygame.display.get_window_size())
        return Rect(first, last - first).inflate(2, 2)

    def show(self, board: Board) -> None:
        """Another of the same size, with the camera where it is."""
        self.board, self._sceneries, self._painting = board, {}, None

    def place(self, viewport: Rect, page_scale: float) -> bool:
        if changed := super().place(viewport, page_scale):
            self._shown = self._overview = None
            self.show(self.board)
            most = KEPT * prod(pygame.display.get_window_size())
            self._small = [
                each
                for each in self.rungs
                if each <= self.closest and prod(Layout(self.board, each).size) <= most
            ]
        return changed

    def sharpen(self, then: Callable[[], object]) -> bool:
        """A frame's share of the painting, and `then` if the pictures change. Gives whether there was any to do."""
        if not self._shown:
            return False
        if changed := self._change_over():
            then()
        if changed or self.gliding:  # those frames have enough to do
            return True
        wanted, whole = self._wanted(), self._scenery(self.rungs[0])
        area = self._ahead(wanted)
        return self._paint_some([(wanted, area), (wanted, area.inflate(TILE, TILE)), (whole, whole.whole)])

    def paint_ahead(self) -> bool:
        """In a frame with time to spare, so that a zoom will be sharp at once. Gives whether there was any to do."""
        return self._paint_some((each, each.whole) for each in map(self._scenery, self._small))

    def _sceneries_in_use(self) -> tuple[Scenery, Scenery]:
        """The first frame has none to make do with, and paints them."""
        if not (self._shown and self._overview):
            self._overview = self._sceneries[self.rungs[0]] = _overview(
                self.board, self.rungs[0], self._named
            )
            self._shown = self._scenery(self.scale)
            self.layout = self._shown.layout
            if not self._shown.has(self.in_view):
                finish(self._shown.paint(self.in_view))
        return self._shown, self._overview

    def _placed(self, layers: list[Layer]) -> list[Placed]:
        (left, top), stretch = self.origin, self.stretch
        if stretch != self._stretched[0]:
            self._stretched = stretch, {}
        if stretch == Vector2(1):
            return [(image, (left + x, top + y)) for _, image, x, y in layers]
        (across, down), made = stretch, self._stretched[1]
        for image in {image for _, image, _, _ in layers} - made.keys():
            # Rounded up, so that no seam opens between tiles.
            made[image] = pygame.transform.scale(
                image, (ceil(image.width * across), ceil(image.height * down))
            )
        return [(made[image], (left + round(x * across), top + round(y * down))) for _, image, x, y in layers]

    def _quickened(self, layers: list[Layer]) -> list[Layer]:
        """For scenery, which is nearly all opaque or clear. In runs it is twice as quick to draw, but slow to stretch."""
        if self.stretch != Vector2(1):
            return layers
        return [(depth, _runs.get(image) or _in_runs(image), x, y) for depth, image, x, y in layers]

    def _scenery(self, scale: float) -> Scenery:
        if scale not in self._sceneries:
            kept = *self._small, self.rungs[0], self.scale, self.rung
            self._sceneries = {each: made for each, made in self._sceneries.items() if each in kept}
            self._sceneries[scale] = Scenery(self.board, scale, self._named)
        return self._sceneries[scale]

    def _wanted(self) -> Scenery:
        return self._scenery(self.rung)

    def _ahead(self, scenery: Scenery) -> Rect:
        if scenery.layout.scale == self.rungs[0]:
            return scenery.whole
        return self.bound_for(Rect((0, 0), pygame.display.get_window_size()), scenery.layout)

    def _change_over(self) -> bool:
        """To whichever of those that are ready needs the least stretching."""
        assert self._shown and self._overview
        wanted, whole = self._wanted(), self._scenery(self.rungs[0])
        if whole is not self._overview and whole.has(whole.whole):
            self._overview = whole
        ready = [self._shown]
        if wanted is not self._shown and wanted.has(self._ahead(wanted)):
            ready.insert(0, wanted)
        if (
            self.rung < self.scale and self.stretch.x < 0.5
        ):  # it would soon have more tiles in view than it can keep
            ready.append(self._overview)
        width = self.layout.half_width * self.stretch.x
        best = min(ready, key=lambda each: abs(log(each.layout.half_width / width)))
        if not self.gliding and ready[0] is wanted:
            best = wanted
        if best is self._shown:
            return False
        self._shown, self.layout, self.scale = best, best.layout, best.layout.scale
        return True

    def _paint_some(self, jobs: Iterable[tuple[Scenery, Rect]]) -> bool:
        """Of the first that is not done. What it is in the middle of goes on, if that is of the same scenery."""
        scenery, area = next(((each, part) for each, part in jobs if not each.has(part)), (None, None))
        if not (scenery and area):
            return False
        if not self._painting or self._painting[0] is not scenery:
            self._painting = scenery, scenery.paint(area)
        until = perf_counter() + SHARPENING
        if not any(perf_counter() > until for _ in self._painting[1]):
            self._painting = None
        return True


def _in_runs(image: pygame.Surface) -> pygame.Surface:
    if not image.get_flags() & pygame.SRCALPHA:
        return image
    _runs[image] = image.copy()
    _runs[image].set_alpha(255, pygame.RLEACCEL)
    return _runs[image]


@lru_cache(1)
def _overview(board: Board, scale: float, named: bool) -> Scenery:
    """Kept, as some screens make a new view whenever they are built."""
    scenery = Scenery(board, scale, named)
    finish(scenery.paint(scenery.whole))
    return scenery
