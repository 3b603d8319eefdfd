"""Finds content by id, in `data/` and in the user's folder, and reads a file only when it is wanted."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec
import platformdirs

from game.content.abilities import Ability, Condition, Terrain
from game.content.acquisitions import Equipment, Scar, Talent
from game.content.campaigns import Campaign, Region
from game.content.dials import dials
from game.content.expeditions import Expedition
from game.content.filing import Drawer, Entry, id_of, is_content, symbol_in, tables_in
from game.content.lessons import Lesson
from game.content.linking import linked
from game.content.model import ContentError, Item, near, placed, shown_noun, unknown
from game.content.model import noun as noun
from game.content.own_dice import with_dice_settled
from game.content.own_stats import stats_declared, stats_named, with_inherited
from game.content.pictures import path_of, pictures_named, read_picture
from game.content.puzzles import Puzzle
from game.content.reading import Lookup, Table, build, changes_in, fold, folded_keys, read_table
from game.content.road_events import RoadEvent
from game.content.rules import Rules
from game.content.scenarios import Scenario, UnknownSymbolError
from game.content.warriors import Tradition, Trait, Warband, Warrior, Weapon
from game.language import _
from game.packaged import travelling_home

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
    Ability: "abilities",
    Condition: "conditions",
    Expedition: "expeditions",
    Campaign: "campaigns",
    Region: "regions",
    RoadEvent: "events",
    Equipment: "equipment",
    Talent: "talents",
    Scar: "scars",
    Lesson: "lessons",
    Puzzle: "puzzles",
}
KINDS = {folder: kind for kind, folder in FOLDERS.items()}
#: These are small, so a file holds several, each a table named by its id. Any other has a file to itself.
SEVERAL_TO_A_FILE = (Weapon, Trait, Terrain, Ability, Condition, Equipment, Talent, Scar, RoadEvent)
#: These may name one another in a ring, so each is first read bare: without the definitions of what it names.
NAMED_BY_EFFECTS = (Ability, Condition, Terrain)
#: A shipped one of these rests on shipped content alone: it stands for a published system, or quotes figures.
SELF_CONTAINED = (Rules, Lesson, Puzzle)

Key = tuple[type[Item], str]


def home() -> Path:
    """The user's folder: own content, saves and settings."""
    if moved := os.environ.get("COUNTERBLOW_HOME"):
        return Path(moved).expanduser()
    return travelling_home() or platformdirs.user_data_path("counterblow", appauthor=False)


@cache
def shipped() -> Path:
    return Path(str(files("game.data")))


def own_file(kind: type[Item], key: str) -> Path | None:
    """The user's file that counts for that id, however its name is spelt."""
    entries = drawer_in(home(), kind).entries.get(key, ())
    return next((entry.path for entry in entries if not entry.misnamed), None)


def drawer_in(root: Path, kind: type[Item]) -> Drawer:
    near_misses = (noun(kind), f"{noun(kind)}s", kind.__name__.lower())
    return Drawer(root, FOLDERS[kind], near_misses, kind in SEVERAL_TO_A_FILE)


@cache
def tabletop_rulesets() -> tuple[str, ...]:
    """Their ids. Any other ruleset is a house rule."""
    return tuple(read_table(shipped() / "tabletop.toml")["rulesets"])


class Library:
    """Where the user's folder and `data/` have the same id, the user's counts.

    A file that cannot be read hides no other, so before showing a result, see `replacements.vouch_for`.
    """

    def __init__(self, *roots: Path) -> None:
        self.roots = roots or (shipped(), home())
        #: What is wrong with each file that a listing had to leave out.
        self.faults: dict[Path, str] = {}
        self._drawers: dict[type[Item], list[Drawer]] = {}
        self._items: dict[tuple[Key, bool], Item] = {}
        self._left_out: dict[Key, str] = {}
        self._files: dict[Item, Path] = {}
        #: The ids that each item was made from, at any depth.
        self._sources: dict[Item, set[Key]] = {}
        #: What is being read, the innermost last, each with the ids that it has asked for so far.
        self._reading: dict[tuple[Path, str, bool], set[Key]] = {}

    def get(self, kind: type[T], key: str, bare: bool = False) -> T:
        key = fold(key)
        if not (item := self._items.get(((kind, key), bare))):
            if not (entries := self._entries(kind, key)):
                raise ContentError(" ".join([unknown(noun(kind), key, self.ids(kind)), *self.unread(kind)]))
            self._refuse_clash(kind, key)
            if entries[0].misnamed:
                raise ContentError(entries[0].misnamed)
            item = self._as_shipped(kind, key, bare) or self._read(kind, key, entries[0], bare)
            self._items[(kind, key), bare] = item
            self._sources[item].add((kind, key))
        for asked in self._reading.values():
            asked |= self._sources[item]
        return cast(T, item)

    def find(self, kind: type[T], key_or_file: str) -> T:
        """By id, or from the file that is named."""
        # Unlike pathlib's, these two raise nothing for a name that could not be a file's.
        path = Path(os.path.expanduser(key_or_file))  # noqa: PTH111
        is_file = not self._entries(kind, fold(key_or_file)) and os.path.isfile(path)  # noqa: PTH113
        if is_file or is_content(path):
            return self._from_file(kind, id_of(path), Entry(path))
        return self.get(kind, key_or_file)

    def sound_in(self, kind: type[T], path: Path) -> tuple[list[T], list[str]]:
        """What can be read of one file, and what is wrong with each of its other entries."""
        tables: dict[str, Table | None] = {}
        items, faults = [], []
        try:
            tables.update(tables_in(path) if kind in SEVERAL_TO_A_FILE else [(id_of(path), None)])
        except ContentError as error:
            faults.append(str(error))
        for key, table in tables.items():
            try:
                if self._is_filed(kind, key, path):
                    self.get(kind, key)  # refuses a clash, and a name that does not load
                items.append(self._from_file(kind, key, Entry(path, table)))
            except ContentError as error:
                faults.append(str(error))
        return items, list(dict.fromkeys(faults))

    def borrow(self, kind: type[Item], path: Path) -> None:
        """Knows what that file holds too, wherever it is. It takes the place of nothing."""
        self._drawers_of(kind)[-1].lend(path, self.ids(kind))

    def forget(self, kind: type[Item], key: str) -> None:
        """As if the user had no file for that id: to find out what needs it, before anything else is read."""
        self._drawers_of(kind)[-1].entries.pop(key, None)

    def pass_over(self, kind: type[Item], key: str, fault: str) -> None:
        """The user's file for that id then counts as unread, and the shipped one that it replaces serves."""
        own = self._drawers_of(kind)[-1]
        path = own.entries.pop(key)[0].path
        own.unread[path] = self.faults[path] = fault

    def own_ids(self, kind: type[Item]) -> list[str]:
        return list(self._drawers_of(kind)[-1].entries)

    def every(self, kind: type[T]) -> list[T]:
        """All that can be read. One broken file hides no other."""
        items = []
        for key in self.ids(kind):
            try:
                items.append(self.get(kind, key))
            except ContentError as error:
                self.faults[self.file_of(kind, key)] = self._left_out[kind, key] = str(error)
        return items

    def left_out(self, kind: type[Item]) -> list[str]:
        """What is wrong with each that `every` leaves out."""
        self.every(kind)
        faults = (fault for (its_kind, _key), fault in self._left_out.items() if its_kind is kind)
        return list(dict.fromkeys([*self.unread(kind), *faults]))

    def reword(self) -> None:
        """Finds its faults again, in the language that is spoken now."""
        looked_at, listed = list(self._drawers), dict.fromkeys(kind for kind, _key in self._left_out)
        self.faults, self._drawers, self._left_out = {}, {}, {}
        for kind in looked_at:
            self._drawers_of(kind)
        for kind in listed:
            self.every(kind)

    def ids(self, kind: type[Item]) -> list[str]:
        """Those of broken files too."""
        return list(dict.fromkeys(key for drawer in self._drawers_of(kind) for key in drawer.entries))

    def file(self, item: Item) -> Path:
        """Where it was read from. For a changed copy, that is the file of its id."""
        return self._files.get(item) or self.file_of(type(item), item.id)

    def file_of(self, kind: type[Item], key: str) -> Path:
        return self._entries(kind, key)[0].path

    def rules(self, key_or_file: str = DEFAULT_RULES, settings: Iterable[str] = ()) -> Rules:
        return self.with_settings(self.find(Rules, key_or_file), settings)

    def rules_for(self, scenario: Scenario | None) -> Rules:
        """What it is played under, unless others are asked for."""
        return (scenario and scenario.rules) or self.rules()

    def with_settings(self, rules: Rules, settings: Iterable[str]) -> Rules:
        """With dials turned by `KEY=VALUE`."""
        return self.turned(rules, changes_in(settings, "--set"), "--set")

    def turned(self, rules: Rules, changes: Mapping[str, Any], source: str) -> Rules:
        for key in changes:
            if key not in dials():
                raise ContentError(f"{source}: {unknown('dial', key, dials())}")
        if not changes:
            return rules
        table = {**msgspec.structs.asdict(rules), **with_dice_settled(dict(changes))}
        try:
            turned = build(Rules, table, source, self.get)
        except ContentError as error:
            if str(error) != placed(source, error.__cause__):  # it is in the value, whatever the ruleset
                raise
            raise ContentError(source, rules.at_fault(error.__cause__)) from None
        self._sources[turned] = self.sources_of(rules)
        return turned

    def replaces(self, kind: type[Item], key: str) -> bool:
        """Whether a file of the user's takes the place of a shipped one under that id."""
        return sum(key in drawer.entries for drawer in self._drawers_of(kind)) > 1

    def unread(self, kind: type[Item]) -> list[str]:
        """What is wrong with each file that could hold any id of that kind, as it cannot be read."""
        return [fault for drawer in self._drawers_of(kind) for fault in drawer.unread.values()]

    def sources_of(self, value: object) -> set[Key]:
        """The ids that it was made from, at any depth."""
        if isinstance(value, Item):
            if value not in self._sources and self._entries(type(value), value.id):
                with suppress(ContentError):  # another library read it, or it is a changed copy
                    filed = self.get(type(value), value.id)
                    if isinstance(value, Rules) and value.name == filed.name:
                        value = filed
            if value in self._sources:
                return set(self._sources[value])
        if isinstance(value, msgspec.Struct):
            value = msgspec.structs.astuple(value)
        return set().union(*map(self.sources_of, value)) if isinstance(value, tuple | list) else set()

    @property
    def _originals(self) -> "Library":
        """Of shipped content alone."""
        return standard_library() if self.roots[1:] else self

    @property
    def _extends_shipped(self) -> bool:
        return len(self.roots) > 1 and self.roots[0] == shipped()

    def _as_shipped(self, kind: type[Item], key: str, bare: bool) -> Item | None:
        """Shipped content is read once for all libraries. It serves where the user has no file of a kind that it uses."""

        def untouched(its_kind: type[Item]) -> bool:
            return not any(drawer.entries or drawer.unread for drawer in self._drawers_of(its_kind)[1:])

        if not (self._extends_shipped and untouched(kind)):
            return None
        item = self._originals.get(kind, key, bare)
        sources = self._originals._sources[item]
        if not all(map(untouched, {its_kind for its_kind, _key in sources})):
            return None
        self._sources[item] = set(sources)
        return item

    def _drawers_of(self, kind: type[Item]) -> list[Drawer]:
        if kind not in self._drawers:
            shared = self._originals._drawers_of(kind) if self._extends_shipped else []
            self._drawers[kind] = [*shared, *(drawer_in(root, kind) for root in self.roots[len(shared) :])]
            for drawer in self._drawers[kind]:
                self.faults |= drawer.unread
        return self._drawers[kind]

    def _entries(self, kind: type[Item], key: str) -> list[Entry]:
        return next((each.entries[key] for each in self._drawers_of(kind)[::-1] if key in each.entries), [])

    def _is_filed(self, kind: type[Item], key: str, path: Path) -> bool:
        with suppress(OSError):  # not by name, as macOS takes one in any letter case
            return any(entry.path.samefile(path) for entry in self._entries(kind, key))
        return False

    def _refuse_clash(self, kind: type[Item], key: str) -> None:
        first, *others = self._entries(kind, key)
        if others:
            words = _("{file} and {other} both define the {kind} '{key}'. Rename or remove one.")
            raise ContentError(
                words.format(file=first.path, other=others[0].path, kind=shown_noun(noun(kind)), key=key)
            )

    def _refuse_shared_symbol(self, terrain: Terrain, path: Path) -> None:
        """Nothing says which of the user's two a map was drawn with, so neither loads. A shipped one does."""
        if _is_shipped(path):
            return
        for key in self.ids(Terrain):
            for rival in self._entries(Terrain, key):
                if key != terrain.id and not rival.misnamed and symbol_in(rival.table) == terrain.symbol:
                    raise ContentError(
                        f"{path}: [{terrain.id}]: symbol",
                        _("'{symbol}' already draws {key}, in {path}. Pick another.").format(
                            symbol=terrain.symbol, key=key, path=rival.path
                        ),
                    )

    def _from_file(self, kind: type[T], key: str, entry: Entry) -> T:
        item = self._read(kind, key, entry)
        if self._is_filed(kind, key, entry.path):
            self._sources[item].add((kind, key))
        return item

    def _read(self, kind: type[T], key: str, entry: Entry, bare: bool = False) -> T:
        path = entry.path
        source = f"{path}" if entry.table is None else f"{path}: [{key}]"
        if (path, key, bare) in self._reading or len(self._reading) > MOST_NESTING:
            raise ContentError(
                _("{source} leads back to itself, or through more than {most} files").format(
                    source=source, most=MOST_NESTING
                )
            )
        library = self._originals if kind in SELF_CONTAINED and _is_shipped(path) else self

        def named(wanted: type[Item], name: str) -> Item:
            return library.get(wanted, name, wanted in NAMED_BY_EFFECTS)

        def lookup(wanted: type[Item], name: str) -> Item:
            # A user's file can be based on the shipped one whose place it takes.
            is_original = (wanted, name) == (kind, key) and self._originals._entries(kind, key)
            if is_original and not _is_shipped(path):
                return self._originals.get(wanted, name, wanted in NAMED_BY_EFFECTS)
            return named(wanted, name)

        asked = self._reading[path, key, bare] = set()
        try:
            table, source = self._written(kind, key, entry, source)
            name = key.replace("_", " ").title()[:60]
            defaults = library._defaults(kind, table, path, lookup)
            if not _is_shipped(path):
                self._refuse_unknown_names(table, source)
            if kind is Rules:
                table = with_inherited(with_dice_settled(table), defaults.get("stats", ()))
            item = build(kind, {**defaults, "name": name, **table, "id": key}, source, lookup)
            if isinstance(item, Rules):
                item = cast(T, item.on_top_of(defaults.get("abilities", ())))
            if not bare:
                item = linked(item, source, named)
        except ContentError as error:
            if isinstance(error.__cause__, UnknownSymbolError):  # its terrain may have been left out
                raise ContentError("\n".join([str(error), *library.left_out(Terrain)])) from None
            raise
        finally:
            del self._reading[path, key, bare]
        if isinstance(item, Terrain):
            self._refuse_shared_symbol(item, path)
        elif isinstance(item, Scenario | Lesson | Expedition | Puzzle | Region):
            _refuse_unclear_legend(item, source)
        self._files[item] = path
        self._sources.setdefault(item, set()).update(asked)
        return item

    def _refuse_unknown_names(self, table: Table, source: str) -> None:
        """Of pictures and stats. The models cannot, as a save plays on without the files that these name."""
        for place, name in pictures_named(table, source):
            try:
                read_picture(path_of(name, self.roots[-1]))
            except ContentError as error:
                raise ContentError(f"{place}: {error}") from None
        for place, key in stats_named(table, source):
            # One that is like none may be from a ruleset that is kept elsewhere. `check` warns of it.
            if key not in (known := [*self.own_stats(), *stats_declared(table)]) and near(key, known):
                raise ContentError(f"{place}: {unknown('stat', key, known)}")

    def own_stats(self) -> list[str]:
        """The ids of the stats that rulesets add. They are only looked at, as one may need what is being read."""
        found: list[str] = []
        for key in self.ids(Rules):
            with suppress(ContentError):
                path = self.file_of(Rules, key)
                found += () if _is_shipped(path) else stats_declared(read_table(path))
        return found

    def _written(self, kind: type[Item], key: str, entry: Entry, source: str) -> tuple[Table, str]:
        """What its file says, and what to blame for a mistake in that."""
        return read_table(entry.path) if entry.table is None else folded_keys(entry.table, source), source

    def _defaults(self, kind: type[Item], table: Table, path: Path, lookup: Lookup) -> Table:
        if kind is Lesson:
            return {"terrain": tuple(self.every(Terrain)), "rules": DEFAULT_RULES}
        if kind is Expedition:
            pools: dict[str, type[Item]] = {
                "terrain": Terrain,
                "talents": Talent,
                "scars": Scar,
                "finds": Equipment,
            }
            return {key: tuple(self.every(each)) for key, each in pools.items() if key not in table}
        if kind in (Scenario, Puzzle, Region):
            return {"terrain": tuple(self.every(Terrain))}
        if kind is not Rules or (_is_shipped(path) and id_of(path) == DEFAULT_RULES):
            return {}
        try:
            rules = lookup(Rules, fold(str(table.pop("base", DEFAULT_RULES))))
        except ContentError as error:
            raise ContentError(f"{path}: base: {error}") from None
        return {**msgspec.structs.asdict(rules), "text": ""}


@cache
def standard_library() -> Library:
    """Of shipped content alone, for whatever must be the same in everyone's copy of the game."""
    return Library(shipped())


def _is_shipped(path: Path) -> bool:
    return path.parent.parent == shipped() or path.resolve().parent.parent == shipped().resolve()


def _refuse_unclear_legend(item: Scenario | Lesson | Expedition | Puzzle | Region, source: str) -> None:
    """It is no rule of the models, as an older save may hold such a legend."""
    legend: dict[str, Terrain] = {}
    for kind in item.terrain:
        if (rival := legend.setdefault(kind.symbol, kind)) != kind:
            raise ContentError(
                f"{source}: terrain",
                _("'{symbol}' draws both {rival} and {kind}").format(
                    symbol=kind.symbol, rival=rival.name, kind=kind.name
                ),
            )
    for number, place in enumerate(item.places if isinstance(item, Expedition) else (), 1):
        if place.scenario:
            _refuse_unclear_legend(place.scenario, f"{source}: places {number}: scenario")
