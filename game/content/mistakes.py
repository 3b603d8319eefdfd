"""Puts what msgspec finds wrong with a file into plain words."""

import re
from functools import reduce
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect

from game.content.formulas import MOST_CHARACTERS
from game.content.model import Item, noun, placed, shown_noun
from game.language import _
from game.language.causes import system_cause
from game.language.figures import numeral


def unreadable(path: Path, error: OSError) -> str:
    return placed(path, _("it cannot be read: {cause}").format(cause=system_cause(error, reading=True)))


def explain(error: msgspec.ValidationError, shape: inspect.Type, value: Any) -> str:
    """The place and the cause. `value` is what failed to convert to `shape`."""
    cause, _at, path = str(error).partition(" - at `$")
    place = ""
    for key, index in re.findall(r"\.(\w+)|\[(\d+)]", path):
        place += f": {key}" if key else f" {int(index) + 1}"  # people count entries from 1
        shape = _field(shape, key) if key else _entry(shape, int(index))
        value = value[key or int(index)]
    if missing := re.fullmatch(r"Object missing required field `(\w+)`", cause):
        what = expected(_field(shape, missing[1]))
        cause = _("it needs '{key}', which is {what}").format(key=missing[1], what=what)
    elif not isinstance(error.__cause__, ValueError):  # a model's own objection is plain already
        cause = _("it must be {what}, not {given}").format(what=expected(shape), given=_shown(value))
    return placed(place, cause).removeprefix(": ")


def expected(shape: inspect.Type) -> str:
    """What a value of that shape is, with its range."""
    match shape:
        case inspect.Metadata(inspect.StrType(pattern=str()), {"description": str(description)}):
            return _(description)
        case inspect.Metadata() if (shape.extra or {}).get("formula"):
            return _("a whole number, or a formula in quotes of at most {most} characters").format(
                most=MOST_CHARACTERS
            )
        case inspect.Metadata():
            return expected(shape.type)
        case inspect.UnionType():
            members = dict.fromkeys(
                expected(each) for each in shape.types if not isinstance(each, inspect.NoneType)
            )
            return reduce(lambda one, other: _("{one} or {other}").format(one=one, other=other), members)
        case inspect.IntType() | inspect.FloatType():
            return _number(shape)
        case inspect.BoolType():
            return _("true or false")
        case inspect.LiteralType():
            return _("one of {choices}").format(choices=", ".join(f'"{choice}"' for choice in shape.values))
        case inspect.StrType():
            return _text(shape.min_length, shape.max_length)
        case inspect.VarTupleType():
            return _list(shape.min_length, shape.max_length)
        case inspect.TupleType():
            return _("a list in [ ] of {count} entries").format(count=len(shape.item_types))
        case inspect.StructType() if issubclass(shape.cls, Item):
            kind = noun(shape.cls)
            words = (
                _("the id of an {kind}, in quotes")
                if kind[0] in "aeiou"
                else _("the id of a {kind}, in quotes")
            )
            return words.format(kind=shown_noun(kind))
    return _("a table of keys and values in {braces}").format(braces="{ }")


def _number(shape: inspect.IntType | inspect.FloatType) -> str:
    is_whole = isinstance(shape, inspect.IntType)
    if shape.ge is None or shape.le is None:
        return _("a whole number") if is_whole else _("a number")
    words = _("a whole number from {least} to {most}") if is_whole else _("a number from {least} to {most}")
    return words.format(least=f"{shape.ge:g}", most=f"{shape.le:g}")  # as a file has them, with a point


def _text(least: int | None, most: int | None) -> str:
    if most is None:
        return _("text in quotes")
    if least == most == 1:
        return _("text in quotes of one character")
    if least:
        return _("text in quotes of {least} to {most} characters").format(least=least, most=numeral(most))
    return _("text in quotes of at most {most} characters").format(most=numeral(most))


def _list(least: int | None, most: int | None) -> str:
    if most is None:
        return _("a list in [ ]")
    if least:
        return _("a list in [ ] of {least} to {most} entries").format(least=least, most=numeral(most))
    return _("a list in [ ] of at most {most} entries").format(most=numeral(most))


def _shown(value: Any) -> str:
    match value:
        case bool():
            return str(value).lower()
        case str() if len(value) <= 40:
            return f'"{value}"'
        case str():
            return _("text of {count} characters").format(count=numeral(len(value)))
        case list() | tuple():
            return _("a list of {count}").format(count=numeral(len(value)))
        case dict():
            return _("a table")
        case int() if abs(value) > 10**12:
            return _("so large a number")
    return str(value)


def _members(shape: inspect.Type) -> list[inspect.Type]:
    if isinstance(shape, inspect.Metadata):
        return _members(shape.type)
    if isinstance(shape, inspect.UnionType):
        return [each for member in shape.types for each in _members(member)]
    return [shape]


def _field(shape: inspect.Type, key: str) -> inspect.Type:
    tables = [each for each in _members(shape) if isinstance(each, inspect.StructType)]
    return next(field.type for table in tables for field in table.fields if field.encode_name == key)


def _entry(shape: inspect.Type, index: int) -> inspect.Type:
    sequence = _members(shape)[0]
    assert isinstance(sequence, inspect.TupleType | inspect.VarTupleType)
    return sequence.item_types[index] if isinstance(sequence, inspect.TupleType) else sequence.item_type
