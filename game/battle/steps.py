"""Unfinished business is a stack of plain, frozen steps, so a battle can be saved at any decision."""

from abc import abstractmethod

from game.battle.checks import Check
from game.battle.consequences import Consequence, lose
from game.battle.decisions import Decision
from game.battle.events import Rolled
from game.battle.world import World
from game.dice.results import Result, Throw
from game.frozen import Frozen

Consequences = tuple[Consequence, ...]


class Step(Frozen, tag=True, tag_field="step"):
    @abstractmethod
    def run(self, world: World) -> Decision | None:
        """Does the step, or gives the decision that it waits for.

        A step rolls all its dice before it changes anything: if they run out, it is run again.
        """


class Outcome(Frozen):
    #: None where no dice decide it: a Move, or an attack that a Parry stops.
    result: Result | None
    chance: float
    consequences: Consequences
    #: A Partial Parry has halved it.
    halved: bool = False


class Trial(Step):
    """A check, and what comes of each result. The forecast and the roll both read these two methods."""

    who: int

    @abstractmethod
    def check(self, world: World) -> Check: ...

    @abstractmethod
    def consequences(self, world: World, result: Result) -> Consequences: ...

    def outcomes(self, world: World, check: Check) -> list[Outcome]:
        odds = world.resolver.odds(check.edge, check.action, check.advantage)
        return [Outcome(result, chance, self._all_consequences(world, result)) for result, chance in odds]

    def run(self, world: World) -> Decision | None:
        roller = world.fighters[self.who]
        if not world.complexity or (
            world.rolling.rollers[roller.side] == "referee" and not world.rolling.lent
        ):
            return Decision("grade", self.who)
        check, die = self.check(world), world.die(roller, "check")
        self.conclude(world, check, world.resolver.roll(check.edge, check.action, check.advantage, die))
        return None

    def conclude(self, world: World, check: Check, throw: Throw) -> None:
        consequences = self._all_consequences(world, throw.result)
        world.events.append(self.rolled(world, check, throw))
        for consequence in consequences:
            consequence.apply(world)

    def rolled(self, world: World, check: Check, throw: Throw) -> Rolled:
        return Rolled(check, throw)

    def _all_consequences(self, world: World, result: Result) -> Consequences:
        consequences = self.consequences(world, result)
        if world.rules.partial_cost and result.grade == "partial":
            return consequences + partial_cost(world, self.who)
        return consequences


def partial_cost(world: World, who: int) -> Consequences:
    return lose(world.fighters[who], "stamina", world.rules.partial_cost, "partial")
