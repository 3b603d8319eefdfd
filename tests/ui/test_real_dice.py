"""What is typed on the dice pad is what was rolled."""

import pytest

from game.battle.commands import ChooseGrade, RemoveWarrior, RollOn, SetFatigue, SetRoller
from game.battle.components import Fatigue
from game.battle.events import DiceRolled, Rolled
from game.battle.record import Record
from game.saves import autosave
from game.saves.match import HUMAN, Match
from game.saves.verifying import discrepancy
from game.ui.screens.starting import battle_of
from tests.arena import Strike, setup, warrior
from tests.ui.test_battle import fight


def at_the_table(window, *commands, ruleset="exchange", rollers=("real", "real"), **warriors):
    """A has the first turn and gives those commands. Z takes any hit."""
    starts = (Record.begin(setup("A Z", ruleset, seed=seed, **warriors)) for seed in range(99))
    record = next(each for each in starts if each.battle.actor.number == 0)
    for command in (*map(SetRoller, ("blue", "amber"), rollers), *commands):
        record.apply(command)
    if record.battle.pending.kind == "answer":
        record.apply(list(record.battle.legal())[-1])
    window.app.change_settings(speed="instant")
    window.open(battle_of(window.app, Match(record, {"blue": HUMAN, "amber": HUMAN})))
    window.settle()
    return record


def typed(window, keys):
    """`<` is Backspace."""
    window.press(*({" ": "space", "<": "backspace"}.get(key, key) for key in keys), "return")
    window.settle()


def throws(record):
    return [event.throw for event in record.events() if isinstance(event, Rolled)]


@pytest.mark.parametrize(
    ("ruleset", "keys", "faces"),
    [
        ("exchange", "4439", (4, 4, 3, 9)),
        ("exchange", "441120", (4, 4, 1, 1, 2, 10)),
        ("exchange", "4400", (4, 4, 10, 10)),
        ("exchange", "443<<5", (4, 5)),
        ("exchange", "493", (4, 9)),
        ("table", "145", (14,)),
        ("table", "07", (7,)),
        ("raises", "25", (2,)),
        ("ratio", "0745001", (7, 45, 100)),
        ("curve", "5331", (5, 3, 3)),
        ("advantage", "93", (9,)),
    ],
)
def test_doubles_roll_on_and_a_key_too_many_changes_no_die(window, ruleset, keys, faces):
    record = at_the_table(window, Strike(1), ruleset=ruleset)
    typed(window, keys)
    assert throws(record)[0].faces == faces
    assert discrepancy(record) is None


def test_a_double_asks_for_more_at_once_and_cannot_be_confirmed_without(window):
    record = at_the_table(window, Strike(1))
    window.press("4", "4")
    assert "Doubles! Roll 2d10" in window.text()
    typed(window, "")
    assert throws(record) == []
    window.click("3")
    window.click("9")
    window.click("Confirm")
    assert (throws(record)[0].shown, throws(record)[0].result.grade) == (20, "critical")


def test_a_key_too_many_is_refused_aloud(window, monkeypatch):
    at_the_table(window, Strike(1), ruleset="table")
    said = []
    monkeypatch.setattr(window.app, "notify", lambda words, *_: said.append(words))
    window.press("2", "5")
    assert said == ["Every die is entered. Press one to put it right."]


def test_one_double_is_put_right_to_another_and_the_dice_after_it_stay(window):
    record = at_the_table(window, Strike(1))
    first, second = (rect.center for words, rect in window.words() if words == "?")
    window.press(*"4439")
    for place in (first, second):
        window.click(place)
        window.press("5")
    typed(window, "")
    assert throws(record)[0].faces == (5, 5, 3, 9)


def test_auto_keeps_a_double_that_was_entered(window):
    record = at_the_table(window, Strike(1))
    window.press("4", "4")
    while not throws(record):
        window.click("Auto")
        window.settle()
    assert throws(record)[0].faces[:2] == (4, 4)


def test_undo_takes_back_a_roll_with_its_doubles(window):
    record = at_the_table(window, Strike(1))
    for keys, faces in (("4439", (4, 4, 3, 9)), ("12", (1, 2))):
        typed(window, keys)
        assert [throw.faces for throw in throws(record)] == [faces]
        window.press("z")
        window.settle()


def test_initiative_keeps_a_double_too(window):
    record = fight(window, "A . Z", real_dice=("blue", "amber"))
    for keys in ("4439", "12"):
        typed(window, keys)
    assert [event.faces for event in record.events() if isinstance(event, DiceRolled)] == [
        (4, 4, 3, 9),
        (1, 2),
    ]


def test_the_clocks_dice_do_not_roll_on(window):
    record = fight(window, "A . Z", "ratio", real_dice=("blue",))
    typed(window, "4843")
    assert next(event.faces for event in record.events() if isinstance(event, DiceRolled)) == (4, 4)


@pytest.mark.parametrize(("keys", "faces"), [("17", (17,)), ("3 17 5 9", (3, 17, 5, 9))])
def test_with_advantages_the_kept_die_is_enough(window, keys, faces):
    record = at_the_table(window, Strike(1, 3), ruleset="advantage")
    assert "Roll 4d20" in window.text()
    typed(window, keys)
    assert (throws(record)[0].faces, throws(record)[0].shown) == (faces, 17)
    assert discrepancy(record) is None


def test_with_disadvantages_the_lowest_is_asked_for_and_half_the_dice_will_not_do(window):
    record = at_the_table(window, SetFatigue(0, Fatigue(4)), Strike(1), ruleset="advantage")
    assert "The lowest alone is enough." in window.text()
    typed(window, "9 5")
    assert throws(record) == [] and record.battle.refusal(RollOn((9, 5))) == "bad_faces"
    typed(window, "<")
    assert throws(record)[0].shown == 9


@pytest.mark.parametrize("amber", ["real", "game"])
def test_the_roll_that_ends_a_battle_can_be_undone(window, amber):
    """Z's Death Save follows the blow, whoever rolls it."""
    record = at_the_table(window, Strike(1), rollers=("real", amber), Z=warrior(health=1))
    typed(window, "89")
    if amber == "real":
        typed(window, "12")
    assert "Blue wins" in window.text()
    while throws(record):
        window.click("Undo")
        window.settle()
    typed(window, "12")
    assert [throw.faces for throw in throws(record)] == [(1, 2)]
    assert autosave.resume().record.battle.fighters[1].health.points == 1
    assert discrepancy(record) is None


@pytest.mark.parametrize("slip", [[RemoveWarrior(1)], [Strike(1), ChooseGrade("full")]])
def test_so_can_a_ruling_or_a_grade_that_ends_it(window, slip):
    record = at_the_table(window, *slip[:-1], rollers=("referee", "game"), Z=warrior(health=1))
    window.scene.flow.order(slip[-1])
    window.settle()
    assert "Blue wins" in window.text()
    window.press("z")
    assert record.battle.pending and record.battle.fighters[1].status.able


def test_the_games_own_last_roll_stands(window):
    record = at_the_table(
        window, Strike(1), rollers=("real", "game"), A=warrior(melee=10), Z=warrior(health=1)
    )
    while record.battle.pending:
        window.click("Auto")
        window.settle()
    assert "Blue wins" in window.text() and "Undo" not in window.text()


@pytest.mark.parametrize(
    ("ruleset", "handfuls", "labels"),
    [("fudge", ["-0=1"], "−0++"), ("hit_pools", ["651", "23"], "65123")],
)
def test_a_rulesets_own_dice_are_typed_as_they_show(window, ruleset, handfuls, labels):
    record = at_the_table(window, Strike(1), ruleset=ruleset, A=warrior(melee=0), Z=warrior(melee=0))
    for keys in handfuls:
        typed(window, keys)
    assert "".join(die.label for die in throws(record)[0].own.dice) == labels
