"""Where a warrior can get to in several Moves."""

from collections.abc import Iterator, Mapping
from functools import lru_cache, reduce
from operator import or_

from game.battle.actions.movement import gait
from game.battle.fighter import Fighter
from game.battle.world import World
from game.frozen import Frozen
from game.hexes.board import Board, Route, Routes
from game.hexes.grid import Hex, Mask, hexes_in


class Reach(Frozen):
    #: Where each Move ends.
    stops: tuple[Hex, ...] = ()
    path: tuple[Hex, ...] = ()
    cost: int = 0
    burn: int = 0


class Ways(Mapping[Hex, Reach]):
    """The fewest Moves to each hex; of those ways the least burnt, then the cheapest. Each is found when asked for."""

    def __init__(
        self,
        board: Board,
        start: Hex,
        moves: int,
        pace: int,
        stops: Mask,
        barred: Mask,
        occupied: Mask,
        exits: Mask,
    ) -> None:
        #: The hexes that take no Move, one Move, and so on.
        self.rings = [1 << start]
        self.area = 1 << start
        self._known = {start: Reach()}
        #: For each Move, the hexes that it can start from, with their routes.
        self._legs: list[list[tuple[Hex, Routes]]] = []
        starts = [start]
        for move in range(moves):
            if move:
                # A way out of what has been found is no worse for starting at its edge.
                beyond, ring = board.passable & ~self.area, hexes_in(self.rings[-1] & ~exits)
                starts = ring if exits else [spot for spot in ring if board.touching[spot] & beyond]
            self._legs.append(leg := [(spot, board.routes(spot, pace, stops, barred)) for spot in starts])
            self.rings.append(reduce(or_, [routes.ends for _, routes in leg], 0) & ~self.area & ~occupied)
            self.area |= self.rings[-1]

    def __getitem__(self, end: Hex) -> Reach:
        if end not in self._known:
            if end not in self:
                raise KeyError(end)
            leg = next(leg for leg, ring in zip(self._legs, self.rings[1:], strict=True) if ring >> end & 1)
            way, route = min(
                [(self[spot], routes[end]) for spot, routes in leg if end in routes], key=_dearness
            )
            self._known[end] = Reach(
                (*way.stops, end), way.path + route.path, way.cost + route.cost, way.burn + route.burn
            )
        return self._known[end]

    def __contains__(self, end: object) -> bool:
        return isinstance(end, int) and end >= 0 and bool(self.area >> end & 1)

    def __iter__(self) -> Iterator[Hex]:
        return (spot for ring in self.rings for spot in hexes_in(ring))

    def __len__(self) -> int:
        return self.area.bit_count()


def _dearness(parts: tuple[Reach, Route]) -> tuple[int, int, int]:
    """Of ways as dear, the one that goes furthest first."""
    way, last = parts
    return way.burn + last.burn, way.cost + last.cost, -way.cost


def reach_of(world: World, mover: Fighter, moves: int) -> Ways:
    start, (pace, stops, barred) = mover.position.hex, gait(world, mover)
    # Who is further off cannot matter, and leaving them out lets many positions share an answer.
    near = world.board.within(start, pace * moves)
    exits = world.goals.exits[mover.side]
    return _ways(world.board, start, moves, pace, stops & near, barred & near, world.occupied & near, exits)


_ways = lru_cache(1024)(Ways)
