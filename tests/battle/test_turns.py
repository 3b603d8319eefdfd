"""Warriors' numbers, initiative, actions, the repeat penalty, Effort and Hero Points."""

import pytest

from game.battle.battle import Battle
from game.battle.commands import EndTurn, Move, Oppose, RollOn, SpendHeroPoint, StandingOrder, TakeHit
from game.battle.decisions import IllegalCommand
from game.battle.events import Became, DiceRolled, Fell, TurnBegan
from game.dice.sources import Faces
from tests.arena import (
    BOW,
    Aid,
    Arena,
    Cast,
    CatchBreath,
    Parry,
    Rally,
    Shoot,
    Shove,
    Strike,
    Taunt,
    caster,
    only,
    setup,
    tradition,
    unmet,
    warrior,
)


def turns(battle):
    return "".join(battle.name(fighter.number) for _, fighter in battle.order())


def pools(fighter):
    return fighter.health.points, fighter.stamina.points, fighter.resolve.points


def test_pools_come_from_attributes_unless_a_creature_states_them():
    fight = Arena("A Z", A=warrior(con=2, wil=-1), Z=warrior(con=2, health=40, stamina=3, resolve=5))
    assert (pools(fight.A), pools(fight.Z)) == ((24, 15, 12), (40, 3, 5))


@pytest.mark.parametrize(("spd", "pace"), [(-5, 2), (-2, 2), (-1, 3), (1, 3), (2, 4), (5, 4)])
def test_pace(spd, pace):
    fight = Arena("A . . . . . . Z", A=warrior(spd=spd))
    assert [command.target for command in fight.legal() if isinstance(command, Move)] == [*range(1, pace + 1)]


def test_each_action_has_its_pair_of_ratings():
    stats = {"str": 1, "dex": 2, "spd": 3, "int": 4, "wil": 5, "cha": -1, "con": -2}
    stats |= {"melee": 10, "missile": 6, "evade": 1, "presence": 7, "nerve": 2, "magic": 9}
    both = warrior(**stats, bow=BOW, tradition=tradition(attribute="wil"))

    def ratings(drawing, act):
        fight = Arena(drawing, A=both, Z=both)
        fight.wear(fight.B, health=0, resolve=5)
        found = fight.modifiers(act)
        return found["rating"], found.get("defence", found.get("difficulty"))

    assert ratings("C B A Z", Strike(3)) == (12, -12)
    assert ratings("C B A Z", Shove(3)) == (11, -11)
    assert ratings("C B A Z", Taunt(3)) == (6, -7)
    assert ratings("C B A . Z", Shoot(3)) == (8, -4)
    assert ratings("C B A Z", Cast(3)) == (14, -4)
    assert ratings("C B A Z", Cast(3, spell="alter")) == (14, -7)
    assert ratings("C B A Z", Rally(1)) == (6, -3)
    assert ratings("C B A Z", Aid(1)) == (11, -3)


def test_initiative_is_dice_plus_speed_then_speed_then_a_roll_off():
    rolls = [3, 4, 2, 3, 3, 4, 1, 1, 2, 4]  # A 7, B 5 + 2, Y 7, Z 8 with its double
    battle = Battle(setup("A B Y Z", B=warrior(spd=2)), die=Faces([*rolls, 9, 9, 4, 17]).roll)
    assert turns(battle) == "ZBYA"
    assert [roll.sides for roll in only(DiceRolled, battle.opening)] == [10] * 4 + [20] * 4


@pytest.mark.parametrize(("initiative", "second"), [("once", "AZ"), ("each_round", "ZA")])
def test_initiative_is_rolled_once_or_each_round(initiative, second):
    battle = Battle(setup("A . Z", initiative=initiative), die=Faces([8, 9, 1, 2]).roll)
    for _ in range(2):
        battle.apply(EndTurn(), Faces([1, 2, 8, 9]).roll)
    assert (battle.round, turns(battle)) == (2, second)


@pytest.mark.parametrize("actions", [1, 3, 5])
def test_a_turn_ends_when_its_actions_are_spent(actions):
    fight = Arena("A . . . Z", actions=actions)
    for step in range(actions):
        assert fight.actor is fight.A
        fight.do(Move(1 - step % 2))
    assert fight.actor is fight.Z
    assert fight.A.actions.left == actions


def test_defence_comes_out_of_the_next_turn_and_unused_actions_are_lost():
    fight = Arena("A Z")
    fight.roll("partial", Strike(1), Oppose())
    assert only(TurnBegan, fight.do(EndTurn())) == [TurnBegan(1, 2)]
    assert only(TurnBegan, fight.do(EndTurn())) == [TurnBegan(0, 3)]
    assert fight.Z.actions.left == 3


def test_one_who_has_spent_every_action_on_defence_loses_the_turn():
    fight = Arena("A Z", oppose_cost=3)
    fight.roll("partial", Strike(1), Oppose())
    fight.do(EndTurn())
    assert (fight.round, fight.actor, fight.Z.actions.left) == (2, fight.A, 3)


def test_the_third_move_costs_stamina():
    fight = Arena("A . . . Z")
    left = [fight.do(Move(spot)) and fight.A.stamina.points for spot in (1, 0, 1)]
    assert left == [13, 13, 12]


def test_parry_adds_to_physical_defence_until_the_next_turn():
    fight = Arena("A Y . Z", Z=caster(bow=BOW))
    fight.do(Parry())
    assert fight.refusal(Parry()) == "once_a_turn"
    fight.do(EndTurn())
    fight.roll("partial", Strike(0), TakeHit())
    assert [fight.modifiers(act).get("parry") for act in (Strike(0), Shove(0), Taunt(0))] == [-2, -2, None]
    fight.do(EndTurn())
    assert [fight.modifiers(act).get("parry") for act in (Shoot(0), Cast(0))] == [-2, None]
    fight.skip_to(fight.Y)
    assert "parry" not in fight.modifiers(Strike(0))


@pytest.mark.parametrize("penalty", [5, 4, 0])
def test_each_further_attack_takes_the_penalty_again_whoever_it_is_at(penalty):
    fight = Arena("Y A Z", repeat_penalty=penalty)
    taken = []
    for act in (Taunt(1), Strike(2), Shove(2)):
        taken.append(fight.modifiers(act).get("repeat", 0))
        fight.roll("partial", act, TakeHit())
    assert taken == [0, -penalty, -2 * penalty]
    fight.skip_to(fight.A)
    assert "repeat" not in fight.modifiers(Strike(2))


def test_only_a_hostile_spell_is_an_attack():
    for spell, target, repeat in (("ward", 0, None), ("alter", 0, None), ("alter", 1, -5), ("attack", 1, -5)):
        fight = Arena("A . Z", A=caster(bow=BOW))
        fight.roll("failure", Cast(target, spell=spell))
        assert fight.modifiers(Shoot(1)).get("repeat") == repeat
        fight = Arena("A . Z", A=caster(bow=BOW))
        fight.roll("failure", Shoot(1))
        assert fight.modifiers(Cast(target, spell=spell)).get("repeat") == repeat


def test_effort_cancels_up_to_half_the_penalty_of_a_physical_attack():
    fight = Arena("A Z")
    for most in (0, 3, 5):
        assert fight.refusal(Strike(1, most + 1)) == fight.refusal(Taunt(1, 1)) == "bad_spend"
        assert fight.modifiers(Shove(1, most)).get("effort", 0) == most
        fight.roll("failure", Strike(1, most), TakeHit())
    assert fight.A.stamina.points == 5


def test_effort_stops_at_0_and_changes_state_only_afterwards():
    fight = Arena("B A Z", A=warrior(stamina=4))
    fight.roll("partial", Strike(2), TakeHit())
    fight.wear(fight.A, stamina=2)
    assert fight.refusal(Strike(2, 3)) == "bad_spend"
    forecast = fight.forecast(Strike(2, 2))[0]
    assert forecast.check.edge == -5 + 2 + 0
    assert Became(0, "collapsed") in fight.foresee(forecast.certain)
    events = fight.roll("full", Strike(2, 2), TakeHit())
    assert (fight.Z.health.points, only(Fell, events), fight.actor) == (11, [Fell(0, "collapsed")], fight.B)


def test_a_hero_point_buys_an_attack_that_neither_takes_the_penalty_nor_adds_to_it():
    fight = Arena("A Z", A=warrior(hero_points=2))
    fight.roll("failure", Strike(1), TakeHit())
    fight.do(SpendHeroPoint())
    assert (fight.A.actions.left, fight.refusal(SpendHeroPoint())) == (3, "once_a_turn")
    assert "repeat" not in fight.modifiers(Strike(1))
    fight.roll("failure", Strike(1), TakeHit())
    assert fight.modifiers(Strike(1))["repeat"] == -5


def test_a_hero_point_can_be_spent_with_no_action_left_and_does_not_come_back():
    fight = Arena("A . . Z", A=warrior(hero_points=1), actions=1)
    fight.do(Parry())
    assert set(fight.legal()) == {SpendHeroPoint(), EndTurn()}
    fight.do(SpendHeroPoint())
    fight.do(Move(1))
    fight.skip_to(fight.A)
    assert fight.refusal(SpendHeroPoint()) == "no_hero_points"


def test_catching_breath():
    assert Arena("A . Z").refusal(CatchBreath()) == "cannot"
    fight = Arena("A . Z", catch_breath=4)
    fight.wear(fight.A, stamina=2)
    fight.do(CatchBreath())
    assert (fight.A.stamina.points, fight.A.actions.left, fight.refusal(CatchBreath())) == (
        6,
        2,
        "once_a_turn",
    )
    fight.do(Move(1))
    fight.skip_to(fight.A)
    assert fight.refusal(CatchBreath()) == unmet("not engaged")


def test_an_illegal_command_or_an_impossible_face_changes_nothing():
    fight = Arena("A Z . Y", oppose_cost=0)
    before = fight.snapshot()
    with pytest.raises(IllegalCommand, match="too_far"):
        fight.apply(Strike(1))
    with pytest.raises(ValueError, match="no face 11"):
        fight.do(Strike(2), 4, 4, 11, 2)
    assert fight.snapshot() == before


def test_the_battle_waits_for_real_dice_whatever_orders_are_given_meanwhile():
    fight = Arena("A Z", oppose_cost=0)
    fight.do(Strike(1), 4, 4, 3)
    fight.apply(StandingOrder(1, "oppose"))
    assert (fight.pending.kind, list(fight.legal())) == ("dice", [RollOn()])
    fight.do(RollOn(), 4, 4, 3, 9)
    assert fight.Z.health.points == 8
