"""A picture of the company round its fire."""

from collections.abc import Sequence

from pygame import Rect

from game.content.rules import Rules
from game.expedition.company import Member
from game.hexes.board import Board, Tile
from game.ui.board.pieces import Piece
from game.ui.board.view import BoardView, Marks
from game.ui.kit.page import Page

_GROUND = (
    ("woods", "grass", "grass", "woods"),
    ("grass", "fire", "grass", "rubble"),
    ("grass", "grass", "grass", "grass"),
)
_HEARTH = 5
#: In the order in which they are taken, each with the way that it faces. The last would hide the fire.
_SEATS = ((4, 1), (6, -1), (1, 1), (2, -1), (8, 1), (11, -1), (7, -1), (10, -1))


def fireside(page: Page, room: Rect, company: Sequence[Member], rules: Rules, lit: bool = True) -> None:
    tiles = [Tile(terrain) for row in _GROUND for terrain in row]
    if not lit:
        tiles[_HEARTH] = Tile("rubble")
    view = BoardView(Board(len(_GROUND[0]), tiles), most=2)
    view.place(page.rect(room), page.scale)
    pieces = [
        Piece(member.warrior.look, "blue", spot, facing, down=not member.able(rules))
        for member, (spot, facing) in zip(company, _SEATS, strict=False)
    ]
    page.pictures += view.pictures(dict(enumerate(pieces)), Marks(), 0)
