"""Where a warrior starts, and the hexes that a file names."""

from game.content.model import Id, Model, Name
from game.content.warriors import Warrior
from game.hexes.board import Board
from game.hexes.grid import Hex

MOST_WARRIORS = 50


class Character(Model):
    warrior: Warrior
    name: Name = ""

    @property
    def called(self) -> str:
        return self.name or self.warrior.name


class Placement(Model):
    warrior: Warrior
    at: Id
    name: Name = ""

    @property
    def called(self) -> str:
        return self.name or self.warrior.name


def hex_named(board: Board, name: str, where: str) -> Hex:
    try:
        return board.named(name)
    except ValueError as mistake:
        raise ValueError(f"{where}: {mistake}") from None


def standing_room(board: Board, name: str, where: str) -> Hex:
    spot = hex_named(board, name, where)
    if not board.tiles[spot].cost:
        raise ValueError(
            f"{where}: {board.name(spot)} is {board.tiles[spot].terrain}, where nobody can stand"
        )
    return spot
