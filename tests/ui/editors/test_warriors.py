from random import Random

import pygame
import pytest

from game.content.library import Library
from game.content.warriors import Attributes, Warband, Warrior
from game.skirmish.points import price
from game.ui.home.workshop import Workshop
from game.ui.kit.page import Page
from game.ui.skirmish.gallery import plinth
from tests.ui.monkey import fiddle

NAN = '# Thursdays.\ncost = 99  # by decree\nweapon = "sword"\n'


@pytest.fixture
def shelf(window):
    return window.open(Workshop(window.app))


@pytest.fixture
def nan(home):
    path = home / "warriors" / "nan.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(NAN)
    return path


def step(window, label, sign):
    """Presses the nearest button with that sign to the right of a label, in the middle panel."""
    words = window.words()
    at = next(rect for text, rect in words if text == label)
    beside = [
        rect for text, rect in words if text == sign and rect.x > at.x and abs(rect.centery - at.centery) < 12
    ]
    window.click(min(beside, key=lambda rect: rect.x).center)


def test_a_warrior_is_made_priced_saved_and_listed(window, shelf):
    window.click("New warrior")
    window.type("Åsa")
    before = window.text()
    step(window, "Constitution", "+")
    step(window, "Melee", "+")
    window.click("Gear")
    window.click("Sword")
    window.click("Axe")
    window.click("Swift")
    window.click("Figure")
    step(window, "Head", "›")
    changed = window.text()
    window.click("Save")
    made = window.app.library.get(Warrior, "åsa")
    assert (made.attributes, made.skills.melee, made.weapon.id) == (Attributes(con=1), 4, "axe")
    assert ([trait.id for trait in made.traits], made.look.head) == (["swift"], "mitre")
    assert made.cost == price(made)
    assert f"{made.cost} points" in changed and f"{made.cost} points" not in before
    assert "/20" in before and "/22" in changed  # Health is 20 + 2 × CON
    assert before.partition("Theirs lands")[2] != changed.partition("Theirs lands")[2]
    window.click("Back")
    assert window.scene is shelf and shelf.chosen == made


def test_a_new_figure_holds_its_gear_until_it_is_dressed_by_hand(window, shelf):
    for label in ("New warrior", "Gear", "Sword", "Spear", "Shield"):
        window.click(label)
    editor = window.scene
    assert (editor.draft.look.main, editor.draft.look.off) == ("spear", "round_shield")
    for label in ("Figure", "Kettle hat", "Mitre", "Gear", "Spear", "Axe"):
        window.click(label)
    assert (editor.draft.look.head, editor.draft.look.main) == ("mitre", "spear")


def test_a_warrior_s_sheet_is_shown_before_it_joins_a_warband(window, shelf):
    for label in ("Warbands", "New warband", "Banshee"):
        window.click(label)
    assert "Chill Touch" in window.text() and len(window.scene.draft.warriors) == 1
    window.click("Hire for")
    assert [each.id for each in window.scene.draft.warriors] == ["soldier", "banshee"]


def test_choosing_counts_to_zero_and_a_short_sheet_has_fewer_scores(window, shelf):
    window.click("New warrior")
    window.click("Sum to 0")
    step(window, "Will", "+")
    assert "1 point too many" in window.text()
    window.click("Short sheet: Intellect")
    assert "Charisma" not in window.text()
    assert window.scene.draft.attributes == Attributes(int=1, wil=1, cha=1)
    window.click("Undo")
    assert "Charisma" in window.text()


def test_a_shipped_warrior_is_copied_and_never_changed(window, shelf, home):
    shipped = shelf.chosen
    for label in ("Edit", "Delete"):
        window.click(label)
        assert window.scene is shelf and "comes with the game" in window.app.notice
    window.click("Copy")
    window.click("Save")
    assert [path.name for path in (home / "warriors").iterdir()] == [f"{shipped.id}_2.toml"]
    assert window.app.library.get(Warrior, shipped.id) == shipped


def test_a_cost_written_by_hand_stands_until_the_warrior_fights_differently(nan, window, shelf):
    window.click("Edit")
    window.type("cy")
    window.click("Save")
    assert nan.read_text() == NAN + 'name = "Nancy"\n'
    step(window, "Melee", "+")
    window.click("Save")
    assert Library().get(Warrior, "nan").cost < 99
    assert "# by decree" in nan.read_text()


def test_deleting_asks_first_and_spares_one_that_is_in_use(nan, window, shelf):
    window.click("Warbands")
    window.click("New warband")
    window.click("Hire for 99")
    window.click("Lead")
    window.click("Save")
    assert window.app.library.get(Warband, "new_warband").warriors[0].id == "nan"
    window.click("Back")
    window.click("Warriors")
    window.click("Delete")
    assert "would not load without Nan" in window.text()
    window.press("escape")
    for tab in ("Warbands", "Warriors"):
        window.click(tab)
        window.click("Delete")
        window.press("return")  # the harmless answer has the focus
        assert nan.exists()
        window.click("Delete")
        window.click("Delete it")
    assert not nan.exists() and "yours" not in window.text()


@pytest.mark.parametrize("answer", ["Save", "Discard", "Keep editing"])
@pytest.mark.parametrize("closing", ["escape", "window"])
def test_unsaved_work_is_asked_about(window, shelf, home, closing, answer):
    window.click("New warrior")
    editor = window.scene
    window.type("!")
    if closing == "window":
        window.frame(pygame.Event(pygame.QUIT), pygame.Event(pygame.QUIT))
    else:
        window.press("escape")
    assert window.app.scenes[-2] is editor
    window.click(answer)
    window.frame(*pygame.event.get(pygame.QUIT))
    after = [editor] if answer == "Keep editing" else [shelf] if closing == "escape" else []
    assert window.app.scenes[-1:] == after
    assert len(list(home.rglob("*.toml"))) == (answer == "Save")


def test_a_save_that_fails_keeps_the_editor_open(window, shelf, home):
    home.mkdir(exist_ok=True)
    (home / "warriors").write_text("in the way")
    window.click("New warrior")
    editor = window.scene
    window.type("!")
    window.press("escape")
    window.click("Save")
    assert "Not saved" in window.text() and "cannot be written" in window.text()
    window.press("escape")
    assert window.scene is editor and editor.unsaved


def test_a_file_changed_by_hand_is_seen_on_coming_back_to_the_window(nan, window):
    window.open(Workshop(window.app))
    window.click("Warriors")
    nan.with_name("ann.toml").write_text('weapon = "sword"')
    assert "Ann" not in window.text()
    window.frame(pygame.Event(pygame.WINDOWFOCUSGAINED))
    assert "Ann" in window.text()


def test_an_unknown_figure_part_is_told_with_its_file(nan, window):
    nan.write_text(NAN + 'look = { head = "hoood" }')
    window.open(Workshop(window.app))
    window.click("Files with mistakes: 1")
    assert "nan.toml" in window.text().replace(" ", "") and "Did you mean 'hood'" in window.text()


@pytest.mark.parametrize(
    "way", [(), ("Copy",), ("New warrior", "Gear"), ("Copy", "Figure"), ("Warbands", "Copy")]
)
def test_random_input_breaks_nothing(window, shelf, way):
    chance = Random(str(way))
    for _ in range(40):
        if len(window.app.scenes) < 2 + bool(way):
            window.app.close(shelf)
            window.open(shelf := Workshop(window.app))
            for label in way:
                window.click(label)
        fiddle(window, chance, spare=("Import",))
    library = Library()
    assert library.every(Warrior) and library.every(Warband) and not library.faults


@pytest.mark.parametrize("key", ["berserker", "halberdier", "ogre", "goblin"])
def test_a_figure_stays_on_its_plinth(window, key):
    page, room = Page((1600, 900), 900, window.app.keys), pygame.Rect(100, 100, 300, 600)
    plinth(page, room, window.app.library.get(Warrior, key).look, "blue", 3)
    image, corner = page.pictures[-1]
    assert room.contains(image.get_bounding_rect().move(corner))
