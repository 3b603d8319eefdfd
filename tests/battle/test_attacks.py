"""Exchanges, backfire, opposing, pushes and shots."""

import pytest
from msgspec import structs

from game.battle.commands import EndTurn, Oppose, StandingOrder, TakeHit
from game.battle.events import Answered, PoolChanged
from game.battle.ratings import usual_pace
from game.content.warriors import Trait
from game.dice.results import GRADES
from tests.arena import (
    BOW,
    FEARSOME,
    MASSIVE,
    MINDLESS,
    SPEAR,
    SWORD,
    Arena,
    Shoot,
    Shove,
    Strike,
    Taunt,
    only,
    unmet,
    warrior,
)


def losses(events):
    return [(event.who, event.pool, -event.change) for event in only(PoolChanged, events)]


@pytest.mark.parametrize(
    ("act", "pool", "amounts"),
    [
        (Strike, "health", (7, 4, 3, 5, 10)),
        (Shove, "stamina", (3, 2, 2, 3, 6)),
        (Taunt, "resolve", (1, 1, 3, 5, 10)),
    ],
)
def test_each_grade_of_each_exchange(act, pool, amounts):
    for grade, amount in zip(GRADES, amounts, strict=True):
        fight = Arena(
            "A Z . .", A=warrior(str=2, cha=3, armour=1), Z=warrior(str=2, cha=-4, nerve=3, armour=3)
        )
        loser = 0 if grade in ("mishap", "failure") else 1
        assert losses(fight.roll(grade, act(1), Oppose())) == [(loser, pool, amount)]


def test_a_hit_is_at_least_1():
    fight = Arena("A Z", A=warrior(str=-5), Z=warrior(armour=4))
    assert losses(fight.roll("critical", Strike(1), Oppose())) == [(1, "health", 2)]


def test_reach():
    fight = Arena(
        "X . . A . Y . Z", A=warrior(weapon=structs.replace(SPEAR, bonus=1)), Y=warrior(shield=True)
    )
    assert fight.modifiers(Strike(2)) == {"rating": 0, "defence": 0, "shield": -1, "weapon": 1, "reach": -2}
    assert [fight.refusal(act) for act in (Strike(1), Shove(2), Taunt(3))] == ["too_far"] * 3
    assert fight.refusal(Taunt(1)) is None
    walled = Arena("A # Z", A=warrior(weapon=SPEAR))
    assert walled.refusal(Strike(1)) == walled.refusal(Taunt(1)) == "no_sight"


def test_a_shield_is_no_help_against_a_shove_or_a_taunt():
    fight = Arena("A Z", Z=warrior(shield=True))
    assert fight.modifiers(Shove(1)) == fight.modifiers(Taunt(1)) == {"rating": 0, "defence": 0}


def test_one_taunt_a_turn():
    fight = Arena("Y A Z")
    fight.roll("partial", Taunt(1), Oppose())
    assert fight.refusal(Taunt(2)) == "once_a_turn"


@pytest.mark.parametrize(
    ("drawing", "answer", "given", "lost"),
    [
        ("A Z", TakeHit(), {}, 0),
        ("A Z", Oppose(), {"backfire": False}, 0),
        ("A . Z", Oppose(), {}, 0),
        ("A . Z", Oppose(), {"Z": warrior(weapon=SPEAR)}, 6),
    ],
)
def test_backfire_needs_a_defender_who_opposed_and_reaches(drawing, answer, given, lost):
    fight = Arena(drawing, **{"A": warrior(weapon=SPEAR), "Z": warrior(melee=2)} | given)
    fight.roll("mishap", Strike(1), answer)
    assert fight.A.health.points == 20 - lost


def test_backfire_never_pushes_and_sets_off_no_trait():
    fight = Arena(". A Z", A=warrior(armour=2), Z=warrior(traits=(FEARSOME, Trait(pierce=2))))
    assert losses(fight.roll("mishap", Strike(1), Oppose())) == [(0, "health", 4)]
    assert losses(fight.roll("mishap", Shove(1))) == [(0, "stamina", 3)]
    assert fight.where(fight.A) == "B1"


@pytest.mark.parametrize(
    ("unopposed", "dex", "counts"),
    [("half", 5, 2), ("half", -3, -3), ("zero", 5, 0), ("zero", -3, -3), (3, 5, 3), (3, 2, 2)],
)
def test_what_a_rating_counts_when_the_hit_is_taken(unopposed, dex, counts):
    fight = Arena("A Z", Z=warrior(dex=dex, shield=True), unopposed=unopposed)
    assert fight.modifiers(Strike(1), opposed=False) == {"rating": 0, "defence": -counts, "shield": -1}
    assert fight.modifiers(Strike(1))["defence"] == -dex


@pytest.mark.parametrize(
    ("guard", "asked"), [("per_foe", [1, 0, 1]), ("until_turn", [1, 0, 0]), ("per_exchange", [1, 1, 1])]
)
def test_what_opposing_once_covers(guard, asked):
    fight = Arena("A Z B", guard=guard, Z=warrior(health=99))

    def strike():
        fight.do(Strike(2))
        question = fight.pending.kind == "answer"
        fight.roll("partial", *[Oppose()] * question)
        return question

    assert [strike(), strike(), fight.do(EndTurn()) and strike()] == asked
    assert fight.Z.actions.left == 3 - sum(asked)
    fight.skip_to(fight.A)
    assert strike()


def test_taking_the_hit_keeps_the_action_and_the_choice():
    fight = Arena("A Z")
    fight.roll("partial", Strike(1), TakeHit())
    fight.do(Strike(1))
    assert (fight.Z.actions.left, fight.pending.kind, fight.pending.side) == (3, "answer", "amber")


def test_with_too_few_actions_the_hit_is_taken():
    fight = Arena("A Z", oppose_cost=2, guard="per_exchange")
    fight.roll("partial", Strike(1), Oppose())
    assert only(Answered, fight.do(Strike(1))) == [Answered(1, False, "no_actions")]


def test_nobody_is_asked_when_opposing_could_gain_nothing():
    assert only(Answered, Arena("A Z", backfire=False).do(Strike(1))) == [Answered(1, False, "no_gain")]
    assert only(Answered, Arena("A Z", complexity=1).do(Shove(1))) == [Answered(1, False, "no_gain")]


@pytest.mark.parametrize(
    ("orders", "opposed"),
    [("oppose", [True] * 3), ("take_hit", [False] * 3), ("keep_one", [True, True, False])],
)
def test_standing_orders_answer(orders, opposed):
    fight = Arena("A Z", guard="per_exchange")
    fight.do(StandingOrder(1, orders))
    assert [only(Answered, fight.roll("partial", Strike(1)))[0].opposed for _ in range(3)] == opposed


def test_one_who_is_down_has_no_defence_and_cannot_answer():
    fight = Arena("A Z B . Y", Z=warrior(melee=9, shield=True))
    fight.wear(fight.Z, health=3, resolve=0)
    assert fight.modifiers(Strike(3)) == {"rating": 0, "defence": 0}
    assert losses(fight.roll("mishap", Strike(3))) == []


@pytest.mark.parametrize(
    ("others", "dial", "bonus"), [("B . .", 2, 2), ("B C .", 2, 4), ("B C D", 2, 4), ("B C .", 0, 0)]
)
def test_outnumbered_counts_two_other_foes_at_most(others, dial, bonus):
    b, c, d = others.split()
    fight = Arena(f". {b} {c}\n A Z {d}", outnumbered=dial)
    for act in (Strike, Shove, Taunt):
        assert fight.modifiers(act(fight.Z.number)).get("outnumbered", 0) == bonus


def test_the_fallen_outnumber_nobody_and_shots_are_not_exchanges():
    fight = Arena("A . B Z C", A=warrior(bow=BOW))
    fight.wear(fight.B, stamina=0)
    assert fight.modifiers(Taunt(3))["outnumbered"] == 2
    assert "outnumbered" not in fight.modifiers(Shoot(3))


@pytest.mark.parametrize(
    ("drawing", "grade", "ends", "health", "stamina"),
    [
        ("A Z . .", "partial", "B1", 0, 2),
        ("A Z . .", "full", "C1", 0, 3),
        ("A Z . .", "critical", "D1", 0, 6),
        ("A Z . #", "full", "C1", 0, 3),
        ("A Z . #", "critical", "C1", 2, 6),
        ("A Z Y", "full", "B1", 2, 3),
        ("A Z 1", "full", "B1", 2, 3),
        ("A Z", "full", "B1", 2, 3),
        ("A1 Z1 0", "full", "C1", 0, 3),
        ("A2 Z2 0", "full", "C1", 2, 3),
        ("A Z w", "full", "B1", 0, 7),
        ("A Z f", "full", "C1", 3, 3),
        ("A . .\n Z . .\n. . .", "full", "B3", 0, 3),
    ],
)
def test_pushes(drawing, grade, ends, health, stamina):
    fight = Arena(drawing)
    fight.roll(grade, Shove(fight.Z.number), Oppose())
    assert (fight.where(fight.Z), 20 - fight.Z.health.points, 13 - fight.Z.stamina.points) == (
        ends,
        health,
        stamina,
    )


def test_the_massive_are_never_pushed():
    fight = Arena("A Z . #", Z=warrior(traits=(MASSIVE,)))
    assert losses(fight.roll("critical", Shove(1), Oppose())) == [(1, "stamina", 6)]
    assert fight.where(fight.Z) == "B1"


@pytest.mark.parametrize(("grade", "fear"), [("partial", 0), ("full", 2), ("critical", 2)])
def test_fearsome_strikes(grade, fear):
    fight = Arena("A Z", A=warrior(traits=(FEARSOME,)))
    fight.roll(grade, Strike(1), Oppose())
    assert fight.Z.resolve.points == 14 - fear


def test_the_mindless_have_no_resolve_and_no_part_in_taunts():
    fight = Arena("A Z", A=warrior(traits=(FEARSOME,)), Z=warrior(traits=(MINDLESS,)))
    assert fight.refusal(Taunt(1)) == "mindless"
    assert losses(fight.roll("full", Strike(1), Oppose())) == [(1, "health", 6)]
    fight.do(EndTurn())
    assert (fight.Z.resolve.maximum, fight.Z.status.states, fight.refusal(Taunt(0))) == (0, (), "cannot")


def test_other_traits():
    gifted = Trait(id="gifted", pierce=3, pace=1, ignores=("wounded",), bonus=2, bonus_to=("shove",))
    fight = Arena("A Z", A=warrior(traits=(gifted,), weapon=SWORD), Z=warrior(armour=2))
    fight.wear(fight.A, health=1)
    assert (usual_pace(fight.A.sheet), fight.modifiers(Shove(1))) == (
        4,
        {"rating": 0, "defence": 0, "gifted": 2},
    )
    assert losses(fight.roll("full", Strike(1), Oppose())) == [(1, "health", 6)]


@pytest.mark.parametrize(
    ("drawing", "expected"),
    [
        ("A . . Z", {}),
        ("A . . . Z", {"range": -2}),
        ("A . Zt", {"cover": -2}),
        ("A . Zx", {"cover": -4}),
        ("At x Z", {}),
        ("A . Z B", {"crowd": -2}),
        ("A . Z Y", {}),
        ("A2 . Z", {"height": 2}),
        ("A . Z1", {"height": -2}),
    ],
)
def test_what_counts_in_a_shot(drawing, expected):
    fight = Arena(drawing, A=warrior(bow=BOW))
    assert fight.modifiers(Shoot(fight.Z.number)) == {"rating": 0, "defence": 0} | expected


@pytest.mark.parametrize(
    ("drawing", "refusal"),
    [
        ("A . . . . . . Z", None),
        ("A . . . . . . . Z", "too_far"),
        ("A # Z", "no_sight"),
        ("Y A . Z", unmet("not engaged")),
        ("A2 Z", None),
    ],
)
def test_when_a_shot_is_allowed(drawing, refusal):
    fight = Arena(drawing, A=warrior(bow=BOW))
    assert fight.refusal(Shoot(fight.Z.number)) == refusal


def test_a_shot_ignores_strength_and_cannot_be_answered():
    fight = Arena("A . Z", A=warrior(bow=BOW, str=4), Z=warrior(armour=1, shield=True, weapon=SPEAR))
    assert fight.modifiers(Shoot(1))["shield"] == -1
    assert losses(fight.roll("full", Shoot(1))) == [(1, "health", 5)]
    assert losses(fight.roll("failure", Shoot(1))) == []


def test_a_shooters_mishap_leaves_it_reeling_to_the_end_of_the_next_round():
    fight = Arena("A . Z", A=warrior(bow=BOW), Z=warrior(bow=BOW))
    fight.roll("mishap", Shoot(1))
    for reeling in (2, 2, None):
        fight.skip_to(fight.Z)
        assert [fight.modifiers(act).get("reeling") for act in (Shoot(0), Taunt(0))] == [reeling] * 2
