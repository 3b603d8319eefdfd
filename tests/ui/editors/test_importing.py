from random import Random

import pygame
import pytest

from game.art import own_pictures
from game.content.library import Library, shipped
from game.content.scenarios import Scenario
from game.content.warriors import Warrior
from game.saves.match import HUMAN
from game.saves.stand import Plan
from game.ui.browsing import Browser
from game.ui.editors.dropping import ask_for_file
from game.ui.editors.pictures import Gallery
from game.ui.home.workshop import Workshop
from game.ui.lessons.school import School
from game.ui.screens.starting import new_battle
from game.ui.stand.programme import programme_of
from game.ui.stand.stand import Stand
from game.ui.workshop.lab import Lab
from tests.authoring.test_packs import zip_of
from tests.own_game import furnish, png
from tests.ui.monkey import fiddle


@pytest.fixture
def sent(tmp_path):
    path = tmp_path / "post" / "nan.toml"
    path.parent.mkdir()
    path.write_text('weapon = "sword"\ncost = 7')
    return path


def drop(window, path):
    window.frame(pygame.Event(pygame.DROPFILE, file=str(path)))


def test_a_file_that_notepad_named_is_imported(window, sent):
    drop(window, sent.rename(sent.with_name("nan.toml.txt")))
    assert window.app.library.get(Warrior, "nan").cost == 7


def test_a_dropped_file_is_listed_at_once(window, sent):
    shelf = window.open(Workshop(window.app))
    drop(window, sent)
    assert "“Nan” is now yours" in window.text()
    window.press("escape")
    assert shelf.chosen == window.app.library.get(Warrior, "nan")
    drop(window, sent)
    assert "Nothing new" in window.text()


@pytest.mark.parametrize(
    ("answer", "costs"),
    [("Cancel", {"nan": 7}), ("Replace mine", {"nan": 8}), ("Keep both", {"nan": 7, "nan_2": 8})],
)
def test_a_taken_name_is_asked_about(window, sent, answer, costs):
    drop(window, sent)
    sent.write_text('weapon = "sword"\ncost = 8')
    drop(window, sent)
    window.click(answer)
    assert {
        each.id: each.cost for each in window.app.library.every(Warrior) if each.id.startswith("nan")
    } == costs


def test_a_battle_goes_on_after_anything_is_dropped_on_it(window, sent):
    library = window.app.library
    scenario = min(library.every(Scenario), key=lambda each: len(each.map))
    battle = window.open(new_battle(window.app, scenario, library.rules(), {"blue": HUMAN, "amber": HUMAN}))
    for path, title in (
        (sent, "Imported"),
        (sent.parent, "Not imported"),
        (sent.with_name("gone.toml"), "Not imported"),
    ):
        drop(window, path)
        assert window.text().startswith(title)
        window.press("escape")
        assert window.scene is battle
    window.settle()
    history = battle.conductor.match.record.history
    before = len(history)
    window.press("space", "space")
    assert len(history) == before + 1


def test_nothing_is_imported_on_a_stand(window, sent, home):
    Stand(window.app, programme_of(Plan(), window.app.library)).open(fills_display=False)
    drop(window, sent)
    assert not list(home.rglob("*.toml"))


def test_keys_alone_find_and_import_a_file(window, sent):
    ask_for_file(window.app)
    window.type(f' "{sent.parent}" ')
    window.press("return", "up", "return")
    assert Library().get(Warrior, "nan").cost == 7


def test_random_input_in_the_browser_imports_only_what_is_sound(window, sent):
    chance = Random(1)
    sent.with_name("broken.toml").write_text("weapon =")
    for _ in range(40):
        if not any(isinstance(scene, Browser) for scene in window.app.scenes):
            ask_for_file(window.app)
            browser = window.scene
            browser.places = dict.fromkeys(browser.places, sent.parent)
            window.click("Downloads")
        fiddle(window, chance, spare=("Up a folder",))
    library = Library()
    assert library.get(Warrior, "nan") and library.every(Warrior) and not library.faults


def test_a_pack_is_made_shown_taken_in_and_undone(window, home, tmp_path, monkeypatch):
    furnish(home, {"gear/mine.toml": "[oar]\ndamage = 4"})
    for label in ("Packs", "Make a pack…", "Make it", "OK"):
        window.click(label)
    monkeypatch.setenv("COUNTERBLOW_HOME", str(other := tmp_path / "other"))
    drop(window, home / "exports" / "my_game.zip")
    assert window.text().startswith("Import “My game”?") and "Gear Oar" in window.text()
    assert not other.exists()
    window.press("return", "escape")
    assert (other / "gear" / "mine.toml").exists()
    window.click("Undo the import…")
    window.click("Undo it")
    assert not (other / "gear").exists()


def test_the_second_of_two_packs_that_were_dropped_together_asks_before_it_replaces(window, tmp_path):
    for cost in (7, 8):
        drop(
            window, zip_of(tmp_path, {"warriors/nan.toml": f'weapon = "sword"\ncost = {cost}'}, f"{cost}.zip")
        )
    for label in ("Import it", "OK", "Import it"):
        window.click(label)
    assert Library().get(Warrior, "nan").cost == 8
    window.click("Replace mine")
    assert Library().get(Warrior, "nan").cost == 7


@pytest.mark.parametrize("screen", ["Scenarios", "Quick skirmish", "Expedition", "Lab", "Handouts"])
def test_a_screen_plays_by_the_rules_that_were_just_imported(window, tmp_path, screen):
    window.click(screen)
    scene = window.scene
    if isinstance(scene, Lab):
        scene.bench._set_rules(window.app.library.rules("curve"))
    drop(window, zip_of(tmp_path, {f"rulesets/{scene.rules_in_play().id}.toml": "repeat_penalty = 1"}))
    window.click("Import it")
    assert scene.rules_in_play().repeat_penalty == 1


def test_a_lesson_is_listed_as_soon_as_it_is_imported(window, tmp_path):
    school = window.open(School(window.app))
    drop(window, zip_of(tmp_path, {"lessons/mine.toml": (shipped() / "lessons/demo.toml").read_bytes()}))
    window.click("Import it")
    assert "mine" in [each.id for each in school.lessons]


def test_a_picture_whose_name_is_taken_comes_in_beside_the_other(window, home, tmp_path):
    furnish(home, {"pictures/Image.png": (mine := png(colour="red"))})
    window.open(Gallery(window.app, "", "None", "", (chosen := []).append))
    window.click("A picture of your own…")
    window.type(str(furnish(tmp_path, {"image.png": png(colour="blue")}) / "image.png"))
    window.press("return")
    window.click("Keep both")
    assert chosen == ["image_2.png"]
    assert [each.read_bytes() for each in sorted((home / "pictures").iterdir())] == [mine, png(colour="blue")]


def test_a_gallery_of_many_pictures_reads_only_those_in_view(window, home, monkeypatch):
    furnish(home, {f"pictures/many_{number}.png": png(colour="red") for number in range(100)})
    read, decoded = [], own_pictures.decoded
    monkeypatch.setattr(own_pictures, "decoded", lambda path: read.append(path) or decoded(path))
    window.open(Gallery(window.app, "", "None", "", print))
    window.press("down", "right")
    assert 0 < len(read) <= 35


def test_a_catalogue_that_is_changed_by_hand_is_read_again_on_any_screen(window, home):
    window.open(Workshop(window.app))
    furnish(home, {"locales/en.po": 'msgid "Copy"\nmsgstr "Duplicate"'})
    window.frame(seconds=1.1)
    assert "Duplicate" in window.text()
    furnish(home, {"locales/en.po": 'msgid "Copy"\nmsgstr Duplicate'})
    window.frame(seconds=1.1)
    assert "en.po, line 2" in window.app.notice


def test_a_scenario_that_goes_while_it_is_being_chosen_leaves_the_lab_as_it_was(window, home):
    ford = (shipped() / "scenarios/ford.toml").read_text(encoding="utf-8")
    furnish(home, {"scenarios/a.toml": ford.replace("The Old Ford", "Aaa")})
    window.app.reloader.look()
    lab = window.open(Lab(window.app))
    window.click((before := lab.bench.scenario).name)
    (home / "scenarios/a.toml").unlink()
    window.app.reloader.look()
    window.click("Aaa")
    assert lab.bench.played == [before]
