"""Setting a side's warriors out before the battle."""

from collections.abc import Collection

from msgspec import structs

from game.content.model import OTHER, ContentError, Side
from game.content.scenarios import Exit, Hold, Scenario
from game.hexes.grid import Hex
from game.language import _


def zone_of(scenario: Scenario, side: Side) -> list[Hex]:
    """By the scenario's `deploy`. Nobody gains a start on an objective, in flames, or nearer the foe than its own."""
    board = scenario.board()
    own, foes = ({board.named(each.at) for each in scenario.band(whose)} for whose in (side, OTHER[side]))
    marked = [each.hexes for each in scenario.objectives if isinstance(each, Hold | Exit)]
    barred = {
        board.named(name) for names in (*marked, *(each.on for each in scenario.events)) for name in names
    }
    zone = set(own)
    for steps in range(1, scenario.deploy + 1):
        zone |= {
            near
            for spot in zone
            for near, _ in board.steps[spot]
            if near not in barred
            and not board.tiles[near].burn
            and all(board.distance(near, foe) > steps for foe in foes)
        }
    return sorted(zone)


def deployed(scenario: Scenario, side: Side, zone: Collection[Hex], index: int, hex: Hex) -> Scenario:
    """With that warrior of the side moved to a hex of its zone. An ally who is there changes places."""
    if hex not in zone:
        raise ContentError(_("That hex is outside the deployment zone."))
    board, band = scenario.board(), scenario.band(side)
    left = board.named(band[index].at)
    swap = {left: hex, hex: left}
    moved = tuple(
        structs.replace(each, at=board.name(swap[spot])) if (spot := board.named(each.at)) in swap else each
        for each in band
    )
    return structs.replace(scenario, **{side: moved})
