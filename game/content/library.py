"""Finds content by id, in `data/` and in the user's folder, and reads a file only when it is wanted."""

import os
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec
import platformdirs

from game.content.expeditions import Expedition
from game.content.lessons import Lesson
from game.content.model import ContentError, Item, unknown
from game.content.reading import Table, build, fold, folded_keys, read_table
from game.content.rules import Rules, dials
from game.content.scenarios import Scenario, Terrain
from game.content.warriors import Tradition, Trait, Warband, Warrior, Weapon

T = TypeVar("T", bound=Item)

DEFAULT_RULES = "exchange"
MOST_NESTING = 20

FOLDERS: dict[type[Item], str] = {
    Rules: "rulesets",
    Scenario: "scenarios",
    Warband: "warbands",
    Warrior: "warriors",
    Tradition: "traditions",
    Weapon: "gear",
    Trait: "traits",
    Terrain: "terrain",
    Expedition: "expeditions",
    Lesson: "lessons",
}
#: These are small, so a file holds several, each a table named by its id. Any other has a file to itself.
SEVERAL_TO_A_FILE = (Weapon, Trait, Terrain)
_ANY_FILE = "[!.]*.[tT][oO][mM][lL]"


def home() -> Path:
    """The user's folder: own content, saves and settings."""
    moved = os.environ.get("COUNTERBLOW_HOME")
    return Path(moved).expanduser() if moved else platformdirs.user_data_path("counterblow", appauthor=False)


def shipped() -> Path:
    return Path(str(files("game.data")))


def own_file(kind: type[Item], key: str) -> Path | None:
    """The user's file that counts for that id, however its name is spelt."""
    paths = (home() / FOLDERS[kind]).glob(_ANY_FILE)
    return max((path for path in paths if fold(path.stem) == key), default=None)


def noun(kind: type[Item]) -> str:
    return "ruleset" if kind is Rules else kind.__name__.lower()


@cache
def tabletop_rulesets() -> tuple[str, ...]:
    """Their ids. Any other ruleset is a house rule."""
    return tuple(read_table(shipped() / "tabletop.toml")["rulesets"])


class Library:
    """Where the user's folder and `data/` have the same id, the user's counts."""

    def __init__(self) -> None:
        self.roots = shipped(), home()
        #: What is wrong with each file that a listing had to leave out.
        self.faults: dict[Path, str] = {}
        self._index: dict[type[Item], dict[str, tuple[Path, Table | None]]] = {}
        self._items: dict[tuple[type[Item], str], Item] = {}
        self._files: dict[Item, Path] = {}
        self._reading: list[Path] = []

    def get(self, kind: type[T], key: str) -> T:
        key = fold(key)
        if (kind, key) not in self._items:
            index = self._entries(kind)
            if key not in index:
                broken = [fault for path, fault in self.faults.items() if path.parent.name == FOLDERS[kind]]
                raise ContentError(" ".join([unknown(noun(kind), key, index), *broken]))
            self._items[kind, key] = self._read(kind, key, *index[key])
        return cast(T, self._items[kind, key])

    def find(self, kind: type[T], key_or_file: str) -> T:
        """By id, or from the file that is named."""
        # Unlike pathlib's, these two raise nothing for a name that could not be a file's.
        path = Path(os.path.expanduser(key_or_file))  # noqa: PTH111
        is_file = fold(key_or_file) not in self._entries(kind) and os.path.isfile(path)  # noqa: PTH113
        if is_file or path.suffix.lower() == ".toml":
            return self._read(kind, fold(path.stem), path, None)
        return self.get(kind, key_or_file)

    def all_in(self, kind: type[T], path: Path) -> list[T]:
        """What one file holds, wherever it is."""
        tables = read_table(path) if kind in SEVERAL_TO_A_FILE else {fold(path.stem): None}
        return [self._read(kind, key, path, table) for key, table in tables.items()]

    def every(self, kind: type[T]) -> list[T]:
        """All that can be read. One broken file hides no other."""
        items = []
        for key, (path, _) in self._entries(kind).items():
            try:
                items.append(self.get(kind, key))
            except ContentError as error:
                self.faults[path] = str(error)
        return items

    def file(self, item: Item) -> Path:
        """Where it was read from. For a changed copy, that is the file of its id."""
        return self._files.get(item) or self._entries(type(item))[item.id][0]

    def rules(self, key_or_file: str = DEFAULT_RULES, settings: Iterable[str] = ()) -> Rules:
        """A ruleset, with dials turned by `KEY=VALUE`."""
        changes = {}
        for setting in settings:
            key, equals, value = setting.partition("=")
            if not equals:
                raise ContentError(f"--set {setting}: write it as KEY=VALUE, such as repeat_penalty=4")
            changes[fold(key)] = value.strip().strip("\"'")
        return self.turned(self.find(Rules, key_or_file), changes, "--set")

    def turned(self, rules: Rules, changes: Mapping[str, Any], source: str) -> Rules:
        for key in changes:
            if key not in dials():
                raise ContentError(f"{source}: {unknown('dial', key, dials())}")
        return (
            build(Rules, {**msgspec.structs.asdict(rules), **changes}, source, self.get) if changes else rules
        )

    def _check_symbol(self, terrain: Terrain, path: Path) -> None:
        """A new terrain must not take over the hexes of one listed before it."""
        for key, (_, table) in self._entries(Terrain).items():
            if key == terrain.id:
                return
            if isinstance(table, dict) and fold(str(folded_keys(table, key).get("symbol"))) == terrain.symbol:
                raise ContentError(
                    f"{path}: [{terrain.id}]: symbol: '{terrain.symbol}' already draws {key}. Pick another."
                )

    def _entries(self, kind: type[Item]) -> dict[str, tuple[Path, Table | None]]:
        if kind not in self._index:
            index = self._index[kind] = {}
            for root in self.roots:
                for path in sorted((root / FOLDERS[kind]).glob(_ANY_FILE)):
                    if kind not in SEVERAL_TO_A_FILE:
                        index[fold(path.stem)] = path, None
                        continue
                    try:
                        index.update({key: (path, table) for key, table in read_table(path).items()})
                    except ContentError as error:
                        self.faults[path] = str(error)
        return self._index[kind]

    def _read(self, kind: type[T], key: str, path: Path, table: Table | None) -> T:
        if path in self._reading or len(self._reading) > MOST_NESTING:
            raise ContentError(f"{path} leads back to itself, or through more than {MOST_NESTING} files")
        source = f"{path}" if table is None else f"{path}: [{key}]"
        if not isinstance(table, dict | None):
            raise ContentError(f"{path}: '{key}' must be a table, written [{key}]")
        self._reading.append(path)
        try:
            table = read_table(path) if table is None else folded_keys(table, source)
            name = key.replace("_", " ").title()[:60]
            defaults = self._defaults(kind, key, table, path)
            item = build(kind, {**defaults, "name": name, **table, "id": key}, source, self.get)
            if isinstance(item, Terrain):
                self._check_symbol(item, path)
            self._files[item] = path
            return item
        finally:
            self._reading.pop()

    def _defaults(self, kind: type[Item], key: str, table: Table, path: Path) -> Table:
        if kind is Lesson:
            return {"terrain": tuple(self.every(Terrain)), "rules": DEFAULT_RULES}
        if kind in (Scenario, Expedition):
            return {"terrain": tuple(self.every(Terrain))}
        if kind is not Rules or path == shipped() / FOLDERS[Rules] / f"{DEFAULT_RULES}.toml":
            return {}
        base = fold(str(table.pop("base", DEFAULT_RULES)))
        original = shipped() / FOLDERS[Rules] / f"{base}.toml"
        try:
            # A user's file can take the place of the shipped one that it is based on.
            replaces = base == key and original.is_file() and original != path
            rules = self._read(Rules, base, original, None) if replaces else self.get(Rules, base)
        except ContentError as error:
            raise ContentError(f"{path}: base: {error}") from None
        return {**msgspec.structs.asdict(rules), "text": ""}
