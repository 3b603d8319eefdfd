"""The same scenario, seen from the other side of the table."""

from msgspec import structs

from game.content.model import OTHER
from game.content.scenarios import Hold, Scenario


def swapped(scenario: Scenario) -> Scenario:
    """Blue gets amber's warriors, places and task, and amber gets blue's."""
    return structs.replace(
        scenario,
        blue=scenario.amber,
        amber=scenario.blue,
        favours=scenario.favours and OTHER[scenario.favours],
        objectives=tuple(
            each if isinstance(each, Hold) else structs.replace(each, side=OTHER[each.side])
            for each in scenario.objectives
        ),
    )
