"""Paints a board as a tabletop diorama, lit from the upper left.

Draw `Diorama.ground` first. Then, row by row, draw the props that are not `in_front`, the figures,
and the props that are, keeping the props in the order given.
"""

from collections.abc import Iterable
from functools import cached_property

import pygame

from game.art.diorama.animated import BANNER_FRAMES, FLAME_FRAMES, banner, flames
from game.art.diorama.climates import PAINTS
from game.art.diorama.ground import Ground
from game.art.diorama.layout import Layout
from game.art.diorama.scenery import Prop, props_on
from game.art.diorama.stamps import Stamps
from game.hexes.board import Board
from game.hexes.grid import Hex

__all__ = ["BANNER_FRAMES", "FLAME_FRAMES", "Diorama", "Layout", "Prop", "banner", "finish", "flames"]


class Diorama:
    """`ground` and `props` are the whole of it. `lay` and `props_on` paint a part, for a board too large for that."""

    def __init__(self, board: Board, scale: float, named: bool = False) -> None:
        self.layout = Layout(board, scale)
        paints = PAINTS[board.climate]
        self._stamp = Stamps(self.layout, paints.leaves)
        turf = Stamps(self.layout, paints.turf)
        self._ground = Ground(self.layout, turf, named)
        self.lay, self.forget_stamps = self._ground.lay, turf.forget

    def props_on(self, spot: Hex) -> list[Prop]:
        props, overhang = props_on(self.layout.board, spot, self._stamp), self._ground.overhang(spot)
        brink = [Prop(spot, overhang, False, is_ground=True)] if overhang else []
        return brink + props

    @cached_property
    def ground(self) -> pygame.Surface:
        image = pygame.Surface(self.layout.size, pygame.SRCALPHA)
        finish(self.lay(image, (0, 0)))
        return image

    @cached_property
    def props(self) -> list[Prop]:
        board = self.layout.board
        props = [prop for spot in board.hexes for prop in self.props_on(spot)]
        return sorted(props, key=lambda prop: (board.place(prop.hex)[1], prop.in_front, not prop.is_ground))


def finish(steps: Iterable[object]) -> None:
    for _ in steps:
        pass
