"""The workshop and the editors, with a user's abilities."""

import pytest

from game.content.library import Library
from game.content.scenarios import Scenario
from game.content.warriors import Warrior
from game.skirmish.points import price
from game.ui.editors.board.scene import ScenarioEditor
from game.ui.editors.warrior.scene import WarriorEditor
from game.ui.workshop.handouts import Handouts
from game.ui.workshop.lab import Lab
from game.ui.workshop.odds import Odds
from tests.home_made import furnish
from tests.ui.window import Window


@pytest.fixture
def window(home, monkeypatch):
    furnish(home)
    return Window(monkeypatch, (1280, 720))


def test_the_lab_follows_a_scenarios_rules_until_others_are_chosen(window):
    lab = window.open(Lab(window.app))
    window.click(lab.bench.scenario.name)
    window.click("Arena")
    assert lab.bench.rules.id == "scrap"
    window.click("Scrap")
    window.click("Curve")
    assert lab.bench.rules.id == "curve"


def test_the_handouts_follow_a_scenarios_rules(window):
    handouts = window.open(Handouts(window.app))
    window.click(handouts.tableau.scenario.name)
    window.click("Arena")
    assert handouts.rules_in_play().id == "scrap"


def test_a_test_of_a_scenario_is_played_under_its_rules(window):
    window.open(ScenarioEditor(window.app, Library().get(Scenario, "arena"), False, lambda _: None))
    window.click("Test play")
    assert window.scene.rules_in_play().id == "scrap"


def test_the_odds_screen_offers_a_warriors_own_actions(window):
    odds = window.open(Odds(window.app))
    odds.asked = odds.asked.changed("attacker", Library().get(Warrior, "gladiator"))
    window.click("Two warriors")
    window.click("More…")
    window.click("Low Cut")
    assert odds.asked.action == "low_cut" and "cannot" not in window.text()
    window.click("Two ratings")
    assert odds.asked.action == "strike"


def test_the_warrior_editor_shows_abilities_and_keeps_them_as_it_prices_a_change(window):
    gladiator = Library().get(Warrior, "gladiator")
    window.open(WarriorEditor(window.app, gladiator, False, lambda _: None))
    window.click("Abilities")
    assert "Pounce" in window.text()
    window.click("Gear")
    window.click("Shield")
    window.click("Save")
    saved = Library().get(Warrior, "gladiator")
    assert (saved.abilities, saved.summons) == (gladiator.abilities, gladiator.summons)
    assert saved.shield and saved.cost == price(saved)
