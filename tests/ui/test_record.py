"""Medals and past battles, on the screen."""

from game.battle.commands import Yield
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.scenarios import Scenario
from game.records import honours, past_battles
from game.saves import autosave
from game.saves.match import HUMAN, Match
from game.ui.review.scene import Review
from game.ui.screens.starting import battle_of
from tests.records.test_records import fill_disk


def begin(window):
    library = window.app.library
    record = Record.begin(Setup(library.get(Scenario, "holmgang"), library.rules(), 1))
    return window.open(battle_of(window.app, Match(record, {"blue": HUMAN, "amber": "recruit"})))


def test_a_victory_is_recorded_at_once_with_its_medal_and_can_be_reviewed(window):
    begin(window).flow.command(Yield("amber"))
    assert honours.load()[0].beaten == {("holmgang", "recruit")}  # before it is even acted out
    window.settle()
    assert "Bronze" in window.text()
    window.click("Leave")
    window.click("Record")
    assert "Bronze 1 of" in window.text() and "Silver 0 of" in window.text() and "Victory" in window.text()
    window.click("Review")
    assert isinstance(window.scene, Review)


def test_a_battle_that_a_full_disk_kept_out_of_the_record_can_be_ended_again(window, monkeypatch):
    scene = begin(window)
    with monkeypatch.context() as patch:
        fill_disk(patch)
        scene.flow.command(Yield("amber"))
    assert not past_battles.listing() and "the disk is full" in window.app.notice
    assert autosave.resume().record.battle.pending
