"""Lays the hexes on the table, from the lowest to the highest.

A side reaches down only as far as the next hex, so whatever is higher may simply be painted later.
"""

from collections.abc import Iterable, Iterator

import pygame
from pygame import Rect

from game.art import svg
from game.art.diorama import bridges, edges, plan
from game.art.diorama.faces import Faces
from game.art.diorama.layout import WET, Layout
from game.art.diorama.links import bridge_links, facing
from game.art.diorama.plan import BANK, LEVEL, NORTH_EAST, NORTH_WEST, SLAB, SOUTH_EAST, SOUTH_WEST
from game.art.diorama.stamps import Stamps, chance_at, masked
from game.art.fonts import font
from game.art.palette import INK
from game.art.sprite import Sprite, cropped
from game.hexes.board import CLIFF
from game.hexes.grid import Hex

SHADOW = (14, 8, 18)
SHADOW_OFFSET = 9
SHADOW_CELL = 3  # drawing units to a pixel of the slab's shadow, before it is enlarged
SHADOW_CELLS = 48  # across and down
WATER_DEPTH = 14  # where the edge of the board cuts a river
LEGIBLE = 0.5  # the least scale at which a hex's name can be read
SPREAD = (-80, -110, 160, 220)  # what is painted for a hex stays within this of its centre


class Ground:
    def __init__(self, layout: Layout, stamp: Stamps, named: bool) -> None:
        self._named = named and layout.scale >= LEGIBLE
        self._layout, self._board, self._stamp = layout, layout.board, stamp
        self._faces, self._shadow = Faces(layout, stamp), _slab_shadow(layout.scale)
        spread = Rect([round(length * layout.scale) for length in SPREAD])
        self._spreads = [spread.move(centre) for centre in layout.centres]

    def lay(self, image: pygame.Surface, corner: tuple[int, int]) -> Iterator[None]:
        """Paints the part of the picture that starts at `corner` on a clear image, a stamp at a step."""
        layout, spots = self._layout, Rect(corner, image.size).collidelistall(self._spreads)
        crossings = [spot for spot in spots if self._board.tiles[spot].terrain == "bridge"]

        def put(sprites: Iterable[Sprite], spot: Hex, height: int, blend: int = 0) -> Iterator[None]:
            x, y = layout.at_height(spot, height)
            for sprite in sprites:
                image.blit(*sprite.at((x - corner[0], y - corner[1])), special_flags=blend)
                yield

        for spot in spots:
            yield from put([self._shadow], spot, -SLAB, pygame.BLEND_RGBA_MAX)
        for spot in spots:
            yield from put(self._slab(spot), spot, 0)
        floors = {spot: layout.floor(spot) for spot in spots}
        for height in sorted({*floors.values(), *map(layout.standing, crossings)}):
            for spot in spots:
                if floors[spot] == height:
                    yield from put(self._hex(spot), spot, height)
            for spot in crossings:
                if floors[spot] == height:
                    yield from put([self._piles(spot)], spot, layout.standing(spot))
            for spot in crossings:
                if layout.standing(spot) == height:
                    yield from put(self._deck(spot), spot, height)

    def overhang(self, spot: Hex) -> Sprite | None:
        """The part of a hex that lies over lower hexes of the row behind, anchored at its centre."""
        layout, board = self._layout, self._board
        behind = (board.neighbour(spot, way) for way in (NORTH_WEST, NORTH_EAST))
        rises = [0 if near is None else layout.floor(spot) - layout.standing(near) for near in behind]
        if max(rises) <= BANK or board.tiles[spot].terrain == "bridge":
            return None
        mask = self._stamp(_overlap, *rises)
        image = pygame.Surface(mask.image.size, pygame.SRCALPHA)
        image.fblits([sprite.at(mask.anchor) for sprite in self._hex(spot)])
        return cropped(masked(Sprite(image, mask.anchor), mask))

    def _slab(self, spot: Hex) -> Iterator[Sprite]:
        top = BANK + WATER_DEPTH * (self._board.tiles[spot].terrain in WET)
        for way in (SOUTH_EAST, SOUTH_WEST):
            if self._board.neighbour(spot, way) is None:
                variant = chance_at(self._board, spot, "slab").randrange(edges.VARIANTS)
                yield self._stamp(edges.slab_side, way, top, variant)

    def _hex(self, spot: Hex) -> Iterator[Sprite]:
        variant = chance_at(self._board, spot, "edges").randrange(edges.VARIANTS)
        for way in (SOUTH_EAST, SOUTH_WEST):
            if self._drop(spot, way) > 0:
                yield self._side(spot, way, variant)
        yield self._faces.paint(spot)
        yield self._stamp(edges.grid_line, self._board.tiles[spot].terrain in WET)
        yield from self._rims(spot, variant)
        if self._named and self._board.passable >> spot & 1:
            yield self._name(spot)

    def _name(self, spot: Hex) -> Sprite:
        """As faint as a tuft of grass: there for whoever looks for it."""
        scale, tile = self._layout.scale, self._board.tiles[spot]
        pale = pygame.Color(tile.colour).grayscale().r < 160 if tile.colour else tile.level == 0
        lettering = font("bold", round(8 + 5 * scale)).render(
            self._board.name(spot), True, "#ffffff" if pale else INK
        )
        lettering.fill((255, 255, 255, 120), special_flags=pygame.BLEND_RGBA_MULT)
        return Sprite(lettering, (lettering.width // 2, round(31 * scale + lettering.height / 2)))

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

    def _piles(self, spot: Hex) -> Sprite:
        clearance = self._layout.standing(spot) - self._layout.floor(spot)
        return self._stamp(bridges.piles, bridge_links(self._board, spot), clearance)

    def _deck(self, spot: Hex) -> Iterator[Sprite]:
        stamp, links = self._stamp, bridge_links(self._board, spot)
        heading = bridges.heading(links, facing(self._board, spot, "bridge"))
        yield stamp(bridges.girders, links)
        yield masked(stamp(bridges.planks, heading), stamp(bridges.deck_shape, links))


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
