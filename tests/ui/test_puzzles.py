"""A puzzle, played in the window."""

import pytest

from game.battle.commands import Move
from game.records import honours
from tests.arena import Shove, Strike
from tests.puzzles.test_puzzles import BRAWL, BRINK


@pytest.fixture
def play(window, home, monkeypatch):
    """Opens a puzzle of the user's own. The thinker answers at once."""
    thinker, asked = window.app.thinker, []
    monkeypatch.setattr(thinker, "work_out", asked.append)
    monkeypatch.setattr(thinker, "answer", lambda: asked.pop()())

    def play(text):
        (home / "puzzles").mkdir(parents=True)
        (home / "puzzles" / "own.toml").write_text(
            f'name = "A brink"\ngrade = 1\nhint = "Mind his breath."\n{text}'
        )
        window.app.change_settings(speed="instant")
        window.scene.resumed()
        window.click("Puzzles")
        window.click("A brink")
        window.settle()

    return play


def give(window, command):
    window.scene.flow.command(command)
    window.settle()


def test_a_wrong_line_is_told_its_odds_and_the_right_one_is_kept_as_solved(window, play):
    play(BRINK)
    assert "Bring down Zed." in window.text() and "breath" not in window.text()
    window.press("h")
    assert "Mind his breath." in window.text()
    give(window, Strike(1))
    assert (
        "81% at best" in window.text() and "Shove Zed" not in window.text() and not honours.load()[0].puzzles
    )
    window.click("Show me")
    assert "Best, at 99%: Shove Zed." in " ".join(window.text().split())
    assert window.scene.battle.fighters[1].health.points == 6
    window.click("Try again")
    window.settle()
    give(window, Shove(1))
    assert "Solved" in window.text() and honours.load()[0].puzzles == {"own"}
    window.press("escape")
    assert "1 of " in window.text()


def test_a_puzzle_that_cannot_be_worked_out_says_so(window, play):
    play(BRINK.replace("health = 6", 'health = 0\n[[amber]]\nwarrior = "wolf"\nat = "D1"'))
    assert "That puzzle has a mistake" in window.text() and "nothing to decide" in " ".join(
        window.text().split()
    )


def test_the_foe_takes_its_turn_before_the_verdict(window, play):
    play(BRAWL)
    give(window, Move(3))
    while not window.scene.verdict:
        window.press("k")
        window.settle()
    assert any(
        getattr(each.command, "target", None) == 0 for each in window.scene.conductor.record.history[2:]
    )
