"""A warrior's ratings and spells, as every card, sheet and editor gives them."""

from typing import NamedTuple

from game.battle.actions import abilities
from game.battle.actions.ability import AbilityAction
from game.battle.damage_dice import hand_in, rolled_hit
from game.battle.loadout import loadout_of
from game.battle.ratings import ratings
from game.battle.sheet import Sheet
from game.content.abilities import Ability
from game.content.model import Mode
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
    #: The same, or its spread where its weapon has dice. Empty with no hit.
    hit_text: str


def ratings_of(sheet: Sheet) -> dict[str, Rated]:
    """By the id of each action that the warrior can roll, or be the target of. The spells count as one."""
    found = {}
    for key, rating in ratings(sheet).items():
        action = rating.action
        hit = rating.hit if sheet.has_pools or action.pool == "health" else None
        found[key] = Rated(
            _("Cast") if action.ability.mode else action.ability.shown_name,
            action.ability,
            _weapon(action.ability, sheet),
            None if rating.attack is None else Score(rating.attack, rating.bonus),
            None if rating.defence is None else Score(rating.defence, rating.defence_bonus),
            hit,
            rating.pierce if action.armoured else 0,
            _hit_text(action, hit) if hit else "",
        )
    return found


def spells_of(sheet: Sheet) -> list[Ability]:
    """Those that the warrior can cast under these rules."""
    return [action.ability for action in abilities(loadout_of(sheet)) if action.ability.mode]


def modes_of(sheet: Sheet) -> list[Mode]:
    return list(dict.fromkeys(spell.mode for spell in spells_of(sheet) if spell.mode))


def _hit_text(action: AbilityAction, usual: int) -> str:
    if not (hit := rolled_hit(action.held, action.ability.hit, action.sort)):
        return str(usual)
    hits = [max(1, hit.at(total).constant or 0) for total in range(hit.dice.least, hit.dice.most + 1)]
    return f"{min(hits)}–{max(hits)}"


def _weapon(action: Ability, sheet: Sheet) -> Weapon | None:
    """The one whose damage it uses."""
    hand = hand_in(frozenset(action.names()), sheet)
    return getattr(sheet.warrior, hand) if hand else None
