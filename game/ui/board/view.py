"""A board as pictures, back to front: its ground and scenery, the marks on it, and the pieces."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

from game.art import figures, markings
from game.art.diorama import BANNER_FRAMES, FLAME_FRAMES, Layout, banner, flames
from game.art.diorama.layout import HEADROOM
from game.art.figures import Pose
from game.art.picture_memory import QUICK
from game.art.sprite import Placed, Sprite
from game.content.model import PoolId, Side
from game.hexes.board import Board
from game.hexes.grid import Hex
from game.patience import break_off
from game.ui.board import cast, elbow_room
from game.ui.board.cast import Cast, Dress
from game.ui.board.layers import (
    ARROWS,
    FLAT,
    FLICKERING,
    RAISED,
    ROUGH_GROUND,
    STANDING,
    Layer,
    layer,
    place_of,
)
from game.ui.board.lens import Lens
from game.ui.board.mosaic import Mosaic
from game.ui.board.pieces import FIT, Piece, Size
from game.ui.board.scenery import Scenery, in_whole_tiles
from game.ui.board.still import Still
from game.ui.kit import pace
from game.ui.kit.controls import Point
from game.ui.kit.thrift import Latest

FRAME_RATE = 12  # of flames and banners
#: Scenery that would hide this much of a figure, in square units, keeps only this much of its opacity, of 255.
HIDING, FADED = 40, 56
OUTLASTS = 0.6, 1.12
LEEWAY = 10  # pixels round what a zoom will show, for a camera that shakes


@dataclass
class Marks:
    """What is shown on the board besides the pieces. Once they have been drawn, make new ones to show a change."""

    flat: dict[Hex, list[Sprite]] = field(default_factory=lambda: defaultdict(list))
    #: The hexes whose flat marks must stay in sight.
    dangers: set[Hex] = field(default_factory=set)
    #: Over the scenery of their hex.
    raised: list[tuple[Hex, Sprite]] = field(default_factory=list)
    #: Dotted arcs, each from one hex to another.
    arcs: list[tuple[Hex, Hex]] = field(default_factory=list)
    arrows: list[tuple[tuple[Hex, ...], str]] = field(default_factory=list)
    standing: list[tuple[Hex, Sprite]] = field(default_factory=list)
    #: These stand too, but fade in front of a figure as scenery does.
    props: list[tuple[Hex, Sprite]] = field(default_factory=list)
    banners: list[tuple[Hex, Side | None]] = field(default_factory=list)
    #: By warrior.
    outlines: dict[int, str] = field(default_factory=dict)
    stakes: dict[int, dict[PoolId, float]] = field(default_factory=dict)
    #: What hangs over its head.
    signs: dict[int, markings.Sign] = field(default_factory=dict)
    #: If there are any, the other warriors recede.
    lit: set[int] = field(default_factory=set)
    #: The fallen whom the actor could help.
    helpable: set[int] = field(default_factory=set)

    def dress(self, who: int) -> Dress:
        return Dress(
            self.outlines.get(who),
            bool(self.lit) and who not in self.lit,
            self.stakes.get(who),
            who in self.helpable,
        )

    def lay(self, spots: Iterable[Hex], sprite: Sprite) -> None:
        for spot in spots:
            self.flat[spot].append(sprite)

    def warn(self, spots: Collection[Hex], sprite: Sprite) -> None:
        self.lay(spots, sprite)
        self.dangers.update(spots)


class _Laid(NamedTuple):
    """The layers that were last worked out, and for what."""

    layers: list[Layer]
    marks: Marks
    layout: Layout
    size: Size | None
    area: Rect


class BoardView(Lens):
    def __init__(
        self, board: Board, least: float = 0, most: float = 1.3, named: bool = False, patient: bool = False
    ) -> None:
        super().__init__(board, least, most, named, patient)
        self._painted_for = 0.0
        self.forget()

    def forget(self) -> None:
        """All that it has worked out. Each stage of `pictures` is done again only when what it is made of changes."""
        self._cast = Cast(self.layout, Size(self.scale, self.scale), 1)
        self._latest, self._laying = Latest(), pace.Attempts(0, most_put_off=1)
        self._remarking, self._showing = pace.Courtesy(pace.EARLY), pace.Courtesy(0)
        self._on_show: tuple[object, list[Placed]] = None, []
        self._laid = _Laid([], Marks(), self.layout, None, Rect())
        self._flattened: Mosaic | Still | None = None

    def put_away(self) -> None:
        super().put_away()
        self.forget()

    @property
    def hides(self) -> Rect:
        return self.window if isinstance(self._flattened, Still) else super().hides

    @property
    def crowd(self) -> list[Rect]:
        """Where the faces, gauges and signs were in the picture when it was last drawn."""
        return self._cast.crowd

    @property
    def size(self) -> Size:
        """Figures are painted once, for the closest that the camera goes by itself. They outlast a slight resize."""
        if not OUTLASTS[0] * self._painted_for <= self.closest <= OUTLASTS[1] * self._painted_for:
            self._painted_for = self.closest
        return Size(self.scale, self._painted_for)

    def sharpen(self, then: Callable[[], object], hasty: bool = False) -> bool:
        waits = self._remarking.is_waiting or self._showing.is_waiting
        is_behind = waits or self._cast.is_behind or self._laying.is_behind
        return super().sharpen(then, hasty) or is_behind

    def muster(self, pieces: Iterable[Piece]) -> None:
        """Before a battle's first frame, so that the camera comes upon nobody who is yet to be painted."""
        if self.on_disk:
            figures.muster(((each.look, each.side, each.facing) for each in pieces), self.size.painted * FIT)

    def prepare(self, marks: Marks) -> tuple[list[Layer], list[Rect]]:
        """Their layers and places. If this has taken long, `pictures` can leave them for the next frame."""
        return self._latest(self._marks, marks, until=self.layout)

    def ghost(self, piece: Piece, facing: int, pose: Pose = "rest", faint: bool = False) -> Sprite:
        for _step in self.size.painting(piece.look, piece.side, facing, pose):
            break_off()
        return piece.ghost(self.size, facing, pose, faint)

    def piece_at(self, pixel: Point, pieces: Mapping[int, Piece]) -> int | None:
        """The one whose gauge is there, or else the nearest standing figure that covers the pixel."""
        point, size = self.to_picture(pixel), self.size
        for number, place in self._cast.gauge_places.items():
            if number in pieces and place.collidepoint(point):
                return number
        for number, piece in sorted(pieces.items(), key=lambda item: -item[1].hex):
            if (
                point.distance_to(self.under(piece)) > 2 * HEADROOM * self.scale
            ):  # it may never have been painted
                continue
            image, anchor = piece.sprite(size)
            x, y = map(int, point - cast.foot(piece, self.layout) + anchor)
            if not piece.down and image.get_rect().collidepoint(x, y) and image.get_at((x, y)).a > 150:
                return number
        return None

    def under(self, piece: Piece) -> Vector2:
        return cast.under(piece, self.layout)

    def pictures(
        self, pieces: Mapping[int, Piece], marks: Marks, clock: float, gauge_size: float = 1
    ) -> list[Placed]:
        """A patient view's may lag a few frames behind a change of scale, and up to two behind new marks."""
        can_wait = self._patient and bool(self._laid.layers)
        laid = self._laid._replace(layers=[])  # the last scale's tiles must be free to go
        rescaled = laid.layout is not self.layout or laid.size != self.size
        if self._remarking.waits() and self._patient and not rescaled:
            marks = laid.marks

        def lay() -> None:
            layers = self.layers(pieces, marks, clock, gauge_size)
            break_off()
            self._laid = _Laid(layers, marks, self.layout, self.size, self._to_lay)

        self._laying.make(lay, can_wait=can_wait and rescaled)
        layers, _marks, layout, _size, area = self._laid
        if (layout, area) != (laid.layout, laid.area) and isinstance(self._flattened, Still):
            self._flattened = None
        shot = self._seen_through, *self.projection(layout)
        placed = self._latest(self._placed, layers, *shot, until=area)
        if not (
            self._showing.waits() and self._patient and marks is not laid.marks and shot == self._on_show[0]
        ):
            self._on_show = shot, placed
        return self._on_show[1]

    @property
    def _to_lay(self) -> Rect:
        """The part of the picture. While that is stretched it stays the same, as a `Still` is slow to make."""
        laid, seen = self._laid, self.in_view
        if self.stretch == Vector2(1):
            return seen
        is_enough = laid.layout is self.layout and laid.area.contains(seen)
        return laid.area if is_enough else seen.inflate(2 * LEEWAY, 2 * LEEWAY)

    def _placed(self, layers: list[Layer], window: Rect, origin: Point, stretch: Vector2) -> list[Placed]:
        if stretch != Vector2(1):
            if not isinstance(self._flattened, Still):
                self._flattened = Still(self._laid.area, self.window)
            return self._flattened.stretched(layers, window, origin, stretch)
        # A small board is mostly edge, where tiles are slow to flatten and to draw, and the camera seldom slides on it.
        if self.is_small(self._laid.layout) and not any(depth == ROUGH_GROUND for depth, *_ in layers[:1]):
            (left, top), self._flattened = origin, None
            return [(image, (left + x, top + y)) for _, image, x, y in layers]
        if not isinstance(self._flattened, Mosaic):
            self._flattened = Mosaic()
        self._flattened.lay(layers)
        return self._flattened.pictures(window, origin)

    def layers(
        self, pieces: Mapping[int, Piece], marks: Marks, clock: float, gauge_size: float = 1
    ) -> list[Layer]:
        """Those in view, and all the pieces, whose gauges then need no new places as the camera moves. Back to front."""
        break_off()
        scenery, overview = self._sceneries_in_use()
        layout, window = self.layout, in_whole_tiles(self._to_lay)
        if self.zooming:  # those frames have enough to do
            clock = 0
        dresses = self._latest(_dresses, marks, tuple(pieces))
        dressed = dict(zip(pieces, zip(pieces.values(), dresses, strict=True), strict=True))
        self._cast = self._latest(Cast, layout, self.size, gauge_size)
        bob = abs(int(clock * 6) % 6 - 3) / 3
        standing = self._cast.layers(dressed, marks.signs, bob, self._patient)
        break_off()
        ground, *props = self._latest(self._scenery_in, scenery, overview, window, until=scenery.edition)
        lively = self._latest(self._flickering, scenery, marks.props, marks.banners, int(clock * FRAME_RATE))
        faded = self._latest(self._giving_way, *props, lively, self._cast.at_rest)
        marked, places = self.prepare(marks)
        in_view = [marked[index] for index in window.collidelistall(places)]
        return self._latest(_in_order, ground, faded, in_view, standing)

    def _scenery_in(
        self, scenery: Scenery, overview: Scenery, window: Rect
    ) -> tuple[list[Layer], list[Layer], list[Rect]]:
        """The ground; and the props, with their places."""
        props = scenery.props(window)
        return scenery.ground(window, overview), props, list(map(place_of, props))

    def _marks(self, marks: Marks) -> tuple[list[Layer], list[Rect]]:
        layout = self.layout
        flat = ((spot, sprite) for spot, sprites in marks.flat.items() for sprite in sprites)
        arrows = [
            layer(ARROWS, sprite, at)
            for path, colour in marks.arrows
            for sprite, at in markings.arrow([layout.centres[spot] for spot in path], self.scale, colour)
        ]
        arcs = [
            layer(ARROWS, sprite, at)
            for start, end in marks.arcs
            for sprite, at in markings.arc(layout.centres[start], layout.centres[end], self.scale)
        ]
        laid = [
            *_on_hexes(layout, flat, FLAT),
            *arrows,
            *arcs,
            *_on_hexes(layout, marks.standing, STANDING),
            *_on_hexes(layout, marks.raised, RAISED),
        ]
        return laid, list(map(place_of, laid))

    def _flickering(
        self,
        scenery: Scenery,
        props: list[tuple[Hex, Sprite]],
        banners: list[tuple[Hex, Side | None]],
        frame: int,
    ) -> list[Layer]:
        """With the marks' own props, which fade as flames and banners do."""
        burning = ((spot, flames(self.scale, (frame + spot) % FLAME_FRAMES)) for spot in scenery.fires)
        layers = _on_hexes(self.layout, props, STANDING) + _on_hexes(self.layout, burning, FLICKERING)
        for spot, side in banners:
            flag = banner(side, self.scale, frame % BANNER_FRAMES)
            foot = self.layout.centres[spot] - Vector2(30, 24) * self.scale
            layers.append(layer(spot // self.board.columns + FLICKERING, flag, foot))
        return layers

    def _giving_way(
        self,
        props: list[Layer],
        places: list[Rect],
        lively: list[Layer],
        figures: list[Layer],
    ) -> list[Layer]:
        """Those in front of a figure fade. It is taken at rest, so that no tree blinks at each blow."""
        props, places = props + lively, [*places, *map(place_of, lively)]
        drawn, least = props.copy(), HIDING * self.scale**2
        for figure in figures:
            depth, image, x, y = figure
            for index in place_of(figure).collidelistall(places):
                own_depth, prop, left, top = props[index]
                if own_depth > depth and _overlap(prop, image, (x - left, y - top)) > least:
                    drawn[index] = own_depth, _faded(prop), left, top
        return drawn


def _dresses(marks: Marks, warriors: Iterable[int]) -> list[Dress]:
    return list(map(marks.dress, warriors))


def _in_order(*groups: list[Layer]) -> list[Layer]:
    return sorted(chain(*groups), key=itemgetter(0))


@lru_cache(128)
def _overlap(prop: pygame.Surface, figure: pygame.Surface, offset: Point) -> int:
    return elbow_room.mask_of(prop, 90).overlap_area(elbow_room.mask_of(figure, 200), offset)


@QUICK.keeps
def _faded(prop: pygame.Surface) -> pygame.Surface:
    image = prop.copy()
    image.fill((255, 255, 255, FADED), special_flags=pygame.BLEND_RGBA_MULT)
    return image


def _on_hexes(layout: Layout, sprites: Iterable[tuple[Hex, Sprite]], depth: float) -> list[Layer]:
    columns, centres = layout.board.columns, layout.centres
    return [
        (spot // columns + depth, image, centres[spot][0] - x, centres[spot][1] - y)
        for spot, (image, (x, y)) in sprites
    ]
