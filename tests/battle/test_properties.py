"""What holds in any battle, under any mixture of dials."""

import gc
import os
import subprocess
import sys
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import esper
import msgspec
import pytest
from pytest import approx

from game.battle.battle import NO_DICE, Battle
from game.battle.commands import (
    Act,
    AnswerWith,
    ChooseGrade,
    EndTurn,
    Move,
    Oppose,
    RollOn,
    SpendHeroPoint,
    TakeHit,
    Use,
)
from game.battle.consequences import MOST_ACTIONS, Give, Lose
from game.battle.events import ActionsChanged, Rolled
from game.battle.record import Record
from game.battle.setup import Setup
from game.battle.snapshots import Snapshot
from game.content import validation
from game.content.abilities import Ability, Condition, Terrain
from game.content.effects import VERBS
from game.content.linking import abilities_in
from game.content.model import POOLS
from game.dice.sources import Faces
from tests.arena import (
    BOW,
    RULESETS,
    TERRAIN,
    Arena,
    Parry,
    Strike,
    caster,
    only,
    warrior,
    ways_to_roll,
)
from tests.battle import inventions
from tests.battle.mixtures import any_command, any_setup, play_out
from tests.battle.oracle import assert_every_way

MIXTURES = range(40)
#: With home-made rules too.
INVENTIONS = range(24)


def some_of_each(count):
    return pytest.mark.parametrize(("seed", "invented"), [*product(range(count), (False, True))])


def assert_in_bounds(battle):
    able = [each.position.hex for each in battle.fighters if each.status.able]
    assert len(set(able)) == len(able)
    assert battle.round <= battle.setup.scenario.rounds
    invented = len(battle.setup.scenario.terrain) > len(TERRAIN)
    for fighter, kept in zip(battle.fighters, battle.snapshot().warriors, strict=True):
        assert all(getattr(fighter, part.slot) == part for part in msgspec.structs.astuple(kept))
        assert 0 <= fighter.actions.left <= (MOST_ACTIONS + 1 if invented else battle.rules.actions + 1)
        assert 0 <= fighter.actions.hero_points <= fighter.sheet.warrior.hero_points
        assert all(fighter.pool(pool).points <= fighter.pool(pool).maximum for pool in POOLS)
        assert fighter.stamina.points >= 0 or battle.rules.fatigue == "checks"
        assert fighter.fatigue.level <= 5
        if fighter.status.present:
            assert battle.board.tiles[fighter.position.hex].cost
            downing = POOLS if battle.rules.fatigue == "states" else ["health"]
            spent = any(fighter.pool(pool).points <= 0 < fighter.pool(pool).maximum for pool in downing)
            fit = not spent and fighter.fatigue.level < 5
            crowded = (
                invented and len(battle.fighters) > battle.board.passable.bit_count()
            )  # with no room to get up
            assert fighter.status.able == fit or (fit and crowded)


def each_result(battle):
    """Settles the waiting check in each way that it can go, and takes it back. Gives the events."""
    before = battle.snapshot()
    if battle.pending.kind == "grade":
        ways = [(command, ()) for command in battle.legal()]
    else:
        ways = [(RollOn(), faces) for faces in ways_to_roll(battle).values()]
    for command, faces in ways:
        yield battle.apply(command, Faces(faces).roll)
        battle.restore(before)


def after_partial_parry(forecast, outcome):
    """A miss is not halved, but the Parry may still have had to be paid for."""
    payers = [each.who for each in outcome.consequences if isinstance(each, Lose) and each.cause == "partial"]
    return outcome.halved or any(who != forecast.who for who in payers)


def assert_as_forecast(battle, act):
    """For each answer and each result of the dice, what happens is what was foreseen."""
    before = battle.snapshot()
    for forecast in battle.forecast(act):
        assert sum(outcome.chance for outcome in forecast.outcomes) == approx(1)
        if battle.world.book.has_reactions and isinstance(act, Move | Use):  # the oracle checks those
            continue
        foreseen = {
            (outcome.result, after_partial_parry(forecast, outcome)): battle.foresee(
                outcome.consequences + forecast.certain
            )
            for outcome in forecast.outcomes
        }
        assert battle.snapshot() == before
        events = battle.apply(act, NO_DICE)
        if battle.pending and battle.pending.kind == "answer":
            events = battle.apply(forecast.answer, NO_DICE)
        if not forecast.check or only(Rolled, events):  # no dice were needed
            assert_follows(events, forecast, foreseen)
        elif not forecast.parry:
            for events in each_result(battle):
                assert_follows(events, forecast, foreseen)
        else:
            for parry, *events in each_result(battle):
                assert parry.check == forecast.parry
                grade = parry.throw.result.grade
                if grade in ("full", "critical"):
                    assert events[: len(foreseen[None, False])] == foreseen[None, False]
                else:
                    for after in [events] if only(Rolled, events) else each_result(battle):
                        assert_follows(after, forecast, foreseen, grade == "partial")
        battle.restore(before)


def assert_follows(events, forecast, foreseen, halved=False):
    result, start = None, 1
    if forecast.check:
        rolled = only(Rolled, events)[0]
        result, start = rolled.throw.result, events.index(rolled) + 1
        assert (rolled.check, rolled.opposed) == (forecast.check, forecast.opposed)
        if rolled.throw.total is not None:
            assert rolled.throw.total - rolled.throw.shown == sum(dict(rolled.check.modifiers).values())
    elif isinstance(forecast.act, EndTurn):  # the wait for the next turn may have to be rolled first
        return
    expected = foreseen.get((result, halved), foreseen[result, False])
    if only(ActionsChanged, expected):  # how many can be taken away depends on what the act has cost
        expected = expected[: expected.index(only(ActionsChanged, expected)[0])]
    assert events[start : start + len(expected)] == expected


def watch(setup, invented=False):
    """Plays a battle through, checking each decision."""
    battle = Battle(setup)
    while battle.pending:
        assert battle.decisions < 20_000, "the battle does not end"
        assert_in_bounds(battle)
        command, before = any_command(battle), battle.snapshot()
        if isinstance(command, Act):
            assert_as_forecast(battle, command)
        if invented and isinstance(command, Move | Use):
            assert_every_way(battle, command)
        with battle.supposing(command) as events:
            assert battle.snapshot().dice_rolled == before.dice_rolled
            assert not any(rolled.throw.faces for rolled in only(Rolled, events))
        assert battle.snapshot() == before
        events, after = battle.apply(command), battle.snapshot()
        battle.restore(before)
        assert (battle.apply(command), battle.snapshot()) == (events, after)
    assert battle.ending
    assert not any(
        each.pool(pool).save_due for each in battle.fighters if each.status.present for pool in POOLS
    )
    assert_in_bounds(battle)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_action_goes_as_forecast_under_each_ruleset(ruleset):
    done = set()
    for drawing in (". C f .\n B Z1 A w", "B A . .\n C f Zt ."):
        fight = Arena(drawing, ruleset, A=caster(bow=BOW, melee=4), Z=warrior(melee=3, evade=3, health=9))
        fight.wear(fight.B, health=-1, resolve=5)
        Give(fight.Z.number, "parry", 1, None).apply(fight.world)
        for offer in filter(None, map(fight.offer, fight.actions(fight.A))):
            done.add(offer.action.id)
            for target in offer.targets:
                act = offer.action.command(
                    target, offer.spends[:2][-1], offer.levels[-1], offer.directions[-1]
                )
                assert_as_forecast(fight, act)
    listed = {each.id for each in fight.rules.abilities if each.when == "turn"}
    assert done == {"move", "delay", "end_turn", *listed} - {"breathe", "press_on"}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_each_ruleset_plays_as_forecast(ruleset):
    for seed in range(4):
        watch(any_setup(seed, ruleset))


@pytest.mark.parametrize("seed", MIXTURES)
def test_any_mixture_plays_as_forecast(seed):
    watch(any_setup(seed))


@pytest.mark.parametrize("seed", INVENTIONS)
def test_any_home_made_rules_play_as_forecast(seed):
    watch(any_setup(seed, invented=True), invented=True)


def test_the_home_made_rules_have_every_key_verb_and_moment():
    folders = [inventions.folder(seed) for seed in range(len(INVENTIONS) // 4)]
    drawn = [
        *abilities_in(tuple(each.own(kind) for each in folders for kind in (Ability, Condition, Terrain)))
    ]
    assert {each.when for each in drawn} == validation.KEYS.keys()
    assert {effect.verb for each in drawn for _, effect in each.effects()} == set(VERBS)
    assert set().union(*validation.KEYS.values()) - {key for each in drawn for key in each.given()} == set()


def test_the_chances_forecast_with_a_parry_check_are_those_of_all_400_pairs_of_faces():
    fight = Arena("A Z", "table", A=warrior(melee=2), Z=warrior(melee=5, str=1))
    fight.do(Parry())
    fight.do(EndTurn())
    forecast, found, before = Counter(), Counter(), fight.snapshot()
    for outcome in fight.forecast(Strike(0))[0].outcomes:
        forecast[sum(loss.amount for loss in outcome.consequences)] += outcome.chance
    for faces in product(range(1, 21), repeat=2):
        fight.do(Strike(0), *faces)
        found[20 - fight.A.health.points] += 1 / 400
        fight.restore(before)
    assert found == approx(+forecast)


def assert_offers_agree(setup):
    battle, random = Battle(setup), Random(setup.seed)
    while battle.pending and battle.decisions < 30:
        if battle.decisions % 5 == 0:
            legal = set(battle.legal())
            assert legal
            assert not any(map(battle.refusal, random.sample(sorted(legal, key=repr), min(len(legal), 50))))
            tried = [Oppose(), TakeHit(), RollOn(), ChooseGrade("partial"), ChooseGrade("full", 1)]
            tried += [EndTurn(), SpendHeroPoint()]
            tried += [
                AnswerWith(name, each.number)
                for name in battle.world.book.actions
                for each in battle.fighters
            ]
            for target in range(-2, len(battle.board.hexes) + 1):
                spend = random.choice([0, 0, 0, -1, 1, 4, 21])
                tried += [Move(target), *(Use(name, target, spend) for name in battle.world.book.actions)]
                level, direction = random.randint(0, 8), random.choice([0, 0, 0, 5, 6])
                tried += [Use(name, target, spend, level, direction) for name in battle.world.book.actions]
            assert [command for command in tried if (command in legal) == bool(battle.refusal(command))] == []
            for action in battle.actions(battle.actor) if battle.actor else ():
                assert bool(battle.offer(action)) != bool(battle.why_not(action))
        battle.apply(any_command(battle))


@some_of_each(12)
def test_what_is_listed_is_what_is_not_refused(seed, invented):
    assert_offers_agree(any_setup(seed, invented=invented))


def through_json(value, kind):
    return msgspec.json.decode(msgspec.json.encode(value), type=kind)


def assert_resumes(setup):
    """The copy also stops before every roll, and is saved and loaded there."""
    straight, copy = Battle(setup), Battle(through_json(setup, Setup))
    while straight.pending:
        command = any_command(straight)
        events = copy.apply(command, NO_DICE)
        copy = Battle(copy.setup, through_json(copy.snapshot(), Snapshot))
        stopped = bool(copy.pending and copy.pending.kind == "dice")
        if stopped:
            events += copy.apply(RollOn())
            copy.world.decisions -= 1
        assert (events, copy.snapshot()) == (straight.apply(command), straight.snapshot())


@some_of_each(20)
def test_save_load_and_play_on_equals_playing_straight_through(seed, invented):
    assert_resumes(any_setup(seed, invented=invented))


@some_of_each(10)
def test_undo_goes_back_to_the_last_roll_and_no_further(seed, invented):
    record = Record.begin(any_setup(seed, invented=invented))
    battle, states = record.battle, []
    while battle.pending:
        states.append(battle.snapshot())
        entry = record.apply(any_command(battle))
        if battle.snapshot().dice_rolled > states[-1].dice_rolled:
            assert not record.undoable
        else:
            record.undo()
            assert (battle.snapshot(), len(record.history)) == (states[-1], len(states))
            assert record.apply(entry.command) == entry


def stories():
    return msgspec.json.encode(
        [play_out(Battle(any_setup(seed, invented=seed < 4))) for seed in range(12)]
    ).decode()


def test_a_seed_gives_the_same_battle_in_another_process():
    script = "from tests.battle.test_properties import stories; print(stories())"
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    told = subprocess.check_output(
        [sys.executable, "-c", script], env=environment, cwd=Path(__file__).parents[2]
    )
    assert told.decode().strip() == stories()


def test_battles_alive_at_once_do_not_disturb_each_other_and_leave_no_world_behind():
    gc.collect()
    worlds = esper.list_worlds()
    alone = [play_out(Battle(any_setup(seed))) for seed in range(3)]
    together = {Battle(any_setup(seed)): [] for seed in range(3)}
    while any(battle.pending for battle in together):
        for battle, events in together.items():
            events += battle.apply(any_command(battle)) if battle.pending else []
    assert list(together.values()) == alone
    del together, battle
    assert esper.list_worlds() == worlds
