from collections import Counter

import pytest
from msgspec.structs import replace

from game.ai.players import commands
from game.ai.random_play import at_random
from game.battle.battle import Battle
from game.battle.setup import Setup
from game.content.abilities import Terrain
from game.content.library import Library
from game.content.model import SIDES, ContentError
from game.content.warriors import Skills, Warrior, Weapon
from game.skirmish.deploying import deployed
from game.skirmish.skirmish import deployment_zone, draft, skirmish
from tests.skirmish.walking import walkable_from

SWORD = Warrior(id="sword", cost=25, weapon=Weapon(damage=6), skills=Skills(melee=5))
BOW = replace(SWORD, id="bow", cost=20, missile=Weapon(damage=5, range=6), skills=Skills(missile=5))
FOUR = [SWORD, BOW, SWORD, BOW]


@pytest.fixture
def terrain():
    return Library().every(Terrain)


def starts(scenario, side):
    return [scenario.board().named(each.at) for each in scenario.band(side)]


def turned(board):
    """Each hex's image under a half turn, worked out from columns and rows."""
    images = {}
    for spot in board.hexes:
        column, row = board.place(spot)
        across = board.columns - 1 - column - (board.rows % 2 and row % 2)
        if across >= 0:
            images[spot] = (board.rows - 1 - row) * board.columns + across
    return images


@pytest.mark.parametrize(("size", "seeds"), [(1, 5), (4, 120), (8, 20), (12, 5), (16, 3), (20, 3), (50, 1)])
def test_boards_are_the_same_from_both_ends_and_the_ground_can_be_reached(terrain, size, seeds):
    band = (FOUR * 13)[:size]
    for seed in range(seeds):
        scenario = skirmish(band, band, seed, terrain)
        board = scenario.board()
        image, ground = turned(board), {board.named(name) for name in scenario.objectives[0].hexes}
        assert all(board.tiles[spot] == board.tiles[other] for spot, other in image.items())
        assert {image[spot] for spot in ground} == ground
        assert [image[spot] for spot in starts(scenario, "blue")] == starts(scenario, "amber")
        blue, amber = (set(deployment_zone(scenario, side)) for side in SIDES)
        assert {image[spot] for spot in blue} == amber
        assert set(starts(scenario, "blue")) <= blue
        assert not any(board.tiles[spot].burn for spot in blue | ground)
        assert blue | amber | ground <= walkable_from(board, min(ground))


@pytest.mark.parametrize(("blue", "amber", "shape"), [(4, 4, (13, 9)), (20, 20, (40, 30)), (1, 20, (40, 30))])
def test_the_board_fits_the_larger_band(terrain, blue, amber, shape):
    board = skirmish([SWORD] * blue, [SWORD] * amber, 0, terrain).board()
    assert (board.columns, board.rows) == shape


@pytest.mark.parametrize(("blue", "amber", "points"), [(4, 4, 3), (9, 9, 3), (1, 16, 5), (20, 20, 6)])
def test_larger_bands_need_more_points_and_are_told_so(terrain, blue, amber, points):
    scenario = skirmish([SWORD] * blue, [SWORD] * amber, 0, terrain)
    assert scenario.objectives[0].points == points and f"{points} points" in scenario.text


def test_a_seed_gives_one_board_and_seeds_give_every_terrain_and_height(terrain):
    made = [skirmish(FOUR, FOUR, seed, terrain) for seed in range(40)]
    assert made[7] == skirmish(FOUR, FOUR, 7, terrain)
    assert len({scenario.map for scenario in made}) == 40
    tiles = {tile for scenario in made for tile in scenario.board().tiles}
    assert {tile.terrain for tile in tiles} == {kind.id for kind in terrain} - {"ice"}
    assert {tile.level for tile in tiles} == {0, 1, 2}


def test_shooters_start_behind_the_swords(terrain):
    scenario = skirmish(FOUR, FOUR, 0, terrain)
    sword, bow, other_sword, other_bow = (scenario.board().points[h][0] for h in starts(scenario, "blue"))
    assert max(bow, other_bow) < min(sword, other_sword)


def test_a_skirmish_plays_to_an_end(terrain):
    battle = Battle(Setup(skirmish(FOUR, [SWORD], 3, terrain), Library().rules()))
    for command in commands(battle, dict.fromkeys(SIDES, at_random)):
        battle.apply(command)
    assert battle.ending


@pytest.mark.parametrize("size", [0, 51])
def test_a_band_of_no_or_too_many_warriors_is_refused(terrain, size):
    with pytest.raises(ContentError, match="1 to 50 warriors"):
        skirmish(FOUR, [SWORD] * size, 0, terrain)


@pytest.mark.parametrize("side", SIDES)
def test_deploying_moves_one_warrior_or_swaps_two(terrain, side):
    scenario = skirmish(FOUR, FOUR, 0, terrain)
    a, b, c, d = starts(scenario, side)
    free = next(spot for spot in deployment_zone(scenario, side) if spot not in (a, b, c, d))
    assert starts(deployed(scenario, side, deployment_zone(scenario, side), 1, free), side) == [a, free, c, d]
    assert starts(deployed(scenario, side, deployment_zone(scenario, side), 0, c), side) == [c, b, a, d]
    assert deployed(scenario, side, deployment_zone(scenario, side), 3, d) == scenario


def test_nobody_deploys_in_the_other_camp(terrain):
    scenario = skirmish(FOUR, FOUR, 0, terrain)
    with pytest.raises(ContentError, match="outside the deployment zone"):
        deployed(
            scenario, "blue", deployment_zone(scenario, "blue"), 0, deployment_zone(scenario, "amber")[0]
        )


def test_a_draft_spends_its_points_on_a_varied_band_with_a_front_rank():
    for_hire = [replace(kind, id=f"{kind.id}{n}", cost=12 + 3 * n) for kind in (SWORD, BOW) for n in range(6)]
    summoned = replace(SWORD, id="summoned", cost=0)
    bands = [draft([summoned, *for_hire], 100, seed) for seed in range(50)]
    for band in bands:
        assert 94 <= sum(warrior.cost for warrior in band) <= 100
        assert summoned not in band
        assert 2 * sum(not warrior.missile for warrior in band) >= len(band)
        assert max(Counter(band).values()) <= 3
    assert len(set(map(tuple, bands))) > 40
    assert bands[5] == draft([summoned, *for_hire], 100, 5)


def test_a_draft_stops_at_the_largest_band_and_says_when_nobody_is_cheap_enough():
    assert len(draft([SWORD], 9999, 0)) == 50
    with pytest.raises(ContentError, match="19 points"):
        draft([SWORD, BOW], 19, 0)
