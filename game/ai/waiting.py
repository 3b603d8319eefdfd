"""When to delay a turn."""

from game.ai.view import View
from game.battle.commands import Delay
from game.battle.delaying import awaited
from game.battle.fighter import Fighter

#: On the clock a delay is time lost for good. It gives up this share of a round at most.
LONGEST = 0.25


def is_better_to_wait(view: View) -> bool:
    """It can attack nobody and nobody can attack it, but a foe who is still to act may well step into its reach."""
    world, me = view.world, view.me
    if view.battle.refusal(Delay()) or world.goals.exits[me.side] or world.goals.survivor == me.side:
        return False
    foes = awaited(world, me)
    if foes[-1].initiative.due - me.initiative.due > LONGEST * world.rules.round_ticks:
        return False
    if any(_needs_help(view, each) for each in world.present[me.side]) or view.menace(me) or view.danger(me):
        return False
    way, reach = view.land.walk_to(1 << me.position.hex), 2 * view.pace(me) + 1
    if not any(way[foe.position.hex] <= reach + 2 * view.pace(foe) for foe in foes):
        return False
    apart = (each for each in world.present[me.side] if way[each.position.hex] > view.pace(me))
    return not any(map(view.danger, apart))  # it would leave them to meet the foe alone


def _needs_help(view: View, friend: Fighter) -> bool:
    return (
        not friend.status.able
        or view.world.engaged(friend)
        or 2 * friend.health.points <= friend.health.maximum
    )
