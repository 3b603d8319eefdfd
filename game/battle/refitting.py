"""Brings the warriors' state into line with rules or weapons that have changed in the middle of a battle."""

from msgspec import structs

from game.battle.components import Fatigue
from game.battle.consequences import MOST_ACTIONS
from game.battle.fighter import Fighter
from game.battle.world import World
from game.content.model import POOLS, PoolId
from game.content.rules import Rules


def refit(world: World, before: Rules) -> None:
    rules = world.rules
    for fighter in world.fighters:
        for name in POOLS:
            _refit_pool(world, fighter, name)
        if rules.fatigue == "states":
            world.put(fighter, Fatigue())
        if fighter.identity.form != "phantom":
            left = fighter.actions.left + rules.actions - before.actions
            world.put(fighter, structs.replace(fighter.actions, left=max(0, min(MOST_ACTIONS, left))))
        # Rounded up, so that each turn stays in the round that it was due in.
        due = -(-fighter.initiative.due * rules.round_ticks // before.round_ticks)
        world.put(fighter, structs.replace(fighter.initiative, due=due))
        world.changed.append((fighter, None))


def _refit_pool(world: World, fighter: Fighter, name: PoolId) -> None:
    """What has been lost stays lost, but nobody falls or gets up because a maximum has changed."""
    pool, most = fighter.pool(name), fighter.sheet.maximum[name]
    points, due, interval = pool.points, pool.save_due, fighter.sheet.save_interval.get(name)
    if not (most and pool.maximum):
        points, due = most, 0
    elif points > 0:
        points = max(1, points + most - pool.maximum)
    elif name == "stamina" and world.rules.fatigue == "states":
        points = 0
    elif not interval:
        due = 0
    elif name == "resolve" and "broken" not in fighter.status.states:  # until now it had no saves
        due = world.round + interval
    world.put(fighter, type(pool)(points, most, due))
