"""The commands that list content and check it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from msgspec import Struct, structs

from game.ai.players import LEVELS
from game.cli.options import Json
from game.cli.output import complain, say, show_json, show_table
from game.content.doubts import doubts_about
from game.content.library import FOLDERS, SEVERAL_TO_A_FILE, Library
from game.content.model import ContentError, Item, unknown
from game.content.reading import build, read_table
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.warriors import Tradition, Warband, Warrior
from game.saves import files

LISTED: tuple[type[Item], ...] = (Scenario, Rules, Warband, Warrior, Tradition)


def list_(*, json: Json = False) -> None:
    """List scenarios, rulesets, warbands, warriors, Traditions and AI levels, your own included."""
    library = Library()
    found = {
        FOLDERS[kind]: [
            {"id": item.id, "name": item.name, "text": item.text, "file": str(library.file(item))}
            for item in library.every(kind)
        ]
        for kind in LISTED
    }
    found["levels"] = [{"id": level.id, "name": level.name, "text": level.text} for level in LEVELS.values()]
    if json:
        show_json(found)
    else:
        for heading, items in found.items():
            rows = [[item["id"], item["name"], item["text"]] for item in items]
            show_table([[heading.title(), "Name", ""], *rows], figures=False)
    for fault in library.faults.values():
        complain(f"left out: {fault}")


def check(
    paths: Annotated[list[Path], Parameter(name="FILE", help="Content in TOML, or saves.")],
    /,
    *,
    json: Json = False,
) -> int:
    """Check warbands, scenarios, rulesets, other content, or saves."""
    reports = []
    for path in paths:
        try:
            kind, faults, doubts = _examine(path)
        except (ContentError, files.SaveError) as mistake:
            kind, faults, doubts = None, [str(mistake)], []
        reports.append(
            {"file": str(path), "kind": kind, "ok": not faults, "faults": faults, "warnings": doubts}
        )
        for fault in (*faults, *doubts):
            complain(fault)
        if not (faults or json):
            say(f"{path}: a sound {kind}.")
    sound = all(report["ok"] for report in reports)
    if json:
        show_json({"ok": sound, "files": reports})
    return int(not sound)


def _examine(path: Path) -> tuple[str | None, list[str], list[str]]:
    """What the file is, the faults that do not stop it from being read, and warnings."""
    if path.suffix.lower() in (".json", ".jsonl"):
        files.read(path)
        return "save", [], []
    library, table = Library(), read_table(path)
    kind = _kind_of(path, set(table))
    if kind in SEVERAL_TO_A_FILE:
        for key, entry in table.items():
            if not isinstance(entry, dict):
                raise ContentError(f"{path}: '{key}' must be a table, written [{key}]")
            build(kind, entry, f"{path}: [{key}]", library.get)
        return f"{kind.__name__.lower()} file", [], []
    item = library.find(kind, str(path.absolute()))
    warriors = dict.fromkeys(_warriors_in(item))
    doubts = (
        [f"{path}: warning: {doubt}" for doubt in doubts_about(item)] if isinstance(item, Scenario) else []
    )
    faults = [f"{path}: {fault}" for warrior in warriors for fault in _unknown_parts(warrior)]
    return "ruleset" if kind is Rules else kind.__name__.lower(), faults, doubts


def _kind_of(path: Path, keys: set[str]) -> type[Item]:
    """As its folder says, or else the kind that knows the most of its keys."""
    for kind, folder in FOLDERS.items():
        if path.absolute().parent.name.lower() == folder:
            return kind
    return max(LISTED, key=lambda kind: (len(keys & set(kind.__struct_fields__)), kind is Rules))


def _warriors_in(value: object) -> Iterator[Warrior]:
    if isinstance(value, Warrior):
        yield value
    if isinstance(value, Struct | tuple):
        for part in structs.astuple(value) if isinstance(value, Struct) else value:
            yield from _warriors_in(part)


def _unknown_parts(warrior: Warrior) -> Iterator[str]:
    from game.art.figures import parts  # it brings in pygame

    for slot, known in parts().items():
        if (part := getattr(warrior.look, slot, None)) and part not in known:
            yield f"{warrior.name or 'a warrior'}: look, {slot}: {unknown('figure part', part, known)}"
