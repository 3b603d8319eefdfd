"""What the other five rulesets change beyond the dice, and the levels of complexity."""

import pytest
from msgspec import structs
from pytest import approx

from game.battle.battle import Battle
from game.battle.commands import ChooseGrade, EndTurn, LowerComplexity, Move, RollOn, TakeHit
from game.battle.events import Rolled
from game.battle.ratings import ratings
from game.battle.record import Record
from game.dice.results import GRADES
from game.dice.sources import Faces
from tests.arena import (
    BOW,
    RULESETS,
    SWORD,
    Aid,
    Arena,
    Cast,
    Parry,
    PressOn,
    Rally,
    Shoot,
    Shove,
    Strike,
    Taunt,
    caster,
    only,
    setup,
    shipped_only,
    unmet,
    warrior,
)


def chance(fight, act, grade="full"):
    return sum(each.chance for each in fight.forecast(act)[0].outcomes if each.result.grade == grade)


def advantages(fight, act):
    return fight.forecast(act)[0].check.advantage


@pytest.mark.parametrize("ruleset", RULESETS[1:])
def test_defence_is_free_and_nothing_backfires(ruleset):
    fight = Arena("A Z", ruleset, Z=warrior(melee=3, dex=3))
    assert [forecast.opposed for forecast in fight.forecast(Strike(1))] == [None]
    fight.roll("failure", Strike(1))
    assert (fight.A.health.points, fight.Z.actions.left) == (20, 3)


@pytest.mark.parametrize(
    ("ruleset", "melee", "die", "lost", "reeling"),
    [("table", 6, 15, 6, 0), ("table", 12, 20, 12, 0), ("raises", 6, 15, 6, 0), ("raises", 12, 20, 12, 2)],
)
def test_the_printed_blows(ruleset, melee, die, lost, reeling):
    fight = Arena("A Z", ruleset, A=warrior(melee=melee - 2, dex=2), Z=warrior(melee=7))
    assert only(Rolled, fight.do(Strike(1), die))[0].throw.total == die + melee - 7
    assert (20 - fight.Z.health.points, fight.Z.loadout.amounts.get("reeling", 0)) == (lost, reeling)


def parrying(ruleset, *faces, **given):
    fight = Arena("A Z .", ruleset, **given)
    fight.do(Parry(), *faces)
    fight.do(EndTurn())
    return fight


@pytest.mark.parametrize(
    ("grade", "lost"), [("mishap", 7), ("failure", 7), ("partial", 4), ("full", 0), ("critical", 0)]
)
def test_a_table_parry_is_a_check_that_the_next_physical_attack_uses_up(grade, lost):
    fight = parrying("table", Z=warrior(str=1, melee=int(grade == "mishap")))
    assert fight.forecast(Taunt(0))[0].parry is None
    fight.roll(grade, Strike(0))
    if lost:
        fight.roll("full")
    assert (20 - fight.A.health.points, fight.pending.kind) == (lost, "turn")
    assert (fight.forecast(Strike(0))[0].parry, fight.modifiers(Strike(0))["repeat"]) == (None, -5)


@pytest.mark.parametrize(("opposed", "edge", "stopped"), [(True, 2, 0.6), (False, 6, 0.8)])
def test_a_table_parrys_edge_and_its_share_of_the_forecast(opposed, edge, stopped):
    fight = parrying("table", A=warrior(melee=6), Z=warrior(melee=4), parry_opposed=opposed)
    [forecast] = fight.forecast(Strike(0))
    assert (forecast.parry.edge, forecast.check.edge) == (edge, -2)
    assert sum(each.chance for each in forecast.outcomes if not each.result) == approx(stopped)
    assert sum(each.chance for each in forecast.outcomes) == approx(1)


def test_alter_changes_the_rating_of_a_parry_too():
    fight = Arena("A Z", "table", A=caster())
    fight.roll("full", Cast(0, 0, "alter", 4))
    fight.do(Parry())
    assert fight.forecast(Strike(0))[0].parry.edge == 2


def test_what_a_partial_parry_costs_changes_nothing_in_mid_attack():
    fight = parrying("table", A=warrior(melee=2, stamina=1), partial_cost=1)
    check = fight.forecast(Strike(0))[0].check
    fight.roll("partial", Strike(0))
    assert fight.stakes()[0].check == check
    fight.roll("full")
    assert (fight.A.health.points, fight.A.stamina.points) == (17, 0)


@pytest.mark.parametrize(("ruleset", "faces"), [("table", ()), ("raises", (9,)), ("advantage", ())])
def test_a_parry_lapses_unused_at_the_next_turn(ruleset, faces):
    fight = parrying(ruleset, *faces)
    assert fight.A.loadout.amounts.get("parry", 0)
    fight.do(EndTurn())
    assert not fight.A.loadout.amounts


def test_a_raises_parry_adds_a_d20_to_the_next_physical_attack_alone():
    fight = parrying("raises", 15, A=warrior(melee=7), Z=warrior(melee=10, dex=2))
    assert "parry" not in fight.modifiers(Taunt(0))
    throw = only(Rolled, fight.do(Strike(0), 20))[0].throw
    assert (throw.total, throw.needed, throw.raises, fight.A.health.points) == (10, 10, 0, 14)
    assert "parry" not in fight.modifiers(Strike(0))


@pytest.mark.parametrize(
    ("effect", "lost", "reeling"), [("damage", 10, 0), ("weapon", 25, 0), ("defence", 7, 3), ("mixed", 13, 2)]
)
def test_what_three_raises_do(effect, lost, reeling):
    given = {"A": warrior(melee=5, str=2), "Z": warrior(armour=1, health=50), "raise_effect": effect}
    fight = Arena("A Z", "raises", **given)
    fight.do(Strike(1), 20)
    assert (50 - fight.Z.health.points, fight.Z.loadout.amounts.get("reeling", 0)) == (lost, reeling)


def test_under_raises_range_and_cover_count_for_more_against_shots_alone():
    fight = Arena("A . . . Zt", "raises", A=caster(bow=BOW))
    assert fight.modifiers(Shoot(1)).items() >= {"range": -5, "cover": -4}.items()
    assert chance(fight, Shoot(1)) == approx(12 / 20)
    assert fight.modifiers(Cast(1))["cover"] == -2


@pytest.mark.parametrize("ruleset", ["raises", "advantage"])
def test_a_save_is_against_10_and_other_lone_checks_against_13(ruleset):
    fight = Arena("A B . Z", ruleset)
    fight.wear(fight.B, health=0)
    assert chance(fight, Aid(1)) + chance(fight, Aid(1), "critical") == approx(8 / 20)
    fight.skip_to(round=99)
    assert sum(each.chance for each in fight.stakes()[0].outcomes if each.result.power >= 1) == approx(
        11 / 20
    )


def test_a_ratio_shove_weighs_strength_before_other_modifiers():
    strong = warrior(str=2, melee=9)
    assert chance(Arena("A Z", "ratio", A=strong), Shove(1)) == approx(0.94)
    assert Arena("A Z1", "ratio", A=strong).forecast(Shove(1))[0].check.edge == 2 * 4 - 2


def test_a_ratio_rally_needs_no_roll():
    fight = Arena("A B . Z", "ratio", A=warrior(presence=7))
    fight.wear(fight.B, resolve=5)
    fight.do(Rally(1))
    assert fight.B.resolve.points == 5 + 4  # 80% of 1½ times 3


@pytest.mark.parametrize(
    ("ruleset", "size", "bonus"), [("ratio", 9, 3), ("ratio", 4, None), ("exchange", 9, None)]
)
def test_size_makes_a_target(ruleset, size, bonus):
    assert (
        Arena("A . Z", ruleset, A=warrior(bow=BOW), Z=warrior(size=size)).modifiers(Shoot(1)).get("size")
        == bonus
    )


def test_alacrity_of_4_halves_the_wait():
    def sevens(sides, faces=iter([3, 4] * 99)):  # noqa: B008
        return next(faces)

    battle = Battle(setup("A . . Z", "ratio", Z=warrior(spd=4)), die=sevens)
    turns = []
    while battle.round < 3:
        turns.append((battle.round, battle.name(battle.actor.number), battle.actor.initiative.due))
        battle.apply(EndTurn(), sevens)
    assert turns == [(1, "Z", 6), (1, "A", 12), (1, "Z", 18), (2, "Z", 30), (2, "A", 36), (2, "Z", 42)]


def test_a_tie_on_the_clock_goes_to_speed_and_then_a_roll_off():
    faces = Faces([1, 2, 1, 2, 3, 4, 5, 19])  # waits of 20, 20, and 24 × 0.84
    battle = Battle(setup("A B . Z", "ratio", Z=warrior(spd=1)), die=faces.roll)
    assert [(fighter.number, fighter.initiative.due) for _, fighter in battle.order()] == [
        (2, 10),
        (1, 10),
        (0, 10),
    ]


def test_tick_24_is_the_last_of_round_1():
    battle = Battle(
        setup("A . Z", "ratio", A=warrior(spd=-4), Z=warrior(spd=-4)), die=Faces([3, 4, 4, 4]).roll
    )
    assert [(when, fighter.initiative.due) for when, fighter in battle.order()] == [(1, 24), (2, 25)]


def test_the_printed_curve_blows():
    sword = structs.replace(SWORD, bonus=3)
    first = Arena("A Z", "curve", A=warrior(melee=5, str=7), Z=warrior(melee=6, dex=5))
    second = Arena("A Z", "curve", A=warrior(melee=6, str=6, weapon=sword), Z=warrior(melee=5, dex=5))
    assert (chance(first, Strike(1)), chance(second, Strike(1))) == (0.533, 0.722)


def test_skew_is_added_to_every_edge():
    fight = Arena("A Z", "curve", A=caster(), skew=2)
    assert [fight.modifiers(act)["skew"] for act in (Strike(1), Taunt(1), Cast(0, spell="ward"))] == [2] * 3


def test_as_shipped_advantage_uses_no_skills_and_has_its_own_pools():
    drawn = setup(
        "A Z",
        A=caster(str=1, dex=3, con=2, int=-1, wil=1, cha=4, melee=9, missile=9, nerve=9),
        Z=warrior(str=1, dex=3, con=2, int=-1, wil=1, cha=4),
    )
    skilled, unskilled = Battle(structs.replace(drawn, rules=shipped_only().rules("advantage"))).fighters
    assert (skilled.stamina.maximum, skilled.resolve.maximum) == (8, 28)
    best, least = (ratings(each.sheet) for each in (skilled, unskilled))
    assert least.keys() >= {"strike", "shove", "taunt", "shoot", "rally", "aid"}
    assert all(
        (best[key].attack, best[key].defence) == (each.attack, each.defence) for key, each in least.items()
    )
    assert best["cast"].attack == -1 + 1


def test_advantages_are_bought_from_the_pool_of_their_kind_and_cancel_a_parry():
    fight = parrying("advantage")
    assert [advantages(fight, act) for act in (Strike(0), Strike(0, 1), Shove(0, 9), Taunt(0, 2))] == [
        -1,
        0,
        8,
        2,
    ]
    fight.do(Taunt(0, 2), 3, 12, 5)
    fight.do(Strike(0), 20, 2)
    assert (fight.A.resolve.points, fight.A.health.points, fight.Z.resolve.points) == (18, 20, 18)
    assert fight.modifiers(Strike(0, 1)) == {"rating": 0, "defence": 0, "repeat": -10}
    assert advantages(fight, Strike(0)) == -1


def test_advantages_can_be_capped():
    fight = Arena("A Z", "advantage", max_advantages=2)
    assert (fight.refusal(Strike(1, 2)), fight.refusal(Strike(1, 3))) == (None, "bad_spend")


def test_a_narrow_failure_succeeds_for_1_stamina():
    fight = Arena("A Z", "advantage")
    fight.do(Taunt(1), 8)
    assert (fight.A.stamina.points, fight.Z.resolve.points) == (4, 19)


def test_only_the_loss_that_leaves_a_pool_below_zero_forces_a_check():
    fight = Arena("A Z", "advantage", A=warrior(con=2, dex=-2, str=2))
    fight.wear(fight.A, stamina=1)
    fight.roll("partial", Strike(1, 3))
    assert dict(fight.stakes()[0].check.modifiers) == {"rating": 4, "below_zero": -3}
    fight.do(RollOn(), 8)
    assert (fight.A.fatigue.level, fight.pending.kind, fight.A.status.able) == (1, "turn", True)


def test_the_levels_of_physical_exhaustion():
    fight = Arena(". A Z B", "advantage", A=warrior(stamina=1), actions=6, repeat_penalty=0)
    fight.wear(fight.A, stamina=0)
    found = []
    for _ in range(5):
        found.append((advantages(fight, Strike(2)), fight.refusal(Move(0))))
        fight.roll("failure", Strike(2, 1))
        fight.roll("failure")
    assert found == [(0, None), (0, None), (-1, None), (-1, None), (-2, "too_weary")]
    assert (fight.A.status.states, fight.A.status.able) == (("unconscious",), False)


def test_1_stamina_sets_exhaustion_aside_for_ten_rounds():
    fight = Arena(". A Z", "advantage", rounds=20)
    assert fight.refusal(PressOn()) == unmet("exhaustion")
    fight.give(fight.A, "fatigue", level=4)
    fight.wear(fight.A, stamina=4)
    fight.do(PressOn())
    assert (fight.A.stamina.points, fight.A.actions.left, fight.refusal(Move(0))) == (3, 3, None)
    fight.skip_to(round=11)
    assert advantages(fight, Strike(1)) == 0
    assert (fight.A.stamina.points, fight.Z.stamina.points) == (2, 4)  # ten rounds of battle cost 1
    fight.skip_to(round=12)
    assert advantages(fight, Strike(1)) == -2


def test_a_taunt_exhausts_the_mind_but_never_downs():
    fight = Arena("A Z", "advantage", Z=caster(resolve=1))
    fight.roll("full", Taunt(1))
    fight.roll("failure")
    fight.do(EndTurn())
    assert (fight.actor, fight.Z.status.states) == (fight.Z, ("drained",))
    assert (advantages(fight, Taunt(0)), advantages(fight, Strike(0))) == (-1, 0)
    assert [fight.refusal(act) for act in (Cast(0), Taunt(0, 1), Strike(0, 1))] == [
        "drained",
        "bad_spend",
        None,
    ]


def test_at_complexity_0_the_referee_chooses_each_grade_and_can_take_it_back():
    record = Record(Arena("A Z", complexity=0), [], [])
    fight = record.battle
    record.apply(Strike(1))
    record.apply(TakeHit())
    assert (fight.pending.side, list(fight.legal())) == (None, [ChooseGrade(grade) for grade in GRADES])
    record.apply(ChooseGrade("critical"))
    assert (fight.Z.health.points, fight.snapshot().dice_rolled) == (8, 0)
    record.undo()
    assert (fight.Z.health.points, fight.pending.kind) == (20, "grade")


@pytest.mark.parametrize(
    ("complexity", "rating", "health", "lost"), [(1, 0, 20, 0), (2, 0, 20, 3), (3, 7, 24, 3)]
)
def test_what_each_level_of_complexity_adds(complexity, rating, health, lost):
    fight = Arena("A Z .", A=caster(melee=5, str=2, con=2), complexity=complexity, oppose_cost=0)
    assert (fight.modifiers(Shove(1))["rating"], fight.A.health.maximum) == (rating, health)
    assert [fight.refusal(Cast(1, level=level)) for level in (6, 7)] == [None, "bad_level"]
    fight.roll("full", Shove(1))
    fight.roll("failure", Cast(1, level=6))
    assert (13 - fight.Z.stamina.points, 14 - fight.A.resolve.points, fight.where(fight.Z)) == (
        lost,
        lost,
        "C1",
    )


def test_lowering_complexity_changes_no_maximum_and_raises_nobody():
    fight = Arena("A Z Y", A=warrior(melee=5, con=3))
    fight.wear(fight.Y, stamina=0)
    fight.do(LowerComplexity(1))
    assert (fight.modifiers(Strike(2))["rating"], fight.A.health.maximum, fight.Y.status.able) == (
        0,
        26,
        False,
    )
    assert (fight.refusal(LowerComplexity(2)), fight.refusal(Taunt(2))) == ("bad_level", "cannot")
