"""What the shipped content promises. How well it is balanced is for `tools/balance.py` to measure."""

from typing import get_args

import pytest
from msgspec.structs import asdict

from game.ai.players import commands
from game.ai.random_play import at_random
from game.art.figures import parts
from game.battle.battle import Battle
from game.battle.setup import Setup
from game.content.abilities import Ability, Terrain
from game.content.library import FOLDERS, Library, shipped, standard_library
from game.content.model import SIDES, Mode
from game.content.scenarios import Objective, Scenario
from game.content.warriors import Tradition, Warband, Warrior
from game.skirmish.points import price
from tests.arena import RULESETS
from tests.skirmish.walking import walkable_from

SCENARIOS = sorted(path.stem for path in (shipped() / "scenarios").glob("*.toml"))


@pytest.fixture
def library():
    return Library()


def test_every_file_loads(library):
    assert all(library.every(kind) for kind in FOLDERS)
    assert library.faults == {}


def test_each_warrior_has_words_and_a_figure_of_its_own(library):
    warriors, drawn = library.every(Warrior), parts()
    assert len({warrior.look for warrior in warriors}) == len(warriors)
    for warrior in warriors:
        assert warrior.text and warrior.hint, warrior.id
        assert all(asdict(warrior.look)[slot] in (None, *names) for slot, names in drawn.items()), warrior.id


def test_a_warrior_costs_its_price_unless_it_is_only_summoned(library):
    summoned = {entry.creature for school in library.every(Tradition) for entry in school.summons}
    for warrior in library.every(Warrior):
        assert warrior.cost == price(warrior) or (warrior.cost == 0 and warrior in summoned), warrior.id


def test_the_warbands_cost_the_same(library):
    bands = library.every(Warband)
    assert {band.id: band.cost for band in bands} == {band.id: 100 for band in bands}
    assert len({warrior for band in bands for warrior in band.warriors}) >= 24


def test_traditions_differ_and_each_is_cast_in_some_scenario(library):
    schools = library.every(Tradition)
    assert len({school.colour for school in schools}) == len(schools)
    assert len({school.favoured for school in schools}) == len(schools)
    assert not any({school.favoured, school.weak} & set(school.barred) for school in schools)
    assert all(any(mode not in school.barred for school in schools) for mode in get_args(Mode))
    fielded = {each.warrior.tradition for s in library.every(Scenario) for each in s.blue + s.amber}
    assert set(schools) <= fielded


def test_the_scenarios_use_every_terrain_height_and_objective(library):
    scenarios = library.every(Scenario)
    tiles = {tile for scenario in scenarios for tile in scenario.board().tiles}
    laid = {kind.id for each in library.every(Ability) for kind in each.definitions.terrain}
    assert {tile.terrain for tile in tiles} | laid == {kind.id for kind in library.every(Terrain)}
    assert {tile.level for tile in tiles} == {0, 1, 2}
    assert {type(each) for scenario in scenarios for each in scenario.objectives} == set(get_args(Objective))
    assert {(1, 1), (8, 8)} <= {(len(scenario.blue), len(scenario.amber)) for scenario in scenarios}


def test_the_first_battles_are_simple(library):
    sparring, ford = library.get(Scenario, "sparring"), library.get(Scenario, "ford")
    assert [each.warrior for each in sparring.blue] == [each.warrior for each in sparring.amber]
    assert (len(sparring.blue), len(ford.blue), len(ford.amber)) == (2, 4, 4)
    assert not any(each.warrior.tradition for each in ford.blue + ford.amber)


@pytest.mark.parametrize("key", SCENARIOS)
def test_everyone_has_a_short_name_and_a_way_to_the_enemy_and_the_objectives(library, key):
    scenario = library.get(Scenario, key)
    board, placements = scenario.board(), scenario.blue + scenario.amber
    assert scenario.text
    names = [each.name for _, each in scenario.roster()]
    assert len(set(names)) == len(names)
    assert all(1 <= len(name) <= 12 for name in names)
    marked = [name for objective in scenario.objectives for name in getattr(objective, "hexes", ())]
    wanted = {board.named(name) for name in marked + [each.at for each in placements]}
    assert wanted <= walkable_from(board, min(wanted))


@pytest.mark.parametrize("key", SCENARIOS)
def test_a_scenario_plays_to_an_end_under_every_ruleset(library, key):
    for ruleset in RULESETS:
        battle = Battle(Setup(library.get(Scenario, key), library.rules(ruleset)))
        for command in commands(battle, dict.fromkeys(SIDES, at_random)):
            battle.apply(command)
        assert battle.ending
        assert battle.round <= battle.setup.scenario.rounds


def test_no_new_terrain_takes_a_symbol_that_a_user_of_the_first_release_could_easily_have_typed():
    symbols = {each.symbol for each in standard_library().every(Terrain)}
    assert {each for each in symbols if each.isascii()} == set(".r=:~txf#w")
