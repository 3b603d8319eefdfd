"""Edits to a scenario's events. Each gives another scenario that is sound, or raises `ContentError` with the reason."""

from collections.abc import Collection
from typing import Any, Literal, assert_never

from msgspec import structs

from game.authoring.scenarios import changed, hex_name, in_use, refusing, remarked, take_nearest
from game.content.effects import Effect
from game.content.library import NAMED_BY_EFFECTS, Library
from game.content.linking import linked
from game.content.model import SIDES, ContentError, Side, numbered
from game.content.placements import Placement
from game.content.scenario_events import MOST_EVENTS, ScenarioEvent
from game.content.scenarios import Scenario
from game.content.warriors import Warrior
from game.hexes.grid import Hex
from game.language import _

Kind = Literal["story", "ground", "arrival", "gate", "phase"]
Area = Literal["hexes", "on"]

HALF_HEALTH, DOWN = "2*health <= max_health", "not able"


def with_new_event(scenario: Scenario, kind: Kind, name: str, library: Library) -> Scenario:
    """It starts small and near the middle, for the author to move and to add to."""
    if len(scenario.events) >= MOST_EVENTS:
        raise ContentError(_("A scenario has {most} events at most.").format(most=MOST_EVENTS))
    board, boss = scenario.board(), scenario.amber[0]
    standable = {spot for spot in board.hexes if board.tiles[spot].cost}
    free, middle = (
        standable - in_use(scenario) or standable,
        board.rows // 2 * board.columns + board.columns // 2,
    )

    def near(spot: Hex) -> str:
        return hex_name(board, take_nearest(board, spot, free))

    name = next(
        each for each in numbered(name, f"{name} ") if all(each != old.name for old in scenario.events)
    )
    soon = min(3, scenario.rounds)
    match kind:
        case "story":
            event = ScenarioEvent(name=name, round=soon, text=_("A horn sounds, far off."))
        case "ground":
            event = ScenarioEvent(name=name, round=soon, hexes=(near(middle),), do=(Effect(terrain="fire"),))
        case "arrival":
            coming = Placement(boss.warrior, near(board.named(boss.at)))
            event = ScenarioEvent(name=name, round=soon, amber=(coming,))
        case "gate":
            walls = {spot for spot in board.hexes if board.tiles[spot].blocks_sight}
            gate = hex_name(board, take_nearest(board, middle, walls)) if walls else near(middle)
            event = ScenarioEvent(name=name, on=(near(middle),), hexes=(gate,), do=(Effect(terrain="road"),))
        case "phase":
            who = boss.called.lower() if len(scenario.answering_to(boss.called.lower())) == 1 else "amber"
            do = Effect(gain="health", amount="6"), Effect(give="second_life")
            event = ScenarioEvent(name=name, who=who, holds=HALF_HEALTH, do=do)
        case _:
            assert_never(kind)
    return _linked(changed(scenario, events=(*scenario.events, event)), library)


def with_event(scenario: Scenario, index: int, **changes: Any) -> Scenario:
    events = list(scenario.events)
    with refusing():
        events[index] = ScenarioEvent(**structs.asdict(events[index]) | changes)
    return changed(scenario, events=tuple(events))


def without_event(scenario: Scenario, index: int) -> Scenario:
    return changed(scenario, events=scenario.events[:index] + scenario.events[index + 1 :])


def with_word(scenario: Scenario, index: int, place: int, word: str, library: Library) -> Scenario:
    """With another terrain or condition in that effect."""
    do = list(scenario.events[index].do)
    do[place] = structs.replace(do[place], **{do[place].verb: word})
    return _linked(with_event(scenario, index, do=tuple(do)), library)


def area_of(scenario: Scenario, index: int, area: Area) -> list[Hex]:
    return list(map(scenario.board().named, getattr(scenario.events[index], area)))


def marked(scenario: Scenario, index: int, area: Area, hexes: Collection[Hex], on: bool) -> Scenario:
    """With those hexes added to the area, or taken from it."""
    limits = _("An event has from 1 to {most} hexes. Mark the new ones before clearing the old.")
    names = remarked(scenario.board(), area_of(scenario, index, area), hexes, on, limits, area == "hexes")
    return with_event(scenario, index, **{area: names})


def with_arrival(scenario: Scenario, index: int, side: Side, warrior: Warrior, spot: Hex) -> Scenario:
    """In place of any who was to arrive there."""
    bands = _arriving_elsewhere(scenario, index, spot)
    bands[side] += (Placement(warrior, hex_name(scenario.board(), spot)),)
    return with_event(scenario, index, blue=bands["blue"], amber=bands["amber"])


def without_arrival(scenario: Scenario, index: int, spot: Hex) -> Scenario:
    bands = _arriving_elsewhere(scenario, index, spot)
    if not any(bands.values()):
        raise ContentError(_("Someone must arrive. Place the new warrior before removing the old."))
    return with_event(scenario, index, blue=bands["blue"], amber=bands["amber"])


def _arriving_elsewhere(scenario: Scenario, index: int, spot: Hex) -> dict[Side, tuple[Placement, ...]]:
    event, named = scenario.events[index], scenario.board().named
    return {side: tuple(each for each in getattr(event, side) if named(each.at) != spot) for side in SIDES}


def _linked(scenario: Scenario, library: Library) -> Scenario:
    return linked(scenario, scenario.name, lambda kind, key: library.get(kind, key, kind in NAMED_BY_EFFECTS))
