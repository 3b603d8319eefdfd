"""Whether a talent, a scar or a piece of equipment would mean anything to a warrior, under the rules in play.

It is worked out from the two definitions, so it holds for home-made ones.
"""

from collections.abc import Iterable
from functools import lru_cache

from game.battle.actions import abilities as actions_of
from game.battle.actions.ability import AbilityAction
from game.battle.loadout import loadout_of
from game.battle.sheet import WITH_SCORES, Sheet, sheet_of
from game.content.abilities import Ability
from game.content.acquisitions import Acquisition, Equipment
from game.content.formulas import parsed, settled
from game.content.looks import has_hands
from game.content.own_stats import is_own_stat, value_in
from game.content.rules import Rules
from game.content.vocabulary import dial_value
from game.content.warriors import MOST_TRAITS, Warrior
from game.expedition.outfitting import outfitted
from game.narration.abilities import has_effect


@lru_cache(8192)
def suits(thing: Acquisition, warrior: Warrior, rules: Rules) -> bool:
    held = isinstance(thing, Equipment) and thing.slot != "charm"
    if (thing.hands or held) and not has_hands(warrior.look):
        return False
    # What a warrior is does not depend on whether these rules count its scores.
    if thing.suits and not _holds(thing.suits, sheet_of(warrior, rules, WITH_SCORES)):
        return False
    after = outfitted(warrior, thing)
    if after == warrior or len(after.traits) > MOST_TRAITS or set(thing.traits()) & set(warrior.traits):
        return False
    had, sheet = (sheet_of(each, rules, rules.complexity) for each in (warrior, after))
    gained = (ability for trait in thing.traits() for ability in trait.all_abilities())
    return all(each not in had.abilities and _works(each, sheet) for each in gained)


def _holds(formula: str, sheet: Sheet) -> bool:
    def value_of(name: str) -> float | None:
        return (
            value_in(sheet.stats, name)
            if name in sheet.stats or is_own_stat(name)
            else dial_value(sheet.rules, name)
        )

    return bool(settled(parsed(formula), value_of))


def _works(ability: Ability, sheet: Sheet) -> bool:
    actions = actions_of(loadout_of(sheet))
    if not has_effect(ability, sheet.rules) or (ability.resolve and sheet.mindless):
        return False
    if ability.when == "turn":
        return any(each.ability == ability for each in actions)
    if not all(
        _has_any([effect.use], actions) for _, effect in ability.effects() if effect.use in _ids(sheet)
    ):
        return False
    attacks = ability.when == "hits" or ability.bonus or ability.advantage or ability.hit or ability.pierce
    return not (attacks and ability.applies_to and ability.target == "self") or _has_any(
        ability.applies_to, actions
    )


def _ids(sheet: Sheet) -> set[str]:
    return {each.id for each in sheet.abilities}


def _has_any(keys: Iterable[str], actions: Iterable[AbilityAction]) -> bool:
    return any(key in action.sort.tags for action in actions for key in keys)
