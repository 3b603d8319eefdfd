"""Saves, each one JSON document, and the named ones in the user's folder."""

import zlib
from contextlib import suppress
from pathlib import Path

from game.content.library import home
from game.content.model import numbered
from game.saves import journal
from game.saves.disk import MOST_LETTERS, SaveError, explained, read_bytes, slug, tidy_name, write_bytes
from game.saves.document import encode, match_of, parse
from game.saves.listed import Listed, faulty, listed
from game.saves.match import Match


def write(path: Path, match: Match, name: str = "") -> None:
    write_bytes(path, encode(match, name))


def read(path: Path) -> Match:
    """An autosave's file opens too."""
    if path.suffix.lower() == ".jsonl":
        return journal.read(path)
    return match_of(parse(read_bytes(path), path), path)


def save_named(name: str, match: Match) -> Path:
    """Takes the place of a save of the same name, whatever its letter case."""
    path = _path_of(name)
    write(path, match, tidy_name(name))
    return path


def save_unasked(name: str, match: Match) -> str:
    """Gives the name used. Only an earlier state of the same battle is replaced: other saves get it a number."""

    def is_free(each: str) -> bool:
        with suppress(SaveError):
            old, new = read(_path_of(each)).record, match.record
            return old.battle.setup == new.battle.setup and old.history == new.history[: len(old.history)]
        return not exists(each)

    name = next(filter(is_free, numbered(name[:MOST_LETTERS], f"{name[: MOST_LETTERS - 4]} ")))
    save_named(name, match)
    return name


def exists(name: str) -> bool:
    path = _path_of(name)
    with explained(path, "read"):
        return path.exists()


def listing() -> list[Listed]:
    """Newest first, and last those that have a fault."""
    found = []
    for path in sorted(_folder().glob("[!.]*.[jJ][sS][oO][nN]")):
        try:
            found.append(listed(read_bytes(path), path))
        except SaveError as error:
            found.append(faulty(path, error))
    return sorted(found, key=lambda each: -each.when)


def _folder() -> Path:
    return home() / "saves"


def _path_of(name: str) -> Path:
    """The checksum keeps apart names that differ only in what a file's name cannot hold."""
    folded = tidy_name(name).casefold()
    return _folder() / f"{slug(folded) or 'save'}-{zlib.crc32(folded.encode()):08x}.json"
