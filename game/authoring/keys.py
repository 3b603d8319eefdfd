"""What each key of a model can be, read off its type, so that a form offers just what a file could say."""

from functools import cache
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import NODEFAULT, inspect, structs

from game.content.mistakes import expected
from game.content.model import ContentError, Model
from game.content.reading import tidy_text
from game.language import _

Shape = Literal["formula", "number", "switch", "choice", "choices", "text", "ids", "tables", "table"]


class Key(NamedTuple):
    shape: Shape
    default: Any
    #: A choice's words, or a number's range.
    values: Any = ()
    #: The most characters or entries.
    most: int = 0


@cache
def keys_of(kind: type[Model]) -> dict[str, Key]:
    """By the names of its fields."""
    shape = inspect.type_info(kind)
    assert isinstance(shape, inspect.StructType)
    defaults = {each.name: each.default for each in structs.fields(kind)}
    return {
        each.name: _key(each.type, None if defaults[each.name] is NODEFAULT else defaults[each.name])
        for each in shape.fields
    }


def key_of(part: Model, name: str) -> Key:
    return keys_of(type(part))[name]


def given(part: Model) -> dict[str, Any]:
    """What differs from the defaults."""
    keys = keys_of(type(part))
    return {name: value for name, value in structs.asdict(part).items() if value != keys[name].default}


def typed_value(kind: type[Model], key: str, text: str) -> Any:
    """As a file with that text would be read. A `ContentError` says what it must be."""
    field, shape = _field(kind, key)
    if not text.strip() and not field.required:
        return field.default
    try:
        return msgspec.convert(tidy_text(text, shape), field.type)
    except msgspec.ValidationError:
        raise ContentError(_("It must be {what}.").format(what=expected(shape))) from None


@cache
def _field(kind: type[Model], key: str) -> tuple[structs.FieldInfo, inspect.Type]:
    field = next(each for each in structs.fields(kind) if each.name == key)
    return field, inspect.type_info(field.type)


def _key(shape: inspect.Type, default: Any) -> Key:
    match shape:
        case inspect.Metadata():
            key = _key(shape.type, default)
            return key._replace(shape="formula") if (shape.extra or {}).get("formula") else key
        case inspect.UnionType():  # with None; or a number that can also be typed as dice
            return _key([each for each in shape.types if not isinstance(each, inspect.NoneType)][-1], default)
        case inspect.IntType(ge=int(least), le=int(most)):
            return Key("number", default, range(least, most + 1))
        case inspect.BoolType():
            return Key("switch", default)
        case inspect.LiteralType():
            return Key("choice", default, shape.values)
        case inspect.StrType():
            return Key("text", default, most=shape.max_length or 0)
        case inspect.VarTupleType(inspect.LiteralType() as entry):
            return Key("choices", default, entry.values)
        case inspect.VarTupleType():
            is_id = _key(shape.item_type, "").shape == "text"
            return Key("ids" if is_id else "tables", default, most=shape.max_length or 0)
        case inspect.StructType():
            return Key("table", default)
    raise TypeError(f"no form has a control for {shape}")
