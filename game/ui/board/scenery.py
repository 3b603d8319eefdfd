"""A diorama as layers: sharp at its own scale, or stretched to stand in for one that is still being painted."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from math import inf

import pygame
from pygame import Rect, Vector2

from game.art.diorama import Diorama, Layout, Prop
from game.art.diorama.layout import HEADROOM
from game.art.effects import stretched
from game.hexes.grid import Hex
from game.ui.board.layers import BRINK, FLAT, SCENERY, UNDERGROWTH, Layer, layer
from game.ui.kit.layout import around

BAND = 400_000  # pixels of ground that are copied in one step


class Scenery:
    """Empty until `paint` has been run through."""

    def __init__(self, diorama: Diorama) -> None:
        self.layout = diorama.layout
        board = self.layout.board
        self.fires = [spot for spot in board.hexes if board.tiles[spot].terrain == "fire"]
        #: Let go once it has been cut up, or its ground would be in memory twice.
        self._diorama: Diorama | None = diorama
        self._props: list[Prop] = []
        self._ground: list[tuple[Rect, pygame.Surface]] = []
        self._layers: list[Layer] = []
        self._places: list[Rect] = []
        #: By hex, the high ground just in front of it.
        self._screens: dict[Hex, list[Layer]] = defaultdict(list)
        #: The layout and the area that it last stood in for, and the ground as stretched for them.
        self._stretched: tuple[Layout, Rect, list[Layer]] | None = None

    def paint(self) -> Iterator[None]:
        """In short steps. If it is broken off, the next call goes on from about there."""
        if not (diorama := self._diorama):
            return
        for _ in diorama.painting:  # `yield from` would close it when broken off
            yield
        whole, inland, ground, layers = diorama.ground, self.layout.inland(), [], []
        for band in chain(*map(_bands, (*around(inland, whole.get_rect()), inland))):
            # The inland is opaque: to paint a patch of runs, all those above it must be stepped over.
            opaque = inland.contains(band)
            image = whole.subsurface(band).convert() if opaque else whole.subsurface(band).copy()
            ground.append((band, image))
            layers.append((-inf, image if opaque else _in_runs(image.copy()), *band.topleft))
            yield
        self._diorama, self._props, self._ground, self._layers = None, diorama.props, ground, layers
        for prop in self._props:
            self._stand(prop)
        self._places = [Rect((x, y), image.size) for _, image, x, y in layers]

    def layers(self, layout: Layout, area: Rect, feet: Iterable[Hex]) -> list[Layer]:
        """Those in that area of the layout. High ground is drawn again over `feet` that stand behind it."""
        if layout.size != self.layout.size:
            return list(self._standing_in(layout, area))
        self._stretched = None
        screens = dict.fromkeys(screen for spot in feet for screen in self._screens.get(spot, ()))
        return [*(self._layers[index] for index in area.collidelistall(self._places)), *screens]

    def _stand(self, prop: Prop) -> None:
        board, at = self.layout.board, self.layout.centres[prop.hex]
        row = prop.hex // board.columns
        _in_runs(prop.sprite.image)
        self._layers.append(layer(self._depth(prop), prop.sprite, at))
        for near in board.neighbours(prop.hex) if prop.is_ground else ():
            if near // board.columns < row:
                self._screens[near].append(layer(row + BRINK, prop.sprite, at))

    def _depth(self, prop: Prop) -> float:
        row = prop.hex // self.layout.board.columns
        return row + (FLAT if prop.is_ground else UNDERGROWTH if prop.in_front else SCENERY)

    def _standing_in(self, layout: Layout, area: Rect) -> Iterator[Layer]:
        if not self._stretched or self._stretched[:2] != (layout, area):
            self._stretched = layout, area, list(self._stretch_ground(layout, area))
        yield from self._stretched[2]
        near = area.inflate(Vector2(2 * HEADROOM * layout.scale))
        for prop in self._props:
            if not prop.is_ground and near.collidepoint(at := layout.centres[prop.hex]):
                yield layer(self._depth(prop), stretched(prop.sprite, layout.scale / self.layout.scale), at)

    def _stretch_ground(self, layout: Layout, area: Rect) -> Iterator[Layer]:
        """Only what is in view, as the whole may be ten windows' worth."""
        seen = self.layout.matching(area, layout).inflate(4, 4)
        for band, image in self._ground:
            if source := band.clip(seen):
                place, part = (
                    layout.matching(source, self.layout),
                    image.subsurface(source.move(-band.x, -band.y)),
                )
                yield -inf, pygame.transform.scale(part, place.size), *place.topleft


def _in_runs(image: pygame.Surface) -> pygame.Surface:
    """Quicker to draw, if it is nearly all opaque or clear; but slower to stretch."""
    image.set_alpha(255, pygame.RLEACCEL)
    return image


def _bands(rect: Rect) -> list[Rect]:
    height = BAND // max(1, rect.width)
    return [rect.move_to(top=top, height=height).clip(rect) for top in range(rect.top, rect.bottom, height)]
