"""Lays the hexes on the table, from back to front."""

from collections.abc import Iterator

import pygame

from game.art import svg
from game.art.diorama import bridges, edges, plan
from game.art.diorama.faces import Faces
from game.art.diorama.layout import WET, Layout
from game.art.diorama.links import bridge_links
from game.art.diorama.plan import BANK, LEVEL, NORTH_EAST, NORTH_WEST, SLAB, SOUTH_EAST, SOUTH_WEST
from game.art.diorama.stamps import Stamps, chance_at, cropped, masked, press
from game.art.sprite import Sprite
from game.hexes.board import CLIFF
from game.hexes.grid import Hex

SHADOW = (14, 8, 18)
SHADOW_CELL = 6  # drawing units to a pixel of the slab's shadow, before it is enlarged
WATER_DEPTH = 14  # where the edge of the board cuts a river


class Ground:
    def __init__(self, layout: Layout, stamp: Stamps) -> None:
        self._layout, self._board, self._stamp = layout, layout.board, stamp
        self.image = self._slab_shadow()
        #: The parts of high hexes that overlap the row behind, anchored at their centres.
        self.overhangs: dict[Hex, Sprite] = {}
        faces, board = Faces(layout, stamp), layout.board
        for row in range(board.rows):
            # Lowest first, so that no hex paints over the rim of a higher one beside it.
            for spot in sorted(board.hexes[row * board.columns :][: board.columns], key=layout.floor):
                self._lay(spot, faces.paint(spot))
        for spot in board.hexes:
            if overhang := self._overhang(spot):
                self.overhangs[spot] = overhang
        # A deck laps onto the row in front, so it goes on last, and high ground goes back over it.
        for spot in board.hexes:
            if spot in self.overhangs:
                press(self.image, self.overhangs[spot], layout.centre(spot))
            if board.tiles[spot].terrain == "bridge":
                self._lay_deck(spot)

    def _slab_shadow(self) -> pygame.Surface:
        layout = self._layout
        cell = SHADOW_CELL * layout.scale
        small = pygame.Surface([round(length / cell) + 1 for length in layout.size], pygame.SRCALPHA)
        small.fill((*SHADOW, 0))
        for spot in self._board.hexes:
            x, y = layout.at_height(spot, -SLAB)
            outline = [
                (x / cell + (dx + 7) / SHADOW_CELL, y / cell + (dy + 7) / SHADOW_CELL)
                for dx, dy in plan.hexagon()
            ]
            pygame.draw.polygon(small, (*SHADOW, 190), outline)
        blurred = pygame.transform.box_blur(pygame.transform.box_blur(small, 1), 1)
        return pygame.transform.smoothscale(blurred, layout.size)

    def _lay(self, spot: Hex, face: Sprite) -> None:
        layout, stamp = self._layout, self._stamp
        variant = chance_at(self._board, spot, "edges").randrange(edges.VARIANTS)
        at = layout.at_height(spot, layout.floor(spot))
        wet = self._board.tiles[spot].terrain in WET
        for way in (SOUTH_EAST, SOUTH_WEST):
            if self._board.neighbour(spot, way) is None:
                top = BANK + WATER_DEPTH if wet else BANK
                press(self.image, stamp(edges.slab_side, way, top, variant), layout.at_height(spot, 0))
            if self._drop(spot, way) > 0:
                press(self.image, self._side(spot, way, variant), at)
        for sprite in (face, stamp(edges.grid_line, wet), *self._rims(spot, variant)):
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

    def _lay_deck(self, spot: Hex) -> None:
        layout, stamp = self._layout, self._stamp
        links = bridge_links(self._board, spot)
        clearance = self._board.tiles[spot].level * LEVEL - layout.floor(spot)
        deck = masked(stamp(bridges.planks, bridges.heading(links)), stamp(bridges.deck_shape, links))
        for sprite in (stamp(bridges.trestle, links, clearance), deck):
            press(self.image, sprite, layout.centre(spot))

    def _overhang(self, spot: Hex) -> Sprite | None:
        layout, board = self._layout, self._board
        rises = [
            0
            if (near := board.neighbour(spot, way)) is None
            else layout.floor(spot) - board.tiles[near].level * LEVEL
            for way in (NORTH_WEST, NORTH_EAST)
        ]
        if max(rises) <= 0 or board.tiles[spot].terrain == "bridge":
            return None
        return cropped(masked(Sprite(self.image, layout.centre(spot)), self._stamp(_overlap, *rises)))


def _overlap(left_rise: int, right_rise: int) -> str:
    """A mask for the strips along the two far edges of a hex that lie over the lower hexes behind."""
    *_, left, tip = corners = plan.hexagon()
    strips = (
        [tip, (x, y), (x, y + rise), (tip[0], tip[1] + rise)]
        for (x, y), rise in ((left, left_rise), (corners[0], right_rise))
        if rise > 0
    )
    return "".join(svg.polygon(strip, "#ffffff", "#ffffff", 2.4) for strip in strips)
