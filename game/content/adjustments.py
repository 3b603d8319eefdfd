"""Content with some keys set otherwise than in its files, as by `gear.sword.damage=7`. No file is touched."""

import tomllib
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import json

from game.content.abilities import Ability, Condition, Terrain
from game.content.filing import Entry
from game.content.library import FOLDERS, Library, T, shipped
from game.content.model import ContentError, Item, unknown
from game.content.reading import Table, fold, folded_keys
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.warriors import Tradition, Trait, Warband, Warrior, Weapon
from game.language import _

#: What a battle is made of, by folder.
ADJUSTABLE: dict[str, type[Item]] = {
    FOLDERS[kind]: kind
    for kind in (Warrior, Weapon, Ability, Condition, Trait, Tradition, Terrain, Scenario, Warband, Rules)
}


class Address(NamedTuple):
    kind: type[Item]
    id: str
    #: Keys, and places in lists counted from 1.
    path: tuple[str, ...]


def names_content(key: str) -> bool:
    """Otherwise it names a dial."""
    return "." in key


def address_of(key: str, source: str) -> Address:
    folder, *rest = map(fold, key.split("."))
    if folder not in ADJUSTABLE:
        raise ContentError(f"{source} {key}: {unknown('folder', folder, ADJUSTABLE)}")
    if len(rest) < 2 or not all(rest):
        raise ContentError(f"{source} {key}", _("write a folder, an id and a key, such as gear.sword.damage"))
    return Address(ADJUSTABLE[folder], rest[0], tuple(rest[1:]))


def adjusted(adjustments: Mapping[str, str], source: str) -> Library:
    """The library as it would be if the files said so. `source` is what asked for that, for messages."""
    if not adjustments:
        return Library()
    library = _Adjusted(adjustments, source)
    for address in library.values:
        try:
            library.get(address.kind, address.id)
        except ContentError as error:
            if address.id in library.ids(address.kind):
                raise
            raise ContentError(f"{source}: {error}") from None
    return library


class _Adjusted(Library):
    def __init__(self, adjustments: Mapping[str, str], source: str, *roots: Path) -> None:
        super().__init__(*roots)
        self._adjustments, self._source = adjustments, source
        self.values = {address_of(key, source): value for key, value in adjustments.items()}

    @cached_property
    def _originals(self) -> Library:
        """A shipped ruleset ignores the user's files, but not what has been asked for by name."""
        return _Adjusted(self._adjustments, self._source, shipped()) if self.roots[1:] else self

    def _as_shipped(self, kind: type[Item], key: str, bare: bool) -> None:
        """An adjustment can make a shipped thing name one of the user's."""

    def _read(self, kind: type[T], key: str, entry: Entry, bare: bool = False) -> T:
        """A file that is sound as it stands is not blamed alone."""
        try:
            return super()._read(kind, key, entry, bare)
        except ContentError as error:
            if self._reading or not self._source or f"{self._source} " in str(error):
                raise
            Library(*self.roots)._read(kind, key, entry, bare)
            settings = ", ".join(map("=".join, self._adjustments.items()))
            raise ContentError(f"{self._source} {settings}", error) from None

    def _written(self, kind: type[Item], key: str, entry: Entry, source: str) -> tuple[Table, str]:
        table, source = super()._written(kind, key, entry, source)
        for address, value in self.values.items():
            if (address.kind, address.id) == (kind, key):
                source = f"{self._source} {FOLDERS[kind]}.{key}"
                table = _with(table, address.path, _typed(value, source), source, self._inherited)
        return table, source

    def _inherited(self, table: Table, key: str) -> object:
        """The list that an ability has from its base, where its own file has none."""
        base = fold(str(table.get("base", "")))
        given = self.get(Ability, base, bare=True).given() if base in self.ids(Ability) else {}
        return json.decode(json.encode(given.get(key, ())))


def _typed(value: str, source: str) -> object:
    """A list or a table is written as in a file. The model converts anything else."""
    if not value.startswith(("[", "{")):
        return value
    try:
        return tomllib.loads(f"value = {value}")["value"]
    except (ValueError, RecursionError):
        raise ContentError(source, _('write a list as in a file, such as ["riposte", "feint"]')) from None


def _with(
    within: Any, path: tuple[str, ...], value: object, where: str, inherited: Callable[[Table, str], object]
) -> Any:
    """A copy, with that value at the end of the path."""
    if not path:
        return value
    step, rest = path[0], path[1:]
    if len(path) > 12:
        raise ContentError(where, _("it is nested too deeply"))
    if isinstance(within, list):
        places = [str(place) for place in range(1, len(within) + 1)]
        if step not in places:
            raise ContentError(
                where,
                _("it is a list of {count}, counted from 1, and has no '{step}'").format(
                    count=len(within), step=step
                ),
            )
        return [
            _with(each, rest, value, f"{where}.{step}", inherited) if place == step else each
            for place, each in zip(places, within, strict=True)
        ]
    if not isinstance(within, dict):
        raise ContentError(
            where,
            _(
                "it is '{within}', which has no keys here. "
                "What has an id is set under its own folder, as in gear.sword.damage"
            ).format(within=within),
        )
    table = folded_keys(within, where)
    if step not in table:
        table[step] = inherited(table, step) if rest and rest[0].isdecimal() else {}
    return table | {step: _with(table[step], rest, value, f"{where}.{step}", inherited)}
