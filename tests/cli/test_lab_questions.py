"""Content, scenarios, the measure that matters, abilities and aims."""

import pytest

from game.cli.app import run
from game.content.abilities import Ability
from game.content.adjustments import adjusted
from game.content.library import shipped

QUICK = "--blue random --amber random --seed 5 --jobs 1 --json"
DUEL = """
rounds = {rounds}
map = "..\\n.."
blue = [{{ warrior = "hero", at = "A1" }}]
amber = [{{ warrior = {{ weapon = {{ damage = 6 }} }}, at = "B1" }}]
"""


def write(home, name, text):
    (home / name).parent.mkdir(exist_ok=True)
    (home / name).write_text(text, encoding="utf-8")


@pytest.fixture(autouse=True)
def duel(home):
    write(home, "gear/own.toml", "[stick]\ndamage = 6")
    write(home, "warriors/hero.toml", 'weapon = "stick"')
    write(home, "scenarios/duel.toml", DUEL.format(rounds=3))


@pytest.mark.parametrize(
    ("setting", "name", "text"),
    [
        ("gear.stick.damage=30", "gear/own.toml", "[stick]\ndamage = 30"),
        ("Warriors.Hero.Skills.Melee=9", "warriors/hero.toml", 'weapon = "stick"\nskills = { melee = 9 }'),
        (
            "scenarios.duel.blue.1.warrior=knight",
            "scenarios/duel.toml",
            DUEL.format(rounds=3).replace("hero", "knight"),
        ),
    ],
)
def test_set_content_plays_as_its_edited_file_does(counterblow, home, setting, name, text):
    run = f"duel --battles 3 {QUICK}"
    compared = counterblow(f"compare {run} --against {setting}").json
    as_set = counterblow(f"simulate {run} --set {setting}").json
    write(home, name, text)
    edited = counterblow(f"simulate {run}").json["measures"]
    assert compared["a"]["measures"] != compared["b"]["measures"]
    assert compared["b"]["measures"].items() <= as_set["measures"].items() == edited.items()


def test_an_ability_of_a_shipped_ruleset_can_be_set_and_turned_dials_stay(counterblow):
    line = f"sweep duel abilities.strike.actions=1..2 --set actions=1 --battles 3 {QUICK}"
    found = counterblow(line).json
    assert found["title"] == "Duel: abilities.strike.actions under Exchange (actions=1)"
    assert [bool(each["actions"].get("strike")) for each in found["columns"]] == [True, False]


def test_a_shipped_warrior_can_be_given_the_users_gear(counterblow, home):
    (home / "warriors" / "hero.toml").unlink()
    found = counterblow(f"sweep sparring warriors.soldier.weapon=stick,sword --battles 1 {QUICK}").json
    assert found["baseline"] == 1 and found["columns"][0]["label"] == "warriors.soldier.weapon=stick"


def test_an_effect_that_an_ability_has_from_its_base_can_be_set(home):
    write(home, "abilities/own.toml", '[rest]\ndo = [{ gain = "health", amount = 2 }]\n[nap]\nbase = "rest"')
    library = adjusted({"abilities.nap.do.1.amount": "5"}, "--set")
    effects = [library.get(Ability, key).do[0] for key in ("rest", "nap")]
    assert [(each.gain, each.amount) for each in effects] == [("health", "2"), ("health", "5")]


def test_odds_take_content_too(counterblow):
    line = "odds --attack hero --defence hero --json --set warriors.hero.shield="
    assert counterblow(f"{line}true").json["edge"] < counterblow(f"{line}false").json["edge"]


def test_a_ruleset_is_called_by_its_name_and_its_content_is_set_wherever_its_file_is(counterblow, tmp_path):
    (tmp_path / "exchange.toml").write_text('name = "Grim days"\nactions = 1')
    line = f"compare duel --battles 1 {QUICK} --set gear.stick.damage=7 --against"
    found = counterblow(line, tmp_path / "exchange.toml").json
    assert found["title"] == "Duel: Grim days (gear.stick.damage=7) against Exchange (gear.stick.damage=7)"


def test_a_replaced_warrior_is_owned_up_to_even_when_its_stats_are_swept(counterblow, home):
    write(home, "warriors/soldier.toml", (shipped() / "warriors" / "soldier.toml").read_text("utf-8"))
    found = counterblow(f"sweep sparring warriors.soldier.size=1,2 --battles 1 {QUICK}").json
    assert "'soldier'" in found["replacements"][0]


def test_several_scenarios_add_up_and_are_told_apart(counterblow, home):
    write(home, "scenarios/brief.toml", DUEL.format(rounds=1))
    run = f"--battles 3 --measure mean_rounds {QUICK}"
    both, *alone = (counterblow(f"simulate {names} {run}").json for names in ("duel,Brief", "duel", "brief"))
    assert (both["battles"], both["decisions"]) == (6, sum(each["decisions"] for each in alone))
    assert [both["measures"][f"scenario_{n}"]["estimate"] for n in (1, 2)] == [
        each["mean_rounds"] for each in alone
    ]
    assert both["summary"][0].startswith("Rounds a battle")


def test_it_stops_as_soon_as_the_measure_that_matters_is_settled(counterblow):
    line = f"compare duel --against actions=1 --measure mean_decisions --settle {QUICK}"
    found = counterblow(line).json
    verdict = found["verdict"]
    assert (verdict["measure"], verdict["answer"], found["stopped"]) == ("mean_decisions", "lower", False)
    assert verdict["high"] < 0 and found["differences"]["mean_decisions"]["clear"] and found["battles"] < 60
    assert "“Decisions a battle” is clearly lower" in found["summary"][0]
    short = counterblow(f"{line} --battles {found['battles'] - 1}").json
    assert short["verdict"]["answer"] == "open"
    assert f"about {short['verdict']['more_battles']} more battles" in short["summary"][1]


def test_a_useless_ability_and_an_overwhelming_one_are_listed(counterblow, home):
    abilities = """
    [fret]
    do = [{ lose = "health", amount = 5 }]
    [smite]
    target = "foe"
    range = 3
    once_a_turn = true
    do = [{ lose = "health", amount = 9 }]
    """
    write(home, "abilities/own.toml", abilities)
    write(home, "warriors/hero.toml", 'weapon = "stick"\nhealth = 200\nabilities = ["fret", "smite"]')
    line = "simulate duel --seed 1 --jobs 1 --json --amber random --set health=99 --set stamina=99 --set resolve=99 --battles"
    found = counterblow(line, 10).json
    fret, smite = (found["abilities"][key] for key in ("fret", "smite"))
    assert (fret["chances"], fret["used"], fret["worth"]) == (30, 0, "never")  # once in each of its turns
    assert (smite["used"], smite["worth"]) == (found["actions"]["smite"], "always")
    never, always = found["summary"][-2:]
    assert never.startswith("Never") and "Fret" in never and always.startswith("Always") and "Smite" in always
    assert counterblow(line, 2).json["abilities"]["fret"]["worth"] == "unknown"
    assert counterblow(f"{line} 1 --blue random").json["abilities"] == {}


def test_the_value_that_meets_an_aim_is_found_and_confirmed_on_other_seeds(counterblow, tmp_path):
    """With so much in every pool, each battle lasts to its limit."""
    pools = "--set health=500 --set stamina=500 --set resolve=500 --set actions=1"
    line = f"tune duel scenarios.duel.rounds=1..5 {pools} --battles 16 {QUICK} --aim"
    found = counterblow(line, "mean_rounds=3.4-4.6", "--report", tmp_path / "found.csv").json
    assert (found["setting"], found["answer"], found["stopped"]) == ("scenarios.duel.rounds=4", "met", False)
    searched = [each["battles"] for each in found["columns"]]
    assert searched[0] < searched[3] == max(searched) < min(each["battle"] for each in found["notable"])
    assert "on fresh seeds" in (tmp_path / "found.csv").read_text("utf-8")
    beyond = counterblow(line, "mean_rounds=9..10").json
    assert beyond["answer"] == "missed" and "try some beyond it" in beyond["summary"][-1]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("simulate duel --set gear.stik.damage=7", "Did you mean 'stick'?"),
        ("simulate duel --set gears.stick.damage=7", "Did you mean 'gear'?"),
        ("simulate duel --set gear.stick=7", "a folder, an id and a key"),
        ("simulate duel --set gear.stick.damge=7", "--set gear.stick: there is no key 'damge'"),
        (
            "compare duel --against gear.stick.damage=700",
            "--against gear.stick: damage: it must be a whole number",
        ),
        ("simulate duel --set warriors.hero.weapon.damage=7", "under its own folder"),
        ("simulate duel --set scenarios.duel.blue.2.at=A2", "a list of 1"),
        ("simulate duel --set warriors.hero.abilities=[oops", "write a list as in a file"),
        ("simulate duel,yrad", "Did you mean 'yard'?"),
        ("simulate duel,yard --checks checks.csv", "one scenario at a time"),
        ("compare duel --against actions=1 --measure rounds", "Did you mean 'mean_rounds'?"),
        ("compare duel --against actions=1 --margin nan", "The margin must be"),
        ("sweep duel health=1..3", "list its values"),
        ("tune duel actions --aim blue_wins", "MEASURE=LOW..HIGH"),
        ("tune duel actions --aim blue_wins=0.4..0.6", "as a percentage"),
        ("tune duel actions --aim mean_rounds=6..4", "must be greater"),
        ("tune duel actions --aim draws=0..5 --aim draws=1..6", "each for a different measure"),
        ("tune duel gear.stick.damge --aim draws=0..5", "Did you mean 'damage'?"),
    ],
)
def test_a_mistake_is_named(counterblow, line, words):
    status, out, err = counterblow(line)
    assert (status, out) == (1, "") and words in err


def test_a_change_to_the_value_that_it_has_is_still_reported(capsys):
    words = "compare sparring --against gear.sword.damage=6 --battles 2 --jobs 1 --json --blue random"
    assert run(words.split()) == 0 and "unchanged" in capsys.readouterr().out
