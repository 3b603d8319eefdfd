"""Fingers on the screen, as SDL tells of them; and a trackpad, which is not one."""

import re

import pygame
import pytest
from pygame import Vector2

from game.battle.commands import Move
from game.ui.battle.sheet import WarriorSheet
from game.ui.dialogs import Naming, Picker
from game.ui.screens.result import Result
from tests.arena import Strike
from tests.ui import by_touch
from tests.ui.stand.visitors import open_stand
from tests.ui.test_battle import at, fight, given
from tests.ui.test_zooming import BOARD

OTHER_DEVICES = re.compile(r"\b([Cc]lick|[Pp]oint at|Enter|Esc|Space|arrows|any key)\b")


@pytest.fixture(autouse=True)
def _still(window):
    window.app.change_settings(reduced_motion=True, speed="instant")


def test_the_demo_is_finished_by_touch_alone(window, monkeypatch):
    monkeypatch.setattr("game.ui.lessons.scene.new_seed", lambda: 7)
    open_stand(window, idle_seconds=600)
    window.app.change_settings(speed="instant", reduced_motion=True)
    window.tap((400, 300))
    window.app.change_settings(speed="instant", reduced_motion=True)
    said = by_touch.learn(window)
    assert "Step 12 of 13" in said and "Hold its button" in said and not OTHER_DEVICES.findall(said)
    window.tap("Fight!")
    by_touch.fight(window)
    assert isinstance(window.scene, Result)


def test_a_tap_shows_and_a_second_does_it(window):
    record = fight(window)
    for name in ("B2", "C2", "C2"):
        assert not given(record)
        window.tap(at(window, name))
        window.settle()
        assert not OTHER_DEVICES.findall(window.text())
    assert "Tap again to Move" in window._words.values()
    assert given(record) == [Move(record.battle.board.named("C2"))]
    window.tap("Undo")
    window.settle()
    window.tap(at(window, "E2"))
    assert "backfire" in window.text() and not given(record)
    window.tap("Cancel")
    window.frame()
    assert "backfire" not in window.text()
    for _ in range(2):
        window.tap(at(window, "E2"))
    window.settle()
    assert given(record)[1] == Strike(2)


def test_a_hold_tells_and_does_nothing(window):
    window.app.change_settings(always_ask=True)
    record = fight(window, "A Z")
    window.hold("Parry")
    assert "Hold again: the whole rule" in window._words.values() and not window.app.input.expanded
    window.hold("Parry")
    assert window.app.input.expanded and not given(record)
    window.hold(at(window, "B1"))
    assert isinstance(window.scene, WarriorSheet)
    window.hold("Back")  # which has nothing to tell, so that was a slow tap
    window.scene.flow.command(Strike(1))
    window.settle()
    window.hold("Take the hit")
    assert window.scene.aim.answer.action == "take_hit" and given(record) == [Strike(1)]


def test_fingers_drag_and_pinch_the_board_and_give_no_command(window):
    record = fight(window, BOARD)
    view = window.scene.stage.view
    middle, across, rung = Vector2(view.viewport.center), Vector2(50, 0), view.rungs.index(view.rung)
    window.swipe((middle - across, middle - 1.4 * across), (middle + across, middle + 1.4 * across))
    window.settle()
    assert view.rungs.index(view.rung) == rung + 1
    for fingers in ([middle], [middle - across, middle + across]):
        before = view.spot(0)
        window.swipe(*((each, each - (80, 0)) for each in fingers))
        assert before[0] - view.spot(0)[0] == pytest.approx(80, abs=1)
    window.swipe((middle - 1.4 * across, middle - across), (middle + 1.4 * across, middle + across))
    assert view.rungs.index(view.rung) == rung and not given(record) and not window.scene.aim.pinned


def test_a_list_follows_a_finger_and_no_row_is_pressed(window):
    picked = []
    window.open(Picker(window.app, "Pick", {n: (f"Row {n}.", "") for n in range(50)}, 0, picked.append))
    start, end = window.find("Row 9."), window.find("Row 2.")
    window.swipe((start, end))
    assert not picked
    window.tap(end)
    assert picked == [9]


def test_a_finger_that_just_misses_a_small_button_presses_it(window):
    window.open(Picker(window.app, "Pick", {n: (f"Row {n}.", "") for n in range(50)}, 0, print))
    beside = Vector2(window.find("▼")) + Vector2(19, 0)
    window.click((round(beside.x), round(beside.y)))
    assert "Row 0." in window.text()
    window.tap(beside)
    assert "Row 0." not in window.text()


def test_a_name_is_typed_on_the_screen(window):
    names = []
    window.open(Naming(window.app, "Name", "Maud", names.append))
    for label in ("Maud", "Z", "o", "x", "Rub out", "é ! +", "ë", "Done", "Save"):
        window.tap(label)
    assert names == ["Zoë"]


def test_neither_sdls_copy_of_a_tap_nor_a_trackpad_presses_anything(window):
    where = window.find("Settings")
    clicks = [
        pygame.Event(kind, pos=where, button=1, touch=True)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    ]
    on_trackpad = [window.finger(kind, where) for kind in (pygame.FINGERDOWN, pygame.FINGERUP)]
    for event in on_trackpad:
        event.window = None
    window.frame(*clicks, *on_trackpad)
    assert len(window.app.scenes) == 1 and window.app.keys.device == "mouse"


def test_a_finger_whose_lifting_was_never_told_does_not_spoil_later_taps(window):
    window.frame(window.finger(pygame.FINGERDOWN, (1, 1), 5))
    window.frame(seconds=9)
    window.tap("Settings")
    assert "Reduced motion" in window.text()


@pytest.mark.parametrize(
    ("speeds", "steps"),
    [([0.3, 1.2, 3.5, *(6.1 * 0.93**n for n in range(50))], 1), ([1.1] * 30, 2)],
    ids=["flick", "steady"],
)
def test_a_trackpad_zooms_a_step_at_a_time(window, speeds, steps):
    fight(window, BOARD)
    view = window.scene.stage.view
    view.zoom(-9)
    window.move(view.viewport.center)
    turns = [pygame.Event(pygame.MOUSEWHEEL, x=0, y=int(speed), precise_y=speed) for speed in speeds]
    for first in range(0, len(turns), 5):
        window.frame(*turns[first : first + 5], seconds=5 / 60)
    assert view.rungs.index(view.rung) == steps < len(view.rungs) - 1
