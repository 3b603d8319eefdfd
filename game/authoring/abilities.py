"""An ability as a person writes it: without what reading it fills in."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from msgspec import structs

from game.content.abilities import Ability, Definitions
from game.content.library import Library, standard_library
from game.content.linking import mentioned, with_each_ability
from game.content.model import ContentError, Item

T = TypeVar("T", bound=Item)

_BLANK = {each.encode_name: each.default for each in structs.fields(Ability)}


def as_typed(ability: Ability, library: Library) -> dict[str, Any]:
    """By the keys of a file. It names its base, and spells out only the definitions that the library lacks."""
    table = structs.replace(ability, definitions=lacking(ability.definitions, library)).given()
    base = filed(library, Ability, ability.family[0]) if ability.family else None
    if not base:
        return table
    inherited = Ability.completed({"base": base})
    own = {
        key: value
        for key, blank in _BLANK.items()
        if (value := table.get(key, blank)) != inherited.get(key, blank)
    }
    for grade, usual in (("critical", "full"), ("mishap", "failure")):
        if usual in own:  # then that grade is not inherited either
            own.pop(grade, None)
            own |= {grade: table[grade]} if grade in table else {}
    # The base may have changed since, and TOML cannot say that a key which it has is to be left out.
    return table if "family" in own or None in own.values() else {"base": base.id} | own


def lacking(definitions: Definitions, library: Library) -> Definitions:
    return Definitions(
        *(
            tuple(each for each in kind if each != filed(library, type(each), each.id))
            for kind in structs.astuple(definitions)
        )
    )


def with_definitions(item: T, stays: Callable[[Item], bool]) -> T:
    """With only those of its abilities' definitions."""

    def sifted(ability: Ability) -> Ability:
        kept = Definitions(*(tuple(filter(stays, kind)) for kind in structs.astuple(ability.definitions)))
        return ability if kept == ability.definitions else structs.replace(ability, definitions=kept)

    return with_each_ability(item, sifted)


def self_contained(item: T, library: Library) -> T:
    """With the home-made actions that its abilities only speak of, as in `applies_to`, which must exist too."""

    def whole(ability: Ability) -> Ability:
        spoken_of = (key for key in mentioned(ability) if key not in standard_library().ids(Ability))
        more = [library.get(Ability, key) for key in spoken_of if filed(library, Ability, key)]
        bare = Definitions(tuple(structs.replace(each, definitions=Definitions()) for each in more))
        parts = map(structs.astuple, (ability.definitions, bare, *(each.definitions for each in more)))
        kinds = ({each.id: each for part in kind for each in part} for kind in zip(*parts, strict=True))
        return structs.replace(ability, definitions=Definitions(*(tuple(kind.values()) for kind in kinds)))

    return with_each_ability(item, whole)


def filed(library: Library, kind: type[T], key: str, bare: bool = True) -> T | None:
    with suppress(ContentError):
        return library.get(kind, key, bare)
    return None
