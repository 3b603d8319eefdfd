"""The numbers in a battle's content, each as a dial that is named by its folder, id and key."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from msgspec import Struct, inspect, structs

from game.content.abilities import Ability
from game.content.adjustments import ADJUSTABLE, address_of
from game.content.dials import Dial, spelled
from game.content.effects import Effect
from game.content.library import FOLDERS, Library
from game.content.model import Item, Model
from game.content.own_stats import SCORES
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.steps import Among
from game.content.warriors import Warrior, Weapon
from game.dice.totals import USUAL_DICE, added

#: The range that is offered for a formula which is a plain number.
_FORMULA = inspect.IntType(ge=-20, le=99)
#: These have no bearing on how the computer's battles go, or are filled in as a file is read.
_IDLE = ("look", "ready", "deploy", "feat", "definitions")
#: What an action's costs are where its file is silent.
_USUAL_COSTS = {"actions": "1", "stamina": "0"}


class Stat(NamedTuple):
    dial: Dial
    value: int | bool | str


def things_in(library: Library, wholes: Iterable[Item]) -> list[Item]:
    """Those scenarios or warbands, and all that they and those rules are made of, which has a file and a stat."""
    parts = (each for each in _items_in(list(wholes)) if not isinstance(each, Rules))
    found = {(type(each), each.id) for each in parts if _is_filed(each, library)}
    things = (each for kind in ADJUSTABLE.values() for each in _filed(library, kind, found))
    return [each for each in things if stats_of(each, library)]


def stats_of(item: Item, library: Library) -> dict[str, Stat]:
    """By key. What it names by id has stats of its own."""
    found = _stats(item, f"{FOLDERS[type(item)]}.{item.id}", library)
    return {each.dial.name: each for each in found}


def present(key: str, library: Library) -> str:
    """What the content has under that key, as it would be typed."""
    address = address_of(key, "")
    value: Any = library.get(address.kind, address.id)
    if stat := stats_of(value, library).get(key):
        return spelled(stat.value)
    for step in address.path:
        if isinstance(value, tuple):
            value = {str(place): each for place, each in enumerate(value, 1)}.get(step)
        elif isinstance(value, Struct):
            value = {each.encode_name: getattr(value, each.name) for each in structs.fields(value)}.get(step)
    return _spelled(value)


def called(key: str, typed: str, library: Library) -> str:
    """A value of that key, for those who chose it from a list: a weapon goes by its name."""
    address = address_of(key, "")
    stat = stats_of(library.get(address.kind, address.id), library).get(key)
    return stat.dial.type.names.get(typed, typed) if stat and isinstance(stat.dial.type, Among) else typed


def _spelled(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_spelled, value))}]"
    if isinstance(value, Struct):
        return (value.id or value.name) if isinstance(value, Item) else "{…}"
    return "–" if value is None or value == "" else spelled(value)


def _filed(library: Library, kind: type[Item], wanted: set[tuple[type[Item], str]]) -> list[Item]:
    found = (library.get(kind, key) for key in library.ids(kind) if (kind, key) in wanted)
    return sorted(found, key=lambda each: each.name)


def _is_filed(value: object, library: Library) -> bool:
    return isinstance(value, Item) and type(value) in FOLDERS and value.id in library.ids(type(value))


def _items_in(value: object) -> Iterator[Item]:
    if isinstance(value, Item):
        yield value
    if isinstance(value, Scenario):  # its legend has every terrain, drawn or not
        value = value.roster(), value.abilities, [each for each in value.terrain if each.symbol in value.map]
    if isinstance(value, Struct | tuple | list):
        for part in structs.astuple(value) if isinstance(value, Struct) else value:
            yield from _items_in(part)


def _stats(model: Model, key: str, library: Library) -> Iterator[Stat]:
    for field in _fields(type(model)):
        value, name = getattr(model, field.name), f"{key}.{field.encode_name}"
        if field.name in _IDLE or (isinstance(model, Warrior) and field.name == "cost"):
            continue
        if isinstance(model, Ability) and model.when == "turn" and value == "":
            value = _USUAL_COSTS.get(field.name, "")
        if field.name == "stats":
            yield from _own_stats(model, name, library)
            continue
        if isinstance(value, Weapon) and _is_filed(value, library):
            yield Stat(Dial(name, "", "", _weapons_like(value, library), {}), value.id)
        elif isinstance(model, Weapon) and field.name == "damage" and model.dice:
            yield Stat(Dial(name, "", "", _dice_with(value), {}), value)
        shape, extra, text = _unwrapped(field.type)
        if extra.get("formula") and re.fullmatch(r"-?\d+", value):
            shape, value = _FORMULA, int(value)
        if _can_be_turned(shape, value, model):
            yield Stat(Dial(name, "", text, shape, {}), value)
        parts = enumerate(value, 1) if isinstance(value, tuple) else [(0, value)]
        for place, part in parts:
            if isinstance(part, Model) and not _is_filed(part, library):
                yield from _stats(part, f"{name}.{place}" if place else name, library)


def _weapons_like(weapon: Weapon, library: Library) -> Among:
    """Those that could be carried in its place."""
    alike = [each for each in library.every(Weapon) if bool(each.range) == bool(weapon.range)]
    counts = Counter(each.shown_name for each in alike)
    names = {
        each.id: each.shown_name if counts[each.shown_name] == 1 else f"{each.shown_name} ({each.id})"
        for each in alike
    }
    return Among(dict(sorted(names.items(), key=lambda each: each[1])))


def _dice_with(damage: str) -> Among:
    dice = {added(each): each for each in (*USUAL_DICE, damage)}
    return Among({dice[each]: dice[each] for each in sorted(dice, key=lambda each: each.least + each.most)})


def _own_stats(model: Model, key: str, library: Library) -> Iterator[Stat]:
    """A ruleset's defaults; or a warrior's scores, with the default of any that it leaves out."""
    shape = inspect.IntType(ge=SCORES[0], le=SCORES[-1])
    if isinstance(model, Rules):
        yield from (
            Stat(Dial(f"{key}.{each.id}.default", "", each.text, shape, {}), each.default)
            for each in model.stats
        )
    elif isinstance(model, Warrior):
        scores = {each.id: each.default for rules in library.every(Rules) for each in rules.stats}
        scores |= {each.id: each.value for each in model.stats}
        yield from (Stat(Dial(f"{key}.{name}", "", "", shape, {}), value) for name, value in scores.items())


def _can_be_turned(shape: inspect.Type, value: object, within: Model) -> bool:
    """A switch of an ability or an effect says what it is, and not how strong."""
    if isinstance(shape, inspect.BoolType):
        return isinstance(within, Item) and not isinstance(within, Ability)
    if isinstance(within, Effect) and not value:  # it has no die
        return False
    is_number = isinstance(shape, inspect.IntType) and isinstance(value, int)
    return is_number and getattr(shape, "ge", None) is not None and getattr(shape, "le", None) is not None


@cache
def _fields(model: type[Model]) -> tuple[inspect.Field, ...]:
    shape = inspect.type_info(model)
    assert isinstance(shape, inspect.StructType)
    return shape.fields


def _unwrapped(shape: inspect.Type) -> tuple[inspect.Type, dict[str, Any], str]:
    """With its extra marks, and what it means."""
    if isinstance(shape, inspect.UnionType):
        return _unwrapped(shape.types[0])
    if isinstance(shape, inspect.Metadata):
        meaning = (shape.extra_json_schema or {}).get("description", "")
        return _unwrapped(shape.type)[0], shape.extra or {}, meaning
    return shape, {}, ""
