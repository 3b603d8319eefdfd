import pytest

from game.battle.commands import EndTurn, Move, Oppose, Yield
from game.battle.events import Ended
from game.content.scenarios import Exit, Hold, Leader, Survive
from tests.arena import Arena, Cast, Shove, caster, tradition, warrior

SPENT = warrior(stamina=1)


def to_the_end(fight):
    fight.skip_to(round=99)
    return fight.round, fight.ending


def test_a_side_with_no_able_warrior_loses():
    fight = Arena("A Z .", Z=SPENT)
    fight.roll("full", Shove(1), Oppose())
    assert (fight.ending, fight.pending, fight.refusal(EndTurn())) == (
        Ended("blue", "rout"),
        None,
        "battle_over",
    )


@pytest.mark.parametrize(("side", "winner"), [("blue", "amber"), ("amber", "blue")])
def test_a_side_can_yield_in_anyones_turn(side, winner):
    fight = Arena("A . Z")
    assert fight.do(Yield(side)) == [Ended(winner, "yield")] and not fight.pending


def test_yielding_is_no_way_out_of_a_blow_that_has_been_declared():
    fight = Arena("A Z .")
    fight.do(Shove(1))
    assert fight.refusal(Yield("amber")) == "not_now"
    fight.do(Oppose())
    assert fight.pending.kind == "dice" and fight.refusal(Yield("amber")) == "not_now"


def test_the_dying_of_a_side_that_yields_save_unaided():
    fight = Arena("A B . Z")
    fight.wear(fight.B, health=-3)
    fight.do(Yield("blue"), 1, 2)
    assert "dead" in fight.B.status.states and not fight.pending


def test_with_none_on_either_side_it_is_a_draw():
    fight = Arena("A Z", A=caster(stamina=1, tradition=tradition(pool="stamina")), Z=SPENT)
    fight.roll("full", Cast(0, spell="burst"))
    assert fight.ending == Ended(None, "rout")


def test_ground_scores_from_the_second_round_for_the_side_with_more_on_it():
    fight = Arena("A B Z . Y", objectives=[Hold(("A1", "B1", "C1"), 4)])
    assert to_the_end(fight) == (5, Ended("blue", "points"))
    assert fight.score == {"blue": 4, "amber": 0}


def test_neither_the_fallen_nor_the_conjured_hold_ground():
    fight = Arena("A B . . Z", A=caster(), objectives=[Hold(("B1", "C1", "D1", "E1"), 1, 1)], actions=4)
    fight.wear(fight.B, stamina=0)
    fight.roll("full", Cast(2, spell="illusion"))
    fight.roll("full", Cast(3, spell="summon", level=2))
    assert to_the_end(fight) == (1, Ended("amber", "points"))


@pytest.mark.parametrize(
    ("drawing", "hexes", "winner"),
    [("A Y Z", ("A1",), "blue"), ("A Y Z", ("A1", "B1"), "amber"), ("A . Z", ("B1",), None)],
)
def test_at_the_limit_points_count_and_then_able_warriors(drawing, hexes, winner):
    assert to_the_end(Arena(drawing, objectives=[Hold(hexes, 4)], rounds=3)) == (3, Ended(winner, "limit"))


@pytest.mark.parametrize(("target", "ending"), [(1, Ended("blue", "leader")), (2, None)])
def test_downing_the_leader(target, ending):
    fight = Arena(". Y A Z .", Y=SPENT, Z=SPENT, objectives=[Leader("blue")])
    fight.roll("full", Shove(target), Oppose())
    assert fight.ending == ending


def test_reaching_an_exit():
    fight = Arena("Z . A B .", objectives=[Exit("blue", ("E1", "B1"), 2)])
    fight.do(Move(4))
    assert (fight.A.status.states, fight.ending, fight.actor) == (("escaped",), None, fight.B)
    fight.do(EndTurn())
    fight.do(Move(1))
    assert fight.Z.status.present
    fight.do(EndTurn())
    fight.do(Move(4))
    assert fight.ending == Ended("blue", "exit")


def test_surviving():
    fight = Arena("A B . Z", objectives=[Survive("amber")], rounds=2)
    assert to_the_end(fight) == (2, Ended("amber", "survival"))
