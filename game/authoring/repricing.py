"""Keeping the cost of the user's warriors true, as what they are made of is edited."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import structs

from game.authoring.abilities import filed
from game.authoring.own_files import store
from game.content.library import Library
from game.content.model import Item
from game.content.warriors import Warrior
from game.skirmish.points import price


@contextmanager
def repricing(saved: Item | None) -> Iterator[None]:
    """Round the saving of that item. A cost that was not the formula's was written by hand, and stands."""
    before = _own_warriors()
    if isinstance(saved, Warrior):  # its editor has priced it
        before.pop(saved.id, None)
    yield
    for key, now in _own_warriors().items():
        was = before.get(key, now)
        if now != was and was.cost == price(was) != price(now):
            store(structs.replace(now, cost=price(now)), now)


def _own_warriors() -> dict[str, Warrior]:
    library = Library()
    found = (filed(library, Warrior, key, bare=False) for key in library.own_ids(Warrior))
    return {each.id: each for each in found if each}
