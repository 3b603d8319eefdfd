"""A board as pictures, back to front: its ground and scenery, the marks on it, and the pieces."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from operator import itemgetter

import pygame
from pygame import Rect, Vector2

from game.art import markings
from game.art.diorama import BANNER_FRAMES, FLAME_FRAMES, Layout, banner, flames
from game.art.diorama.layout import HEADROOM
from game.art.figures import Pose
from game.art.sprite import Placed, Sprite
from game.content.model import PoolId, Side
from game.hexes.board import Board
from game.hexes.grid import Hex
from game.ui.board import elbow_room
from game.ui.board.layers import (
    ARROWS,
    FALLEN,
    FIGURE,
    FLAT,
    FLICKERING,
    GAUGE,
    RAISED,
    STANDING,
    WALKING,
    Layer,
    layer,
    place_of,
)
from game.ui.board.lens import Lens
from game.ui.board.pieces import Piece, Size
from game.ui.kit.controls import Point

FRAME_RATE = 12  # of flames and banners
#: Scenery that would hide this much of a figure, in square units, keeps only this much of its opacity, of 255.
HIDING, FADED = 40, 56
BOB = 4
OUTLASTS = 0.6, 1.12
OVER_FACE = 19  # from the top of a face to the foot of a sign
UNDERFOOT = 12  # from the centre of a hex to the top of the gauge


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

    def lay(self, spots: Iterable[Hex], sprite: Sprite) -> None:
        for spot in spots:
            self.flat[spot].append(sprite)

    def warn(self, spots: Collection[Hex], sprite: Sprite) -> None:
        self.lay(spots, sprite)
        self.dangers.update(spots)


class BoardView(Lens):
    def __init__(
        self, board: Board, least: float = 0, most: float = 1.3, named: bool = False, patient: bool = False
    ) -> None:
        super().__init__(board, least, most, named, patient)
        self._painted_for = 0.0
        #: Where the faces, gauges and signs were in the picture when it was last drawn: what a label keeps clear of.
        self.crowd: list[Rect] = []
        self._gauge_places: dict[int, Rect] = {}
        #: The marks that were last drawn, the layout that they were drawn on, and their layers and places.
        self._marked: tuple[Marks, Layout, list[Layer], list[Rect]] | None = None
        #: What the pieces were last drawn from, and their layers; the props as they were, and as they were faded.
        self._cast: tuple[object, list[Layer]] = None, []
        self._given_way: tuple[list[Layer], list[Layer]] = [], []

    @property
    def size(self) -> Size:
        """Figures are painted once, for the closest that the camera goes by itself. They outlast a slight resize."""
        if not OUTLASTS[0] * self._painted_for <= self.closest <= OUTLASTS[1] * self._painted_for:
            self._painted_for = self.closest
        return Size(self.scale, self._painted_for)

    def ghost(self, piece: Piece, facing: int, pose: Pose = "rest", faint: bool = False) -> Sprite:
        return piece.ghost(self.size, facing, pose, faint)

    def piece_at(self, pixel: Point, pieces: Mapping[int, Piece]) -> int | None:
        """The one whose gauge is there, or else the nearest standing figure that covers the pixel."""
        point, size = self.to_picture(pixel), self.size
        for number, place in self._gauge_places.items():
            if number in pieces and place.collidepoint(point):
                return number
        for number, piece in sorted(pieces.items(), key=lambda item: -item[1].hex):
            if (
                point.distance_to(self.under(piece)) > 2 * HEADROOM * self.scale
            ):  # it may never have been painted
                continue
            image, anchor = piece.sprite(size)
            x, y = map(int, point - self._foot(piece) + anchor)
            if not piece.down and image.get_rect().collidepoint(x, y) and image.get_at((x, y)).a > 150:
                return number
        return None

    def _foot(self, piece: Piece) -> Vector2:
        return self.under(piece) + (piece.jolt - (0, piece.lift)) * self.scale

    def pictures(
        self, pieces: Mapping[int, Piece], marks: Marks, clock: float, gauge_size: float = 1
    ) -> list[Placed]:
        scenery, overview = self._sceneries_in_use()
        if self._marked and self._marked[:2] == (marks, self.layout):
            self._marked = marks, *self._marked[1:]  # the same ones are quicker to compare than equal ones
        else:
            laid = self._marks(marks)
            self._marked, self._cast = (marks, self.layout, laid, list(map(place_of, laid))), (None, [])
        if self.stretch != Vector2(1):  # each flicker would have the whole picture stretched again
            clock = 0
        window = self.in_view
        near = window.inflate(Vector2(2 * HEADROOM * self.scale))
        pieces = {who: each for who, each in pieces.items() if near.collidepoint(self.under(each))}
        props = [
            *scenery.props(window),
            *_on_hexes(self.layout, marks.props, STANDING),
            *self._flickering(scenery.fires, marks, int(clock * FRAME_RATE)),
        ]
        bob = abs(int(clock * 6) % 6 - 3) / 3
        # In most frames nobody moves.
        if self._cast[0] != (state := (gauge_size, bob, pieces)):
            standing = [
                *self._figures(pieces, marks),
                *self._trappings(pieces, marks, self.scale * gauge_size, bob),
            ]
            self._cast = (*state[:-1], {who: each.copy() for who, each in pieces.items()}), standing
            self._given_way = [], []
        if self._given_way[0] != props:
            self._given_way = props, self._giving_way(props, pieces.values())
        marked = (self._marked[2][index] for index in window.collidelistall(self._marked[3]))
        layers = [
            *self._quickened([*scenery.ground(window, overview), *self._given_way[1], *marked]),
            *self._cast[1],
        ]
        layers.sort(key=itemgetter(0))
        return self._placed(layers)

    def _marks(self, marks: Marks) -> list[Layer]:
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
        return [
            *_on_hexes(layout, flat, FLAT),
            *arrows,
            *arcs,
            *_on_hexes(layout, marks.standing, STANDING),
            *_on_hexes(layout, marks.raised, RAISED),
        ]

    def _flickering(self, fires: list[Hex], marks: Marks, frame: int) -> Iterator[Layer]:
        burning = ((spot, flames(self.scale, (frame + spot) % FLAME_FRAMES)) for spot in fires)
        yield from _on_hexes(self.layout, burning, FLICKERING)
        for spot, side in marks.banners:
            flag = banner(side, self.scale, frame % BANNER_FRAMES)
            foot = self.layout.centres[spot] - Vector2(30, 24) * self.scale
            yield layer(spot // self.board.columns + FLICKERING, flag, foot)

    def _figures(self, pieces: Mapping[int, Piece], marks: Marks) -> Iterator[Layer]:
        size = self.size
        for who, piece in pieces.items():
            recedes = bool(marks.lit) and who not in marks.lit
            sprite, foot, depth = (
                piece.sprite(size, marks.outlines.get(who), recedes),
                self._foot(piece),
                self._depth(piece),
            )
            for each in (sprite, *(piece.trace(name, size) for name in piece.traces)):
                yield layer(depth, each, foot)

    def _giving_way(self, props: list[Layer], pieces: Iterable[Piece]) -> list[Layer]:
        """Those in front of a figure fade. It is taken at rest, so that no tree blinks at each blow."""
        places, size, faded = list(map(place_of, props)), self.size, list(props)
        for piece in pieces:
            sprite = piece.at_rest(size)
            depth, image, x, y = figure = layer(self._depth(piece), sprite, self.under(piece))
            for index in place_of(figure).collidelistall(places):
                own_depth, prop, left, top = props[index]
                if own_depth > depth and _overlap(prop, image, (x - left, y - top)) > HIDING * self.scale**2:
                    faded[index] = own_depth, _faded(prop), left, top
        return faded

    def _gauges(self, pieces: Mapping[int, Piece], marks: Marks, scale: float) -> dict[int, Placed]:
        centres, size = self.layout.centres, self.size
        standing = sorted((each for each in pieces.values() if not each.down), key=lambda each: each.hex)
        held, below = {each.hex for each in standing}, Vector2(0, UNDERFOOT * self.scale)
        homes = {
            who: sprite.at(centres[each.hex] + below)
            for who, each in pieces.items()
            if not (each.down and each.hex in held) and (sprite := each.gauge(scale, marks.stakes.get(who)))
        }
        places = elbow_room.spread(
            (Rect(at, image.size) for image, at in homes.values()),
            (each.face(size).move(centres[each.hex]) for each in standing),
            (each.at_rest(size).at(centres[each.hex]) for each in standing),
            self.scale,
        )
        return {who: (homes[who][0], place.topleft) for who, place in zip(homes, places, strict=True)}

    def _trappings(
        self, pieces: Mapping[int, Piece], marks: Marks, scale: float, bob: float
    ) -> Iterator[Layer]:
        """Gauges and signs. Each has its place by the hex that its piece belongs to, and goes along when that walks."""
        centres, size, gauges = self.layout.centres, self.size, self._gauges(pieces, marks, scale)
        faces = {
            who: each.face(size).move(centres[each.hex]) for who, each in pieces.items() if not each.down
        }
        self.crowd = [*faces.values(), *(Rect(at, image.size) for image, at in gauges.values())]
        self._gauge_places = dict(zip(gauges, self.crowd[len(faces) :], strict=True))
        trappings = [(who, GAUGE, image, Vector2(at)) for who, (image, at) in gauges.items()]
        for who in sorted(marks.signs.keys() & faces.keys()):
            image = self._hang(marks.signs[who], centres[pieces[who].hex][0], faces[who].top)
            # Behind its own figure, which it may have had to come down to.
            trappings.append(
                (
                    who,
                    self._depth(pieces[who]) - 0.01,
                    image,
                    self.crowd[-1].topleft + Vector2(0, bob * int(BOB * self.scale)),
                )
            )
        for who, depth, image, corner in trappings:
            x, y = corner + self.under(pieces[who]) - centres[pieces[who].hex]
            yield depth, image, round(x), round(y)

    def _hang(self, kind: markings.Sign, across: int, brow: int) -> pygame.Surface:
        """Adds it to the crowd: lower or smaller if there is no room, but never aside, over another's head."""
        options = {}
        for size, height in product((1, 0.7), range(OVER_FACE, 0, -4)):
            image, (x, y) = markings.sign(kind, size * self.scale).at((across, brow - height * self.scale))
            options[x, y, image.width, image.height + int(BOB * self.scale)] = image
        self.crowd.append(place := elbow_room.clearest(map(Rect, options), self.crowd))
        return options[place.x, place.y, place.width, place.height]

    def under(self, piece: Piece) -> Vector2:
        """The ground beneath it, in the picture."""
        at = Vector2(self.layout.centres[piece.hex])
        return at if piece.toward is None else at + (self.layout.centres[piece.toward] - at) * piece.share

    def _depth(self, piece: Piece) -> float:
        passing = piece.hex if piece.toward is None or piece.share < 0.3 else max(piece.hex, piece.toward)
        return passing // self.board.columns + (
            FALLEN if piece.down else FIGURE if piece.toward is None else WALKING
        )


@lru_cache(256)
def _overlap(prop: pygame.Surface, figure: pygame.Surface, offset: Point) -> int:
    return elbow_room.mask_of(prop, 90).overlap_area(elbow_room.mask_of(figure, 200), offset)


@lru_cache(24)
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
