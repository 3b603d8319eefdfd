"""Paints a board as a tabletop diorama, lit from the upper left.

Draw `Diorama.ground` first. Then, row by row, draw the props that are not `in_front`, the figures,
and the props that are, keeping the props in the order given.
"""

from game.art.diorama.animated import BANNER_FRAMES, FLAME_FRAMES, banner, flames
from game.art.diorama.ground import Ground
from game.art.diorama.layout import Layout
from game.art.diorama.scenery import Prop, props_on
from game.art.diorama.stamps import Stamps
from game.hexes.board import Board

__all__ = ["BANNER_FRAMES", "FLAME_FRAMES", "Diorama", "Layout", "Prop", "banner", "flames"]


class Diorama:
    def __init__(self, board: Board, scale: float) -> None:
        self.layout = Layout(board, scale)
        stamp = Stamps(self.layout)
        ground = Ground(self.layout, stamp)
        self.ground = ground.image
        overhangs = [
            Prop(spot, sprite, False, is_ground=True)
            for spot in board.hexes
            if (sprite := ground.overhang(spot))
        ]
        scenery = [prop for spot in board.hexes for prop in props_on(board, spot, stamp)]
        self.props = sorted(overhangs + scenery, key=lambda prop: (board.place(prop.hex)[1], prop.in_front))
