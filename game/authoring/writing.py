"""Content as the TOML that a person would write, and changes to a file that a person did write."""

import re
from collections.abc import Iterable, MutableMapping, MutableSequence
from contextlib import suppress
from typing import Any

import tomlkit
from msgspec import structs
from tomlkit.items import AoT

from game.authoring.abilities import as_typed, lacking
from game.authoring.lists import rearrange
from game.authoring.pairing import origins
from game.content.abilities import Ability, Terrain, id_from_name, inline_id
from game.content.dials import dials
from game.content.effects import Effect
from game.content.library import DEFAULT_RULES, SEVERAL_TO_A_FILE, Library, standard_library
from game.content.model import ContentError, Item, Model
from game.content.own_dice import NamedPool
from game.content.own_stats import OwnStat, Score
from game.content.reading import fold
from game.content.rules import Rules
from game.content.scenario_events import ScenarioEvent

_DRAWINGS = ("map", "heights")
_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,8}")
_HEX_NAMES = ("at", "hexes", "on")
#: These get a `[heading]`, as in `data/`. So does whatever holds an item that is written out.
_HEADED = ("look", "objectives", "events", "roll")
#: Nothing is inherited for these, so one that is emptied is taken out.
_OPTIONAL = ("stats", "picture")
#: A blank line goes before each of these.
_PARAGRAPHS = ("attributes", "map", "blue")


class Writer:
    def __init__(self, library: Library | None) -> None:
        """What the library has is named by its id. With no library, everything is written out."""
        self.library = library

    def text(self, item: Item) -> str:
        document = tomlkit.document()
        table = self.plain(item)
        table.pop("id", None)  # the file's name gives it
        self._fill(document, {item.id: table} if isinstance(item, SEVERAL_TO_A_FILE) else table)
        return tomlkit.dumps(document)

    def amended(self, text: str, old: Item, new: Item) -> str:
        """`text` reads as `old`. Only the values that differ in `new` are touched."""
        document = tomlkit.parse(text)
        if isinstance(old, Rules) and isinstance(new, Rules) and old.abilities != new.abilities:
            old = self._amend_abilities(document, old, new)
        self._amend(document, old, new)
        return tomlkit.dumps(document)

    def _amend_abilities(self, document: Any, old: Rules, new: Rules) -> Rules:
        """A ruleset's file lists only those that its base lacks. Gives what the file then reads as."""
        assert self.library
        given = set(map(fold, document))
        named = fold(str(document.get(spelt(document, "base"), DEFAULT_RULES)))
        base = (standard_library() if named == old.id else self.library).rules(named)
        if not {each.id for each in base.abilities} <= {each.id for each in new.abilities}:
            # None can be taken away, so the file must stand on a base that does not have them.
            base = (standard_library() if old.id == DEFAULT_RULES else self.library).rules()
            document[spelt(document, "base")] = base.id
            old = structs.replace(old, **{dial: getattr(base, dial) for dial in dials() if dial not in given})
        document.pop(spelt(document, "abilities"), None)
        if own := tuple(each for each in new.abilities if each not in base.abilities):
            document["abilities"] = inline(self._value("abilities", own))
        return structs.replace(old, abilities=new.abilities)

    def plain(self, model: Model) -> dict[str, Any]:
        """Without what goes without saying."""
        model, config = self._as_typed(model), model.__struct_config__
        table: dict[str, Any] = {config.tag_field: config.tag} if config.tag_field else {}
        if isinstance(model, Ability) and self.library:
            values = {"id": model.id, "name": model.name} | as_typed(model, self.library)
        else:
            values = {
                field.encode_name: getattr(model, field.name)
                for field in structs.fields(model)
                if not self._goes_unsaid(model, field)
            }
        formulas = model.formulas() if isinstance(model, Ability | Effect) else {}
        for key, value in values.items():
            table[key] = (
                int(value) if key in formulas and _NUMBER.fullmatch(value) else self._value(key, value)
            )
        if self.library and isinstance(model, Item):
            _drop_implied_names(table.get("abilities", ()), model)
        return table

    def _as_typed(self, model: Model) -> Model:
        """An event spells out only the definitions that the library lacks."""
        if isinstance(model, ScenarioEvent) and self.library:
            return structs.replace(model, definitions=lacking(model.definitions, self.library))
        return model

    def _goes_unsaid(self, model: Model, field: structs.FieldInfo) -> bool:
        value = getattr(model, field.name)
        if field.name == "terrain" and self.library and value == tuple(self.library.every(Terrain)):
            return True
        # A name is always written, as the one that is assumed depends on where the item stands.
        return value == field.default and not (field.name == "name" and isinstance(model, Item))

    def _value(self, key: str, value: Any) -> Any:
        if isinstance(value, Item) and self.library:
            with suppress(ContentError):
                if self.library.get(type(value), value.id) == value:
                    return value.id
        if isinstance(value, Model):
            return self.plain(value)
        if isinstance(value, tuple) and value and isinstance(value[0], NamedPool):
            return {pool.name: pool.dice for pool in value}
        if isinstance(value, tuple) and value and isinstance(value[0], Score):
            return {score.id: score.value for score in value}
        if isinstance(value, tuple) and value and isinstance(value[0], OwnStat):
            return {entry.pop("id"): entry for entry in map(self.plain, value)}
        if isinstance(value, tuple):
            return [self._value(key, entry) for entry in value]
        return value.upper() if key in _HEX_NAMES else value

    def _fill(self, table: Any, values: dict[str, Any]) -> Any:
        for key, value in sorted(values.items(), key=lambda entry: _is_headed(*entry)):
            if key in _PARAGRAPHS and not _is_headed(key, value):
                table.add(tomlkit.nl())
            table[key] = self._written(key, value)
        return table

    def _written(self, key: str, value: Any) -> Any:
        if key in _DRAWINGS and value:
            # `string` cannot start the text on the line after the quotes.
            quoted = tomlkit.string(f"{value}\n", multiline=True).as_string()
            return tomlkit.value(f"{quoted[:3]}\n{quoted[3:]}")
        if not _is_headed(key, value):
            return inline(value)
        if isinstance(value, dict):
            return self._fill(tomlkit.table(), value)
        tables = tomlkit.aot()
        for entry in value:
            tables.append(self._fill(tomlkit.table(), entry))
        return tables

    def _amend(self, table: Any, old: Model, new: Model) -> None:
        old, new = self._as_typed(old), self._as_typed(new)
        for field in structs.fields(new):
            name, value, before = field.encode_name, getattr(new, field.name), getattr(old, field.name)
            key = spelt(table, name)
            if value == before:
                continue
            written = table.get(key)
            if value is None or (
                (isinstance(new, ScenarioEvent) or name in _OPTIONAL) and value == field.default
            ):
                table.pop(key, None)
            elif _can_amend(written, before, value):
                self._amend(written, before, value)
            elif written and isinstance(written, MutableSequence):
                self._amend_list(table, key, name, before, value)
            else:
                plain = self._value(name, value)
                headed = isinstance(table, tomlkit.TOMLDocument)
                table[key] = self._written(name, plain) if headed else inline(plain)

    def _amend_list(
        self, table: Any, key: str, name: str, old: tuple[Any, ...], new: tuple[Any, ...]
    ) -> None:
        """`key` is the list's `name` as the file spells it."""
        written = table[key]

        def fresh(entry: Any) -> Any:
            if not isinstance(written, AoT):
                return inline(self._value(name, entry), True)
            filled = self._fill(tomlkit.table(), self.plain(entry))
            filled.trivia.indent = "\n"
            return filled

        places = origins(old, new)
        for place, entry in zip(places, new, strict=True):
            if place is None or old[place] == entry:
                continue
            if _can_amend(written[place], old[place], entry):
                self._amend(written[place], old[place], entry)
            else:
                written[place] = fresh(entry)
        if places != list(range(len(old))):
            rearrange(table, key, places, new, fresh)
        if not new and isinstance(written, AoT):  # left out, it would be whatever its default is
            del table[key]
            table[key] = []


def _drop_implied_names(entries: Iterable[Any], owner: Item) -> None:
    """From the abilities that are written out in it, where reading would give the same."""
    for place, entry in enumerate((each for each in entries if isinstance(each, dict)), 1):
        if entry["name"] == owner.name and entry["id"] == inline_id(owner.id or owner.name.lower(), place):
            del entry["name"], entry["id"]
        elif entry["id"] == id_from_name(entry["name"]):
            del entry["id"]


def spelt(table: Any, key: str) -> str:
    """As the file has that key, if it has."""
    return next((each for each in table if fold(each) == key), key)


def _can_amend(written: Any, old: Any, new: Any) -> bool:
    """Another item is not a change to this one, and nor is another kind of objective."""
    return (
        isinstance(written, MutableMapping) and type(old) is type(new) and not isinstance(new, Item | tuple)
    )


def _is_headed(key: str, value: Any) -> bool:
    """An item that is written out is known by its name, unlike a placement, which also has a hex."""
    if isinstance(value, list):
        return all(isinstance(entry, dict) for entry in value) and any(
            _is_headed(key, entry) for entry in value
        )
    return isinstance(value, dict) and (
        key in _HEADED
        or ("name" in value and "at" not in value)
        or any(_is_headed(*each) for each in value.items())
    )


def inline(value: Any, nested: bool = False) -> Any:
    if isinstance(value, dict):
        pairs = ", ".join(f"{key} = {inline(entry, True).as_string()}" for key, entry in value.items())
        return tomlkit.value(f"{{ {pairs} }}" if pairs else "{}")
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(inline(entry, True) for entry in value)
        return array.multiline(not nested and any(isinstance(entry, dict) for entry in value))
    return tomlkit.item(value)
