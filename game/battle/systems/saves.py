"""Checks that a warrior makes against its own pools: Death Saves, Madness Saves and exhaustion."""

import esper

from game.battle import modifiers
from game.battle.checks import Check, Modifier
from game.battle.components import Health, Resolve
from game.battle.consequences import Depart, NextSave, Tire, get_up
from game.battle.decisions import Decision
from game.battle.events import Rolled
from game.battle.steps import Consequences, Trial
from game.battle.world import World
from game.content.model import PoolId
from game.dice.results import Result, Throw


class Ordeal(Trial):
    pool: PoolId

    def moot(self, world: World) -> bool:
        """Whether something since it fell due has made it pointless."""
        return not world.fighters[self.who].condition.present

    def run(self, world: World) -> Decision | None:
        return None if self.moot(world) else super().run(world)

    def rolled(self, world: World, check: Check, throw: Throw) -> Rolled:
        return Rolled(check, throw, pool=self.pool)


class Save(Ordeal):
    def check(self, world: World) -> Check:
        fighter = world.fighters[self.who]
        found: list[Modifier] = [
            ("rating", fighter.sheet.save[self.pool]),
            ("below_zero", fighter.pool(self.pool).points),
            ("save_bonus", world.rules.save_bonus),
        ]
        return modifiers.check_of(
            world.rules, "save", self.who, None, found, modifiers.exhaustion(fighter, True)
        )

    def consequences(self, world: World, result: Result) -> Consequences:
        fighter = world.fighters[self.who]
        match result.grade:
            case "critical":
                return (get_up(fighter, self.pool, "save"),)
            case "full":
                return (NextSave(self.who, self.pool, 0),)
            case "partial":
                return (NextSave(self.who, self.pool, world.round + fighter.sheet.save_interval[self.pool]),)
            case _:
                return (Depart(self.who, "dead" if self.pool == "health" else "mad"),)


class Endure(Ordeal):
    """Forced by each loss that leaves Stamina or Mana below zero."""

    def moot(self, world: World) -> bool:
        fatigue = world.fighters[self.who].fatigue
        spent = fatigue.level >= modifiers.UNCONSCIOUS if self.pool == "stamina" else fatigue.drained
        return spent or super().moot(world)

    def check(self, world: World) -> Check:
        fighter = world.fighters[self.who]
        found: list[Modifier] = [
            ("rating", fighter.sheet.endurance[self.pool]),
            ("below_zero", fighter.pool(self.pool).points),
        ]
        advantages = modifiers.exhaustion(fighter, self.pool == "resolve")
        return modifiers.check_of(world.rules, "endure", self.who, None, found, advantages)

    def consequences(self, world: World, result: Result) -> Consequences:
        return () if result.power else (Tire(self.who, self.pool),)


def saves_due(world: World, by_round: float) -> list[Save]:
    pools: tuple[tuple[PoolId, type[Health | Resolve]], ...] = (("health", Health), ("resolve", Resolve))
    return [
        Save(fighter.number, name)
        for name, kind in pools
        for fighter, pool in world.each(kind)
        if 0 < pool.save_due <= by_round
    ]


class Saves(esper.Processor):
    """At the end of a round."""

    def process(self, world: World) -> None:
        if not all(fighter.condition.able for fighter in world.fighters):
            world.steps += reversed(saves_due(world, world.round))
