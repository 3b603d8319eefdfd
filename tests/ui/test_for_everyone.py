"""Sight, motion, alphabets and gamepads; and dice that can be seen to be fair."""

from itertools import combinations
from typing import get_args

import numpy as np
import pygame
import pytest

from game.art.figures import figure
from game.art.fonts import Face, font
from game.art.palette import LIVERY
from game.battle.events import Rolled
from game.ui.battle.pause import Pause
from game.ui.battle.scene import BattleScene
from game.ui.home.title import PLAY, TOOLS, Title
from game.ui.keys import BINDINGS
from game.ui.kit.page import Page
from game.ui.screens.result import Result
from tests.arena import Cast, Strike, caster, warrior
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
SCREENS = [
    (),
    *((label,) for label in (*PLAY, *TOOLS)),
    ("Scenarios", "To battle"),
    ("Quick skirmish", "Buy…"),
    ("Workshop", "Copy"),
    ("Workshop", "Boards", "Copy"),
    ("Workshop", "Abilities", "Copy", "Begin"),
    ("Expedition", "Set out"),
]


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


def _inked(window, text_size):
    """Each line of text, with the place of its letters alone."""
    window.app.change_settings(text_size=text_size)
    pictures = window.app.page_of(window.scene).pictures
    inks = {
        image.get_rect(topleft=at).center: image.get_bounding_rect(120).move(at) for image, at in pictures
    }
    return [(words, inks[rect.center]) for words, rect in window.words() if words.strip()]


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720)])
@pytest.mark.parametrize("way", SCREENS, ids=" > ".join)
def test_large_text_is_larger_and_nothing_more_is_cut_short_or_runs_together(window, way, size):
    window.app.screen.window.size = size
    for label in way:
        window.click(label)
    usual, large = _inked(window, "normal"), _inked(window, "large")
    heights = [np.mean([ink.height for _, ink in lines]) for lines in (usual, large)]
    assert heights[1] > 1.05 * heights[0]
    assert sum("…" in words for words, _ in large) <= sum("…" in words for words, _ in usual)
    assert [(a, b) for (a, one), (b, other) in combinations(large, 2) if one.colliderect(other)] == []
    page = window.app.page_of(window.scene)
    edges = [*page.solid, *(each.rect for each in page.controls if each.press)]
    astride = [
        words
        for words, ink in large
        for edge in edges
        if edge.colliderect(ink) and not edge.inflate(2, 2).contains(ink)
    ]
    # Key caps sit on a button's corner, and the count of its uses on its edge.
    caps = {*(page.keys.name(intent) for intent in BINDINGS), "Esc"}
    assert [words for words in astride if words not in caps and not words.startswith("×")] == []


def test_a_key_with_a_long_name_keeps_to_its_own_button(window):
    window.app.change_settings(keys={"undo": "backspace", "threat": "caps lock"})
    fight(window)
    lines = _inked(window, "large")
    assert [(a, b) for (a, one), (b, other) in combinations(lines, 2) if one.colliderect(other)] == []


def test_hatching_grows_with_the_window(window):
    def stripes(pixels):
        page = Page(pixels, 900, window.app.keys)
        page.fill(pygame.Rect(0, 0, 180, 20), "#000000", "#ffffff")
        row = pygame.surfarray.array_red(page.pictures[0][0])[:, 5] > 127
        return np.count_nonzero(row[1:] > row[:-1])

    assert stripes((3840, 2160)) == pytest.approx(stripes((1600, 900)), abs=2)


@pytest.mark.parametrize("reduced", [False, True])
def test_with_reduced_motion_nothing_moves_while_a_player_thinks(window, reduced):
    window.app.change_settings(reduced_motion=reduced)
    fight(window)
    window.frame(seconds=10)
    pictures = set()
    for _ in range(6):
        window.frame(seconds=0.13)
        pictures.add(pygame.image.tobytes(window.surface, "RGB"))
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
    window.app.screen.window.size = 900, 700
    window.press("f11")
    assert window.surface.size == pygame.display.get_desktop_sizes()[0]
    window.press("f11")
    assert window.surface.size == (900, 700)


def test_every_die_the_seed_and_each_sides_luck_are_shown(window):
    record = fight(window, "A Z", "table", rounds=1)
    seed = f"seed {record.battle.setup.seed}"
    window.scene.flow.order(Strike(1))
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
    assert seed in window.text() and "Succeeded" in window.text()
