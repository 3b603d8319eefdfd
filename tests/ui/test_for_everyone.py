"""Sight, motion, alphabets and gamepads; and dice that can be seen to be fair."""

from typing import get_args

import numpy as np
import pygame
import pytest

from game.art.figures import figure
from game.art.fonts import Face, font
from game.art.palette import LIVERY
from game.battle.commands import Cast, Strike
from game.battle.events import Rolled
from game.ui.battle.pause import Pause
from game.ui.battle.scene import BattleScene
from game.ui.screens.result import Result
from game.ui.screens.title import Title
from tests.arena import caster, warrior
from tests.ui.test_battle import fight, given

A, B, Y = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_B, pygame.CONTROLLER_BUTTON_Y
NEXT = pygame.CONTROLLER_BUTTON_RIGHTSHOULDER
#: The lightness of linear red, green and blue: to most eyes, and with no red, green or blue cones.
EYES = {
    "greyscale": (0.213, 0.715, 0.072),
    "protanopia": (0.114, 0.783, 0.103),
    "deuteranopia": (0.278, 0.667, 0.055),
    "tritanopia": (0.211, 0.699, 0.090),
}


def pad_to(window, label):
    """Steps through the controls with a shoulder button, and presses the one with that label."""
    for _ in range(60):
        window.pad(NEXT)
        focused = window.app.input.focused(window.scene, window.app.page_of(window.scene))
        if any(words == label and focused.rect.collidepoint(rect.center) for words, rect in window.words()):
            window.pad(A)
            return window.settle()
    raise AssertionError(f"the gamepad never came to {label!r}")


@pytest.mark.parametrize("face", get_args(Face))
def test_every_typeface_has_greek_cyrillic_and_accented_latin(window, face):
    letters = "ΑάέήίόύώςΩϊЖжЁёЇїЄЎЂЉÆæØøßŁłŐőĞğİıȘșČčÑñÞðễ"
    drawn = {
        each: pygame.image.tobytes(font(face, 20).render(each, True, "white"), "RGBA")
        for each in f"{letters}語字"
    }
    assert [each for each in drawn if drawn[each] == drawn["語"]] == [
        "語",
        "字",
    ]  # the box for a missing letter


@pytest.mark.parametrize("eye", EYES)
def test_the_sides_differ_in_lightness_to_any_eye(eye):
    blue, amber = (
        np.array(pygame.Color(each.main).normalized[:3]) ** 2.2 @ EYES[eye] for each in LIVERY.values()
    )
    assert (amber + 0.05) / (blue + 0.05) > 1.5


def test_the_sides_differ_in_shape(window):
    blue, amber = (pygame.mask.from_surface(figure(warrior().look, side, 1).image) for side in LIVERY)
    assert amber.count() != blue.count()


def test_large_text_is_larger(window):
    def height():
        window.scene.resumed()
        window.frame()
        return next(rect.height for words, rect in window.words() if words == "Arena")

    pygame.display.set_mode((1280, 720))  # at 4:3 the type is already as large as fits
    fight(window)
    usual = height()
    window.app.change_settings(text_size="large")
    assert height() > 1.1 * usual


@pytest.mark.parametrize("reduced", [False, True])
def test_with_reduced_motion_nothing_moves_while_a_player_thinks(window, reduced):
    window.app.change_settings(reduced_motion=reduced)
    fight(window)
    window.frame(seconds=10)
    pictures = set()
    for _ in range(6):
        window.frame(seconds=0.13)
        pictures.add(pygame.image.tobytes(pygame.display.get_surface(), "RGB"))
    assert (len(pictures) == 1) == reduced


def test_a_gamepad_starts_a_battle_changes_a_setting_and_leaves(window):
    for label in ("Scenarios", "To battle"):
        pad_to(window, label)
    assert isinstance(window.scene, BattleScene)
    window.pad(pygame.CONTROLLER_BUTTON_START)
    assert isinstance(window.scene, Pause)
    for label in ("Settings", "Large"):
        pad_to(window, label)
    window.pad(B)
    pad_to(window, "Leave")
    assert window.app.settings.text_size == "large" and not isinstance(window.scene, BattleScene | Pause)
    window.pad(B)
    assert isinstance(window.scene, Title)


def test_a_gamepad_casts_a_spell(window):
    record = fight(window, "A . . Z", A=caster())
    window.pad(Y)
    for label in ("Cast", "Attack"):
        pad_to(window, label)
    for button in (Y, NEXT, A):
        window.pad(button)
    assert given(record) == [Cast(1, spell="attack", level=given(record)[0].level)]


def test_full_screen_keeps_the_desktops_size(window):
    window.press("f11")
    assert pygame.display.get_window_size() == pygame.display.get_desktop_sizes()[0]
    assert pygame.display.get_surface().get_flags() & pygame.FULLSCREEN


def test_every_die_the_seed_and_each_sides_luck_are_shown(window):
    record = fight(window, "A Z", "table", rounds=1)
    seed = f"seed {record.battle.setup.seed}"
    window.scene.order(Strike(1))
    (rolled,) = (event for event in record.events() if isinstance(event, Rolled))
    window.press("e")
    assert f"The die shows {rolled.throw.faces[0]}" in window.text()
    window.press("escape", "escape")
    assert seed in window.text()
    window.press("escape")
    while record.battle.pending:
        window.settle()
        window.press("space")
    window.settle()
    assert isinstance(window.scene, Result)
    assert seed in window.text() and "The odds promised" in window.text()
