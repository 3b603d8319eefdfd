"""Whatever stops the game, and whatever is done to a file meanwhile, nobody's changes are lost."""

import json
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pygame
import pytest

from game.battle.commands import Use
from game.content.library import Library
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.warriors import Warband, Warrior
from game.skirmish.points import price
from game.ui import launch
from game.ui.app import App
from game.ui.screens.starting import new_battle
from game.ui.workshop.house_rules import HouseRules
from tests.authoring.test_files import comments, put
from tests.ui.editors.test_boards import YARD, at, drag, rows
from tests.ui.editors.test_warriors import step
from tests.ui.test_battle import fight
from tests.ui.window import Window
from tests.ui.workshop.looking import beside
from tests.ui.workshop.test_house_rules_screen import save_as

NAN = 'weapon = "sword"\nskills = { melee = 3, nerve = 2 }  # steady\n'
GRIM = '# For Tuesdays.\nname = "Grim"\ntext = "Nobody lasts."\nactions = 2  # to hurry them\npace = 4\n'


def press(window, *labels):
    for label in labels:
        window.click(label)


def by_hand(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


@pytest.fixture
def restart(home, tmp_path, monkeypatch):
    """Starts the game on the folder as a kill at this moment would leave it."""
    started = []

    def start():
        copy = shutil.copytree(Library().roots[-1], tmp_path / f"restart_{len(started)}")
        monkeypatch.setenv("COUNTERBLOW_HOME", str(copy))
        started.append(Window(monkeypatch))
        return started[-1]

    yield start
    for each in started:
        each.app.quit()


@pytest.fixture
def nan(home, window):
    path = put(home / "warriors" / "nan.toml", NAN)
    window.frame(pygame.Event(pygame.WINDOWFOCUSGAINED))
    press(window, "Workshop", "Edit")
    return path


@pytest.fixture
def yard(home, window):
    path = put(home / "scenarios" / "yard.toml", YARD)
    window.frame(pygame.Event(pygame.WINDOWFOCUSGAINED))
    press(window, "Workshop", "Boards", "Edit")
    drag(window, at(window.scene, "A1"), at(window.scene, "B1"))
    return path


@pytest.fixture
def grim(home, window):
    path = put(home / "rulesets" / "tuesday.toml", GRIM)
    window.frame(pygame.Event(pygame.WINDOWFOCUSGAINED))
    window.open(HouseRules(window.app, Library().rules("tuesday")))
    press(window, *[beside(window, "Actions", "+")] * 2)
    return path


# Drafts


def test_the_next_start_offers_a_warrior_whose_game_died(home, monkeypatch):
    script = (
        "import os, pytest; from tests.ui.window import Window; window = Window(pytest.MonkeyPatch());"
        "window.click('Workshop'); window.click('New warrior'); window.type('Edda'); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3]).returncode == 9

    def play(app):
        app.frame([], 0)
        for key in pygame.K_RETURN, pygame.K_F5:
            app.frame([pygame.Event(pygame.KEYDOWN, key=key, scancode=0, mod=0, unicode="")], 0)
        app.quit()

    monkeypatch.setattr(App, "run", play)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    launch.title()
    assert Library().get(Warrior, "edda").name == "Edda"
    assert not list((home / "drafts").iterdir())


def test_a_scenario_s_draft_is_saved_into_its_file_with_what_was_done_there_since(window, yard, restart):
    by_hand(yard, "rounds = 2", "rounds = 7")
    window = restart()
    press(window, "Unsaved work", "Carry on", "Save")
    scenario = Library().get(Scenario, "yard")
    assert (rows(scenario.map)[0], scenario.rounds) == ("tt...", 7)
    assert "Unsaved work" not in restart().text()


def test_a_warband_s_draft_outlives_the_file_of_one_of_its_warriors(window, nan, restart):
    press(window, "Back", "Warbands", "New warband", "Banshee", "Hire for")
    window.scene.set("warriors", (*window.scene.draft.warriors, Library().get(Warrior, "nan")))
    nan.unlink()
    press(restart(), "Unsaved work", "Carry on", "Save")
    assert [each.name for each in Library().get(Warband, "new_warband").warriors] == [
        "Soldier",
        "Banshee",
        "Nan",
    ]


def test_house_rules_are_kept_through_two_kills(window, grim, restart):
    press(restart(), "Unsaved work", "Carry on")
    window = restart()
    press(window, "Unsaved work", "Carry on")
    assert "2 → 4" in window.text()
    press(window, "Save…", "Save", "Replace it")
    assert Library().rules("tuesday").actions == 4
    assert "Unsaved work" not in restart().text()


@pytest.mark.parametrize("labels", [("Undo",), ("Save",), ("Back", "Discard")])
def test_work_that_was_undone_saved_or_discarded_is_not_offered(window, yard, restart, labels):
    press(window, *labels)
    assert "Unsaved work" not in restart().text()


def test_discarded_house_rules_are_not_offered(window, grim, restart):
    press(window, "Back", "Discard")
    assert "Unsaved work" not in restart().text()


def test_a_draft_waits_until_it_is_discarded(window, yard, restart):
    press(restart(), "Unsaved work", "Discard…", "Keep it", "Back")
    press(window := restart(), "Unsaved work", "Discard…", "Discard it")
    assert "Unsaved work" not in window.text() + restart().text()


def test_a_second_copy_of_the_game_leaves_an_open_draft_alone(window, yard, monkeypatch):
    second = Window(monkeypatch)
    assert "Unsaved work" not in second.text()
    window.app.quit()
    second.frame(pygame.Event(pygame.WINDOWFOCUSGAINED))
    assert "Unsaved work" in second.text()
    second.app.quit()


@pytest.mark.parametrize("work", ["yard", "grim"])
def test_work_is_kept_if_the_game_goes_wrong(window, work, request):
    request.getfixturevalue(work)
    launch.recover(window.app, RuntimeError())
    assert "is kept, under Unsaved work" in window.text()
    press(window, "OK", "Unsaved work", "Carry on")
    assert window.scene.unsaved


@pytest.mark.parametrize(
    ("content", "cause"), [('{"format": 1, "ki', "cut short"), ('{"format": 9}', "newer")]
)
def test_a_draft_that_will_not_open_is_explained_and_left(home, restart, content, cause):
    put(home / "drafts" / "odd.json", content)
    press(window := restart(), "Unsaved work", "Why?")
    assert cause in window.text()
    assert (Library().roots[-1] / "drafts" / "odd.json").read_text() == content


def test_a_disk_that_takes_no_draft_is_told_of_once_and_tried_again(home, window, nan, restart):
    put(home / "drafts", "in the way")
    step(window, "Melee", "+")
    assert "draft" in window.app.notice and "cannot be written" in window.app.notice
    window.frame(seconds=60)
    step(window, "Melee", "+")
    assert not window.app.notice
    (home / "drafts").unlink()
    step(window, "Melee", "+")
    press(window := restart(), "Unsaved work", "Carry on")
    assert window.scene.draft.skills.melee == 6


# Files that are changed by hand meanwhile


def test_another_skill_changed_by_hand_stays_and_is_priced(window, nan):
    step(window, "Melee", "+")
    by_hand(nan, "nerve = 2", "nerve = 9")
    window.click("Save")
    saved = Library().get(Warrior, "nan")
    assert (saved.skills.melee, saved.skills.nerve, saved.cost) == (4, 9, price(saved))
    assert window.scene.draft == saved and "meanwhile" in window.app.notice
    press(window, "Undo", "Save")
    assert Library().get(Warrior, "nan").skills.nerve == 9


def test_another_hex_changed_by_hand_stays(window, yard):
    by_hand(yard, '. . . . .\n"""', '. . w . .\n"""')
    window.click("Save")
    assert rows(Library().get(Scenario, "yard").map) == ["tt...", ".....", "..w.."]


@pytest.mark.parametrize(("choice", "melee"), [("4", 4), ("8", 8)])
def test_where_both_changed_the_same_thing_the_player_chooses(window, nan, choice, melee):
    step(window, "Melee", "+")
    by_hand(nan, "melee = 3, nerve = 2", "melee = 8, nerve = 5")
    before = nan.read_text()
    press(window, "Back", "Save", "Save")
    assert "Skills › Melee" in window.text() and nan.read_text() == before
    press(window, choice, "Save")
    skills = Library().get(Warrior, "nan").skills
    assert (skills.melee, skills.nerve) == (melee, 5)
    assert "Workshop" in window.text()


def test_both_versions_can_be_kept(window, yard):
    by_hand(yard, ". . . . .", "# . . . #")
    window.click("Save")
    assert all(words in window.text() for words in ("Terrain › A1", "Woods", "Wall"))
    window.click("Save as a copy")
    assert [rows(Library().get(Scenario, key).map)[0] for key in ("yard", "yard_2")] == ["#...#", "tt..."]


def test_changes_that_cannot_both_stand_are_asked_about(window, yard):
    window.click("Wall")
    window.click(at(window.scene, "C2"))
    by_hand(yard, '"A2"', '"C2"')
    window.click("Save")
    assert "C2 is wall" in window.text()
    press(window, "Only the changes made here", "Save")
    assert Library().get(Scenario, "yard").blue[0].at == "a2"


def test_a_warband_goes_on_naming_a_warrior_whose_file_has_changed(home, window, nan):
    press(window, "Back", "Warbands", "New warband")
    window.scene.set("warriors", (Library().get(Warrior, "nan"),))
    by_hand(nan, "melee = 3", "melee = 7")
    window.click("Save")
    assert tomllib.loads((home / "warbands" / "new_warband.toml").read_text())["warriors"] == ["nan"]


def test_house_rules_keep_their_text_their_comments_and_a_dial_turned_by_hand(window, grim):
    by_hand(grim, "pace = 4", "pace = 6")
    save_as(window, "Grim")
    window.click("Replace it")
    assert grim.read_text() == GRIM.replace("pace = 4", "pace = 6").replace("= 2", "= 4")
    assert window.scene.rules.pace == 6 and not window.scene.unsaved


def test_house_rules_ask_about_a_dial_that_both_turned(window, grim):
    by_hand(grim, "actions = 2", "actions = 5")
    save_as(window, "Grim")
    press(window, "Replace it", "5", "Save")
    assert Library().rules("tuesday").actions == window.scene.rules.actions == 5


def test_other_rules_saved_over_a_house_rule_leave_its_text_and_comments(home, window):
    path = put(home / "rulesets" / "grim.toml", GRIM)
    window.click("House rules")
    save_as(window, "Grim")
    window.click("Replace it")
    rules = Library().rules("grim")
    assert (rules.actions, rules.text, comments(path.read_text())) == (3, "Nobody lasts.", comments(GRIM))


def test_house_rules_with_a_new_mistake_in_their_file_are_not_written_over(home, window, grim):
    by_hand(grim, "pace = 4", "pace = ")
    save_as(window, "Grim")
    assert "tuesday.toml" in window.app.notice and window.scene.unsaved
    assert [path.read_text() for path in (home / "rulesets").iterdir()] == [
        GRIM.replace("pace = 4", "pace = ")
    ]


def test_a_setting_changed_by_hand_stays(home, window):
    window.app.change_settings(speed="fast")
    by_hand(home / "settings.json", '"music_volume": 0.6', '"music_volume": 0.1, "note": "mine"')
    window.app.change_settings(speed="slow")
    filed = json.loads((home / "settings.json").read_text())
    assert (filed["speed"], filed["music_volume"], filed["note"]) == ("slow", 0.1, "mine")


def test_a_warrior_is_not_deleted_while_a_file_with_a_mistake_names_it(home, window, nan):
    put(home / "warbands" / "folk.toml", 'warriors = ["Nan"')
    press(window, "Back", "Delete")
    assert "folk.toml would not load without Nan" in window.text()


def test_an_unfinished_battle_that_cannot_be_kept_is_told_of(home, window):
    setup = fight(window).battle.setup
    window.scene.flow.order(Use("parry"))
    window.settle()
    window.scene.close()
    put(home / "saves", "in the way")
    window.open(new_battle(window.app, setup.scenario, setup.rules, {"blue": "human", "amber": "human"}))
    assert "could not be kept under Load" in window.app.notice


# Names


def test_house_rules_of_different_names_have_different_files(window):
    window.click("House rules")
    names = ["Skew +1", "Skew -1", "Skew 1", "???", "!!!"]
    more, fewer = (beside(window, "Actions", sign) for sign in "+−")
    for name, button in zip(names, [more, more, fewer, fewer, fewer], strict=True):
        window.click(button)
        save_as(window, name)
        assert "Replace it" not in window.text()
    library = Library()
    actions = {each.name: each.actions for each in library.every(Rules)}
    assert [actions[name] for name in names] == [4, 5, 4, 3, 2]


@pytest.mark.parametrize("name", ["Con", "NUL!", "com1", "Lpt²"])
def test_no_file_has_a_name_that_windows_reserves(home, window, name):
    press(window, "Workshop", "New warrior")
    window.type(name)
    press(window, "Save", "Export")
    paths = list(home.rglob("*.toml"))
    assert [Library().find(Warrior, str(path)).name for path in paths] == [name, name]
    assert not {path.stem for path in paths} & {"con", "nul", "com1", "lpt²"}


def test_an_import_gets_a_name_that_windows_allows(home, window, tmp_path):
    if sys.platform == "win32":
        pytest.skip("The file to import cannot be made there.")
    for name in "aux.old.toml", "who?.toml":
        window.frame(pygame.Event(pygame.DROPFILE, file=str(put(tmp_path / name, NAN))))
    assert {path.name for path in (home / "warriors").iterdir()} == {"aux_old.toml", "who_.toml"}
