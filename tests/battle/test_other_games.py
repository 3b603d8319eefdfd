"""Rules from other games, each in TOML alone.

The die is a d20 and the warriors are average, so at an edge of 0 a roll is a Failure on 1 to 5, a Partial on 6 to 10,
a Full on 11 to 19 and a Critical on 20. A sword then takes 3, 6 or 12 of 20 Health, and a Failure that was opposed
costs the attacker 3.
"""

import pytest
from pytest import approx

from game.battle.commands import AnswerWith, EndTurn, Move, Oppose, TakeHit, Use
from game.battle.decisions import Barred
from game.battle.events import Acted, Rolled
from game.battle.threat import announced_by
from game.hexes.grid import hexes_in
from tests.arena import BOW, Arena, Shoot, Shove, Strike, only, unmet, warrior, written
from tests.battle.oracle import assert_odds

FAILURE, PARTIAL, FULL, CRITICAL = 3, 8, 15, 20
EVEN_STRIKE = {(17, 20): 0.25, (20, 17): 0.25, (20, 14): 0.45, (20, 8): 0.05}


def duel(drawing, own, **given):
    """A warrior can be given as the id of its one ability."""
    armed = {key: own.warrior(each) for key, each in given.items() if key.isupper() and isinstance(each, str)}
    return Arena(drawing, own=own, dice="d20", **given | armed)


def health(fight):
    return [each.health.points for each in fight.fighters]


def land(fight, act, *faces, answer=None):
    events = fight.do(act, *faces)
    return events + (fight.do(answer or Oppose(), *faces) if fight.pending.kind == "answer" else [])


def test_a_trip_floors_a_foe_until_it_spends_an_action_to_stand():
    own = written(
        abilities="""
        [trip]
        target = "foe"
        exchange = true
        attack = "melee + dex"
        defence = "evade + dex"
        full = [{ give = "prone" }]
        mishap = [{ give = "prone", to = "self" }]
        """,
        conditions="""
        [prone]
        rounds = 99
        abilities = [
            { when = "always", bonus = -4, defence_bonus = -4, bars = ["move"] },
            { name = "Stand up", do = [{ end = "prone" }] },
        ]
        """,
    )
    fight = duel("A Z .", own, A="trip", Z=warrior(evade=4))
    assert assert_odds(fight, Use("trip", 1), Oppose()) == approx({(20, 20): 1})
    land(fight, Use("trip", 1), 15)
    assert fight.modifiers(Strike(1))["foe_prone"] == 4
    fight.do(EndTurn())
    assert (fight.refusal(Move(2)), fight.modifiers(Strike(0))["prone"]) == (Barred("prone"), -4)
    fight.do(Use("stand_up"))
    assert (fight.Z.actions.left, fight.refusal(Move(2)), fight.refusal(Use("stand_up"))) == (
        1,
        None,
        "cannot",
    )


def test_a_disarmed_warrior_hits_and_hits_back_with_its_fists():
    own = written(
        abilities="""
        [disarm]
        target = "foe"
        attack = "melee"
        defence = "melee"
        full = [{ give = "disarmed" }]
        """,
        conditions="""
        [disarmed]
        rounds = 1
        abilities = [{ when = "always", applies_to = ["strike"], hit = "hit - weapon + 2", backfire = "hit - weapon + 2" }]
        """,
    )
    fight = duel("A Z", own, A="disarm", repeat_penalty=0)
    fight.do(Use("disarm", 1), FULL)
    assert assert_odds(fight, Strike(1), Oppose()) == approx(
        {(19, 20): 0.25, (20, 17): 0.25, (20, 14): 0.45, (20, 8): 0.05}
    )
    fight.do(EndTurn())
    assert assert_odds(fight, Strike(0), Oppose()) == approx(
        {(20, 17): 0.25, (19, 20): 0.25, (18, 20): 0.45, (16, 20): 0.05}
    )


def test_a_grapple_holds_until_it_is_broken_or_the_holder_falls():
    own = written(
        abilities="""
        [grapple]
        target = "foe"
        attack = "str"
        defence = "str"
        success = [{ give = "held", amount = "3 + str" }, { give = "holding", to = "self" }]
        """,
        conditions="""
        [held]
        rounds = 99
        [[held.abilities]]
        when = "always"
        bars = ["move", "missile"]
        [[held.abilities]]
        name = "Break free"
        attack = "str + 3 - amount"
        full = [{ end = "held" }]

        [holding]
        rounds = 99
        abilities = [{ when = "falls", area = "burst", catches = "foes", do = [{ end = "held" }] }]
        """,
    )
    fight = duel("A Z . B", own, A=own.warrior("grapple", str=2))
    fight.do(Use("grapple", 2), PARTIAL)
    fight.skip_to(fight.Z)
    assert (fight.refusal(Move(2)), fight.modifiers(Use("break_free"))) == (
        Barred("held"),
        {"rating": -2, "difficulty": -3},
    )
    assert_odds(fight, Use("break_free"))
    fight.do(Use("break_free"), 15)
    held = fight.snapshot()
    assert fight.Z.loadout.amounts == {"held": 5}
    fight.do(Use("break_free"), 16)
    assert fight.refusal(Move(2)) is None
    fight.restore(held)
    fight.wear(fight.A, health=0)
    assert fight.refusal(Move(2)) is None


FIRST_STRIKE = """
[first_strike]
when = "attacked"
applies_to = ["strike"]
do = [{ use = "strike" }]
"""


def test_first_strike_comes_before_the_blow_and_can_prevent_it():
    own = written(abilities=FIRST_STRIKE)
    fight = duel("A Z B", own, A=warrior(health=12), Z="first_strike", outnumbered=0)
    # Z's free Strike cannot backfire. Unless its Critical fells A, A then strikes as usual.
    expected = {(0, 20, 20): 0.05}
    for first, lost in ((0.25, 0), (0.25, 3), (0.45, 6)):
        for (mine, its), second in EVEN_STRIKE.items():
            key = (mine - 8 - lost, 20, its)
            expected[key] = expected.get(key, 0) + first * second
    assert assert_odds(fight, Strike(2), Oppose()) == approx(expected)
    assert [each.check.actor for each in only(Rolled, land(fight, Strike(2), CRITICAL))] == [2]


def test_first_strike_does_not_set_off_the_attackers_own():
    own = written(abilities=FIRST_STRIKE)
    fight = duel("A Z", own, A="first_strike", Z="first_strike")
    events = land(fight, Strike(1), PARTIAL, FULL)
    assert ([each.check.actor for each in only(Rolled, events)], health(fight)) == ([1, 0], [17, 14])


def test_a_wound_from_first_strike_counts_in_the_blow_that_follows():
    own = written(abilities=FIRST_STRIKE)
    fight = duel("A Z", own, Z="first_strike", low_penalty=3)
    fight.wear(fight.A, health=8)
    # Unhurt a quarter of the time; Wounded, and so at −3, seven times in ten. A Critical then needs a 23.
    odds = assert_odds(fight, Strike(1), Oppose())
    assert sum(chance for (_, its), chance in odds.items() if its == 8) == approx(0.25 * 0.05)
    assert sum(chance for (_, its), chance in odds.items() if its == 14) == approx(0.25 * 0.45 + 0.7 * 0.35)


def test_poison_cannot_kill():
    own = written(
        abilities="""
        [venom]
        when = "hits"
        if = "dealt"
        do = [{ give = "poisoned", amount = 4 }]
        """,
        conditions="""
        [poisoned]
        rounds = 9
        abilities = [{ when = "turn_start", do = [{ lose = "health", amount = "min(amount, health - 1)" }] }]
        """,
    )
    fight = duel("A Z", own, A="venom")
    assert assert_odds(fight, Strike(1), Oppose()) == approx(EVEN_STRIKE)
    land(fight, Strike(1), FULL)
    left = []
    for _ in range(5):
        fight.skip_to(fight.Z)
        left.append(fight.Z.health.points)
    assert left == [10, 6, 2, 1, 1]


def test_fire_stops_regeneration():
    own = written(
        abilities="""
        [regeneration]
        when = "turn_start"
        if = "not has.scorched"
        do = [{ gain = "health", amount = 4 }]
        """,
        conditions="[scorched]\nrounds = 1",
        terrain="""
        [embers]
        symbol = "e"
        abilities = [{ when = "enters", do = [{ lose = "health", amount = 2 }, { give = "scorched" }] }]
        """,
    )
    fight = duel("A Z e", own, Z="regeneration")
    fight.wear(fight.Z, health=13)
    assert assert_odds(fight, Shove(1), Oppose()) == approx({(20, 13): 0.5, (20, 11): 0.45, (20, 9): 0.05})
    land(fight, Shove(1), FULL)
    left = []
    for _ in range(5):
        fight.skip_to(fight.Z)
        left.append(fight.Z.health.points)
    assert left == [11, 11, 15, 19, 20]


def test_life_drain_takes_half_of_what_gets_through_armour_and_not_from_the_mindless():
    own = written(
        abilities="""
        [drain]
        when = "hits"
        applies_to = ["strike"]
        if = "not other.mindless"
        do = [{ gain = "health", amount = "dealt / 2", to = "self" }]

        [undead]
        when = "always"
        ignores = ["resolve"]
        """
    )
    fight = duel("Y A Z", own, A="drain", Y=warrior(armour=1), Z="undead")
    fight.wear(fight.A, health=16)
    assert assert_odds(fight, Strike(1), Oppose()) == approx(
        {(13, 20, 20): 0.25, (18, 17, 20): 0.25, (19, 15, 20): 0.45, (20, 10, 20): 0.05}
    )
    land(fight, Strike(2), FULL)
    assert health(fight) == [16, 20, 14]


@pytest.mark.parametrize(
    ("drawing", "lost"), [("A Z B\n . . .", 12), ("A Z .\n . B .", 6), ("A Z Y\n . . B", 6)]
)
def test_a_backstab_doubles_the_hit_with_an_ally_opposite(drawing, lost):
    own = written(
        abilities='[backstab]\nwhen = "always"\napplies_to = ["strike"]\nif = "flanking"\nhit = "2*hit"'
    )
    fight = duel(drawing, own, A="backstab", Z=warrior(health=30), outnumbered=0)
    odds = assert_odds(fight, Strike(fight.Z.number), Oppose())
    assert {30 - each[-1]: chance for each, chance in odds.items()} == approx(
        {0: 0.25, lost // 2: 0.25, lost: 0.45, 2 * lost: 0.05}
    )


def test_leadership_helps_lesser_allies_nearby_and_the_best_leader_counts():
    own = written(
        abilities="""
        [leadership]
        when = "always"
        target = "ally"
        range = 2
        if = "presence > other.presence"
        bonus = "presence - other.presence"
        """
    )
    leaders = {
        letter: own.warrior("leadership", presence=skill)
        for letter, skill in zip("BCD", (2, 5, 9), strict=True)
    }
    fight = duel("D C B A Z", own, **leaders)
    assert fight.modifiers(Strike(4))["leadership"] == 5
    odds = assert_odds(fight, Strike(4), Oppose())
    assert {each[-1]: chance for each, chance in odds.items()} == approx({17: 0.25, 14: 0.45, 8: 0.3})
    fight.wear(fight.C, stamina=0)
    assert fight.modifiers(Strike(4))["leadership"] == 2
    fight.skip_to(fight.Z)
    assert "leadership" not in fight.modifiers(Strike(0))


def test_a_charge_doubles_the_hits_of_both_sides():
    own = written(
        abilities="""
        [charge]
        base = "strike"
        if = "moves"
        hit = "2*(weapon + str)"
        backfire = "2*(weapon + str)"
        """
    )
    fight = duel("A . Z", own, A="charge", Z=warrior(str=2, health=30))
    assert fight.refusal(Use("charge", 1)) == unmet("moves")
    fight.do(Move(1))
    assert assert_odds(fight, Use("charge", 1), Oppose()) == approx(
        {(12, 30): 0.25, (20, 24): 0.25, (20, 18): 0.45, (20, 6): 0.05}
    )


def test_slow_halves_pace_and_hits_until_the_end_of_its_victims_turn():
    own = written(
        abilities='[bolas]\nbase = "shoot"\nsuccess = [{ give = "slowed" }]',
        conditions="""
        [slowed]
        rounds = 1
        abilities = [
            { when = "always", pace = "-(pace / 2)", hit = "hit / 2" },
            { when = "turn_end", do = [{ end = "slowed" }] },
        ]
        """,
    )
    fight = duel("A . . Z . . . .", own, A=own.warrior("bolas", bow=BOW), Z=warrior(bow=BOW), pace=4)
    assert_odds(fight, Use("bolas", 1))
    fight.do(Use("bolas", 1), PARTIAL)
    fight.do(EndTurn())
    assert max(fight.reach(fight.Z, 1)) == 5
    assert assert_odds(fight, Shoot(0)) == approx(
        {(20, 17): 0.25, (18, 17): 0.25, (17, 17): 0.45, (14, 17): 0.05}
    )
    fight.skip_to(fight.Z)
    assert max(fight.reach(fight.Z, 1)) == 7


@pytest.mark.parametrize(("ability", "stops"), [("skirmisher", "A2 B2 C1 C2"), ("shield", "A2")])
def test_a_skirmisher_slips_past_a_foe_but_not_through_it(ability, stops):
    own = written(abilities='[skirmisher]\nwhen = "always"\nignores = ["engagement"]')
    fight = duel("A Z . #\n . . . #", own, A=ability)
    assert sorted(fight.board.name(act.target) for act in fight.legal() if type(act) is Move) == stops.split()
    assert assert_odds(fight, Move(fight.at("A2"))) == {(20, 20): 1}


def test_a_knock_back_drives_a_whole_line_and_slams_those_who_cannot_give_way():
    own = written(
        abilities="""
        [ram]
        target = "foe"
        area = "line"
        size = 3
        attack = "str"
        defence = "str"
        success = [{ push = "2 * power" }]
        """
    )
    fight = duel("A X Y Z . #", own, A="ram")
    assert assert_odds(fight, Use("ram", 1)) == approx({(20, 20, 20, 20): 0.5, (20, 18, 18, 18): 0.5})
    fight.do(Use("ram", 1), PARTIAL)
    assert [fight.where(each) for each in fight.fighters] == ["A1", "C1", "D1", "E1"]


OVERWATCH = {
    "abilities": '[overwatch]\nactions = 2\ndo = [{ give = "watching" }]',
    "conditions": """
    [watching]
    abilities = [{ when = "foe_arrives", range = "missile_range", do = [{ use = "shoot" }, { end = "watching", to = "self" }] }]
    """,
}


def test_overwatch_shoots_once_at_the_first_foe_to_come_into_sight():
    own = written(**OVERWATCH)
    fight = duel("A . . . Z", own, A=own.warrior("overwatch", bow=BOW))
    fight.do(Use("overwatch"))
    fight.do(EndTurn())
    assert assert_odds(fight, Move(3)) == approx(
        {(20, 20): 0.25, (20, 17): 0.25, (20, 14): 0.45, (20, 8): 0.05}
    )
    assert only(Acted, fight.do(Move(3), FULL)) == [Acted(1, Move(3)), Acted(0, Shoot(1), "reaction")]
    assert (only(Rolled, fight.do(Move(2), FULL)), health(fight), fight.A.actions.left) == ([], [20, 14], 3)


def test_two_on_overwatch_both_shoot_and_the_second_finds_a_fallen_foe_helpless():
    own = written(**OVERWATCH)
    watcher = own.warrior("overwatch", bow=BOW)
    fight = duel("A B . . Z Y", own, A=watcher, B=watcher, Z=warrior(health=6, evade=5), low_penalty=0)
    for _ in "AB":
        fight.do(Use("overwatch"))
        fight.do(EndTurn())
    fight.do(EndTurn())
    odds = assert_odds(fight, Move(3))
    # At −5, half of the shots miss and a quarter are Full. At one who is down, only a 20 is Critical.
    assert (odds[20, 20, 20, 6], odds[20, 20, 20, -12]) == approx((0.5 * 0.5, 0.25 * 0.05))


GUARD = """
[guard]
when = "answer"
target = "ally"
stamina = 1
defence_bonus = -1
"""


def test_a_guard_takes_its_allys_place_and_pays_for_it():
    own = written(abilities=GUARD)
    fight = duel("A Y . X\n Z . . .", own, X="guard", Z=own.warrior("guard", melee=1, armour=2, str=2))
    guard = AnswerWith("guard", 3)
    assert [each.answer for each in fight.forecast(Strike(2))] == [Oppose(), TakeHit(), guard]
    assert assert_odds(fight, Strike(2), guard) == approx(
        {(16, 20, 20, 20): 0.25, (20, 20, 20, 18): 0.25, (20, 20, 20, 16): 0.45, (20, 20, 20, 12): 0.05}
    )
    land(fight, Strike(2), FULL, answer=guard)
    assert [(each.actions.left, each.stamina.points) for each in (fight.Y, fight.Z)] == [(3, 13), (2, 12)]


def test_a_guard_can_stand_over_a_fallen_ally():
    own = written(abilities=GUARD)
    fight = duel("A Y Z", own, Z="guard")
    fight.wear(fight.Y, health=0)
    assert_odds(fight, Strike(1), TakeHit())
    land(fight, Strike(1), FULL, answer=AnswerWith("guard", 2))
    assert health(fight) == [20, 0, 14]


BOMB = """
[bomb]
target = "hex"
range = 4
area = "burst"
announced = true
uses = 1
attack = 3
hit = 4
full = [{ push = 1 }]
"""


def test_a_bomb_lands_a_turn_later_on_whoever_is_then_there():
    own = written(abilities=BOMB)
    fight = duel("A . B . Y Z . .", own, A="bomb", Z=warrior(armour=1))
    fight.do(Use("bomb", 4))
    assert (hexes_in(announced_by(fight.world, fight.A)), health(fight)) == ([3, 4, 5], [20] * 4)
    fight.do(EndTurn())
    fight.do(Move(3))
    fight.skip_to(fight.Z)
    fight.do(EndTurn())
    (forecast,) = fight.stakes()
    assert {each.result.grade: each.chance for each in forecast.outcomes}["full"] == approx(0.45)
    fight.roll("full")
    assert health(fight) == [20, 16, 16, 17]
    assert [fight.where(each) for each in fight.fighters] == ["A1", "C1", "F1", "G1"]
    assert (fight.A.actions.left, fight.refusal(Use("bomb", 4))) == (3, "no_uses")


def test_a_bomb_does_not_land_once_its_thrower_has_fallen():
    own = written(abilities=BOMB)
    fight = duel("A B . . Z", own, A="bomb")
    fight.do(Use("bomb", 4))
    fight.wear(fight.A, stamina=0)
    fight.skip_to(round=3)
    assert (fight.round, fight.Z.health.points) == (3, 20)


def test_a_death_burst_hurts_all_around_and_sets_off_no_other():
    own = written(abilities='[burst]\nwhen = "falls"\narea = "burst"\ndo = [{ lose = "health", amount = 5 }]')
    frail = own.warrior("burst", health=5)
    fight = duel("A X Y Z", own, X=frail, Y=frail)
    assert assert_odds(fight, Strike(1), Oppose()) == approx(
        {(17, 5, 5, 20): 0.25, (20, 2, 5, 20): 0.25, (15, -1, 0, 20): 0.45, (15, -7, 0, 20): 0.05}
    )


def test_a_teleport_works_once_a_battle_even_out_of_a_fight():
    own = written(abilities='[blink]\ntarget = "hex"\nrange = 5\nuses = 1\ndo = [{ teleport = true }]')
    fight = duel("A Z w f . . .", own, A="blink")
    assert fight.offer(fight.action(fight.A, "blink")).targets == [3, 4, 5]
    assert assert_odds(fight, Use("blink", 3)) == {(17, 20): 1}
    fight.do(Use("blink", 5))
    fight.skip_to(fight.A)
    assert (fight.where(fight.A), fight.refusal(Use("blink", 6))) == ("F1", "no_uses")
