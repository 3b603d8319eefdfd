"""Who acts when. Every way of deciding that gives each warrior a tick, and a rank within the tick."""

from collections import defaultdict
from math import floor
from operator import attrgetter

from game.battle.components import Initiative
from game.battle.events import DiceRolled
from game.battle.fighter import Fighter
from game.battle.world import World
from game.dice.sources import throw

by_initiative = attrgetter("initiative")


def round_of(world: World, tick: int) -> int:
    return (tick - 1) // world.rules.round_ticks + 1


def roll_initiative(world: World) -> None:
    """For the round that is about to begin."""
    rolls: list[DiceRolled] = []
    places = {}
    for fighter in world.queue:
        speed = fighter.sheet.speed
        if world.rules.initiative == "alacrity":
            places[fighter] = Initiative(-(-_wait(world, fighter, rolls) // 2), (0, -speed))
        else:
            sides, faces, shown = world.resolver.plain(world.die(fighter, "initiative"))
            rolls.append(DiceRolled(fighter.number, "initiative", sides, faces, shown + speed))
            places[fighter] = Initiative(world.round * world.rules.round_ticks + 1, (-shown - speed, -speed))
    _settle(world, places, rolls)


def schedule_next_turn(world: World, fighter: Fighter) -> None:
    now = fighter.initiative
    if world.rules.initiative != "alacrity":
        world.put(fighter, Initiative(now.due + world.rules.round_ticks, now.rank, now.roll_off))
        return
    rolls: list[DiceRolled] = []
    place = Initiative(now.due + _wait(world, fighter, rolls), (0, -fighter.sheet.speed))
    rivals = [
        each for each in world.queue if (each.initiative.due, each.initiative.rank) == (place.due, place.rank)
    ]
    _settle(world, dict.fromkeys([*rivals, fighter], place), rolls)


def _wait(world: World, fighter: Fighter, rolls: list[DiceRolled]) -> int:
    faces = throw(world.die(fighter, "wait"), 6, 2)
    haste = 2 ** (-fighter.sheet.speed / world.rules.wait_halving)
    ticks: int = max(1, floor((sum(faces) + world.rules.wait_base) * haste + 0.5))
    rolls.append(DiceRolled(fighter.number, "wait", 6, faces, ticks))
    return ticks


def _settle(world: World, places: dict[Fighter, Initiative], rolls: list[DiceRolled]) -> None:
    """Rolls off the ties, and only then changes anything."""
    tied = defaultdict(list)
    for fighter, place in places.items():
        tied[place].append(fighter)
    orders = {place: _roll_off(world, fighters, rolls) for place, fighters in tied.items()}
    for place, fighters in orders.items():
        for position, fighter in enumerate(fighters):
            world.put(fighter, Initiative(place.due, place.rank, position))
    world.events += rolls


def _roll_off(world: World, fighters: list[Fighter], rolls: list[DiceRolled]) -> list[Fighter]:
    if len(fighters) == 1:
        return fighters
    by_face = defaultdict(list)
    for fighter in fighters:
        face = world.die(fighter, "roll_off")(20)
        rolls.append(DiceRolled(fighter.number, "roll_off", 20, (face,), face))
        by_face[face].append(fighter)
    return [each for face in sorted(by_face, reverse=True) for each in _roll_off(world, by_face[face], rolls)]
