"""The keys of abilities, effects and conditions, and the names of formulas, from their models."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from msgspec import inspect

from game.content import validation, vocabulary
from game.content.abilities import Ability, Condition
from game.content.effects import Effect
from tools.manual_tables.markdown import table, ticked

_ACTION_OR_MODIFIER = ("turn", "answer", "always")


def _values(kind: Any) -> str:
    match kind:
        case inspect.Metadata(extra={"formula": True}):
            return "formula"
        case inspect.Metadata():
            return _values(kind.type)
        case inspect.UnionType():
            return ", ".join(_values(each) for each in kind.types if not isinstance(each, inspect.NoneType))
        case inspect.LiteralType():
            return ticked(kind.values)
        case inspect.VarTupleType(item_type=inspect.Metadata(type=inspect.StrType())):
            return "ids"
        case inspect.VarTupleType():
            return (
                "effects"
                if isinstance(kind.item_type, inspect.StructType)
                else f"a list of {_values(kind.item_type)}"
            )
        case inspect.BoolType():
            return "`true`"
        case inspect.IntType():
            return f"{kind.ge} to {kind.le}"
        case inspect.StrType(max_length=100) | inspect.StructType():
            return "id"
        case inspect.StrType():
            return "text"
    raise ValueError(f"there are no words for {kind}")


def _keys(model: type) -> list[list[str]]:
    """Each that has a description: its key, its values, and its meaning."""
    fields = inspect.type_info(model).fields  # type: ignore[attr-defined]
    described = ((each, getattr(each.type, "extra_json_schema", None) or {}) for each in fields)
    return [
        [each.encode_name, _values(each.type), schema["description"]]
        for each, schema in described
        if "description" in schema
    ]


def _moments(key: str) -> str:
    found = [when for when, keys in validation.KEYS.items() if key in keys]
    triggers = [when for when in validation.KEYS if when not in _ACTION_OR_MODIFIER]
    lacking = [when for when in triggers if when not in found]
    if len(lacking) > 1:
        return ticked(found) or "all"
    others = ticked(when for when in found if when not in triggers)
    return f"{others}, any trigger" + "".join(f" but `{when}`" for when in lacking)


def _names(*groups: Mapping[str, str]) -> str:
    meanings = (pair for group in groups for pair in group.items())
    alike = groupby(meanings, lambda pair: pair[1])
    return table(("Name", "Meaning"), ((ticked(name for name, _ in pairs), text) for text, pairs in alike))


def tables() -> dict[str, str]:
    def plain(rows: Iterable[list[str]]) -> str:
        return table(("Key", "Values", "Meaning"), ((f"`{key}`", *rest) for key, *rest in rows))

    of_abilities = {key: values for key, values, _text in _keys(Ability)}
    conditions = (
        [key, "as an ability's" if "`" in values and values == of_abilities.get(key) else values, text]
        for key, values, text in _keys(Condition)
    )
    keys = ((f"`{key}`", values, text, _moments(key)) for key, values, text in _keys(Ability))
    return {
        "ability keys": table(("Key", "Values", "Meaning", "With `when`"), keys),
        "effects": plain(_keys(Effect)),
        "conditions": plain(conditions),
        "warrior names": _names(vocabulary.OF_WARRIOR),
        "other names": _names(vocabulary.BETWEEN, vocabulary.OF_ACTION, vocabulary.MOMENT),
    }
