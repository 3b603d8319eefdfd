"""Pictures of the company: round its fire, and on the road."""

from collections.abc import Sequence

from pygame import Rect

from game.content.looks import Look
from game.content.model import Side
from game.content.rules import Rules
from game.expedition.company import Member
from game.hexes.board import Board, Climate, Tile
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


def fireside(
    page: Page,
    room: Rect,
    company: Sequence[Member],
    rules: Rules,
    lit: bool = True,
    climate: Climate = "green",
) -> None:
    tiles = [Tile(terrain) for row in _GROUND for terrain in row]
    if not lit:
        tiles[_HEARTH] = Tile("rubble")
    view = BoardView(Board(len(_GROUND[0]), tiles, climate=climate), most=2)
    view.stand_on(page, page.rect(room))
    pieces = [
        Piece(member.warrior.look, "blue", spot, facing, down=not member.able(rules))
        for member, (spot, facing) in zip(company, _SEATS, strict=False)
    ]
    page.pictures += view.pictures(dict(enumerate(pieces)), Marks(), 0)


_ROADSIDE = (
    ("woods", "grass", "rubble", "grass", "woods"),
    ("road", "road", "road", "road", "road"),
    ("grass", "grass", "grass", "grass", "grass"),
)
_ARRIVING, _WAITING = (6, 5, 11, 1), (8, 13, 3)


def roadside(
    page: Page,
    room: Rect,
    company: Sequence[Look],
    strangers: Sequence[Look],
    climate: Climate,
    theirs: Side = "amber",
) -> None:
    """The first few of the company, and whomever it has come upon."""
    view = BoardView(
        Board(len(_ROADSIDE[0]), [Tile(each) for row in _ROADSIDE for each in row], climate=climate), most=2
    )
    view.stand_on(page, page.rect(room))
    pieces = [
        *(Piece(look, "blue", spot, 1) for look, spot in zip(company, _ARRIVING, strict=False)),
        *(Piece(look, theirs, spot, -1) for look, spot in zip(strangers, _WAITING, strict=False)),
    ]
    page.pictures += view.pictures(dict(enumerate(pieces)), Marks(), 0)
