import pytest

from game.battle.commands import EndTurn, Move, Oppose
from game.battle.events import TurnBegan
from game.hexes.grid import hexes_in
from tests.arena import (
    MASSIVE,
    MINDLESS,
    Arena,
    Cast,
    Shove,
    Strike,
    Taunt,
    caster,
    only,
    tradition,
    unmet,
    warrior,
)

EAST, WEST = 0, 3


def duel(drawing="A . Z", **given):
    return Arena(drawing, **{"A": caster()} | given)


def conjured(fight):
    return [each for each in fight.fighters if each.identity.form != "warrior" and each.status.present]


def rounds_until(fight, gone):
    """The round at whose end it goes."""
    while not gone():
        fight.skip_to(round=fight.round + 1)
    return fight.round - 1


@pytest.mark.parametrize(("grade", "cost"), [("mishap", 8), ("failure", 3), ("full", 3)])
def test_a_spell_costs_two_actions_and_half_its_level_and_a_mishap_the_level_too(grade, cost):
    fight = duel(Z=warrior(evade=3))
    fight.roll(grade, Cast(1, level=5))
    assert (fight.A.resolve.points, fight.A.health.points, fight.refusal(Cast(1))) == (
        14 - cost,
        20,
        "no_actions",
    )


def test_the_level_is_capped_by_the_skill_and_by_what_the_caster_can_pay():
    fight = duel()
    assert [fight.refusal(Cast(1, level=level)) for level in (0, 6, 7)] == ["bad_level", None, "bad_level"]
    fight.wear(fight.A, resolve=2)
    assert [fight.refusal(Cast(1, level=level)) for level in (4, 5)] == [None, "bad_level"]


@pytest.mark.parametrize(
    ("drawing", "refusal"), [("A . . . . . Z", None), ("A . . . . . . Z", "too_far"), ("A # Z", "no_sight")]
)
def test_range(drawing, refusal):
    assert duel(drawing).refusal(Cast(1)) == refusal


def test_what_counts_in_a_spell():
    school = tradition(favoured="attack", weak="ward", barred=("heal",))
    fight = duel("A1 Zt", A=caster(int=2, tradition=school), Z=warrior(evade=4, nerve=1, shield=True))
    common = {"rating": 8, "level": -3, "engaged": -2}
    assert fight.modifiers(Cast(1, level=3)) == common | {"defence": -4, "cover": -2, "favoured": 2}
    assert fight.modifiers(Cast(0, 0, "ward", 3)) == common | {"difficulty": -3, "weak": -2}
    for spell in ("influence", "move", "alter"):
        assert fight.modifiers(Cast(1, 0, spell, 3)) == common | {"defence": -1}
    assert fight.refusal(Cast(0, spell="heal")) == Arena("A Z").refusal(Cast(1)) == "cannot"


@pytest.mark.parametrize(
    ("pool", "grade", "lost"),
    [
        ("health", "partial", 3),
        ("health", "full", 6),
        ("health", "critical", 12),
        ("stamina", "full", 3),
        ("resolve", "partial", 2),
    ],
)
def test_attack_ignores_armour_and_strikes_the_traditions_pool(pool, grade, lost):
    fight = duel(A=caster(tradition=tradition(pool=pool)), Z=warrior(armour=4))
    fight.roll(grade, Cast(1, level=3))
    assert fight.Z.pool(pool).maximum - fight.Z.pool(pool).points == lost


def test_a_burst_hits_everyone_near_with_one_check_against_the_best_foe():
    fight = duel(
        "A . B Xt Y Z", B=warrior(evade=9), X=warrior(evade=2), Y=warrior(evade=3), Z=warrior(evade=9)
    )
    burst = Cast(3, spell="burst", level=2)
    assert fight.modifiers(burst) == {"rating": 6, "level": -2, "cast_burst": -4, "defence": -2, "cover": -2}
    assert "difficulty" in fight.modifiers(Cast(1, spell="burst"))
    fight.roll("full", burst)
    assert [fighter.health.points for fighter in fight.fighters] == [20, 16, 16, 16, 20]


@pytest.mark.parametrize(
    ("before", "grade", "after"), [(5, "partial", 8), (17, "full", 20), (-5, "full", 1), (-6, "full", 0)]
)
def test_heal(before, grade, after):
    fight = duel("A B . Z")
    fight.wear(fight.B, health=before)
    fight.roll(grade, Cast(1, 0, "heal", 3))
    assert (fight.B.health.points, fight.B.status.able) == (after, after > 0)


def test_a_ward_absorbs_the_next_health_lost():
    fight = duel("A Z")
    fight.roll("full", Cast(0, 0, "ward", 4))
    fight.do(EndTurn())
    fight.roll("full", Strike(0), Oppose())
    assert fight.A.health.points == 20
    fight.roll("full", Strike(0))
    assert (fight.A.health.points, fight.A.loadout.amounts) == (16, {})


@pytest.mark.parametrize(("second", "amount", "ends"), [(2, 6, 4), (3, 6, 5), (4, 8, 5)])
def test_a_ward_lasts_three_rounds_and_the_stronger_or_the_later_stays(second, amount, ends):
    fight = duel()
    fight.roll("full", Cast(0, 0, "ward", 3))
    fight.skip_to(fight.A)
    fight.roll("full", Cast(0, 0, "ward", second))
    assert fight.A.loadout.amounts.get("ward", 0) == amount
    assert rounds_until(fight, lambda: not fight.A.loadout.amounts) == ends


def test_influence_takes_resolve_from_a_foe_and_restores_an_allys():
    fight = duel("A B . Y Z", Y=warrior(traits=(MINDLESS,)), actions=4)
    fight.wear(fight.B, resolve=-1)
    assert fight.refusal(Cast(2, spell="influence")) == unmet("not other.mindless")
    fight.roll("partial", Cast(3, 0, "influence", 3))
    fight.roll("full", Cast(1, 0, "influence", 3))
    assert (fight.Z.resolve.points, fight.B.resolve.points, fight.B.status.able) == (11, 4, True)


@pytest.mark.parametrize(
    ("grade", "direction", "ends", "health"),
    [
        ("partial", EAST, "D1", 20),
        ("full", EAST, "E1", 20),
        ("critical", EAST, "G1", 20),
        ("full", WEST, "B1", 18),
    ],
)
def test_move(grade, direction, ends, health):
    fight = duel("A . Z . . . . .")
    fight.roll(grade, Cast(1, 0, "move", 3, direction))
    assert (fight.where(fight.Z), fight.Z.health.points) == (ends, health)
    assert duel(Z=warrior(traits=(MASSIVE,))).refusal(Cast(1, spell="move")) == unmet("not other.immovable")


@pytest.mark.parametrize(("grade", "ends"), [("partial", 2), ("full", 3), ("critical", 5)])
def test_alter_changes_every_rating_for_longer_with_more_power(grade, ends):
    fight = duel("A Z", actions=5)
    fight.roll(grade, Cast(0, 0, "alter", 3))
    fight.roll(grade, Cast(1, 0, "alter", 1))
    for act in (Strike(1), Shove(1), Taunt(1)):
        assert fight.modifiers(act).items() >= {"boon": 2, "foe_bane": 1}.items()
    fight.do(EndTurn())
    assert fight.modifiers(Strike(0)).items() >= {"bane": -1, "foe_boon": -2}.items()
    assert rounds_until(fight, lambda: not fight.A.loadout.amounts) == ends


@pytest.mark.parametrize(("level", "walled"), [(1, [2]), (3, [2, 3]), (6, [2, 3])])
def test_conjure_raises_a_straight_wall_on_empty_hexes_for_two_rounds(level, walled):
    fight = duel("A . . . Z .")
    assert fight.refusal(Cast(4, spell="conjure")) == "no_room"
    fight.roll("full", Cast(2, 0, "conjure", level, EAST))
    assert hexes_in(fight.board.everywhere & ~fight.board.passable) == walled
    assert (fight.refusal(Move(2)), fight.board.sees(0, 4)) == ("no_room", False)
    assert rounds_until(fight, lambda: fight.board.sees(0, 4)) == 3


@pytest.mark.parametrize(("level", "count"), [(4, 1), (5, 2)])
def test_phantoms_engage_and_outnumber_but_never_act(level, count):
    fight = duel("A . . Z .")
    fight.roll("full", Cast(2, 0, "illusion", level))
    assert len(conjured(fight)) == count
    assert fight.modifiers(Taunt(1))["outnumbered"] == 2
    assert fight.world.engaged(fight.Z)
    assert [turn.who for turn in only(TurnBegan, fight.skip_to(round=2))] == [1, 0]
    assert rounds_until(fight, lambda: not conjured(fight)) == 3


@pytest.mark.parametrize(("act", "complexity"), [(Strike, 3), (Shove, 3), (Taunt, 3), (Shove, 1)])
def test_a_phantom_vanishes_when_hit(act, complexity):
    fight = duel(complexity=complexity)
    fight.roll("full", Cast(1, spell="illusion"))
    fight.do(EndTurn())
    fight.roll("failure", act(2))
    assert len(conjured(fight)) == 1
    fight.skip_to(fight.Z)
    fight.roll("partial", act(2))
    assert conjured(fight) == []


@pytest.mark.parametrize(("level", "name"), [(2, "A’s imp"), (4, "A’s imp"), (5, "A’s golem")])
def test_one_creature_at_a_time_is_summoned_by_level_and_acts_after_its_caster(level, name):
    fight = duel("A . . B . Z")
    assert fight.refusal(Cast(1, 0, "summon", 1)) == "bad_level"
    fight.roll("full", Cast(1, 0, "summon", level))
    assert [fight.name(fighter.number) for _, fighter in fight.order()] == ["A", name, "B", "Z"]
    assert [turn.who for turn in only(TurnBegan, fight.skip_to(round=2))] == [3, 1, 2, 0]
    assert fight.refusal(Cast(2, 0, "summon", 2)) == unmet("not creatures")
    assert rounds_until(fight, lambda: not conjured(fight)) == 3


def test_the_conjured_go_when_their_caster_is_down():
    fight = duel("A . . B . Z", actions=5)
    fight.roll("full", Cast(1, 0, "summon", 2))
    fight.roll("full", Cast(2, 0, "illusion", 2))
    assert len(conjured(fight)) == 2
    fight.wear(fight.A, stamina=0)
    assert conjured(fight) == []
