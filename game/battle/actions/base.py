"""What every action states: when it is allowed, what it offers, what it costs and what comes of it."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Literal

from game.battle import modifiers
from game.battle.checks import Check, Modifier
from game.battle.commands import AnyDeed
from game.battle.consequences import lose
from game.battle.decisions import Refusal
from game.battle.fighter import Fighter
from game.battle.sheet import Sheet
from game.battle.steps import Consequences
from game.battle.world import World
from game.content.model import OTHER, PoolId
from game.dice.results import Result, share_of
from game.frozen import Frozen
from game.hexes.grid import Mask

#: Where the rules set no cap on Advantages bought, this one keeps the dice countable.
MOST_ADVANTAGES = 20
Aim = Literal["nothing", "warrior", "hex"]
NOTHING = range(1)
NO_TARGET = (-1,)


class Offer(Frozen):
    """Every way in which one action can be taken now. Any mixture of these is legal."""

    action: "Action"
    targets: Sequence[int]
    spends: range = NOTHING
    levels: range = NOTHING
    directions: range = NOTHING


class Action:
    """One with no check: its consequences are certain."""

    deed: type[AnyDeed]
    aims_at: Aim = "nothing"
    once_a_turn = False

    def __init__(self) -> None:
        self.id = self.deed.action

    def known_to(self, sheet: Sheet) -> bool:
        """Whether this warrior, under these rules, has the action at all."""
        return True

    def price(self, world: World) -> int:
        """In actions."""
        return 1

    def refusal(self, world: World, actor: Fighter) -> Refusal | None:
        """Why it cannot be taken now, whatever the target."""
        if self.once_a_turn and self.id in actor.actions.done:
            return "once_a_turn"
        return "no_actions" if actor.actions.left < self.price(world) else None

    def targets(self, world: World, actor: Fighter) -> Sequence[int]:
        return NO_TARGET

    def objection(self, world: World, actor: Fighter, target: int) -> Refusal | None:
        """Why that is not among the targets."""
        return None if target in NO_TARGET else "wrong_target"

    def offer(self, world: World, actor: Fighter, targets: Sequence[int]) -> Offer:
        return Offer(self, targets)

    def offered(self, world: World, actor: Fighter) -> Offer | None:
        """The offer, if the action can be taken now."""
        if self.refusal(world, actor) or not (targets := self.targets(world, actor)):
            return None
        return self.offer(world, actor, targets)

    def command(self, target: int = -1, spend: int = 0, level: int = 0, direction: int = 0) -> AnyDeed:
        return self.deed(target, spend)

    def certain(self, world: World, actor: Fighter, deed: AnyDeed) -> Consequences:
        """What follows whatever the dice say."""
        return ()

    def begin(self, world: World, actor: Fighter, deed: AnyDeed) -> None:
        """Called before its actions are paid, so that it sees what the forecast saw."""
        for consequence in self.certain(world, actor, deed):
            consequence.apply(world)


class CheckedAction(Action):
    """One that the dice decide."""

    aims_at: Aim = "warrior"
    physical = False
    #: The pool at stake.
    pool: PoolId

    @abstractmethod
    def radius(self, world: World, actor: Fighter) -> int: ...

    @abstractmethod
    def consequences(
        self, world: World, actor: Fighter, deed: AnyDeed, result: Result, opposed: bool | None
    ) -> Consequences: ...

    def reach(self, world: World, actor: Fighter) -> Mask:
        return world.board.in_sight(actor.position.hex, self.radius(world, actor))

    def candidates(self, world: World, actor: Fighter) -> Sequence[Fighter]:
        return world.present[OTHER[actor.side]]

    def unfit(self, world: World, actor: Fighter, target: Fighter) -> Refusal | None:
        """Why a candidate within reach still will not do."""
        return None

    def targets(self, world: World, actor: Fighter) -> Sequence[int]:
        reach, found = self.reach(world, actor), []
        for target in self.candidates(world, actor):
            if reach >> target.position.hex & 1 and not self.unfit(world, actor, target):
                found.append(target.number)
        return found

    def objection(self, world: World, actor: Fighter, target: int) -> Refusal | None:
        if not 0 <= target < len(world.fighters) or world.fighters[target] not in self.candidates(
            world, actor
        ):
            return "wrong_target"
        fighter = world.fighters[target]
        return self.unfit(world, actor, fighter) or self.out_of_reach(world, actor, fighter.position.hex)

    def out_of_reach(self, world: World, actor: Fighter, spot: int) -> Refusal | None:
        if self.reach(world, actor) >> spot & 1:
            return None
        if world.board.distance(actor.position.hex, spot) > self.radius(world, actor):
            return "too_far"
        return "cliff" if world.board.sees(actor.position.hex, spot) else "no_sight"

    def offer(self, world: World, actor: Fighter, targets: Sequence[int]) -> Offer:
        return Offer(self, targets, range(self.most_spend(world, actor) + 1))

    @property
    def spends_from(self) -> PoolId:
        return "stamina" if self.physical else "resolve"

    def most_spend(self, world: World, actor: Fighter, reserved: int = 0) -> int:
        """`reserved` is what the action will take from the same pool anyway."""
        rules, pool = world.rules, actor.pool(self.spends_from)
        if not (actor.sheet.has_pools and pool.maximum):
            return 0
        if rules.spending == "effort":
            most = share_of(repeat_penalty(world, actor), rules.effort_share) if self.physical else 0
        elif actor.fatigue.drained and not self.physical:
            return 0
        else:
            most = rules.max_advantages or MOST_ADVANTAGES
            if rules.fatigue == "checks":
                return most
        return max(0, min(most, pool.points - reserved))

    def certain(self, world: World, actor: Fighter, deed: AnyDeed) -> Consequences:
        return lose(actor, self.spends_from, deed.spend, "spend") if deed.spend else ()

    def at_stake(self, world: World, actor: Fighter) -> PoolId | None:
        return self.pool

    def defender(self, world: World, actor: Fighter, deed: AnyDeed) -> Fighter | None:
        """With one, the deed is an attack."""
        target = world.fighters[deed.target]
        return target if target.side != actor.side else None

    def defence(
        self, world: World, actor: Fighter, defender: Fighter, opposed: bool | None
    ) -> list[Modifier]:
        """Of a defender who is not helpless."""
        return modifiers.defence(world, defender, defender.sheet.defence[self.id], self.physical)

    def circumstances(self, world: World, actor: Fighter, deed: AnyDeed) -> list[Modifier]:
        return []

    def check(self, world: World, actor: Fighter, deed: AnyDeed, opposed: bool | None) -> Check:
        rules, name = world.rules, self.deed.action
        defender = self.defender(world, actor, deed)
        found: list[Modifier] = [("rating", actor.sheet.attack[name])]
        advantages = modifiers.exhaustion(actor, not self.physical)
        if defender is None:
            found.append(("difficulty", -rules.unopposed_difficulty))
        else:
            if helpless := modifiers.helpless(defender):
                found.append(("defence", 0))
            else:
                found += self.defence(world, actor, defender, opposed)
            found.append(("repeat", -repeat_penalty(world, actor)))
            if rules.parry == "disadvantage" and self.physical and not helpless:
                advantages.append(("parry", -defender.effects.amount("parry")))
        if rules.spending == "effort":
            found.append(("effort", deed.spend))
        else:
            advantages.append(("bought", deed.spend))
        found.append(("trait", actor.sheet.knack[name]))
        found += modifiers.form(world, actor, self.physical)
        found += self.circumstances(world, actor, deed)
        target = defender.number if defender else deed.target if self.aims_at == "warrior" else None
        return modifiers.check_of(rules, name, actor.number, target, found, advantages)


def repeat_penalty(world: World, actor: Fighter) -> int:
    return 0 if actor.actions.heroic else actor.actions.attacks * world.rules.repeat_penalty
