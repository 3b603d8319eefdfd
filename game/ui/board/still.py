"""A board on its table as one picture, to be stretched while the camera zooms and until the new scale is painted."""

from itertools import product

import pygame
from pygame import Rect, Vector2

from game.art.sprite import Placed
from game.art.table import table
from game.ui.board.layers import ROUGH_GROUND, Layer, place_of
from game.ui.board.scenery import TILE
from game.ui.kit.controls import Point
from game.ui.painter import patches_for


class Still:
    """It is opaque, as blending the board's edges over the table would take as long again."""

    def __init__(self, size: Point) -> None:
        self._canvas, self._table = pygame.Surface(size), pygame.Surface((0, 0))
        #: In the board's picture: the part that is laid, the table, and the part that is on the canvas.
        self._area = self._wood = self._seen = Rect()
        self._layers: list[Layer] = []
        self._places: list[Rect] = []
        #: All of the area.
        self._flat: pygame.Surface | None = None

    def begin(self, area: Rect, wood: Rect) -> None:
        """With another picture, or another part of it. The table is repeated round the `wood`."""
        self._area, self._wood, self._seen, self._flat = area, wood, Rect(), None
        self._table = table(wood.size)

    def rest(self) -> None:
        """The camera has stopped, and the new scale wants the memory."""
        self._flat = None

    def stretched(self, layers: list[Layer], window: Rect, origin: Point, stretch: Vector2) -> Placed:
        """It fills the window, in which the board's corner is at `origin`."""
        corner = (Vector2(window.topleft) - origin).elementwise() / stretch
        seen = Rect(round(corner), round(Vector2(window.size).elementwise() / stretch))
        has_moved, self._seen = seen != self._seen, seen
        if self._canvas.size != window.size:
            self._canvas, has_moved = pygame.Surface(window.size), True
        for patch in self._patches(layers):
            if self._flat:
                self._paint(self._flat.subsurface(patch.move(-self._area.x, -self._area.y)), patch)
            if not has_moved:
                self._stretch(self._paint(pygame.Surface(patch.size), patch), patch)
        if has_moved:
            self._flat = self._flat or self._paint(pygame.Surface(self._area.size), self._area)
            if not self._area.contains(seen):  # the camera has outrun it
                self._canvas.blit(self._table, Vector2() - window.topleft)
            self._stretch(self._flat, self._area)
        # A new picture, as that is how a window knows to repaint it.
        return self._canvas.subsurface(self._canvas.get_rect()), window.topleft

    def _patches(self, layers: list[Layer]) -> list[Rect]:
        """Where those differ from the last."""
        if layers is self._layers:
            return []
        changed, (left, top) = {*layers} ^ {*self._layers}, self._area.topleft
        self._layers, self._places = layers, list(map(_place_of, layers))
        places = [_place_of(each).move(-left, -top) for each in changed]
        return [each.move(left, top) for each in patches_for(places, Rect((0, 0), self._area.size))]

    def _paint(self, image: pygame.Surface, part: Rect) -> pygame.Surface:
        wood = self._wood
        left, top = (wood.x - part.x) % wood.w - wood.w, (wood.y - part.y) % wood.h - wood.h
        for at in product(range(left, part.w, wood.w), range(top, part.h, wood.h)):
            image.blit(self._table, at)
        for depth, each, x, y in map(self._layers.__getitem__, part.collidelistall(self._places)):
            in_full = pygame.transform.scale(each, (TILE, TILE)) if depth == ROUGH_GROUND else each
            image.blit(in_full, (x - part.x, y - part.y))
        return image

    def _stretch(self, image: pygame.Surface, part: Rect) -> None:
        """Onto the canvas, as far as that part of the board's picture is seen."""
        seen, shown, (width, height) = self._seen, part.clip(self._seen), self._canvas.size
        left, right = ((x - seen.x) * width // seen.w for x in (shown.left, shown.right))
        top, bottom = ((y - seen.y) * height // seen.h for y in (shown.top, shown.bottom))
        if shown and (place := Rect(left, top, right - left, bottom - top)):
            source = image.subsurface(shown.move(-part.x, -part.y))
            pygame.transform.scale(source, place.size, self._canvas.subsurface(place))


def _place_of(layer: Layer) -> Rect:
    depth, _image, x, y = layer
    return Rect(x, y, TILE, TILE) if depth == ROUGH_GROUND else place_of(layer)
