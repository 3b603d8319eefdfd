"""Putting a turn off until the foes have acted."""

from operator import attrgetter

from game.battle.components import Initiative
from game.battle.events import Delayed
from game.battle.fighter import Fighter
from game.battle.world import World
from game.content.model import OTHER

#: On the clock, a rank that no wait gives, so that a later roll-off cannot undo a delay.
_LAST_IN_TICK = (1, 0)


def awaited(world: World, fighter: Fighter) -> list[Fighter]:
    """The foes whom a delay lets go first, in their order. Not one who has delayed, or both could wait for ever."""
    end, enemy = world.round * world.rules.round_ticks, OTHER[fighter.side]
    foes = [each for each in world.queue if each.side == enemy and each.status.able]
    return sorted(
        (each for each in foes if each.initiative.due <= end and not each.initiative.delayed),
        key=attrgetter("initiative"),
    )


def delay(world: World, fighter: Fighter) -> None:
    """Its next turn is reckoned from the new place, or going last now and first next would be two turns in a row."""
    foe = awaited(world, fighter)[-1]
    due = foe.initiative.due
    rank = _LAST_IN_TICK if world.rules.initiative == "alacrity" else foe.initiative.rank
    tied = [
        each.initiative for each in world.queue if (each.initiative.due, each.initiative.rank) == (due, rank)
    ]
    world.put(
        fighter, Initiative(due, rank, 1 + max((each.roll_off for each in tied), default=-1), delayed=True)
    )
    world.events.append(Delayed(fighter.number, foe.number))
    world.actor = None
