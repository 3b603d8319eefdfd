"""Where a warrior can get to in several Moves."""

from collections.abc import Mapping
from functools import lru_cache

from game.battle.actions.movement import gait
from game.battle.fighter import Fighter
from game.battle.world import World
from game.frozen import Frozen
from game.hexes.board import Board
from game.hexes.grid import Hex, Mask, hexes_in, mask_of


class Reach(Frozen):
    #: Where each Move ends.
    stops: tuple[Hex, ...] = ()
    path: tuple[Hex, ...] = ()
    cost: int = 0
    burn: int = 0


def reach_of(world: World, mover: Fighter, moves: int) -> Mapping[Hex, Reach]:
    """The fewest Moves to each hex; of those ways the least burnt, then the cheapest."""
    start, (pace, stops, barred) = mover.position.hex, gait(world, mover)
    # Who is further off cannot matter, and leaving them out lets many positions share an answer.
    near = world.board.within(start, pace * moves)
    exits = world.goals.exits[mover.side]
    return _ways(world.board, start, moves, pace, stops & near, barred & near, world.occupied & near, exits)


@lru_cache(1024)
def _ways(
    board: Board, start: Hex, moves: int, pace: int, stops: Mask, barred: Mask, occupied: Mask, exits: Mask
) -> dict[Hex, Reach]:
    found, closed = {start: Reach()}, set(hexes_in(occupied))
    frontier = found
    for _ in range(moves):
        further: dict[Hex, Reach] = {}
        closed.update(frontier)
        beyond = board.passable & ~mask_of(found)
        for spot, way in sorted(frontier.items(), key=_dearest_first):
            # A way out of what has been found is no worse for starting at its edge.
            if (way.stops and exits >> spot & 1) or not (exits or board.touching[spot] & beyond):
                continue
            for end, route in board.routes(spot, pace, stops, barred).items():
                if end in closed:
                    continue
                burn, cost = way.burn + route.burn, way.cost + route.cost
                if (
                    (known := further.get(end)) is None
                    or burn < known.burn
                    or (burn == known.burn and cost < known.cost)
                ):
                    further[end] = Reach((*way.stops, end), way.path + route.path, cost, burn)
        found, frontier = found | further, further
    return found


def _dearest_first(item: tuple[Hex, Reach]) -> int:
    return -item[1].cost
