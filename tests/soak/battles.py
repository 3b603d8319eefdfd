"""Battles over every scenario, under any dice and dials, each played, told in some language and now and then saved."""

from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

from msgspec import structs

from game import language
from game.ai.players import LEVELS
from game.battle.commands import Yield
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.model import SIDES
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.narration.prospects import prospect
from game.narration.reference import chapters
from game.narration.story import Story
from game.saves import document, seating
from game.saves.match import Match
from game.saves.verifying import discrepancy
from tests.arena import shipped_only
from tests.battle.mixtures import MOST_DECISIONS, any_command, any_rules, any_setup
from tests.battle.referee import any_ruling
from tests.saves.matches import whole
from tests.soak import reach
from tests.soak.own_dice import own_rules

#: How often each plays a side. Those that think cost more, and try less.
PLAYERS = {"random": 118, "recruit": 1, "veteran": 1}
#: Drawing rules takes longer than a battle does, so each set of dials, dice or abilities serves for several.
MIXTURES, OWN_DICE, SEEDS_A_FOLDER = 100, 50, 128
#: So many battles on small boards follow each pass through the scenarios. All but one have home-made abilities.
SMALL = 17
#: The share of battles that have each of these.
SAVED, REFEREED, SEATED, REAL_DICE, FORECAST, REFERENCE = 0.08, 0.1, 0.1, 0.05, 0.05, 0.02
#: The chance, at each decision, that the referee steps in or that the people change places.
MEDDLING = 0.06


@cache
def _shipped(kind):
    return shipped_only().every(kind)


@cache
def _mixture(number):
    return any_rules(Random(number))


def setup_of(seed):
    """Each shipped scenario in turn, and then small boards drawn by lot."""
    random, scenarios = Random(seed), _shipped(Scenario)
    rules = random.choices(
        [
            lambda: random.choice(_shipped(Rules)),
            lambda: _mixture(random.randrange(MIXTURES)),
            lambda: own_rules(random.randrange(OWN_DICE)),
        ],
        [2, 2, 1],
    )[0]()
    if (place := seed % (len(scenarios) + SMALL)) < len(scenarios):
        return Setup(scenarios[place], rules, seed)
    return structs.replace(any_setup(seed, "exchange", place > len(scenarios), SEEDS_A_FOLDER), rules=rules)


def change_places(match, random):
    mark = random.choice(match.present).mark if match.present else seating.join(match)
    who = random.choice(seating.warriors(match.record, random.choice(SIDES)))
    random.choice(
        [
            lambda: seating.take(match, mark, who),
            lambda: seating.give_up(match, who),
            lambda: seating.hand_over(match, mark),
            lambda: seating.leave(match, mark),
            lambda: seating.free_marks(match) and seating.join(match),
        ]
    )()
    assert not seating.fault(match)


def _referee(match, random):
    record = match.record
    if random.random() < 0.03 and record.last_played():
        record.take_back()
    elif random.random() < 0.1 and record.undoable:
        record.undo()
    else:
        command = Yield(random.choice(SIDES)) if random.random() < 0.01 else any_ruling(record.battle, random)
        if not record.battle.refusal(command):
            record.apply(command)
    seating.rewind(match)


def _save_and_open(match):
    path = Path("soak.json")
    opened = document.match_of(document.parse(document.encode(match), path), path)
    assert whole(opened) == whole(match)
    assert not discrepancy(opened.record)


def _play(match, random):
    battle = match.record.battle
    saved, refereed, seated, forecast = (
        random.random() < each for each in (SAVED, REFEREED, SEATED, FORECAST)
    )
    save_at, players = random.randrange(80) if saved else None, dict(match.seats)
    if seated:
        seating.share_out(match, random.randint(1, 8))
    while pending := battle.pending:
        assert battle.decisions < MOST_DECISIONS, "the battle does not end"
        if battle.decisions == save_at:
            _save_and_open(match)
        if seated and random.random() < MEDDLING:
            change_places(match, random)
        if refereed and random.random() < MEDDLING:
            _referee(match, random)
            continue
        by_lot = not pending.side or (refereed and players[pending.side] == "random")
        command = any_command(battle) if by_lot else LEVELS[players[pending.side]].decide(battle)
        if forecast and (forecasts := battle.forecast(command)):
            assert prospect(battle, forecasts).title
        match.record.apply(command)


def fight(seed):
    """To its end. Gives what it reached."""
    setup, random = setup_of(seed), Random(f"players {seed}")
    if random.random() < REAL_DICE:
        setup = structs.replace(setup, real_dice=SIDES)
    seats = dict(zip(SIDES, random.choices([*PLAYERS], [*PLAYERS.values()], k=2), strict=True))
    match = Match(record := Record.begin(setup), seats)
    language.speak(code := random.choice(reach.LANGUAGES))
    _play(match, random)
    assert Story(record.battle, record.events()).log.lines
    if random.random() < REFERENCE:
        assert chapters(setup.rules, setup.scenario.terrain)
    return Counter(
        [
            ("Battles", code),
            *(("Battles with", each) for each in reach.kinds_of(match)),
            *(("Commands", type(each.command).__name__) for each in record.history[1:]),
            *(("Events", type(each).__name__) for each in record.events()),
        ]
    )
