"""Rearranging a list in a TOML file so that each comment stays with its entry.

A comment at the end of an entry's line goes when the entry does. One on a line of its own may be about more than
that entry, so it stays.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any

import tomlkit
from tomlkit.items import AoT, Array, Comment, Whitespace

#: The place that an entry had, or None for a new one; and the entry.
Row = tuple[int | None, Any]

_GAP = re.compile(r"(?:[\s,]|#.*)*")
_COMMENT = re.compile(r"[ \t]*#.*")


def rearrange(
    table: Any, key: str, places: Sequence[int | None], new: Sequence[Any], fresh: Callable[[Any], Any]
) -> None:
    """`places` are those that the `new` entries had in the list. `fresh` writes one that had none."""
    written = table[key]
    rows = [(at, fresh(entry) if at is None else written[at]) for at, entry in zip(places, new, strict=True)]
    if isinstance(written, AoT):
        _rearrange_tables(written, rows)
    else:
        table[key] = _rearranged_array(written, rows)


def _rearranged_array(array: Array, rows: Sequence[Row]) -> Any:
    """A new array, on one line if that one is."""
    text, at, gaps = array.as_string(), 1, []
    for entry in (*array, None):
        gaps.append(gap := _GAP.match(text, at)[0])  # type: ignore[index]
        at += len(gap) + (0 if entry is None else len(tomlkit.item(entry).as_string()))
    if not any("\n" in gap for gap in gaps):
        return tomlkit.value(f"[{', '.join(tomlkit.item(entry).as_string() for _, entry in rows)}]")
    # Of the gap before an entry, the first line belongs to the entry before, and the other lines to this one.
    ends = ["".join(_COMMENT.findall(gap.partition("\n")[0])) for gap in gaps]
    above = _handed_on([_COMMENT.findall(gap.partition("\n")[2]) for gap in gaps], rows)
    indent = gaps[0].rpartition("\n")[2] or "    "
    lines = [f"[{ends[0]}"]
    for origin, entry in rows:
        comments, end = ([], "") if origin is None else (above[origin], ends[origin + 1])
        lines += [*comments, f"{indent}{tomlkit.item(entry).as_string()},{end}"]
    return tomlkit.value("\n".join([*lines, *above[-1], "]"]))


def _rearrange_tables(tables: AoT, rows: Sequence[Row]) -> None:
    """`tomlkit` keeps the lines above a `[[heading]]` at the end of the table before."""
    above = _handed_on([[], *map(_cut_tail, tables)], rows)
    following = [[] if origin is None else above[origin] for origin, _ in rows[1:]] + [above[-1]]
    del tables[:]
    for number, ((origin, table), tail) in enumerate(zip(rows, following, strict=False)):
        if not number and origin is not None:
            table.trivia.indent = "".join(each.as_string() for each in above[origin]).lstrip("\n")
        if not table.as_string().endswith("\n"):  # it was the file's last line
            tail = [tomlkit.nl(), *tail]
        table.value.body.extend((None, each) for each in tail)
        tables.append(table)


def _cut_tail(table: Any) -> list[Any]:
    body, tail = table.value.body, list[Any]()
    while body and isinstance(body[-1][1], Comment | Whitespace):
        tail.insert(0, body.pop()[1])
    return tail


def _handed_on(above: list[list[Any]], rows: Sequence[Row]) -> list[list[Any]]:
    """`above` has the lines over each entry, and then those after the last. A removed entry's go to the next."""
    kept = {origin for origin, _ in rows}
    for place in range(len(above) - 1):
        if place not in kept and any(not isinstance(line, Whitespace) for line in above[place]):
            above[place + 1][:0] = above[place]
    return above
