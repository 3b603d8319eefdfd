"""A camera with the pictures that it needs. It makes do with those that it has, until `sharpen` has painted more."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from math import prod
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Vector2

from game.art.diorama import Layout, finish
from game.art.sprite import Placed
from game.hexes.board import Board
from game.ui.board.camera import Camera
from game.ui.board.layers import Layer
from game.ui.board.scenery import TILE, Scenery
from game.ui.kit.layout import around
from game.ui.kit.page import Page
from game.ui.kit.thrift import for_a_while

SHARPENING = 0.002  # seconds of a frame
AT_LEISURE = 0.25  # of that
#: Times that, while the picture is stretched: any change to it is then dearer than the painting.
WHILE_BLURRED = 2.5
#: Shrunk any more, a scenery would have more tiles in view than it keeps.
MOST_SHRUNK = 0.55
SMALL = 2  # times the window
#: In pixels, how far a stretched picture can overhang the window.
SPARE = 64

_runs = WeakKeyDictionary[pygame.Surface, pygame.Surface]()


@dataclass
class _Still:
    """The layers in an area of a layout as one picture, and that as it was last stretched."""

    layout: Layout
    area: Rect
    layers: list[Layer]
    image: pygame.Surface
    #: Each stretching is done into this, as fresh memory for it takes as long again.
    canvas: pygame.Surface
    place: Rect | None = None
    shown: list[Placed] = field(default_factory=list)


class Lens(Camera):
    def __init__(
        self, board: Board, least: float = 0, most: float = 1.3, named: bool = False, patient: bool = False
    ) -> None:
        """If `named`, each hex bears its name. A `patient` one makes do after a resize too, so it must be sharpened."""
        super().__init__(board, least, most)
        self._named, self._patient = named, patient
        #: Whether the picture of the whole board is kept for the next launch.
        self.on_disk = False
        self.window = Rect()
        #: What a second window shows, in the first one's pixels.
        self.also_seen: Rect | None = None
        #: The one on show, and one of the whole board that stands in for any tile that it lacks.
        self._shown: Scenery | None = None
        self._overview: Scenery | None = None
        #: By scale, those of the board as it is now.
        self._sceneries: dict[float, Scenery] = {}
        #: The scales that it goes to by itself at which the whole board is small enough to be painted ahead.
        self._small: list[float] = []
        self._painting: tuple[Scenery, Iterator[None]] | None = None
        self._still: _Still | None = None

    @property
    def sharp(self) -> bool:
        """Whether it is at rest, and all in view was painted for the board and the scale that it has now."""
        shown = self._shown
        return not shown or (
            not self.gliding and shown is self._sceneries.get(self.rung) and shown.has(self.in_view)
        )

    @property
    def painted(self) -> Board:
        """The board that its picture is of, which can be behind the one that it was told to show."""
        return self._shown.board if self._shown else self.board

    @property
    def hides(self) -> Rect:
        """A part of the window in which nothing shows through the board."""
        inland = self.layout.inland()
        first, last = self.to_window(inland.topleft), self.to_window(inland.bottomright)
        return Rect(first, last - first).clip(self.window)

    @property
    def in_view(self) -> Rect:
        """Of the picture: now, and at any moment of the zoom that it is in."""
        return (
            self._on_screen.union(self.bound_for(self._seen_through, self.layout))
            if self.zooming
            else self._on_screen
        )

    @property
    def _on_screen(self) -> Rect:
        """It shows between the panels too."""
        window = self._seen_through
        first, last = self.to_picture(window.topleft), self.to_picture(window.bottomright)
        return Rect(first, last - first).inflate(2, 2)

    @property
    def _seen_through(self) -> Rect:
        return self.window.union(self.also_seen or self.window)

    def show(self, board: Board) -> None:
        """Another of the same size, with the camera where it is."""
        self.board, self._sceneries, self._painting = board, {}, None

    def stand_on(self, page: Page, viewport: Rect) -> bool:
        """`place`, in the window that the page is for."""
        self.window = Rect((0, 0), page.pixels)
        return self.place(viewport, page.scale)

    def place(self, viewport: Rect, page_scale: float) -> bool:
        if changed := super().place(viewport, page_scale):
            if self._patient and self._shown:
                self.layout, self.scale = self._shown.layout, self._shown.layout.scale
            else:
                self._shown = self._overview = None
                self.show(self.board)
            most = SMALL * prod(self.window.size)
            self._small = [
                each
                for each in self.rungs
                if each <= self.closest and prod(Layout(self.board, each).size) <= most
            ]
        return changed

    def sharpen(self, then: Callable[[], object], haste: float = 1) -> bool:
        """A frame's share of the painting, and `then` if the pictures change. Gives whether there was any to do."""
        if not self._shown:
            return False
        if changed := self._change_over():
            then()
        if changed or self.gliding:  # those frames have enough to do
            return True
        wanted, whole = self._wanted(), self._scenery(self.rungs[0])
        area, haste = self._ahead(wanted), max(haste, WHILE_BLURRED if self.stretch != Vector2(1) else 0)
        jobs = (wanted, area), (wanted, area.inflate(TILE, TILE)), (whole, whole.whole)
        return self._paint_some(jobs, haste) or for_a_while(wanted.dress(wanted.whole), SHARPENING * haste)

    def paint_ahead(self) -> bool:
        """In a frame with time to spare, so that a zoom will be sharp at once. Gives whether there was any to do."""
        closer = [each for each in self._small if each > self.rung][:1]
        return self._paint_some(((each, each.whole) for each in map(self._scenery, closer)), AT_LEISURE)

    def _sceneries_in_use(self) -> tuple[Scenery, Scenery]:
        """The first frame has none to make do with, and paints them."""
        if not (self._shown and self._overview):
            self._overview = self._sceneries[self.rungs[0]] = _overview(
                self.board, self.rungs[0], self._named, self.on_disk
            )
            self._shown = self._scenery(self.scale)
            self.layout = self._shown.layout
            if not self._shown.has(self.in_view):
                finish(self._shown.paint(self.in_view))
        return self._shown, self._overview

    def _placed(self, layers: list[Layer]) -> list[Placed]:
        if self.stretch != Vector2(1):
            return self._stretched(layers)
        (left, top), self._still = self.origin, None
        return [(image, (left + x, top + y)) for _, image, x, y in layers]

    def _stretched(self, layers: list[Layer]) -> list[Placed]:
        """As one picture, which is twice as quick. It is held still during a zoom."""
        whole, still = Rect((0, 0), self.layout.size), self._still
        area = self.in_view.clip(whole)
        if not (
            still
            and still.layout is self.layout
            and still.area.contains(area)
            and (self.zooming or still.layers == layers)
        ):
            size = self._seen_through.inflate(SPARE, SPARE).size
            canvas = (
                still.canvas if still and still.canvas.size == size else pygame.Surface(size, pygame.SRCALPHA)
            )
            area, still, self._still = area.inflate(8, 8), None, None  # or there would be two at once
            image = pygame.Surface(area.size, pygame.SRCALPHA)
            image.fblits([(each, (x - area.x, y - area.y)) for _, each, x, y in layers])
            still = self._still = _Still(self.layout, area, layers, image, canvas)
        part = self._on_screen.clip(still.area)
        first, last = round(self.to_window(part.topleft)), round(self.to_window(part.bottomright))
        if still.place != (place := Rect(first, last - first).clip(still.canvas.get_rect(topleft=first))):
            source = still.image.subsurface(part.move(-still.area.x, -still.area.y))
            image = pygame.transform.scale(source, place.size, still.canvas.subsurface((0, 0), place.size))
            still.place, still.shown = place, self._in_parts(image, place)
        return still.shown

    def _in_parts(self, image: pygame.Surface, place: Rect) -> list[Placed]:
        """The inland is opaque, and five times as quick to draw if it is not blended."""
        inland = self.layout.inland()
        first, last = self.to_window(inland.topleft), self.to_window(inland.bottomright)
        if not (inland := Rect(first, last - first).clip(place)):
            return [(image, place.topleft)]
        parts = [
            (image.subsurface(each.move(-place.x, -place.y)), each.topleft)
            for each in (inland, *around(inland, place))
            if each
        ]
        parts[0][0].set_alpha(None)
        return parts

    def _quickened(self, layers: list[Layer]) -> list[Layer]:
        """For scenery and marks, which are nearly all opaque or clear, and several times as quick to draw in runs."""
        if self.stretch != Vector2(1):  # runs cannot be drawn on what is clear itself
            return layers
        return [(depth, _runs.get(image) or _in_runs(image), x, y) for depth, image, x, y in layers]

    def _scenery(self, scale: float) -> Scenery:
        if scale not in self._sceneries:
            self._let_go()
            self._sceneries[scale] = Scenery(self.board, scale, self._named)
        return self._sceneries[scale]

    def _let_go(self) -> None:
        """Of all but those in use, and the small ones that are a step away."""
        at = self.rungs.index(self.rung)
        beside = (each for each in self.rungs[max(0, at - 1) : at + 2] if each in self._small)
        kept = *beside, self.rungs[0], self.scale, self.rung
        self._sceneries = {each: made for each, made in self._sceneries.items() if each in kept}

    def _wanted(self) -> Scenery:
        return self._scenery(self.rung)

    def _ahead(self, scenery: Scenery) -> Rect:
        if scenery.layout.scale == self.rungs[0]:
            return scenery.whole
        return self.bound_for(self._seen_through, scenery.layout)

    def _change_over(self) -> bool:
        """To the scenery that it is bound for, once that is ready. Gives whether it has changed to another."""
        wanted, whole, best = self._wanted(), self._scenery(self.rungs[0]), self._shown
        if whole.has(whole.whole):
            self._overview = whole
        # A zoom is shown from the smaller of its two pictures.
        if wanted.has(self._ahead(wanted)) and (self.rung < self.scale or not self.zooming):
            best = wanted
        elif self.rung < MOST_SHRUNK * self.scale:
            best = self._overview
        assert best
        if best is self._shown:
            return False
        _runs.clear()
        self._shown, self.layout, self.scale = best, best.layout, best.layout.scale
        self._let_go()
        return True

    def _paint_some(self, jobs: Iterable[tuple[Scenery, Rect]], haste: float) -> bool:
        """Of the first that is not done. What it is in the middle of goes on, if that is of the same scenery."""
        scenery, area = next(((each, part) for each, part in jobs if not each.has(part)), (None, None))
        if not (scenery and area):
            return False
        if not self._painting or self._painting[0] is not scenery:
            self._painting = scenery, scenery.paint(area)
        if not for_a_while(self._painting[1], SHARPENING * haste):
            self._painting = None
        return True


def _in_runs(image: pygame.Surface) -> pygame.Surface:
    if not image.get_flags() & pygame.SRCALPHA or image.get_alpha() != 255:
        return image
    _runs[image] = image.copy()
    _runs[image].set_alpha(255, pygame.RLEACCEL)
    return _runs[image]


@lru_cache(1)
def _overview(board: Board, scale: float, named: bool, on_disk: bool) -> Scenery:
    """Kept, as some screens make a new view whenever they are built."""
    scenery = Scenery(board, scale, named)
    scenery.finish(on_disk)
    return scenery
