"""Which entry of a list became which. Entries have no ids, so this goes by what they hold."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from msgspec import structs

from game.content.model import Item, Model


def origins(old: Sequence[object], new: Sequence[object]) -> list[int | None]:
    """For each entry of `new`, its place in `old`, though it has moved or changed. None for one that was added."""
    found: dict[int, int] = {}
    for start, first, count in SequenceMatcher(None, old, new, False).get_matching_blocks():
        found |= {first + offset: start + offset for offset in range(count)}
    gone = set(range(len(old))) - set(found.values())
    pairs = [
        (old[was] != entry, -likeness, abs(now - was), now, was)
        for now, entry in enumerate(new)
        if now not in found
        for was in gone
        if (likeness := _likeness(old[was], entry))
    ]
    for *_, now, was in sorted(pairs):
        if now not in found and was in gone:
            found[now] = was
            gone.remove(was)
    return [found.get(now) for now in range(len(new))]


def _likeness(old: object, new: object) -> int:
    """How many telling things the two share: a value that goes without saying tells nothing."""
    if type(old) is not type(new) or not (isinstance(old, Model) and isinstance(new, Model)):
        return old == new
    if isinstance(old, Item) and isinstance(new, Item):
        return (old.id, old.name) == (new.id, new.name)
    shared = (
        field.default != getattr(old, field.name) == getattr(new, field.name) for field in structs.fields(old)
    )
    return sum(shared) + bool(old.__struct_config__.tag) + (old == new)
