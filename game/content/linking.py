"""Gives each ability in an item the definitions of all that its effects name, and refuses a name that has none."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import Any, TypeVar, cast

from msgspec import structs

from game.content.abilities import SORTS, Ability, Bundle, Condition, Definitions, Terrain
from game.content.campaigns import Campaign, Region
from game.content.effects import Effect, Verb
from game.content.expeditions import Expedition
from game.content.model import ContentError, Item, Model, placed, unknown
from game.content.reading import Lookup
from game.content.road_events import RoadEvent
from game.content.scenario_events import ScenarioEvent
from game.content.vocabulary import condition_in
from game.language import _

T = TypeVar("T", bound=Item)
Key = tuple[type[Item], str]
#: The verbs that name something, and its kind.
NAMED: dict[Verb, type[Item]] = {"give": Condition, "end": Condition, "use": Ability, "terrain": Terrain}


def linked(item: T, source: str, lookup: Lookup) -> T:
    """`lookup` gives bare definitions, as these may name one another in a ring."""
    if isinstance(item, Expedition | Campaign | Region | RoadEvent):
        return cast(T, _with_each_bundle(item, cache(lambda bundle: linked(bundle, source, lookup))))
    for fault in _misplaced(item):
        raise ContentError(f"{source}: abilities: {fault}")
    at_hand: dict[Key, Item] = {}
    for ability in abilities_in(item):
        known = ability.definitions
        at_hand |= {
            (type(each), each.id): each for each in (*known.actions, *known.conditions, *known.terrain)
        }
        if ability.when == "turn":
            at_hand[Ability, ability.id] = _with_definitions(ability, Definitions())

    def find(kind: type[Item], key: str) -> Item:
        return at_hand.get((kind, key)) or lookup(kind, key)

    def carried(ability: Ability) -> set[str]:
        """The actions that only its own definitions have. It keeps them, even those that it only speaks of."""
        found = {each.id for each in ability.definitions.actions}
        for key in list(found):
            with suppress(ContentError):
                found.discard(lookup(Ability, key).id)
        return found

    places: dict[Ability | None, str] = {}
    for number, event in enumerate(getattr(item, "events", ()), 1):
        places[event.ability] = place = f"events {number}: "
        for key in event.conditions_asked():  # a line of story has no ability to be linked
            try:
                find(Condition, key)
            except ContentError as error:
                raise ContentError(f"{source}: {place}if: {error}") from None

    def link(ability: Ability) -> Ability:
        try:
            definitions = _definitions(ability, find, carried(ability))
        except ContentError as error:
            place = places.get(ability, "" if ability is item else f"abilities: {ability.id}: ")
            raise ContentError(f"{source}: {place}{error}") from None
        return _with_definitions(ability, definitions)

    return with_each_ability(item, link)


@lru_cache(4096)
def _with_definitions(ability: Ability, definitions: Definitions) -> Ability:
    """A copy is validated afresh, and one ability comes up again in each warrior, band and scenario that has it."""
    return structs.replace(ability, definitions=definitions)


def _with_each_bundle(value: Any, change: Callable[[Bundle], Bundle]) -> Any:
    """What an expedition holds never all meets in one battle, so one thing's own action must not stand in for another's."""
    if isinstance(value, Bundle):
        new: Any = change(value)
    elif isinstance(value, tuple):
        new = tuple(_with_each_bundle(each, change) for each in value)
    elif isinstance(value, Model):
        parts = {name: _with_each_bundle(each, change) for name, each in structs.asdict(value).items()}
        new = value if parts == structs.asdict(value) else structs.replace(value, **parts)
    else:
        return value
    return value if new == value else new


def with_each_ability(item: T, change: Callable[[Ability], Ability]) -> T:
    """A part in which nothing changes stays the same object, which is how its holders are found."""

    def changed(value: Any) -> Any:
        new = value
        if isinstance(value, Ability):
            new = change(value)
        elif isinstance(value, tuple):
            new = tuple(map(changed, value))
        elif isinstance(value, Model) and not isinstance(value, Definitions) and any(abilities_in(value)):
            new = structs.replace(
                value, **{name: changed(each) for name, each in structs.asdict(value).items()}
            )
            if isinstance(new, ScenarioEvent) and new.ability:
                new = structs.replace(new, definitions=change(new.ability).definitions)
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
    elif isinstance(value, ScenarioEvent):
        yield from abilities_in((value.ability, value.blue, value.amber))
    elif isinstance(value, tuple | Model):
        for each in value if isinstance(value, tuple) else structs.astuple(value):
            if isinstance(each, tuple | Model):
                yield from abilities_in(each)


def _definitions(ability: Ability, find: Lookup, carried: set[str]) -> Definitions:
    found: dict[Key, Any] = {}
    waiting = [("", ability)]
    for way, each in waiting:
        for place, kind, key, needed in _references(each):
            named = None
            try:
                named = find(kind, key)
                if isinstance(named, Ability):
                    (_refuse_unusable if needed else _refuse_unconcerned)(named, each)
            except ContentError as error:
                meant = (
                    get_close_matches(key, [*SORTS, *["move"] * (place == "bars")], 1, 0.7)
                    if not needed
                    else ()
                )
                cause = unknown("action", key, meant) if meant and not named else error
                raise ContentError(f"{way}{place}: {cause}") from None
            if (needed or key in carried) and (kind, key) not in found:
                found[kind, key] = named
                within = _("in '{key}'").format(key=key)
                waiting += [(f"{way or place + ': '}{within}: ", inner) for inner in abilities_in(named)]
    for way, each in waiting:
        for place, effect in each.effects():
            if effect.give and _ends_too_soon(found[Condition, effect.give], effect, each):
                raise ContentError(
                    f"{way}{place}",
                    _(
                        "'{condition}' would end as that warrior's turn starts, before it did anything. Give it rounds"
                    ).format(condition=effect.give),
                )
    return Definitions(
        *(
            tuple(each for (its, _), each in found.items() if its is kind)
            for kind in (Ability, Condition, Terrain)
        )
    )


def _references(ability: Ability) -> Iterator[tuple[str, type[Item], str, bool]]:
    """Each with its place, and whether its definition is needed in play or it need only exist."""
    for place, effect in ability.effects():
        if kind := NAMED.get(effect.verb):
            yield f"{place}: {effect.verb}", kind, effect.word, True
    for name in sorted(ability.names()):
        if condition := condition_in(name):
            yield name, Condition, condition, True
    if "move" in ability.applies_to:
        raise ContentError("applies_to", _("a Move has no check. For how far it goes, write pace"))
    for key, ids in (("applies_to", ability.applies_to), ("bars", ability.bars)):
        yield from (
            (key, Ability, each, False)
            for each in ids
            if each not in SORTS and (key, each) != ("bars", "move")
        )


def _misplaced(value: object) -> Iterator[str]:
    """What is wrong with each ability, at any depth, that means nothing where it is listed."""
    if isinstance(value, Ability | Definitions) or not isinstance(value, tuple | Model):
        return
    for each in getattr(value, "abilities", ()):
        if not isinstance(value, Condition) and (each.used_up or "amount" in each.names()):
            yield placed(each.id, _("used_up and the name 'amount' mean something only in a condition"))
        elif each.announced and "amount" in each.names():
            yield placed(each.id, _("the condition may end before it lands, so it cannot use 'amount'"))
        acts = each.hit or each.do or each.partial or each.full or each.critical or each.success
        if (each.when, each.target) == ("turn", "self") and not acts:
            yield placed(each.id, _("it has no effect, and is only a base for other actions"))
    for part in value if isinstance(value, tuple) else structs.astuple(value):
        yield from _misplaced(part)


def _ends_too_soon(condition: Condition, effect: Effect, giver: Ability) -> bool:
    """Whether it is given to someone whose turn it is not, lasts until that turn, and matters only then."""
    to_another = effect.to == "other" and (
        giver.when == "hits" or (giver.when == "turn" and giver.target in ("foe", "ally"))
    )
    brief = condition.rounds is None and not effect.rounds and not condition.absorbs
    return (
        to_another and brief and bool(condition.abilities) and all(map(_is_for_own_turn, condition.abilities))
    )


def _is_for_own_turn(ability: Ability) -> bool:
    others = (
        ability.defence_bonus
        or ability.defence_advantage
        or ability.armour
        or ability.parries
        or ability.backfire
    )
    return ability.when in ("turn", "turn_end") or (
        ability.when == "always" and ability.target == "self" and not (others or ability.ignores)
    )


def _refuse_unconcerned(action: Ability, by: Ability) -> None:
    if action.when != "turn":
        raise ContentError(_("'{action}' is not an action").format(action=action.id))
    if by.when == "answer" and not action.exchange:
        raise ContentError(_("'{action}' is not an exchange, so nobody answers it").format(action=action.id))
    if by.applies_to and not (action.attack or action.hit):
        raise ContentError(
            _("'{action}' has no check and no hit, so nothing bears on it").format(action=action.id)
        )
    if (
        by.when in ("attacked", "hits", "is_hit")
        and action.target != "self"  # one with no target may be a base for attacks
        and not (action.hit or action.defence)
    ):
        raise ContentError(_("'{action}' is no attack").format(action=action.id))


def _refuse_unusable(action: Ability, by: Ability) -> None:
    if action.when != "turn":
        raise ContentError(_("'{action}' is not an action").format(action=action.id))
    if action.target in ("foe", "ally") and by.is_alone:
        raise ContentError(
            _("'{action}' needs another warrior to aim at, and here there is none").format(action=action.id)
        )
    if any(effect.use for _, effect in action.effects()):
        raise ContentError(
            _("'{action}' uses an action in its turn, and that could go on for ever").format(action=action.id)
        )
