"""A scenario's events, in the battle's own terms: masks of hexes, and warriors' numbers."""

from functools import lru_cache
from itertools import count

from game.content.formulas import constant
from game.content.scenario_events import ScenarioEvent
from game.content.scenarios import Scenario
from game.hexes.board import Tile
from game.hexes.grid import Hex, mask_of


class Cue:
    """One of them."""

    def __init__(self, scenario: Scenario, number: int, event: ScenarioEvent, arrivals: list[int]) -> None:
        board, roster = scenario.board(), scenario.roster()
        self.number, self.event = number, event
        self.on = mask_of(map(board.named, event.on))
        self.hexes = mask_of(map(board.named, event.hexes))
        #: The warrior that its `who` names, if that is no side.
        self.named = next(iter(scenario.answering_to(event.who)), None)
        #: Who arrives, and where.
        self.arrivals: dict[int, Hex] = {who: board.named(roster[who][1].at) for who in arrivals}
        terrain = {kind.id: kind for kind in event.definitions.terrain}
        #: What it lays on its hexes, each with the rounds that it lasts.
        self.layers: list[tuple[Tile, int | None]] = [
            (terrain[each.terrain].tile(0), constant(each.rounds) if each.rounds else None)
            for each in event.do
            if each.terrain
        ]

    def is_imminent(self, round: int) -> bool:
        """Whether it is announced in that round, to happen as the next one starts."""
        return self.event.is_timed and self.event.has_effect and self.event.round == round + 1


@lru_cache(32)
def script_of(scenario: Scenario) -> tuple[Cue, ...]:
    numbers = count(len(scenario.blue) + len(scenario.amber))
    return tuple(
        Cue(scenario, number, event, [next(numbers) for _ in event.arrivals()])
        for number, event in enumerate(scenario.events)
    )
