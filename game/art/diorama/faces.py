"""Paints the top face of a hex: grass, road or water, with the shade that falls on it."""

import math
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

import pygame

from game.art import svg
from game.art.diorama import fields, litter, plan
from game.art.diorama.climates import Repaint
from game.art.diorama.fields import Field, Ramp, noise
from game.art.diorama.layout import WET, Layout
from game.art.diorama.likeness import stands
from game.art.diorama.links import bridge_links, facing, road_links
from game.art.diorama.plan import Directions
from game.art.diorama.stamps import Stamps, chance_at, press
from game.art.own_pictures import own_picture
from game.art.palette import INK, mix
from game.art.sprite import Sprite
from game.caches import holds_pictures
from game.hexes.grid import Hex

Coat = tuple[Ramp, Field]

BROAD, MEDIUM, FINE = 13, 3.5, 1.2  # grains of noise

# By noise. Each level is lighter than any part of the one below, so height reads without colour.
GRASS = (
    Ramp(
        {-2.5: "#47703f", -0.7: "#557d42", -0.55: "#588143", 0.7: "#618845", 0.85: "#668c47", 2.5: "#72954b"}
    ),
    Ramp(
        {-2.5: "#7ba04c", -0.7: "#88aa52", -0.55: "#8bad53", 0.7: "#95b357", 0.85: "#9ab75a", 2.5: "#a4bd60"}
    ),
    Ramp(
        {-2.5: "#b8c470", -0.7: "#c5cd7c", -0.55: "#c8cf7e", 0.7: "#d1d387", 0.85: "#d6d68c", 2.5: "#dfdb96"}
    ),
)
# By distance from the middle of the road, with a wheel rut on the way to the verge.
ROADS = tuple(
    Ramp({0: dust, 7: dust, 10.5: rut, 14: dust, 21: dust, 27: verge, 28: "#3a4a2870", 33: "#3a4a2800"})
    for dust, rut, verge in (
        ("#c2a471", "#b49564", "#a48457"),
        ("#dabd89", "#ccaf7b", "#bc9c69"),
        ("#eed8a8", "#e2c997", "#cfb27e"),
    )
)
# By share of deep water.
RIVER = Ramp({0: "#6cbabb", 0.2: "#58a9b4", 0.47: "#489bad", 0.5: "#2d7293", 0.75: "#1d5078", 1.1: "#163c63"})
# By noise: the net of light on the river bed.
GLINTS = Ramp({-0.2: "#e6fff800", 0: "#e6fff824", 0.2: "#e6fff800"})
# By distance from the water's edge.
FOAM = Ramp(
    {4.5: "#f2faf0d8", 6: "#b4e0cc90", 11: "#a8dcc860", 12.5: "#eef8ee80", 14: "#a8dcc848", 28: "#a8dcc800"}
)
BEACH = Ramp({0: "#b9a574", 4: "#cdbd8a", 7: "#c7b784", 8.5: "#c7b78400"})
# By share of that terrain.
PATCHES = {
    "woods": Ramp({0.42: "#24452f00", 0.6: "#24452f58", 1: "#22402c88"}),
    "rubble": Ramp({0.6: "#8f8a7800", 0.64: "#8f8a78b0", 1: "#a8a18ce0"}),
    "wall": Ramp({0.52: "#77736800", 0.56: "#777368d0", 1: "#66635e"}),
    "barricade": Ramp({0.6: "#8a6f4a00", 0.64: "#8a6f4ac0", 1: "#a88c60e8"}),
    "fire": Ramp({0.45: "#6b5a2c00", 0.58: "#5c4826b0", 0.63: "#2c2022", 0.85: "#3a2322", 1.15: "#8c3418"}),
}
# By distance from what casts it.
SHADE = Ramp({-5: "#0e1e4070", 1: "#0e1e4048", 7: "#0e1e4018", 14: "#0e1e4000"})
SUN = (0.62, 0.5)  # the shadow of one unit of height, on the plan


@cache
def _repainted(ramp: Ramp, repaint: Repaint) -> Ramp:
    return Ramp({value: repaint(colour) for value, colour in ramp.stops.items()})


@cache
def _own_ramps(colour: str, level: int) -> tuple[Ramp, Ramp]:
    """By distance from other ground, and by noise. Like grass, it is lighter on each level."""
    lit = mix(colour, "#ffffff", 0.2 * level)
    rim = mix(lit, INK, 0.35)
    return (
        Ramp({0.5: rim + "00", 2: rim, 4.5: rim, 6.5: lit, 12: lit}),
        Ramp(
            {
                -2.5: INK + "38",
                -0.7: INK + "14",
                -0.55: INK + "00",
                0.7: "#ffffff00",
                0.85: "#ffffff16",
                2.5: "#ffffff38",
            }
        ),
    )


@holds_pictures
@lru_cache(16)
def _laid_flat(name: str, size: tuple[int, int]) -> Sprite:
    """It fills the hex, unless it is cut out and of another shape."""
    picture = own_picture(name)
    assert picture
    width, height = size
    if picture.is_cut_out:
        upright = picture.within(width, height / plan.TILT)
        image = pygame.transform.smoothscale(
            upright, (upright.width, max(1, round(upright.height * plan.TILT)))
        )
    else:
        image = pygame.transform.smoothscale(picture.covering(width, round(height / plan.TILT)), size)
    return Sprite(image, image.get_rect().center)


def silhouette() -> str:
    """A little over size, so that nothing shows between neighbours."""
    return svg.polygon(plan.hexagon(), "#ffffff", "#ffffff", 2)


class Faces:
    def __init__(self, layout: Layout, stamp: Stamps) -> None:
        self._layout, self._board, self._stamp = layout, layout.board, stamp
        self._plain_stamp = Stamps(layout, str)  # no climate repaints a colour that was asked for
        self._anchor = layout.half_width, math.ceil(layout.half_height)
        self._size = 2 * self._anchor[0], 2 * self._anchor[1]
        self._mask = pygame.Surface(self._size, pygame.SRCALPHA)
        press(self._mask, stamp(silhouette), self._anchor)

    def paint(self, spot: Hex) -> Sprite:
        tile = self._board.tiles[spot]
        coats = self._water(spot) if tile.terrain in WET else self._land(spot)
        repaint = str if tile.terrain in WET else self._stamp.repaint
        face, *washes = (_repainted(ramp, repaint).paint(field, self._size) for ramp, field in coats)
        if tile.colour:
            washes += [ramp.paint(field, self._size) for ramp, field in self._coloured(spot)]
        face.fblits((wash, (0, 0)) for wash in washes)
        press(face, self._topping(spot), self._anchor)
        if shadows := list(self._shadows(spot)):
            face.blit(SHADE.paint(fields.nearest(*shadows), self._size))
        face.blit(self._mask, special_flags=pygame.BLEND_RGBA_MULT)
        return Sprite(face, self._anchor)

    def _topping(self, spot: Hex) -> Sprite:
        tile, variant = (
            self._board.tiles[spot],
            chance_at(self._board, spot, "litter").randrange(litter.VARIANTS),
        )
        if tile.picture and not stands(tile):
            return _laid_flat(tile.picture, self._size)
        if tile.colour and tile.terrain in ("grass", "woods", "fire"):
            return self._plain_stamp(litter.streaks, tile.colour, variant)
        return self._stamp(litter.on, tile.terrain, tile.level, variant)

    def _coloured(self, spot: Hex) -> Iterator[Coat]:
        """A colour of its own runs on into the next hex that has it, and frays at any other."""
        tiles, point = self._board.tiles, self._board.points[spot]
        colour, ragged = tiles[spot].colour, noise(MEDIUM, point) + noise(FINE, point) * 0.55
        others = self._where(spot, lambda near: tiles[near].colour != colour)
        patch, mottle = _own_ramps(colour, tiles[spot].level)
        yield patch, fields.from_edges(others) + ragged * 1.1
        yield mottle, noise(BROAD, point) * 0.9 + ragged * 0.45

    def _land(self, spot: Hex) -> Iterator[Coat]:
        board, tile, point = self._board, self._board.tiles[spot], self._board.points[spot]
        ragged = noise(MEDIUM, point) + noise(FINE, point) * 0.55
        yield GRASS[tile.level], noise(BROAD, point) * 0.9 + ragged * 0.45
        floor = self._layout.floor
        if shore := self._where(spot, lambda near: floor(near) == floor(spot) - plan.BANK):
            yield BEACH, fields.from_edges(shore) + ragged * 1.8
        if tile.terrain == "road":
            yield ROADS[tile.level], self._road(spot) + ragged * 1.3
        if tile.terrain in PATCHES:
            yield PATCHES[tile.terrain], fields.share(True, facing(board, spot, tile.terrain)) + ragged * 0.06

    def _road(self, spot: Hex) -> Field:
        links = road_links(self._board, spot)
        # Three road hexes that all touch make a yard, with no island of grass at their common corner.
        yards = (fields.from_point(plan.corner(way)) * 0.4 + 16 for way in links if (way - 1) % 6 in links)
        return fields.nearest(fields.from_track(links), *yards)

    def _water(self, spot: Hex) -> Iterator[Coat]:
        board, point, floor = self._board, self._board.points[spot], self._layout.floor
        swell = noise(MEDIUM, point)
        dry = self._where(spot, lambda near: board.tiles[near].terrain not in WET)
        deep = self._where(spot, self._is_deep)
        if self._is_deep(spot):  # only shallows, which can be waded, may lighten its edge
            wet = self._where(spot, lambda near: board.tiles[near].terrain in WET)
            deep = tuple(way for way in range(6) if way in deep or way not in wet)
        yield RIVER, fields.share(self._is_deep(spot), deep) + swell * 0.03
        if not self._is_deep(spot):
            yield GLINTS, swell
        if shore := dry + self._where(spot, lambda near: floor(near) > floor(spot)):
            yield FOAM, fields.from_edges(tuple(sorted({*shore}))) + swell * 1.3

    def _is_deep(self, spot: Hex) -> bool:
        terrain = self._board.tiles[spot].terrain
        if terrain == "bridge":
            return len(facing(self._board, spot, "deep_water")) >= len(facing(self._board, spot, "shallows"))
        return terrain == "deep_water"

    def _shadows(self, spot: Hex) -> Iterator[Field]:
        board, floor = self._board, self._layout.floor
        for way in range(6):
            near = board.neighbour(spot, way)
            if near is not None and (rise := floor(near) - floor(spot)) > plan.BANK:
                yield fields.from_neighbour(way, (SUN[0] * rise, SUN[1] * rise))
                # A dark fringe sets off the edges whose sides are turned away from the viewer.
                yield fields.from_neighbour(way, (0, -rise / plan.TILT)) - 2
                yield fields.from_neighbour(way, (0, 0))
        if board.tiles[spot].terrain == "wall":
            yield fields.from_spokes(facing(board, spot, "wall"), (8, 9)) - 26
        if board.tiles[spot].terrain == "bridge":
            yield fields.from_spokes(bridge_links(board, spot), (6, 16)) - 31

    def _where(self, spot: Hex, test: Callable[[Hex], bool]) -> Directions:
        around = (self._board.neighbour(spot, way) for way in range(6))
        return tuple(way for way, near in enumerate(around) if near is not None and test(near))
