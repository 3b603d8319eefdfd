"""The lie of the land. A board never changes, so answers are kept, but only for the last few boards."""

from functools import lru_cache
from heapq import heappop, heappush

from game.battle.rulebook import Rulebook
from game.hexes.board import Board, Tile
from game.hexes.grid import DIRECTIONS, Hex, Mask, hexes_in, mask_of

#: What it counts for to be cut off from a goal, on top of the distance as the crow flies.
CUT_OFF = 200


class Land:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.walk_to = lru_cache(256)(self._walk_to)
        self.charge = lru_cache(8192)(self._charge)
        self.lively = lru_cache(8)(self._lively)
        #: The hexes from which a push may do harm of its own.
        self.hazards = mask_of(
            spot
            for spot, steps in enumerate(board.steps)
            if len(steps) < len(DIRECTIONS) or any(board.tiles[near].burn for near, _ in steps)
        )
        #: The edge of the board, where there is nowhere further to go.
        self.rim = mask_of(spot for spot in board.hexes if len(board.neighbours(spot)) < len(DIRECTIONS))
        self._ways_in: list[list[tuple[Hex, int]]] = [[] for _ in board.hexes]
        for spot in hexes_in(board.passable):
            for near, step in board.steps[spot]:
                self._ways_in[near].append((spot, step + board.tiles[near].burn))

    def _lively(self, book: Rulebook) -> dict[Tile, Mask]:
        """The hexes of each kind that gives abilities."""
        found: dict[Tile, Mask] = {}
        for spot, tile in enumerate(self.board.tiles):
            if book.ground(tile):
                found[tile] = found.get(tile, 0) | 1 << spot
        return found

    def _walk_to(self, goal: Mask) -> list[int]:
        """From each hex, the cost of the way to the nearest of `goal`. Flames count as a detour."""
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
        return [cost if cost >= 0 else CUT_OFF + distance(spot, ends[0]) for spot, cost in enumerate(costs)]

    def _charge(self, start: Hex, pace: int, reach: int, moves: int) -> Mask:
        """Where a warrior could land a blow after so many Moves, with nobody in its way."""
        if not moves or not pace:
            return self.board.in_reach(start, reach)
        zone = self.charge(start, pace, reach, moves - 1)
        for spot in self.board.routes(start, pace, 0):
            zone |= self.charge(spot, pace, reach, moves - 1)
        return zone


land_of = lru_cache(6)(Land)
