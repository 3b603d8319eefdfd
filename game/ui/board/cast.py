"""The pieces as layers: figures, gauges and signs. In most frames few of them change, and only those are worked out."""

from collections.abc import Iterable, Mapping
from itertools import chain, product
from math import inf
from time import perf_counter
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

from game.art import markings
from game.art.diorama import Layout
from game.art.sprite import Placed
from game.content.model import PoolId
from game.patience import break_off
from game.ui.board import elbow_room
from game.ui.board.layers import FALLEN, FIGURE, GAUGE, WALKING, Layer, layer
from game.ui.board.pieces import Piece, Size
from game.ui.kit import pace
from game.ui.kit.thrift import Latest

BOB = 4
OVER_FACE = 19  # from the top of a face to the foot of a sign
UNDERFOOT = 12  # from the centre of a hex to the top of the gauge
#: Seconds of a frame for those who have changed. The rest wait for the next.
CHANGING = 0.001


class Dress(NamedTuple):
    """What the marks do to one piece."""

    outline: str | None
    recedes: bool
    stakes: Mapping[PoolId, float] | None
    #: It can be helped, and so lies on top of a heap.
    helpable: bool = False
    #: It is a body beneath another, and so not drawn.
    buried: bool = False


class _Post(NamedTuple):
    """A piece at rest on its own hex, which is what gauges and signs are placed by."""

    hex: int
    down: bool
    figure: Placed
    face: Rect
    gauge: Placed | None


class _Member(NamedTuple):
    piece: Piece
    dress: Dress
    layers: list[Layer]
    #: Where it is now, as it would be at rest; and how far that is from its post.
    at_rest: Layer
    away: Vector2
    post: _Post


def under(piece: Piece, layout: Layout) -> Vector2:
    """The ground beneath it, in the picture."""
    at = Vector2(layout.centres[piece.hex])
    return at if piece.toward is None else at + (layout.centres[piece.toward] - at) * piece.share


def foot(piece: Piece, layout: Layout) -> Vector2:
    return under(piece, layout) + (piece.jolt - (0, piece.lift)) * layout.scale


def _heaped(pieces: Mapping[int, tuple[Piece, Dress]]) -> dict[int, tuple[Piece, Dress]]:
    """Two bodies in one hex are a heap in which neither can be made out. So only the one that pointing means is drawn."""
    found, heaps = dict(pieces), dict[int, list[int]]()
    for who, (piece, _dress) in pieces.items():
        if piece.down:
            heaps.setdefault(piece.hex, []).append(who)
    for heap in heaps.values():
        heap.sort(key=lambda who: (not pieces[who][1].outline, not pieces[who][1].helpable, who))
        for who in heap[1:]:
            found[who] = pieces[who][0], pieces[who][1]._replace(buried=True)
    return found


def _runs_out(steps: Iterable[object], until: float) -> bool:
    for _ in chain([None], steps):
        break_off()
        if perf_counter() > until:
            return True
    return False


class Cast:
    def __init__(self, layout: Layout, size: Size, gauge_size: float) -> None:
        self._layout, self._size, self._gauge_scale = layout, size, size.scale * gauge_size
        self._members: dict[int, _Member] = {}
        #: Where the faces, gauges and signs are in the picture: what a label keeps clear of.
        self.crowd: list[Rect] = []
        self.gauge_places: dict[int, Rect] = {}
        self.is_behind = False
        self._latest = Latest()

    @property
    def at_rest(self) -> list[Layer]:
        return [each.at_rest for each in self._members.values()]

    def layers(
        self,
        pieces: Mapping[int, tuple[Piece, Dress]],
        signs: Mapping[int, markings.Sign],
        bob: float,
        patient: bool,
    ) -> list[Layer]:
        """If it is `patient`, a piece may stay as it was for a frame or two."""
        before, self._members, self.is_behind = self._members, {}, False
        began, patient = perf_counter(), patient and pace.is_running()
        for who, (piece, dress) in _heaped(pieces).items():
            known = before.get(who)
            if not (known and known.dress == dress and known.piece == piece):
                until = began + CHANGING if patient and known else inf
                if _runs_out(piece.painting(self._size), until):
                    self.is_behind = True
                else:
                    known = self._member(piece, dress)
            if known:
                self._members[who] = known
        return self._latest(self._lay, self._members, signs, bob if signs else 0)

    def _member(self, piece: Piece, dress: Dress) -> _Member:
        layout, size = self._layout, self._size
        centre, ground, rest = layout.centres[piece.hex], under(piece, layout), piece.at_rest(size)
        passing = piece.hex if piece.toward is None or piece.share < 0.3 else max(piece.hex, piece.toward)
        depth = passing // layout.board.columns + (
            FALLEN if piece.down else FIGURE if piece.toward is None else WALKING
        )
        traces = (piece.trace(name, size) for name in piece.traces)
        sprites = piece.sprite(size, dress.outline, dress.recedes), *traces
        gauge = piece.gauge(self._gauge_scale, dress.stakes)
        post = _Post(
            piece.hex,
            piece.down,
            rest.at(centre),
            piece.face(size).move(centre),
            gauge.at(centre + Vector2(0, UNDERFOOT * size.scale)) if gauge else None,
        )
        layers = [layer(depth, each, foot(piece, layout)) for each in sprites]
        return _Member(piece.copy(), dress, layers, layer(depth, rest, ground), ground - centre, post)

    def _lay(
        self, members: dict[int, _Member], signs: Mapping[int, markings.Sign], bob: float
    ) -> list[Layer]:
        """A gauge or a sign has its place by the hex that its piece belongs to, and goes along when that walks."""
        members = {who: each for who, each in members.items() if not each.dress.buried}
        gauges, hung = self._latest(self._arrange, {who: each.post for who, each in members.items()}, signs)
        layers = [each for member in members.values() for each in member.layers]
        for who, (image, (x, y)) in gauges.items():
            across, down = members[who].away
            layers.append((GAUGE, image, round(x + across), round(y + down)))
        for who, (image, (x, y)) in hung.items():
            across, down = members[who].away + Vector2(0, bob * int(BOB * self._size.scale))
            # Behind its own figure, which it may have had to come down to.
            layers.append((members[who].at_rest[0] - 0.01, image, round(x + across), round(y + down)))
        return layers

    def _arrange(
        self, posts: dict[int, _Post], signs: Mapping[int, markings.Sign]
    ) -> tuple[dict[int, Placed], dict[int, Placed]]:
        """The gauges, and the signs."""
        upright = {who: each for who, each in posts.items() if not each.down}
        standing = sorted(upright.values(), key=lambda each: each.hex)
        held = {each.hex for each in standing}
        homes = {
            who: each.gauge
            for who, each in posts.items()
            if each.gauge and not (each.down and each.hex in held)
        }
        places = elbow_room.spread(
            (Rect(at, image.size) for image, at in homes.values()),
            (each.face for each in standing),
            (each.figure for each in standing),
            self._size.scale,
        )
        self.gauge_places = dict(zip(homes, places, strict=True))
        self.crowd = [*(each.face for each in upright.values()), *places]
        return (
            {who: (homes[who][0], place.topleft) for who, place in self.gauge_places.items()},
            {who: self._hang(signs[who], upright[who]) for who in sorted(signs.keys() & upright.keys())},
        )

    def _hang(self, kind: markings.Sign, post: _Post) -> Placed:
        """Adds it to the crowd: lower or smaller if there is no room, but never aside, over another's head."""
        scale, across = self._size.scale, self._layout.centres[post.hex][0]
        options: dict[elbow_room.Box, pygame.Surface] = {}
        for size, height in product((1, 0.7), range(OVER_FACE, 0, -4)):
            image, (x, y) = markings.sign(kind, size * scale).at((across, post.face.top - height * scale))
            options[x, y, image.width, image.height + int(BOB * scale)] = image
        self.crowd.append(place := elbow_room.clearest(map(Rect, options), self.crowd))
        return options[place.x, place.y, place.width, place.height], place.topleft
