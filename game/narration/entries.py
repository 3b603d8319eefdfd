"""What an entry of a content file does, told away from any battle."""

from contextlib import suppress

from msgspec import structs

from game.content.abilities import Ability, Condition
from game.content.acquisitions import Acquisition
from game.content.library import Library, standard_library
from game.content.linking import abilities_in, mentioned
from game.content.model import ContentError, Item
from game.content.rules import Rules
from game.content.warriors import Trait, Weapon
from game.narration.abilities import ability_term, bundle_term, condition_term
from game.narration.acquisitions import acquisition_text

Worded = Ability | Condition | Trait | Weapon | Acquisition


def entries_in(item: Item, library: Library) -> list[tuple[Worded, str]]:
    """Itself, or else the abilities that are written out in it, with their words."""
    if isinstance(item, Worded):
        return [(item, entry_words(item, library))]
    rules, filed = item if isinstance(item, Rules) else None, library.ids(Ability)
    return [
        (each, entry_words(each, library, rules))
        for each in getattr(item, "abilities", ())
        if each.id not in filed or each != library.get(Ability, each.id)
    ]


def entry_words(item: Worded, library: Library, rules: Rules | None = None) -> str:
    """By default under the standard rules, and as if every action that it speaks of were in play."""
    rules = rules or standard_library().rules()
    abilities = {each.id: each for each in rules.abilities}
    for key in (key for each in abilities_in(item) for key in mentioned(each)):
        with suppress(ContentError):  # it is written out in the item itself
            abilities.setdefault(key, library.get(Ability, key))
    rules = structs.replace(rules, abilities=tuple(abilities.values()))
    if isinstance(item, Ability):
        return ability_term(item, rules).text
    if isinstance(item, Acquisition):
        return acquisition_text(item, rules)
    return (condition_term(item, rules) if isinstance(item, Condition) else bundle_term(item, rules)).text
