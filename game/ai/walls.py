"""What a wall is worth: the Moves that it costs those who must go round it, to reach the objective or a foe, or to see one."""

from functools import lru_cache, reduce
from operator import or_

from game.ai import aims
from game.ai.ground import Land
from game.ai.view import View
from game.battle.consequences import ChangeGround
from game.battle.fighter import Fighter
from game.content.model import OTHER, Side
from game.hexes.grid import Hex, Mask, hexes_in, mask_of

#: A way of more Moves than this is as good as barred, for as long as a wall lasts.
MOST_MOVES = 4


def shelter(view: View, side: Side, change: ChangeGround) -> float:
    """The foes that it keeps from the fight, less the allies, each by the Moves that it loses."""
    world, wall, total = view.world, mask_of(change.hexes), 0.0
    grounds = reduce(or_, (ground for ground, _from_round in world.goals.grounds), 0)
    for fighter in world.fighters:
        if not fighter.status.able or fighter.identity.form == "phantom" or world.engaged(fighter):
            continue
        # Whoever has ground to hold is going there, and loses nothing by a wall beyond it.
        objective = (world.goals.exits[fighter.side] or grounds) if fighter.identity.form == "warrior" else 0
        if view.estimates.ranged(fighter.sheet):
            blinded = _blinded(view, fighter, wall) if change.tile.blocks_sight else 0.0
            lost = max(blinded, _delayed(view, fighter, wall, objective) if objective else 0.0)
        else:
            lost = _delayed(view, fighter, wall, objective or world.engaging[OTHER[fighter.side]])
        total += lost * view.value(fighter) * (-1 if fighter.side == side else 1)
    return total


def remoteness(view: View, spot: Hex) -> int:
    """Least for the hexes where a wall is worth trying: just before a foe who is free, and where the way is narrow."""
    board, here = view.board, view.me.position.hex
    free = [foe for foe in view.foes if not view.world.engaged(foe)] or view.foes
    away = min(2 * board.distance(spot, foe.position.hex) for foe in free)
    return len(board.steps[spot]) + away + board.distance(spot, here)


def _blinded(view: View, shooter: Fighter, wall: Mask) -> float:
    """It must Move if it can see nobody, and otherwise has only less choice."""
    start, radius = shooter.position.hex, view.estimates.range(shooter.sheet)[1]
    if not view.board.within(start, radius) & wall:
        return 0.0
    seen = hexes_in(view.board.in_sight(start, radius) & view.world.standing[OTHER[shooter.side]])
    hidden = sum(not view.board.sees(start, spot, wall) for spot in seen)
    return (hidden / len(seen)) ** 2 if seen else 0.0


def _delayed(view: View, fighter: Fighter, wall: Mask, goal: Mask) -> float:
    start, pace = fighter.position.hex, max(1, view.pace(fighter))
    if not view.board.within(start, 2 * pace) & wall:
        return 0.0
    most = MOST_MOVES * pace
    lost = _steps(view.land, start, goal, wall, most) - _steps(view.land, start, goal, 0, most)
    return min(2.0, lost / pace) if lost and not aims.can_wait(view, fighter.side) else 0.0


@lru_cache(256)
def _steps(land: Land, start: Hex, goal: Mask, barred: Mask, most: int) -> int:
    reached = front = 1 << start
    for steps in range(most):
        if front & goal:
            return steps
        front = land.stepped(front) & ~barred & ~reached
        reached |= front
    return most
