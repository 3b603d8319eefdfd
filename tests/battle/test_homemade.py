"""`homemade/` is a user's folder. Each thing in it plays as it is written, and goes on doing so from a save."""

import shutil
from pathlib import Path

import pytest
from pytest import approx

from game.ai.players import LEVELS, commands
from game.battle.battle import Battle
from game.battle.commands import AnswerWith, EndTurn, Move, Oppose, TakeHit, Use
from game.battle.events import Acted
from game.battle.modifiers import pace
from game.battle.setup import Setup
from game.content.library import FOLDERS, Library, shipped
from game.content.model import SIDES
from game.content.scenarios import Scenario
from game.content.warriors import Warrior
from game.saves import files
from game.saves.verifying import discrepancy
from tests.arena import Arena, Shove, Strike, Written, only, warrior
from tests.battle.oracle import assert_odds
from tests.saves.matches import begin, play, whole

FOLDER = Path(__file__).parent / "homemade"
OWN = Written(shipped(), FOLDER)
#: Melee 5, DEX 1, STR 2 and CON 1, so 22 Health; armour 1, and a spear of 6.
FIGHTER = OWN.get(Warrior, "pit_fighter")
#: It meets the fighter's Strike at an edge of 0.
EQUAL = warrior(melee=6, health=40)


def pit(drawing, **given):
    return Arena(drawing, own=OWN, dice="d20", **{"A": FIGHTER, "Z": EQUAL} | given)


def test_every_file_loads():
    assert all(OWN.every(kind) for kind in FOLDERS) and not OWN.faults


def test_an_overhead_blow_is_a_slow_clumsy_heavy_strike_whose_backfire_is_the_usual():
    fight = pit("A Z")
    # 14 a hit, at −3. The defender's 6, less the armour, is halved on a Failure. Leeching finds nothing to heal.
    assert assert_odds(fight, Use("overhead_blow", 1), Oppose()) == approx(
        {(17, 40): 0.15, (19, 40): 0.25, (22, 33): 0.25, (22, 26): 0.35}
    )
    fight.roll("full", Use("overhead_blow", 1), Oppose())
    assert (fight.A.actions.left, fight.Z.loadout.amounts) == (1, {"gashed": 1})


def test_the_barbed_spear_gashes_for_three_more_rounds_and_its_bearer_leeches():
    fight = pit("A Z")
    fight.wear(fight.A, health=10)
    fight.roll("full", Strike(1), Oppose())
    assert (fight.A.health.points, fight.Z.health.points) == (14, 32)
    fight.skip_to(round=7)
    assert (fight.Z.health.points, fight.Z.loadout.amounts) == (32 - 4 * 2, {})


def test_a_poultice_heals_an_ally_and_ends_a_gash_twice():
    fight = pit("B A Z", A=warrior(), B=FIGHTER, Z=FIGHTER)
    fight.skip_to(fight.Z)
    fight.roll("full", Strike(0), TakeHit())
    fight.skip_to(fight.B)
    assert (fight.A.health.points, fight.refusal(Use("poultice", 1))) == (10, "wrong_target")
    for _ in range(2):
        fight.do(Use("poultice", 0))
    assert (fight.A.health.points, fight.A.loadout.amounts) == (16, {})
    assert fight.refusal(Use("poultice", 0)) == "no_uses"


@pytest.mark.parametrize(
    ("grade", "mine", "its", "health"),
    [
        ("mishap", {"floored": 1}, {}, 40),
        ("partial", {}, {}, 40),
        ("full", {}, {"floored": 1}, 40),
        ("critical", {}, {"floored": 1}, 37),
    ],
)
def test_a_leg_sweep(grade, mine, its, health):
    fight = Arena("A Z", own=OWN, everyone=["leg_sweep"], Z=warrior(evade=2, health=40))
    fight.roll(grade, Use("leg_sweep", 1), Oppose())
    assert (fight.A.loadout.amounts, fight.Z.loadout.amounts, fight.Z.health.points) == (mine, its, health)
    if its:
        assert (fight.modifiers(Strike(1))["foe_floored"], pace(fight.world, fight.Z)) == (2, 1)
        fight.do(EndTurn())
        assert fight.modifiers(Strike(0))["floored"] == -2


def test_a_set_spear_strikes_the_first_foe_to_come_within_two_hexes():
    fight = pit("A . . . Z")
    fight.do(Use("set_spear"))
    fight.do(EndTurn())
    assert len(only(Acted, fight.do(Move(3)))) == 1
    # At full reach it is at −2, and as a reaction it neither gashes nor backfires.
    assert assert_odds(fight, Move(2)) == approx({(22, 40): 0.35, (22, 36): 0.25, (22, 32): 0.4})
    fight.roll("full", Move(2))
    assert (fight.A.loadout.amounts, fight.Z.loadout.amounts, fight.pending.who) == ({}, {}, 1)


def test_a_stop_hit_opposes_costs_stamina_and_hurts_on_a_partial():
    fight, answer = pit("A Z", A=EQUAL, Z=FIGHTER), AnswerWith("stop_hit", 1)
    assert assert_odds(fight, Strike(1), answer) == approx(
        {(36, 22): 0.25, (37, 19): 0.25, (40, 17): 0.45, (40, 12): 0.05}
    )
    assert answer not in [each.answer for each in fight.forecast(Shove(1))]
    fight.roll("full", Strike(1), answer)
    assert (fight.Z.stamina.points, fight.Z.actions.left) == (12, 2)


def test_ganging_up_and_wet_planks():
    assert "gang_up" not in pit("A Z").modifiers(Strike(1))
    fight = pit("A Zp B")
    assert (fight.modifiers(Strike(2))["gang_up"], fight.modifiers(Shove(2))["wet_planks"]) == (2, 3)
    assert "gang_up" not in fight.modifiers(Shove(2)) and "wet_planks" not in fight.modifiers(Strike(2))


def test_without_signatures_only_the_rulesets_abilities_are_left():
    fight = pit("A Z B", signatures=False, everyone=["leg_sweep"])
    assert {each.id for each in fight.actions(fight.A)} - {
        each.id for each in Arena("A Z").actions(Arena("A Z").A)
    } == {"leg_sweep"}
    assert "gang_up" not in fight.modifiers(Strike(2))
    fight.roll("full", Strike(2), Oppose())
    assert fight.Z.loadout.amounts == {}


def the_pit(library, seed=0):
    scenario = library.get(Scenario, "pit")
    return Setup(scenario, scenario.rules, seed)


def test_under_brawl_everyone_can_sweep_and_can_still_strike():
    battle = Battle(the_pit(OWN))
    assert all(
        {"leg_sweep", "strike"} <= {each.id for each in battle.actions(who)} for who in battle.fighters
    )


def test_the_computer_plays_the_pit_to_its_end():
    battle = Battle(the_pit(OWN))
    for command in commands(battle, dict.fromkeys(SIDES, LEVELS["veteran"].decide)):
        battle.apply(command)
    assert battle.ending


@pytest.mark.parametrize("fate", ["changed", "gone"])
def test_a_save_plays_on_as_it_began_whatever_becomes_of_the_files(home, tmp_path, fate):
    shutil.copytree(FOLDER, home)
    match = play(begin(the_pit(Library(), 3)), 12)
    files.write(tmp_path / "pit.json", match)
    if fate == "gone":
        shutil.rmtree(home)
    else:
        for path in home.glob("[ac]*/mine.toml"):
            path.write_text(path.read_text().replace("2", "9"))
        assert the_pit(Library(), 3) != match.record.battle.setup
    later = play(files.read(tmp_path / "pit.json"))
    assert (whole(later), discrepancy(later.record)) == (whole(play(match)), None)
    assert {each.act.action for each in only(Acted, later.record.events())} >= {"leg_sweep", "set_spear"}
