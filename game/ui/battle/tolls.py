"""About how much a foe's next turn would cost a warrior, on each hex that it could attack."""

from collections import defaultdict
from collections.abc import Generator
from itertools import accumulate

from msgspec import structs

from game.battle.actions.ability import AbilityAction
from game.battle.attempts import Attempt, outcomes_of
from game.battle.battle import Battle
from game.battle.components import Position
from game.battle.consequences import Lose
from game.battle.fighter import Fighter
from game.battle.threat import announced_by, openings, wounds
from game.content.model import POOLS, PoolId
from game.hexes.grid import Hex, hexes_in
from game.ui.battle.instincts import level_for


def tolls_of(battle: Battle, foe: Fighter, victim: Fighter) -> Generator[None, None, dict[Hex, float]]:
    """Of Health, in short steps. It is the mean of the foe's best attack, made as often as it would have actions left for.

    One hex stands for all that give the same cover, so range, height and flanking are not in it.
    What is announced counts for nothing, as it has a warning and figures of its own.
    """
    board, found = battle.board, dict.fromkeys(hexes_in(announced_by(battle.world, foe)), 0.0)
    means: dict[tuple[str, int], list[float]] = {}
    for action, hexes, count in openings(battle.world, foe, wounds):
        times = _times(action, count)
        for spot in hexes_in(hexes & board.passable):
            if len(means.get(key := (action.id, board.tiles[spot].cover), ())) <= times:
                yield
                means[key] = [
                    0,
                    *accumulate(each["health"] for each in _blows(battle, foe, action, victim, spot, times)),
                ]
            found[spot] = max(found.get(spot, 0), means[key][times])
        yield
    return found


def drain_of(
    battle: Battle, foe: Fighter, action: AbilityAction, victim: Fighter, spot: Hex, count: int
) -> dict[PoolId, float]:
    """By pool, the mean of one attack that the foe has the actions to make `count` times."""
    blows = _blows(battle, foe, action, victim, spot, _times(action, count))
    return {pool: sum(each[pool] for each in blows) for pool in POOLS}


def _times(action: AbilityAction, count: int) -> int:
    return 0 if action.ability.announced else 1 if action.ability.uses else count


def _blows(
    battle: Battle, foe: Fighter, action: AbilityAction, victim: Fighter, spot: Hex, times: int
) -> list[dict[PoolId, float]]:
    """The mean of each in turn. The victim opposes, if it can."""
    world, board, found = battle.world, battle.board, list[dict[PoolId, float]]()
    start = _plainest_start(battle, action, spot)
    with battle.supposing():
        world.place(victim, Position(spot))
        world.place(foe, Position(start))
        target = {"warrior": victim.number, "hex": spot, "nothing": -1}[action.aims_at]
        way = board.direction(start, spot) if action.ability.directed and start != spot else 0
        act = action.command(target, 0, level_for(battle, foe, action), way)
        opposed = True if action.ability.exchange and world.rules.oppose_cost else None
        for earlier in range(times):
            world.put(foe, structs.replace(foe.actions, attacks=earlier))
            clash = Attempt(foe.number, act, opposed).clash(world)
            ways = (
                [(each.chance, each.consequences) for each in outcomes_of(clash, clash.check())]
                if action.rolls
                else [(1, action.certain(world, foe, act))]
            )
            found.append(defaultdict(float))
            for chance, consequences in ways:
                for each in consequences:
                    if type(each) is Lose and each.who == victim.number:
                        found[-1][each.pool] += chance * each.amount
    return found


def _plainest_start(battle: Battle, action: AbilityAction, spot: Hex) -> Hex:
    """On the same level; and alongside, or for what is not hand to hand one hex further."""
    board, apart = battle.board, 1 if action.close or action.aims_at == "nothing" else 2

    def oddness(start: Hex) -> tuple[int, int, int]:
        rise = board.tiles[start].level - board.tiles[spot].level
        return abs(board.distance(start, spot) - apart), abs(rise), battle.world.occupied >> start & 1

    return min(hexes_in(board.within(spot, apart) & board.passable), key=oddness)
