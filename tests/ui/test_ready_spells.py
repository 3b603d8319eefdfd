"""Ready spells on the action bar, and the builder behind them."""

import pygame

from game.battle.commands import Use
from tests.arena import Cast
from tests.battle.test_traditions import tide_caller
from tests.ui.test_battle import at, fight, given


def foe(window):
    """The nearest, which the keys pick first."""
    return window.scene.battle.fighters[2]


def on_foe(window):
    return at(window, window.scene.battle.board.name(foe(window).position.hex))


def test_a_ready_spell_needs_only_a_target(window):
    record = fight(window, A=tide_caller())
    window.click("Breaker")
    assert "hit for 8 Health, Reeling" in window.text() and "Burst" not in window.text()
    window.click(on_foe(window))
    window.press("return")
    assert given(record)[-1] == Use("breaker", foe(window).number, 0, 4)


def test_the_whole_builder_is_one_click_further_and_keeps_the_spell(window):
    record = fight(window, A=tide_caller())
    window.click("Breaker")
    window.click("All spells")
    assert window.scene.flow.planner.chosen.id == "breaker"
    window.click("Burst")
    window.click(at(window, "F2"))
    window.press("return")
    assert given(record) == [Cast(12, 0, "burst", 3, 0)]


def test_a_ready_spell_has_a_key_and_starts_at_its_own_level(window):
    record = fight(window, A=tide_caller())
    window.press("n", "s", "b", "a", "return")
    assert given(record)[-1] == Use("breaker", foe(window).number, 0, 3)


def test_a_gamepad_casts_a_ready_spell(window):
    record = fight(window, A=tide_caller())
    window.pad(pygame.CONTROLLER_BUTTON_Y)
    window.scene.focus = next(rect.center for words, rect in window.words() if words == "Spray")
    window.pad(pygame.CONTROLLER_BUTTON_A)
    window.pad(pygame.CONTROLLER_BUTTON_A)
    assert given(record)[-1] == Use("spray", foe(window).number, 0, 1)


def test_pointing_at_a_foe_means_the_slow_spell_before_the_quick_one(window):
    fight(window, A=tide_caller())
    window.move(on_foe(window))
    assert "Breaker, level 4" in window.text()
