"""A check as a step, with one list of consequences for the forecast and for the roll."""

from abc import abstractmethod

from game.battle.checks import Check
from game.battle.consequences import Consequences, apply, lose
from game.battle.decisions import Decision
from game.battle.events import Rolled
from game.battle.world import Step, World
from game.dice.results import Result, Throw
from game.frozen import Frozen


class Outcome(Frozen):
    #: None where no dice decide it: a Move, or an attack that a Parry stops.
    result: Result | None
    chance: float
    consequences: Consequences
    #: A Partial Parry has halved it.
    halved: bool = False
    #: What comes of the free actions that go with it, by one fall of their own dice.
    reactions: Consequences = ()


class Roll(Step):
    """The forecast and the roll both read `check` and `consequences`."""

    who: int

    @abstractmethod
    def check(self, world: World) -> Check: ...

    @abstractmethod
    def consequences(self, world: World, result: Result) -> Consequences: ...

    def moot(self, world: World) -> bool:
        """Whether something since it fell due has made it pointless."""
        return False

    def outcomes(self, world: World, check: Check) -> list[Outcome]:
        odds = check.odds(world.resolver)
        return [Outcome(result, chance, self.consequences(world, result)) for result, chance in odds]

    def run(self, world: World) -> Decision | None:
        if self.moot(world):
            return None
        if awaits_grade(world, self.who):
            return Decision("grade", self.who)
        self.conclude(world, check := self.check(world), thrown(world, check))
        return None

    def conclude(self, world: World, check: Check, throw: Throw) -> None:
        consequences = self.consequences(world, throw.result)
        world.events.append(self.rolled(world, check, throw))
        apply(world, consequences)

    def rolled(self, world: World, check: Check, throw: Throw) -> Rolled:
        return Rolled(check, throw)


def awaits_grade(world: World, who: int) -> bool:
    rolling = world.rolling
    return not world.complexity or (
        rolling.rollers[world.fighters[who].side] == "referee" and not rolling.lent
    )


def thrown(world: World, check: Check) -> Throw:
    die = world.die(world.fighters[check.actor], "check")
    return check.roll(world.resolver, die)


def partial_cost(world: World, who: int, result: Result | None = None) -> Consequences:
    """What a Partial costs whoever rolled it. With another result, nothing."""
    if not world.rules.partial_cost or (result and result.grade != "partial"):
        return ()
    return lose(world.fighters[who], "stamina", world.rules.partial_cost, "partial")
