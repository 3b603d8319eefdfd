import time
from random import Random

import pygame
import pytest

from game.content.library import Library
from game.content.scenarios import Exit, Hold, Leader, Scenario, Survive
from game.ui.battle.scene import BattleScene
from game.ui.editors.board import trials
from game.ui.home.workshop import Workshop
from tests.ui.monkey import fiddle

YARD = '''rounds = 2
map = """
. . . . .
 . . . . .
. . . . .
"""
blue = [{ warrior = "soldier", at = "A2" }]
amber = [{ warrior = "soldier", at = "E2" }]
'''


@pytest.fixture
def yard(home):
    path = home / "scenarios" / "yard.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(YARD)
    return path


@pytest.fixture
def editor(yard, window):
    window.open(Workshop(window.app))
    window.click("Boards")
    window.click("Edit")
    return window.scene


def at(editor, name):
    return editor.canvas.view.spot(editor.draft.board().named(name))


def drag(window, start, end, release=True):
    window.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1))
    window.frame(pygame.Event(pygame.MOUSEMOTION, pos=end, rel=(0, 0), buttons=(1, 0, 0)))
    if release:
        window.frame(pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=1))


def rows(drawing):
    return ["".join(line.split()) for line in drawing.splitlines()]


def test_a_new_scenario_is_named_first_and_its_file_after_it(window, home):
    window.open(Workshop(window.app))
    window.click("Boards")
    window.click("New scenario")
    window.type("The Reeds")
    window.press("return", "f5")
    assert [path.name for path in (home / "scenarios").iterdir()] == ["the_reeds.toml"]


def test_a_quick_drag_paints_every_hex_on_its_way_as_one_step_to_undo(window, editor):
    drag(window, at(editor, "A1"), at(editor, "E1"))
    assert rows(editor.draft.map) == ["ttttt", ".....", "....."]
    window.press("z")
    assert not editor.unsaved
    window.press("r", "f5")
    assert rows(window.app.library.get(Scenario, "yard").map)[0] == "ttttt"


def test_a_stroke_shows_before_it_ends_and_the_picture_catches_up_at_rest(window, editor):
    window.click("Deep water")
    pixel, view = at(editor, "B3"), editor.canvas.view
    drag(window, at(editor, "A3"), at(editor, "C3"), release=False)
    window.frame(seconds=1)
    colour = window.surface.get_at(pixel)
    assert colour.b > colour.g and editor.canvas.view is view
    window.frame(pygame.Event(pygame.MOUSEBUTTONUP, pos=pixel, button=1))
    window.frame(seconds=1)
    assert not view.sharp and window.surface.get_at(pixel) == colour
    window.settle()
    assert view.painted.tiles[11].terrain == "deep_water"


def test_keys_alone_paint_terrain_and_height_and_place_a_warrior(window, editor):
    window.press("up", "up", "space", "right", "right", "space")  # the cursor appears at C2
    assert rows(editor.draft.map)[0] == "..ttt"
    window.press(*["w"] * 7, "down", "down", "return")
    assert rows(editor.draft.heights) == ["00000", "00000", "00001"]
    window.press("2", "return")
    assert [each.at for each in editor.draft.blue] == ["a2", "e3"]
    window.press("delete")
    assert len(editor.draft.blue) == 1


@pytest.mark.parametrize(
    "leaving", [lambda window: window.press("escape"), lambda window: window.app.ask_to_quit()]
)
def test_a_stroke_with_the_pen_still_down_is_not_lost(window, editor, leaving):
    window.press("up", "space", "up")
    leaving(window)
    assert "Save your changes?" in window.text()
    assert rows(editor.draft.map) == ["..t..", "..t..", "....."]


def test_it_says_when_a_side_cannot_reach_the_other(window, editor):
    assert "Both sides can reach" in window.text()
    window.click("Wall")
    for name in ("C1", "C2", "C3"):
        window.click(at(editor, name))
    assert "no way on foot from A2" in window.text()


def test_warriors_are_added_dragged_named_and_removed(window, editor):
    window.click("Sides")
    window.click("Amber")
    window.click(at(editor, "D1"))
    drag(window, at(editor, "D1"), at(editor, "B3"))
    window.click(at(editor, "B3"))
    window.click("Name")
    window.type("Odd")
    window.press("return")
    window.click(at(editor, "E2"), pygame.BUTTON_RIGHT)
    assert [(each.name, each.at) for each in editor.draft.amber] == [("Odd", "b3")]
    window.click(at(editor, "B3"), pygame.BUTTON_RIGHT)
    assert "from 1 to 50" in window.app.notice


def test_every_kind_of_objective_the_size_and_the_briefing_are_saved(window, editor):
    window.click("Aims")
    window.click("Hold")
    drag(window, at(editor, "B1"), at(editor, "C1"))
    for label in (
        "Leader",
        "Amber",
        "Exit",
        "Survive",
        "Ground",
        "Size",
        "5 more",
        "Resize",
        "Briefing",
        "What is",
    ):
        window.click(label)
    window.type("Hold on.")
    window.click("Save")
    saved = Library().get(Scenario, "yard")
    assert saved.objectives == (
        Hold(("c2", "b1", "c1"), 3),
        Leader("amber"),
        Exit("blue", ("e1",)),
        Survive("blue"),
    )
    assert (saved.text, saved.board().rows) == ("Hold on.", 8)


def test_the_key_for_the_briefing_is_not_typed_into_it(window, editor):
    window.press("4")
    window.type("4")
    assert "What is at stake" in window.text() and not editor.unsaved


def test_a_test_play_comes_back_to_the_draft_and_saves_nothing(window, editor, home):
    window.click(at(editor, "C1"))
    draft, files = editor.draft, set(home.rglob("*"))
    window.press("t")
    assert isinstance(window.scene, BattleScene) and window.scene.battle.setup.scenario == draft
    window.frame(pygame.Event(pygame.QUIT))
    window.click("Keep editing")
    for _ in range(300):
        if isinstance(window.scene, BattleScene):
            window.press("k", "space")
            window.frame(seconds=1)
    window.click("Back to the editor")
    assert window.scene is editor and editor.draft == draft and set(home.rglob("*")) == files


def test_the_balance_check_reports_a_hopeless_fight(yard, window, monkeypatch):
    monkeypatch.setattr(trials, "BATTLES", 3)
    yard.write_text(
        YARD.replace("rounds = 2", "rounds = 1") + 'objectives = [{ kind = "survive", side = "amber" }]'
    )
    window.open(Workshop(window.app))
    window.click("Boards")
    window.click("Edit")
    window.press("l")
    while not window.scene.status.finished:
        time.sleep(0.05)
        window.frame()
    assert "3 of 3 battles" in window.text() and "It favours amber." in window.text()


@pytest.mark.parametrize(
    ("blue", "amber", "favours", "start", "as_meant"),
    [
        (0.5, 0.4, None, "It is an even", True),
        (0.5, 0.4, "amber", "It is an even", False),
        (0.2, 0.8, "amber", "It favours amber", True),
        (0.8, 0.2, "amber", "It favours blue", False),
        (0.3, 0.1, None, "Most battles are drawn", False),
    ],
)
def test_the_verdict(blue, amber, favours, start, as_meant):
    text, good = trials.verdict({"blue": blue, "amber": amber}, favours)
    assert text.startswith(start) and good == as_meant


@pytest.mark.parametrize("tab", ["Ground", "Sides", "Aims", "Briefing"])
def test_random_input_leaves_a_scenario_that_saves(window, editor, tab, monkeypatch):
    monkeypatch.setattr(trials, "BATTLES", 1)
    chance, app = Random(tab), window.app
    for count in range(40):
        if count % 8 == 0 or editor not in app.scenes:
            if editor not in app.scenes:
                window.open(editor)
            if editor is not window.scene:
                app.close(app.scenes[app.scenes.index(editor) + 1])
            window.click(tab)
        if chance.random() < 0.3:
            drag(
                window,
                *((chance.randrange(1024), chance.randrange(768)) for _ in "ab"),
                chance.random() < 0.8,
            )
        if editor in app.scenes:
            fiddle(window, chance, spare=("Balance",))
    editor.set("name", "Yard")
    editor.save()
    assert not editor.unsaved
    assert Library().get(Scenario, "yard") == editor.draft


def test_events_of_each_kind_are_placed_saved_and_played(window, editor, yard):
    window.click("Events")
    window.click("Ground")  # the last of that label: the event, and not the tool
    drag(window, at(editor, "B1"), at(editor, "D1"))
    window.click("Arrival")
    window.click(at(editor, "E3"))
    for kind in ("Gate", "Phase", "Story"):
        window.click(kind)
    window.click("A horn")
    window.type(" Twice.")
    window.click("Done")
    window.click("Save")
    saved = Library().get(Scenario, "yard")
    assert saved == editor.draft
    ground, arrival, gate, phase, story = saved.events
    assert set(ground.hexes) == {"c2", "b1", "c1", "d1"} and ground.do[0].terrain == "fire"
    assert arrival.amber[-1].at == "e3" and gate.on and phase.holds
    assert story.text == "A horn sounds, far off. Twice."
    assert "definitions" not in yard.read_text()
    window.click("Test play")
    window.settle()
    assert "Next round: Ground. Fire covers B1, C1, D1 and C2." in window.scene.conductor.log.as_text()
