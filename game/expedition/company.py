"""The warriors who make the journey."""

from collections.abc import Collection

from game.battle.components import Health, Identity, Resolve, Stamina, State
from game.battle.fighter import Fighter
from game.battle.setup import Carried
from game.battle.sheet import Sheet, sheet_of
from game.battle.systems.states import DOWN, states_of
from game.content.model import POOLS, numbered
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
        pools = [kind(getattr(now, kind.slot), sheet.maximum[pool]) for kind, pool in _POOLS]
        return states_of(Fighter(0, sheet, (Identity(0, "blue", 0), *pools, now.fatigue)), rules)

    def able(self, rules: Rules) -> bool:
        return DOWN.keys().isdisjoint(self.states(rules))


_POOLS = tuple(zip((Health, Stamina, Resolve), POOLS, strict=True))


def fresh(warrior: Warrior, rules: Rules) -> Carried:
    most = sheet_of(warrior, rules, rules.complexity).maximum
    return Carried(most["health"], most["stamina"], most["resolve"])


def enlisted(warrior: Warrior, name: str, taken: Collection[str], rules: Rules) -> Member:
    """A name that is taken gets a number."""
    names = numbered(name, f"{name[:56]} ")
    return Member(next(each for each in names if each not in taken), warrior, fresh(warrior, rules))
