import tomllib

import pytest

from game.authoring.house_rules import differences, named, save_house_rules
from game.content.library import Library


def saved_to(name, rules, opened):
    saved = save_house_rules(name, rules, opened)
    return Library().file(saved)


def test_only_the_dials_that_differ_are_written():
    base = Library().rules("raises")
    rules = Library().rules(
        "raises", ["actions=6", "backfire=true", "effort_share=0.125", "shove_hit=9 + str"]
    )
    assert not named('Jo\'s "best"', Library())
    path = saved_to('Jo\'s "best"', rules, base)
    assert named('jo\'s "BEST"', Library())
    assert tomllib.loads(path.read_text()) == {
        "name": 'Jo\'s "best"',
        "base": "raises",
        "actions": 6,
        "effort_share": 0.125,
        "backfire": True,
        "shove_hit": "9 + str",
    }
    assert differences(Library().rules(path.stem), rules) == {}


@pytest.mark.parametrize("name", ["Exchange", "../table", "nul", "???", "Ωμέγα"])
def test_no_name_replaces_a_shipped_ruleset_or_leaves_the_folder(home, name):
    before = {key: Library().rules(key) for key in ("exchange", "table")}
    path = saved_to(name, Library().rules(settings=["actions=6"]), before["exchange"])
    assert path.parent == home / "rulesets"
    assert Library().rules(path.stem).name == name
    assert {key: Library().rules(key) for key in before} == before


def test_a_house_rule_can_be_saved_over_itself():
    save_house_rules("Mine", Library().rules("ratio", ["actions=6"]), Library().rules("ratio"))
    changed = Library().rules("mine", ["pace=8"])
    save_house_rules("Mine", changed, Library().rules("mine"))
    assert Library().rules("mine") == changed


def test_a_file_named_by_hand_in_capitals_is_the_one_replaced(home):
    (home / "rulesets").mkdir(parents=True)
    (by_hand := home / "rulesets" / "Tuesday.TOML").write_text("actions = 2")
    assert named("tuesday", Library())
    assert saved_to("tuesday", Library().rules(settings=["actions=4"]), Library().rules()) == by_hand
    assert Library().rules("tuesday").actions == 4
