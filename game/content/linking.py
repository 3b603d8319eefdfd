"""Gives each ability in an item the definitions of all that its effects name, and refuses a name that has none."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar, cast

from msgspec import structs

from game.content.abilities import SORTS, Ability, Condition, Definitions, Terrain
from game.content.model import ContentError, Item, Model
from game.content.reading import Lookup
from game.content.vocabulary import condition_in

T = TypeVar("T", bound=Item)
Key = tuple[type[Item], str]
_NAMED: dict[str, type[Item]] = {"give": Condition, "end": Condition, "use": Ability, "terrain": Terrain}


def linked(item: T, source: str, lookup: Lookup) -> T:
    """`lookup` gives bare definitions, as these may name one another in a ring."""
    at_hand: dict[Key, Item] = {}
    for ability in abilities_in(item):
        known = ability.definitions
        at_hand |= {
            (type(each), each.id): each for each in (*known.actions, *known.conditions, *known.terrain)
        }
        if ability.when == "turn":
            at_hand[Ability, ability.id] = structs.replace(ability, definitions=Definitions())

    def find(kind: type[Item], key: str) -> Item:
        return at_hand.get((kind, key)) or lookup(kind, key)

    def link(ability: Ability) -> Ability:
        try:
            return structs.replace(ability, definitions=_definitions(ability, find))
        except ContentError as error:
            place = "" if ability is item else f"abilities: {ability.id}: "
            raise ContentError(f"{source}: {place}{error}") from None

    return with_each_ability(item, link)


def with_each_ability(item: T, change: Callable[[Ability], Ability]) -> T:
    """A part in which nothing changes stays the same object, which is how its holders are found."""

    def changed(value: Any) -> Any:
        new = value
        if isinstance(value, Ability):
            new = change(value)
        elif isinstance(value, tuple):
            new = tuple(map(changed, value))
        elif isinstance(value, Model) and any(abilities_in(value)):
            new = structs.replace(
                value, **{name: changed(each) for name, each in structs.asdict(value).items()}
            )
        return value if new == value else new

    return cast(T, changed(item))


def mentioned(ability: Ability) -> list[str]:
    """The ids of the actions that it or its definitions speak of, and that need only exist."""
    every = (ability, *abilities_in(ability.definitions))
    return list(dict.fromkeys(key for each in every for _, _, key, needed in _references(each) if not needed))


def abilities_in(value: object) -> Iterator[Ability]:
    """At any depth, apart from their own definitions."""
    if isinstance(value, Ability):
        yield value
    elif isinstance(value, tuple | Model):
        for each in value if isinstance(value, tuple) else structs.astuple(value):
            if isinstance(each, tuple | Model):
                yield from abilities_in(each)


def _definitions(ability: Ability, find: Lookup) -> Definitions:
    found: dict[Key, Any] = {}
    waiting = [("", ability)]
    for way, each in waiting:
        for place, kind, key, needed in _references(each):
            try:
                named = find(kind, key)
                if needed and isinstance(named, Ability):
                    _refuse_unusable(named)
            except ContentError as error:
                raise ContentError(f"{way}{place}: {error}") from None
            if needed and (kind, key) not in found:
                found[kind, key] = named
                waiting += [(f"{way or place + ': '}in '{key}': ", inner) for inner in abilities_in(named)]
    return Definitions(
        *(
            tuple(each for (its, _), each in found.items() if its is kind)
            for kind in (Ability, Condition, Terrain)
        )
    )


def _references(ability: Ability) -> Iterator[tuple[str, type[Item], str, bool]]:
    """Each with its place, and whether its definition is needed in play or it need only exist."""
    for place, effect in ability.effects():
        if kind := _NAMED.get(effect.verb):
            yield f"{place}: {effect.verb}", kind, effect.word, True
    for name in sorted(ability.names()):
        if condition := condition_in(name):
            yield name, Condition, condition, True
    for key, ids in (("applies_to", ability.applies_to), ("bars", ability.bars)):
        yield from (
            (key, Ability, each, False)
            for each in ids
            if each not in SORTS and (key, each) != ("bars", "move")
        )


def _refuse_unusable(action: Ability) -> None:
    if action.when != "turn":
        raise ContentError(f"'{action.id}' is not an action")
    if any(effect.use for _, effect in action.effects()):
        raise ContentError(f"'{action.id}' uses an action in its turn, and that could go on for ever")
