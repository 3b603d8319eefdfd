"""A warrior's ratings and spells, as every card, sheet and editor gives them."""

from typing import NamedTuple

from game.battle.actions import abilities
from game.battle.loadout import loadout_of
from game.battle.ratings import mode_bonus as mode_bonus
from game.battle.ratings import ratings
from game.battle.sheet import Sheet
from game.content.abilities import Ability
from game.content.model import Mode
from game.content.sums import terms
from game.content.vocabulary import RULES
from game.content.warriors import Weapon
from game.language import _
from game.narration.words import plain, signed


class Score(NamedTuple):
    """The bonus from gear and traits is kept apart, as it is not halved or weighted with the rating."""

    rating: int
    bonus: int

    @property
    def text(self) -> str:
        return f"{plain(self.rating)} {signed(self.bonus)}" if self.bonus else plain(self.rating)


class Rated(NamedTuple):
    """None for whatever does not apply to the warrior."""

    name: str
    #: For the spells, the first of them.
    ability: Ability
    weapon: Weapon | None
    attack: Score | None
    defence: Score | None
    #: Before armour.
    hit: int | None
    pierce: int


def ratings_of(sheet: Sheet) -> dict[str, Rated]:
    """By the id of each action that the warrior can roll, or be the target of. The spells count as one."""
    found = {}
    for key, rating in ratings(sheet).items():
        action = rating.action
        found[key] = Rated(
            _("Cast") if action.ability.mode else action.ability.name,
            action.ability,
            _weapon(action.ability, sheet),
            None if rating.attack is None else Score(rating.attack, rating.bonus),
            None if rating.defence is None else Score(rating.defence, rating.defence_bonus),
            rating.hit if sheet.has_pools or action.pool == "health" else None,
            rating.pierce if action.armoured else 0,
        )
    return found


def spells_of(sheet: Sheet) -> list[Ability]:
    """Those that the warrior can cast under these rules."""
    return [action.ability for action in abilities(loadout_of(sheet)) if action.ability.mode]


def modes_of(sheet: Sheet) -> list[Mode]:
    return list(dict.fromkeys(spell.mode for spell in spells_of(sheet) if spell.mode))


def _weapon(action: Ability, sheet: Sheet) -> Weapon | None:
    """The one whose damage it uses."""
    names = action.names()
    sums = (
        getattr(sheet.rules, name.removeprefix(RULES))
        for name in names
        if name in sheet.stats and name.startswith(RULES)
    )
    used = names | {stat for text in sums for _factor, stat in terms(text)}
    if "missile_weapon" in used:
        return sheet.warrior.missile
    return sheet.warrior.weapon if "weapon" in used else None
