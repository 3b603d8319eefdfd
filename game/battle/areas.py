"""The hexes that an ability covers, and who is caught in them."""

from collections.abc import Sequence

from game.battle.fighter import Fighter
from game.battle.moment import Moment
from game.battle.rule import Rule
from game.content.abilities import Ability
from game.content.limits import MOST_SIZE
from game.hexes.board import Board
from game.hexes.grid import Hex, hexes_in, mask_of


def hexes(rule: Rule, now: Moment) -> list[Hex]:
    """With no area, only the hex that it is aimed at."""
    return shape(rule.ability, now.world.board, now.here, now.there, rule.size(now), now.direction)


def shape(ability: Ability, board: Board, here: Hex, there: Hex, size: int, direction: int) -> list[Hex]:
    size = max(0, min(MOST_SIZE, size))
    match ability.area:
        case None:
            return [there]
        case "burst":
            return hexes_in(board.within(there, size))
        case "line":
            return _line(board, there, direction if ability.directed else board.direction(here, there), size)
        case "arc":
            away = board.distance(here, there)
            return [
                spot for spot in hexes_in(board.within(there, size)) if board.distance(here, spot) == away
            ]


def _line(board: Board, start: Hex, direction: int, length: int) -> list[Hex]:
    found = [start]
    while len(found) < length:
        ahead = board.neighbour(found[-1], direction)
        if ahead is None or board.tiles[ahead].blocks_sight:
            break
        found.append(ahead)
    return found


def caught(rule: Rule, now: Moment, covered: Sequence[Hex]) -> list[Fighter]:
    """An area spares its owner, unless it was aimed at a bare hex."""
    ability, area, me = rule.ability, mask_of(covered), now.me
    sides = {"everyone": (True, False), "foes": (False,), "allies": (True,)}[ability.catches]
    moved = now.has_displaced()
    return [
        each
        for each in now.world.fighters
        if area >> (now.place(each) if moved else each.position.hex) & 1
        and each.status.present
        and (each.side == me.side) in sides
        and (each is not me or ability.target == "hex")
    ]
