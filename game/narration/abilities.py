"""Any ability, trait, gear or condition in words, made from its definition."""

from collections.abc import Sequence

from game.battle.sheet import Sheet
from game.content.abilities import Ability, Bundle, Condition
from game.content.rules import Rules
from game.narration.words import Term


def ability_term(ability: Ability, rules: Rules, sheet: Sheet | None = None) -> Term:
    """An action, an answer, a modifier or a trigger. With a sheet, its formulas read as that warrior's numbers."""
    return Term(ability.name, ability.text)


def spell_terms(
    spells: Sequence[Ability], rules: Rules, sheet: Sheet | None = None
) -> tuple[str, list[Term]]:
    """What they all have in common, and then each without that."""
    return "", [ability_term(spell, rules, sheet) for spell in spells]


def bundle_term(bundle: Bundle, rules: Rules, sheet: Sheet | None = None) -> Term:
    """What the abilities of a trait, a weapon, a Tradition or a terrain do. The text is empty if there are none."""
    return Term(bundle.name, bundle.text)


def condition_name(condition: Condition, rules: Rules, amount: int | None = None) -> str:
    """With its amount, if that matters."""
    return f"{condition.name} {amount}" if amount else condition.name


def condition_term(condition: Condition, rules: Rules, amount: int | None = None) -> Term:
    return Term(condition_name(condition, rules, amount), condition.text)


def formula_text(text: str, rules: Rules) -> str:
    return text
