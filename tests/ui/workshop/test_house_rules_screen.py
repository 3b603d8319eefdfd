import tomllib

import pytest

from game.authoring.house_rules import with_dial
from game.content.dials import dials
from game.content.library import Library
from game.ui.workshop.dial_board import MAIN, dial_groups
from game.ui.workshop.house_rules import HouseRules
from game.ui.workshop.knobs import options, stepped, titled
from tests.ui.workshop.looking import beside, close_button, line, scroll_to


@pytest.fixture
def screen(window):
    window.click("House rules")
    return window.scene


def save_as(window, name):
    window.click("Save…")
    window.press(*["backspace"] * len(window.scene.field.text))
    window.type(name)
    window.press("return")


def test_a_turned_dial_is_marked_listed_and_put_back_alone(window, screen):
    window.click(beside(window, "Actions", "+"))
    window.click(beside(window, "Backfire", "Off"))
    assert all(words in window.text() for words in ("was 3", "3 → 4", "was On", "On → Off"))
    window.click(beside(window, "Actions", "Put back"))
    assert (screen.rules.actions, screen.rules.backfire) == (3, False)
    assert "3 → 4" not in window.text()


def test_only_dials_that_matter_are_shown(window, screen):
    window.click("Defence")
    assert "Backfire mishap" in window.text()
    window.click(beside(window, "Backfire", "Off"))
    assert "Backfire mishap" not in window.text()


def test_every_dial_that_matters_can_be_reached_with_its_sentence(window):
    rules = window.app.library.rules("ratio")
    window.open(HouseRules(window.app, rules))
    seen = set()
    for group in dict.fromkeys(dial.group for dial in dials().values()):
        window.click(next(rect for text, rect in window.words() if text == group).center)
        for _ in range(6):
            seen |= {text for text, _ in window.words()}
            window.press("page down")
    wanted = [dial for dial in dials().values() if dial.matters(rules)]
    assert {dial.text for dial in wanted} | {titled(dial.name) for dial in wanted} <= seen


def test_the_odds_follow_the_dials(window, screen):
    assert line(window, "Strike") == ["32%", "53%"]
    window.click("d20")
    assert line(window, "Strike") == ["25%", "45%"]


def test_a_mixture_that_cannot_work_is_refused_with_the_reason(window, screen):
    window.click("Turns")
    window.click("Advantages")
    assert "needs dice = d20_advantage" in window.app.notice
    assert screen.rules == screen.base


def test_dials_follow_the_dice_away_from_advantages(window):
    screen = window.open(HouseRules(window.app, window.app.library.rules("advantage")))
    window.click("d100")
    rules = screen.rules
    assert (rules.dice, rules.spending, rules.parry, rules.fatigue) == ("d100", "effort", "bonus", "states")
    assert rules.third_pool == "mana"
    assert "Spending is now Effort" in window.app.notice


def test_any_dice_can_be_chosen_from_any_ruleset():
    library = Library()
    for key in ("exchange", "table", "raises", "ratio", "curve", "advantage"):
        for dice in options(dials()["dice"]):
            assert with_dial(library, library.rules(key), "dice", dice).dice == dice


def test_a_share_steps_to_its_end_without_drifting():
    value, seen = 0.5, []
    for _ in range(12):
        seen.append(value := stepped(dials()["effort_share"], value, 1))
    assert seen == [0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 1, 1, 1]


def test_the_main_dials_lead():
    first = [dial.name for dial in dial_groups(Library().rules("raises"))[MAIN]]
    assert {"dice", "raise_effect", "ranged_base", "complexity"} <= set(first)
    assert "double_zero" not in first


def test_a_dial_takes_a_word_or_a_number(window, screen):
    scroll_to(window, "A number")
    window.click("A number")
    window.click(beside(window, "Zero", "+"))
    assert screen.rules.unopposed == 1
    window.click("Zero")
    assert screen.rules.unopposed == "zero"


def test_a_sum_is_written_with_the_mouse_and_a_bad_one_is_kept_for_mending(window, screen):
    window.click("Blows")
    window.click("weapon damage + STR")
    window.click("Rub out")
    window.click("Use this sum")
    assert "is not a sum" in window.app.notice
    for key in ("2", "×", "DEX", "1", "Use this sum"):
        window.click(key)
    assert screen.rules.strike_hit.replace(" ", "") == "weapon+2*dex+1"


def test_saved_rules_are_a_small_file_and_in_the_pickers_at_once(window, screen, home):
    window.click(beside(window, "Actions", "−"))
    save_as(window, "Brisk é")
    (path,) = (home / "rulesets").iterdir()
    assert tomllib.loads(path.read_text("utf-8")) == {"name": "Brisk é", "base": "exchange", "actions": 2}
    window.click("Back")
    window.click("Scenarios")
    window.click("Exchange")
    scroll_to(window, "Brisk é")
    window.click("Brisk é")
    assert window.scene.terms.rules.actions == 2


def test_it_asks_before_overwriting(window, screen):
    save_as(window, "Mine")
    save_as(window, "Other")
    window.click(beside(window, "Actions", "+"))
    save_as(window, " MINE ")
    window.click("Cancel")
    assert Library().rules("mine").actions == 3
    save_as(window, "Mine")
    window.click("Replace it")
    assert window.app.library.rules("mine").actions == 4


def test_a_failed_save_says_why_and_keeps_the_work(window, screen, home):
    home.mkdir(exist_ok=True)
    (home / "rulesets").write_text("in the way")
    window.click(beside(window, "Actions", "+"))
    window.click("Back")
    save_as(window, "Mine")
    assert "rulesets" in window.app.notice
    assert window.scene is screen
    assert screen.rules.actions == 4


@pytest.mark.parametrize(
    "leave",
    [
        lambda window: window.press("escape"),
        close_button,
        lambda window: (window.click("Start from"), window.click("Table")),
    ],
)
def test_unsaved_work_is_asked_about(window, screen, leave):
    window.click(beside(window, "Actions", "+"))
    leave(window)
    window.click("Keep working")
    assert window.scene is screen
    assert screen.rules.actions == 4
    leave(window)
    window.click("Discard")
    assert screen not in window.app.scenes or screen.rules.name == "Table"


def test_the_battle_the_reference_and_the_lab_get_the_changed_rules(window, screen):
    window.click(beside(window, "Actions", "+"))
    window.click("Play a battle")
    assert window.scene.terms.rules.actions == 4
    assert "Exchange, changed" in window.text()
    window.click("Back")
    window.click("Read the rules")
    assert window.scene.rules.actions == 4
    window.click("Back")
    window.click("What does this change do?")
    assert line(window, "After")[0] == "Exchange (actions=4)"
