"""The commands that list content and check it."""

from pathlib import Path
from typing import Annotated, Any

from cyclopts import Parameter

from game.ai.players import LEVELS
from game.cli.options import Json
from game.cli.output import complain, remark, say, show_json, show_table
from game.content.abilities import Ability, Condition
from game.content.acquisitions import Acquisition, Equipment, Scar, Talent
from game.content.campaigns import Campaign, Region
from game.content.expeditions import Expedition
from game.content.lessons import Lesson
from game.content.library import FOLDERS, Library
from game.content.model import Item
from game.content.puzzles import Puzzle
from game.content.replacements import replacement
from game.content.road_events import RoadEvent
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.warriors import Tradition, Warband, Warrior
from game.language import _, translated, worded
from game.narration.entries import entry_words

LISTED: tuple[type[Item], ...] = (
    Scenario,
    Rules,
    Warband,
    Warrior,
    Tradition,
    Ability,
    Condition,
    Expedition,
    Equipment,
    Talent,
    Scar,
    Campaign,
    Region,
    RoadEvent,
    Lesson,
    Puzzle,
)


def list_(*, json: Json = False) -> None:
    """List scenarios, rulesets, warbands, warriors, abilities, other content and AI levels, your own included."""
    library = Library()
    found: dict[str, list[dict[str, Any]]] = {
        FOLDERS[kind]: [
            {
                "id": item.id,
                "name": item.shown_name,
                "text": translated(item.text),
                "file": str(library.file(item)),
                "replaces": library.replaces(kind, item.id),
            }
            | (_particulars(item, library) if json else {})
            for item in library.every(kind)
        ]
        for kind in LISTED
    }
    found["levels"] = [
        {"id": level.id, "name": _(level.name), "text": _(level.text)} for level in LEVELS.values()
    ]
    replacements = [
        replacement(library, kind, item.id)
        for kind in FOLDERS
        for item in library.every(kind)
        if library.replaces(kind, item.id)
    ]
    if json:
        show_json(found)
    else:
        for heading, items in found.items():
            rows = [[item["id"], item["name"], item["text"]] for item in items]
            show_table([[worded(heading, "folder"), _("Name"), ""], *rows], figures=False)
    for each in replacements:
        remark(each)
    for fault in dict.fromkeys(fault for kind in FOLDERS for fault in library.left_out(kind)):
        complain(_("left out: {fault}").format(fault=fault))


def _particulars(item: Item, library: Library) -> dict[str, Any]:
    if isinstance(item, Ability):
        return {"when": item.when, "words": entry_words(item, library)}
    if isinstance(item, Condition | Acquisition):
        return {"words": entry_words(item, library)}
    if isinstance(item, Warrior):
        bundles = filter(None, (item, item.weapon, item.missile))
        return {"abilities": list(dict.fromkeys(each.id for bundle in bundles for each in bundle.abilities))}
    return {}


def check(
    paths: Annotated[list[Path], Parameter(name="FILE", help="Content in TOML, pictures, packs, or saves.")],
    /,
    *,
    json: Json = False,
) -> int:
    """Check warbands, scenarios, rulesets, other content, or saves."""
    from game.cli.examining import examine

    reports = []
    for path in paths:
        found = examine(path, paths)
        reports.append({"file": str(path), "ok": not found.faults, **found._asdict()})
        for fault in (*found.faults, *found.warnings):
            complain(fault)
        if not json:
            if not found.faults:
                say(f"{path}: {found.verdict()}")
            for entry in found.entries:
                say("  [{id}] {name}".format_map(entry), style="bold")
                if entry["words"]:
                    say("    {words}".format_map(entry))
    sound = all(report["ok"] for report in reports)
    if json:
        show_json({"ok": sound, "files": reports})
    return int(not sound)
