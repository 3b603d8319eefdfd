"""A board on its table as one picture, to be stretched while the camera zooms and until the new scale is painted."""

from weakref import ref

import pygame
from pygame import Rect, Vector2

from game.art.sprite import Placed
from game.art.table import table
from game.desktop import memory
from game.ui.board.layers import ROUGH_GROUND, Layer, place_of
from game.ui.board.scenery import TILE
from game.ui.kit.controls import Point
from game.ui.painter import patches_for
from game.ui.stretched import Stretched


class Still:
    """It is opaque, as blending the board's edges over the table would take as long again."""

    def __init__(self, area: Rect, window: Rect) -> None:
        """It is of that `area` of the board's picture, which the table fills."""
        self._area, self._table = area, table(window.size)
        self._wood = Stretched(ref(self._table), self._table.get_rect(), area.size)
        self._layers: list[Layer] = []
        memory.hand_back()
        self._flat = pygame.Surface(area.size)

    def stretched(self, layers: list[Layer], window: Rect, origin: Point, stretch: Vector2) -> list[Placed]:
        """They fill the window, in which the board's corner is at `origin`."""
        if layers is not self._layers:
            self._lay(layers)
        corner = (Vector2(window.topleft) - origin).elementwise() / stretch
        seen = Rect(round(corner), round(Vector2(window.size).elementwise() / stretch))
        # The frame on show must not keep this one's memory while the next one is made.
        flat, part = ref(self._flat), seen.clip(self._area)
        within = part.move(-self._area.x, -self._area.y)
        if part == seen:
            return [(Stretched(flat, within, window.size), window.topleft)]
        # The camera has outrun it.
        x, y = Vector2(part.topleft).elementwise() * stretch + origin
        place = Rect((round(x), round(y)), Vector2(part.size).elementwise() * stretch)
        wood = Stretched(ref(self._table), self._table.get_rect(), window.size)
        return [(wood, window.topleft), (Stretched(flat, within, place.size), place.topleft)]

    def _lay(self, layers: list[Layer]) -> None:
        """Only where they differ from the last."""
        whole, (left, top) = self._flat.get_rect(), self._area.topleft
        changes = [_place_of(each).move(-left, -top) for each in {*layers} ^ {*self._layers}]
        patches, self._layers = patches_for(changes, whole) if self._layers else [whole], layers
        places = [_place_of(each).move(-left, -top) for each in layers]
        for patch in patches:
            self._flat.set_clip(patch)
            self._wood.draw(self._flat, (0, 0), patch)
            for index in patch.collidelistall(places):
                depth, image, _x, _y = layers[index]
                in_full = pygame.transform.scale(image, (TILE, TILE)) if depth == ROUGH_GROUND else image
                self._flat.blit(in_full, places[index])


def _place_of(layer: Layer) -> Rect:
    depth, _image, x, y = layer
    return Rect(x, y, TILE, TILE) if depth == ROUGH_GROUND else place_of(layer)
