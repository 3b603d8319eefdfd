"""What time does, at the end of a round."""

import esper

from game.battle.consequences import Depart, Displace, Lapse, apply, lose
from game.battle.events import GroundRestored
from game.battle.extras import Conditions, Summoned
from game.battle.ground import Ground
from game.battle.world import World
from game.content.model import SIDES


def _is_over(world: World, until: int | None) -> bool:
    return until is not None and until <= world.round


class Exertion(esper.Processor):
    def process(self, world: World) -> None:
        if world.rules.exertion_rounds and world.round % world.rules.exertion_rounds == 0:
            for fighter in world.fighters:
                if fighter.status.able and fighter.identity.form == "warrior":
                    apply(world, lose(fighter, "stamina", 1, "exertion"))


class Expiry(esper.Processor):
    def process(self, world: World) -> None:
        for fighter, conditions in world.having(Conditions):
            for condition in conditions.active:
                if _is_over(world, condition.until):
                    Lapse(fighter.number, condition.name).apply(world)


class Departures(esper.Processor):
    def process(self, world: World) -> None:
        for fighter, summoned in world.having(Summoned):
            if _is_over(world, summoned.until):
                Depart(fighter.number, "vanished").apply(world)


class Restoration(esper.Processor):
    def process(self, world: World) -> None:
        overlays = world.ground.overlays
        if not (over := [each for each in overlays if _is_over(world, each.until)]):
            return
        world.set_ground(Ground(world.ground.reshaped, tuple(each for each in overlays if each not in over)))
        world.events += [GroundRestored(each.hexes, each.tile.terrain) for each in over]
        world.survey(*SIDES)
        step_aside(world)


def step_aside(world: World) -> None:
    """Whoever is left where nobody can stand, as when ice melts, steps to the nearest free hex."""
    for fighter in world.fighters:
        spot = fighter.position.hex
        if (
            fighter.status.present
            and not world.board.tiles[spot].cost
            and (room := world.free_hexes(spot, 1))
        ):
            Displace(fighter.number, (room[0],), "step_aside").apply(world)
