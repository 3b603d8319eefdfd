"""The abilities, conditions, weapons and terrain that there are, as a list shows them."""

from collections.abc import Callable
from functools import partial
from typing import Any, assert_never

from game.art.emblems import ability_icon, condition_icon
from game.authoring.own_files import is_own
from game.content.abilities import Ability, Condition, Terrain
from game.content.library import Library
from game.content.rules import Rules
from game.content.warriors import Weapon
from game.lab.trying import Subject
from game.language import _, alphabetical, ngettext, translated
from game.narration.abilities import ability_term, bundle_term, condition_term
from game.narration.reference import terrain_text
from game.narration.words import prose, sentence
from game.ui.editors.rules.menu import Entry
from game.ui.kit.sheets import weapon_term


def words_of(thing: Subject, rules: Rules) -> str:
    """What it does, and then its flavour."""
    match thing:
        case Ability():
            return ability_term(thing, rules).text
        case Condition():
            return prose(condition_term(thing, rules).text, _time(thing))
        case Weapon():
            facts = sentence("{facts}", facts=weapon_term(thing).text)
            return prose(facts, bundle_term(thing, rules).text, translated(thing.text))
        case Terrain():
            return prose(terrain_text(thing, rules), translated(thing.text))
        case _:
            assert_never(thing)


def _time(condition: Condition) -> str:
    if condition.rounds is None:
        return _("It lasts until its owner’s next turn.")
    if not condition.rounds:
        return _("It lasts to the end of the round.")
    words = ngettext("It lasts for {n} round.", "It lasts for {n} rounds.", condition.rounds)
    return words.format(n=condition.rounds)


def icon_of(thing: Subject) -> str:
    match thing:
        case Ability():
            return ability_icon(thing)
        case Condition():
            return condition_icon(thing)
        case Weapon():
            return "shoot" if thing.range else "strike"
        case Terrain():
            return "cover"
        case _:
            assert_never(thing)


def entries(library: Library, kind: Any, rules: Rules, fits: Callable[[Any], object]) -> list[Entry]:
    """By id, with the user's own first."""
    found = [
        Entry(each.id, each.shown_name, partial(words_of, each, rules), icon_of(each), is_own(each, library))
        for each in library.every(kind)
        if fits(each)
    ]
    return sorted(found, key=lambda each: (not each.is_own, alphabetical(each.name)))
