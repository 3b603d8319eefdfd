"""One file to send to someone, and taking in such a file."""

from dataclasses import dataclass
from pathlib import Path

import tomlkit
from msgspec import structs

from game.authoring.abilities import self_contained
from game.authoring.own_files import free_name, free_path, is_own, read_text, write_checked
from game.authoring.writing import Writer
from game.content.filing import is_content
from game.content.library import FOLDERS, SEVERAL_TO_A_FILE, Library, noun
from game.content.model import ContentError, Item
from game.content.reading import MOST_BYTES, Table, fold, read_table
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.warriors import Warband, Warrior
from game.saves import exports

IMPORTED: tuple[type[Item], ...] = (Scenario, Warband, Warrior, Rules)
_WHAT_IMPORTS = "The game imports a scenario, a warband, a warrior or a ruleset, each a .toml file."


def export(item: Item) -> Path:
    """With its warriors, gear, abilities and all else written out, so that it needs no other file."""
    heading = f"# A {noun(type(item))} for Counterblow. Drop this file on the game's window to import it.\n\n"
    content = (heading + Writer(None).text(self_contained(item, Library()))).encode()
    if len(content) > MOST_BYTES:
        raise ContentError(
            f"Written out, {item.name} takes {len(content):,} bytes, and a file can have {MOST_BYTES:,}. "
            "Use fewer warriors, or shorter texts."
        )
    return exports.export(item.name, ".toml", content)


def kind_of(path: Path, table: Table) -> type[Item]:
    """In the game's own folders, as the folder says. Elsewhere, the kind that its keys fit best."""
    folder = path.resolve().parent
    is_filed = folder.parent in (root.resolve() for root in Library().roots)
    only_tables = all(isinstance(each, dict) for each in table.values())
    inner = {fold(key) for each in table.values() for key in each} if only_tables else set(table)

    def fit(kind: type[Item]) -> tuple[int, ...]:
        several, named = kind in SEVERAL_TO_A_FILE, fold(folder.name) == FOLDERS[kind]
        keys, fields = inner if several else set(table), structs.fields(kind)
        known = keys & {*(each.encode_name for each in fields), *(["base"] if kind is Rules else [])}
        hinted = named or noun(kind)[:-1] in fold(path.stem)
        complete = all(each.encode_name in keys for each in fields if each.required)
        score = len(known) - len(keys - known)
        return named and is_filed, only_tables or not several, score, hinted, several == only_tables, complete

    return max(FOLDERS, key=fit)


@dataclass
class Arrival:
    """A sound file from elsewhere, which has not been taken in yet."""

    item: Item
    text: str
    #: What the library already has under the same id or name.
    rival: Item | None
    #: The rival's file, if that is the user's own. A shipped one is never replaced.
    replaceable: Path | None

    @property
    def is_known(self) -> bool:
        return self.rival is not None and structs.replace(self.item, id=self.rival.id) == self.rival

    def add(self) -> Item:
        """Beside any rival, under an id and a name of its own."""
        kind, document = type(self.item), tomlkit.parse(self.text)
        key = next((key for key in document if fold(key) == "name"), "name")
        path = free_path(kind, self.item.id.lstrip(". ")[:80])
        name = free_name(kind, self.item.name, Library())
        if name != self.item.name or path.stem != self.item.id:
            document[key] = name
        return write_checked(kind, path, tomlkit.dumps(document))

    def replace(self) -> Item:
        assert self.replaceable
        return write_checked(type(self.item), self.replaceable, self.text)


def examine(path: Path) -> Arrival:
    """Changes nothing. Raises `ContentError` or `SaveError` for a file that cannot be imported."""
    if not is_content(path):
        is_save = path.suffix.lower() in (".json", ".jsonl")
        hint = " If it is a saved battle, open it with: counterblow replay FILE" * is_save
        raise ContentError(f"{path} is not a .toml file. {_WHAT_IMPORTS}{hint}")
    library, table = Library(), read_table(path)
    kind, keys = kind_of(path, table), set(table)
    if kind not in IMPORTED or (
        not keys & set(kind.__struct_fields__) - set(Item.__struct_fields__) and "base" not in keys
    ):
        raise ContentError(
            f"{path} is none of the things that can be imported. {_WHAT_IMPORTS} "
            "Abilities, conditions, gear, traits, terrain, Traditions and expeditions go in their own folders, "
            f"in {library.roots[-1]}"
        )
    item = library.find(kind, str(path.absolute()))
    rivals = [
        each for each in library.every(kind) if each.id == item.id or fold(each.name) == fold(item.name)
    ]
    rival = min(
        rivals, key=lambda each: (structs.replace(item, id=each.id) != each, each.id != item.id), default=None
    )
    own = library.file(rival) if rival and is_own(rival, library) else None
    return Arrival(item, read_text(path)[0], rival, own)
