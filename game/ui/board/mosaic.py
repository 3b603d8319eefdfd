"""A board's layers, flattened into tiles. A moving camera then has a few dozen pictures to draw or stretch, and not hundreds."""

from dataclasses import dataclass
from itertools import product
from math import ceil

import pygame
from pygame import Rect, Vector2

from game.art.sprite import Placed
from game.ui.board.layers import GROUND, ROUGH_GROUND, Layer, place_of
from game.ui.board.scenery import TILE, in_whole_tiles
from game.ui.kit.controls import Point

_WHOLE = (TILE, TILE)


@dataclass
class _Tile:
    flat: pygame.Surface
    #: The part of the board that is out of date in it.
    stale: Rect | None = None
    #: Where it was last stretched to, and the picture.
    stretched: tuple[object, Placed] | None = None


class Mosaic:
    def __init__(self) -> None:
        self.layers: list[Layer] = []
        self._places: dict[Layer, Rect] = {}
        #: By their corners, those in view. None is where nothing lies.
        self._tiles: dict[Point, _Tile | None] = {}
        #: Opaque tiles are stretched onto this, as fresh memory for them takes as long again.
        self._canvas: pygame.Surface | None = None

    def lay(self, layers: list[Layer]) -> None:
        """Back to front. Only where they differ from the last is anything flattened again."""
        if layers is self.layers:
            return
        before, known = self._places, self._places.get
        self.layers, self._places = layers, {each: known(each) or place_of(each) for each in layers}
        changed = before.keys() ^ self._places.keys()
        places = [known(each) or self._places[each] for each in changed]
        regrounded = {(x, y) for depth, _, x, y in changed if depth <= GROUND}
        for corner, tile in list(self._tiles.items()):
            if within := [places[index] for index in Rect(corner, _WHOLE).collidelistall(places)]:
                if tile and corner not in regrounded:
                    tile.stale = (tile.stale or within[0]).unionall(within)
                else:
                    del self._tiles[corner]

    def pictures(self, window: Rect, origin: Point, stretch: Vector2) -> list[Placed]:
        """`origin` is where the board's corner is in the window."""
        (left, top), (across, down) = origin, stretch
        first, last = (
            (Vector2(at) - origin).elementwise() / stretch for at in (window.topleft, window.bottomright)
        )
        tiles = self._tiles_in(in_whole_tiles(Rect(first, last - first).inflate(2, 2)))
        if stretch == Vector2(1):
            self._canvas = None
            for tile in tiles.values():
                tile.stretched = None
            return [(tile.flat, (left + x, top + y)) for (x, y), tile in tiles.items()]
        if not self._canvas or self._canvas.size != window.size:
            self._canvas = pygame.Surface(window.size)
        pictures = []
        for (x, y), tile in tiles.items():
            start, head = round(x * across), round(y * down)
            place = Rect(
                left + start, top + head, round((x + TILE) * across) - start, round((y + TILE) * down) - head
            )
            if not place.colliderect(window):
                tile.stretched = None
                continue
            if not tile.stretched or tile.stretched[0] != (place, window):
                tile.stretched = (place, window), _stretched(tile.flat, place, self._canvas, window)
            pictures.append(tile.stretched[1])
        return pictures

    def _tiles_in(self, area: Rect) -> dict[Point, _Tile]:
        rows, columns = range(area.top, area.bottom, TILE), range(area.left, area.right, TILE)
        corners = [(x, y) for y, x in product(rows, columns)]  # row by row is quicker to draw
        tiles = self._tiles = {each: self._tiles[each] for each in corners if each in self._tiles}
        if due := [each for each in corners if each not in tiles or ((tile := tiles[each]) and tile.stale)]:
            places = list(map(self._places.__getitem__, self.layers))
            for corner in due:
                tiles[corner] = self._flattened(corner, tiles.get(corner), places)
        return {each: tile for each in corners if (tile := tiles[each])}

    def _flattened(self, corner: Point, old: _Tile | None, places: list[Rect]) -> _Tile | None:
        """It is a new picture even if there is an `old` one, as that is how a window knows to repaint it."""
        whole, (left, top) = Rect(corner, _WHOLE), corner
        layers = [self.layers[index] for index in whole.collidelistall(places)]
        if not layers:
            return None
        (depth, ground, _x, _y), *over = layers
        if depth == ROUGH_GROUND:
            flat = pygame.transform.scale(ground, _WHOLE)
        elif depth == GROUND and ground.size == _WHOLE and not (old and over):
            flat = ground.copy() if over else ground
        elif old and old.stale:
            flat, over = old.flat.copy(), layers
            flat.set_clip(old.stale.move(-left, -top))
            flat.fill(0)
        else:  # a sign or a banner can overhang the board
            flat, over = pygame.Surface(_WHOLE, pygame.SRCALPHA), layers
        flat.fblits([(image, (x - left, y - top)) for _, image, x, y in over])
        flat.set_clip(None)
        return _Tile(flat)


def _stretched(flat: pygame.Surface, place: Rect, canvas: pygame.Surface, window: Rect) -> Placed:
    """The part of it that is in the window; on the same part of the canvas, if it is opaque."""
    shown, across, down = place.clip(window), TILE / place.width, TILE / place.height
    part = Rect(
        (shown.x - place.x) * across, (shown.y - place.y) * down, ceil(shown.w * across), ceil(shown.h * down)
    )
    if flat.get_flags() & pygame.SRCALPHA:
        canvas, window = pygame.Surface(shown.size, pygame.SRCALPHA), shown
    image = canvas.subsurface(shown.move(-window.x, -window.y))
    pygame.transform.scale(flat.subsurface(part.clip(flat.get_rect())), shown.size, image)
    return image, shown.topleft
