import random

import msgspec
import pytest

from game.ai.players import LEVELS
from game.battle import commands as rule
from game.battle.commands import ChooseGrade, EndTurn, Move, Oppose, RollOn, StandingOrder
from game.battle.decisions import Handful
from game.battle.events import DiceRolled, Rolled, Ruled
from game.battle.record import Record
from game.content.abilities import Condition
from game.content.library import standard_library
from game.content.model import SIDES
from game.content.warriors import Weapon
from game.narration.log import Log
from game.saves import files
from game.saves.match import Match
from game.saves.verifying import discrepancy
from tests.arena import (
    BOW,
    SWORD,
    TERRAIN,
    Arena,
    Shoot,
    Shove,
    Strike,
    Taunt,
    caster,
    setup,
    warrior,
    written,
)
from tests.battle.referee import any_ruling

RULESETS = ["exchange", "table", "raises", "ratio", "curve", "advantage"]
LIBRARY = standard_library()
OWN = written(conditions='[keen]\nrounds = 1\nabilities = [{ when = "always", bonus = 2 }]')
YARD = """
A . . t . Z
 B . : . . Y
. . . f . .
"""


def real(drawing="A Z", ruleset="exchange", sides=("blue",), **given):
    fight = Arena(drawing, ruleset, **given)
    for side in sides:
        fight.apply(rule.SetRoller(side, "real"))
    return fight


def rolled(events):
    return next(event for event in events if isinstance(event, Rolled))


def test_real_dice_are_asked_for_again_after_doubles_and_then_summed():
    fight = real(oppose_cost=0, A=warrior(melee=2))
    fight.apply(Strike(fight.Z.number))
    assert fight.pending.handful == Handful(2, 10, "check")
    fight.apply(RollOn((4, 4)))
    assert fight.pending.handful == Handful(2, 10, "check", again=True)
    throw = rolled(fight.apply(RollOn((3, 9)))).throw
    assert (throw.faces, throw.total, throw.result.grade) == ((4, 4, 3, 9), 22, "critical")
    assert (fight.Z.health.points, fight.snapshot().dice_rolled) == (20 - 12, 0)


@pytest.mark.parametrize(
    ("ruleset", "spend", "count", "sides"),
    [("table", 0, 1, 20), ("ratio", 0, 3, 100), ("curve", 0, 3, 10), ("advantage", 2, 3, 20)],
)
def test_each_ruleset_asks_for_its_own_dice(ruleset, spend, count, sides):
    fight = real(ruleset=ruleset)
    fight.apply(Strike(fight.Z.number, spend))
    assert fight.pending.handful == Handful(count, sides, "check")


@pytest.mark.parametrize("faces", [(4,), (4, 4, 4), (0, 3), (11, 3)])
def test_faces_that_were_not_asked_for_are_refused(faces):
    fight = real(oppose_cost=0)
    fight.apply(Strike(fight.Z.number))
    assert fight.refusal(RollOn(faces)) == "bad_faces"


def test_an_order_given_between_two_throws_loses_neither():
    fight = real(oppose_cost=0)
    for command in (Strike(fight.Z.number), RollOn((5, 5)), StandingOrder(0, "oppose")):
        fight.apply(command)
    assert rolled(fight.apply(RollOn((1, 2)))).throw.faces == (5, 5, 1, 2)


def test_one_sides_real_initiative_does_not_change_the_others_dice():
    def ambers(faces):
        record = Record.begin(msgspec.structs.replace(setup("A . Z", "table", seed=3), real_dice=("amber",)))
        record.apply(RollOn(faces))
        while record.battle.pending.handful:
            record.apply(RollOn())
        return [event.faces for event in record.events() if isinstance(event, DiceRolled)][:2]

    low, high = ambers((1,)), ambers((20,))
    assert low[0] == high[0] and (low[1], high[1]) == ((1,), (20,))


def test_a_mistyped_face_can_be_undone_and_the_generators_cannot():
    record = Record(real(oppose_cost=0), [], [])
    record.apply(Strike(1))
    record.apply(RollOn((9, 8)))
    record.undo()
    assert record.battle.pending.handful and record.battle.fighters[1].health.points == 20
    record.apply(RollOn())
    assert not record.undoable


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_whole_battle_on_real_dice_saves_and_replays(ruleset, tmp_path):
    table = random.Random(5)
    record = Record.begin(msgspec.structs.replace(setup("A Z .\nB Y .", ruleset, rounds=4), real_dice=SIDES))
    while pending := record.battle.pending:
        if dice := pending.handful:
            record.apply(RollOn(tuple(table.randint(1, dice.sides) for _ in range(dice.count))))
        else:
            record.apply(LEVELS["veteran"].decide(record.battle))
    assert record.battle.snapshot().dice_rolled == 0
    assert any(isinstance(event, Rolled) for event in record.events())
    files.write(tmp_path / "a.json", Match(record, dict.fromkeys(SIDES, "human")))
    assert discrepancy(files.read(tmp_path / "a.json").record) is None


def test_the_referee_can_choose_one_sides_grades():
    fight = Arena("A Z")
    for command in (rule.SetRoller("blue", "referee"), Strike(1), Oppose()):
        fight.apply(command)
    fight.apply(ChooseGrade("mishap"))
    assert fight.A.health.points == 20 - 6


def test_setting_a_pool_brings_its_states_and_takes_them_away():
    fight = Arena("A B . Z")
    fight.apply(rule.SetPool(1, "health", -2))
    assert (fight.B.status.states, fight.B.health.save_due, fight.A.resolve.points) == (("dying",), 2, 12)
    fight.apply(rule.Stabilise(1))
    assert fight.B.status.states == ("dying", "stable")
    fight.apply(rule.SetPool(1, "health", 5))
    assert (fight.B.status.states, fight.B.status.able) == (("wounded",), True)
    assert fight.refusal(rule.SetPool(1, "health", 21)) == "bad_ruling"


def test_a_named_modifier_counts_in_attack_and_defence_until_it_is_taken_away():
    fight = Arena("A Z")
    fight.apply(rule.SetModifier(0, "Blinded", -4))
    fight.apply(rule.SetModifier(1, "Braced", 3))
    assert fight.forecast(Strike(1))[0].check.edge == -7
    fight.apply(rule.SetModifier(0, "Blinded", 0))
    assert fight.modifiers(Strike(1)) == {"rating": 0, "defence": 0, "foe_ruled:Braced": -3}


def test_changed_ground_is_walked_and_undone():
    fight = Arena("A . . . Z")
    before = fight.snapshot()
    fight.apply(rule.Reshape(1, TERRAIN[8].tile(0)))
    assert fight.refusal(Move(2)) == "too_far"
    assert fight.refusal(rule.Reshape(0, TERRAIN[8].tile(0))) == "no_room"
    fight.restore(before)
    assert fight.refusal(Move(2)) is None


def test_an_added_warrior_acts_last_and_keeps_its_side_in_the_battle():
    fight = Arena("A . . . Z")
    fight.apply(rule.AddWarrior("amber", warrior(name="Late", con=2), 3))
    fight.apply(rule.RemoveWarrior(1))
    fight.apply(EndTurn())
    assert (fight.actor.number, fight.name(2), fight.actor.health.points, fight.round) == (2, "Late 3", 24, 1)


def test_a_mixed_check_suffers_both_penalties_and_either_pool_can_pay():
    fight = Arena("A . Z", A=warrior(evade=4, wil=1))
    fight.wear(fight.A, health=2, resolve=2)
    check = rolled(fight.do(rule.CallCheck(0, "evade + wil", 5, "mixed"), 1, 2)).check
    assert dict(check.modifiers) == {"rating": 5, "difficulty": -5, "wounded": -3, "faltering": -3}

    fight = Arena("A . Z", "advantage")
    assert fight.refusal(rule.CallCheck(0, "str", 0, "physical", 2, "resolve")) == "bad_ruling"
    events = fight.do(rule.CallCheck(0, "str", 0, "mixed", 2, "resolve"), 3, 15, 4)
    assert (rolled(events).throw.shown, fight.A.resolve.points) == (15, 18)


def test_the_board_cannot_be_ruled_on_in_the_middle_of_an_attack():
    fight = Arena("A Z .")
    fight.apply(Strike(1))
    assert fight.refusal(rule.PlaceWarrior(1, 2)) == "not_now"


def test_taking_back_goes_past_a_roll_and_does_not_show_the_same_dice_again():
    record = Record.begin(setup("A Z", oppose_cost=0, seed=2))
    before, foe = record.battle.snapshot(), 1 - record.battle.actor.number
    first = rolled(record.apply(Strike(foe)).events).throw.faces
    record.take_back()
    assert record.battle.snapshot().warriors == before.warriors
    assert isinstance(record.history[-1].events[0], Ruled)
    assert rolled(record.apply(Strike(foe)).events).throw.faces != first


def test_a_modifier_to_chosen_ratings_leaves_the_others_alone():
    fight = Arena("A Z")
    fight.apply(rule.SetModifier(0, "Hoarse", -4, attacks=("taunt",), defences=("strike",)))
    fight.apply(rule.SetModifier(1, "Rooted", 3, attacks=("strike",), defences=("shove",)))
    edges = [fight.forecast(act(1))[0].check.edge for act in (Strike, Shove, Taunt)]
    assert edges == [0, -3, -4]
    assert rolled(fight.do(rule.CallCheck(0, "str", 0), 1, 2)).check.edge == 0


def test_a_condition_that_the_battle_lacks_is_given_for_so_many_rounds():
    fight, keen = Arena("A . . . Z"), OWN.get(Condition, "keen")
    assert fight.refusal(rule.SetCondition(0, "keen", 1)) == "bad_ruling"
    fight.apply(rule.SetCondition(0, "keen", 1, 2, keen))
    assert rolled(fight.do(rule.CallCheck(0, "str", 0), 1, 2)).check.edge == 2
    had = []
    for _ in range(4):
        had.append(bool(fight.A.loadout.amounts))
        fight.apply(EndTurn())
        fight.apply(EndTurn())
    assert had == [True, True, True, False]


def test_a_swapped_weapon_hits_with_its_own_damage_and_reach_until_that_is_undone():
    fight = Arena("A . Z", oppose_cost=0)
    before = fight.snapshot()
    fight.apply(rule.SwapWeapon(0, Weapon(name="Pike", damage=9, reach=2, bonus=2)))
    fight.do(Strike(1), 5, 7)  # 12, less 2 for the reach and plus 2 for the pike: a Full
    assert fight.Z.health.points == 20 - 9
    fight.restore(before)
    assert fight.refusal(Strike(1)) == "too_far"
    fight.apply(rule.SwapWeapon(0, BOW))
    assert fight.refusal(Shoot(1)) is None and fight.A.sheet.warrior.weapon == SWORD
    fight.apply(rule.SwapWeapon(0, None))
    assert fight.refusal(Shoot(1))


def test_an_opposed_check_sets_one_warriors_sum_and_troubles_against_the_others():
    fight = Arena("A . Z", A=warrior(str=3, melee=1), Z=warrior(dex=2, evade=4))
    fight.wear(fight.Z, health=2)
    check = rolled(
        fight.do(rule.CallCheck(0, "melee + str", 0, against=1, resisting="evade + dex"), 1, 2)
    ).check
    assert (check.target, dict(check.modifiers)) == (1, {"rating": 4, "defence": -6, "foe_wounded": 3})
    assert fight.refusal(rule.CallCheck(0, "str", 0, against=0, resisting="str")) == "bad_ruling"


def turn(**dials):
    return rule.TurnDials(tuple(dials.items()))


def test_turned_dials_count_at_once_and_are_undone():
    fight = Arena("A Z")
    fight.wear(fight.A, health=15)
    fight.wear(fight.Z, health=2)
    before = fight.snapshot()
    fight.apply(turn(health="12", actions=5, skew=4, dice="d20"))
    assert [(each.health.points, each.health.maximum) for each in fight.fighters] == [(7, 12), (1, 12)]
    assert fight.A.actions.left == 5
    roll = rolled(fight.do(rule.CallCheck(0, "str", 0), 13))
    assert (roll.throw.sides, roll.throw.total) == (20, 17)
    fight.restore(before)
    assert (fight.rules.dice, fight.A.sheet.maximum["health"], fight.snapshot()) == ("2d10", 20, before)


@pytest.mark.parametrize(
    "dials", [{}, {"actions": 0}, {"actions": "3"}, {"name": "x"}, {"spending": "advantages"}]
)
def test_dials_cannot_be_turned_to_rules_that_no_file_could_hold(dials):
    assert Arena("A Z").refusal(turn(**dials)) == "bad_ruling"


def test_the_computer_plays_by_the_dials_and_the_weapons_as_they_are_now():
    fight = Arena("A . . . . . . Z")
    assert isinstance(LEVELS["veteran"].decide(fight), Move | EndTurn | rule.Delay)
    fight.apply(rule.SwapWeapon(0, Weapon(name="Bow", damage=12, range=20)))
    assert LEVELS["veteran"].decide(fight).action == "shoot"
    fight.apply(turn(shoot_hit="1", shoot_attack="0 - 30", strike_hit="30", pace=8))
    assert isinstance(LEVELS["veteran"].decide(fight), Move)


@pytest.mark.parametrize("seed", range(18))
def test_a_battle_full_of_rulings_is_saved_loaded_and_replayed_to_the_same_end(seed, tmp_path):
    lot, path = random.Random(seed), tmp_path / "a.json"
    record = Record.begin(setup(YARD, RULESETS[seed % 6], rounds=4, seed=seed, A=caster(), Z=caster()))
    while pending := (battle := record.battle).pending:
        if lot.random() < 0.02 and record.last_played():
            record.take_back()
        elif lot.random() < 0.3 and not battle.refusal(ruling := any_ruling(battle, lot)):
            record.apply(ruling)
        elif lot.random() < 0.05:
            files.write(path, Match(record, dict.fromkeys(SIDES, "human")))
            record = files.read(path).record
        elif pending.side:
            record.apply(LEVELS[lot.choice(["random", "veteran"])].decide(battle))
        else:
            record.apply(lot.choice(list(battle.legal())))
    files.write(path, Match(record, dict.fromkeys(SIDES, "human")))
    assert discrepancy(files.read(path).record) is None
    log = Log(record.battle.setup)
    for event in record.events():
        log.tell(event)
    rulings = sum(isinstance(entry.command, rule.Ruling) for entry in record.history)
    assert sum(line.text.startswith(("Ruling: ", "The referee’s note: ")) for line in log.lines) == rulings
