"""The warriors who make the journey."""

from collections.abc import Collection
from typing import Literal

from msgspec import field, structs

from game.battle.components import (
    Actions,
    Components,
    Guard,
    Health,
    Identity,
    Initiative,
    Position,
    Resolve,
    Stamina,
    State,
    Status,
)
from game.battle.fighter import Fighter
from game.battle.setup import Carried
from game.battle.sheet import Sheet, sheet_of
from game.battle.systems.states import DOWN, states_of
from game.content.acquisitions import Equipment, Scar, Slot, Talent
from game.content.model import PoolId, numbered
from game.content.rules import Rules
from game.content.warriors import Warrior
from game.expedition.outfitting import outfitted
from game.frozen import Frozen
from game.language import translated


class Deed(Frozen, omit_defaults=True):
    """A line of a warrior's history."""

    kind: Literal["joined", "felled", "fell", "scarred"]
    place: str
    #: The battles that the company had fought by then.
    battle: int
    #: The name of the foe concerned, if one is.
    other: str = ""
    #: The name of the scar.
    scar: str = ""
    #: What the foe that it felled would cost.
    worth: int = 0


class Member(Frozen):
    #: No two in a company are alike.
    name: str
    #: With its talents, and without its scars and gear, which can be taken off again.
    base: Warrior = field(name="warrior")
    carried: Carried
    #: The names of its talents.
    learnt: tuple[str, ...] = ()
    #: Those among them that an event gave, as the expedition need not list these.
    gifts: tuple[Talent, ...] = ()
    #: One at most in each slot.
    gear: tuple[Equipment, ...] = ()
    scars: tuple[Scar, ...] = ()
    #: The battles that it has fought, and what it has earned in them since its last rank.
    battles: int = 0
    merit: int = 0
    deeds: tuple[Deed, ...] = ()
    #: The player typed its name, which is then the same in every language.
    as_written: bool = False

    @property
    def shown_name(self) -> str:
        return translated(self.name, users_own=self.as_written)

    @property
    def warrior(self) -> Warrior:
        """As it takes the field."""
        return outfitted(self.base, *self.scars, *self.gear)

    def in_slot(self, slot: Slot) -> Equipment | None:
        return next((item for item in self.gear if item.slot == slot), None)

    def within_pools(self, rules: Rules) -> "Member":
        """What has changed its sheet may have shrunk a pool, or taken it away."""
        most = self.sheet(rules).maximum
        kept: dict[str, int] = {pool: min(most[pool], getattr(self.carried, pool)) for pool in most}
        return structs.replace(self, carried=structs.replace(self.carried, **kept))

    def changed(self, pool: PoolId, by: int, rules: Rules) -> "Member":
        """Out of battle, a loss leaves at least 1."""
        now = getattr(self.carried, pool)
        points = min(self.sheet(rules).maximum[pool], max(min(1, now), now + by))
        return structs.replace(self, carried=structs.replace(self.carried, **{pool: points}))

    def sheet(self, rules: Rules) -> Sheet:
        return sheet_of(self.warrior, rules, rules.complexity)

    def states(self, rules: Rules) -> tuple[State, ...]:
        """As a battle would find them."""
        sheet, now = self.sheet(rules), self.carried
        components = Components(
            Identity(0, "blue", 0),
            Position(0),
            Health(now.health, sheet.maximum["health"]),
            Stamina(now.stamina, sheet.maximum["stamina"]),
            Resolve(now.resolve, sheet.maximum["resolve"]),
            now.fatigue,
            Status(),
            Actions(0, 0),
            Guard(),
            Initiative(),
        )
        return states_of(Fighter(0, sheet, components), rules)

    def able(self, rules: Rules) -> bool:
        return DOWN.keys().isdisjoint(self.states(rules))


def fresh(warrior: Warrior, rules: Rules) -> Carried:
    most = sheet_of(warrior, rules, rules.complexity).maximum
    return Carried(most["health"], most["stamina"], most["resolve"])


def enlisted(warrior: Warrior, name: str, taken: Collection[str], rules: Rules) -> Member:
    """A name that is taken gets a number."""
    names = numbered(name, f"{name[:56]} ")
    return Member(next(each for each in names if each not in taken), warrior, fresh(warrior, rules))
