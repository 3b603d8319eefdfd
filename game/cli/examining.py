"""What `check` finds in one file."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import Raw

from game.ai.players import LEVELS
from game.authoring import arrivals
from game.authoring.kinds import kind_of
from game.content.acquisitions import Acquisition
from game.content.campaigns import Campaign, Region
from game.content.expeditions import Expedition
from game.content.filing import id_of, is_content
from game.content.lessons import Lesson
from game.content.library import FOLDERS, NAMED_BY_EFFECTS, SEVERAL_TO_A_FILE, Library, home, noun
from game.content.model import ContentError, Item, placed, shown_noun, unknown
from game.content.own_stats import stats_declared, stats_named
from game.content.pictures import is_picture, path_of, pictures_named
from game.content.puzzles import Puzzle
from game.content.reading import Table, read_table
from game.content.replacements import replaced_in, unread_behind
from game.content.road_events import RoadEvent
from game.content.warnings import warnings_about
from game.content.warriors import Warrior
from game.expedition import saving
from game.expedition.generator.making import try_out
from game.expedition.room import crowded_places
from game.expedition.suiting import suits
from game.language import _, catalogues, checking, po
from game.lessons.drill import rehearse
from game.narration.entries import entries_in
from game.puzzles.lines import vet
from game.saves import files, languages
from game.saves.disk import SaveError, decode, read_bytes
from game.typefaces.runs import in_no_font

MOST_LETTERS_NAMED = 8


class Examined(NamedTuple):
    kind: str | None
    faults: Sequence[str] = ()
    warnings: Sequence[str] = ()
    #: The sound abilities, conditions, traits or gear, each with its `id`, `name` and `words`.
    entries: Sequence[dict[str, str]] = ()

    def verdict(self) -> str:
        """Of one that has no faults."""
        assert self.kind
        words = _("a sound {kind} file.") if self.kind.endswith(" file") else _("a sound {kind}.")
        return words.format(kind=shown_noun(self.kind.removesuffix(" file")))


def examine(path: Path, others: list[Path]) -> Examined:
    """`others` are all that are being checked."""
    try:
        if po.is_catalogue(path.name):
            return _examine_catalogue(path)
        if path.suffix.lower() in (".json", ".jsonl"):
            _read_save(path)
            return Examined("save")
        if path.suffix.lower() == ".zip":
            arrivals.examine(path)
            return Examined("pack")
        if is_picture(path.name):
            _refuse_undrawable(path)
            return Examined("picture")
        return _examine_content(path, others)
    except (ContentError, SaveError) as mistake:
        return Examined(None, [str(mistake)])


def _read_save(path: Path) -> None:
    keys = decode(read_bytes(path), dict[str, Raw], path) if path.suffix.lower() == ".json" else None
    if keys and not keys.keys() & {"journey", "setup", "state", "history"}:
        raise SaveError(_("{path} is not a saved battle or expedition.").format(path=path))
    (saving.read if keys and "journey" in keys else files.read)(path)


def _examine_content(path: Path, others: list[Path]) -> Examined:
    kind, library = kind_of(path, table := read_table(path)), Library()
    if kind in NAMED_BY_EFFECTS:
        _borrow_neighbours(library, path, others)
    items, faults = library.sound_in(kind, path.absolute())
    for _place, name in () if faults else pictures_named(table):
        _refuse_undrawable(path_of(name, home()))
    unread = [
        _("a file that cannot be read might change it: {fault}").format(fault=fault)
        for fault in unread_behind(library, *items)
    ]
    warnings = [*replaced_in(library, *items), *unread, *_lacking(table, library)]
    if _is_astray(path, items, Library()):
        proper = home() / FOLDERS[kind] / f"{id_of(path)}.toml"
        warnings.append(_("the game does not load it from there. Move it to {proper}").format(proper=proper))
    try:
        warnings += [each for item in items for each in (*_tried(item, library), *warnings_about(item))]
    except ContentError as mistake:
        raise ContentError(f"{path}: {mistake}") from None
    return Examined(
        None if faults else noun(kind) + " file" * (kind in SEVERAL_TO_A_FILE),
        faults,
        [_warning(path, each) for each in warnings],
        [
            {"id": entry.id, "name": entry.shown_name, "words": words}
            for item in items
            for entry, words in entries_in(item, library)
        ],
    )


def _warning(path: Path, cause: str) -> str:
    return placed(path, _("warning: {cause}").format(cause=cause))


def _lacking(table: Table, library: Library) -> Iterator[str]:
    """Warnings of the letters and the stats that it uses, and that this computer does not have."""
    if lacking := in_no_font(str(table)):
        shown = ", ".join(f"{each} (U+{ord(each):04X})" for each in lacking[:MOST_LETTERS_NAMED])
        if (more := len(lacking) - MOST_LETTERS_NAMED) > 0:
            shown = _("{letters} and {count} more").format(letters=shown, count=more)
        yield _("no font on this computer has {letters}. Boxes show instead, until one is installed").format(
            letters=shown
        )
    declared = [*library.own_stats(), *stats_declared(table)]
    for place, key in stats_named(table):
        if key not in declared:
            yield placed(
                place.removeprefix(": "),
                _("none of your rulesets has the stat '{key}'. List it under [stats] in one.").format(
                    key=key
                ),
            )


def _tried(item: Item, library: Library) -> Iterator[str]:
    """The warnings that reading alone cannot give. A `ContentError` if it cannot be played."""
    for number, difficulty in enumerate(
        item.difficulties if isinstance(item, Expedition | Campaign) else (), 1
    ):
        if difficulty.level not in LEVELS:
            cause = unknown("computer player", difficulty.level, LEVELS)
            raise ContentError(f"difficulties {number}: level: {cause}")
    match item:
        case Lesson():
            rehearse(item)
        case Puzzle():
            yield from vet(item)
        case Expedition():
            yield from crowded_places(item)
        case Campaign() | Region():
            try_out(library, item)
        case RoadEvent():
            known = library.ids(Region)
            for each in item.regions:
                if each not in known:
                    yield f"[{item.id}]: regions: {unknown('region', each, known)}"
        case Acquisition() if not any(suits(item, each, library.rules()) for each in library.every(Warrior)):
            yield placed(
                f"[{item.id}]",
                _("it suits none of the warriors that the game has, or could do nothing for them"),
            )


def _examine_catalogue(path: Path) -> Examined:
    faults, folder, warnings = checking.faults_in(path), languages.folder(), []
    loaded = {each.resolve() for found in catalogues.files_in(folder).values() for each in found}
    if folder.resolve() in path.resolve().parents and path.resolve() not in loaded:
        proper = folder / "CODE" / path.name
        warnings.append(
            _warning(
                path, _("the game does not load it from there. Move it to {proper}").format(proper=proper)
            )
        )
    return Examined(None if faults else "catalogue", faults, warnings)


def _refuse_undrawable(picture: Path) -> None:
    from game.art.own_pictures import decoded

    decoded(picture)


def _borrow_neighbours(library: Library, path: Path, others: list[Path]) -> None:
    """Abilities, conditions and terrain name one another, so a file of them needs those that come with it.

    They are the others being checked, and those beside it in a folder that is laid out like the user's.
    """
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
