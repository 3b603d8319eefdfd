"""A board as pictures, back to front: its ground and scenery, the marks on it, and the pieces."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from math import inf
from operator import itemgetter

import pygame
from pygame import Rect, Vector2

from game.art import markings
from game.art.diorama import BANNER_FRAMES, FLAME_FRAMES, Diorama, Layout, banner, flames
from game.art.sprite import Placed, Sprite
from game.content.model import PoolId, Side
from game.hexes.board import Board
from game.hexes.grid import Hex
from game.ui.board.camera import Camera
from game.ui.board.pieces import Piece
from game.ui.kit.controls import Point
from game.ui.kit.layout import around

FRAME_RATE = 12  # of flames and banners

#: A picture's depth, the picture, and its corner on the board. They are drawn in order of depth.
Layer = tuple[float, pygame.Surface, int, int]

# A depth is the row, plus one of these. What lies flat is under all that stands, in any row.
FLAT, ARROWS = -1000, -1
BRINK, SCENERY, FLICKERING, FALLEN, STANDING, FIGURE, WALKING, UNDERGROWTH, RAISED = (n / 9 for n in range(9))
PLAQUE = inf


@dataclass
class Marks:
    """What is shown on the board besides the pieces. Once they have been drawn, make new ones to show a change."""

    flat: dict[Hex, list[Sprite]] = field(default_factory=lambda: defaultdict(list))
    #: Over the scenery of their hex.
    raised: list[tuple[Hex, Sprite]] = field(default_factory=list)
    arrows: list[tuple[tuple[Hex, ...], str]] = field(default_factory=list)
    standing: list[tuple[Hex, Sprite]] = field(default_factory=list)
    banners: list[tuple[Hex, Side | None]] = field(default_factory=list)
    #: By warrior.
    outlines: dict[int, str] = field(default_factory=dict)
    stakes: dict[int, dict[PoolId, int]] = field(default_factory=dict)

    def lay(self, spots: Iterable[Hex], sprite: Sprite) -> None:
        for spot in spots:
            self.flat[spot].append(sprite)


class BoardView(Camera):
    #: The marks that were last drawn, the layout that they were drawn on, and their layers.
    _marked: tuple[Marks, Layout, list[Layer]] | None = None

    def piece_at(self, pixel: Point, pieces: Mapping[int, Piece]) -> int | None:
        """The nearest standing figure that covers the pixel."""
        point = Vector2(pixel) - self.origin
        for number, piece in sorted(pieces.items(), key=lambda item: -item[1].hex):
            image, anchor = piece.sprite(self.scale)
            x, y = map(int, point - self._foot(piece) + anchor)
            if not piece.down and image.get_rect().collidepoint(x, y) and image.get_at((x, y)).a > 150:
                return number
        return None

    def pictures(
        self, pieces: Mapping[int, Piece], marks: Marks, clock: float, plaque_scale: float = 1
    ) -> list[Placed]:
        scenery, (left, top) = _scenery(self.board, self.scale), self.origin
        if not self._marked or self._marked[0] is not marks or self._marked[1] is not self.layout:
            self._marked = marks, self.layout, self._marks(marks)
        near = self.viewport.inflate(self.viewport.size)  # the board shows between the panels too
        layers = [
            *scenery.within(near.move(-left, -top)),
            *scenery.hiding_feet(piece.hex for piece in pieces.values()),
            *self._marked[2],
            *self._flickering(scenery.fires, marks, int(clock * FRAME_RATE)),
            *self._pieces(pieces, marks, plaque_scale * max(self.scale, 0.62 * self.page_scale)),
        ]
        layers.sort(key=itemgetter(0))
        return [(image, (left + x, top + y)) for _, image, x, y in layers]

    def _marks(self, marks: Marks) -> list[Layer]:
        layout = self.layout
        flat = ((spot, sprite) for spot, sprites in marks.flat.items() for sprite in sprites)
        arrows = [
            _layer(ARROWS, sprite, at)
            for path, colour in marks.arrows
            for sprite, at in markings.arrow([layout.centres[spot] for spot in path], self.scale, colour)
        ]
        return [
            *_on_hexes(layout, flat, FLAT),
            *arrows,
            *_on_hexes(layout, marks.standing, STANDING),
            *_on_hexes(layout, marks.raised, RAISED),
        ]

    def _flickering(self, fires: list[Hex], marks: Marks, frame: int) -> Iterator[Layer]:
        burning = ((spot, flames(self.scale, (frame + spot) % FLAME_FRAMES)) for spot in fires)
        yield from _on_hexes(self.layout, burning, FLICKERING)
        for spot, side in marks.banners:
            flag = banner(side, self.scale, frame % BANNER_FRAMES)
            foot = self.layout.centres[spot] - Vector2(30, 24) * self.scale
            yield _layer(spot // self.board.columns + FLICKERING, flag, foot)

    def _pieces(self, pieces: Mapping[int, Piece], marks: Marks, plaque_scale: float) -> Iterator[Layer]:
        held = {piece.hex for piece in pieces.values() if not piece.down}
        for number, piece in pieces.items():
            foot = self._foot(piece)
            passing = piece.hex if piece.toward is None or piece.share < 0.3 else max(piece.hex, piece.toward)
            depth = FALLEN if piece.down else FIGURE if piece.toward is None else WALKING
            sprite = piece.sprite(self.scale, marks.outlines.get(number))
            yield _layer(passing // self.board.columns + depth, sprite, foot)
            trodden_on = piece.down and piece.hex in held
            if piece.solidity == 10 and (piece.pools or piece.badges) and not trodden_on:
                plaque = piece.plaque(plaque_scale, marks.stakes.get(number, {}))
                yield _layer(PLAQUE, plaque, (foot.x, foot.y + 14 * self.scale))

    def _foot(self, piece: Piece) -> Vector2:
        at = Vector2(self.layout.centres[piece.hex])
        if piece.toward is not None:
            at += (self.layout.centres[piece.toward] - at) * piece.share
        at.y -= piece.lift * self.scale
        return at


class _Scenery:
    """A diorama as layers."""

    def __init__(self, board: Board, scale: float) -> None:
        diorama = Diorama(board, scale)
        self.fires = [spot for spot in board.hexes if board.tiles[spot].terrain == "fire"]
        self._layers: list[Layer] = []
        #: By hex, the high ground just in front of it.
        self._screens: dict[Hex, list[Layer]] = defaultdict(list)
        for prop in diorama.props:
            row, at = prop.hex // board.columns, diorama.layout.centres[prop.hex]
            depth = FLAT if prop.is_ground else UNDERGROWTH if prop.in_front else SCENERY
            self._layers.append(_layer(row + depth, prop.sprite, at))
            for near in board.neighbours(prop.hex) if prop.is_ground else ():
                if near // board.columns < row:
                    self._screens[near].append(_layer(row + BRINK, prop.sprite, at))
        ground, inland = diorama.ground, diorama.layout.inland()
        self._layers += [
            (-inf, ground.subsurface(edge).copy(), *edge.topleft)
            for edge in around(inland, ground.get_rect())
        ]
        for _, image, _, _ in self._layers:
            image.set_alpha(255, pygame.RLEACCEL)  # nearly all opaque or clear, so it blits as runs
        # Apart and opaque: to paint a patch of runs, all those above it must be stepped over.
        self._layers.append((-inf, ground.subsurface(inland).convert(), *inland.topleft))
        self._places = [Rect((x, y), image.size) for _, image, x, y in self._layers]

    def within(self, area: Rect) -> list[Layer]:
        return [self._layers[index] for index in area.collidelistall(self._places)]

    def hiding_feet(self, spots: Iterable[Hex]) -> Iterable[Layer]:
        """High ground is drawn again over a figure that stands behind it."""
        return dict.fromkeys(layer for spot in spots for layer in self._screens.get(spot, ()))


_scenery = lru_cache(2)(_Scenery)


def _layer(depth: float, sprite: Sprite, at: tuple[float, float] | Vector2) -> Layer:
    image, (x, y) = sprite.at(at)
    return depth, image, x, y


def _on_hexes(layout: Layout, sprites: Iterable[tuple[Hex, Sprite]], depth: float) -> list[Layer]:
    columns, centres = layout.board.columns, layout.centres
    return [
        (spot // columns + depth, image, centres[spot][0] - x, centres[spot][1] - y)
        for spot, (image, (x, y)) in sprites
    ]
