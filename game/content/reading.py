"""Turns a TOML file, as a person typed it, into a model."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from game.content.mistakes import explain, unreadable
from game.content.model import ContentError, Item, Model, unknown
from game.content.model import fold as fold
from game.content.validation import moment_for
from game.language import _
from game.language.causes import toml_cause
from game.language.figures import numeral

MOST_BYTES = 250_000
#: A key of fifty dotted parts. The time that `tomllib` takes grows with the square of their number.
_DEEP_KEY = re.compile(r"""(?<![\w-])(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){50}""")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]")

M = TypeVar("M", bound=Model)
Table = dict[str, Any]
#: Finds the item that an id names.
Lookup = Callable[[type[Item], str], Item]


def read_table(path: Path, may_be_empty: bool = False) -> Table:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise ContentError(
                path, _("it is over the limit of {most} bytes").format(most=numeral(MOST_BYTES))
            )
        if not path.is_file():
            raise ContentError(path, _("it is not a file"))
        return table_in(path.read_bytes(), f"{path}", may_be_empty)
    except OSError as error:
        raise ContentError(unreadable(path, error)) from None


def table_in(content: bytes, source: str, may_be_empty: bool = False) -> Table:
    try:
        text = plain_text(content)
        if _DEEP_KEY.search(text):
            raise ContentError(source, _("it is nested too deeply"))
        if not (table := tomllib.loads(text)) and not may_be_empty:
            raise ContentError(source, _("it is empty"))
        return folded_keys(table, source)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ContentError(
            source, _("line {line} is not UTF-8 text. Save the file as UTF-8.").format(line=line)
        ) from None
    except ValueError as error:
        cause = _("it is not valid TOML: {cause}.").format(cause=toml_cause(error))
        hint = _('A line reads key = value, with plain spaces, and text goes in straight "quotes".')
        raise ContentError(source, f"{cause} {hint}") from None
    except RecursionError:
        raise ContentError(source, _("it is nested too deeply")) from None


def plain_text(content: bytes) -> str:
    """With no byte order mark, and one kind of line end."""
    return re.sub(r"\r\n?", "\n", content.decode("utf-8-sig"))


def folded_keys(table: Table, where: str) -> Table:
    folded: Table = {}
    for key, value in table.items():
        if fold(key) in folded:
            raise ContentError(where, _("'{key}' is given twice").format(key=fold(key)))
        folded[fold(key)] = value
    return folded


def changes_in(settings: Iterable[str], source: str) -> dict[str, str]:
    """Each `KEY=VALUE` as it was typed, by its key."""
    changes = {}
    for setting in settings:
        key, equals, value = setting.partition("=")
        if not equals:
            raise ContentError(f"{source} {setting}", _("write it as KEY=VALUE, such as repeat_penalty=4"))
        changes[fold(key)] = value.strip().strip("\"'")
    return changes


def build(model: type[M], table: Table, source: str, lookup: Lookup) -> M:
    """`source` is the file or option that the table came from, for messages."""
    try:
        tidied = _tidy(table, _shape(model), source, lookup)
        return msgspec.convert(tidied, model, strict=False)
    except RecursionError:
        raise ContentError(source, _("it is nested too deeply")) from None
    except msgspec.ValidationError as error:
        raise ContentError(f"{source}: {explain(error, _shape(model), tidied)}") from error.__cause__


def tidy_text(text: str, shape: inspect.Type) -> Any:
    """One value that names no item, as it would be taken from a file."""

    def lookup(kind: type[Item], key: str) -> Item:
        raise TypeError(f"{key} names an item")

    return _tidy(text, shape, "", lookup)


@cache
def _shape(model: type[Model]) -> inspect.Type:
    return inspect.type_info(model)


def _tidy(value: Any, shape: inspect.Type, where: str, lookup: Lookup) -> Any:
    """Folds keys and ids, fetches the items that ids name, and leaves other mistakes to msgspec."""
    match shape, value:
        case inspect.Metadata(), _:
            if isinstance(value, str) and (shape.extra or {}).get("fold"):
                value = fold(value)
            elif isinstance(value, bool) and (shape.extra or {}).get("formula"):
                value = int(value)
            elif (example := (shape.extra or {}).get("by_id")) and not isinstance(value, list | tuple):
                return _by_id(value, shape.type, where, example, lookup)
            return _tidy(value, shape.type, where, lookup)
        case inspect.UnionType(), _:
            value = _unquoted(value, shape)
            return _tidy(value, _member(shape, value, where), where, lookup)
        case inspect.VarTupleType(), list():
            return [_tidy(entry, shape.item_type, f"{where} {n}", lookup) for n, entry in enumerate(value, 1)]
        case inspect.StructType(), str() if issubclass(shape.cls, Item):
            try:
                return lookup(shape.cls, fold(value))
            except ContentError as error:
                raise ContentError(f"{where}: {error}") from None
        case inspect.StructType(), dict():
            # An item written out in place has no file to be named after.
            nameless = {"name": shape.cls.__name__} if issubclass(shape.cls, Item) else {}
            table = nameless | _tidy_table(folded_keys(value, where), shape, where, lookup)
            try:
                return shape.cls.completed(table) if issubclass(shape.cls, Model) else table
            except ValueError as mistake:
                raise ContentError(f"{where}: {mistake}") from None
        case inspect.LiteralType(), str():
            if fold(value) not in shape.values:
                raise ContentError(f"{where}: {unknown('choice', fold(value), map(str, shape.values))}")
            return fold(value)
        case inspect.StrType(), int() if not isinstance(value, bool):  # a sum can be a plain number
            return str(value)
        case _, str():
            if _CONTROL.search(value):
                raise ContentError(where, _("it has a control character, which cannot be shown"))
            return unicodedata.normalize("NFC", value).strip()
    return value


def _by_id(table: Any, shape: Any, where: str, example: str, lookup: Lookup) -> list[Model]:
    """A table whose keys are ids, as a list. Where an entry is only an id and a `value`, the table gives just that."""
    model: type[Model] = shape.item_type.cls
    is_bare = "value" in model.__struct_fields__
    if not isinstance(table, dict) or any(isinstance(each, dict) == is_bare for each in table.values()):
        raise ContentError(
            where, _("write it as a table, such as {example}").format(example=f"{{ {example} }}")
        )
    if len(table) > shape.max_length:
        raise ContentError(
            where,
            _("there can be {most} at most, not {count}").format(
                most=shape.max_length, count=numeral(len(table))
            ),
        )
    return [
        build(model, ({"value": entry} if is_bare else entry) | {"id": key}, f"{where}: {key[:100]}", lookup)
        for key, entry in folded_keys(table, where).items()
    ]


def _tidy_table(table: Table, shape: inspect.StructType, where: str, lookup: Lookup) -> Table:
    fields = {field.encode_name: field.type for field in shape.fields}
    tidied = {}
    for key, value in table.items():
        if key == shape.tag_field:
            tidied[key] = shape.tag
        elif key in fields:
            tidied[key] = _tidy(value, fields[key], f"{where}: {key}", lookup)
        elif "abilities" in fields and (when := moment_for(key)):
            rest = "..." if key == "when" else f"{key} = ..."
            example = f'abilities = [{{ when = "{when}", {rest} }}]'
            raise ContentError(
                where,
                _("there is no key '{key}' here. It goes in an ability: {example}").format(
                    key=key, example=example
                ),
            )
        else:
            raise ContentError(f"{where}: {unknown('key', key, fields)}")
    return tidied


def _unquoted(value: Any, union: inspect.UnionType) -> Any:
    """Where either a number or text will do, a number in quotes is still a number."""
    if isinstance(value, str) and any(isinstance(shape, inspect.IntType) for shape in union.types):
        with suppress(msgspec.ValidationError):
            return msgspec.convert(value.strip(), int, strict=False)
    return value


def _member(union: inspect.UnionType, value: Any, where: str) -> inspect.Type:
    """The member of the union that the value is meant as."""
    kinds = {
        str(shape.tag): shape for shape in union.types if isinstance(shape, inspect.StructType) and shape.tag
    }
    if kinds and isinstance(value, dict):
        kind = fold(str(folded_keys(value, where).get("kind", "")))
        if kind not in kinds:
            raise ContentError(f"{where}: {unknown('kind', kind, kinds)}")
        return kinds[kind]
    numbers = [shape for shape in union.types if isinstance(shape, inspect.IntType)]
    others = [shape for shape in union.types if not isinstance(shape, inspect.IntType)]
    return (
        numbers[0]
        if numbers and isinstance(value, int)
        else others[0]
        if isinstance(value, str)
        else union.types[0]
    )
