"""The board as it is being painted.

Painting a whole diorama is slow, so the picture lags: hexes that have changed are stamped on the old
picture at once, and it is painted again when the hand comes to rest.
"""

from collections.abc import Mapping
from functools import lru_cache

import pygame
from msgspec import structs
from pygame import Vector2

from game.art.diorama import Diorama, flames
from game.art.picture_memory import SLOW
from game.art.sprite import Sprite
from game.hexes.board import Board, Tile
from game.hexes.grid import Hex
from game.ui.board.hand import Hand
from game.ui.board.view import BoardView, Marks
from game.ui.kit.controls import Point

REST = 0.45  # seconds without an edit before the picture catches up


@SLOW.keeps
def stamp(tile: Tile, scale: float) -> Sprite:
    """One hex of level ground with its scenery, anchored where a figure would stand."""
    diorama = Diorama(Board(1, [tile]), scale)
    at, image = diorama.layout.centre(0), pygame.Surface(diorama.layout.size, pygame.SRCALPHA)
    pygame.draw.polygon(image, "white", diorama.layout.corners(0))
    image.blit(diorama.ground, special_flags=pygame.BLEND_RGBA_MIN)
    burns = diorama.layout.board.tiles[0].terrain == "fire"
    scenery = [prop.sprite for prop in diorama.props] + [flames(scale, 0)] * burns
    image.fblits([(picture, (at[0] - x, at[1] - y)) for picture, (x, y) in scenery])
    used = image.get_bounding_rect()
    return Sprite(image.subsurface(used), (at[0] - used.x, at[1] - used.y))


@lru_cache(1)
def _unpainted(board: Board, painted: Board) -> dict[Hex, Tile]:
    """The hexes whose terrain the picture does not show yet."""
    return {
        spot: tile for spot, tile in enumerate(board.tiles) if tile.terrain != painted.tiles[spot].terrain
    }


class Canvas:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.view = BoardView(board, patient=True)
        self.hand = Hand(self.view)
        self._rested = 0.0

    def show(self, board: Board) -> None:
        if board is self.board:
            return
        self.board, self._rested, old = board, 0, self.view.board
        if (board.columns, board.rows) != (old.columns, old.rows):
            last, self.view = self.view, BoardView(board, patient=True)
            self.hand.view, self.view.window = self.view, last.window
            self.view.place(last.viewport, last.page_scale)

    def hex_at(self, pixel: Point) -> Hex | None:
        """A bank or a cliff counts as the hex above it, so that no stroke falls down a crack."""
        tried = (
            self.view.hex_at((pixel[0], pixel[1] - round(up * self.view.scale))) for up in range(0, 49, 8)
        )
        return next((spot for spot in tried if spot is not None), None)

    def hexes_along(self, start: Point, end: Point) -> list[Hex]:
        """Every one in view, however far apart the two are."""
        steps = 1 + int(Vector2(start).distance_to(end) / max(2, self.view.layout.half_width / 2))
        points = (Vector2(start).lerp(end, (step + 1) / steps) for step in range(steps))
        found = (
            self.hex_at((round(x), round(y))) for x, y in points if self.view.viewport.collidepoint(x, y)
        )
        return [spot for spot in dict.fromkeys(found) if spot is not None]

    def update(self, seconds: float, at_rest: bool) -> bool:
        """Gives whether the picture is behind or moving."""
        self._rested = (self._rested + seconds) * at_rest
        if self._rested > REST and self.view.board is not self.board:
            self.view.show(self.board)
        return self.view.glide(seconds) or self.view.board is not self.board

    def mark(self, marks: Marks, wet: Mapping[Hex, Tile]) -> None:
        """`wet` is the terrain of a stroke that has not ended."""
        for spot, tile in sorted({**_unpainted(self.board, self.view.painted), **wet}.items()):
            marks.standing.append((spot, stamp(structs.replace(tile, level=0), self.view.scale)))
