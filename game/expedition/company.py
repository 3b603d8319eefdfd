"""The warriors who make the journey."""

from collections.abc import Collection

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
from game.content.model import numbered
from game.content.rules import Rules
from game.content.warriors import Warrior
from game.frozen import Frozen


class Member(Frozen):
    #: No two in a company are alike.
    name: str
    warrior: Warrior
    carried: Carried
    #: The names of its talents.
    learnt: tuple[str, ...] = ()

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
