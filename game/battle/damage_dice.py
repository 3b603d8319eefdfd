"""A hit whose weapon has dice for its damage: the same formula, for a warrior whose weapon does what they show."""

from functools import lru_cache

from msgspec import structs

from game.battle.binding import Bound, Owner, bind
from game.battle.loadout import Held
from game.battle.rule import Sort, values_for
from game.battle.sheet import Sheet, sheet_of
from game.caches import holds_rules
from game.content.formulas import names_in, parsed
from game.content.sums import terms
from game.content.vocabulary import RULES
from game.dice.totals import Added
from game.frozen import Frozen

#: The key of the warrior that each name of a formula is the damage of.
_HANDS = {"missile_weapon": "missile", "weapon": "weapon"}


class RolledHit(Frozen):
    dice: Added
    #: The formula's ability, as the weapon's owner would have it.
    held: Held
    formula: str
    hand: str
    sort: Sort
    owner: Owner

    def at(self, total: int) -> Bound:
        """The formula, when the dice come to that."""
        return _bound(self, total)


def hand_in(names: frozenset[str], sheet: Sheet) -> str | None:
    """The key of the warrior's weapon whose damage those names use, if only by way of a dial."""
    sums = (
        getattr(sheet.rules, name.removeprefix(RULES))
        for name in names & sheet.stats.keys()
        if name.startswith(RULES)
    )
    used = names | {stat for text in sums for _factor, stat in terms(text)}
    return next((hand for name, hand in _HANDS.items() if name in used), None)


@holds_rules
@lru_cache(1024)
def rolled_hit(held: Held, formula: str, sort: Sort, owner: Owner = "me") -> RolledHit | None:
    """None if the formula uses no weapon that has dice."""
    hand = hand_in(names_in(parsed(formula or "0")), held.sheet)
    weapon = hand and getattr(held.sheet.warrior, hand)
    return (
        RolledHit(weapon.dice, held, formula, hand, sort, owner) if hand and weapon and weapon.dice else None
    )


@holds_rules
@lru_cache(4096)
def _bound(hit: RolledHit, total: int) -> Bound:
    sheet = hit.held.sheet
    weapon = structs.replace(getattr(sheet.warrior, hit.hand), damage=total)
    armed = sheet_of(structs.replace(sheet.warrior, **{hit.hand: weapon}), sheet.rules, sheet.complexity)
    return bind(hit.formula, values_for(hit.held._replace(sheet=armed), hit.sort), hit.owner)
