"""A board on its table as one picture, to be stretched while the camera zooms and until the new scale is painted."""

from itertools import product

import pygame
from pygame import Rect, Vector2

from game.art.sprite import Placed
from game.art.table import table
from game.ui.board.layers import ROUGH_GROUND, Layer
from game.ui.board.scenery import TILE
from game.ui.kit.controls import Point
from game.ui.painter import Painter


class Still:
    """It is opaque, as blending the board's edges over the table would take as long again."""

    def __init__(self, area: Rect, wood: Rect) -> None:
        """It is of that `area` of the board's picture. The table lies at `wood`, and is repeated round it."""
        self._area, self._flat, self._painter = area, pygame.Surface(area.size), Painter()
        self._wood = table(wood.size)
        x, y = (wood.x - area.x) % wood.width, (wood.y - area.y) % wood.height
        across, down = range(x - wood.width, area.w, wood.width), range(y - wood.height, area.h, wood.height)
        self._table = [(self._wood, at) for at in product(across, down)]
        self._layers: list[Layer] = []
        self._enlarged: dict[pygame.Surface, pygame.Surface] = {}
        self._canvas = pygame.Surface((0, 0))

    def stretched(self, layers: list[Layer], window: Rect, origin: Point, stretch: Vector2) -> Placed:
        """It fills the window, in which the board's corner is at `origin`."""
        area, left, top = self._area, *self._area.topleft
        if layers is not self._layers:
            self._layers = layers
            placed = [(self._in_full(depth, image), (x - left, y - top)) for depth, image, x, y in layers]
            self._painter.paint(self._flat, self._table + placed)
        if self._canvas.size != window.size:
            self._canvas = pygame.Surface(window.size)
        corner = (Vector2(window.topleft) - origin).elementwise() / stretch
        seen = Rect(round(corner), round(Vector2(window.size).elementwise() / stretch))
        part, place = seen.clip(area), self._canvas.get_rect()
        if part != seen:  # the camera has outrun it
            self._canvas.blit(self._wood, Vector2() - window.topleft)
            offset, size = Vector2(part.topleft) - seen.topleft, Vector2(part.size)
            place = place.clip(offset.elementwise() * stretch, size.elementwise() * stretch)
        if place and part:
            source = self._flat.subsurface(part.move(-left, -top))
            pygame.transform.scale(source, place.size, self._canvas.subsurface(place))
        # A new picture, as that is how a window knows to repaint it.
        return self._canvas.subsurface(self._canvas.get_rect()), window.topleft

    def _in_full(self, depth: float, image: pygame.Surface) -> pygame.Surface:
        if depth == ROUGH_GROUND and image not in self._enlarged:
            self._enlarged[image] = pygame.transform.scale(image, (TILE, TILE))
        return self._enlarged.get(image, image)
