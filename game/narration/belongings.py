"""What sets one warrior apart, as every card and sheet lists it. A rule that can do nothing is left out."""

from game.battle.sheet import Sheet
from game.narration.abilities import ability_term, bundle_term, has_effect
from game.narration.words import Term, plain, prose


def stat_terms(sheet: Sheet) -> list[Term]:
    """Its score in each stat that the ruleset adds."""
    return [Term(each.shown_name, plain(sheet.stats[each.in_formulas])) for each in sheet.rules.stats]


def special_terms(sheet: Sheet) -> list[Term]:
    """Its traits, and then its signatures."""
    traits = (
        trait
        for trait in sheet.warrior.traits
        if not trait.all_abilities()
        or any(has_effect(each, sheet.rules, sheet) for each in trait.all_abilities())
    )
    return by_name([bundle_term(trait, sheet.rules, sheet) for trait in traits] + signature_terms(sheet))


def signature_terms(sheet: Sheet) -> list[Term]:
    """The abilities that it has of itself, its gear and its Tradition, if those are in play.

    Its Tradition's forms of the plain spells are not among them, as they are told with the Tradition.
    """
    own = dict.fromkeys(sheet.warrior.signatures() if sheet.rules.signatures else ())
    told = (each for each in own if each not in sheet.plain_forms and has_effect(each, sheet.rules, sheet))
    return by_name([ability_term(each, sheet.rules, sheet) for each in told])


def by_name(terms: list[Term]) -> list[Term]:
    """Those of one name as one, as an ability that is written out in a weapon has the weapon's."""
    texts: dict[str, list[str]] = {}
    for name, text in terms:
        texts.setdefault(name, []).append(text)
    return [Term(name, prose(*each)) for name, each in texts.items()]
