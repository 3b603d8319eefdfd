"""The commands, with home-made abilities."""

import csv

import pytest

from game.content.abilities import Ability
from tests.arena import shipped_only
from tests.home_made import FILES, furnish


@pytest.fixture(autouse=True)
def furnished(home):
    furnish(home)


def by_id(items):
    return {each["id"]: each for each in items}


def test_the_list_has_abilities_and_conditions(counterblow):
    found = counterblow("list --json").json
    assert [by_id(found["abilities"])[key]["when"] for key in ("strike", "pounce")] == ["turn", "foe_arrives"]
    assert {"ward", "bleeding"} <= by_id(found["conditions"]).keys()
    warriors = by_id(found["warriors"])
    assert warriors["gladiator"]["abilities"] == ["haymaker", "pounce", "low_cut", "gladiator_2", "trident"]
    assert warriors["troll"]["abilities"] == ["grab", "regrow", "thigh_bone"]


def test_a_scenario_is_simulated_under_its_own_rules(counterblow, tmp_path):
    line = "simulate arena --battles 12 --seed 1 --jobs 1 --blue random --amber random --json"
    found = counterblow(line, "--checks", tmp_path / "checks.csv").json
    assert found["title"] == "Arena under Scrap"
    assert found["measures"]["action_low_cut"]["label"] == "Low Cut, times a battle"
    assert found["endings"].keys() == {"rout", "limit", "hold", "leader", "exit", "survive", "yield"}
    assert found["endings"]["rout"] + found["endings"]["limit"] == 12
    with (tmp_path / "checks.csv").open(encoding="utf-8-sig") as file:
        rolled = [row["action"] for row in csv.DictReader(file)]
    for action in ("trip", "haymaker", "low_cut", "strike"):
        assert found["actions"][action] == rolled.count(action) > 0
    assert "trip" not in counterblow(f"{line} --rules exchange").json["actions"]


def test_rules_that_differ_only_in_abilities_are_compared(counterblow):
    found = counterblow(
        "compare arena --against exchange --battles 30 --seed 1 --jobs 1 --blue random --amber random --json"
    ).json
    assert found["tested"] and found["differences"]["action_trip"]["clear"]
    assert found["b"]["actions"]["trip"] == 0
    assert any("Trip, times a battle: down" in each for each in found["summary"])


def test_spells_count_under_their_own_ids_and_together(counterblow):
    actions = counterblow("simulate examination --battles 2 --seed 1 --jobs 1 --json").json["actions"]
    spells = [each.id for each in shipped_only().every(Ability) if each.mode]
    assert actions["cast"] == sum(actions.get(key, 0) for key in spells) > 0


@pytest.mark.parametrize(
    ("options", "modifiers"),
    [
        (
            "--attack gladiator --defence gladiator --action Haymaker",
            {"rating": 5, "defence": -5, "haymaker": -3},
        ),
        ("--attack gladiator --defence gladiator --action trip --rules scrap", {"rating": 5, "defence": -2}),
        ("--attack gladiator --defence soldier --action aid", {"rating": 0, "difficulty": -3}),
        ("--attack 4 --defence 1 --action trip --rules scrap", {"rating": 4, "defence": -1}),
        (
            "--attack 4 --defence 1 --action cast_burst --set burst_penalty=4",
            {"rating": 4, "defence": -1, "cast_burst": -4},
        ),
    ],
)
def test_odds_for_any_action_with_a_check(counterblow, options, modifiers):
    assert counterblow(f"odds {options} --json").json["modifiers"] == modifiers
    assert counterblow(f"roll {options} --json").json["edge"] == sum(modifiers.values())


def test_an_action_that_is_not_there_is_refused_with_the_nearest(counterblow):
    assert (
        "Did you mean 'haymaker'?"
        in counterblow("odds --attack gladiator --defence wolf --action haymakr").err
    )
    assert (
        "Wolf cannot use Haymaker"
        in counterblow("odds --attack wolf --defence gladiator --action haymaker").err
    )


def test_files_of_abilities_are_checked_wherever_they_are(counterblow, home, tmp_path):
    furnish(tmp_path / "sent")
    loose = [tmp_path / "a.toml", tmp_path / "b.toml"]
    for path, name in zip(loose, ("abilities/own.toml", "conditions/own.toml"), strict=True):
        path.write_text(FILES[name])
        (home / name).unlink()
    found = counterblow("check --json", *loose).json
    assert [(each["kind"], each["faults"]) for each in found["files"]] == [
        ("ability file", []),
        ("condition file", []),
    ]
    assert counterblow("check", tmp_path / "sent" / "abilities" / "own.toml").status == 0
    assert "there is no condition 'sprawling'" in counterblow("check", loose[0]).err


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('[jab]\nbase = "strike"\nbonsu = 1', "[jab]: there is no key 'bonsu'. Did you mean 'bonus'?"),
        (
            '[jab]\nbase = "strike"\nhit = "wepon"',
            "[jab]: hit: there is no name 'wepon'. Did you mean 'weapon'?",
        ),
        (
            '[jab]\nwhen = "hit"\ndo = [{ push = 1 }]',
            "[jab]: when: there is no choice 'hit'. Did you mean 'hits'?",
        ),
        (
            '[jab]\ndo = [{ give = "bleding" }]',
            "[jab]: do 1: give: there is no condition 'bleding'. Did you mean 'bleeding'?",
        ),
        (
            '[sore]\nruonds = 1\nabsorbs = "health"',
            "[sore]: there is no key 'ruonds'. Did you mean 'rounds'?",
        ),
    ],
)
def test_a_mistake_is_told_with_its_file_key_and_nearest_word(counterblow, tmp_path, text, told):
    (path := tmp_path / "new.toml").write_text(text)
    assert counterblow("check", path) == (1, "", f"counterblow: {path}: {told}\n")


@pytest.mark.parametrize(
    ("folder", "text", "told"),
    [
        ("abilities", '[new]\nbase = "strike"\nbonus = -7', "−7 to the edge"),
        ("abilities", '[new]\nwhen = "always"\napplies_to = ["haymaker"]\nbonus = 7', "Haymaker"),
        ("conditions", '[new]\nrounds = 2\nabilities = [{ when = "always", armour = 7 }]', "+7"),
        ("traits", '[new]\nabilities = [{ when = "always", armour = 7 }]', "+7"),
        ("gear", '[new]\ndamage = 3\nabilities = [{ when = "always", armour = 7 }]', "+7"),
    ],
)
def test_an_entry_is_told_in_the_games_words(counterblow, home, folder, text, told):
    (home / folder).mkdir(exist_ok=True)
    (path := home / folder / "new.toml").write_text(text)
    [entry] = counterblow("check --json", path).json["files"][0]["entries"]
    assert (entry["id"], entry["name"]) == ("new", "New") and told in entry["words"]
    assert entry["words"] in counterblow("check", path).out
    if folder in ("abilities", "conditions"):
        assert by_id(counterblow("list --json").json[folder])["new"]["words"] == entry["words"]


@pytest.mark.parametrize(
    ("folder", "rest", "told"),
    [("rulesets", "repeat_penalty = 7", "+7"), ("warriors", 'weapon = "sword"', "+5")],
)
def test_an_ability_that_is_written_out_in_a_file_is_told_too(counterblow, home, folder, rest, told):
    (home / folder).mkdir(exist_ok=True)
    hide = '{ name = "Thick hide", when = "always", armour = "rules.repeat_penalty" }'
    (path := home / folder / "new.toml").write_text(f'abilities = ["ice_wall", {hide}]\n{rest}')
    [entry] = counterblow("check --json", path).json["files"][0]["entries"]
    assert (entry["id"], entry["name"]) == ("thick_hide", "Thick hide") and told in entry["words"]
    assert entry["words"] in counterblow("check", path).out


def test_every_bad_entry_is_reported_and_the_sound_ones_are_still_told(counterblow, tmp_path):
    (path := tmp_path / "new.toml").write_text(
        '[a]\nbase = "strik"\n[b]\nbase = "strike"\n[c]\nbase = "strike"\nbonsu = 1'
    )
    answer = counterblow("check --json", path)
    [report] = answer.json["files"]
    assert (answer.status, report["ok"]) == (1, False)
    assert [each.removeprefix(f"{path}: ")[:3] for each in report["faults"]] == ["[a]", "[c]"]
    assert [each["id"] for each in report["entries"]] == ["b"]
    assert "sound" not in counterblow("check", path).out


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("--attack wolf --defence troll --action haymaker", "Neither Wolf nor Troll has Haymaker"),
        ("--attack 3 --defence 2 --action haymaker", "Give a warrior who has it as --attack."),
        ("--attack gladiator --defence wolf --action pounce", "Pounce is not an action with a check."),
    ],
)
def test_an_action_that_exists_is_not_said_to_be_unknown(counterblow, options, told):
    answer = counterblow(f"odds {options}")
    assert answer.status == 2 and told in answer.err
