from itertools import combinations
from math import cos, dist, pi, sin, sqrt
from random import Random

import pytest

from game.hexes.board import Board, Tile
from game.hexes.grid import Grid, hexes_in, mask_of
from tests.arena import scenario

WALL = Tile("wall", cost=0, blocks_sight=True)


def rough(seed, columns=7, rows=6):
    random = Random(seed)
    kinds = [{}, {}, {}, {"cost": 2}, {"cost": 2, "burn": 3}, {"cost": 0, "blocks_sight": True}]
    tiles = [
        Tile("any", random.choice((0, 0, 0, 1, 1, 2)), **random.choice(kinds)) for _ in range(columns * rows)
    ]
    return Board(columns, tiles)


def centre(grid, spot):
    column, row = grid.place(spot)
    return sqrt(3) * (column + row % 2 / 2), 1.5 * row


def test_neighbours_distances_and_areas_agree_with_geometry():
    grid = Grid(7, 6)
    for start in grid.hexes:
        touching = {far for far in grid.hexes if 0 < dist(centre(grid, start), centre(grid, far)) < 1.8}
        assert set(grid.neighbours(start)) == touching
        reached = {start}
        for steps in range(10):
            assert set(hexes_in(grid.within(start, steps))) == reached
            assert {far for far in grid.hexes if grid.distance(start, far) <= steps} == reached
            reached |= {near for spot in reached for near in grid.neighbours(spot)}


def test_hexes_are_named_as_in_a_spreadsheet():
    grid = Grid(80, 3)
    assert [grid.name(spot) for spot in (0, 25, 26, 79, 80)] == ["A1", "Z1", "AA1", "CB1", "A2"]
    assert [grid.named(grid.name(spot).lower()) for spot in grid.hexes] == list(grid.hexes)
    for name in ("A0", "A4", "CC1", "", "1A"):
        with pytest.raises(ValueError, match="A1 to CB3"):
            grid.named(name)


def crosses(start, end, middle, shift):
    """Clips the line, moved a hair to one side, to the six sides of the hexagon round `middle`."""
    (x, y), (dx, dy) = start, (end[0] - start[0], end[1] - start[1])
    x, y, enters, leaves = x - dy * shift - middle[0], y + dx * shift - middle[1], 0, 1
    for side in range(6):
        out_x, out_y = cos(side * pi / 3), sin(side * pi / 3)
        room, speed = sqrt(3) / 2 - x * out_x - y * out_y, dx * out_x + dy * out_y
        if abs(speed) < 1e-12:
            if room < 0:
                return False
        elif speed > 0:
            leaves = min(leaves, room / speed)
        else:
            enters = max(enters, room / speed)
    return leaves - enters > 1e-4  # more than a corner


def test_sight_is_mutual_and_agrees_with_geometry():
    boards = [rough(seed, 8, 7) for seed in range(6)]
    grid = boards[0]
    centres = [centre(grid, spot) for spot in grid.hexes]
    for a, b in combinations(grid.hexes, 2):
        between = [spot for spot in grid.hexes if spot not in (a, b)]
        left, right = (
            {spot for spot in between if crosses(centres[a], centres[b], centres[spot], shift)}
            for shift in (1e-8, -1e-8)
        )
        edges = [
            (one, other) for one in left - right for other in right - left if grid.distance(one, other) == 1
        ]
        for board in boards:
            eye = max(board.tiles[a].level, board.tiles[b].level)
            solid = {spot for spot, tile in enumerate(board.tiles) if tile.blocks_sight or tile.level > eye}
            blocked = solid & left & right or any(solid.issuperset(edge) for edge in edges)
            assert board.sees(a, b) == board.sees(b, a) == (not blocked), (board.name(a), board.name(b))


@pytest.mark.parametrize(
    ("drawing", "clear"),
    [("A # Z", False), ("A t Z", True), ("A w Z", True), ("A 1 Z", False), ("A1 1 Z", True), ("A1 2 Z1", False),
     (". A .\n# . .\n. Z .", True), (". A .\n# # .\n. Z .", False)],
)  # fmt: skip
def test_what_blocks_sight(drawing, clear):
    drawn = scenario(drawing)
    board = drawn.board()
    assert board.sees(board.named(drawn.blue[0].at), board.named(drawn.amber[0].at)) == clear


def every_way(board, path, pace, stops, cost=0, burn=0):
    for near in board.neighbours(path[-1]):
        tile, rise = board.tiles[near], board.tiles[near].level - board.tiles[path[-1]].level
        further = cost + tile.cost + (rise == 1)
        if tile.cost and abs(rise) < 2 and near not in path and (further <= pace or len(path) == 1):
            yield (*path[1:], near), further, burn + tile.burn
            if not {near, path[0]} & stops:
                yield from every_way(board, (*path, near), pace, stops, further, burn + tile.burn)


@pytest.mark.parametrize("seed", range(6))
def test_each_route_is_the_best_of_all_ways(seed):
    board, pace = rough(seed), 1 + seed
    stops = set(Random(seed).sample(board.hexes, 6))
    for start in hexes_in(board.passable):
        ways = set(every_way(board, (start,), pace, stops))
        routes = board.routes(start, pace, mask_of(stops))
        assert routes.keys() == {path[-1] for path, _, _ in ways}
        for end, route in routes.items():
            assert (route.path, route.cost, route.burn) in ways
            assert (route.burn, route.cost) == min(
                (burn, cost) for path, cost, burn in ways if path[-1] == end
            )


def test_a_board_with_changed_tiles_is_like_one_drawn_so_and_leaves_the_first_alone():
    def answers(board):
        asked = [(board.in_sight(spot, 4), board.routes(spot, 3, 0)) for spot in board.hexes]
        return board.tiles, board.passable, board.touching, board.steps, asked

    board = rough(1)
    changes = {
        0: WALL,
        17: WALL,
        18: Tile("hill", 2),
        board.tiles.index(Tile("any", 0, 0, 0, 0, True)): Tile("gap"),
    }
    answers(board)
    drawn = Board(board.columns, [changes.get(spot, tile) for spot, tile in enumerate(board.tiles)])
    assert answers(board.with_tiles(changes)) == answers(drawn)
    assert answers(board) == answers(rough(1))
