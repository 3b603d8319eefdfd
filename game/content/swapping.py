"""The same scenario, seen from the other side of the table."""

from msgspec import structs

from game.content.model import OTHER, SIDES
from game.content.scenario_events import ScenarioEvent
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
        events=tuple(map(_swapped_event, scenario.events)),
        feat=scenario.feat and structs.replace(scenario.feat, side=OTHER[scenario.feat.side]),
    )


def _swapped_event(event: ScenarioEvent) -> ScenarioEvent:
    who = next((OTHER[side] for side in SIDES if side == event.who), event.who)
    return structs.replace(event, who=who, blue=event.amber, amber=event.blue)
