"""The lie of the land. A board never changes, so answers are kept, but only for the last few boards."""

from functools import lru_cache, reduce
from operator import or_

from game.battle.rulebook import Rulebook
from game.hexes.board import Board, Tile
from game.hexes.grid import DIRECTIONS, Hex, Mask, hexes_in, mask_of

#: What it counts for to be cut off from a goal, on top of the distance as the crow flies.
CUT_OFF = 200


class Distances(list[int]):
    """From each hex, the cost of the way to somewhere."""

    def __init__(self, rings: dict[int, Mask], hexes: int) -> None:
        """`rings` has the hexes at each cost."""
        super().__init__([0] * hexes)
        self._nearer: dict[int, Mask] = {}
        inside = 0
        for cost in sorted(rings):
            self._nearer[cost], inside = inside, inside | rings[cost]
            for spot in hexes_in(rings[cost]):
                self[spot] = cost

    def nearer_than(self, spot: Hex) -> Mask:
        return self._nearer[self[spot]]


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
        #: The hexes from which a step changes a hex's number by so much, at such a cost. Many then step at once.
        self._strides: dict[tuple[int, int], Mask] = {}
        #: The same, with flames counted as a detour.
        self._wary_strides: dict[tuple[int, int], Mask] = {}
        for spot in hexes_in(board.passable):
            for near, step in board.steps[spot]:
                for strides, cost in (
                    (self._strides, step),
                    (self._wary_strides, step + board.tiles[near].burn),
                ):
                    strides[near - spot, cost] = strides.get((near - spot, cost), 0) | 1 << spot

    def _lively(self, book: Rulebook) -> dict[Tile, Mask]:
        """The hexes of each kind that gives abilities."""
        found: dict[Tile, Mask] = {}
        for spot, tile in enumerate(self.board.tiles):
            if book.ground(tile):
                found[tile] = found.get(tile, 0) | 1 << spot
        return found

    def _walk_to(self, goal: Mask) -> Distances:
        """To the nearest of `goal`."""
        board, waiting, rings, left = self.board, {0: goal}, {}, (1 << len(self.board.hexes)) - 1
        while waiting:
            if front := waiting.pop(spent := min(waiting)) & left:
                rings[spent], left = front, left ^ front
                for (shift, cost), able in self._wary_strides.items():
                    if behind := (front >> shift if shift > 0 else front << -shift) & able & left:
                        waiting[spent + cost] = waiting.get(spent + cost, 0) | behind
        first = (goal & -goal).bit_length() - 1
        for spot in hexes_in(left):
            far = CUT_OFF + board.distance(spot, first)
            rings[far] = rings.get(far, 0) | 1 << spot
        return Distances(rings, len(board.hexes))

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
