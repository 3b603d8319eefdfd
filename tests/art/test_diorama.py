import math
import os
from random import Random
from typing import get_args

import numpy as np
import pygame
import pytest

from game.art.diorama import BANNER_FRAMES, FLAME_FRAMES, Diorama, Layout, banner, flames
from game.art.diorama.links import bridge_links, road_links
from game.art.diorama.plan import EAST, SOUTH_WEST, WEST, between, opposite
from game.art.table import table
from game.hexes.board import Board, Climate, Tile

TERRAIN = {
    ".": "grass",
    "=": "road",
    "B": "bridge",
    "k": "rubble",
    "s": "shallows",
    "W": "woods",
    "b": "barricade",
    "f": "fire",
    "#": "wall",
    "d": "deep_water",
}
MIDDLE = 12  # of a 5x5 board


@pytest.fixture(autouse=True, scope="module")
def display():
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.display.set_mode((1, 1))


def drawn(*rows):
    return Board(len(rows[0]), [Tile(TERRAIN[mark]) for row in rows for mark in row])


def field(changes, terrain="grass"):
    return Board(5, [changes.get(spot, Tile(terrain)) for spot in range(25)])


def jumble(seed):
    chance = Random(seed)
    return Board(7, [Tile(chance.choice([*TERRAIN.values()]), chance.randrange(3)) for _ in range(42)])


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def colour_near(surface, point):
    return pygame.Color(
        pygame.transform.average_color(surface, pygame.Rect(0, 0, 8, 8).move_to(center=point))
    )


def covers(diorama, prop, point):
    (x, y), (image, (left, top)) = diorama.layout.centre(prop.hex), prop.sprite
    inside = round(point[0] - x + left), round(point[1] - y + top)
    return image.get_rect().collidepoint(inside) and image.get_at(inside).a > 200


def edge_middle(layout, spot, direction):
    corners = layout.corners(spot)
    return between(corners[direction], corners[(direction + 1) % 6], 0.5)


def test_hexes_have_the_stated_size_and_each_edge_faces_its_direction():
    board = field({})
    layout = Layout(board, 1)
    xs, ys = zip(*layout.corners(MIDDLE), strict=True)
    assert (max(xs) - min(xs), max(ys) - min(ys)) == (106, 100)
    for direction in range(6):
        halfway = between(layout.centre(MIDDLE), layout.centre(board.neighbour(MIDDLE, direction)), 0.5)
        assert math.dist(edge_middle(layout, MIDDLE, direction), halfway) < 0.01


@pytest.mark.parametrize("scale", [0.3, 0.47, 0.66, 1, 2.5])
def test_no_cliff_hides_the_centre_of_a_hex(scale):
    pit = Board(5, [Tile("shallows") if spot == MIDDLE else Tile("grass", 2) for spot in range(25)])
    for board in (pit, jumble(1), jumble(2)):
        layout = Layout(board, scale)
        assert [layout.hex_at(layout.centre(spot)) for spot in board.hexes] == list(board.hexes)


def test_pointing_finds_the_face_that_shows():
    flat, raised = Layout(field({}), 1), Layout(field({MIDDLE: Tile("grass", 2)}), 1)
    x, y = flat.centre(MIDDLE)
    assert flat.hex_at((x - 20, y - 70)) == 6
    assert raised.hex_at((x - 20, y - 70)) == MIDDLE
    assert raised.hex_at((x - 20, y + 20)) is None  # the cliff face
    assert raised.hex_at((0, 0)) is None


@pytest.mark.parametrize(("seed", "scale"), [(1, 0.3), (2, 0.66), (3, 1.13)])
def test_any_board_is_painted_without_holes_and_fits_its_picture(seed, scale):
    diorama = Diorama(jumble(seed), scale)
    layout, alpha = diorama.layout, pygame.surfarray.array_alpha(diorama.ground)
    assert diorama.ground.get_size() == layout.size
    (left, top), (right, bottom) = layout.centre(8), layout.centre(33)
    assert alpha[left:right, top:bottom].min() > 240
    assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 12
    for prop in diorama.props:
        (x, y), (image, (left, top)) = layout.centre(prop.hex), prop.sprite
        assert image.get_bounding_rect() == image.get_rect()
        assert diorama.ground.get_rect().contains(image.get_rect(topleft=(x - left, y - top)))


@pytest.mark.parametrize(
    ("traits", "likeness"),
    [
        ({}, "grass"),
        ({"cost": 3}, "rubble"),
        ({"cost": 2, "cover": 1}, "woods"),
        ({"blocks_sight": True}, "woods"),
        ({"cover": 5}, "barricade"),
        ({"cover": 1, "burn": 2}, "fire"),
        ({"cost": 0}, "wall"),
        ({"cost": 0, "deep": True}, "deep_water"),
    ],
)
def test_home_made_terrain_has_the_scenery_of_what_plays_most_like_it(traits, likeness):
    own, shipped = (Diorama(field({MIDDLE: tile}), 0.4) for tile in (Tile("new", **traits), Tile(likeness)))
    assert (pixels(own.ground) == pixels(shipped.ground)) == (likeness in ("fire", "deep_water"))
    assert [pixels(prop.sprite.image) for prop in own.props] == [
        pixels(prop.sprite.image) for prop in shipped.props
    ]


@pytest.mark.parametrize("terrain", ["grass", "road"])
def test_each_level_is_lighter_than_the_last_in_greyscale(terrain):
    greys = []
    for level in range(3):
        diorama = Diorama(Board(3, [Tile(terrain, level)] * 9), 0.5)
        greys.append(colour_near(diorama.ground, diorama.layout.centre(4)).grayscale().r)
    assert np.diff(greys).min() > 15


def test_a_step_is_brown_and_a_cliff_is_grey():
    saturations = []
    for level in (1, 2):
        diorama = Diorama(field({MIDDLE: Tile("grass", level)}), 1)
        x, y = edge_middle(diorama.layout, MIDDLE, SOUTH_WEST)
        saturations.append(colour_near(diorama.ground, (x, y + 14)).hsva[1])
    assert saturations[0] > 35 > 20 > saturations[1]


def test_high_ground_hides_the_feet_of_a_figure_behind_it():
    diorama = Diorama(field({MIDDLE: Tile("grass", 2)}), 1)
    [cliff] = diorama.props
    assert (cliff.hex, cliff.is_ground, cliff.in_front) == (MIDDLE, True, False)
    x, y = diorama.layout.centre(6)
    assert covers(diorama, cliff, (x + 25, y + 8))
    assert not covers(diorama, cliff, (x, y - 10))
    assert not Diorama(field({}), 0.3).props


@pytest.mark.parametrize("terrain", ["woods", "barricade", "rubble", "bridge"])
def test_scenery_in_front_of_a_figure_stays_below_its_knees(terrain):
    diorama = Diorama(field({}, terrain), 0.5)
    in_front = [prop for prop in diorama.props if prop.in_front]
    assert in_front
    for prop in in_front:
        x, y = diorama.layout.centre(prop.hex)
        assert not any(covers(diorama, prop, (x + dx, y - up)) for dx in range(-8, 9) for up in range(8, 40))


def test_props_come_in_drawing_order():
    board = jumble(4)
    order = [(board.place(prop.hex)[1], prop.in_front) for prop in Diorama(board, 0.3).props]
    assert order == sorted(order)


@pytest.mark.parametrize("direction", range(6))
def test_walls_join_in_every_direction(direction):
    near = field({}).neighbour(MIDDLE, direction)
    for walls, joined in (([MIDDLE], False), ([MIDDLE, near], True)):
        diorama = Diorama(field(dict.fromkeys(walls, Tile("wall"))), 0.5)
        assert len(diorama.props) == (4 if joined else 1)
        if joined:
            x, y = edge_middle(diorama.layout, MIDDLE, direction)
            assert any(covers(diorama, prop, (x, y - 8)) for prop in diorama.props)


@pytest.mark.parametrize("terrain", ["road", "bridge"])
@pytest.mark.parametrize("direction", range(6))
def test_roads_and_bridges_join_in_every_direction(terrain, direction):
    near = field({}).neighbour(MIDDLE, direction)
    diorama = Diorama(field(dict.fromkeys([MIDDLE, near], Tile(terrain))), 0.5)
    seam = colour_near(diorama.ground, edge_middle(diorama.layout, MIDDLE, direction))
    assert seam.r > seam.g > seam.b


@pytest.mark.parametrize("direction", range(3))
def test_a_lone_bridge_runs_from_bank_to_bank(direction):
    ways = (direction, opposite(direction))
    banks = {field({}).neighbour(MIDDLE, way): Tile("grass") for way in ways}
    assert bridge_links(field({MIDDLE: Tile("bridge"), **banks}, "deep_water"), MIDDLE) == ways


def test_a_road_runs_off_the_board_but_ends_in_a_meadow():
    board = drawn("....", "===.", "....")
    assert road_links(board, 4) == (EAST, WEST)
    assert road_links(board, 6) == (WEST,)


def test_flames_and_banners_move_and_loop():
    assert len({pixels(flames(0.5, frame).image) for frame in range(FLAME_FRAMES)}) == FLAME_FRAMES
    assert pixels(flames(0.5, FLAME_FRAMES).image) == pixels(flames(0.5, 0).image)
    flags = [banner(side, 0.5, frame) for side in ("blue", "amber", None) for frame in range(BANNER_FRAMES)]
    assert len({pixels(flag.image) for flag in flags}) == 3 * BANNER_FRAMES
    assert len({flag.anchor[0] for flag in flags}) == 1


@pytest.mark.parametrize("size", [(1, 1), (333, 217)])
def test_the_table_is_opaque_and_fills_the_window(size):
    wood = table(size)
    assert wood.get_size() == size
    assert pygame.surfarray.array_alpha(wood).min() == 255


@pytest.mark.parametrize(
    "scale", [0.33, 0.5, 1.3]
)  # at 0.1 rounding leaves pinholes, which are better filled
@pytest.mark.parametrize("board", [*map(jumble, range(6)), drawn("s"), drawn("..", "dd"), drawn("d#.s")])
def test_no_table_shows_through_the_inland(board, scale):
    diorama = Diorama(board, scale)
    assert (pygame.surfarray.array_alpha(diorama.ground.subsurface(diorama.layout.inland())) > 240).all()


@pytest.mark.parametrize("climate", get_args(Climate)[1:])
def test_another_climate_has_other_ground_on_which_height_still_reads_by_lightness(climate):
    def grass(climate):
        tiles = [Tile("grass", level) for level in range(3)]
        diorama = Diorama(Board(3, tiles, climate=climate), 0.5)
        patches = (pygame.Rect(0, 0, 20, 12).move_to(center=at) for at in diorama.layout.centres)
        return [pygame.Color(pygame.transform.average_color(diorama.ground, each)) for each in patches]

    low, middle, high = (each.grayscale().r for each in grass(climate))
    assert low + 15 < middle < high - 15
    assert math.dist(grass(climate)[0][:3], grass("green")[0][:3]) > 20
