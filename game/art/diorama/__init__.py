"""Paints a board as a tabletop diorama, lit from the upper left.

Draw `Diorama.ground` first. Then, row by row, draw the props that are not `in_front`, the figures,
and the props that are, keeping the props in the order given.
"""

from collections.abc import Iterable, Iterator

import pygame

from game.art.diorama.animated import BANNER_FRAMES, FLAME_FRAMES, banner, flames
from game.art.diorama.climates import PAINTS
from game.art.diorama.ground import Ground
from game.art.diorama.layout import Layout
from game.art.diorama.scenery import Prop, props_on
from game.art.diorama.stamps import Stamps
from game.hexes.board import Board

__all__ = ["BANNER_FRAMES", "FLAME_FRAMES", "Diorama", "Layout", "Prop", "banner", "finish", "flames"]


class Diorama:
    """Painted when it is first looked at, or beforehand by running through `painting`, a short step at a time."""

    def __init__(self, board: Board, scale: float) -> None:
        self.layout = Layout(board, scale)
        paints = PAINTS[board.climate]
        self._ground = Ground(self.layout, Stamps(self.layout, paints.turf))
        self._props: list[Prop] = []
        self.painting = _paint(
            self.layout.board, self._ground, Stamps(self.layout, paints.leaves), self._props
        )

    @property
    def ground(self) -> pygame.Surface:
        finish(self.painting)
        return self._ground.image

    @property
    def props(self) -> list[Prop]:
        finish(self.painting)
        return self._props


def _paint(board: Board, ground: Ground, stamp: Stamps, props: list[Prop]) -> Iterator[None]:
    """Not a method: that would be a cycle, and keep a half-painted picture until the next full collection."""
    yield from ground.lay()
    for spot in board.hexes:
        if sprite := ground.overhang(spot):
            props.append(Prop(spot, sprite, False, is_ground=True))
        yield
    for spot in board.hexes:
        props += props_on(board, spot, stamp)
        yield
    props.sort(key=lambda prop: (board.place(prop.hex)[1], prop.in_front))


def finish(steps: Iterable[object]) -> None:
    for _ in steps:
        pass
