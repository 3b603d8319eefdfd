"""What a designer meets between the editors, the Lab and a pack."""

import errno
import tomllib
from pathlib import Path

import pygame
import pytest
from msgspec import structs

from game.authoring import sharing
from game.content.abilities import Ability
from game.content.library import Library, shipped
from game.content.warriors import Warband, Warrior, Weapon
from game.lab import background
from game.lab.background import Status
from game.skirmish.points import price
from game.ui.editors import dropping
from game.ui.editors.rules.scene import RuleEditor
from game.ui.editors.warrior.scene import WarriorEditor
from game.ui.reloading import Reloader
from game.ui.workshop.house_rules import HouseRules
from tests.own_game import furnish
from tests.ui.editors.test_rules import press, type_beside
from tests.ui.workshop.jobs import Job
from tests.ui.workshop.looking import beside, line, scroll_to

REAVER = 'skills = { melee = 5 }\nweapon = "falchion"\nabilities = ["gash"]\n'
GASH = 'target = "foe", hit = 3'
GAME = {
    "rulesets/mud.toml": 'stats = { grit = { name = "Grit" } }',
    "gear/mine.toml": '[falchion]\ndamage = "1d8"\nabilities = [{ when = "hits", do = [{ lose = "health", amount = 1 }] }]',
    "abilities/mine.toml": f"gash = {{ {GASH} }}",
    "warriors/reaver.toml": REAVER,
    "warbands/crew.toml": 'warriors = ["reaver"]',
    "scenarios/zed.toml": 'rules = "mud"\nrounds = 3\nmap = ". . ."\n'
    'blue = [{ warrior = "reaver", at = "A1" }]\namber = [{ warrior = "goblin", at = "C1" }]',
}


@pytest.fixture
def write(home, window):
    def by_hand(files):
        furnish(home, files)
        window.frame(pygame.Event(pygame.WINDOWFOCUSGAINED))

    by_hand(GAME)
    return by_hand


@pytest.fixture
def asked(monkeypatch):
    """The experiments that the Lab has started."""
    found = []
    monkeypatch.setattr(background, "start", lambda each: found.append(each) or Job(each, Status(total=4)))
    return found


def edit(window, editor, kind, key):
    return window.open(editor(window.app, Library().get(kind, key), False, lambda _saved: None))


def describe(window, name, text):
    window.type(name)
    window.click("A line about it")
    window.type(text)
    window.press("return")


def reavers(experiment):
    return [way[0].ground.blue[0].warrior for way in experiment.ways()]


def test_rules_a_stat_and_a_pack_each_get_a_line_and_saving_again_asks_nothing(window, home):
    press(window, "House rules", "Stats", "Add a stat…")
    describe(window, "Pluck", "Keeps you up.")
    assert window.text().count("Pluck") == 2  # on its tab, and among the changes
    window.click("Save…")
    describe(window, "Mire", "Nobody stays clean.")
    rules = Library().rules("mire")
    assert (rules.text, rules.stats[0].text) == ("Nobody stays clean.", "Keeps you up.")
    press(window, "Back", "Workshop", "Rules and dice", "Edit", "Stats", "Edit")
    window.type("Spine")
    press(window, "Done", "Save…", "Nobody stays clean.")
    window.type(" Ever.")
    window.click("Save")
    rules = Library().rules("mire")
    assert rules.text == "Nobody stays clean. Ever."
    assert [(each.id, each.name, each.text) for each in rules.stats] == [("pluck", "Spine", "Keeps you up.")]
    press(window, "Back", "Copy", "Save…", "Save")
    assert "Replace it?" in window.text()
    press(window, "Cancel", "Back", "Back", "Packs", "Make a pack…")
    describe(window, "Mire", "For Tuesday.")
    assert dropping.examine(home / "exports" / "mire.zip").parcel.text == "For Tuesday."


def test_the_lab_tries_another_weapon_and_other_dice(window, write, asked):
    press(window, "Lab", "A change of rules", "The Old Ford")
    assert window.text().index("Zed") < window.text().index("Holmgang")
    window.click("Zed")
    write({"gear/more.toml": '[sword_2]\nname = "Sword"\ndamage = 9'})
    window.click(beside(window, "After", "Stats…"))
    press(window, "Add a stat…", "Reaver")
    scroll_to(window, "Grit")
    scroll_to(window, "Weapon")
    press(window, "Weapon", "Falchion")
    scroll_to(window, "Sword (sword)")
    assert "Longbow" not in window.text()
    press(window, "Sword (sword)", "Done", "Find out")
    assert [each.weapon.id for each in reavers(asked[0])] == ["falchion", "sword"]
    assert [each.label for each in asked[0].arms] == [
        "Reaver’s Weapon = Falchion",
        "Reaver’s Weapon = Sword (sword)",
    ]
    press(window, "Back", "One dial or stat", "A stat…", "Falchion")
    assert "When it hits · Every time · How much" in window.text()
    press(window, "Damage", "Find out")
    assert {each.weapon.damage for each in reavers(asked[1])} == {"1d4", "1d6", "1d8", "2d4", "1d10"}


def test_saving_a_weapon_reprices_those_whose_cost_was_the_formulas(window, write, home):
    cost = price(Library().get(Warrior, "reaver"))
    write(
        {
            "warriors/reaver.toml": f"# Mine\ncost = {cost}\n{REAVER}",
            "warriors/pet.toml": f"cost = 77\n{REAVER}",
        }
    )
    edit(window, RuleEditor, Weapon, "falchion")
    type_beside(window, "Damage", "3d6")
    window.click("Save")
    now = price(Library().get(Warrior, "reaver"))
    assert now > cost and (home / "warriors/reaver.toml").read_text() == f"# Mine\ncost = {now}\n{REAVER}"
    assert window.app.library.get(Warband, "crew").cost == now and Library().get(Warrior, "pet").cost == 77


def test_a_weapon_that_is_edited_by_hand_reprices_them_too_even_after_a_slip(window, write, home):
    cost, gear = price(Library().get(Warrior, "reaver")), Library().file_of(Weapon, "falchion")
    write({"warriors/reaver.toml": f"cost = {cost}\n{REAVER}", "warriors/pet.toml": f"cost = 77\n{REAVER}"})
    for text in ("[falchion]\ndamage = ", "[falchion]\ndamage = 30"):
        write({gear.relative_to(home): text})
    reaver, pet = (window.app.library.get(Warrior, key) for key in ("reaver", "pet"))
    assert (reaver.cost, pet.cost) == (price(reaver), 77) and reaver.cost > cost
    assert window.app.notice == f"New cost: Reaver {reaver.cost}."


def test_so_does_one_that_was_edited_while_the_game_was_shut_and_a_warriors_own_file(window, write, home):
    cost = price(Library().get(Warrior, "reaver"))
    write(dict.fromkeys(("warriors/reaver.toml", "warriors/pet.toml"), f"cost = {cost}\n{REAVER}"))
    Library().file_of(Weapon, "falchion").write_text("[falchion]\ndamage = 30")
    (home / "warriors/pet.toml").write_text(f"cost = {cost}\narmour = 4\n{REAVER}")
    Reloader(window.app).look()
    reaver, pet = (Library().get(Warrior, key) for key in ("reaver", "pet"))
    assert cost < reaver.cost < pet.cost == price(pet)


def test_a_slip_in_a_file_changes_no_cost_and_stays_on_the_screen(window, write, home):
    write({"gear/mine.toml": "[sword]\ndamage = 20", "warriors/nan.toml": (nan := 'weapon = "sword"')})
    write({"warriors/nan.toml": (nan := f"cost = {price(Library().get(Warrior, 'nan'))}\n{nan}")})
    write({"gear/mine.toml": "[sword]\ndamage = "})
    assert (home / "warriors/nan.toml").read_text() == nan and "has a mistake" in window.app.notice
    write({"gear/mine.toml": "[sword]\ndamage = 1\n[other]\ndamge = 3"})
    assert (home / "warriors/nan.toml").read_text() != nan and "damge" in window.app.notice


def test_a_file_that_is_locked_holds_up_no_other_cost_and_follows_later(window, write, home, monkeypatch):
    cost, gear = price(Library().get(Warrior, "reaver")), Library().file_of(Weapon, "falchion")
    write({f"warriors/{key}.toml": f"cost = {cost}\n{REAVER}" for key in "abc"})

    def followed():
        return [each.cost == price(each) for each in (Library().get(Warrior, key) for key in "abc")]

    def replace(path, onto, replace=Path.replace):
        if Path(onto).name == "b.toml":
            raise PermissionError(errno.EROFS, "")
        return replace(path, onto)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", replace)
        write({gear.relative_to(home): "[falchion]\ndamage = 15"})
    assert followed() == [True, False, True] and "b.toml" in window.app.notice
    write({gear.relative_to(home): "[falchion]\ndamage = 1"})
    assert followed() == [True] * 3


def test_a_warrior_that_is_repriced_under_its_editor_saves_with_no_question(window, write):
    write({"warriors/reaver.toml": f"cost = {price(Library().get(Warrior, 'reaver'))}\n{REAVER}"})
    editor = edit(window, WarriorEditor, Warrior, "reaver")
    editor.set("armour", 4)
    press(window, "Abilities", "Edit", "Effects")
    type_beside(window, "A hit is worth", "15")
    press(window, "Save", "Save")
    saved = Library().get(Warrior, "reaver")
    assert window.scene is editor and (saved.armour, saved.cost) == (4, price(saved))


@pytest.mark.parametrize(
    ("path", "name"), [("warriors/nan.toml", 'name = "Slash"'), ("rulesets/nan.toml", 'id = "gash"')]
)
def test_an_ability_that_is_written_out_is_edited_in_place(window, write, home, path, name):
    is_warrior = path.startswith("warriors")
    write({path: 'weapon = "sword"\n' * is_warrior + f"abilities = [{{ {name}, {GASH}, uses = 2 }}]"})
    if is_warrior:
        edit(window, WarriorEditor, Warrior, "nan")
    else:
        window.open(HouseRules(window.app, Library().rules("nan"), is_saved=True))
    press(window, "Abilities", "Edit", "Effects")
    type_beside(window, "A hit is worth", "9")
    press(window, "Save", *["Save…"] * (not is_warrior), "Save")
    (written,) = tomllib.loads((home / path).read_text())["abilities"]
    assert (written["hit"], written["uses"]) == (9, 2)
    assert Library().own_ids(Ability) == ["gash"] and Library().get(Ability, "gash").hit == "3"


def test_the_lab_follows_a_file_that_is_changed_by_hand(window, write, asked):
    press(window, "Lab", "The Old Ford", "Zed")
    write({"gear/mine.toml": "[falchion]\ndamage = 11", "rulesets/mud.toml": 'name = "Mire"'})
    assert line(window, "Rules")[0] == "Mire"
    window.click("Find out")
    assert reavers(asked[0])[0].weapon.damage == 11


def test_the_odds_follow_a_file_that_is_changed_by_hand(window, write):
    press(window, "Odds", "Two warriors")
    odds = window.scene
    odds.asked = odds.asked.changed("attacker", Library().get(Warrior, "reaver"))
    odds.refresh()
    before = line(window, "Exchange")
    write({"warriors/reaver.toml": REAVER.replace("5", "10")})
    assert odds.asked.attacker.skills.melee == 10 and line(window, "Exchange") != before


def test_the_handouts_follow_a_file_that_is_changed_by_hand(window, write):
    press(window, "Handouts", "The Old Ford", "Zed", "Turn dials")
    window.scene.change(structs.replace(window.scene.rules, actions=4))
    window.press("escape")
    write({"gear/mine.toml": "[falchion]\ndamage = 11", "rulesets/mud.toml": "pace = 6"})
    screen = window.scene
    assert (screen.rules.pace, screen.rules.actions) == (6, 4)
    assert screen.tableau.scenario.blue[0].warrior.weapon.damage == 11


def test_a_quick_skirmish_follows_a_file_that_is_changed_by_hand(window, write):
    window.click("Quick skirmish")
    window.scene.bands["blue"] = Library().get(Warband, "crew")
    write({"warriors/reaver.toml": f'name = "Raider"\ncost = 41\n{REAVER}'})
    assert "Raider" in window.text() and "41 of 100 points" in window.text()


def test_a_pack_brings_a_lesson_and_a_puzzle_and_says_that_it_is_at_work(
    window, write, tmp_path, monkeypatch
):
    lesson, puzzle = (
        (shipped() / each).read_text("utf-8") for each in ("lessons/oppose.toml", "puzzles/bind.toml")
    )
    write(
        {
            "lessons/mine.toml": lesson.replace("Oppose, or take the hit", "Mud school").replace(
                "order = 3", "order = 1"
            ),
            "puzzles/mine.toml": puzzle.replace("Tired arms", "A muddle").replace("grade = 2", "grade = 1"),
        }
    )
    (path := tmp_path / "mud.zip").write_bytes(sharing.pack("Mud"))
    monkeypatch.setenv("COUNTERBLOW_HOME", str(tmp_path / "other"))
    shown, show = [], window.app.screen.show
    monkeypatch.setattr(
        window.app.screen, "show", lambda pictures: (shown.append(window.app.notice), show(pictures))
    )
    window.frame(pygame.Event(pygame.DROPFILE, file=str(path)))
    assert "Lessons Mud school" in window.text() and "Puzzles A muddle" in window.text()
    press(window, "Import it", "OK")
    assert {"Reading the file…", "Importing…"} <= set(shown) and not window.app.notice
    title = window.scene
    press(window, "Learn to play", "Mud school")
    window.settle()
    assert "Grub attacks" in window.text()
    window.app.close(window.app.scenes[window.app.scenes.index(title) + 1])
    press(window, "Puzzles", "A muddle")
    window.settle()
    assert "Sir Aldric" in window.text()
