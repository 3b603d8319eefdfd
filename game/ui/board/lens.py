"""A camera with the pictures that it needs. It makes do with those that it has, until `sharpen` has painted more."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from math import prod

from pygame import Rect, Vector2

from game.art.diorama import Layout, finish
from game.caches import holds_pictures
from game.hexes.board import Board
from game.ui.board.camera import Camera
from game.ui.board.scenery import TILE, Scenery
from game.ui.kit import pace
from game.ui.kit.page import Page

#: Seconds of overtime for a frame, while something in view is rough.
SHARPENING = 0.001
#: Times that, while all of it is blurred, or in an editor, where nothing else moves.
HASTE = 7
#: Shrunk any more, a scenery would have more tiles in view than it keeps.
MOST_SHRUNK = 0.55
SMALL = 2  # times the window


class Lens(Camera):
    def __init__(
        self, board: Board, least: float = 0, most: float = 1.3, named: bool = False, patient: bool = False
    ) -> None:
        """If `named`, each hex bears its name. A `patient` one makes do after a resize too, so it must be sharpened."""
        super().__init__(board, least, most)
        self._named, self._patient = named, patient
        #: Whether the pictures of the whole board and of its figures are kept for the next launch.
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
        self._sharpened_at = self.origin
        self._painting: tuple[Scenery, Iterator[object]] | None = None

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
        """Of the picture: now, and at any moment of a zoom for which it will be shown."""
        window = self._seen_through  # it shows between the panels too
        first, last = self.to_picture(window.topleft), self.to_picture(window.bottomright)
        now = Rect(first, last - first).inflate(2, 2)
        most = Rect((0, 0), Vector2(window.size) / MOST_SHRUNK).move_to(center=now.center)
        wanted = self._sceneries.get(self.rung)
        gives_way = wanted and self.rung < self.scale and wanted.has(self._ahead(wanted))
        if self.zooming and not gives_way:
            now.union_ip(self.bound_for(window, self.layout))
        return now.clip(most)

    @property
    def _seen_through(self) -> Rect:
        return self.window.union(self.also_seen or self.window)

    def is_small(self, layout: Layout) -> bool:
        return prod(layout.size) <= SMALL * prod(self.window.size)

    def show(self, board: Board) -> None:
        """Another of the same size, with the camera where it is."""
        self.board, self._sceneries, self._painting = board, {}, None

    def put_away(self) -> None:
        """Lets go of its pictures. They are painted again if they are wanted."""
        self._shown = self._overview = None
        self.show(self.board)

    def stand_on(self, page: Page, viewport: Rect) -> bool:
        """`place`, in the window that the page is for."""
        self.window = Rect((0, 0), page.pixels)
        return self.place(viewport, page.scale)

    def place(self, viewport: Rect, page_scale: float) -> bool:
        if changed := super().place(viewport, page_scale):
            if self._patient and self._shown:
                self.layout, self.scale = self._shown.layout, self._shown.layout.scale
            else:
                self.put_away()
            own = (each for each in self.rungs if each <= self.closest)
            self._small = [each for each in own if self.is_small(Layout(self.board, each))]
        return changed

    def sharpen(self, then: Callable[[], object], hasty: bool = False) -> bool:
        """A frame's share of the painting, and `then` if the pictures change. Gives whether there was any to do."""
        if not self._shown:
            return False
        if self._change_over():
            then()
            return True
        if self.zooming:
            return True
        wanted, whole = self._wanted(), self._scenery(self.rungs[0])
        slid, self._sharpened_at = self.origin != self._sharpened_at, self.origin
        haste = HASTE if hasty or self.stretch != Vector2(1) else 1
        area = self._ahead(wanted)
        wanted.can_wait = wanted.has(area)
        return (
            self._paint_some([(wanted, area)], SHARPENING * haste, pressing=not slid)
            or self._paint_some([(wanted, area.inflate(TILE, TILE)), (whole, whole.whole)])
            or (wanted.is_bare and pace.work(wanted.dress(wanted.whole)))
        )

    def paint_ahead(self) -> bool:
        """So that a zoom will be sharp at once. Gives whether there was any to do."""
        closer = [self._scenery(each) for each in self._small if each > self.rung]
        for scenery in closer:
            scenery.can_wait = True
        return self._paint_some((each, each.whole) for each in closer)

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

    def _scenery(self, scale: float) -> Scenery:
        if scale not in self._sceneries:
            self._let_go()
            self._sceneries[scale] = made = Scenery(self.board, scale, self._named)
            alike = (each for each in (self._shown, self._overview) if each and each.layout.scale == scale)
            if old := next(alike, None):
                made.take_from(old)
        return self._sceneries[scale]

    def _let_go(self) -> None:
        """Of all but those in use, and the small ones that are closer or a step further."""
        at = self.rungs.index(self.rung)
        beside = (each for each in self.rungs[max(0, at - 1) :] if each in self._small)
        kept = *beside, self.rungs[0], self.scale, self.rung
        self._sceneries = {each: made for each, made in self._sceneries.items() if each in kept}
        for scale, scenery in self._sceneries.items():
            if scale != self.rung:
                scenery.set_aside()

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
        self._shown, self.layout, self.scale = best, best.layout, best.layout.scale
        self._let_go()
        return True

    def _paint_some(
        self, jobs: Iterable[tuple[Scenery, Rect]], overtime: float = 0, pressing: bool = False
    ) -> bool:
        """Of the first that is not done. What it is in the middle of goes on, if that is of the same scenery."""
        scenery, area = next(((each, part) for each, part in jobs if not each.has(part)), (None, None))
        if not (scenery and area):
            return False
        if not self._painting or self._painting[0] is not scenery:
            self._painting = scenery, scenery.paint(area, self.in_view if scenery is self._shown else None)
        if not pace.work(self._painting[1], overtime, pressing):
            self._painting = None
        return True


@holds_pictures
@lru_cache(1)
def _overview(board: Board, scale: float, named: bool, on_disk: bool) -> Scenery:
    """Kept, as some screens make a new view whenever they are built."""
    scenery = Scenery(board, scale, named)
    scenery.finish(on_disk)
    return scenery
