"""What holds for every level and trick, under any rules."""

import builtins
from functools import reduce
from math import fsum
from operator import add

import pytest
from msgspec import structs

from game.ai import bouts, estimates, ground
from game.ai.champion import Champion
from game.ai.players import LEVELS, commands
from game.battle.actions import abilities, repertoire
from game.battle.actions.ability import action_for
from game.battle.battle import Battle
from game.battle.commands import RollOn
from game.battle.setup import Setup
from game.content.library import Library
from game.content.scenarios import Exit, Hold, Leader, Scenario
from tests.arena import BOW, RULESETS, Arena, caster, setup, warrior
from tools.tricks import TRICKS

PLAYERS = {level.id: level.decide for level in LEVELS.values()} | TRICKS | {"champion": Champion(work=40)}
FIELD = """
B . t . w . . . Y
 A . 1 . = . f Z .
C . . : w . x . X
"""
SOLDIER = warrior(melee=5, str=1, dex=1, presence=2, nerve=3, hero_points=1)
ARCHER, MAGE = warrior(bow=BOW, missile=5, dex=2), caster(int=3, wil=1)
BANDS = {"A": SOLDIER, "B": ARCHER, "C": MAGE, "Z": SOLDIER, "Y": ARCHER, "X": MAGE}
GROUND = [Hold(("E2",), 3)]


def played(start, blue, amber):
    battle, made = Battle(start), []
    for command in commands(battle, {"blue": PLAYERS[blue], "amber": PLAYERS[amber]}):
        battle.apply(command)
        made.append(command)
    return battle, made


def wins(player, opponent, ruleset, seeds):
    starts = [setup(FIELD, ruleset, GROUND, seed=seed, **BANDS) for seed in range(seeds)]
    return sum(
        (played(start, player, opponent)[0].ending.winner == "blue")
        + (played(start, opponent, player)[0].ending.winner == "amber")
        for start in starts
    )


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_veteran_beats_random_play(ruleset):
    assert wins("veteran", "random", ruleset, 4) >= 7


def test_the_veteran_beats_the_recruit_who_beats_random_play():
    assert wins("veteran", "recruit", "exchange", 15) > 18
    assert wins("recruit", "random", "exchange", 5) >= 8


@pytest.mark.parametrize(
    ("name", "ruleset", "dials"),
    [(name, "exchange", {}) for name in PLAYERS]
    + [("champion", ruleset, {}) for ruleset in RULESETS[1:]]
    + [("champion", "exchange", {"complexity": level}) for level in range(3)]
    + [("champion", "ratio", {"complexity": 0})]
    + [("champion", "exchange", dials) for dials in ({"actions": 1}, {"actions": 5, "oppose_cost": 2})],
)
def test_thinking_leaves_the_battle_as_it_was_and_ends_in_a_legal_command(name, ruleset, dials):
    objectives = [*GROUND, Exit("blue", ("I1",), 2), Leader("amber")]
    battle = Battle(setup(FIELD, ruleset, objectives, rounds=3, **BANDS, **dials))
    before = battle.snapshot()
    for command in commands(battle, dict.fromkeys(("blue", "amber"), PLAYERS[name])):
        assert battle.snapshot() == before
        assert not battle.refusal(command)
        battle.apply(command)
        before = battle.snapshot()


@pytest.mark.parametrize("name", ["recruit", "veteran", "champion"])
def test_a_choice_depends_neither_on_the_dice_to_come_nor_on_what_was_thought_before(name):
    start = setup(FIELD, objectives=GROUND, seed=5, **BANDS)
    battle, twin = Battle(start), Battle(structs.replace(start, seed=6))
    for _ in range(25):
        command = PLAYERS[name](battle)
        for kept in (estimates.estimates_of, estimates.between, ground.land_of, bouts.bout_of):
            kept.cache_clear()
        twin.restore(battle.snapshot())
        assert PLAYERS[name](twin) == command
        battle.apply(command)


def test_a_battle_goes_the_same_way_when_only_some_of_what_was_kept_has_been_forgotten():
    starts = [Setup(Library().get(Scenario, "sparring"), Library().rules(), seed) for seed in range(10)]
    first = [played(start, "recruit", "veteran")[1] for start in starts]
    for kept in (action_for, abilities, repertoire, estimates.estimates_of, estimates.between):
        kept.cache_clear()
    assert [played(start, "recruit", "veteran")[1] for start in starts] == first


def test_a_seed_gives_the_same_battle_however_python_sums_floats(monkeypatch):
    """From 3.12 on, `sum` makes up for its own rounding."""
    start, plain = Setup(Library().get(Scenario, "crows"), Library().rules(), 8), sum

    def step_by_step(values, total=0):
        return reduce(add, values, total)

    def compensated(values, total=0):
        values = list(values)
        return fsum([total, *values]) if any(type(each) is float for each in values) else plain(values, total)

    battles = []
    for summing in (step_by_step, compensated):
        monkeypatch.setattr(builtins, "sum", summing)
        for kept in (estimates.estimates_of, estimates.between, bouts.bout_of):
            kept.cache_clear()
        battle, made = played(start, "veteran", "veteran")
        battles.append(made)
    assert battles[0] == battles[1] and battle.decisions > 100


def test_real_dice_are_rolled_by_the_game_when_nobody_is_there_to():
    battle, made = played(
        structs.replace(setup("A . Z", rounds=2), real_dice=("blue",)), "veteran", "veteran"
    )
    assert battle.ending and RollOn() in made


def test_the_champion_remembers_nothing_from_an_earlier_turn():
    start = setup(FIELD, objectives=GROUND, seed=5, **BANDS)
    battle, turns = Battle(start), 0
    while turns < 8:
        command = PLAYERS["champion"](battle)
        if battle.pending.kind == "turn" and not battle.actor.actions.done:
            (loaded := Battle(start)).restore(battle.snapshot())
            assert PLAYERS["champion"](loaded) == command
            turns += 1
        battle.apply(command)


@pytest.mark.parametrize("name", ["veteran", "champion"])
def test_two_moves_never_end_where_one_would_have(name):
    ford, walked = Library().get(Scenario, "ford"), 0
    for seed in range(6):
        battle = Battle(Setup(ford, Library().rules(settings=["signatures=false"]), seed))
        while battle.round < 2:
            actor, near, made = battle.actor, battle.reach(battle.actor, 1), []
            while battle.actor is actor:
                made.append(PLAYERS[name](battle))
                battle.apply(made[-1])
            actions = [each.action for each in made if each.action not in ("parry", "end_turn")]
            if actions[:2] == ["move", "move"] and "move" not in actions[2:]:
                walked += 1
                assert actor.position.hex not in near
    assert walked > 3


@pytest.mark.parametrize(
    ("trick", "shuns"),
    [
        ("only_taunt", {"strike", "shove", "shoot", "cast"}),
        ("only_shove", {"strike", "taunt", "shoot", "cast"}),
        ("always_oppose", {"take_hit"}),
        ("never_oppose", {"oppose"}),
    ],
)
def test_a_trick_keeps_to_its_one_idea(trick, shuns):
    _, made = played(setup(FIELD, objectives=GROUND, **BANDS), trick, trick)
    assert len(made) > 20 and not shuns & {command.action.partition("cast_")[0] or "cast" for command in made}


def test_the_highest_spell_is_cast_whatever_it_costs():
    fight = Arena("A . . Z", A=MAGE)
    fight.wear(fight.A, resolve=3)
    assert TRICKS["highest_spell"](fight).level == 6


def test_the_champion_sees_that_one_more_round_on_the_ground_wins():
    fight = Arena("A . . . . . . . Z", objectives=[Hold(("A1",), 1, 1)], A=SOLDIER)
    while fight.pending:
        fight.apply(Champion()(fight) if fight.pending.side == "blue" else PLAYERS["veteran"](fight))
    assert (fight.ending.winner, fight.round) == ("blue", 1)
