"""What sets one warrior apart, as every card and sheet lists it."""

from game.battle.sheet import Sheet
from game.narration.abilities import ability_term, bundle_term
from game.narration.words import Term, prose


def special_terms(sheet: Sheet) -> list[Term]:
    """Its traits, and then the abilities that it has of itself, its gear and its Tradition. One name has one line."""
    warrior, rules = sheet.warrior, sheet.rules
    found = [bundle_term(trait, rules, sheet) for trait in warrior.traits]
    found += [
        ability_term(each, rules, sheet) for each in dict.fromkeys(warrior.signatures()) if rules.signatures
    ]
    return by_name(found)


def by_name(terms: list[Term]) -> list[Term]:
    """Those of one name as one, as an ability that is written out in a weapon has the weapon's."""
    texts: dict[str, list[str]] = {}
    for name, text in terms:
        texts.setdefault(name, []).append(text)
    return [Term(name, prose(*each)) for name, each in texts.items()]
