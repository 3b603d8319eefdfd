"""A diorama at one scale, as layers. Its ground is painted in tiles, as they come into view."""

from bisect import bisect
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import pygame
from pygame import Rect, Vector2

from game.art import svg
from game.art.diorama import Diorama, Prop, finish
from game.art.picture_cache import Album, kept_together, named
from game.art.sprite import Sprite
from game.hexes.board import Board
from game.hexes.grid import Hex
from game.ui.board.layers import FLAT, GROUND, ROUGH_GROUND, SCENERY, UNDERGROWTH, Layer, layer, place_of
from game.ui.kit import pace
from game.ui.kit.controls import Point

TILE = 192  # pixels on a side
WIDEST = 3 * TILE  # of the tiles that are painted together, which take twice their memory meanwhile
REACH = 140  # from the centre of a hex to the furthest pixel of a prop, at scale 1


def in_whole_tiles(area: Rect) -> Rect:
    """It stays the same for several frames while the camera moves."""
    left, top = area.left // TILE * TILE, area.top // TILE * TILE
    return Rect(left, top, -((left - area.right) // TILE) * TILE, -((top - area.bottom) // TILE) * TILE)


class _Standing:
    """Layers in the order of their hexes, whatever order they come in."""

    def __init__(self) -> None:
        self._hexes: list[Hex] = []
        self._layers: list[Layer] = []
        self._places: list[Rect] = []

    def add(self, spot: Hex, each: Layer) -> None:
        index = bisect(self._hexes, spot)
        self._hexes.insert(index, spot)
        self._layers.insert(index, each)
        self._places.insert(index, place_of(each))

    def within(self, area: Rect) -> list[Layer]:
        return [self._layers[index] for index in area.collidelistall(self._places)]


class Scenery:
    def __init__(self, board: Board, scale: float, named: bool) -> None:
        #: Let go, with all its stamps, if the whole board comes to be painted.
        self._diorama: Diorama | None = Diorama(board, scale, named)
        self.board, self.layout = board, self._diorama.layout
        self.whole = Rect((0, 0), self.layout.size)
        self.fires = [spot for spot, tile in enumerate(self.layout.board.tiles) if tile.terrain == "fire"]
        #: By their corners: those that are painted, and those that are cut from a smaller picture meanwhile.
        self._tiles: dict[Point, pygame.Surface] = {}
        self._rough: dict[Point, pygame.Surface] = {}
        #: The hexes whose props are yet to be painted.
        self._bare = set(board.hexes)
        self._props, self._brinks = _Standing(), _Standing()
        self._stood: list[Prop] = []
        self._named = named
        #: It goes up whenever there is something new to show.
        self.edition = 0
        #: Whether it is being painted before it is wanted.
        self.can_wait = False

    def finish(self, on_disk: bool) -> None:
        """Paints all of it at once; or, `on_disk`, reads what an earlier launch painted."""
        board = self.board
        if not on_disk or any(tile.picture for tile in board.tiles):  # the user's picture may have changed
            finish(self.paint(self.whole))
            return
        name = named("board", (board.columns, board.tiles, board.climate, self.layout.scale, self._named))
        images, (corners, props) = kept_together(name, self._album, Path(__file__))
        if self._diorama:
            self._tiles = {(x, y): image for (x, y), image in zip(corners, images, strict=False)}
            for spot, index, (x, y), in_front, is_ground in props:
                self._stand(Prop(spot, Sprite(images[index], (x, y)), in_front, is_ground))
            self._diorama, self._bare = None, set()

    def _album(self) -> Album:
        finish(self.paint(self.whole))
        images = [*self._tiles.values(), *dict.fromkeys(prop.sprite.image for prop in self._stood)]
        index = {image: number for number, image in enumerate(images)}
        props = [(spot, index[image], anchor, *rest) for spot, (image, anchor), *rest in self._stood]
        return images, (list(self._tiles), props)

    def take_from(self, old: "Scenery") -> None:
        """What that has painted, at this scale, and is the same on this board. A hex looks as its neighbours make it."""
        board, was = self.board, old.board
        if (old.layout.size, was.climate) != (self.layout.size, board.climate):
            return
        changed = [spot for spot in board.hexes if board.tiles[spot] != was.tiles[spot]]
        touched = {*changed, *(near for spot in changed for near in board.neighbours(spot))}
        reach = Rect((0, 0), Vector2(2 * REACH * self.layout.scale))
        around = (reach.move_to(center=self.layout.centres[spot]) for spot in touched)
        spoilt = {corner for area in around for corner in self._corners(area)}
        self._tiles = {corner: tile for corner, tile in old._tiles.items() if corner not in spoilt}
        self._bare = old._bare | touched
        for prop in old._stood:
            if prop.hex not in touched:
                self._stand(prop)

    @property
    def is_bare(self) -> bool:
        """Whether any of its props are yet to be painted."""
        return bool(self._bare)

    def set_aside(self) -> None:
        """It may still be shown, but is not to be painted soon."""
        if self._diorama:
            self._diorama.forget_stamps()

    def has(self, area: Rect) -> bool:
        return not self._diorama or all(map(self._tiles.__contains__, self._corners(area)))

    def dress(self, area: Rect) -> Iterator[object]:
        """Paints the props that could show in that area, a hex at a step. It may be broken off at any."""
        near, centres = area.inflate(Vector2(2 * REACH * self.layout.scale)), self.layout.centres
        for spot in [each for each in self._bare if near.collidepoint(centres[each])]:
            while self._diorama and spot in self._bare:
                with svg.unhurried(self.can_wait and pace.is_running()):
                    for prop in self._diorama.props_on(spot):
                        self._stand(prop)
                    self._bare.remove(spot)
                yield pace.WAITING if spot in self._bare else None

    def paint(self, area: Rect, in_view: Rect | None = None) -> Iterator[object]:
        """In short steps: the tiles of that area, each after its props. It may be broken off at any.

        Those that are neither near it nor `in_view` are let go.
        """
        if not (diorama := self._diorama):
            return
        corners = self._corners(area)
        near = {*self._corners(area.inflate(TILE, TILE)), *self._corners(in_view or area)}
        self._tiles = {corner: tile for corner, tile in self._tiles.items() if corner in near}
        for missing in _blocks([corner for corner in corners if corner not in self._tiles]):
            yield from self.dress(missing)
            yield from self._paint_block(diorama, missing.clip(self.whole))
        if self.has(self.whole):
            self._diorama = None

    def ground(self, area: Rect, overview: "Scenery") -> list[Layer]:
        """High ground is drawn again, over the marks on the hexes behind it. `overview` must have all its tiles."""
        corners = self._corners(area)
        tiles = [self._tile(corner, overview) for corner in corners]
        self._rough = {corner: self._rough[corner] for corner in self._rough.keys() & corners}
        return [*tiles, *self._brinks.within(area)]

    def props(self, area: Rect) -> list[Layer]:
        return self._props.within(area)

    def _corners(self, area: Rect) -> list[Point]:
        if not (area := area.clip(self.whole)):
            return []
        area = in_whole_tiles(area)
        return list(product(range(area.left, area.right, TILE), range(area.top, area.bottom, TILE)))

    def _paint_block(self, diorama: Diorama, block: Rect) -> Iterator[None]:
        """Together, as a hex that two tiles share is then painted once."""
        image = pygame.Surface(block.size, pygame.SRCALPHA)
        yield from diorama.lay(image, block.topleft)
        inland = self.layout.inland()
        for corner in self._corners(block):
            place = Rect(corner, (TILE, TILE)).clip(block)
            tile = image.subsurface(place.move(-block.x, -block.y))
            opaque = inland.contains(place) or pygame.surfarray.pixels_alpha(tile).min() > 240
            self._tiles[corner] = tile.convert() if opaque else tile.copy()
            self._rough.pop(corner, None)
            self.edition += 1
            yield

    def _tile(self, corner: Point, overview: "Scenery") -> Layer:
        if corner in self._tiles:
            return GROUND, self._tiles[corner], *corner
        if corner not in self._rough:
            source = overview.layout.matching(Rect(corner, (TILE, TILE)), self.layout)
            opaque = self.layout.inland().contains(corner, (TILE, TILE))
            small = pygame.Surface(source.size, 0 if opaque else pygame.SRCALPHA)
            for x, y in overview._corners(source):
                small.blit(overview._tiles[x, y], (x - source.x, y - source.y))
            self._rough[corner] = small
        return ROUGH_GROUND, self._rough[corner], *corner

    def _stand(self, prop: Prop) -> None:
        self._stood.append(prop)
        self.edition += 1
        row, at = prop.hex // self.layout.board.columns, self.layout.centres[prop.hex]
        if prop.is_ground:
            self._brinks.add(prop.hex, layer(row + FLAT, prop.sprite, at))
        else:
            self._props.add(
                prop.hex, layer(row + (UNDERGROWTH if prop.in_front else SCENERY), prop.sprite, at)
            )


def _blocks(corners: list[Point]) -> list[Rect]:
    """The tiles as a few rectangles: runs down each column, joined to their like in the next."""
    runs: list[Rect] = []
    for corner in corners:
        if runs and runs[-1].bottomleft == corner:
            runs[-1].height += TILE
        else:
            runs.append(Rect(corner, (TILE, TILE)))
    blocks: list[Rect] = []
    for run in runs:
        if like := next(
            (
                each
                for each in blocks
                if (each.topright, each.h) == (run.topleft, run.h) and each.width < WIDEST
            ),
            None,
        ):
            like.width += TILE
        else:
            blocks.append(run)
    return blocks
