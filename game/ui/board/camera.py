"""The camera on a board: how large it is drawn, and where."""

from math import log

import pygame
from pygame import Rect, Vector2

from game.art import markings
from game.art.diorama import Layout
from game.hexes.board import Board
from game.hexes.grid import Hex
from game.ui.kit.controls import Point

ZOOM_STEP = 1.3
CLOSEST = 1.6  # times the page's scale
MOST_PIXELS = 24_000_000  # of a board's picture, which limits how far a large one zooms in


class Camera:
    def __init__(self, board: Board, least: float = 0, most: float = 1.3) -> None:
        """It opens at the scale that fits, kept between `least` and `most` times the page's."""
        self._limits = least, most
        self.viewport = Rect()
        self.scale = self._whole = self.page_scale = 1.0
        self._rungs = [self.scale]
        #: The pixel of the board's picture that is in the middle of the viewport, and where that is heading.
        self._middle = Vector2()
        self._goal: Vector2 | None = None
        self.shake = (0, 0)
        self.show(board)

    def show(self, board: Board) -> None:
        """Another of the same size, with the camera where it is."""
        self.board = board
        self._rescale(self.scale)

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
            closest = min(CLOSEST * page_scale, (MOST_PIXELS / width / height) ** 0.5)
            self._rungs = _rungs(self._whole, closest)
            self._rescale(max(self._whole, min(least, closest)))
            self._middle, self._goal = Vector2(self.layout.size) / 2, None
        return changed

    def zoom(self, steps: int, about: Point | None = None) -> None:
        rungs = self._rungs
        rung = min(range(len(rungs)), key=lambda index: abs(rungs[index] - self.scale)) + steps
        offset = Vector2(about or self.viewport.center) - self.viewport.center
        held = (self._middle + offset) / self.scale
        self._rescale(rungs[max(0, min(len(rungs) - 1, rung))])
        self._middle, self._goal = self._clamped(held * self.scale - offset), None

    def pan(self, by: Point) -> None:
        self._middle, self._goal = self._clamped(self._middle - by), None

    def follow(self, spot: Hex) -> None:
        """Glides to the hex, if it is near the edge of the view or beyond."""
        if not self.viewport.inflate(-260 * self.scale, -300 * self.scale).collidepoint(self.spot(spot)):
            self._goal = self._clamped(Vector2(self.layout.centres[spot]))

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
        (x, y), (left, top) = self.layout.centres[spot], self.origin
        return left + x, top + y

    def hex_at(self, pixel: Point) -> Hex | None:
        left, top = self.origin
        return self.layout.hex_at((pixel[0] - left, pixel[1] - top))

    def _rescale(self, scale: float) -> None:
        self.scale = round(scale, 2)
        self.layout = Layout(self.board, self.scale)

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


def _rungs(least: float, most: float) -> list[float]:
    """The scales that zooming stops at. They are few, as every picture is painted and kept at each."""
    if most <= least:
        return [least]
    count = max(1, round(log(most / least, ZOOM_STEP)))
    return [least * (most / least) ** (rung / count) for rung in range(count + 1)]
