"""A board's layers, flattened into tiles. A moving camera then has a few dozen pictures to draw, and not hundreds."""

from dataclasses import dataclass
from itertools import product

import pygame
from pygame import Rect

from game.art.sprite import Placed
from game.ui.board.layers import GROUND, ROUGH_GROUND, Layer, place_of
from game.ui.board.scenery import TILE, in_whole_tiles
from game.ui.kit.controls import Point

_WHOLE = (TILE, TILE)


@dataclass
class _Tile:
    corner: Point
    layers: list[Layer]
    flat: pygame.Surface | None = None
    #: The part of the board in which `flat` is out of date.
    stale: Rect | None = None

    def flattened(self) -> pygame.Surface:
        """After a change it is a new picture, as that is how a window knows to repaint it."""
        if self.flat and not self.stale:
            return self.flat
        ((depth, ground, _x, _y), *over), (left, top) = self.layers, self.corner
        if depth == ROUGH_GROUND:
            flat = pygame.transform.scale(ground, _WHOLE)
        elif self.flat and self.stale and over:
            flat, over = self.flat.copy(), self.layers
            flat.set_clip(self.stale.move(-left, -top))
            flat.fill(0)
        elif depth == GROUND and ground.size == _WHOLE:
            flat = ground.copy() if over else ground
        else:  # a sign or a banner can overhang the board
            flat, over = pygame.Surface(_WHOLE, pygame.SRCALPHA), self.layers
        flat.fblits([(image, (x - left, y - top)) for _, image, x, y in over])
        flat.set_clip(None)
        self.flat, self.stale = flat, None
        return flat


class Mosaic:
    def __init__(self) -> None:
        self._layers: list[Layer] = []
        self._places: dict[Layer, Rect] = {}
        #: By their corners, those in view.
        self._tiles: dict[Point, _Tile] = {}

    def lay(self, layers: list[Layer]) -> None:
        """Back to front. Only where they differ from the last is anything flattened again."""
        if layers is self._layers:
            return
        before, known = self._places, self._places.get
        self._layers, self._places = layers, {each: known(each) or place_of(each) for each in layers}
        changed = before.keys() ^ self._places.keys()
        places = [known(each) or self._places[each] for each in changed]
        regrounded = {(x, y) for depth, _, x, y in changed if depth <= GROUND}
        self._tiles = {corner: tile for corner, tile in self._tiles.items() if corner not in regrounded}
        for corner, tile in self._tiles.items():
            if within := [places[index] for index in Rect(corner, _WHOLE).collidelistall(places)]:
                tile.stale = (tile.stale or within[0]).unionall(within)

    def pictures(self, window: Rect, origin: Point) -> list[Placed]:
        """`origin` is where the board's corner is in the window."""
        left, top = origin
        tiles = self._tiles_in(in_whole_tiles(window.move(-left, -top)))
        return [(tile.flattened(), (left + tile.corner[0], top + tile.corner[1])) for tile in tiles]

    def _tiles_in(self, area: Rect) -> list[_Tile]:
        """Those on which anything lies."""
        rows, columns = range(area.top, area.bottom, TILE), range(area.left, area.right, TILE)
        before, self._tiles, places = self._tiles, {}, None
        for y, x in product(rows, columns):  # row by row is quicker to draw
            tile = self._tiles[x, y] = before.get((x, y)) or _Tile((x, y), [], stale=Rect((x, y), _WHOLE))
            if tile.stale:
                places = places or list(map(self._places.__getitem__, self._layers))
                tile.layers = [self._layers[index] for index in Rect((x, y), _WHOLE).collidelistall(places)]
            if not tile.layers:
                tile.flat = tile.stale = None
        return [tile for tile in self._tiles.values() if tile.layers]
