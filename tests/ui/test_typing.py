"""Keys with modifiers, on any layout and any system; and the fields that are typed in."""

import sys

import pygame
import pytest
from pygame import KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_LSHIFT

from game.ui import input, keys
from game.ui.dialogs import Naming, Picker
from game.ui.editors.board.telling import Telling
from game.ui.keys import Keys
from game.ui.kit.controls import Field
from game.ui.settings import SettingsScene


def key(letter, place, mod=0):
    return pygame.Event(pygame.KEYDOWN, key=ord(letter), scancode=getattr(pygame, f"KSCAN_{place}"), mod=mod)


@pytest.mark.parametrize(
    ("event", "intent"),
    [
        (key("v", "V"), "speed"),
        (key("v", "V", pygame.KMOD_CAPS | pygame.KMOD_NUM), "speed"),
        (key("v", "V", KMOD_LCTRL), None),
        (key("v", "V", KMOD_LGUI), None),
        (key("q", "Q", KMOD_LCTRL | pygame.KMOD_RALT), None),  # AltGr, for a German @
        (key("\t", "TAB", KMOD_LALT), None),
        (key("\r", "RETURN", KMOD_LALT), "fullscreen"),
        (key("&", "1", KMOD_LSHIFT), "move"),
        (key("ы", "S", KMOD_LCTRL), "save"),
        (key("ζ", "Z", KMOD_LGUI), "undo"),
        (key("z", "Y", KMOD_LCTRL), "undo"),  # German
        (key(";", "Q"), "less"),  # Greek
    ],
)
def test_a_key_means_the_same_on_any_layout_and_modifiers_count(window, event, intent):
    assert Keys({}).intent(event) == intent


@pytest.mark.parametrize("letter", "qй;")
def test_the_stands_exit_is_the_same_on_any_layout(window, letter):
    assert keys.chord(key(letter, "Q", KMOD_LCTRL | KMOD_LSHIFT)) == "ctrl+shift+q"


def test_a_mac_needs_no_function_key_but_may_use_one(window, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    mac = Keys({})
    assert [mac.name(each) for each in ("reference", "save", "fullscreen")] == ["Cmd+R", "Cmd+S", "Cmd+F"]
    assert not [name for name in mac.bound.values() if name[0] == "f" and name[1:].isdigit()]
    f1 = pygame.Event(pygame.KEYDOWN, key=pygame.K_F1, scancode=0, mod=0)
    assert mac.intent(key("r", "R", KMOD_LGUI)) == mac.intent(f1) == "reference"
    assert mac.rebind("undo", "f1") == {"undo": "f1"}


def test_a_chord_can_be_bound(window):
    window.open(SettingsScene(window.app))
    window.click("Z")
    window.press("left ctrl", "u", mod=KMOD_LCTRL)
    assert window.app.settings.keys == {"undo": "ctrl+u"} and "Ctrl+U" in window.text()


def test_a_gamepad_that_has_gone_again_is_passed_over(window):
    window.frame(pygame.Event(pygame.CONTROLLERDEVICEADDED, device_index=9))
    assert "Settings" in window.text()
    with pytest.raises(pygame.error):
        input.controller.Controller(9)


@pytest.fixture
def names(window):
    accepted = []
    window.open(Naming(window.app, "Name", "Old Grey Maud", accepted.append))
    return accepted


def test_text_input_is_on_only_while_a_field_has_the_focus(window, monkeypatch):
    told = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: told.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: told.append("off"))
    window.press("down")
    window.open(Naming(window.app, "Name", "", print))
    window.type("a")
    assert told == ["on"]
    window.press("tab")
    assert told == ["on", "off"]
    window.press("up", "escape")
    assert told == ["on", "off", "on", "off"]


@pytest.mark.parametrize(
    ("system", "command", "by_word"), [("win32", KMOD_LCTRL, KMOD_LCTRL), ("darwin", KMOD_LGUI, KMOD_LALT)]
)
def test_words_are_selected_cut_and_pasted(window, names, monkeypatch, system, command, by_word):
    monkeypatch.setattr("game.ui.text_entry.sys.platform", system)
    window.press("right")
    window.press("left", mod=by_word | KMOD_LSHIFT)
    window.press("x", mod=command)
    assert pygame.scrap.get_text() == "Maud"
    window.press("backspace", "home")
    window.press("v", mod=command)
    window.press("delete", mod=by_word)
    window.press("a", "c", mod=command)
    assert pygame.scrap.get_text() == "Maud Grey"
    pygame.scrap.put_text("Two\r\nlines" + "!" * 99)
    window.press("v", mod=command)
    window.press("return")
    assert names == ["Two lines" + "!" * 51]


def test_the_mouse_selects(window, names):
    shown = dict(window.words())["Old Grey Maud"]
    window.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(shown.right + 40, shown.centery), button=1))
    between = shown.left + shown.width * 0.6, shown.centery
    window.frame(pygame.Event(pygame.MOUSEMOTION, pos=between, buttons=(1, 0, 0)))
    window.press("backspace", "return")
    assert names == ["Old Grey"]


def test_a_composition_is_shown_and_has_the_keys_until_it_is_done(window, names):
    window.press("end")
    window.frame(pygame.Event(pygame.TEXTEDITING, text="ni", start=2, length=0))
    window.press("backspace", "return", "escape")
    assert "Old Grey Maudni" in window.text() and not names
    window.type("你")
    window.press("return")
    assert names == ["Old Grey Maud你"]


def test_a_long_text_shows_the_part_that_the_caret_is_in(window):
    window.open(Naming(window.app, "Name", "A" + "W" * 58 + "Z", print))
    assert "WZ" in window.text() and "AW" not in window.text()
    window.press("home")
    assert "AW" in window.text() and "WZ" not in window.text()
    window.open(Telling(window.app, "Story", "First.\n" + "more\n" * 40 + "Last.", print))
    assert "Last." in window.text() and "First." not in window.text()
    window.press("home")
    assert "First." in window.text()


def test_a_gamepad_types_on_the_screen(window, names):
    a, b, down = (getattr(pygame, f"CONTROLLER_BUTTON_{each}") for each in ("A", "B", "DPAD_DOWN"))
    for button in (a, down, a, b):
        window.pad(button)
    window.press("return")
    assert len(names) == 1 and names[0] in list("90-")


def test_a_list_follows_its_thumb(window):
    window.open(Picker(window.app, "Pick", {n: (f"Row {n}.", "") for n in range(100)}, 0, print))
    up, down = (dict(window.words())[sign] for sign in "▲▼")
    x, top = up.centerx, up.bottom + 20
    window.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, top), button=1))
    assert "Row 0." in window.text()
    for y, row in ((down.bottom + 50, 99), ((up.y + down.y) // 2, 55)):
        window.frame(pygame.Event(pygame.MOUSEMOTION, pos=(x - 200, y), buttons=(1, 0, 0)))
        assert f"Row {row}." in window.text() and "Row 0." not in window.text()
    window.frame(pygame.Event(pygame.MOUSEBUTTONUP, pos=(x, top), button=1))
    window.move((x, top))
    assert "Row 55." in window.text()


@pytest.mark.parametrize(
    ("pieces", "text"),
    [
        (["Old\x0bNan"], "Old Nan"),
        (["Jose\u0301"], "José"),
        (["Jose", "\u0301"], "José"),
        (["abcde"] * 2, "abcdeab"),
    ],
)
def test_a_field_holds_only_what_a_file_would_give_back(pieces, text):
    field = Field(limit=7)
    for piece in pieces:
        field.type(piece)
    assert (field.text, field.caret) == (text, len(text))
