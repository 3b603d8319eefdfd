"""The battles that are fitted to. The ladder measures on other scenarios, and on other seeds."""

import gc
from functools import cache
from random import Random

from msgspec import structs

from game.battle.setup import Setup
from game.content.abilities import Terrain
from game.content.library import Library
from game.content.scenarios import Exit, Leader, Scenario, Survive
from game.content.warriors import Warband
from game.skirmish.skirmish import skirmish

SCENARIOS = ("barrow", "crowns", "embers", "envoy", "fen", "quarry", "sparring", "vigil")
RULESETS = ("exchange",) * 10 + ("table", "raises", "ratio", "curve", "advantage")
FIRST_SEED = 1_000_000
BOARDS = 45

library = Library()
# The collector would otherwise keep walking the routes that the boards keep.
gc.set_threshold(200_000)


@cache
def _skirmishes() -> list[Scenario]:
    """Drawn from all the warbands, the same on both sides, so that play decides and not the draw."""
    chance, terrain = Random(0), library.every(Terrain)
    warriors = [warrior for band in library.every(Warband) for warrior in band.warriors]
    bands = [chance.sample(warriors, chance.randint(3, 4)) for _ in range(BOARDS)]
    return [_with_other_aims(skirmish(band, band, seed, terrain), seed) for seed, band in enumerate(bands)]


def _with_other_aims(scenario: Scenario, number: int) -> Scenario:
    """The last third are won by breaking through, or by downing a leader, as few of the scenarios are."""
    if number < BOARDS * 2 // 3:
        return scenario
    if number % 3 == 0:
        return structs.replace(scenario, objectives=(Leader("blue"), Leader("amber")))
    exit = Exit("blue", tuple(each.at for each in scenario.amber), 2)
    return structs.replace(scenario, objectives=(exit, Survive("amber")), rounds=4 + number % 2 * 2)


def setups(number: int, seeds: int) -> list[Setup]:
    """So many battles of one scenario, under one ruleset."""
    chance = Random(number)
    scenario = library.get(Scenario, chance.choice(SCENARIOS)) if number % 2 else chance.choice(_skirmishes())
    rules = library.rules(chance.choice(RULESETS))
    return [Setup(scenario, rules, FIRST_SEED + number * seeds + each) for each in range(seeds)]
