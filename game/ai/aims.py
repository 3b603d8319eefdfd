"""What the objectives, the score and the round limit ask of one warrior."""

from math import ceil, fsum, inf

from game.ai.ground import Distances
from game.ai.view import Layer, View
from game.battle.commands import Move
from game.battle.fighter import Fighter
from game.battle.systems.objectives import escaped, holders
from game.content.model import OTHER, Side
from game.hexes.grid import Mask

#: The cost of the way to somewhere from each hex, and what each point of it counts against a hex.
Pull = tuple[Distances, float]

#: How sure a side is of the next point, from -1 to 1, when it has so many more warriors on the ground.
GRIP = {-3: -1.0, -2: -0.92, -1: -0.7, 0: 0.0, 1: 0.7, 2: 0.92, 3: 1.0}
WIN = 10.0
#: How much more eager a warrior would be by the round limit, in a stand-off that no objective breaks.
STAND_OFF = 12.0
#: A side with this many times the other's strength stops waiting, and presses on.
CLEARLY_STRONGER = 1.3


def stake(view: View) -> float:
    """What the next point is worth. It grows as either side nears the points that win, or time runs out."""
    world = view.world
    to_go = min((world.goals.points_to_win or 0) - max(world.score.values()), rounds_left(view) + 1)
    return view.weights.point + view.weights.match_point / max(1, to_go) ** 2


def rounds_left(view: View) -> int:
    return view.world.goals.rounds - view.world.round


def holding(view: View, fighter: Fighter, ground: Mask, from_round: int) -> float:
    """What it is worth to its side that the warrior is on that ground."""
    if fighter.identity.form != "warrior":
        return 0.0
    world = view.world
    others = holders(world, fighter.side, ground) - (ground >> fighter.position.hex & 1)
    margin = max(-3, min(2, others - holders(world, OTHER[fighter.side], ground)))
    return stake(view) * (GRIP[margin + 1] - GRIP[margin]) / (1 + max(0, from_round - world.round))


def joined(view: View) -> bool:
    """Whether anyone but this warrior is fighting hand to hand."""
    world, me = view.world, view.me
    return bool(world.engaging[OTHER[me.side]] & world.standing[me.side] & ~(1 << me.position.hex))


def upper_hand(view: View) -> float:
    """From 0, unless its side is clearly the stronger, to 1."""
    world, side = view.world, view.me.side
    ours, theirs = (fsum(map(view.value, world.present[each])) for each in (side, OTHER[side]))
    return min(1.0, max(0.0, ours / theirs - CLEARLY_STRONGER)) if theirs else 1.0


def leads(view: View) -> bool:
    """Whether this warrior's fall loses the battle."""
    return view.world.goals.quarry.get(OTHER[view.me.side]) == view.me.number


def can_wait(view: View, side: Side) -> bool:
    """Whether the side wins if nothing more happens."""
    world, other = view.world, OTHER[side]
    if world.goals.exits[other]:
        return False
    if world.goals.survivor:
        return world.goals.survivor == side
    if world.goals.grounds:
        return len(held(view, side)) > len(held(view, other)) and world.score[side] >= world.score[other]
    return rounds_left(view) < 3 and holders(world, side) > holders(world, other)


def held(view: View, side: Side) -> list[int]:
    """For each ground that the side holds, the round from which it scores.

    This warrior is left out, or its aims would change with each of its own Moves, and it would dither.
    """
    world, others = view.world, ~(1 << view.me.position.hex)
    return [
        start
        for ground, start in world.goals.grounds
        if holders(world, side, ground & others) > holders(world, OTHER[side], ground & others)
    ]


def rounds_to_defeat(view: View) -> float:
    """This one among them, if nothing changes."""
    world, goals, side = view.world, view.world.goals, view.me.side
    other, soonest = OTHER[side], inf
    if goals.survivor == other:
        soonest = rounds_left(view) + 1
    if leaving := runners(view, other):
        soonest = min(soonest, turns_to_exit(view, leaving[-1]) + 1)
    if goals.points_to_win and (lost := held(view, other)):
        to_go = max(1, ceil((goals.points_to_win - world.score[other]) / len(lost)))
        soonest = min(soonest, to_go + max(0, min(lost) - world.round))
    return soonest


def eagerness(view: View) -> float:
    """Each side would gain by letting the other come first, so patience has to wear out."""
    world, goals, weights = view.world, view.world.goals, view.weights
    drawn_in = goals.grounds or any(goals.exits.values()) or world.engaging["blue"] & world.standing["amber"]
    wear = (world.round - 1) * (weights.impatience + (0 if drawn_in else STAND_OFF / goals.rounds))
    fellowship = 0.0 if leads(view) else weights.fellowship * joined(view)
    return 1 + wear + fellowship + weights.desperation / rounds_to_defeat(view)


def turns_to_exit(view: View, fighter: Fighter) -> float:
    """At two Moves a turn, and from where this turn began: else a Move would ease its haste."""
    way = view.land.walk_to(view.world.goals.exits[fighter.side])
    return (way[fighter.position.hex] / view.pace(fighter) + fighter.actions.done.count(Move.action)) / 2


def runners(view: View, side: Side) -> list[Fighter]:
    """Those nearest the exit, as many as must still leave. None, once too few are left to win that way."""
    world = view.world
    if not world.goals.exits[side]:
        return []
    needed = world.goals.escapes_to_win[side] - escaped(world, side)
    able = [each for each in world.present[side] if each.status.able and each.identity.form == "warrior"]
    return sorted(able, key=lambda each: turns_to_exit(view, each))[:needed] if len(able) >= needed else []


def aims(view: View) -> tuple[list[Layer], list[Pull]]:
    me, world, weights = view.me, view.world, view.weights
    pace = view.pace(me)
    layers: list[Layer] = []
    pulls: list[Pull] = []
    if world.goals.grounds and me.identity.form == "warrior":
        worths = [(holding(view, me, *ground), ground[0]) for ground in world.goals.grounds]
        layers += [(ground, worth) for worth, ground in worths]
        worth, ground = max(
            worths, key=lambda each: each[0] / (pace + view.land.walk_to(each[1])[me.position.hex])
        )
        pulls.append((view.land.walk_to(ground), weights.approach * (0.5 + worth / weights.point) / pace))
    if (exits := world.goals.exits[me.side]) and me.identity.form == "warrior":
        leaving, way = runners(view, me.side), view.land.walk_to(exits)
        if me in leaving:
            # One who bolts early meets the foe alone, so it keeps its ranks until time is short.
            urgency = weights.run * (
                weights.stroll + 3 / max(0.5, rounds_left(view) - turns_to_exit(view, me)) ** 2
            )
            pulls.append((way, urgency / pace))
            layers.append((exits, WIN if len(leaving) == 1 else max(weights.run, urgency)))
        elif leaving:
            pulls.append((way, weights.approach / pace))
        else:
            layers.append((exits, -WIN))
    return layers, pulls
