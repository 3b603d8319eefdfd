"""The abilities that a warrior has at one moment: its sheet's, its conditions', and those of the ground it is on."""

from functools import lru_cache
from typing import Literal, NamedTuple

from game.battle.sheet import Sheet
from game.caches import holds_rules
from game.content.abilities import Ability, Condition
from game.content.model import PoolId


class Held(NamedTuple):
    """An ability, and how a warrior comes to have it."""

    ability: Ability
    sheet: Sheet
    source: Literal["sheet", "condition", "ground"] = "sheet"
    condition: str = ""
    amount: int = 0


class Loadout:
    """Warriors who are alike share one, so whatever is worked out from it is worked out once."""

    def __init__(
        self,
        sheet: Sheet,
        conditions: tuple[tuple[Condition, int], ...] = (),
        ground: tuple[Ability, ...] = (),
    ) -> None:
        self.sheet, self.conditions, self.ground = sheet, conditions, ground
        self.amounts = {condition.id: amount for condition, amount in conditions}
        self.held = [
            *(Held(ability, sheet) for ability in sheet.abilities),
            *(
                Held(ability, sheet, "condition", condition.id, amount)
                for condition, amount in conditions
                for ability in condition.abilities
            ),
            *(Held(ability, sheet, "ground") for ability in ground),
        ]
        #: The modifiers that it gives to others.
        self.auras = [
            each for each in self.held if each.ability.when == "always" and each.ability.target != "self"
        ]
        self.ignores = frozenset(what for each in self.held for what in each.ability.ignores)
        #: The id of the modifier that bars each action, or sort of action.
        self.bars = {what: each.ability.id for each in self.held for what in each.ability.bars}
        #: The conditions that take each pool's losses in its place.
        self.absorbers: dict[PoolId, list[str]] = {}
        for condition, _ in conditions:
            if condition.absorbs:
                self.absorbers.setdefault(condition.absorbs, []).append(condition.id)

    def buffer(self, pool: PoolId) -> int:
        """How much can be lost before the pool itself is touched."""
        return sum([self.amounts[name] for name in self.absorbers[pool]]) if pool in self.absorbers else 0


_shared = holds_rules(lru_cache(2048)(Loadout))


def loadout_of(
    sheet: Sheet, conditions: tuple[tuple[Condition, int], ...] = (), ground: tuple[Ability, ...] = ()
) -> Loadout:
    return _shared(sheet, conditions, ground)
