"""Where a company and its foes stand on a place's board, and whether there is room for them all."""

from collections.abc import Sequence
from functools import lru_cache

from game.content.expeditions import Expedition
from game.content.scenarios import Placement, Scenario
from game.hexes.board import Board
from game.hexes.grid import Hex, hexes_in
from game.language import _

MOST_MEMBERS = 8


def starting_hexes(scenario: Scenario, company: int, foes: int) -> tuple[list[Hex], list[Hex]]:
    """For so many of each: the scenario's own hexes, and then the nearest free ones, as far as they go."""
    board = scenario.board()
    taken = {board.named(each.at) for each in scenario.blue + scenario.amber}
    blue = _hexes(company, scenario.blue, board, taken)
    return blue, _hexes(foes, scenario.amber, board, taken | set(blue))


@lru_cache(64)
def room_for_company(scenario: Scenario) -> int:
    return len(starting_hexes(scenario, MOST_MEMBERS, 0)[0])


def crowded_places(expedition: Expedition) -> list[str]:
    """A warning for each side of each battle that may not fit on its board."""
    found = []
    for number, place in enumerate(expedition.places, 1):
        if not place.scenario:
            continue
        foes = len(place.foes or place.scenario.amber) + bool(expedition.scout)
        blue, amber = map(len, starting_hexes(place.scenario, MOST_MEMBERS, foes))
        if blue < MOST_MEMBERS:
            words = _("{place} has room for a company of only {room}, so a larger one cannot set out.")
            found.append(f"places {number}: {words.format(place=place.name, room=blue)}")
        if amber < foes:
            words = _("Beside a company of {company}, {place} has room for only {room} of its {foes} foes.")
            found.append(
                f"places {number}: {words.format(place=place.name, company=blue, room=amber, foes=foes)}"
            )
    return found


def _hexes(count: int, marks: Sequence[Placement], board: Board, taken: set[Hex]) -> list[Hex]:
    own = [board.named(each.at) for each in marks]
    free = [
        spot for spot in hexes_in(board.region(own[0])) if spot not in taken and not board.tiles[spot].burn
    ]
    free.sort(
        key=lambda spot: (min(board.distance(spot, mark) for mark in own), board.distance(spot, own[0]))
    )
    return (own + free)[:count]
