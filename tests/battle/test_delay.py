"""Putting a turn off: it changes the order, and gains nothing else."""

from collections import Counter

import pytest

from game.ai.players import LEVELS
from game.battle.battle import Battle
from game.battle.commands import Delay, EndTurn, Move, Oppose
from game.battle.events import Delayed
from game.battle.record import Record
from game.saves import files
from game.saves.match import HUMAN, Match
from game.saves.verifying import discrepancy
from tests.arena import Arena, Strike, only, setup, written

FOUR = "A B . . . Y Z"
INITIATIVES = ["once", "each_round", "alacrity"]


def order(fight):
    return "".join(fight.name(each.number) for _, each in fight.order())


def test_a_warrior_goes_after_the_last_foe_and_keeps_that_place():
    fight = Arena(FOUR)
    assert only(Delayed, fight.do(Delay())) == [Delayed(0, after=3)]
    fight.do(Delay())
    assert order(fight) == "YZAB"
    fight.skip_to(round=2)
    assert order(fight) == "YZAB"


def test_nobody_waits_for_one_who_has_delayed_or_fallen_or_twice():
    fight = Arena("A . Y Z")
    fight.wear(fight.Z, stamina=0)
    assert only(Delayed, fight.do(Delay())) == [Delayed(0, after=1)]
    assert fight.refusal(Delay()) == "nobody_to_wait_for"
    fight.do(EndTurn())
    assert (fight.actor, fight.refusal(Delay())) == (fight.A, "once_a_turn")


def test_it_is_refused_after_acting_and_in_the_bare_rules():
    fight = Arena(FOUR)
    fight.do(Move(fight.at("C1")))
    assert fight.refusal(Delay()) == "turn_begun"
    assert Arena(FOUR, signatures=False).refusal(Delay()) == "cannot"


def test_opposing_meanwhile_comes_out_of_the_delayed_turn_and_the_guard_then_drops():
    fight = Arena("A Z")
    fight.do(Delay())
    fight.roll("partial", Strike(0), Oppose())
    fight.do(EndTurn())
    assert (fight.actor, fight.A.actions.left, fight.A.guard.against) == (fight.A, 2, ())


def test_what_happens_as_a_turn_starts_or_ends_happens_once():
    own = written(abilities='[mend]\nwhen = "turn_start"\ndo = [{ gain = "health", amount = 1 }]')
    fight = Arena("Af . Z", own=own, A=own.warrior("mend"))
    fight.wear(fight.A, health=10)
    fight.do(Delay())
    fight.do(EndTurn())
    assert (fight.actor, fight.A.health.points) == (fight.A, 10)
    fight.do(EndTurn())
    assert fight.A.health.points == 10 - 3


def test_a_delayed_turn_is_lost_by_one_who_is_down_when_it_comes():
    fight = Arena("A B . Z")
    fight.do(Delay())
    fight.wear(fight.A, stamina=0)
    fight.skip_to(round=2)
    assert not fight.A.initiative.delayed


@pytest.mark.parametrize("initiative", INITIATIVES)
@pytest.mark.parametrize("seed", range(4))
def test_delaying_at_every_chance_neither_stalls_nor_gains_a_turn(initiative, seed):
    battle = Battle(setup(FOUR, rounds=6, seed=seed, initiative=initiative, wait_base=22))
    turns, delays = Counter(), 0
    while battle.pending:
        assert battle.decisions <= 6 * 4 * 2
        actor = battle.actor
        if battle.refusal(Delay()):
            turns[actor.number, battle.round] += 1
            battle.apply(EndTurn())
        else:
            foe, when = only(Delayed, battle.apply(Delay()))[0].after, battle.round
            turn_order = [(at, each.number) for at, each in battle.order()]
            assert turn_order.index((when, foe)) < turn_order.index((when, actor.number))
            delays += 1
    # On the clock every wait is a round or more, so there too nobody acts twice in one.
    assert delays and set(turns.values()) == {1}
    assert initiative == "alacrity" or len(turns) == 6 * 4


@pytest.mark.parametrize("initiative", INITIATIVES)
def test_a_battle_saved_during_a_delay_opens_and_replays(initiative, tmp_path):
    record = Record.begin(setup(FOUR, initiative=initiative))
    record.apply(Delay())
    files.write(tmp_path / "waiting.json", Match(record, {"blue": HUMAN, "amber": HUMAN}))
    loaded = files.read(tmp_path / "waiting.json").record
    assert loaded.battle.snapshot() == record.battle.snapshot() and discrepancy(loaded) is None


@pytest.mark.parametrize(
    ("gap", "level", "waits"),
    [(2, "veteran", False), (10, "veteran", True), (10, "recruit", False), (18, "veteran", False)],
)
def test_the_veteran_waits_just_out_of_reach_of_a_foe_who_has_yet_to_move(gap, level, waits):
    fight = Arena(f"A {'. ' * gap}Z")
    assert (LEVELS[level].decide(fight) == Delay()) == waits


def test_the_veteran_does_not_wait_while_a_friend_is_beset():
    assert LEVELS["veteran"].decide(Arena(f"A {'. ' * 9}B Z")) != Delay()


def test_the_veteran_does_not_wait_under_the_bare_rules():
    assert LEVELS["veteran"].decide(Arena(f"A {'. ' * 10}Z", signatures=False)) != Delay()
