"""The camera on a board: how large it is drawn and where, and its glide from one shot to the next."""

from collections.abc import Container, Iterable, Sequence
from math import log
from typing import NamedTuple

from pygame import FRect, Rect, Vector2
from pygame.math import clamp, smoothstep

from game.art import markings
from game.art.diorama import Layout
from game.art.diorama.layout import pitch_at
from game.hexes.board import Board
from game.hexes.grid import Hex
from game.ui.kit.controls import Point

ZOOM_STEP = 1.3
CLOSEST = 2.1  # times the page's scale
GLIDE, QUICK_GLIDE = 0.42, 0.22  # seconds: of its own accord, and at the player's bidding
#: Seconds before it sets off of its own accord. Those frames have new marks and panels to draw.
PAUSE = 0.06
#: Round the centre of a hex, in steps of the lattice: its figure with a label above and a gauge below.
ROOM = FRect(-1.3, -1.45, 2.6, 2.3)
#: The same for a bare hex; and from its centre to the edge of the board.
FLOOR = FRect(-1.3, -0.7, 2.6, 1.55)
EDGE = Vector2(1, 0.5)
#: Round the centre of a hex at scale 1: a figure and its gauge, and no more.
FIGURE = Rect(-36, -96, 72, 140)
#: It closes in only on what would fit with this much to spare, so that it does not go in and out.
RELUCTANCE = 1.05


class Shot(NamedTuple):
    #: The place on the lattice that is in the middle of the viewport, and the pixels to a step of it.
    middle: Vector2
    pitch: Vector2


class Camera:
    """It comes to rest only at a few scales, as every picture is painted and kept at each.

    `scale` and `layout` are those of the pictures. On the way to another scale they are shown stretched.
    """

    def __init__(self, board: Board, least: float = 0, most: float = 1.3) -> None:
        """It opens at the scale that fits, kept between `least` and `most` times the page's."""
        self._limits = least, most
        self.viewport = Rect()
        self.scale = self.page_scale = 1.0
        #: The scales that it rests at, from the one that shows the whole board; and the one that it is bound for.
        self.rungs, self.rung = [self.scale], self.scale
        #: Whether the player has taken it over.
        self.held = False
        #: Through a person's turn, it keeps as still as if it were held.
        self.steady = False
        self.shake = (0, 0)
        self.board, self.layout = board, Layout(board, self.scale)
        self._shot = self._start = self._goal = Shot(Vector2(), self.layout.pitch)
        self._seconds = self._elapsed = 0.0
        self._projected: tuple[object, tuple[Point, Vector2]] | None = None

    @property
    def shape(self) -> markings.Shape:
        return self.layout.half_width, self.layout.half_height, self.scale

    @property
    def fits(self) -> bool:
        width, height = self.layout.size
        return (
            self.rung == self.rungs[0]
            and width <= self.viewport.width * 1.02
            and height <= self.viewport.height * 1.02
        )

    @property
    def closest(self) -> float:
        """The scale beyond which only the player takes it."""
        return round(self._limits[1] * self.page_scale, 2)

    @property
    def gliding(self) -> bool:
        return self._shot != self._goal

    @property
    def zooming(self) -> bool:
        return self._shot.pitch != self._goal.pitch

    @property
    def stretch(self) -> Vector2:
        return self.projection(self.layout)[1]

    def place(self, viewport: Rect, page_scale: float) -> bool:
        """Gives whether that is a change."""
        if changed := viewport != self.viewport:
            self.viewport, self.page_scale, self.held, self.steady = viewport, page_scale, False, False
            width, height = Layout(self.board, 1).size
            least, most = (limit * page_scale for limit in self._limits)
            whole = max(0.1, round(min(viewport.width / width, viewport.height / height, most), 2))
            self.rungs = _rungs(whole, most, CLOSEST * page_scale)
            self.rung = self.scale = next((each for each in self.rungs if each >= least), self.rungs[-1])
            self.layout = Layout(self.board, self.scale)
            self._cut(self.layout.to_lattice(Vector2(self.layout.size) / 2))
        return changed

    def make_room(self, viewport: Rect) -> bool:
        """For a panel that opens or shuts: it keeps its scale, and glides to the new middle. Gives whether it must."""
        if changed := viewport != self.viewport:
            shift = Vector2(viewport.center) - self.viewport.center
            middle, pitch = self._shot
            self.viewport, goal = viewport, self._goal.middle
            self._shot = self._goal = Shot(middle + shift.elementwise() / pitch, pitch)
            self._head_for(goal, self.rung, QUICK_GLIDE)
        return changed

    # In the player's hands

    def zoom(self, steps: int, about: Point | None = None) -> None:
        offset = Vector2(about or self.viewport.center) - self.viewport.center
        fixed = self._goal.middle + offset.elementwise() / self._goal.pitch
        rung = self.rungs[max(0, min(len(self.rungs) - 1, self.rungs.index(self.rung) + steps))]
        self.held = True
        self._head_for(fixed - offset.elementwise() / pitch_at(rung), rung, QUICK_GLIDE)

    def pan(self, by: Point) -> None:
        self.held = True
        self._cut(self._shot.middle - Vector2(by).elementwise() / self._shot.pitch)

    # Of its own accord

    def follow(self, *spots: Hex) -> None:
        """Glides just far enough to have them well in view; if they will not all fit, the last."""
        middle = self._goal.middle
        for spot in spots:
            middle = self._holding(self._bounds([spot]), middle, self.rung)
        self._head_for(middle, self.rung, QUICK_GLIDE * 1.5)

    def frame(
        self,
        needed: Sequence[Hex],
        wanted: Iterable[Hex] = (),
        bare: Container[Hex] = (),
        rung: float | None = None,
    ) -> None:
        """Shows all that is needed, and of what is wanted as much as fits, the first first. It zooms only to a `rung`.

        It stays as long as all that is needed is in view. Hexes that are `bare` need no room for a figure.
        While the player holds it, it keeps its scale, and moves only if none that is needed is in view.
        While it is steady, it moves only if a figure on the first would be cut off.
        """
        if self.held or self.steady:
            figure = Rect([length * self.rung for length in FIGURE]).move(self.spot(needed[0]))
            any_shows = any(self.viewport.collidepoint(self.spot(spot)) for spot in needed)
            if not (any_shows if self.held else self.viewport.contains(figure)):
                self.follow(needed[0])
            return
        bounds, rung = self._bounds(needed, bare), rung or self.rung
        seen = self._seen(rung)
        if not _fits(bounds, seen):
            bounds, wanted = self._bounds(needed[:1]), sorted([*needed[1:], *wanted], key=bare.__contains__)
        if rung != self.rung or self._holding(bounds, self._goal.middle, rung) != self._goal.middle:
            rooms = [self._bounds([spot], bare) for spot in wanted]
            # As it must move, any room to spare is left round the one that matters most, and it need not again soon.
            shown, ground = _grown(bounds, rooms, seen), self._bounds(needed[:1]).inflate(seen * 0.4)
            middle = self._off_the_table(Vector2(_grown(shown, [ground], seen).center), seen)
            self._head_for(self._holding(shown, middle, rung), rung, GLIDE)

    def rung_for(self, needed: Sequence[Hex], fight: Sequence[Hex], bare: Container[Hex]) -> float:
        """It opens out for what is needed, but not so far as to lose the faces. It closes in only on a `fight`."""
        least, bounds = self._limits[0] * self.page_scale, self._bounds(needed, bare)
        rungs = [each for each in self.rungs if least <= each <= self.closest] or [self.rung]

        def suits(rung: float) -> bool:
            if rung <= self.rung:
                return _fits(bounds, self._seen(rung))
            return bool(fight) and _fits(
                bounds.union(self._bounds(fight, bare)), self._seen(rung) / RELUCTANCE
            )

        return max(filter(suits, rungs), default=rungs[0])

    def arrive(self) -> None:
        self._shot = self._goal

    def glide(self, seconds: float) -> bool:
        if not self.gliding:
            return False
        self._elapsed += seconds
        done = smoothstep(0, 1, self._elapsed / self._seconds)
        # Evenly in pixels, so that what a zoom is about stays where it is, and nothing is seen that neither end shows.
        start, goal = (each.middle.elementwise() * each.pitch for each in (self._start, self._goal))
        pitch = self._start.pitch.lerp(self._goal.pitch, done) if self.zooming else self._goal.pitch
        middle = start.lerp(goal, done).elementwise() / pitch
        self._shot = Shot(middle, pitch) if done < 1 else self._goal
        return True

    # From the picture to the window, and back

    def projection(self, layout: Layout) -> tuple[Point, Vector2]:
        """Where the corner of that picture is, and how much it is stretched. It is asked many times a frame."""
        given = layout, self._shot, self.viewport.center, self.shake
        if not self._projected or self._projected[0] != given:
            stretch = self._shot.pitch.elementwise() / layout.pitch
            x, y = (
                self.viewport.center
                - layout.from_lattice(self._shot.middle).elementwise() * stretch
                + self.shake
            )
            self._projected = given, ((round(x), round(y)), stretch)
        return self._projected[1]

    @property
    def origin(self) -> Point:
        return self.projection(self.layout)[0]

    def to_window(self, pixel: Point | Vector2) -> Vector2:
        origin, stretch = self.projection(self.layout)
        return Vector2(pixel).elementwise() * stretch + origin

    def to_picture(self, pixel: Point | Vector2) -> Vector2:
        origin, stretch = self.projection(self.layout)
        return (Vector2(pixel) - origin).elementwise() / stretch

    def spot(self, spot: Hex) -> Point:
        x, y = self.to_window(self.layout.centres[spot])
        return round(x), round(y)

    def hex_at(self, pixel: Point) -> Hex | None:
        x, y = self.to_picture(pixel)
        return self.layout.hex_at((x, y))

    def bound_for(self, window: Rect, layout: Layout) -> Rect:
        """The part of that layout which the window will show, once the camera has come to rest."""
        middle, pitch = self._goal
        corners = (Vector2(corner) - self.viewport.center for corner in (window.topleft, window.bottomright))
        first, last = (layout.from_lattice(middle + each.elementwise() / pitch) for each in corners)
        return Rect(first, last - first).inflate(4, 4)

    def _cut(self, middle: Vector2) -> None:
        self._shot = self._goal = Shot(self._clamped(middle, self.rung), pitch_at(self.rung))

    def _head_for(self, middle: Vector2, rung: float, seconds: float) -> None:
        goal = Shot(self._clamped(middle, rung), pitch_at(rung))
        if goal != self._goal:
            self._seconds, self._elapsed = seconds, 0 if self.held or self.gliding else -PAUSE
            self.rung, self._start, self._goal = rung, self._shot, goal

    def _seen(self, rung: float) -> Vector2:
        return Vector2(self.viewport.size).elementwise() / pitch_at(rung)

    def _bounds(self, spots: Sequence[Hex], bare: Container[Hex] = ()) -> FRect:
        rooms = [
            (FLOOR if spot in bare else ROOM).move(self.layout.to_lattice(self.layout.centres[spot]))
            for spot in spots
        ]
        return rooms[0].unionall(rooms)

    def _holding(self, bounds: FRect, middle: Vector2, rung: float) -> Vector2:
        """The nearest middle from which that is in view, as far as the board's edge allows."""
        x, y = self._seen(rung) / 2
        nearest = Vector2(
            clamp(middle.x, *sorted((bounds.right - x, bounds.left + x))),
            clamp(middle.y, *sorted((bounds.bottom - y, bounds.top + y))),
        )
        nearest = self._clamped(nearest, rung)
        return nearest if nearest.distance_to(middle) > 0.1 else middle

    def _off_the_table(self, middle: Vector2, seen: Vector2) -> Vector2:
        """The nearest middle from which only hexes are in view, and not the headroom over the top row."""
        first, last = (self.layout.to_lattice(self.layout.centres[spot]) for spot in (0, -1))
        return _within(middle, first - EDGE, last + EDGE, seen)

    def _clamped(self, middle: Vector2, rung: float) -> Vector2:
        layout = self.layout if rung == self.scale else Layout(self.board, rung)
        return _within(middle, layout.to_lattice((0, 0)), layout.to_lattice(layout.size), self._seen(rung))


def _within(middle: Vector2, first: Vector2, last: Vector2, seen: Vector2) -> Vector2:
    """The nearest middle from which nothing is seen beyond those two corners, or else the one between them."""
    centre, slack = (first + last) / 2, (last - first - seen) / 2
    return Vector2(
        [centre[n] + clamp(middle[n] - centre[n], -max(0, slack[n]), max(0, slack[n])) for n in (0, 1)]
    )


def _fits(bounds: FRect, seen: Vector2) -> bool:
    return bounds.width <= seen.x and bounds.height <= seen.y


def _grown(bounds: FRect, rooms: Iterable[FRect], seen: Vector2) -> FRect:
    for room in rooms:
        if _fits(wider := bounds.union(room), seen):
            bounds = wider
    return bounds


def _rungs(whole: float, most: float, closest: float) -> list[float]:
    """In even steps from the whole board to the closest that it goes by itself, and then the player's closest."""
    count = round(log(most / whole, ZOOM_STEP)) if most > whole else 0
    rungs = [whole, *(whole * (most / whole) ** (step / count) for step in range(1, count + 1))]
    return [round(each, 2) for each in rungs + [closest] * (closest > rungs[-1] * 1.1)]
