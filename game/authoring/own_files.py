"""The user's own content on disk: storing it, and deleting it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from msgspec import Struct, structs

from game.authoring.abilities import filed
from game.authoring.bundles import copy_of
from game.authoring.entries import with_entry, without_entry
from game.authoring.links import Links, up_to_date
from game.authoring.merging import Choices, merged
from game.authoring.writing import Writer
from game.content.library import FOLDERS, SEVERAL_TO_A_FILE, Library, home, noun, own_file, standard_library
from game.content.model import ContentError, Item, numbered
from game.content.reading import fold, read_table
from game.content.scenarios import Scenario
from game.content.warriors import Tradition, Warband, Warrior
from game.saves import disk
from game.saves.disk import MOST_LETTERS, SaveError, explained, read_bytes, slug, unused_path, write_bytes

T = TypeVar("T", bound=Item)


def is_own(item: Item, library: Library) -> bool:
    return library.file(item).parent.parent == home()


def free_path(kind: type[Item], key: str) -> Path:
    """For a new file, whose id hides no other file, not even a broken one."""
    return unused_path(home() / FOLDERS[kind], key or noun(kind), ".toml", Library().ids(kind))


def free_name(kind: type[Item], name: str, library: Library) -> str:
    """The name, with a number after it if the library has one called that."""
    taken = {fold(each.name) for each in library.every(kind)}
    stem = re.sub(r" \d+$", "", name)[: MOST_LETTERS - 5]
    return next(each for each in numbered(name, f"{stem} ") if fold(each) not in taken)


def store(item: T, opened: T | None = None, links: Links = frozenset(), choices: Choices | None = None) -> T:
    """As a new file; or into the file that `opened` was read from, changing only what differs from that.

    Gives the item as the game now reads it, with whatever was changed in the files meanwhile. Where both changed
    the same thing and `choices` does not say which stands, it raises `Conflicts` and writes nothing.
    """
    library, kind = Library(), type(item)
    writer, item = Writer(library), up_to_date(item, links, library)
    path = opened and own_file(kind, opened.id)
    if not (opened and path) and kind in SEVERAL_TO_A_FILE:
        # Its file may be one that cannot be read just now, and a second entry would clash with it.
        if opened and (faults := library.unread(kind)):
            raise ContentError("\n".join(faults))
        new = copy_of(item, item.name, library) if item.id in library.ids(kind) else item
        return write_checked(
            kind,
            unused_path(home() / FOLDERS[kind], new.id, ".toml"),
            with_entry("", None, new, library),
            new.id,
        )
    if not (opened and path):
        # If its file has gone, it gets the same id again, for the sake of whatever names it.
        key = opened.id if opened else slug(item.name)
        return write_checked(kind, free_path(kind, key), writer.text(item))
    present, opened = library.get(kind, opened.id), up_to_date(opened, links, library)
    wanted = merged(opened, structs.replace(item, id=opened.id), present, choices or {})
    text, line_end = read_text(path)
    if kind in SEVERAL_TO_A_FILE:
        return write_checked(
            kind, path, with_entry(text, present, wanted, library).replace("\n", line_end), opened.id
        )
    return write_checked(kind, path, writer.amended(text, present, wanted).replace("\n", line_end))


def read_text(path: Path) -> tuple[str, str]:
    """With plain line ends, as `tomlkit` takes fewer kinds than loading does; and the kind to write back."""
    text = read_bytes(path).decode()
    return re.sub(r"\r\n?", "\n", text), "\r\n" if "\r\n" in text else "\n"


def write_checked(kind: type[T], path: Path, text: str, key: str | None = None) -> T:
    """If the game cannot read the new file, as when it is too big, the old one is put back.

    In a file that holds several, `key` is the id of the one that was written.
    """
    # What is sound can spoil what names it: a warrior by an event that calls it by name, or a sword by a range.
    users = _own_items(was := Library()) + (_summoners(was) if kind is Warrior else [])
    with explained(path, "written"):
        before = path.read_bytes() if path.exists() else None
        real = path.resolve()  # a link to a file that is kept elsewhere stays a link
        write_bytes(real, text.encode())
        try:
            library = Library()
            for each in users:
                library.get(type(each), each.id)
            return library.get(kind, key) if key else library.find(kind, str(path))
        except ContentError:
            if before is None:
                disk.delete(path)
            else:
                write_bytes(real, before)
            raise


def _summoners(library: Library) -> list[Item]:
    return [*library.every(Tradition), *(each for each in library.every(Warrior) if each.summons)]


def _own_items(library: Library) -> list[Item]:
    """Those that can be read."""
    found = (filed(library, kind, key, bare=False) for kind in FOLDERS for key in library.own_ids(kind))
    return [each for each in found if each]


def delete(item: Item, library: Library) -> None:
    """Its file; or if that holds others too, its part of it."""
    with explained(path := library.file(item), "deleted"):
        if isinstance(item, SEVERAL_TO_A_FILE) and path.exists():
            text, line_end = read_text(path)
            read_table(path)  # it may have been broken by hand since
            if rest := without_entry(text, item):
                write_bytes(path.resolve(), rest.replace("\n", line_end).encode())
                return
        disk.delete(path)


def found_in(value: object, kind: type[T]) -> Iterator[T]:
    """At any depth, so warriors come with the creatures that they summon."""
    if isinstance(value, kind):
        yield value
    if isinstance(value, Struct | tuple):
        for part in structs.astuple(value) if isinstance(value, Struct) else value:
            yield from found_in(part, kind)


def users_of(item: Item, library: Library) -> list[Item]:
    """What names it by its id, and so would not load without it, unless a shipped one takes its place again."""
    if _hides_a_shipped_one(item):
        return []
    lacking = Library()
    lacking.forget(type(item), item.id)
    return [
        each
        for each in _own_items(library)
        if each != item and not filed(lacking, type(each), each.id, bare=False)
    ]


def unreadable_users_of(item: Item, library: Library) -> list[Path]:
    """The files that have a mistake just now, and that seem to name it."""
    if _hides_a_shipped_one(item):
        return []
    for kind in FOLDERS:
        library.every(kind)
    quoted, found = re.compile(rf"""["']\s*{re.escape(item.id)}\s*["']"""), []
    for path in library.faults:
        with suppress(SaveError):
            found += [path] * bool(quoted.search(fold(read_bytes(path).decode(errors="replace"))))
    return found


def _hides_a_shipped_one(item: Item) -> bool:
    return item.id in standard_library().ids(type(item))


def guests(library: Library) -> dict[Warrior, Item]:
    """The warriors who have no file, being written out in a warband or a scenario, as imported ones are."""
    known = {structs.replace(warrior, cost=0) for warrior in library.every(Warrior)}
    holders = (
        holder for kind in (Scenario, Warband) for holder in library.every(kind) if is_own(holder, library)
    )
    return {
        warrior: holder
        for holder in holders
        for warrior in found_in(holder, Warrior)
        if structs.replace(warrior, cost=0) not in known
    }
