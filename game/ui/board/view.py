"""A board as pictures, back to front: its ground and scenery, the marks on it, and the pieces."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial
from operator import itemgetter
from time import perf_counter

import pygame
from pygame import Rect, Vector2

from game.art import markings
from game.art.diorama import BANNER_FRAMES, FLAME_FRAMES, Diorama, Layout, banner, finish, flames
from game.art.diorama.layout import HEADROOM
from game.art.effects import stretched
from game.art.sprite import Placed, Sprite
from game.content.model import PoolId, Side
from game.hexes.board import Board
from game.hexes.grid import Hex
from game.ui.board.camera import Camera
from game.ui.board.layers import (
    ARROWS,
    FALLEN,
    FIGURE,
    FLAT,
    FLICKERING,
    PLAQUE,
    RAISED,
    STANDING,
    WALKING,
    Layer,
    layer,
)
from game.ui.board.pieces import Piece
from game.ui.board.scenery import Scenery
from game.ui.kit.controls import Point

FRAME_RATE = 12  # of flames and banners

SHARPENING = 0.007  # seconds of a frame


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
    """After a zoom or a change of ground it makes do with the pictures that it has, until `sharpen` has new ones."""

    #: The marks that were last drawn, the layout that they were drawn on, and their layers.
    _marked: tuple[Marks, Layout, list[Layer]] | None = None
    _painted: Scenery | None = None
    #: The layout that new pictures are being made for, and the steps that are left.
    _sharpening: tuple[Layout, Iterator[object]] | None = None

    @property
    def sharp(self) -> bool:
        """Whether its pictures were made for the board and the scale that it has now."""
        own = self._painted.layout if self._painted else self.layout
        return (own.scale, own.board.tiles) == (self.scale, self.layout.board.tiles)

    def place(self, viewport: Rect, page_scale: float) -> bool:
        if changed := super().place(viewport, page_scale):
            self._painted = self._sharpening = None
        return changed

    def zoom(self, steps: int, about: Point | None = None) -> None:
        """A step a frame, however fast the wheel spins: each has marks of its own to make."""
        if not self._marked or self._marked[1] is self.layout:
            super().zoom(steps, about)

    def sharpen(self, pieces: Iterable[Piece], then: Callable[[], object]) -> bool:
        """A frame's share of the painting, and `then` if that ends it. Gives whether there was any to do."""
        if self.sharp:
            self._sharpening = None
            return False
        if not self._sharpening or self._sharpening[0] is not self.layout:
            self._sharpening = self.layout, self._paint(list(pieces))
            return True  # the frame that first shows the change has enough to do
        until = perf_counter() + SHARPENING
        for _ in self._sharpening[1]:
            if perf_counter() > until:
                return True
        self._painted = self._sharpening = None  # the next `pictures` finds the new ones ready
        stretched.cache_clear()
        then()
        return True

    def ghost(self, piece: Piece, facing: int) -> Sprite:
        return self._figure(partial(piece.ghost, facing=facing))

    def piece_at(self, pixel: Point, pieces: Mapping[int, Piece]) -> int | None:
        """The nearest standing figure that covers the pixel."""
        point = Vector2(pixel) - self.origin
        for number, piece in sorted(pieces.items(), key=lambda item: -item[1].hex):
            image, anchor = self._figure(piece.sprite)
            x, y = map(int, point - self._foot(piece) + anchor)
            if not piece.down and image.get_rect().collidepoint(x, y) and image.get_at((x, y)).a > 150:
                return number
        return None

    def pictures(
        self, pieces: Mapping[int, Piece], marks: Marks, clock: float, plaque_scale: float = 1
    ) -> list[Placed]:
        if not self._painted:
            self._painted = _scenery(self.board, self.scale)
            finish(self._painted.paint())
        if not self._marked or self._marked[0] is not marks or self._marked[1] is not self.layout:
            self._marked = marks, self.layout, self._marks(marks)
        left, top = self.origin
        window = Rect((-left, -top), pygame.display.get_window_size())  # it shows between the panels too
        layers = [
            *self._painted.layers(self.layout, window, (piece.hex for piece in pieces.values())),
            *self._marked[2],
            *self._flickering(self._painted.fires, marks, int(clock * FRAME_RATE)),
            *self._pieces(
                pieces,
                marks,
                window.inflate(Vector2(4 * HEADROOM * self.scale)),
                plaque_scale * max(self.scale, 0.62 * self.page_scale),
            ),
        ]
        layers.sort(key=itemgetter(0))
        return [(image, (left + x, top + y)) for _, image, x, y in layers]

    def _paint(self, pieces: list[Piece]) -> Iterator[object]:
        yield from _scenery(self.board, self.scale).paint()
        for piece in pieces:
            yield from piece.painting(self.scale)

    def _figure(self, at_scale: Callable[[float], Sprite]) -> Sprite:
        painted = self._painted.layout.scale if self._painted else self.scale
        sprite = at_scale(painted)
        return sprite if painted == self.scale else stretched(sprite, self.scale / painted)

    def _marks(self, marks: Marks) -> list[Layer]:
        layout = self.layout
        flat = ((spot, sprite) for spot, sprites in marks.flat.items() for sprite in sprites)
        arrows = [
            layer(ARROWS, sprite, at)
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
            yield layer(spot // self.board.columns + FLICKERING, flag, foot)

    def _pieces(
        self, pieces: Mapping[int, Piece], marks: Marks, near: Rect, plaque_scale: float
    ) -> Iterator[Layer]:
        held = {piece.hex for piece in pieces.values() if not piece.down}
        for number, piece in pieces.items():
            foot = self._foot(piece)
            if not near.collidepoint(foot):
                continue
            passing = piece.hex if piece.toward is None or piece.share < 0.3 else max(piece.hex, piece.toward)
            depth = FALLEN if piece.down else FIGURE if piece.toward is None else WALKING
            sprite = self._figure(partial(piece.sprite, outline=marks.outlines.get(number)))
            for each in (sprite, *(self._figure(partial(piece.trace, name)) for name in piece.traces)):
                yield layer(passing // self.board.columns + depth, each, foot)
            trodden_on = piece.down and piece.hex in held
            if piece.solidity == 10 and (piece.pools or piece.badges) and not trodden_on:
                plaque = piece.plaque(plaque_scale, marks.stakes.get(number, {}))
                yield layer(PLAQUE, plaque, (foot.x, foot.y + 14 * self.scale))

    def _foot(self, piece: Piece) -> Vector2:
        at = Vector2(self.layout.centres[piece.hex])
        if piece.toward is not None:
            at += (self.layout.centres[piece.toward] - at) * piece.share
        at.y -= piece.lift * self.scale
        return at


@lru_cache(1)
def _scenery(board: Board, scale: float) -> Scenery:
    return Scenery(Diorama(board, scale))


def _on_hexes(layout: Layout, sprites: Iterable[tuple[Hex, Sprite]], depth: float) -> list[Layer]:
    columns, centres = layout.board.columns, layout.centres
    return [
        (spot // columns + depth, image, centres[spot][0] - x, centres[spot][1] - y)
        for spot, (image, (x, y)) in sprites
    ]
