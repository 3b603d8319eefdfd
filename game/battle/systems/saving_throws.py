"""Checks that a warrior makes against its own pools: Death Saves, Madness Saves and exhaustion."""

from abc import abstractmethod

import esper

from game.battle import modifiers
from game.battle.checks import Check, Modifier
from game.battle.consequences import Consequences, Depart, NextSave, Tire, get_up
from game.battle.events import Rolled
from game.battle.rolls import Roll, partial_cost
from game.battle.world import World
from game.content.model import PoolId
from game.dice.results import Result, Throw, by_grade

#: No dice but a ruleset's own give a Partial more often than this.
ENDLESS = 0.9


class PoolRoll(Roll):
    pool: PoolId

    def moot(self, world: World) -> bool:
        return not world.fighters[self.who].status.present

    @abstractmethod
    def effect(self, world: World, result: Result) -> Consequences: ...

    def consequences(self, world: World, result: Result) -> Consequences:
        return self.effect(world, result) + partial_cost(world, self.who, result)

    def rolled(self, world: World, check: Check, throw: Throw) -> Rolled:
        return Rolled(check, throw, pool=self.pool)


class Save(PoolRoll):
    def check(self, world: World) -> Check:
        fighter = world.fighters[self.who]
        found: list[Modifier] = [
            ("rating", fighter.sheet.save[self.pool]),
            ("below_zero", fighter.pool(self.pool).points),
            ("save_bonus", world.rules.save_bonus),
        ]
        return modifiers.check_of(
            world.rules,
            "save",
            self.who,
            None,
            found,
            modifiers.exhaustion(fighter, True),
            stats=fighter.sheet.stats,
        )

    def effect(self, world: World, result: Result) -> Consequences:
        fighter = world.fighters[self.who]
        match result.grade:
            case "critical":
                return (get_up(fighter, self.pool, "save"),)
            case "full":
                return (NextSave(self.who, self.pool, 0),)
            case "partial" if world.ending and self._never_settles(world):
                return (NextSave(self.who, self.pool, 0),)
            case "partial":
                return (NextSave(self.who, self.pool, world.round + fighter.sheet.save_interval[self.pool]),)
            case _:
                return (Depart(self.who, "dead" if self.pool == "health" else "mad"),)

    def _never_settles(self, world: World) -> bool:
        """After the battle it is rolled until it is settled, and a ruleset's own dice may give nothing but ties."""
        return by_grade(self.check(world).odds(world.resolver))["partial"] > ENDLESS


class Endure(PoolRoll):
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
        return modifiers.check_of(
            world.rules, "endure", self.who, None, found, advantages, stats=fighter.sheet.stats
        )

    def effect(self, world: World, result: Result) -> Consequences:
        return () if result.power else (Tire(self.who, self.pool),)


def saves_due(world: World, by_round: float) -> list[Save]:
    pools: tuple[PoolId, ...] = ("health", "resolve")
    return [
        Save(fighter.number, pool)
        for pool in pools
        for fighter in world.fighters
        if 0 < fighter.pool(pool).save_due <= by_round and fighter.status.present
    ]


class SavingThrows(esper.Processor):
    def process(self, world: World) -> None:
        if world.occupied.bit_count() < len(world.fighters):  # someone is down
            world.steps += reversed(saves_due(world, world.round))
