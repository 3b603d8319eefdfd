"""The commands that list content and check it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from cyclopts import Parameter

from game.ai.players import LEVELS
from game.cli.options import Json
from game.cli.output import complain, remark, say, show_json, show_table
from game.content.abilities import Ability, Condition
from game.content.acquisitions import Acquisition, Equipment, Scar, Talent
from game.content.campaigns import Campaign, Region
from game.content.expeditions import Expedition
from game.content.filing import id_of, is_content
from game.content.lessons import Lesson
from game.content.library import FOLDERS, NAMED_BY_EFFECTS, SEVERAL_TO_A_FILE, Library, home, noun
from game.content.model import ContentError, Item, unknown
from game.content.own_stats import stats_declared, stats_named
from game.content.pictures import is_picture, path_of, pictures_named
from game.content.puzzles import Puzzle
from game.content.reading import read_table
from game.content.road_events import RoadEvent
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.warnings import warnings_about
from game.content.warriors import Tradition, Warband, Warrior
from game.language import _, catalogues, po, translated, worded
from game.narration.entries import Worded, entry_words
from game.saves import files, languages
from game.saves.disk import SaveError
from game.typefaces.runs import in_no_font

MOST_LETTERS_NAMED = 8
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


class Examined(NamedTuple):
    kind: str | None
    faults: Sequence[str] = ()
    warnings: Sequence[str] = ()
    #: The sound abilities, conditions, traits or gear, each with its `id`, `name` and `words`.
    entries: Sequence[dict[str, str]] = ()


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
        library.replacement(kind, item.id)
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
    for replacement in replacements:
        remark(replacement)
    for fault in dict.fromkeys(fault for kind in FOLDERS for fault in library.left_out(kind)):
        complain(f"left out: {fault}")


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
    paths: Annotated[list[Path], Parameter(name="FILE", help="Content in TOML, pictures, or saves.")],
    /,
    *,
    json: Json = False,
) -> int:
    """Check warbands, scenarios, rulesets, other content, or saves."""
    reports = []
    for path in paths:
        try:
            found = _examine(path, paths)
        except (ContentError, SaveError) as mistake:
            found = Examined(None, [str(mistake)])
        reports.append({"file": str(path), "ok": not found.faults, **found._asdict()})
        for fault in (*found.faults, *found.warnings):
            complain(fault)
        if not json:
            if not found.faults:
                say(f"{path}: a sound {found.kind}.")
            for entry in found.entries:
                say("  [{id}] {name}".format_map(entry), style="bold")
                if entry["words"]:
                    say("    {words}".format_map(entry))
    sound = all(report["ok"] for report in reports)
    if json:
        show_json({"ok": sound, "files": reports})
    return int(not sound)


def _examine(path: Path, others: list[Path]) -> Examined:
    from game.authoring.kinds import kind_of
    from game.expedition import saving
    from game.expedition.room import crowded_places
    from game.expedition.suiting import suits

    if po.is_catalogue(path.name):
        return _examine_catalogue(path)
    if path.suffix.lower() in (".json", ".jsonl"):
        (saving.read if saving.is_journey(path) else files.read)(path)
        return Examined("save")
    if is_picture(path.name):
        _refuse_undrawable(path)
        return Examined("picture")
    kind = kind_of(path, table := read_table(path))
    library = Library()
    if kind in NAMED_BY_EFFECTS:
        _borrow_neighbours(library, path, others)
    items, faults = library.sound_in(kind, path.absolute())
    unread = [f"a file that cannot be read might change it: {each}" for each in library.unread_behind(*items)]
    warnings = [*library.replacements(*items), *unread]
    if lacking := in_no_font(str(table)):
        shown = ", ".join(f"{each} (U+{ord(each):04X})" for each in lacking[:MOST_LETTERS_NAMED])
        more = f" and {len(lacking) - MOST_LETTERS_NAMED} more" if lacking[MOST_LETTERS_NAMED:] else ""
        warnings.append(
            f"no font on this computer has {shown}{more}. Boxes show instead, until one is installed"
        )
    for _place, name in () if faults else pictures_named(table):
        _refuse_undrawable(path_of(name, home()))
    declared = [*library.own_stats(), *stats_declared(table)]
    warnings += [
        f"{place.removeprefix(': ')}: none of your rulesets has the stat '{key}'. List it under [stats] in one."
        for place, key in stats_named(table)
        if key not in declared
    ]
    if _is_astray(path, items, Library()):
        proper = home() / FOLDERS[kind] / f"{id_of(path)}.toml"
        warnings.append(f"the game does not load it from there. Move it to {proper}")
    for item in items:
        if isinstance(item, Lesson):
            from game.ui.lessons.drill import rehearse

            try:
                rehearse(item)
            except ContentError as mistake:
                raise ContentError(f"{path}: {mistake}") from None
        elif isinstance(item, Puzzle):
            from game.puzzles.lines import vet

            try:
                warnings += vet(item)
            except ContentError as mistake:
                raise ContentError(f"{path}: {mistake}") from None
        elif isinstance(item, Expedition | Campaign):
            for number, difficulty in enumerate(item.difficulties, 1):
                if difficulty.level not in LEVELS:
                    cause = unknown("computer player", difficulty.level, LEVELS)
                    raise ContentError(f"{path}: difficulties {number}: level: {cause}")
            warnings += crowded_places(item) if isinstance(item, Expedition) else ()
        elif isinstance(item, RoadEvent):
            known = library.ids(Region)
            warnings += [
                f"[{item.id}]: regions: {unknown('region', each, known)}"
                for each in item.regions
                if each not in known
            ]
        elif isinstance(item, Acquisition) and not any(
            suits(item, each, library.rules()) for each in library.every(Warrior)
        ):
            warnings.append(
                f"[{item.id}]: it suits none of the warriors that the game has, or could do nothing for them"
            )
        if isinstance(item, Campaign | Region):
            from game.expedition.generator.making import try_out

            try:
                try_out(library, item)
            except ContentError as mistake:
                raise ContentError(f"{path}: {mistake}") from None
        warnings += warnings_about(item)
    return Examined(
        None if faults else noun(kind) + " file" * (kind in SEVERAL_TO_A_FILE),
        faults,
        [f"{path}: warning: {each}" for each in warnings],
        [
            {"id": item.id, "name": item.shown_name, "words": entry_words(item, library)}
            for item in items
            if isinstance(item, Worded)
        ],
    )


def _examine_catalogue(path: Path) -> Examined:
    faults, folder, warnings = po.faults_in(path), languages.folder(), []
    loaded = {each.resolve() for found in catalogues.files_in(folder).values() for each in found}
    if folder.resolve() in path.resolve().parents and path.resolve() not in loaded:
        proper = folder / "CODE" / path.name
        warnings.append(f"{path}: warning: the game does not load it from there. Move it to {proper}")
    return Examined(None if faults else "catalogue", faults, warnings)


def _refuse_undrawable(picture: Path) -> None:
    from game.art.own_pictures import decoded

    decoded(picture)


def _borrow_neighbours(library: Library, path: Path, others: list[Path]) -> None:
    """Abilities, conditions and terrain name one another, so a file of them needs those that come with it.

    They are the others being checked, and those beside it in a folder that is laid out like the user's.
    """
    from game.authoring.kinds import kind_of

    folder, folders = path.resolve().parent, [FOLDERS[kind] for kind in NAMED_BY_EFFECTS]
    beside = (each for name in folders for each in sorted(folder.parent.glob(f"{name}/*")))
    for each in filter(is_content, (path, *others, *(beside if folder.name in folders else ()))):
        with suppress(ContentError):  # its own check tells of that
            if (kind := kind_of(each, read_table(each))) in NAMED_BY_EFFECTS:
                library.borrow(kind, each.absolute())


def _is_astray(path: Path, items: list[Item], library: Library) -> bool:
    """Whether it is in the user's folder, and yet the game does not have what it holds."""
    folders = path.resolve().parents
    if home().resolve() not in folders or (home() / "exports").resolve() in folders:
        return False
    return any(item not in library.every(type(item)) for item in items)
