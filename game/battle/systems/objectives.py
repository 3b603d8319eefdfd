"""Scoring and winning."""

import esper

from game.battle.events import Ended, Scored
from game.battle.world import World
from game.content.model import OTHER, SIDES, Side
from game.hexes.grid import Mask


def holders(world: World, side: Side, ground: Mask = -1) -> int:
    """The side's able warriors on that ground. Phantoms and creatures hold none."""
    for fighter in world.conjured:
        ground &= ~(fighter.status.able << fighter.position.hex)
    return (ground & world.standing[side]).bit_count()


def escaped(world: World, side: Side) -> int:
    return sum(fighter.side == side and "escaped" in fighter.status.states for fighter in world.fighters)


def _ahead(blue: int, amber: int) -> Side | None:
    return None if blue == amber else "blue" if blue > amber else "amber"


def decided(world: World) -> Ended | None:
    """Whether the battle is over, in the middle of a round."""
    goals = world.goals
    for side in goals.escapes_to_win:
        if escaped(world, side) >= goals.escapes_to_win[side]:
            return Ended(side, "exit")
    blue, amber = world.standing["blue"], world.standing["amber"]
    if not (blue and amber):
        return Ended(_ahead(blue, amber), "rout")
    if goals.quarry:
        quarry = {side: world.fighters[number].status for side, number in goals.quarry.items()}
        downed = [
            side for side, leader in quarry.items() if not leader.able and "escaped" not in leader.states
        ]
        if downed:
            return Ended(downed[0] if len(downed) == 1 else None, "leader")
    return None


def decided_by_round(world: World) -> Ended | None:
    """Whether the battle is over, once a round has been scored."""
    goals, lead = world.goals, _ahead(world.score["blue"], world.score["amber"])
    if lead and goals.points_to_win and world.score[lead] >= goals.points_to_win:
        return Ended(lead, "points")
    if world.round < goals.rounds:
        return None
    if goals.survivor:
        return Ended(goals.survivor, "survival")
    return Ended(lead or _ahead(holders(world, "blue"), holders(world, "amber")), "limit")


class Scoring(esper.Processor):
    def process(self, world: World) -> None:
        for ground, from_round in world.goals.grounds:
            for side in SIDES if world.round >= from_round else ():
                if holders(world, side, ground) > holders(world, OTHER[side], ground):
                    world.score[side] += 1
                    world.events.append(Scored(side, world.score[side]))
