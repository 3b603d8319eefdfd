"""What time does, at the end of a round."""

import esper

from game.battle.components import Effects, Stamina
from game.battle.consequences import Depart, Lapse, lose
from game.battle.events import WallFell
from game.battle.world import World


class Durations(esper.Processor):
    def process(self, world: World) -> None:
        for fighter, effects in world.each(Effects):
            for effect in effects.active:
                if effect.until is not None and effect.until <= world.round:
                    Lapse(fighter.number, effect.name).apply(world)
        for fighter in world.fighters:
            if 0 < fighter.identity.until <= world.round and fighter.condition.present:
                Depart(fighter.number, "vanished").apply(world)
        if fallen := [wall for wall in world.walls if wall.until <= world.round]:
            world.set_walls(tuple(wall for wall in world.walls if wall not in fallen))
            world.events += [WallFell(wall.hexes) for wall in fallen]


class Exertion(esper.Processor):
    def process(self, world: World) -> None:
        if world.rules.exertion_rounds and world.round % world.rules.exertion_rounds == 0:
            for fighter, _ in world.each(Stamina):
                if fighter.condition.able and fighter.identity.form == "warrior":
                    for loss in lose(fighter, "stamina", 1, "exertion"):
                        loss.apply(world)
