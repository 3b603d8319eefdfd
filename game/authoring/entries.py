"""One entry of a file that holds several, as abilities, conditions, gear and terrain are kept."""

import json
from collections.abc import MutableMapping, MutableSequence
from typing import Any

import tomlkit
from msgspec import structs
from tomlkit.items import AoT, InlineTable

from game.authoring.abilities import with_definitions
from game.authoring.bundles import is_written_out
from game.authoring.lists import rearrange
from game.authoring.pairing import origins
from game.authoring.writing import Writer, inline, spelt
from game.content.abilities import Bundle
from game.content.library import Library
from game.content.model import Item
from game.content.reading import fold

Table = dict[str, Any]


def with_entry(text: str, old: Item | None, new: Item, library: Library) -> str:
    """`text` has `old`, or else gains an entry. Only the values that differ are touched."""
    document = tomlkit.parse(text)
    if not old:
        document[new.id] = tomlkit.table()
    _amend(document[spelt(document, new.id)], _table(old, library) if old else {}, _table(new, library))
    return tomlkit.dumps(document)


def without_entry(text: str, item: Item) -> str | None:
    """None if it was the only one. The comments that follow it stay, as they are about the next."""
    document = tomlkit.parse(text)
    key = spelt(document, item.id)
    if key not in document:
        return text
    if len(document) == 1:
        return None
    body = tomlkit.dumps({key: document[key]}).splitlines(keepends=True)
    tail: list[str] = []
    while body and body[-1].strip()[:1] in ("", "#"):
        tail.insert(0, body.pop())
    if len(body) > 1 and text.count(entry := "".join(body).lstrip("\n")) == 1:
        return text.replace(entry, "").lstrip("\n")
    del document[key]  # it is written in one line, or in several places
    return tomlkit.dumps(document)


def _table(item: Item, library: Library) -> Table:
    # One that names itself holds its own definition, which is not yet the library's.
    bare = with_definitions(item, lambda named: (type(named), named.id) != (type(item), item.id))
    if isinstance(bare, Bundle):
        listed = tuple(
            each if is_written_out(each, library) else library.get(type(each), each.id)
            for each in bare.abilities
        )
        bare = structs.replace(bare, abilities=listed)
    table = Writer(library).plain(bare)
    del table["id"]
    return table


def _amend(written: Any, old: Table, new: Table) -> None:
    """By tables, where `Writer.amended` goes by fields: an ability's file has only what differs from its base."""
    if old.get("base") != new.get("base"):  # what went without saying may no longer do so
        old = dict.fromkeys(map(fold, written)) | old
    for name in old | new:
        key, before, value = spelt(written, name), old.get(name), new.get(name)
        if name not in new:
            written.pop(key, None)
        elif value == before:
            continue
        elif (
            value
            and before
            and isinstance(written.get(key), MutableSequence)
            and len(written[key]) == len(before)
        ):
            _amend_list(written, key, before, value)
        else:
            written[key] = inline(value, isinstance(written, InlineTable))


def _amend_list(table: Any, key: str, old: list[Any], new: list[Any]) -> None:
    written = table[key]

    def fresh(entry: Any) -> Any:
        if not isinstance(written, AoT):
            return inline(entry, True)
        _amend(headed := tomlkit.table(), {}, entry)
        return headed

    if isinstance(written, AoT) and not all(isinstance(entry, dict) for entry in new):
        del table[key]  # an id cannot stand among headed tables
        table[key] = inline(new)
    elif len(old) != len(new):
        places = origins(*([json.dumps(entry) for entry in each] for each in (old, new)))
        rearrange(table, key, places, new, fresh)
    else:
        for place, (before, entry) in enumerate(zip(old, new, strict=True)):
            if (
                isinstance(before, dict)
                and isinstance(entry, dict)
                and isinstance(written[place], MutableMapping)
            ):
                _amend(written[place], before, entry)
            elif entry != before:
                written[place] = fresh(entry)
