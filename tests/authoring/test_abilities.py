"""Home-made abilities, through saving, merging, exporting and importing."""

import shutil
import tomllib

import pytest
from msgspec.structs import replace

from game.authoring import own_files, sharing
from game.authoring.drafts import Draft, DraftFile, waiting
from game.authoring.house_rules import save_house_rules
from game.battle.setup import Setup
from game.content.abilities import Definitions
from game.content.library import Library
from game.content.linking import with_each_ability
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.warriors import Warband, Warrior
from game.lab.experiments import play
from tests.authoring.importing import imported
from tests.home_made import furnish


@pytest.fixture(autouse=True)
def furnished(home):
    furnish(home)


def bare(item):
    """Where the library lacks an action that an ability speaks of, the ability has to carry it."""
    return with_each_ability(
        item,
        lambda each: replace(
            each,
            definitions=Definitions(
                conditions=tuple(it for it in each.definitions.conditions if it.id == "bleeding")
            ),
        ),
    )


def written(item):
    return tomllib.loads(Library().file(item).read_text(encoding="utf-8"))


def test_a_copy_is_written_as_its_original_was():
    original = Library().get(Warrior, "gladiator")
    copy = own_files.store(replace(original, id="", name="Retiarius"))
    assert written(copy)["abilities"] == [
        "haymaker",
        "pounce",
        {"name": "Low Cut", "base": "strike", "bonus": -1, "full": [{"give": "bleeding"}]},
        {
            "id": "gladiator_2",
            "name": "Gladiator",
            "when": "always",
            "if": "health < 5",
            "applies_to": ["trip"],
            "defence_bonus": 2,
        },
    ]
    assert written(copy)["summons"] == [{"level": 1, "creature": "wolf"}]
    assert (copy.abilities[:3], copy.summons) == (original.abilities[:3], original.summons)


def test_one_that_goes_by_its_owners_name_is_written_with_none():
    opened = Library().get(Warrior, "gladiator")
    Library().file(opened).unlink()
    saved = own_files.store(opened, opened)
    assert (saved, written(saved)["abilities"][-1].keys()) == (
        opened,
        {"when", "if", "applies_to", "defence_bonus"},
    )


def test_an_edit_leaves_the_abilities_as_they_were_typed_and_takes_in_one_added_meanwhile():
    opened = Library().get(Warrior, "gladiator")
    path = Library().file(opened)
    path.write_text(typed := path.read_text().replace('"pounce",', '"pounce", "trip",  # new'))
    saved = own_files.store(replace(opened, armour=3), opened)
    assert path.read_text() == typed.replace("armour = 1", "armour = 3")
    assert [each.id for each in saved.abilities][:3] == ["haymaker", "pounce", "trip"]


def test_a_scenario_keeps_its_rules_in_a_draft_and_in_a_copy():
    arena = Library().get(Scenario, "arena")
    file = DraftFile()
    file.keep(Draft(arena, arena))
    file.close()
    assert waiting()[0].draft.item == arena
    assert written(own_files.store(replace(arena, name="Sand")))["rules"] == "scrap"


@pytest.mark.parametrize(("kind", "key"), [(Scenario, "arena"), (Warrior, "gladiator"), (Rules, "scrap")])
def test_an_export_is_the_same_thing_in_an_empty_folder(home, tmp_path, kind, key):
    original = Library().get(kind, key)
    sent = shutil.copy(sharing.export(original), tmp_path / f"{key}.toml")
    shutil.rmtree(home)
    assert bare(imported(sent)) == bare(original)


def test_an_imported_scenario_plays_the_same_battle_and_can_be_copied(home, tmp_path):
    def battle(scenario):
        return play(Setup(scenario, scenario.rules, 3), {"blue": "random", "amber": "random"}).record.history

    original = Library().get(Scenario, "arena")
    sent = shutil.copy(sharing.export(original), tmp_path / "arena.toml")
    shutil.rmtree(home)
    arrived = imported(sent)
    copy = own_files.store(replace(arrived, name="Sand"))
    assert battle(arrived) == battle(copy) == battle(original)
    assert "trip" in [each.id for each in Setup(copy, copy.rules).rules_in_play().abilities]


def test_an_imported_warrior_that_speaks_of_an_action_can_be_copied(home, tmp_path):
    sent = shutil.copy(sharing.export(Library().get(Warrior, "gladiator")), tmp_path / "gladiator.toml")
    shutil.rmtree(home)
    arrived = imported(sent)
    assert own_files.store(replace(arrived, name="Twin")).abilities[-1].applies_to == ("trip",)


def test_a_house_rule_made_from_another_keeps_its_abilities():
    scrap = Library().rules("scrap")
    saved = save_house_rules("Slow", Library().rules("scrap", ["actions=2"]), scrap)
    assert written(saved) == {"name": "Slow", "base": "exchange", "actions": 2, "abilities": ["trip"]}
    assert saved.abilities == scrap.abilities


def test_a_house_rule_that_is_replaced_loses_the_abilities_of_its_base(home):
    (home / "rulesets" / "mine.toml").write_text(
        '# Mine\nbase = "scrap"\npace = 5\nabilities = ["haymaker"]\n'
    )
    (home / "rulesets" / "scrap.toml").write_text('actions = 4\nabilities = ["trip"]\n')
    wanted = Library().rules(settings=["actions=4"])
    saved = save_house_rules("Mine", wanted, Library().rules())
    assert saved == replace(wanted, id="mine", name="Mine", text="")


def test_whatever_names_a_warrior_or_a_ruleset_with_abilities_is_found(home):
    own_files.store(Warband(name="School", warriors=(Library().get(Warrior, "gladiator"),)))
    library = Library()
    assert {each.id for each in own_files.users_of(library.get(Warrior, "gladiator"), library)} == {
        "arena",
        "school",
    }
    assert [each.id for each in own_files.users_of(library.rules("scrap"), library)] == ["arena"]
