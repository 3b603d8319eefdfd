"""The rulings that change what a battle is played by: its dials, its weapons and its conditions.

A battle keeps them in order. Its rules, its rulebook and its sheets follow from those and the setup, and each is
made anew and never altered, so whatever is cached by one of them stays true.
"""

from functools import cache, lru_cache, reduce
from typing import Any, get_type_hints

import msgspec
from msgspec import structs

from game.battle.commands import AnyRuling, SetCondition, SwapWeapon, TurnDials
from game.battle.rulebook import Rulebook, rulebook_of
from game.caches import holds_rules
from game.content.abilities import Condition
from game.content.dials import Dials, dials
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.warriors import Warrior
from game.frozen import Frozen


class NewCondition(Frozen, tag=True, tag_field="do"):
    """One that nothing in the battle could have given."""

    condition: Condition


Amendment = TurnDials | SwapWeapon | NewCondition


def amendment_in(ruling: AnyRuling) -> Amendment | None:
    if isinstance(ruling, SetCondition) and ruling.definition:
        return NewCondition(ruling.definition)
    return ruling if isinstance(ruling, TurnDials | SwapWeapon) else None


@holds_rules
@lru_cache(64)
def turned(rules: Rules, ruling: TurnDials) -> Rules:
    """A `ValueError` if there can be no such rules."""
    if any(name not in dials() for name, _ in ruling.dials):
        raise ValueError("there is no such dial")
    try:
        values = {name: msgspec.convert(value, _types()[name]) for name, value in ruling.dials}
    except msgspec.ValidationError as mistake:
        raise ValueError(str(mistake)) from None
    return structs.replace(rules, **values)


def at_complexity(rules: Rules, level: int) -> Rules:
    return rules if level == rules.complexity else turned(rules, TurnDials((("complexity", level),)))


@cache
def _types() -> dict[str, Any]:
    return get_type_hints(Dials, include_extras=True)


def amended(book: Rulebook, amendment: Amendment) -> Rulebook:
    """It forgets nothing, as a condition or an announced blow can outlast whatever brought it."""
    match amendment:
        case TurnDials():
            return book.under(turned(book.rules, amendment))
        case SwapWeapon(weapon=weapon):
            return book.including_weapon(weapon) if weapon else book
        case NewCondition(condition):
            return book.including_condition(condition)


@holds_rules
@lru_cache(16)
def book_of(scenario: Scenario, rules: Rules, amendments: tuple[Amendment, ...]) -> Rulebook:
    return reduce(amended, amendments, rulebook_of(scenario, rules))


def armed(warrior: Warrior, who: int, amendments: tuple[Amendment, ...]) -> Warrior:
    """With whatever the referee has handed to the one of that number."""
    for each in amendments:
        if isinstance(each, SwapWeapon) and each.who == who:
            changes: dict[str, Any] = {each.hand: each.weapon, "look": each.look or warrior.look}
            warrior = structs.replace(warrior, **changes)
    return warrior
