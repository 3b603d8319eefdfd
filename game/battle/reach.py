"""Where a warrior can get to in several Moves."""

from game.battle.actions.movement import routes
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
    found = frontier = {start: Reach()}
    for _ in range(moves):
        further: dict[Hex, Reach] = {}
        for spot, way in sorted(frontier.items(), key=lambda item: -item[1].cost):  # long Moves first
            if way.stops and exits >> spot & 1:
                continue
            for end, route in routes(world, mover, spot).items():
                if end in found or occupied >> end & 1:
                    continue
                burn, cost, known = way.burn + route.burn, way.cost + route.cost, further.get(end)
                if not known or burn < known.burn or (burn == known.burn and cost < known.cost):
                    further[end] = Reach((*way.stops, end), way.path + route.path, cost, burn)
        found, frontier = found | further, further
    return found
