"""Writes the tables of docs/designer/abilities.md from the descriptions in the models.

python -m tools.ability_tables
"""

import re
from collections.abc import Iterable, Mapping
from itertools import groupby
from pathlib import Path
from typing import Any

from msgspec import inspect

from game.content import validation, vocabulary
from game.content.abilities import Ability, Condition
from game.content.effects import Effect

PAGE = Path(__file__).parent.parent / "docs" / "designer/abilities.md"
_ACTION_OR_MODIFIER = ("turn", "answer", "always")


def _table(heads: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    lines = [list(heads), *map(list, rows)]
    lines.insert(1, ["---"] * len(lines[0]))
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def _ticked(words: Iterable[object]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def _values(kind: Any) -> str:
    match kind:
        case inspect.Metadata(extra={"formula": True}):
            return "formula"
        case inspect.Metadata():
            return _values(kind.type)
        case inspect.UnionType():
            return ", ".join(_values(each) for each in kind.types if not isinstance(each, inspect.NoneType))
        case inspect.LiteralType():
            return _ticked(kind.values)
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
    if set(triggers) <= set(found):
        return f"{_ticked(when for when in found if when not in triggers)}, any trigger"
    return _ticked(found) or "all"


def _names(*groups: Mapping[str, str]) -> str:
    meanings = (pair for group in groups for pair in group.items())
    alike = groupby(meanings, lambda pair: pair[1])
    return _table(("Name", "Meaning"), ((_ticked(name for name, _ in pairs), text) for text, pairs in alike))


def tables() -> dict[str, str]:
    def plain(model: type) -> str:
        return _table(("Key", "Values", "Meaning"), ((f"`{key}`", *rest) for key, *rest in _keys(model)))

    keys = ((f"`{key}`", values, text, _moments(key)) for key, values, text in _keys(Ability))
    return {
        "keys": _table(("Key", "Values", "Meaning", "With `when`"), keys),
        "effects": plain(Effect),
        "conditions": plain(Condition),
        "warrior names": _names(vocabulary.OF_WARRIOR),
        "other names": _names(vocabulary.BETWEEN, vocabulary.OF_ACTION, vocabulary.MOMENT),
    }


def with_tables(page: str) -> str:
    """Each follows its comment, such as `<!-- table: keys -->`."""
    made = tables()
    return re.sub(r"(<!-- table: (.+) -->\n\n)(?:\|.*\n)*", lambda found: found[1] + made[found[2]], page)


if __name__ == "__main__":
    PAGE.write_text(with_tables(PAGE.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
