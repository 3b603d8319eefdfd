"""A designer's own game, made in the window alone; and files that change under it."""

import pytest

from game.authoring.building import LISTS
from game.authoring.keys import keys_of
from game.content.abilities import Ability, Condition
from game.content.effects import VERBS
from game.content.library import Library, standard_library
from game.content.warriors import Warrior
from game.ui.editors import labels
from game.ui.editors.rules import pages
from game.ui.editors.rules.scene import RuleEditor


def press(window, *labels):
    for label in labels:
        window.click(label)


def name(window, text):
    window.type(text)
    window.press("return")


def type_beside(window, label, text):
    line = next(rect for words, rect in window.words() if words == label)
    fields = (each for each in window.app.page_of(window.scene).controls if each.field)
    control = next(each for each in fields if each.rect.left > line.right and each.rect.bottom > line.centery)
    window.click(control.rect.center)
    window.press("end", *["backspace"] * len(control.field.text))
    window.type(text)


@pytest.mark.parametrize("kind", labels.KEYS)
def test_every_key_and_choice_of_the_models_has_words_and_a_place(kind):
    leaves = (*pages.LEAVES[kind], *[pages.MODIFIES] * (kind is Ability))
    placed = {key for leaf in leaves for key in leaf.keys + leaf.rarer}
    elsewhere = {"id", "name", "text", "symbol", "family", "definitions", "exchange", *LISTS}
    assert set(keys_of(kind)) - elsewhere <= placed
    assert placed - {"swap", "teleport", "escape"} <= set(labels.KEYS[kind])
    rules = standard_library().rules()
    for key, shape in keys_of(kind).items():
        for value in shape.values if shape.shape in ("choice", "choices") else ():
            assert labels.choice_of(key, value, rules).name
    assert set(labels.CHOICES["verb"]) == set(VERBS) and set(labels.CHOICES["home"]) == set(LISTS)


def test_a_game_is_made_with_a_condition_on_the_way(window):
    press(window, "Workshop", "Rules and dice", "New ruleset", "Type your own", "Use these dice")
    press(window, "Abilities", "Add an ability", "A new ability")
    name(window, "Gash")
    press(window, "Effects", "Edit", "Take from a pool", "Give a condition", "A new condition")
    name(window, "Gashed")
    window.click("Save")
    assert "The target is Gashed for 2 rounds" in window.text()
    press(window, "Save", "Save…")
    name(window, "Mine")
    rules = Library().rules("mine")
    assert rules.roll.dice[0].dice == "3d6" and rules.abilities[-1].success[0].give == "gashed"
    press(window, "Remove", "Save…", "Save")
    assert Library().rules("mine").abilities == standard_library().rules().abilities


def test_a_weapon_with_dice_is_made_for_a_warrior(window):
    press(window, "Workshop", "New warrior", "Gear", "Sword", "A new weapon")
    name(window, "Flail")
    type_beside(window, "Damage", "1d")
    assert "neither a whole number nor dice" in window.text()
    window.click("Save")
    assert "marked in red" in window.app.notice
    type_beside(window, "Damage", "1d8")
    press(window, "Save", "Save")
    assert Library().get(Warrior, "new_warrior").weapon.damage == "1d8"


@pytest.fixture
def jab(home):
    (path := home / "abilities/mine.toml").parent.mkdir(parents=True)
    path.write_text('[jab]\ntarget = "foe"\nhit = 3\n')
    return path


@pytest.fixture
def editor(jab, window):
    window.app.reloader.look()
    return window.open(RuleEditor(window.app, window.app.library.get(Ability, "jab"), False, lambda _: None))


def test_a_text_that_waits_is_taken_once_it_can_be(editor, window):
    window.click("Cost")
    type_beside(window, "Actions", "0")
    assert "could go on for ever" in window.text() and editor.draft.actions == ""
    window.click("Yes")
    assert (editor.draft.actions, editor.draft.once_a_turn) == ("0", True)


def test_a_formula_is_built_from_what_fits_with_the_mouse_alone(editor, window):
    press(window, "Cost", "a+b", "The owner", "2", "×", "con", "wil")
    assert "The other warrior" not in window.text()  # a cost cannot depend on the target
    window.click("Use this formula")
    assert editor.draft.resolve == "2 * con + wil"


def test_the_arrow_keys_go_down_the_form_row_by_row(editor, window):
    window.press("down", "down", "return")
    assert "A standing modifier" in window.text()


def test_the_fight_has_the_draft_and_comes_back(editor, window):
    window.click("Effects")
    type_beside(window, "A hit is worth", "7")
    window.click("Try it")
    assert window.scene.battle.actor.sheet.warrior.abilities[-1].hit == "7"
    window.settle()
    window.click("Back to the editor")
    assert window.scene is editor and editor.unsaved


def test_an_editor_follows_its_file_and_a_broken_one_loses_nothing(jab, editor, window):
    jab.write_text('[jab]\ntarget = "foe"\nhit = 12\n')
    window.frame(seconds=1)
    assert editor.draft.hit == "12" and "read again" in window.app.notice
    editor.set("uses", 2)
    jab.write_text(broken := '[jab]\ntarget = "fo"\n')
    window.frame(seconds=1)
    assert "mine.toml: [jab]: target: there is no choice 'fo'" in window.app.notice
    press(window, "Save", "OK")
    assert jab.read_text() == broken and editor.unsaved
    jab.write_text('[jab]\ntarget = "foe"\nhit = 4\n')
    window.frame(seconds=1)
    window.click("Save")
    assert (editor.draft.hit, editor.draft.uses) == ("4", 2)


def test_a_file_that_is_not_toml_is_never_written_over(jab, editor, window):
    editor.set("uses", 2)
    jab.write_text(broken := '[jab]\ntarget = "foe\n')
    window.frame(seconds=1)
    window.click("Save")
    assert "not valid TOML" in window.text()
    assert [path.read_text() for path in jab.parent.iterdir()] == [broken]


def test_set_up_plays_by_rules_that_were_changed_by_hand(home, window):
    (path := home / "rulesets/mine.toml").parent.mkdir(parents=True)
    path.write_text("repeat_penalty = 1")
    window.frame(seconds=1)
    window.click("Scenarios")
    window.scene.terms.choice.ruleset = window.app.library.rules("mine")
    path.write_text("repeat_penalty = 10")
    window.frame(seconds=1)
    assert window.scene.terms.rules.repeat_penalty == 10


def test_a_draft_outlives_the_game(window):
    press(window, "Workshop", "Conditions", "New condition", "Begin", "+")
    window.app.close(window.app.scenes[1])
    press(window, "Unsaved work", "Carry on", "Save")
    assert Library().get(Condition, "new_condition").rounds == 3
