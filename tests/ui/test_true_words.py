"""Forecasts, logs, sheets, cards and the result say only what is so."""

import pytest

from game.battle.commands import (
    EndTurn,
    LowerComplexity,
    Move,
    Reshape,
    SetActions,
    SetCondition,
    SetPool,
    Stabilise,
)
from game.battle.record import Record
from game.battle.setup import Setup
from game.cli.app import run
from game.content.abilities import Ability
from game.content.acquisitions import Talent
from game.content.library import Library
from game.content.scenarios import Scenario
from game.content.warriors import Summons, Trait, Warrior, Weapon
from game.expedition.figures import changes
from game.expedition.talents import taught
from game.handouts.cards import cards
from game.handouts.pictures import Album
from game.narration.log import Log
from game.saves.match import HUMAN, Match
from game.ui.editors.warrior.scene import WarriorEditor
from game.ui.screens.result import Result
from tests.arena import MINDLESS, Parry, Strike, setup, tradition, warrior
from tests.expedition.trips import journey
from tests.ui.test_battle import at, battle_of, fight

BRAWLER = Trait(name="Brawler", bonus=2, bonus_to=("shove",))


def order(window, *commands):
    for command in commands:
        window.scene.flow.order(command)
    window.settle()


def sheet_text(window, who, **dials):
    fight(window, "A . Z", A=who, **dials)
    window.scene.aim.inspect(0)
    window.frame()
    return window.text()


def log_text(window):
    return window.scene.conductor.log.as_text()


def test_a_death_save_that_fails_is_not_said_to_have_no_effect(window):
    record = fight(window, "A . Z . Y", complexity=0)
    order(window, SetPool(record.battle.world.present["amber"][0].number, "health", 0))
    while record.battle.pending.kind == "turn":
        order(window, EndTurn())
    assert "Dead" in window.text() and "IT FAILS" in window.text()
    assert "NO EFFECT" not in window.text()


def test_only_what_backfires_is_counted_as_a_backfire(window):
    """At an edge of 0 on a d20 there is no Mishap, and 5 in 20 are Failures, which here cost nothing."""
    fight(window, "A Z", "table", backfire=True, backfire_failure=0)
    window.move(at(window, "B1"))
    assert "backfire" not in window.text()
    window.press("y")
    assert "BACKFIRE 0%" in window.text() and "IT FAILS 25.0%" in window.text()


def test_a_parried_attack_is_no_backfire(window):
    """Z's Parry stops half, and 5 in 20 of the rest fail."""
    fight(window, "A Z", "table", backfire=True)
    order(window, EndTurn(), Parry(), EndTurn())
    window.move(at(window, "B1"))
    assert "12% backfire" in window.text()
    window.press("y")
    assert "BACKFIRE 12.5%" in window.text() and "IT FAILS 50.0%" in window.text()


def test_a_modifier_of_nothing_is_not_logged_as_taken_off(window):
    fight(window)
    window.press("g")
    window.click("Modifiers")
    window.click("Its name")
    window.type("Prone")
    window.scene.tab.amount = 0
    window.click("Add")
    window.scene.close()
    assert "Prone" not in log_text(window)


def test_ending_one_alteration_does_not_say_that_the_other_is_over(window):
    fight(window)
    order(window, SetCondition(0, "boon", 1), SetCondition(0, "bane", 1), SetCondition(0, "boon", 0))
    assert "A is no longer Bolstered." in log_text(window)


def test_actions_that_the_referee_took_were_not_spent_on_defence(window):
    fight(window, "A . Z")
    order(window, SetActions(1, 0), EndTurn())
    assert "Z has no action left for this turn." in log_text(window)


def test_the_mountebank_has_no_attack_to_take_health_with(window):
    text = sheet_text(window, Library().get(Warrior, "mountebank"))
    assert "No Attack" in text and "Its Attack" not in text


@pytest.mark.parametrize(
    ("fields", "said", "unsaid"),
    [
        ({"magic": 3, "tradition": tradition(pool="stamina")}, "Its Attack takes Stamina.", "No Attack"),
        ({"magic": 3, "tradition": tradition(favoured="heal", barred=("heal",))}, "No Heal", "Good at"),
        ({"magic": 0, "tradition": tradition()}, "It can cast no spell.", "Cast "),
        ({"magic": 3, "tradition": tradition(), "traits": (MINDLESS,)}, "It can cast no spell.", "Cast "),
    ],
)
def test_a_sheet_tells_only_of_spells_that_can_be_cast(window, fields, said, unsaid):
    text = sheet_text(window, warrior(**fields))
    assert said in text and unsaid not in text


def test_a_sheet_counts_gear_and_traits_as_the_card_does(window):
    rapier = Weapon(name="Rapier", damage=5, bonus=1)
    text = sheet_text(window, warrior(melee=4, weapon=rapier, shield=True, traits=(BRAWLER,)))
    assert "Strike 4 +1 4 +1 5" in text and "Shove 4 +2 4 3" in text


def test_so_does_the_editor(window, home):
    (home / "warriors").mkdir(parents=True)
    (home / "warriors" / "nan.toml").write_text('weapon = "sword"\nskills.melee = 4\ntraits = ["brawler"]')
    window.open(WarriorEditor(window.app, Library().get(Warrior, "nan"), False, print))
    assert "Shove 4 +2" in window.text()


def test_so_does_a_talent():
    trip = journey(warrior(name="Nan", melee=4, traits=(BRAWLER,)))
    assert ("Shove", 6, 7) in changes(
        trip, trip.company[0], taught(trip.company[0], Talent(raises="melee"), trip.rules)
    )


def test_a_sheet_leaves_out_skills_and_losses_that_are_not_in_play(window):
    text = sheet_text(window, warrior(melee=4), complexity=1)
    assert "melee 4" not in text and "Shove 0 0 –" in text


def test_a_state_that_a_trait_ignores_is_not_said_to_cost_anything(window):
    fight(window, "A . Z", A=warrior(traits=(Trait(name="Frenzied", ignores=("wounded",)),)))
    order(window, SetPool(0, "health", 1))
    window.scene.aim.inspect(0)
    window.frame()
    assert "Wounded" in window.text() and "−3" not in window.text()


def test_a_card_gives_the_mindless_no_defence_against_a_taunt(tmp_path):
    card = cards(setup("A Z", A=warrior(traits=(MINDLESS,))), Album(tmp_path))[0]
    assert [name for name in ("Strike", "Taunt") if name in (row.name for row in card.ratings)] == ["Strike"]


def test_a_creatures_card_stops_at_the_level_that_calls_the_next(tmp_path):
    school = tradition(summons=tuple(Summons(level, warrior(name="Imp")) for level in (1, 2, 5)))
    found = cards(setup("A Z", A=warrior(magic=6, tradition=school)), Album(tmp_path))
    assert [card.kind for card in found[1:4]] == [
        "Summoned at level 1",
        "Summoned at levels 2 to 4",
        "Summoned at level 5 or more",
    ]


def test_a_loss_of_nothing_has_no_sign(window):
    fight(window, "A Z", Z=warrior(melee=6))
    order(window, SetCondition(1, "ward", 11), Strike(1))  # only a Critical gets past it, by 1
    assert "to be hit" in window.text() and "−0.0" not in window.text()


def test_the_odds_never_round_a_chance_up_to_certainty(capsys):
    """Only four Disadvantaged dice that all show 20 would be a Critical: 1 in 160,000."""
    run(["odds", "--attack", "30", "--defence", "0", "--rules", "advantage", "--advantage", "-3"])
    assert ">99.99%" in capsys.readouterr().out


def test_the_result_says_that_the_stable_will_live(window):
    record = Record.begin(setup("A . Z . Y", rounds=1))
    record.apply(SetPool(2, "health", 0))
    record.apply(Stabilise(2))
    while record.battle.pending:
        record.apply(EndTurn())
    window.open(Result(window.app, Match(record, {"blue": HUMAN, "amber": HUMAN}), None, None))
    lines = [words for words, _ in window.words()]
    assert (lines.count("Standing"), lines.count("Down, but will live")) == (2, 1)


def test_the_rules_follow_a_complexity_that_the_referee_has_lowered(window):
    fight(window, "A . Z")
    order(window, LowerComplexity(1))
    window.scene.intend("reference")
    told = {term.name: term.text for terms in window.scene.chapters.values() for term in terms}
    assert "Complexity 1" in told and "Stamina" not in told["Move"] + told["Pools"]


def test_terrain_that_is_written_in_a_scenario_with_no_id_is_told_apart(window, home):
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios" / "bog.toml").write_text(
        """
rounds = 5
map = ". m p ."
terrain = [{ symbol = ".", name = "Turf" }, { symbol = "m", name = "Mire", cost = 3 }, { symbol = "p", name = "Pit", cost = 0 }]
blue = [{ warrior = "spearman", at = "A1" }]
amber = [{ warrior = "spearman", at = "D1" }]
"""
    )
    library = Library()
    record = Record.begin(Setup(library.get(Scenario, "bog"), library.rules()))
    window.open(battle_of(window.app, Match(record, {"blue": HUMAN, "amber": HUMAN})))
    window.settle()
    window.move(at(window, "B1"))
    assert "MIRE" in window.text().upper() and "Takes 3 Pace" in window.text()


@pytest.mark.parametrize(("tar", "source"), [(0, "Embers"), (3, "The ground")])
def test_the_log_gives_terrain_with_no_id_no_other_terrains_name(home, tar, source):
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios" / "forge.toml").write_text(
        f"""
rounds = 5
map = ". e . . t"
terrain = [
    {{ symbol = ".", name = "Turf" }},
    {{ symbol = "e", name = "Embers", burn = 2 }},
    {{ symbol = "t", name = "Tar", cost = 2, burn = {tar} }},
]
blue = [{{ warrior = "spearman", at = "A1" }}]
amber = [{{ warrior = "spearman", at = "C1" }}]
"""
    )
    library = Library()
    scenario = library.get(Scenario, "forge")
    record = Record.begin(Setup(scenario, library.rules()))
    record.apply(Move(1))
    record.apply(Reshape(3, scenario.terrain[1].tile(0)))
    log = Log(record.battle.setup)
    for event in record.events():
        log.tell(event)
    told = " ".join(line.text for line in log.lines)
    assert f"{source}: Amber Spearman" in told and "D1 is Embers" in told


def test_two_actions_of_one_name_each_have_their_figure():
    jab, hook = (
        Ability(id=key, name="Punch", target="foe", attack=rating, defence="evade", hit="1")
        for key, rating in (("jab", "melee + 1"), ("hook", "nerve"))
    )
    trip = journey(warrior(melee=2, abilities=(jab, hook)))
    member = trip.company[0]
    assert ("Punch", 3, 4) in changes(trip, member, taught(member, Talent(raises="melee"), trip.rules))
