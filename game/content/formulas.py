"""Formulas, such as `2*weapon + str`: read against a closed list, and worked out as far as their names are known."""

import ast
import operator
import re
import warnings
from collections.abc import Callable
from functools import lru_cache
from math import ceil
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from game.content.model import Objection, unknown
from game.content.vocabulary import refuse_unknown
from game.language import N_, _

MOST_CHARACTERS = 200
#: No number in a formula is greater, and no result goes further from 0.
MOST = 999

#: Empty where none is given.
Formula = Annotated[str, Meta(max_length=MOST_CHARACTERS, extra={"fold": True, "formula": True})]


class Operation(NamedTuple):
    #: One of `OPERATORS`. The operands of `if` are its test, and then its two values.
    operator: str
    operands: tuple["Term", ...]


#: A number, a name, or an operation.
Term = float | str | Operation


def rounded_up(value: float) -> int:
    """The float's own error must not round up."""
    return ceil(value - 1e-9)


def divided(dividend: float, divisor: float) -> int:
    return rounded_up(dividend / divisor) if divisor else 0


OPERATORS: dict[str, Callable[..., Any]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": divided, "minus": operator.neg,
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "==": operator.eq, "!=": operator.ne,
    "and": lambda *values: all(values), "or": lambda *values: any(values), "not": operator.not_,
    "if": lambda test, then, otherwise: then if test else otherwise,
    "min": min, "max": max, "abs": abs,
}  # fmt: skip
_SIGNS: dict[type[ast.AST], str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.USub: "minus", ast.Not: "not",
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=",
    ast.And: "and", ast.Or: "or",
}  # fmt: skip
_AS_TYPED = str.maketrans({"−": "-", "–": "-", "×": "*", "÷": "/", "≥": ">=", "≤": "<=", "#": "?"})
_GRAMMAR = N_(
    "A formula has whole numbers, names, + - * /, comparisons, and, or, not, A if C else B, min, max and abs."
)
_MOST_DEPTH = 40
#: What people bring from other games and languages, and what to say to each.
_HABITS = {
    r"\b\d*d\d+\b": N_(
        "A formula rolls no dice. Write the average. "
        "For the check's grade to scale it, put it in hit, or multiply it by power. "
        "To roll an effect's amount, give it a die. To roll a hit, give the weapon dice for its damage."
    ),
    r"\d\.\d|%": N_("A formula has whole numbers only. For a half write / 2, which rounds up."),
    r"(?<![<>=!])=(?!=)": N_("To compare, write ==, <= or >=."),
    r"[&|]|!(?!=)": N_("Write and, or and not as words."),
    r"\d ?(?!and\b|or\b|if\b|else\b)[a-z(]| x ": N_("To multiply, write *, as in 2*str."),
    r"\bhas \w": N_("Write has and the condition with a dot, as in has.reeling."),
}


@lru_cache(4096)
def parsed(text: str, vet: Callable[[str], None] = refuse_unknown, functions: tuple[str, ...] = ()) -> Term:
    """Python's parser gives the shape, and only what is listed here is kept. A `ValueError` says what is wrong.

    `vet` refuses a name that means nothing where the formula is used. Any further `functions` are the caller's
    to check and to work out.
    """
    if len(text) > MOST_CHARACTERS:
        raise ValueError(_("a formula can have {most} characters at most").format(most=MOST_CHARACTERS))
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(" ".join(text.translate(_AS_TYPED).split()), mode="eval")
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        raise ValueError(
            _("'{text}' is not a formula. {advice}").format(text=text, advice=_advice(text))
        ) from None
    return _term(tree.body, 0, vet, functions)


def _term(node: ast.expr, depth: int, vet: Callable[[str], None], functions: tuple[str, ...]) -> Term:
    if depth > _MOST_DEPTH:
        raise ValueError(_("a formula can be {most} operations deep at most").format(most=_MOST_DEPTH))

    def of(sign: str, *operands: ast.expr) -> Operation:
        return Operation(sign, tuple(_term(each, depth + 1, vet, functions) for each in operands))

    match node:
        case ast.Constant(int(number)):
            if number > MOST:
                raise ValueError(_("a number in a formula can be {most} at most").format(most=MOST))
            return int(number)
        case ast.Name("true" | "false" as truth):
            return int(truth == "true")
        case ast.Name() | ast.Attribute():
            vet(name := ast.unparse(node))
            return name
        case ast.UnaryOp(ast.UAdd(), operand):
            return _term(operand, depth + 1, vet, functions)
        case ast.UnaryOp(sign, operand) if type(sign) in _SIGNS:
            return of(_SIGNS[type(sign)], operand)
        case ast.BinOp(left, sign, right) if type(sign) in _SIGNS:
            return of(_SIGNS[type(sign)], left, right)
        case ast.BoolOp(sign, values):
            return of(_SIGNS[type(sign)], *values)
        case ast.Compare(left, signs, rights) if all(type(sign) in _SIGNS for sign in signs):
            pairs = [
                of(_SIGNS[type(sign)], a, b)
                for sign, a, b in zip(signs, [left, *rights], rights, strict=False)
            ]
            return pairs[0] if len(pairs) == 1 else Operation("and", tuple(pairs))
        case ast.IfExp(test, then, otherwise):
            return of("if", test, then, otherwise)
        case ast.Call(ast.Name(function), operands, []) if function in functions:
            return of(function, *operands)
        case ast.Call(ast.Name(function), operands, []):
            if function not in ("min", "max", "abs"):
                raise ValueError(unknown("function", function, ("min", "max", "abs", *functions)))
            if (len(operands) == 1) != (function == "abs") or not operands:
                raise ValueError(_("abs takes one value, and min and max take two or more"))
            return of(function, *operands)
    part = ast.unparse(node)
    raise ValueError(
        _("'{part}' cannot be part of a formula. {advice}").format(part=part, advice=_advice(part))
    )


def _advice(text: str) -> str:
    return _(next((advice for habit, advice in _HABITS.items() if re.search(habit, text)), _GRAMMAR))


@lru_cache(4096)
def names_in(term: Term) -> frozenset[str]:
    if isinstance(term, Operation):
        return frozenset().union(*map(names_in, term.operands))
    return frozenset([term] if isinstance(term, str) else ())


def clauses(term: Term) -> tuple[Term, ...]:
    """What must each hold for it to hold."""
    if isinstance(term, Operation) and term.operator == "and":
        return tuple(clause for each in term.operands for clause in clauses(each))
    return (term,)


def settled(term: Term, value_of: Callable[[str], Term | None]) -> Term:
    """With the names that have a value put in, and whatever that decides worked out."""
    if not isinstance(term, Operation):
        value = value_of(term) if isinstance(term, str) else None
        return term if value is None else value
    sign, operands = term.operator, tuple([settled(each, value_of) for each in term.operands])
    known = [each for each in operands if isinstance(each, int | float)]
    if len(known) == len(operands):
        result: float = +OPERATORS[sign](*known)
        return result
    match sign, operands:
        case "if", (int() | float() as test, then, otherwise):
            return then if test else otherwise
        case "if", (_, then, otherwise) if then == otherwise:
            return then
        case "*" | "and", _ if not all(known):
            return 0
        case "or", _ if any(known):
            return 1
        case "and" | "or", _:
            return Operation(sign, tuple(each for each in operands if each not in known))
        case ("*", (1, kept)) | ("*", (kept, 1)) | ("+", (0, kept)) | ("+" | "-", (kept, 0)):
            return kept
    return Operation(sign, operands)


def whole(value: float) -> int:
    """A formula's result."""
    return max(-MOST, min(MOST, rounded_up(value)))


def fixed(term: Term) -> int | None:
    """Its value, if no name bears on that."""
    value = settled(term, lambda name: None)
    return whole(value) if isinstance(value, int | float) else None


def constant(text: str) -> int | None:
    return fixed(parsed(text))


def refuse_beyond(key: str, text: str, least: int, most: int) -> None:
    """Only a plain number can be judged before the battle."""
    if text and (value := constant(text)) is not None and not least <= value <= most:
        raise Objection(
            key,
            _("it must be from {least} to {most}, not {value}").format(least=least, most=most, value=value),
        )
