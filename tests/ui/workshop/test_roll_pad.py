"""Typing a ruleset's own dice."""

import tomllib

from game.authoring.house_rules import save_house_rules
from game.content.library import Library
from game.content.own_dice import NamedPool, OwnDice
from game.ui.workshop.house_rules import HouseRules


def retype(window, old, new):
    window.click(old)
    window.press(*["backspace"] * len(old))
    window.type(new)


def test_the_odds_follow_the_typing_and_the_dice_are_saved(window):
    screen = window.open(HouseRules(window.app))
    window.click("Type your own")
    assert "62%" in window.text() and "17%" not in window.text()  # 3d6 reach 10 in 135 ways of 216
    retype(window, "3d6", "2d")
    assert "'2d' is not a pool" in window.text() and "62%" in window.text()
    window.type("6")
    assert "17%" in window.text() and "62%" not in window.text()
    window.click("Use these dice")
    saved = save_house_rules("Mine", screen.rules, screen.base)
    assert tomllib.loads(Library().file(saved).read_text())["roll"] == {
        "dice": {"d": "2d6"},
        "full": "sum(d) + edge >= 10",
    }
    window.click("Put back")
    assert screen.rules == screen.base


def test_changing_the_dice_of_a_file_keeps_its_comments(home):
    (path := home / "rulesets/mine.toml").parent.mkdir(parents=True)
    path.write_text('# Mine\n[roll]\ndice = { d = "3d6" }\n# Under\nfull = "sum(d) <= 10"\n')
    library, roll = Library(), OwnDice((NamedPool("d", "2d10"),), full="sum(d) <= 10", partial="sum(d) == 11")
    opened = library.rules("mine")
    opened = save_house_rules("Mine", library.turned(opened, {"roll": roll}, ""), opened)
    assert opened.roll == roll and "# Under" in path.read_text()
    plain = save_house_rules("Mine", library.turned(opened, {"dice": "d20"}, ""), opened)
    assert (plain.dice, plain.roll) == ("d20", None) and "# Mine" in path.read_text()
