"""Unexpected errors when the disk has failed as well, and a computer player that never answers."""

from contextlib import closing

import pytest

from game.ai.thinker import Thinker
from game.battle import flow
from game.battle.commands import EndTurn
from game.saves import autosave, files
from game.ui.launch import recover
from tests.arena import Parry
from tests.saves.matches import begin
from tests.ui.test_battle import fight


def test_a_battle_with_no_autosave_is_rescued_as_it_was_before_the_error(window, monkeypatch):
    with closing(autosave.Autosave(begin())):  # another copy of the game
        record = fight(window)
    window.scene.flow.order(Parry())
    before = record.battle.snapshot()
    with monkeypatch.context() as broken, pytest.raises(ZeroDivisionError) as error:
        broken.setattr(flow, "run_on", lambda world: 1 / 0)
        record.apply(EndTurn())
    recover(window.app, error.value)
    (rescued,) = files.listing()
    assert "kept under Load" in window.text()
    assert files.read(rescued.path).record.battle.snapshot() == before != record.battle.snapshot()


def test_with_no_room_on_the_disk_nothing_is_promised(window, home):
    home.write_text("a file, where the folder should be")
    fight(window)
    recover(window.app, ZeroDivisionError())
    assert "There is no report" in window.text() and "could not be kept" in window.text()


def test_the_window_answers_however_long_the_champion_thinks(window, monkeypatch):
    monkeypatch.setattr(Thinker, "answer", lambda _: None)
    record = fight(window, amber="champion")
    window.scene.flow.order(EndTurn())
    for _ in range(5):
        window.frame(seconds=1)
    window.press("escape")
    assert "Paused" in window.text() and record.battle.pending.side == "amber"
