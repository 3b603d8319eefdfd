"""A formula for one warrior: what its sheet and the dials decide is worked out once, and the rest becomes a function.

The function is compiled from the terms that `content/formulas.py` has let through. No text of a file gets into it but
whole numbers, names from the vocabulary, and the id of a condition or a stat as a quoted string.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Literal

from game.battle import names
from game.battle.moment import Moment
from game.battle.sheet import Sheet
from game.content import vocabulary
from game.content.formulas import MOST, Operation, Term, divided, names_in, parsed, rounded_up, settled, whole
from game.content.own_stats import is_own_stat
from game.content.vocabulary import OTHER_, RULES, condition_in, dial_value
from game.frozen import Frozen

Function = Callable[[Moment], int]
#: Whose formula it is, of the two warriors of the moment that it will be given.
Owner = Literal["me", "other"]

_WHO: dict[Owner, tuple[str, str]] = {"me": ("now.me", "now.here"), "other": ("now.other", "now.there")}
_MOMENT = {
    "round": "now.world.round",
    "level": "now.level",
    "power": "now.result.power",
    "raises": "now.result.raises",
    "hit": "now.hit",
    "dealt": "now.dealt",
}
_SCOPE = {
    "__builtins__": {},
    "min": min,
    "max": max,
    "abs": abs,
    "divided": divided,
    "rounded_up": rounded_up,
}
_SCOPE |= names.OF_WARRIOR | names.BETWEEN


class Bound(Frozen):
    value: Function
    #: Its value, if that cannot change.
    constant: int | None
    #: What is left of it to work out.
    term: Term
    #: Whether its value can change with where the moment's `me` stands.
    placed: bool = False

    @property
    def nothing(self) -> bool:
        return self.constant == 0


def known_to(
    sheet: Sheet, also: Mapping[str, int] | None = None, own: bool = True
) -> Callable[[str], Term | None]:
    """Gives the value of each name that is fixed. Without `own` the owner is not known, but only the rules."""

    def value_of(name: str) -> Term | None:
        if also and name in also:
            return also[name]
        if name.startswith(RULES) and (value := dial_value(sheet.rules, name)) is not None:
            return value
        if name == "raises" and sheet.rules.dice != "d20_raises":
            return 0
        if name in ("foe", "self"):
            return int(name == "self")
        return sheet.stats.get(name, 0 if is_own_stat(name) else None) if own else None

    return value_of


def bind(formula: str | Term, value_of: Callable[[str], Term | None], owner: Owner = "me") -> Bound:
    """An empty formula is 0."""
    return _bound(formula, owner, *map(value_of, _names(formula)))


def _term(formula: str | Term) -> Term:
    return parsed(formula or "0") if isinstance(formula, str) else formula


@lru_cache(4096)
def _names(formula: str | Term) -> tuple[str, ...]:
    return tuple(names_in(_term(formula)))


@lru_cache(8192, typed=True)
def _bound(formula: str | Term, owner: Owner, *values: Term | None) -> Bound:
    """Warriors differ in few of the names that any one formula has, so they share most of this work."""
    return compiled(settled(_term(formula), dict(zip(_names(formula), values, strict=True)).get), owner)


@lru_cache(4096, typed=True)
def compiled(term: Term, owner: Owner = "me") -> Bound:
    if isinstance(term, int | float):
        value = whole(term)
        return Bound(lambda now: value, value, value)
    code = _code(term, owner)
    number = f"rounded_up({code})" if _has_fractions(term) else f"+({code})"
    clamped = f"value if -{MOST} <= (value := {number}) <= {MOST} else {MOST} if value > 0 else -{MOST}"
    return Bound(eval(f"lambda now: {clamped}", _SCOPE), None, term, _depends_on_place(term, owner))


def _depends_on_place(term: Term, owner: Owner) -> bool:
    used = names_in(term)
    mine = {name.removeprefix(OTHER_) for name in used if name.startswith(OTHER_) == (owner == "other")}
    counts_me = {name.removeprefix(OTHER_) for name in used} & {"foes_adjacent", "allies_adjacent"}
    return bool(
        counts_me or mine & vocabulary.PLACE.keys() - {"other_foes"} or used & vocabulary.BETWEEN.keys()
    )


def _has_fractions(term: Term) -> bool:
    if isinstance(term, Operation):
        return any(map(_has_fractions, term.operands))
    return isinstance(term, float) or term == "power"


def _code(term: Term, owner: Owner) -> str:
    if isinstance(term, str):
        return _name(term, owner)
    if not isinstance(term, Operation):
        return f"({term!r})"
    sign, parts = term.operator, [_code(each, owner) for each in term.operands]
    match sign:
        case "min" | "max" | "abs":
            return f"{sign}({', '.join(parts)})"
        case "/":
            return f"divided({', '.join(parts)})"
        case "if":
            return f"({parts[1]} if {parts[0]} else {parts[2]})"
        case "and" | "or":
            return f"(1 if {f' {sign} '.join(parts)} else 0)"
        case "not":
            return f"(not {parts[0]})"
        case "minus":
            return f"(-{parts[0]})"
    return f"({parts[0]} {sign} {parts[1]})"


def _name(name: str, owner: Owner) -> str:
    (me, here), (other, there) = _WHO[owner], _WHO["other" if owner == "me" else "me"]
    if name in _MOMENT:
        return _MOMENT[name]
    if name in names.BETWEEN:
        return f"{name}(now, {me}, {here}, {there})"
    who, at = (other, there) if name.startswith(OTHER_) else (me, here)
    if condition := condition_in(name):
        return f"now.amount({who}, {condition!r})"
    match own := name.removeprefix(OTHER_):
        case "foe":
            return "(now.me.side != now.other.side)"
        case "self":
            return "(now.me is now.other)"
    if is_own_stat(own):
        return f"{who}.sheet.stats.get({own!r}, 0)"
    return f"{own}(now, {who}, {at})" if own in names.OF_WARRIOR else f"{who}.sheet.stats[{own!r}]"
