"""The values of a dial or a stat that a sweep or a search is to try."""

import re
from contextlib import suppress
from typing import Any

from game.content.adjustments import address_of, adjusted, names_content
from game.content.dials import Dial, dials
from game.content.model import ContentError, unknown
from game.content.stats import stats_of
from game.content.steps import number_in, stepped
from game.lab.ways import Way
from game.language import _

MOST_VALUES = 20
#: A search that is given no values tries so many.
NEAREST = 12
_NUMBER = r"\s*(-?\d{1,6}(?:\.\d{1,6})?)\s*"


def values_in(typed: str, key: str, way: Way, source: str) -> list[Any]:
    """Of a list such as `3,4,5`, or a range such as `3..9`. A comma within brackets belongs to its value."""
    if ends := re.fullmatch(rf"{_NUMBER}\.\.{_NUMBER}", typed):
        low, high = sorted(float(each) if "." in each else int(each) for each in ends.groups())
        for end in (low, high):
            way.turned({key: end}, source)  # says what is wrong with it
        return between(_number(key, way, source)[0], low, high)
    values, depth = [""], 0
    for letter in typed:
        depth += (letter in "([{") - (letter in ")]}")
        if letter == "," and depth <= 0:
            values.append("")
        else:
            values[-1] += letter
    return values


def between(dial: Dial, low: Any, high: Any) -> list[Any]:
    """Every step from one to the other; or, where those are too many, some evenly spread."""
    values = [low]
    while values[-1] < (following := stepped(dial, values[-1], 1)) < high:
        values.append(following)
    values += [high] * (high != low)
    if len(values) <= MOST_VALUES:
        return values
    return [values[round(place * (len(values) - 1) / (MOST_VALUES - 1))] for place in range(MOST_VALUES)]


def nearby(key: str, way: Way, source: str) -> list[Any]:
    """The present value and the nearest others that the rules allow, in order."""
    dial, now = _number(key, way, source)
    steps = sorted(range(-NEAREST, NEAREST + 1), key=abs)
    found = []
    for value in list(dict.fromkeys(stepped(dial, now, by) for by in steps))[:NEAREST]:
        with suppress(ContentError):
            way.turned({key: value}, source)
            found.append(value)
    return sorted(found)


def _number(key: str, way: Way, source: str) -> tuple[Dial, Any]:
    """With its present value."""
    found: tuple[Dial, Any] | None
    if names_content(key):
        library, address = adjusted(dict(way.adjustments), ""), address_of(key, source)
        known = address.id in library.ids(address.kind)
        if not (
            found := stats_of(library.get(address.kind, address.id), library).get(key) if known else None
        ):
            way.turned({key: 1}, source)  # says so if there is no such key
    elif key in dials():
        found = dials()[key], getattr(way.fixtures[0].rules, key)
    else:
        raise ContentError(unknown("dial", key, dials()))
    if not found or not number_in(found[0]):
        raise ContentError(
            _("{key} is not a plain number now, so list its values: {key}=A,B,C").format(key=key)
        )
    dial, now = found
    return dial, 0 if isinstance(now, str) else now  # a named choice, of a dial that takes numbers too
