"""The lie of the land. Boards never change, so every answer is kept."""

from functools import lru_cache
from heapq import heappop, heappush

from game.hexes.board import Board
from game.hexes.grid import Hex, Mask, hexes_in, mask_of

#: What it counts for to be cut off from a goal, on top of the distance as the crow flies.
CUT_OFF = 200


@lru_cache(2048)
def walk_to(board: Board, goal: Mask) -> list[int]:
    """From each hex, the cost of the way to the nearest of `goal`. Flames count as a detour."""
    ends = hexes_in(goal)
    costs = [-1] * len(board.hexes)
    queue = [(0, spot) for spot in ends]
    ways_in = _ways_in(board)
    while queue:
        cost, spot = heappop(queue)
        if costs[spot] < 0:
            costs[spot] = cost
            for near, step in ways_in[spot]:
                if costs[near] < 0:
                    heappush(queue, (cost + step, near))
    return [cost if cost >= 0 else CUT_OFF + board.distance(spot, ends[0]) for spot, cost in enumerate(costs)]


@lru_cache(64)
def _ways_in(board: Board) -> list[list[tuple[Hex, int]]]:
    ways: list[list[tuple[Hex, int]]] = [[] for _ in board.hexes]
    for spot in hexes_in(board.passable):
        for near, step in board.steps[spot]:
            ways[near].append((spot, step + board.tiles[near].burn))
    return ways


@lru_cache(1024)
def fronts(board: Board, start: Hex, goal: Mask) -> list[tuple[Mask, float]]:
    """The hexes that the shortest ways cross at each step, and how hard it would be to go round them."""
    way, front, found = walk_to(board, goal), {start}, []
    while front := {
        near for spot in front for near, step in board.steps[spot] if 0 < way[near] == way[spot] - step
    }:
        found.append((mask_of(front), min(7 - len(board.steps[spot]) for spot in front) / 3))
    return found


@lru_cache(16384)
def charge(board: Board, start: Hex, pace: int, reach: int, moves: int) -> Mask:
    """Where a warrior could land a blow after so many Moves, with nobody in its way."""
    if not moves:
        return board.in_reach(start, reach)
    zone = charge(board, start, pace, reach, moves - 1)
    for spot in board.routes(start, pace, 0):
        zone |= charge(board, spot, pace, reach, moves - 1)
    return zone


@lru_cache(64)
def hazards(board: Board) -> Mask:
    """The hexes from which a push may do harm of its own."""
    return mask_of(
        spot
        for spot in board.hexes
        if len(board.steps[spot]) < 6 or any(board.tiles[near].burn for near, _ in board.steps[spot])
    )
