"""Every dial, under the name of its group."""

from itertools import chain
from typing import Any

from msgspec import inspect

from game.content.dials import Dial, dials, spelled
from game.content.library import Library, shipped
from game.content.rules import Rules
from tools.manual_tables.markdown import span, table, ticked


def _values(kind: Any) -> str:
    match kind:
        case inspect.Metadata():
            return _values(kind.type)
        case inspect.UnionType():
            return ", ".join(_values(each) for each in kind.types if not isinstance(each, inspect.NoneType))
        case inspect.LiteralType():
            return ticked(kind.values)
        case inspect.BoolType():
            return ticked(("true", "false"))
        case inspect.IntType() | inspect.FloatType():
            return span(kind.ge, kind.le)
        case inspect.StrType():
            return "a sum"
        case inspect.StructType():
            return "[a table](rulesets.md#your-own-dice)"
    raise ValueError(f"there are no words for {kind}")


def _row(dial: Dial, usual: Rules) -> list[str]:
    default = getattr(usual, dial.name)
    when = "; ".join(f"`{name}` is {', '.join(values.split())}" for name, values in dial.when.items())
    shown = "" if default is None else f"`{spelled(default)}`"
    return [f"`{dial.name}`", _values(dial.type), shown, dial.text, when]


def tables() -> dict[str, str]:
    usual = Library(shipped()).rules()
    groups: dict[str, list[list[str]]] = {}
    for dial in dials().values():
        groups.setdefault(dial.group, [[f"**{dial.group}**", "", "", "", ""]]).append(_row(dial, usual))
    heads = ("Dial", "Values", "Default", "Meaning", "Matters when")
    return {"dials": table(heads, chain.from_iterable(groups.values()))}
