"""Low pools, going down, saves, Rally, Aid and shock."""

import pytest

from game.battle.commands import EndTurn, Oppose
from game.battle.events import Fell, Rolled
from tests.arena import MINDLESS, Aid, Arena, Cast, Rally, Shove, Strike, Taunt, caster, only, unmet, warrior


@pytest.mark.parametrize(
    ("pool", "low", "state", "down"),
    [
        ("health", 5, "wounded", "dying"),
        ("stamina", 3, "exhausted", "collapsed"),
        ("resolve", 3, "faltering", "broken"),
    ],
)
def test_a_pool_is_low_at_a_quarter_and_downs_at_0(pool, low, state, down):
    fight = Arena("A Y Z")
    for points, states in ((low + 1, ()), (low, (state,)), (1, (state,)), (0, (down,))):
        fight.wear(fight.Z, **{pool: points})
        assert (fight.Z.status.states, fight.Z.status.able) == (states, points > 0)
    fight.wear(fight.Z, **{pool: -4})
    assert fight.Z.pool(pool).points == (0 if pool == "stamina" else -4)


def test_penalties_add_up_in_attack_and_defence_of_their_kind():
    fight = Arena("A Z")
    for fighter in fight.fighters:
        fight.wear(fighter, health=1, stamina=1, resolve=1)
    level = {"rating": 0, "defence": 0}
    physical = {"wounded": -3, "exhausted": -3, "foe_wounded": 3, "foe_exhausted": 3}
    assert fight.modifiers(Strike(1)) == fight.modifiers(Shove(1)) == level | physical
    assert fight.modifiers(Taunt(1)) == level | {"faltering": -3, "foe_faltering": 3}


def test_going_down_ends_the_turn_and_loses_later_ones():
    fight = Arena("B A Z", A=warrior(stamina=3))
    assert only(Fell, fight.roll("mishap", Shove(2), Oppose())) == [Fell(0, "collapsed")]
    assert fight.actor is fight.B
    fight.skip_to(round=2)
    assert fight.actor is fight.B


@pytest.mark.parametrize(
    ("pool", "stats", "first", "rating"),
    [("health", {"con": 2}, 4, 2), ("health", {"con": -3}, 2, -3), ("resolve", {"wil": 1}, 3, 1)],
)
def test_when_a_save_comes_and_what_its_edge_is(pool, stats, first, rating):
    fight = Arena("A Y Z", Z=warrior(**stats), save_bonus=1)
    fight.wear(fight.Z, stamina=1, **{pool: -1})
    fight.skip_to(round=2)
    fight.wear(fight.Z, **{pool: -4})  # a further hit does not move it
    fight.skip_to(round=99)
    assert fight.round == first
    assert dict(fight.stakes()[0].check.modifiers) == {"rating": rating, "below_zero": -4, "save_bonus": 1}


@pytest.mark.parametrize(
    ("pool", "grade", "states", "points", "next_save"),
    [
        ("health", "mishap", ("dead",), -2, None),
        ("health", "failure", ("dead",), -2, None),
        ("resolve", "failure", ("mad",), -2, None),
        ("health", "partial", ("dying",), -2, 3),
        ("health", "full", ("dying", "stable"), -2, None),
        ("resolve", "full", ("broken", "stable_mind"), -2, None),
        ("health", "critical", ("wounded",), 1, None),
        ("resolve", "critical", ("faltering",), 1, None),
    ],
)
def test_what_each_grade_of_save_does(pool, grade, states, points, next_save):
    fight = Arena("A Y Z")
    fight.wear(fight.Z, **{pool: -2})
    fight.skip_to(round=99)
    fight.roll(grade)
    assert (fight.Z.status.states, fight.Z.pool(pool).points) == (states, points)
    assert fight.Z.status.present == (grade not in ("mishap", "failure"))
    fight.skip_to(round=99)
    assert (fight.round if fight.pending else None) == next_save


def test_a_hit_on_the_stable_starts_a_new_interval():
    fight = Arena("Z A . Y")
    fight.wear(fight.Z, health=0)
    fight.skip_to(round=99)
    fight.roll("full")
    fight.roll("partial", Strike(2))
    assert fight.Z.status.states == ("dying",)
    fight.skip_to(round=99)
    assert fight.round == 4


@pytest.mark.parametrize(
    ("grade", "states", "health"),
    [
        ("failure", ("dying",), -5),
        ("partial", ("dying", "stable"), -5),
        ("full", ("dying", "stable"), -5),
        ("critical", ("wounded",), 1),
    ],
)
def test_aid(grade, states, health):
    fight = Arena("C A B D Z")
    fight.wear(fight.B, health=-5)
    fight.wear(fight.D, health=-5)
    assert (fight.refusal(Aid(2)), fight.refusal(Aid(3))) == (unmet("other.health <= 0"), "too_far")
    fight.roll(grade, Aid(1))
    assert (fight.B.status.states, fight.B.health.points) == (states, health)
    assert (fight.refusal(Aid(1)) is None) == (health < 0)


@pytest.mark.parametrize(
    ("grade", "resolve"), [("mishap", 9), ("partial", 11), ("full", 12), ("critical", 14)]
)
def test_rally(grade, resolve):
    fight = Arena("D # A . . B C Z", unopposed_difficulty=5)
    for fighter in fight.fighters:
        fight.wear(fighter, resolve=9)
    refusals = [fight.refusal(Rally(who)) for who in range(5)]
    assert refusals == ["wrong_target", None, "too_far", "no_sight", "wrong_target"]
    assert fight.modifiers(Rally(1)) == {"rating": 0, "difficulty": -5}
    fight.roll(grade, Rally(1))
    assert (fight.B.resolve.points, fight.refusal(Rally(1))) == (resolve, "once_a_turn")


def test_one_who_gets_up_keeps_its_place_with_all_its_actions_and_its_guard_down():
    fight = Arena("A Y Z")
    fight.roll("partial", Taunt(2), Oppose())
    fight.wear(fight.Z, resolve=0)
    fight.do(EndTurn())
    fight.roll("partial", Rally(2))
    assert (fight.Z.actions.left, fight.Z.guard.is_up(0)) == (3, False)
    fight.do(EndTurn())
    assert (fight.round, fight.actor) == (1, fight.Z)


def test_shock_is_for_able_allies_who_see_someone_start_dying():
    fight = Arena("A Z V W X # Y", Z=warrior(health=6), W=warrior(traits=(MINDLESS,)))
    fight.wear(fight.X, stamina=0)
    fight.roll("full", Strike(5), Oppose())
    fight.roll("full", Strike(5))
    assert [fighter.resolve.points for fighter in fight.fighters] == [14, 12, 0, 14, 14, 14]


def test_those_felled_together_are_not_shocked_by_each_other():
    frail = warrior(health=2)
    fight = Arena("A . . X Y . Z", A=caster(), X=frail, Y=frail)
    fight.roll("full", Cast(3, spell="burst"))
    assert [fighter.resolve.points for fighter in (fight.X, fight.Y, fight.Z)] == [14, 14, 10]


def test_after_the_battle_the_winners_dying_get_one_aid_and_all_saves_are_settled():
    fight = Arena("B . C . A Z", C=warrior(presence=4), Z=warrior(health=1))
    fight.wear(fight.B, health=-1)
    fight.roll("full", Strike(3), Oppose())
    assert fight.ending.winner == "blue"
    rolled = [only(Rolled, fight.roll(grade))[0].check for grade in ("failure", "partial", "failure", "full")]
    assert [(check.action, check.actor) for check in rolled] == [
        ("aid", 2),
        ("save", 1),
        ("save", 3),
        ("save", 1),
    ]
    assert (fight.pending, fight.B.status.states, fight.Z.status.states) == (
        None,
        ("dying", "stable"),
        ("dead",),
    )
