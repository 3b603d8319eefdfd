"""Battles over every scenario, under every ruleset and any dials, each played, told and now and then saved."""

from functools import cache
from pathlib import Path
from random import Random

from game.ai.players import LEVELS, commands
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.model import SIDES
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.narration.prospects import prospect
from game.narration.reference import chapters
from game.narration.story import Story
from game.saves import document
from game.saves.match import Match
from tests.arena import shipped_only
from tests.battle.mixtures import MOST_DECISIONS, any_rules, any_setup
from tests.saves.matches import whole

#: How often each plays a side. Those that think cost more, and try less.
PLAYERS = {"random": 18, "recruit": 1, "veteran": 1}
#: Turning dials takes longer than a battle does, so each mixture serves for several.
MIXTURES = 500
#: So many battles with home-made rules follow each pass through the scenarios.
INVENTED = 8
#: The share of battles that are saved and opened on the way.
SAVED = 0.1
#: One battle in so many has each command's forecast put into words, as the window does.
FORECAST = 5


@cache
def _shipped(kind):
    return shipped_only().every(kind)


@cache
def _mixture(number):
    return any_rules(Random(number))


def setup_of(seed):
    """Each shipped scenario in turn, and then small boards drawn by lot, most with home-made rules. Half have random dials."""
    random, scenarios = Random(seed), _shipped(Scenario)
    place = seed % (len(scenarios) + 1 + INVENTED)
    if place >= len(scenarios):
        return any_setup(seed, invented=place > len(scenarios))
    rules = _mixture(random.randrange(MIXTURES)) if random.random() < 0.5 else random.choice(_shipped(Rules))
    return Setup(scenarios[place], rules, seed)


def fight(seed):
    """Gives the finished battle."""
    setup, random = setup_of(seed), Random(f"players {seed}")
    seats = dict(zip(SIDES, random.choices([*PLAYERS], [*PLAYERS.values()], k=2), strict=True))
    record = Record.begin(setup)
    battle, match = record.battle, Match(record, seats)
    save_at = random.randrange(200) if random.random() < SAVED else None
    for command in commands(battle, {side: LEVELS[seat].decide for side, seat in seats.items()}):
        assert battle.decisions < MOST_DECISIONS, "the battle does not end"
        if battle.decisions == save_at:
            path = Path("soak.json")
            assert whole(document.match_of(document.parse(document.encode(match), path), path)) == whole(
                match
            )
        if forecasts := seed % FORECAST == 0 and battle.forecast(command):
            assert prospect(battle, forecasts).title
        record.apply(command)
    assert Story(setup, record.events()).log.lines and chapters(setup.rules, setup.scenario.terrain)
    return battle
