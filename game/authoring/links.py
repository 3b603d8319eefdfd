"""Telling the things that a draft names by id from those that are written out in it.

A draft holds whole copies of both. If a warrior's file changes while a warband is being edited, the band must go
on naming that warrior, and not have the old one written into it.
"""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from typing import Any, TypeVar

import msgspec
from msgspec import structs

from game.authoring.abilities import filed
from game.content.library import Library
from game.content.model import Item, Model

T = TypeVar("T", bound=Item)

#: Fingerprints of the things that were the library's when they came into a draft.
Links = frozenset[str]


def links_in(item: Item, library: Library) -> Links:
    found = set()

    def note(part: Item) -> Item | None:
        if _filed(part, library) != part:
            return None
        found.add(part)
        return part

    _swapped(item, note)
    return frozenset(map(_fingerprint, found))


def up_to_date(item: T, links: Links, library: Library) -> T:
    """With what it links to as the library now has it. What is gone, or no longer fits, stays as it was."""
    with suppress(ValueError):
        return _swapped(item, lambda part: _filed(part, library) if _fingerprint(part) in links else None)
    return item


def _filed(part: Item, library: Library) -> Item | None:
    return filed(library, type(part), part.id, bare=False) if part.id else None


def _fingerprint(part: Item) -> str:
    return sha256(msgspec.json.encode(part)).hexdigest()[:16]


def _swapped(item: T, swap: Callable[[Item], Item | None]) -> T:
    """`swap` is offered each item inside. Where it gives nothing, it is offered those inside that one."""

    def model(whole: Any) -> Any:
        values = {key: value(each) for key, each in structs.asdict(whole).items()}
        return whole if values == structs.asdict(whole) else type(whole)(**values)

    def value(part: Any) -> Any:
        if isinstance(part, tuple):
            return tuple(map(value, part))
        if isinstance(part, Item) and (other := swap(part)):
            return other
        return model(part) if isinstance(part, Model) else part

    result: T = model(item)
    return result
