"""Yielding, and having a battle that is as good as won finished at once."""

from concurrent.futures import Future
from unittest.mock import Mock

import pytest
from msgspec import structs

from game.ai.players import LEVELS, commands
from game.ai.review import review
from game.battle.commands import EndTurn, Yield
from game.battle.events import Ended
from game.battle.record import Record
from game.expedition import saving
from game.lab.tally import tally
from game.saves import files
from game.saves.match import HUMAN, Match
from game.saves.verifying import discrepancy
from game.ui.lessons.school import start
from game.ui.screens.result import Result
from game.ui.screens.starting import battle_of
from tests.arena import setup, warrior
from tests.expedition.trips import in_battle, journey
from tests.ui.test_battle import fight, given

STRONG, WEAK = warrior(melee=6, str=2), warrior(health=12)


def test_a_person_yields_after_a_question_and_it_is_told_saved_and_counted(window):
    record = fight(window, amber="veteran")
    window.press("escape")
    for label in ("Yield…", "Fight on"):
        window.click(label)
    assert given(record) == []
    for label in ("Yield…", "Yield"):
        window.click(label)
    window.settle()
    assert isinstance(window.scene, Result)
    assert all(words in window.text() for words in ("Defeat", "Blue has yielded.", "Yielded"))
    assert window.scene.story.log.lines[-1].text == "Blue has yielded. Amber wins."
    loaded = files.read(files.save_named("given up", window.scene.match)).record
    assert given(loaded) == [Yield("blue")] and discrepancy(loaded) is None
    assert tally(loaded)["endings:yield"] == 1


def test_in_hot_seat_either_side_can_yield(window):
    record = fight(window)
    window.press("escape")
    for label in ("Yield…", "Amber yields"):
        window.click(label)
    assert record.battle.ending == Ended("blue", "yield")


def test_the_review_counts_the_chance_that_was_given_up_as_a_choice():
    findings = review(setup("A . . . . . . . Z"), [Yield("amber")])
    assert findings.choices("amber") == pytest.approx(-0.5, abs=0.2)
    assert findings.choices("blue") == findings.luck("blue") == 0


def test_a_guided_step_cannot_be_yielded(window):
    start(window.app, "demo")
    window.press("escape")
    assert "Paused" in window.text() and "Yield" not in window.text()


def test_a_company_that_yields_is_defeated_and_falls_back(window):
    saving.store(trip := in_battle(journey()))
    for label in ("Expedition", "Continue"):
        window.click(label)
    window.settle()
    window.press("escape")
    for label in ("Yield…", "Yield"):
        window.click(label)
    window.settle()
    assert "Yielded" in window.text() and saving.load().stage == "defeat"
    window.click("Go on")
    window.click("To camp")
    assert saving.load().at == trip.trail[-1] and saving.load().minutes > trip.minutes


def second_round(window, amber="recruit", real_dice=(), **warriors):
    """At a turn of blue's."""
    chosen = setup("A B C . . . Z", **{"A": STRONG, "B": STRONG, "C": STRONG, "Z": WEAK} | warriors)
    record = Record.begin(chosen)
    while record.battle.round < 2 or record.battle.actor.side != "blue":
        record.apply(EndTurn())
    record.battle.world.rolling.rollers |= dict.fromkeys(real_dice, "real")
    window.open(battle_of(window.app, Match(record, {"blue": HUMAN, "amber": amber})))
    window.settle()
    return record


def test_a_won_battle_is_finished_as_the_veteran_would_with_the_same_dice(window):
    record = second_round(window)
    expected = record.up_to(len(record.history))
    for command in commands(
        expected.battle, {"blue": LEVELS["veteran"].decide, "amber": LEVELS["recruit"].decide}
    ):
        expected.apply(command)
    window.click("Finish at once")
    window.settle()
    assert record.history == expected.history
    assert "Victory" in window.text() and window.scene.match.seats["blue"] == HUMAN


def test_in_a_large_battle_the_offer_waits_for_the_thinker(window, monkeypatch):
    monkeypatch.setattr("game.ui.battle.conductor.FEW_WARRIORS", 0)
    asked = []
    workers = Mock(submit=lambda question: asked.append((question, Future())) or asked[-1][1])
    monkeypatch.setattr("game.ai.thinker.Workers", lambda: workers)
    second_round(window)
    assert "Finish at once" not in window.text()
    ((question, answer),) = asked
    answer.set_result(question())
    window.settle()
    assert "Finish at once" in window.text()


def test_the_menu_gives_a_battle_that_is_being_finished_back(window):
    record = second_round(window, Z=structs.replace(WEAK, health=24))
    window.press("end", "escape", "escape")
    window.settle()
    assert record.battle.pending and window.scene.conductor.is_human(record.battle.pending)


@pytest.mark.parametrize(
    "terms",
    [{"amber": HUMAN}, {"real_dice": ("blue",)}, {"Z": warrior(melee=9, str=5, armour=4, health=60)}],
    ids=["hot seat", "real dice", "in doubt"],
)
def test_there_is_no_offer_to_finish(window, terms):
    record = second_round(window, **terms)
    played = len(record.history)
    window.press("end")
    window.settle()
    assert "Finish at once" not in window.text() and len(record.history) == played
