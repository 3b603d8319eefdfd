"""A `[roll]`'s formulas as they are shown: whole, and with one throw's numbers put in."""

from collections.abc import Callable

from game.content.formulas import Operation, Term
from game.language import _

_SIGNS = {
    "<": "<",
    "<=": "≤",
    ">": ">",
    ">=": "≥",
    "==": "=",
    "!=": "≠",
    "+": "+",
    "-": "−",
    "*": "×",
    "/": "÷",
}
_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
#: From the loosest to the tightest.
_BINDING = (("if",), ("or",), ("and",), ("not",), _COMPARISONS, ("+", "-"), ("*", "/"), ("minus",))

#: How a name or a function of a pool is shown, or any other term that is not to be spelt out. Otherwise None.
Shown = Callable[[Term], str | None]


def written(term: Term, shown: Shown, within: int = 0) -> str:
    """`within` is how tightly it must bind to do without brackets."""
    if (text := shown(term)) is not None:
        return text
    if not isinstance(term, Operation):
        return str(term)
    sign = term.operator
    binding = next((place for place, signs in enumerate(_BINDING) if sign in signs), None)
    if binding is None:
        return f"{sign}({', '.join(written(each, shown) for each in term.operands)})"
    leans_left = sign in ("+", "-", "*", "/")
    parts = [
        written(each, shown, binding + (place > 0 or not leans_left))
        for place, each in enumerate(term.operands)
    ]
    match sign:
        case "if":
            text = _("{then} if {test}, or else {otherwise}").format(
                test=parts[0], then=parts[1], otherwise=parts[2]
            )
        case "and":
            text = _(" and ").join(parts)
        case "or":
            text = _(" or ").join(parts)
        case "not":
            text = _("not {test}").format(test=parts[0])
        case "minus":
            text = f"−{parts[0]}"
        case "+" | "-" if parts[1].startswith("−") and " " not in parts[1]:
            text = f"{parts[0]} {'−' if sign == '+' else '+'} {parts[1][1:]}"
        case _:
            text = f" {_SIGNS[sign]} ".join(parts)
    return f"({text})" if binding < within else text


def working(test: Term, value_of: Callable[[Term], float]) -> str:
    """What settled the test, in figures alone, such as `7 + 2 < 10`. Each comparison is shown as it came out."""

    def figure(term: Term) -> str | None:
        is_spelt_out = isinstance(term, Operation) and term.operator in ("+", "-")
        return None if is_spelt_out else str(int(value_of(term))).replace("-", "−")

    match test:
        case Operation("and" | "or" as sign, parts):
            decisive = [each for each in parts if bool(value_of(each)) == (sign == "or")]
            return ", ".join(working(each, value_of) for each in decisive[:1] or parts)
        case Operation("not", (part,)):
            return working(part, value_of)
        case Operation("if", (choice, then, otherwise)):
            return working(then if value_of(choice) else otherwise, value_of)
        case Operation(sign, (left, right)) if sign in _COMPARISONS:
            if not value_of(test):
                lead = value_of(left) - value_of(right)
                sign = ">" if lead > 0 else "<" if lead < 0 else "=="
            return f"{written(left, figure)} {_SIGNS[sign]} {written(right, figure)}"
    return written(test, figure)
