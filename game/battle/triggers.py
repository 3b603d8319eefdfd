"""What the moments outside an attack set off. Each gives consequences, and changes nothing itself."""

from game.battle.ability_index import abilities_of
from game.battle.consequences import Consequences
from game.battle.effects import fire
from game.battle.fighter import Fighter
from game.battle.loadout import Loadout
from game.battle.moment import Moment, moment_of
from game.battle.rule import Rule
from game.battle.world import World
from game.content.model import OTHER


def on_turn_start(world: World, fighter: Fighter) -> Consequences:
    return _alone(world, fighter, abilities_of(fighter.loadout).turn_start)


def on_turn_end(world: World, fighter: Fighter) -> Consequences:
    rules = abilities_of(fighter.loadout).turn_end
    return _alone(world, fighter, rules) if rules and fighter.status.present else ()


def on_falling(world: World, fighter: Fighter, had: Loadout) -> Consequences:
    """By what it had as it fell, since the fall has ended its brief conditions."""
    return _alone(world, fighter, abilities_of(had).falls)


def on_arrival(now: Moment) -> None:
    """The moment's warrior has ended a Move `here`."""
    world = now.world
    for watcher in world.present[OTHER[now.me.side]]:
        for rule in abilities_of(watcher.loadout).foe_arrives:
            if (
                not watcher.helpless
                and world.board.in_sight(watcher.position.hex, rule.radius) >> now.here & 1
            ):
                fire(rule, now.between(watcher, now.me))


def _alone(world: World, fighter: Fighter, rules: list[Rule]) -> Consequences:
    if not rules:
        return ()
    now = moment_of(world, fighter, fighter)
    for rule in rules:
        fire(rule, now)
    return tuple(now.found)
