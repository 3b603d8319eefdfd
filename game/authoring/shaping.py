"""Changing one part of an ability, a condition or anything else that has abilities, so that the whole stays sound.

Nothing here knows which keys go together. It tries a change, and the models say whether it can stand.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar, cast

from msgspec import structs

from game.authoring.abilities import filed, lacking, with_definitions
from game.content.abilities import Ability, Bundle
from game.content.library import Library
from game.content.linking import abilities_in, linked
from game.content.model import ContentError, Item, Model, as_sentence

T = TypeVar("T", bound=Item)

#: The way from an item to one of its parts: each step is a list's key, and a place in that list.
Path = tuple[tuple[str, int], ...]

_PLACES = re.compile(r"^(: )?(\w+( \d+)?: )*")


@dataclass(frozen=True)
class Vetting:
    """Reads a draft as the game would read its file."""

    library: Library
    #: The definitions that its file spells out, which count before the library's.
    carried: frozenset[Item] = frozenset()
    #: Whether it must stay something that a warrior can be given. A base for other actions need not.
    is_given: bool = False

    @classmethod
    def of(cls, item: Item, library: Library) -> "Vetting":
        spelt_out = (structs.astuple(lacking(each.definitions, library)) for each in abilities_in(item))
        vetting = cls(library, frozenset(each for kinds in spelt_out for kind in kinds for each in kind))
        with suppress(ContentError):
            (strict := replace(vetting, is_given=isinstance(item, Ability)))(item)
            return strict
        return vetting

    def __call__(self, item: T) -> T:
        """With the definitions of all that it names, as they now are. Raises `ContentError`."""
        itself = type(item), item.id

        def stays(named: Item) -> bool:
            """What has gone from the files, or cannot be read just now, is not lost from the draft."""
            gone = not filed(self.library, type(named), named.id)
            return (type(named), named.id) != itself and (gone or named in self.carried)

        def lookup(kind: type[Item], key: str) -> Item:
            return bare if (kind, key) == itself else self.library.get(kind, key, bare=True)

        bare = with_definitions(item, lambda named: False)
        whole = linked(with_definitions(item, stays), "", lookup)
        if self.is_given and isinstance(whole, Ability):
            linked(Bundle(abilities=(whole,)), "", lookup)
        return whole


@dataclass(frozen=True)
class Spot(Generic[T]):
    """An item, and the part of it that is being changed: itself, one of its abilities, or one of their effects."""

    item: T
    vetting: Vetting
    path: Path = ()

    @property
    def part(self) -> Any:
        found: Any = self.item
        for key, place in self.path:
            found = getattr(found, key)[place]
        return found

    @property
    def outer(self) -> "Spot[T]":
        return replace(self, path=self.path[:-1])

    def inner(self, key: str, place: int) -> "Spot[T]":
        return replace(self, path=(*self.path, (key, place)))

    def holding(self, part: Model) -> "Spot[T]":
        """With that in the part's place. A `ContentError` gives the cause, without its place in a file."""
        return self._made(lambda: part)

    def changed(self, **changes: Any) -> "Spot[T]":
        return self._made(lambda: structs.replace(self.part, **changes))

    def allows(self, **changes: Any) -> bool:
        try:
            self.changed(**changes)
        except ContentError:
            return False
        return True

    def with_keys(self, keys: dict[str, Any]) -> "Spot[T]":
        """With a part of the same kind that has only those."""
        return self._made(lambda: type(self.part)(**keys))

    def _made(self, make: Callable[[], Model]) -> "Spot[T]":
        try:
            return replace(self, item=self.vetting(cast(T, _put(self.item, self.path, make()))))
        except (ValueError, ContentError) as mistake:
            raise ContentError(as_sentence(_PLACES.sub("", str(mistake)))) from None


def _put(whole: Model, path: Path, part: Model) -> Model:
    if not path:
        return part
    key, place = path[0]
    entries = list(getattr(whole, key))
    entries[place] = _put(entries[place], path[1:], part)
    return structs.replace(whole, **{key: tuple(entries)})
