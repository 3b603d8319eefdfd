"""The window says what the user's files have done, or could not do."""

import pytest

from game.ui.battle.scene import BattleScene
from tests.content.test_reading import write

SWORD = "[sword]\ndamage = 30\n"


def with_gear(window, home, text):
    write(home, "gear/mine.toml", text)
    window.scene.refocused()


def names_the_file(window):
    return "mine.toml:itisnotvalidTOML" in window.text().replace(" ", "")


@pytest.mark.parametrize(
    ("screen", "start"),
    [
        ("Scenarios", "To battle"),
        ("Quick skirmish", "To battle"),
        ("Quick skirmish", "Deploy first"),
        ("Expedition", "Set out"),
    ],
)
def test_an_unreadable_file_is_named_before_play_starts(window, home, screen, start):
    with_gear(window, home, SWORD + "[x")
    window.click(screen)
    setting_up = window.scene
    window.click(start)
    assert names_the_file(window)
    window.press("escape")
    assert window.scene is setting_up


def test_the_battle_can_be_played_all_the_same(window, home):
    with_gear(window, home, SWORD + "[x")
    for label in ("Scenarios", "To battle", "Play anyway"):
        window.click(label)
    assert isinstance(window.scene, BattleScene)


@pytest.mark.parametrize("way", [("Lab", "Find out"), ("Handouts", "Make the PDF"), ("Odds", "Two warriors")])
def test_a_result_that_it_might_have_changed_is_refused(window, home, way):
    with_gear(window, home, SWORD + "[x")
    for label in way:
        window.click(label)
    assert names_the_file(window)
    assert "%" not in window.text()


@pytest.mark.parametrize("screen", ["Scenarios", "Expedition", "Handouts"])
def test_setting_up_says_what_is_replaced(window, home, screen):
    with_gear(window, home, SWORD)
    window.click(screen)
    assert "Your file gear/mine.toml replaces the shipped weapon 'sword'." in window.text()
