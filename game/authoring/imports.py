"""What has been imported: making the changes, the record of them, and undoing them.

Each import has a folder under `imports/`, with its record and every file of the user's that it put aside. The record
is written first, and has another name while the import is being made or undone, so one that a kill has cut off is known.
"""

import hashlib
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from game.authoring.parcels import File, Parcel
from game.authoring.staging import Changes, Fault, staged
from game.content.filing import id_of
from game.content.library import FOLDERS, Library, home
from game.content.model import ContentError, Item, fold, unknown
from game.frozen import Frozen
from game.language import _
from game.saves.disk import (
    InUse,
    SaveError,
    check_version,
    claim,
    decode,
    delete,
    explained,
    read_bytes,
    rename,
    slug,
    unused_path,
    write_bytes,
)

FORMAT = 1
FOLDER = "imports"
_RECORD, _UNFINISHED, _PUT_ASIDE = "import.json", "unfinished.json", "put_aside"

#: A file in one of the folders of the user's folder, and nowhere else.
Place = Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z ]+(/[^/\\.][^/\\]*)+$")]


class Held(Frozen):
    #: That of its kind, such as `rulesets`, or `pictures` or `locales`.
    folder: str
    id: str
    name: str


class Change(Frozen, omit_defaults=True):
    place: Place
    #: Of what was written. Empty where a file was only put aside.
    digest: str = ""
    puts_aside: bool = False
    #: The entries that were taken out of a file of the user's that holds several, as a file of their own.
    entries: str = ""


class Import(Frozen):
    id: str
    title: str
    text: str
    #: Otherwise it was one loose file.
    is_pack: bool
    time: float
    #: All that it holds, be it new or not.
    held: tuple[Held, ...]
    changes: tuple[Change, ...]
    format: int = FORMAT

    def ids(self, kind: type[Item]) -> list[str]:
        """Of the rulesets, scenarios, lessons, puzzles or other things that it brought."""
        return [each.id for each in self.held if each.folder == FOLDERS[kind]]


class Undoing(NamedTuple):
    #: Where those of its files go that have been changed since.
    edited: list[Path]
    #: What needs it, and will no longer load.
    stranded: list[Fault]


def imports() -> list[Import]:
    """The latest first."""
    return _records(_RECORD)[0]


def unread() -> list[str]:
    """What is wrong with the record of each that `imports` has to leave out."""
    return _records(_RECORD)[1]


def _records(name: str) -> tuple[list[Import], list[str]]:
    found, faults = [], []
    for path in (home() / FOLDER).glob(f"*/{name}"):
        try:
            check_version(content := read_bytes(path), FORMAT, path)
            found.append(msgspec.structs.replace(decode(content, Import, path), id=path.parent.name))
        except SaveError as error:
            faults.append(str(error))
    return sorted(found, key=lambda each: -each.time), faults


def packs() -> list[Import]:
    """Those imports that were packs."""
    return [each for each in imports() if each.is_pack]


def import_called(name: str) -> Import:
    """By its title or its id. Of several with one title, the latest."""
    every = imports()
    for called in (lambda each: fold(each.title), lambda each: each.id):
        if found := next((each for each in every if called(each) == fold(name)), None):
            return found
    raise ContentError(unknown("import", fold(name), (each.id for each in every)))


def carry_out(
    parcel: Parcel, held: tuple[Held, ...], changes: Changes, entries: Mapping[Path, str]
) -> Import:
    """All of the changes, or none. `entries` are what they take out of files that hold several."""
    folder = unused_path(home() / FOLDER, slug(parcel.title) or "import", "")
    listed = tuple(
        Change(
            path.relative_to(home()).as_posix(),
            _digest(file.content) if file else "",
            path.is_symlink() or path.exists(),
            entries.get(path, ""),
        )
        for path, file in changes.items()
    )
    # In order, whatever the clock does.
    moment = max([time.time(), *(each.time + 0.001 for each in imports())])
    record = Import(folder.name, parcel.title, parcel.text, parcel.is_pack, moment, held, listed)
    with _alone():
        try:
            write_bytes(folder / _UNFINISHED, msgspec.json.encode(record))
            for change, (path, file) in zip(listed, changes.items(), strict=True):
                if change.puts_aside:
                    _move(path, _original(record, change))
                if file:
                    write_bytes(path, file.content)
            _rename_record(record, _UNFINISHED, _RECORD)
        except BaseException:
            _take_back(record)
            raise
    return record


def undoing(record: Import) -> Undoing:
    """What undoing it would come to. It is refused while a later import has any of the same files or things."""
    places, since = {each.place for each in record.changes}, [it for it in imports() if it.time > record.time]
    _refuse_for(record, [later for later in since if places & {each.place for each in later.changes}])
    changes: dict[Path, File | None] = {}
    for change in _made(record):
        path, original = home() / change.place, _original(record, change)
        if change.entries and _is_edited(change):
            changes[_beside(path)] = File(change.entries.encode(), str(path))
        else:
            changes[path] = File(read_bytes(original), str(path)) if original.is_file() else None
    with staged(changes) as stage:
        now = Library()
        gone = {
            (kind, key) for kind in FOLDERS for key in {*now.own_ids(kind)} - {*stage.library.own_ids(kind)}
        }
        _refuse_for(record, [later for later in since if any(key in later.ids(kind) for kind, key in gone)])
        edited = [
            _keeping(record) / each.place for each in _made(record) if _is_edited(each) and not each.entries
        ]
        return Undoing(edited, stage.spoilt())


def _refuse_for(record: Import, in_the_way: list[Import]) -> None:
    for later in in_the_way:
        text = _("“{later}” was imported after “{title}”, and has some of the same things. Undo that first.")
        raise ContentError(text.format(later=later.title, title=record.title))


def undo(record: Import) -> Undoing:
    """Takes out what it brought, and puts back what it replaced."""
    outcome = undoing(record)
    with _alone():
        _rename_record(record, _RECORD, _UNFINISHED)
        try:
            _take_back(record)
        except SaveError:  # it stays in the list, to be undone when the disk allows
            _rename_record(record, _UNFINISHED, _RECORD)
            raise
    return outcome


def take_back_unfinished() -> None:
    """Whatever was being imported or undone when the game was killed. Half a pack is of no use to anyone."""
    with suppress(InUse), _alone():
        for record in _records(_UNFINISHED)[0]:
            _take_back(record)


@contextmanager
def _alone() -> Iterator[None]:
    """So that a copy of the game that is starting does not take back what this one is in the middle of."""
    lock = home() / f"{FOLDER}.lock"
    held = claim(lock, _("Another copy of Counterblow is using {path}, so this one leaves it alone."))
    try:
        yield
    finally:
        held.close()
        with suppress(OSError):
            lock.unlink()


def _rename_record(record: Import, old: str, new: str) -> None:
    with explained(folder := home() / FOLDER / record.id, "written"):
        rename(folder / old, folder / new)


def _keeping(record: Import) -> Path:
    return unused_path(home() / "exports", f"{record.id}_changed", "")


def _take_back(record: Import) -> None:
    keeping = _keeping(record)
    for change in _made(record):
        path = home() / change.place
        if change.entries and _is_edited(change):
            write_bytes(_beside(path), change.entries.encode())
            continue
        if _is_edited(change):
            _move(path, keeping / change.place)
        delete(path)
        if change.puts_aside:
            _move(_original(record, change), path)
        with suppress(OSError):  # each goes only if it is empty
            for folder in Path(change.place).parents[:-1]:
                (home() / folder).rmdir()
    with explained(folder := home() / FOLDER / record.id, "deleted"):
        if folder.is_dir():
            shutil.rmtree(folder)
    with suppress(OSError):
        folder.parent.rmdir()


def _made(record: Import) -> list[Change]:
    """Without any whose file was never put aside, or is back already, as when the game was stopped halfway."""
    originals = ((each, _original(record, each)) for each in record.changes)
    return [
        each
        for each, original in originals
        if not each.puts_aside or original.is_symlink() or original.exists()
    ]


def _is_edited(change: Change) -> bool:
    with explained(path := home() / change.place, "read"):
        return path.is_file() and _digest(path.read_bytes()) != change.digest


def _original(record: Import, change: Change) -> Path:
    return home() / FOLDER / record.id / _PUT_ASIDE / change.place


def _beside(path: Path) -> Path:
    return unused_path(path.parent, id_of(path), ".toml")


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _move(path: Path, to: Path) -> None:
    """It needs no room on the disk, and a link stays a link."""
    with explained(path, "moved"):
        to.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(path, to)
