import random

import pygame
import pytest

from game.content.library import Library
from game.content.model import ContentError
from game.saves.stand import Plan
from game.ui.lessons.scene import LessonScene
from game.ui.screens.result import Result
from game.ui.stand.attract import Attract, Poster
from game.ui.stand.programme import programme_of
from tests.ui.lessons.pupil import files_in, play_out, wait
from tests.ui.monkey import fiddle
from tests.ui.stand.visitors import chord, open_stand

IDLE, WARNING, FIDDLES = 30, 15, 60


@pytest.fixture
def window(window, monkeypatch):
    """The stand, of an owner who has settings to lose."""
    for module in ("stand.attract", "lessons.scene", "screens.result"):
        monkeypatch.setattr(f"game.ui.{module}.new_seed", lambda: 7)
    window.app.change_settings(music_volume=0.2)
    window.app.close(window.scene)
    open_stand(window, idle_seconds=IDLE)
    return window


def let_pass(window, seconds):
    window.frame(seconds=seconds)
    window.frame()


def test_left_alone_it_plays_a_battle_with_captions_and_then_another(window):
    let_pass(window, 5)
    first, captions = window.scene, set()
    window.app.change_settings(speed="instant")
    for _ in range(70):
        window.frame(seconds=2)
        shown = first.captions.shown
        captions |= {shown[1]} if shown and shown[1] in window.text() else set()
    assert len(captions) >= 3 and "Press any key" in window.text()
    assert {"Esc", "F1", "+"}.isdisjoint(words for words, _ in window.words())  # no tool could be used
    play_out(window)
    assert isinstance(window.scene, Poster)
    let_pass(window, 5)
    assert isinstance(window.scene, Attract) and window.scene is not first


@pytest.mark.parametrize("after", [0, 5], ids=["poster", "battle"])
@pytest.mark.parametrize(
    "touch",
    [
        lambda window: window.press("escape"),
        lambda window: window.press("f11"),
        lambda window: window.click((790, 20)),
        lambda window: window.pad(pygame.CONTROLLER_BUTTON_B),
    ],
)
def test_any_press_starts_the_demo(window, after, touch):
    let_pass(window, after)
    touch(window)
    assert "Step 1 of 13" in window.text()


def test_it_warns_and_then_starts_again_as_its_owner_set_it(window):
    window.press("a", "page down", "v")
    let_pass(window, IDLE - 1)
    assert isinstance(window.scene, LessonScene)
    let_pass(window, 2)
    assert "Still there?" in window.text()
    window.press("page down")
    assert "Step 2 of 13" in window.text()
    let_pass(window, IDLE + 1)
    let_pass(window, WARNING - 2)
    assert "next visitor in 2." in window.text()
    let_pass(window, 2)
    assert isinstance(window.scene, Poster) and window.app.settings.speed == "normal"


def test_only_its_owner_can_leave(window, tmp_path):
    window.press("a", "f11", "escape")
    assert "Paused" in window.text() and "Quit" not in window.text() and "Settings" not in window.text()
    window.frame(pygame.Event(pygame.QUIT), pygame.Event(pygame.DROPFILE, file=str(tmp_path / "a.toml")))
    window.click("Leave")
    window.press("escape")
    assert isinstance(window.scene, Poster)
    chord(window, "q")
    assert not window.app.scenes


@pytest.mark.parametrize("broken", ["__init__", "update", "banner"])
def test_a_fault_in_an_attract_battle_does_not_end_it(window, monkeypatch, caplog, broken):
    with monkeypatch.context() as patch:
        patch.setattr(Attract, broken, lambda *_: 1 / 0)
        let_pass(window, 5)
    assert isinstance(window.scene, Poster) and "ZeroDivisionError" in caplog.text
    let_pass(window, 5)
    assert isinstance(window.scene, Attract)


def test_a_demo_with_a_mistake_is_refused_before_any_visitor_comes(home):
    (home / "lessons").mkdir(parents=True)
    (home / "lessons" / "demo.toml").write_text("minutes = 0")
    with pytest.raises(ContentError, match=r"demo\.toml"):
        programme_of(Plan(), Library())


@pytest.mark.parametrize("start", ["poster", "fight", "result"])
def test_random_input_never_ends_it_or_touches_the_owners_files(window, home, caplog, start):
    before, chance = files_in(home), random.Random(start)
    if start != "poster":
        window.press("a", *["page down"] * 12)
        wait(window)
        window.press("return")
    if start == "result":
        play_out(window)
        assert isinstance(window.scene, Result)
    for _ in range(FIDDLES):
        fiddle(window, chance, spare=())
    let_pass(window, IDLE + 1)
    let_pass(window, WARNING + 1)
    assert isinstance(window.scene, Poster | Attract)
    assert files_in(home) == before and not caplog.text
