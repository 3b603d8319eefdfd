"""The commands that list content and check it."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from game.ai.players import LEVELS
from game.cli.options import Json
from game.cli.output import complain, say, show_json, show_table
from game.content.doubts import doubts_about
from game.content.expeditions import Expedition
from game.content.lessons import Lesson
from game.content.library import FOLDERS, SEVERAL_TO_A_FILE, Library, noun
from game.content.model import ContentError, Item
from game.content.reading import read_table
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.warriors import Tradition, Warband, Warrior
from game.saves import files
from game.saves.disk import SaveError

LISTED: tuple[type[Item], ...] = (Scenario, Rules, Warband, Warrior, Tradition, Expedition, Lesson)


def list_(*, json: Json = False) -> None:
    """List scenarios, rulesets, warbands, warriors, Traditions, expeditions, lessons and AI levels, your own included."""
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
        kind: str | None
        faults: list[str]
        try:
            (kind, doubts), faults = _examine(path), []
        except (ContentError, SaveError) as mistake:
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


def _examine(path: Path) -> tuple[str, list[str]]:
    """What the file is, and any warnings about it."""
    from game.authoring.sharing import kind_of
    from game.expedition import saving

    if path.suffix.lower() in (".json", ".jsonl"):
        (saving.read if saving.is_journey(path) else files.read)(path)
        return "save", []
    kind = kind_of(path, read_table(path))
    doubts = []
    for item in Library().all_in(kind, path.absolute()):
        if isinstance(item, Lesson):
            from game.ui.lessons.drill import rehearse

            try:
                rehearse(item)
            except ContentError as mistake:
                raise ContentError(f"{path}: {mistake}") from None
        elif isinstance(item, Scenario):
            doubts = [f"{path}: warning: {doubt}" for doubt in doubts_about(item)]
    return noun(kind) + " file" * (kind in SEVERAL_TO_A_FILE), doubts
