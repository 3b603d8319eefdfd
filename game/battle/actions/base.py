"""What every action states: when it is allowed, what it offers, and what it costs."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Literal

from game.battle.commands import Act
from game.battle.consequences import Consequences
from game.battle.decisions import Refusal
from game.battle.fighter import Fighter
from game.battle.world import World
from game.frozen import Frozen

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
    __slots__ = ()
    id: str
    aims_at: Aim = "nothing"
    #: In actions.
    price = 1
    #: Whether a check decides what comes of it.
    rolls = False
    #: Whether there can be more to choose than a target.
    has_choices = False

    @abstractmethod
    def command(self, target: int = -1, spend: int = 0, level: int = 0, direction: int = 0) -> Act: ...

    @abstractmethod
    def certain(self, world: World, actor: Fighter, act: Any) -> Consequences:
        """What comes of its own kind of act, if it does not roll."""

    def refusal(self, world: World, actor: Fighter) -> Refusal | None:
        """Why it cannot be taken now, whatever the target."""
        return None

    def targets(self, world: World, actor: Fighter) -> Sequence[int]:
        return NO_TARGET

    def objection(self, world: World, actor: Fighter, act: Any) -> Refusal | None:
        """Why its own kind of act is not among those on offer."""
        return None

    def offer(self, world: World, actor: Fighter, targets: Sequence[int]) -> Offer:
        return Offer(self, targets)

    def offered(self, world: World, actor: Fighter) -> Offer | None:
        """The offer, if the action can be taken now."""
        if self.refusal(world, actor) or not (targets := self.targets(world, actor)):
            return None
        return self.offer(world, actor, targets) if self.has_choices else Offer(self, targets)
