"""Puts what msgspec finds wrong with a file into plain words."""

import re
from typing import Any

import msgspec
from msgspec import inspect

from game.content.formulas import MOST_CHARACTERS


def explain(error: msgspec.ValidationError, shape: inspect.Type, value: Any) -> str:
    """The place and the cause. `value` is what failed to convert to `shape`."""
    cause, _, path = str(error).partition(" - at `$")
    place = ""
    for key, index in re.findall(r"\.(\w+)|\[(\d+)]", path):
        place += f": {key}" if key else f" {int(index) + 1}"  # people count entries from 1
        shape = _field(shape, key) if key else _entry(shape, int(index))
        value = value[key or int(index)]
    if missing := re.fullmatch(r"Object missing required field `(\w+)`", cause):
        cause = f"it needs '{missing[1]}', which is {expected(_field(shape, missing[1]))}"
    elif not isinstance(error.__cause__, ValueError):  # a model's own objection is plain already
        cause = f"it must be {expected(shape)}, not {_shown(value)}"
    return f"{place}: {cause}".removeprefix(": ")


def expected(shape: inspect.Type) -> str:
    """What a value of that shape is, with its range."""
    match shape:
        case inspect.Metadata(inspect.StrType(pattern=str()), {"description": str(description)}):
            return description
        case inspect.Metadata() if (shape.extra or {}).get("formula"):
            return f"a whole number, or a formula in quotes of at most {MOST_CHARACTERS} characters"
        case inspect.Metadata():
            return expected(shape.type)
        case inspect.UnionType():
            members = [each for each in shape.types if not isinstance(each, inspect.NoneType)]
            return " or ".join(dict.fromkeys(map(expected, members)))
        case inspect.IntType() | inspect.FloatType():
            number = "a whole number" if isinstance(shape, inspect.IntType) else "a number"
            return (
                number
                if shape.ge is None or shape.le is None
                else f"{number} from {shape.ge:g} to {shape.le:g}"
            )
        case inspect.BoolType():
            return "true or false"
        case inspect.LiteralType():
            return "one of " + ", ".join(f'"{choice}"' for choice in shape.values)
        case inspect.StrType():
            return f"text in quotes{_length(shape, 'character', 'characters')}"
        case inspect.VarTupleType():
            return f"a list in [ ]{_length(shape, 'entry', 'entries')}"
        case inspect.TupleType():
            return f"a list in [ ] of {len(shape.item_types)} entries"
        case inspect.StructType() if any(field.name == "id" for field in shape.fields):
            noun = shape.cls.__name__.lower()
            return f"the id of {'an' if noun[0] in 'aeiou' else 'a'} {noun}, in quotes"
    return "a table of keys and values in { }"


def _length(shape: inspect.StrType | inspect.VarTupleType, one: str, many: str) -> str:
    least, most = shape.min_length, shape.max_length
    if most is None:
        return ""
    if least == most == 1:
        return f" of one {one}"
    return f" of {f'{least} to' if least else 'at most'} {most:,} {many}"


def _shown(value: Any) -> str:
    match value:
        case bool():
            return str(value).lower()
        case str():
            return f'"{value}"' if len(value) <= 40 else f"text of {len(value):,} characters"
        case list() | tuple():
            return f"a list of {len(value):,}"
        case dict():
            return "a table"
        case int() if abs(value) > 10**12:
            return "so large a number"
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
