"""The camera on a board: how large it is drawn, where, and in what order."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from math import inf
from operator import itemgetter

import pygame
from pygame import Rect, Vector2

from game.art import markings
from game.art.diorama import BANNER_FRAMES, FLAME_FRAMES, Diorama, Layout, banner, flames
from game.art.sprite import Sprite
from game.content.model import PoolId, Side
from game.hexes.board import Board
from game.hexes.grid import Hex
from game.ui.board.pieces import Piece
from game.ui.kit.controls import Point
from game.ui.kit.page import Placed

ZOOM_STEP = 1.3
MOST_PIXELS = 24_000_000  # of a board's picture, which limits how far a large one zooms in
FRAME_RATE = 12  # of flames and banners
FIGURE_HEIGHT = 100

#: A picture, and how near the viewer it is: its row, and a fraction for its place within the row.
Layer = tuple[float, Placed]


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


@lru_cache(2)
def _diorama(board: Board, scale: float) -> Diorama:
    diorama = Diorama(board, scale)
    diorama.ground.set_alpha(255, pygame.RLEACCEL)  # nearly all opaque or clear, so it blits as runs
    return diorama


class BoardView:
    def __init__(self, board: Board, least: float = 0, most: float = 1.3) -> None:
        """It opens at the scale that fits, kept between `least` and `most` times the page's."""
        self._limits = least, most
        self.viewport = Rect()
        self.scale = self._whole = self.page_scale = 1.0
        #: The pixel of the board's picture that is in the middle of the viewport, and where that is heading.
        self._middle = Vector2()
        self._goal: Vector2 | None = None
        self.shake = (0, 0)
        #: What did not move last frame, with the marks and the camera that it was made for.
        self._still: tuple[Marks, object, list[Placed], list[Layer]] | None = None
        self.show(board)

    def show(self, board: Board) -> None:
        """Another of the same size, with the camera where it is."""
        self.board = board
        self._rescale(self.scale)
        self._fires = [spot for spot in board.hexes if board.tiles[spot].terrain == "fire"]

    @property
    def shape(self) -> markings.Shape:
        return self.layout.half_width, self.layout.half_height, self.scale

    @property
    def fits(self) -> bool:
        return self.scale <= self._whole

    def place(self, viewport: Rect, page_scale: float) -> bool:
        """Gives whether that is a change."""
        if changed := viewport != self.viewport:
            self.viewport, self.page_scale = viewport, page_scale
            width, height = Layout(self.board, 1).size
            least, most = (limit * page_scale for limit in self._limits)
            self._whole = max(0.1, round(min(viewport.width / width, viewport.height / height, most), 2))
            self._rescale(max(self._whole, least))
            self._middle = Vector2(self.layout.size) / 2
        return changed

    def zoom(self, steps: int, about: Point | None = None) -> None:
        width, height = Layout(self.board, 1).size
        most = max(self._whole, min(1.7 * self.page_scale, (MOST_PIXELS / width / height) ** 0.5))
        offset = Vector2(about or self.viewport.center) - self.viewport.center
        held = (self._middle + offset) / self.scale
        self._rescale(max(self._whole, min(most, self.scale * ZOOM_STEP**steps)))
        self._middle, self._goal = self._clamped(held * self.scale - offset), None

    def pan(self, by: Point) -> None:
        self._middle, self._goal = self._clamped(self._middle - by), None

    def follow(self, spot: Hex) -> None:
        """Glides to the hex, if it is near the edge of the view or beyond."""
        if not self.viewport.inflate(-260 * self.scale, -300 * self.scale).collidepoint(self.spot(spot)):
            self._goal = self._clamped(Vector2(self.layout.centre(spot)))

    def glide(self, seconds: float) -> bool:
        if self._goal is None:
            return False
        self._middle = self._middle.lerp(self._goal, min(1, seconds * 9))
        if self._middle.distance_to(self._goal) < 2:
            self._middle, self._goal = self._goal, None
        return True

    @property
    def origin(self) -> Point:
        x, y = self.viewport.center - self._middle + self.shake
        return round(x), round(y)

    def spot(self, spot: Hex) -> Point:
        (x, y), (left, top) = self._centres[spot], self.origin
        return left + x, top + y

    def foot(self, piece: Piece) -> Vector2:
        at = Vector2(self.spot(piece.hex))
        if piece.toward is not None:
            at += (self.spot(piece.toward) - at) * piece.share
        return at - (0, piece.lift * self.scale)

    def hex_at(self, pixel: Point) -> Hex | None:
        left, top = self.origin
        return self.layout.hex_at((pixel[0] - left, pixel[1] - top))

    def piece_at(self, pixel: Point, pieces: Mapping[int, Piece]) -> int | None:
        """The nearest standing figure that covers the pixel."""
        for number, piece in sorted(pieces.items(), key=lambda item: -item[1].hex):
            image, anchor = piece.sprite(self.scale)
            x, y = map(int, pixel - self.foot(piece) + anchor)
            if not piece.down and image.get_rect().collidepoint(x, y) and image.get_at((x, y)).a > 150:
                return number
        return None

    def pictures(
        self, pieces: Mapping[int, Piece], marks: Marks, clock: float, plaque_scale: float = 1
    ) -> list[Placed]:
        """Back to front."""
        columns, frame = self.board.columns, int(clock * FRAME_RATE)
        behind = {
            near
            for piece in pieces.values()
            for near in self.board.neighbours(piece.hex)
            if near > piece.hex + 1
        }
        if (
            not self._still
            or self._still[0] is not marks
            or self._still[1] != (self.origin, self.layout, behind)
        ):
            self._still = marks, (self.origin, self.layout, behind), *self._unmoving(marks, behind)
        flat, upright = self._still[2], list(self._still[3])
        for spot in self._fires:
            upright.append(
                (
                    spot // columns + 0.1,
                    _placed(flames(self.scale, (frame + spot) % FLAME_FRAMES), self.spot(spot)),
                )
            )
        for spot, side in marks.banners:
            foot = Vector2(self.spot(spot)) - Vector2(30, 24) * self.scale
            upright.append(
                (spot // columns + 0.1, _placed(banner(side, self.scale, frame % BANNER_FRAMES), foot))
            )
        plaque_scale *= max(self.scale, 0.62 * self.page_scale)
        held = {piece.hex for piece in pieces.values() if not piece.down}
        for number, piece in pieces.items():
            foot = self.foot(piece)
            passing = piece.hex if piece.toward is None or piece.share < 0.3 else max(piece.hex, piece.toward)
            depth = passing // columns + (0.3 if piece.down else 0.5 if piece.toward is None else 0.6)
            upright.append((depth, _placed(piece.sprite(self.scale, marks.outlines.get(number)), foot)))
            if (
                piece.solidity == 10
                and (piece.pools or piece.badges)
                and not (piece.down and piece.hex in held)
            ):
                plaque = piece.plaque(plaque_scale, marks.stakes.get(number, {}))
                upright.append((inf, _placed(plaque, foot + Vector2(0, 14 * self.scale))))
        return [*flat, *_by_depth(upright)]

    def _unmoving(self, marks: Marks, behind: set[Hex]) -> tuple[list[Placed], list[Layer]]:
        """What lies on the ground, in order, and what stands on it. `behind` are hexes with a figure behind them."""
        diorama, columns, (left, top) = _diorama(self.board, self.scale), self.board.columns, self.origin
        near = self.viewport.inflate(self.viewport.size)  # the board shows between the panels too
        spots = {
            spot: (left + x, top + y)
            for spot, (x, y) in enumerate(self._centres)
            if near.collidepoint(left + x, top + y)
        }

        def layers(sprites: Iterable[tuple[Hex, Sprite]], depth: float) -> list[Layer]:
            return [
                (spot // columns + depth, (image, (at[0] - x, at[1] - y)))
                for spot, (image, (x, y)) in sprites
                if (at := spots.get(spot))
            ]

        flat = layers(((prop.hex, prop.sprite) for prop in diorama.props if prop.is_ground), 0)
        flat += layers(((spot, sprite) for spot, sprites in marks.flat.items() for sprite in sprites), 0)
        arrows = [
            _placed(sprite, at)
            for path, colour in marks.arrows
            for sprite, at in markings.arrow(list(map(self.spot, path)), self.scale, colour)
        ]
        # High ground is drawn again where it must hide the feet of a figure.
        scenery = [prop for prop in diorama.props if not prop.is_ground or prop.hex in behind]
        upright = layers(((prop.hex, prop.sprite) for prop in scenery if not prop.in_front), 0)
        upright += layers(((prop.hex, prop.sprite) for prop in scenery if prop.in_front), 0.8)
        upright += layers(marks.standing, 0.4) + layers(marks.raised, 0.9)
        return [(diorama.ground, (left, top)), *_by_depth(flat), *arrows], sorted(upright, key=itemgetter(0))

    def _rescale(self, scale: float) -> None:
        self.scale = round(scale, 2)
        self.layout = Layout(self.board, self.scale)
        self._centres = [self.layout.centre(spot) for spot in self.board.hexes]

    def _clamped(self, middle: Vector2) -> Vector2:
        picture = Vector2(self.layout.size)
        slack = [
            max(0.0, (whole - seen) / 2) for whole, seen in zip(picture, self.viewport.size, strict=True)
        ]
        return Vector2(
            [
                pygame.math.clamp(middle[n], picture[n] / 2 - slack[n], picture[n] / 2 + slack[n])
                for n in (0, 1)
            ]
        )


def _placed(sprite: Sprite, at: Point | Vector2) -> Placed:
    return sprite.image, (round(at[0]) - sprite.anchor[0], round(at[1]) - sprite.anchor[1])


def _by_depth(layers: list[Layer]) -> list[Placed]:
    return [placed for _, placed in sorted(layers, key=itemgetter(0))]
