"""The lie of the land. A board never changes, so answers are kept, but only for the last few boards."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from heapq import heappop, heappush
from operator import or_

from game.battle.rulebook import Rulebook
from game.hexes.board import Board, Tile
from game.hexes.grid import DIRECTIONS, Hex, Mask, hexes_in, mask_of

#: What it counts for to be cut off from a goal, on top of the distance as the crow flies.
CUT_OFF = 200


class Distances(list[int]):
    """From each hex, the cost of the way to somewhere."""

    def __init__(self, costs: Iterable[int]) -> None:
        super().__init__(costs)
        self._nearer: dict[int, Mask] = {}

    def nearer_than(self, spot: Hex) -> Mask:
        if (cost := self[spot]) not in self._nearer:
            self._nearer[cost] = mask_of([near for near, its in enumerate(self) if its < cost])
        return self._nearer[cost]


class Land:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.walk_to = lru_cache(256)(self._walk_to)
        self._roamed = lru_cache(4096)(self._roaming)
        self.charge = lru_cache(8192)(self._charge)
        self.lively = lru_cache(8)(self._lively)
        #: The hexes from which a push may do harm of its own.
        self.hazards = mask_of(
            spot
            for spot, steps in enumerate(board.steps)
            if len(steps) < len(DIRECTIONS) or any(board.tiles[near].burn for near, _ in steps)
        )
        self.flames = mask_of(spot for spot, tile in enumerate(board.tiles) if tile.burn)
        #: The edge of the board, where there is nowhere further to go.
        self.rim = mask_of(spot for spot in board.hexes if len(board.neighbours(spot)) < len(DIRECTIONS))
        self._ways_in: list[list[tuple[Hex, int]]] = [[] for _ in board.hexes]
        #: The hexes from which a step changes a hex's number by so much, at such a cost. Many then step at once.
        self._strides: dict[tuple[int, int], Mask] = {}
        for spot in hexes_in(board.passable):
            for near, step in board.steps[spot]:
                self._ways_in[near].append((spot, step + board.tiles[near].burn))
                self._strides[near - spot, step] = self._strides.get((near - spot, step), 0) | 1 << spot

    def _lively(self, book: Rulebook) -> dict[Tile, Mask]:
        """The hexes of each kind that gives abilities."""
        found: dict[Tile, Mask] = {}
        for spot, tile in enumerate(self.board.tiles):
            if book.ground(tile):
                found[tile] = found.get(tile, 0) | 1 << spot
        return found

    def _walk_to(self, goal: Mask) -> Distances:
        """To the nearest of `goal`. Flames count as a detour."""
        ends, costs = hexes_in(goal), [-1] * len(self.board.hexes)
        queue = [(0, spot) for spot in ends]
        while queue:
            cost, spot = heappop(queue)
            if costs[spot] < 0:
                costs[spot] = cost
                for near, step in self._ways_in[spot]:
                    if costs[near] < 0:
                        heappush(queue, (cost + step, near))
        distance = self.board.distance
        return Distances(
            [cost if cost >= 0 else CUT_OFF + distance(spot, ends[0]) for spot, cost in enumerate(costs)]
        )

    def stepped(self, starts: Mask) -> Mask:
        """Where one step from any of them can end."""
        found = 0
        for (shift, _), able in self._strides.items():
            found |= (starts & able) << shift if shift > 0 else (starts & able) >> -shift
        return found

    def _roaming(self, start: Hex, pace: int, moves: int) -> Mask:
        starts = self._roamed(start, pace, moves - 1) if moves > 1 else 1 << start
        by_cost = [starts] + [0] * pace
        for spent in range(pace):
            for (shift, cost), able in self._strides.items():
                if spent + cost <= pace and (front := by_cost[spent] & able):
                    by_cost[spent + cost] |= front << shift if shift > 0 else front >> -shift
        return reduce(or_, by_cost, self.stepped(starts))  # the first hex is never too dear

    def _charge(self, start: Hex, pace: int, reach: int, moves: int) -> Mask:
        """Where a warrior could land a blow after so many Moves, with nobody in its way."""
        stops = self._roamed(start, pace, moves) if pace else 1 << start
        if reach == 1:
            return stops | self.stepped(stops)
        return reduce(or_, [self.board.in_reach(spot, reach) for spot in hexes_in(stops)])


land_of = lru_cache(6)(Land)
