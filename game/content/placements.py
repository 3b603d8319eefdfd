"""Where a warrior starts, and the hexes that a file names."""

from game.content.model import Id, Model, Name, Objection, at_key
from game.content.warriors import Warrior
from game.hexes.board import Board
from game.hexes.grid import Hex
from game.language import _, in_a_sentence, label_of, translated

MOST_WARRIORS = 50


class Character(Model, omit_defaults=True):
    warrior: Warrior
    name: Name = ""
    #: A player typed the name, so it is the same in every language.
    as_written: bool = False

    @property
    def called(self) -> str:
        return self.name or self.warrior.name

    @property
    def shown_name(self) -> str:
        return translated(self.name, users_own=self.as_written) or self.warrior.shown_name


class Placement(Model, omit_defaults=True):
    warrior: Warrior
    at: Id
    name: Name = ""
    #: A player typed the name, so it is the same in every language.
    as_written: bool = False

    @property
    def called(self) -> str:
        return self.name or self.warrior.name

    @property
    def shown_name(self) -> str:
        return translated(self.name, users_own=self.as_written) or self.warrior.shown_name


def hex_named(board: Board, name: str, where: str) -> Hex:
    with at_key(where):
        return board.named(name)


def standing_room(board: Board, name: str, where: str) -> Hex:
    spot = hex_named(board, name, where)
    if not board.tiles[spot].cost:
        terrain = in_a_sentence(translated(label_of(board.tiles[spot].terrain)))
        cause = _("{hex} is {terrain}, where nobody can stand")
        raise Objection(where, cause.format(hex=board.name(spot), terrain=terrain))
    return spot
