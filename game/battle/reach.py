"""Where a warrior can get to in several Moves."""

from game.battle.actions.movement import gait
from game.battle.fighter import Fighter
from game.battle.world import World
from game.frozen import Frozen
from game.hexes.grid import Hex


class Reach(Frozen):
    #: Where each Move ends.
    stops: tuple[Hex, ...] = ()
    path: tuple[Hex, ...] = ()
    cost: int = 0
    burn: int = 0


def reach_of(world: World, mover: Fighter, moves: int) -> dict[Hex, Reach]:
    """The fewest Moves to each hex; of those ways the least burnt, then the cheapest."""
    start = mover.position.hex
    occupied, exits = world.occupied, world.goals.exits[mover.side]
    routes, (pace, stops, barred) = world.board.routes, gait(world, mover)
    found = frontier = {start: Reach()}
    for _ in range(moves):
        further: dict[Hex, Reach] = {}
        for spot, way in sorted(frontier.items(), key=_dearest_first):
            if way.stops and exits >> spot & 1:
                continue
            ends = routes(spot, pace, stops, barred)
            for end in ends:
                if end in found or occupied >> end & 1:
                    continue
                route = ends[end]
                burn, cost = way.burn + route.burn, way.cost + route.cost
                if (
                    end not in further
                    or burn < (known := further[end]).burn
                    or (burn == known.burn and cost < known.cost)
                ):
                    further[end] = Reach((*way.stops, end), way.path + route.path, cost, burn)
        found, frontier = found | further, further
    return found


def _dearest_first(item: tuple[Hex, Reach]) -> int:
    return -item[1].cost
