"""The battles that are fitted to. The ladder measures on other scenarios, and on other seeds."""

from functools import cache
from random import Random

from game.battle.setup import Setup
from game.content.library import Library
from game.content.scenarios import Scenario, Terrain
from game.content.warriors import Warband
from game.skirmish.skirmish import skirmish

SCENARIOS = ("barrow", "crowns", "embers", "envoy", "fen", "quarry", "sparring", "vigil")
RULESETS = ("exchange",) * 10 + ("table", "raises", "ratio", "curve", "advantage")
FIRST_SEED = 1_000_000
BOARDS = 30

library = Library()


@cache
def _skirmishes() -> list[Scenario]:
    """Drawn from all the warbands, the same on both sides, so that play decides and not the draw."""
    chance, terrain = Random(0), library.every(Terrain)
    warriors = [warrior for band in library.every(Warband) for warrior in band.warriors]
    bands = [chance.sample(warriors, chance.randint(3, 4)) for _ in range(BOARDS)]
    return [skirmish(band, band, seed, terrain) for seed, band in enumerate(bands)]


def setup(number: int) -> Setup:
    chance = Random(number)
    scenario = library.get(Scenario, chance.choice(SCENARIOS)) if number % 2 else chance.choice(_skirmishes())
    return Setup(scenario, library.rules(chance.choice(RULESETS)), FIRST_SEED + number)
