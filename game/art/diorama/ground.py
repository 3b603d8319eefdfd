"""Lays the hexes on the table, from the lowest to the highest.

A side reaches down only as far as the next hex, so whatever is higher may simply be painted later.
"""

from collections.abc import Iterator

import numpy as np
import pygame

from game.art import svg
from game.art.diorama import bridges, edges, plan
from game.art.diorama.faces import Faces
from game.art.diorama.layout import WET, Layout
from game.art.diorama.links import bridge_links, facing
from game.art.diorama.plan import BANK, LEVEL, NORTH_EAST, NORTH_WEST, SLAB, SOUTH_EAST, SOUTH_WEST
from game.art.diorama.stamps import Stamps, chance_at, masked, press
from game.art.sprite import Sprite, cropped
from game.hexes.board import CLIFF
from game.hexes.grid import Hex

SHADOW = (14, 8, 18)
SHADOW_OFFSET = 9
SHADOW_CELL = 3  # drawing units to a pixel of the slab's shadow, before it is enlarged
SHADOW_CELLS = 48  # across and down
WATER_DEPTH = 14  # where the edge of the board cuts a river


class Ground:
    def __init__(self, layout: Layout, stamp: Stamps) -> None:
        self._layout, self._board, self._stamp = layout, layout.board, stamp
        # Unlike a new surface, zeros cost nothing until they are painted on.
        self.image = pygame.image.frombuffer(np.zeros(layout.size, np.uint32).data, layout.size, "BGRA")

    def lay(self) -> Iterator[None]:
        """Paints `image`, a hex at a step."""
        layout, board = self._layout, self._board
        faces, shadow = Faces(layout, self._stamp), _slab_shadow(layout.scale)
        crossings = [spot for spot in board.hexes if board.tiles[spot].terrain == "bridge"]
        for spot in board.hexes:
            self.image.blit(*shadow.at(layout.at_height(spot, -SLAB)), special_flags=pygame.BLEND_RGBA_MAX)
            yield
        for spot in board.hexes:
            self._lay_slab(spot)
            yield
        for height in sorted({*map(layout.floor, board.hexes), *map(layout.standing, crossings)}):
            for spot in board.hexes:
                if layout.floor(spot) == height:
                    self._lay_hex(spot, faces.paint(spot))
                    yield
            for spot in crossings:
                if layout.floor(spot) == height:
                    self._lay_piles(spot)
                    yield
            for spot in crossings:
                if layout.standing(spot) == height:
                    self._lay_deck(spot)
                    yield

    def overhang(self, spot: Hex) -> Sprite | None:
        """The part of a hex that lies over lower hexes of the row behind, anchored at its centre."""
        layout, board = self._layout, self._board
        behind = (board.neighbour(spot, way) for way in (NORTH_WEST, NORTH_EAST))
        rises = [0 if near is None else layout.floor(spot) - layout.standing(near) for near in behind]
        if max(rises) <= BANK or board.tiles[spot].terrain == "bridge":
            return None
        return cropped(masked(Sprite(self.image, layout.centre(spot)), self._stamp(_overlap, *rises)))

    def _lay_slab(self, spot: Hex) -> None:
        top = BANK + WATER_DEPTH * (self._board.tiles[spot].terrain in WET)
        for way in (SOUTH_EAST, SOUTH_WEST):
            if self._board.neighbour(spot, way) is None:
                variant = chance_at(self._board, spot, "slab").randrange(edges.VARIANTS)
                masonry = self._stamp(edges.slab_side, way, top, variant)
                press(self.image, masonry, self._layout.at_height(spot, 0))

    def _lay_hex(self, spot: Hex, face: Sprite) -> None:
        variant = chance_at(self._board, spot, "edges").randrange(edges.VARIANTS)
        sides = [
            self._side(spot, way, variant) for way in (SOUTH_EAST, SOUTH_WEST) if self._drop(spot, way) > 0
        ]
        grid_line = self._stamp(edges.grid_line, self._board.tiles[spot].terrain in WET)
        at = self._layout.at_height(spot, self._layout.floor(spot))
        for sprite in (*sides, face, grid_line, *self._rims(spot, variant)):
            press(self.image, sprite, at)

    def _drop(self, spot: Hex, direction: int) -> int:
        """How far down it is to the next hex or, at the edge of the board, to the slab."""
        floor, near = self._layout.floor, self._board.neighbour(spot, direction)
        if near is not None:
            return floor(spot) - floor(near)
        return floor(spot) + BANK + WATER_DEPTH * (self._board.tiles[spot].terrain in WET)

    def _side(self, spot: Hex, direction: int, variant: int) -> Sprite:
        tile, drop = self._board.tiles[spot], self._drop(spot, direction)
        if tile.terrain in WET:
            return self._stamp(
                edges.water_side, direction, drop, self._board.neighbour(spot, direction) is not None
            )
        if drop >= CLIFF * LEVEL:
            return self._stamp(edges.cliff_side, direction, drop, variant)
        return self._stamp(edges.earth_side, direction, drop, tile.level, variant)

    def _rims(self, spot: Hex, variant: int) -> Iterator[Sprite]:
        tile = self._board.tiles[spot]
        for way in range(6):
            drop, near = self._drop(spot, way), self._board.neighbour(spot, way)
            if drop <= 0:
                continue
            if near is not None and drop > BANK and self._board.cliff(spot, near):
                yield self._stamp(edges.cliff_rim, way, variant)
            elif drop > BANK and tile.terrain not in WET:
                yield self._stamp(edges.step_rim, way, tile.level)
            else:
                yield self._stamp(edges.brink, way)

    def _lay_piles(self, spot: Hex) -> None:
        clearance = self._layout.standing(spot) - self._layout.floor(spot)
        piles = self._stamp(bridges.piles, bridge_links(self._board, spot), clearance)
        press(self.image, piles, self._layout.centre(spot))

    def _lay_deck(self, spot: Hex) -> None:
        stamp, links = self._stamp, bridge_links(self._board, spot)
        heading = bridges.heading(links, facing(self._board, spot, "bridge"))
        deck = masked(stamp(bridges.planks, heading), stamp(bridges.deck_shape, links))
        for sprite in (stamp(bridges.girders, links), deck):
            press(self.image, sprite, self._layout.centre(spot))


def _slab_shadow(scale: float) -> Sprite:
    """One hex's share of it."""
    small = pygame.Surface((SHADOW_CELLS, SHADOW_CELLS), pygame.SRCALPHA)
    small.fill((*SHADOW, 0))
    middle = (SHADOW_CELLS - 1) / 2
    outline = [(middle + x / SHADOW_CELL, middle + y / SHADOW_CELL) for x, y in plan.hexagon()]
    pygame.draw.polygon(small, (*SHADOW, 190), outline)
    blurred = pygame.transform.box_blur(pygame.transform.box_blur(small, 2), 2)
    image = pygame.transform.smoothscale_by(blurred, SHADOW_CELL * scale)
    corner = round(image.width / 2 - SHADOW_OFFSET * scale)
    return cropped(Sprite(image, (corner, corner)))


def _overlap(left_rise: int, right_rise: int) -> str:
    """A mask for the strips along the two far edges of a hex that lie over the lower hexes behind."""
    *_, left, tip = corners = plan.hexagon()
    strips = (
        [tip, (x, y), (x, y + rise), (tip[0], tip[1] + rise)]
        for (x, y), rise in ((left, left_rise), (corners[0], right_rise))
        if rise > 0
    )
    return "".join(svg.polygon(strip, "#ffffff", "#ffffff", 2.4) for strip in strips)
