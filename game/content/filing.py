"""What a folder of content holds, under the names that people really give to files and folders."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.mistakes import unreadable
from game.content.model import ContentError, placed
from game.content.reading import Table, fold, read_table
from game.language import _

#: Notepad and TextEdit add `.txt`, and a system that hides endings gets `.toml` typed twice.
_ENDING = re.compile(r"(\.toml)+(\.txt)?$")


class Entry(NamedTuple):
    """Where an id is defined."""

    path: Path
    #: Its part of a file that holds several.
    table: Table | None = None
    #: What to rename, if the file is content but is not where the game loads from.
    misnamed: str | None = None


def is_content(path: Path) -> bool:
    return bool(_ENDING.search(fold(path.name)))


def id_of(path: Path) -> str:
    return fold(_ENDING.sub("", fold(path.name)) if is_content(path) else path.stem)


class Drawer:
    """The files of one kind in one root. Only those that hold several are read yet."""

    def __init__(self, root: Path, folder: str, near_misses: Collection[str], several: bool) -> None:
        #: More than one under an id is a clash.
        self.entries: dict[str, list[Entry]] = {}
        #: What is wrong with each file or folder that could hold any id, as it cannot be read.
        self.unread: dict[Path, str] = {}
        self._several = several
        paths = [
            path
            for each in self._listed(root)
            if fold(each.name) in (folder, *near_misses)
            for path in self._listed(each)
        ]
        loaded = [path for path in paths if is_content(path) and fold(path.parent.name) == folder]
        for path in loaded:
            self._add(path)
        for path in paths:
            if path not in loaded and (is_content(path) or fold(path.suffix) in (".txt", "")):
                self._add_misnamed(path, root / folder / f"{id_of(path)}.toml")

    def lend(self, path: Path, but: Collection[str]) -> None:
        """Adds what a file from elsewhere holds, apart from those ids and whatever cannot be read."""
        with suppress(ContentError):
            for key, table in self._defined_in(path):
                if key not in but:
                    self.entries[key] = [Entry(path, table)]

    def _listed(self, folder: Path) -> list[Path]:
        try:
            return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            self.unread[folder] = unreadable(folder, error)
            return []

    def _add(self, path: Path) -> None:
        try:
            for key, table in self._defined_in(path):
                rivals = self.entries.setdefault(key, [])
                if table is None or all(table != rival.table for rival in rivals):
                    rivals.append(Entry(path, table))
        except ContentError as error:
            self.unread[path] = str(error)

    def _add_misnamed(self, path: Path, proper: Path) -> None:
        """Notes are left alone, as is a spare copy of something that does load."""
        with suppress(ContentError):
            read_table(path)
            advice = placed(
                path,
                _("the game does not load a file of this name. Rename it to {proper}").format(proper=proper),
            )
            for key, table in self._defined_in(path):
                self.entries.setdefault(key, [Entry(path, table, advice)])

    def _defined_in(self, path: Path) -> Iterator[tuple[str, Table | None]]:
        if self._several:
            yield from tables_in(path)
        else:
            yield id_of(path), None


def tables_in(path: Path) -> Iterator[tuple[str, Table]]:
    yield from tables_of(read_table(path, may_be_empty=True), path, str(path))


def tables_of(whole: Table, path: Path, source: str) -> Iterator[tuple[str, Table]]:
    """By id. A key outside any table is refused last, so that it hides none of them."""
    yield from ((key, table) for key, table in whole.items() if isinstance(table, dict))
    for key, value in whole.items():
        if not isinstance(value, dict):
            cause = _("'{key}' must be in a table, under a heading such as [{heading}]")
            raise ContentError(source, cause.format(key=key, heading=id_of(path)))


def symbol_in(terrain: Table | None) -> str:
    """As its file has it, before that is known to be sound."""
    return next((fold(str(value)) for key, value in (terrain or {}).items() if fold(key) == "symbol"), "")
