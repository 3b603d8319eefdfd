"""Noticing that the user's files have been changed in another program, and reading them again."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Protocol

from game.art.own_pictures import look_afresh
from game.authoring.abilities import filed
from game.content import pictures
from game.content.filing import is_content
from game.content.library import FOLDERS, Library, home
from game.content.model import Item
from game.content.reading import fold
from game.language import _, ngettext
from game.ui.layer import Layer

#: Seconds between two looks at the folder.
INTERVAL = 1.0
MOST_TOLD = 400  # characters
_KINDS = {folder: kind for kind, folder in FOLDERS.items()}

#: For each file, when it was last written, and its size.
Editions = dict[str, tuple[int, int]]


class Host(Protocol):
    """What reloading needs of the window."""

    clock: float
    library: Library
    scenes: list[Layer]

    @property
    def for_visitors(self) -> bool: ...

    def notify(self, text: str) -> None: ...

    def refuse(self, reason: str) -> None: ...


class Reloader:
    def __init__(self, app: Host) -> None:
        self.app, self._due = app, INTERVAL
        self._library, self._editions = app.library, _editions()

    def tick(self) -> None:
        if self.app.library is not self._library:  # the game has written a file itself
            self._library, self._editions = self.app.library, _editions()
        elif self.app.clock >= self._due:
            self.look()

    def look(self) -> None:
        app, before, now = self.app, self._editions, _editions()
        self._due, self._editions = app.clock + INTERVAL, now
        if app.library is not self._library or now == before or app.for_visitors:
            self._library = app.library
            return
        changed = [Path(each) for each in before | now if before.get(each) != now.get(each)]
        renewed = partial(_renewed, app.library, library := Library())
        app.library = self._library = library
        if any(pictures.is_picture(path.name) for path in changed):
            look_afresh()
        for scene in app.scenes:
            scene.files_changed(renewed)
            scene.refresh()
        self._tell([path for path in changed if str(path) in now])

    def _tell(self, paths: list[Path]) -> None:
        """A battle plays on by what it began with, so there only a mistake is news."""
        app = self.app
        for path in filter(is_content, paths):
            kind = _KINDS.get(fold(path.parent.name))
            if kind and (faults := app.library.sound_in(kind, path)[1]):
                fault = faults[0].replace(f"{path.parent.parent}{os.sep}", "")[:MOST_TOLD]
                app.refuse(
                    _("One of your files has a mistake. Nothing of it is lost.\n{fault}").format(fault=fault)
                )
                return
        if paths and not any(scene.book_in_play() for scene in app.scenes):
            words = ngettext(
                "{file} has been read again.", "{n} of your files have been read again.", len(paths)
            )
            app.notify(words.format(file=paths[0].name, n=len(paths)))


def _renewed(was: Library, now: Library, item: Item | None) -> Item | None:
    if not item or filed(was, type(item), item.id, bare=False) != item:
        return item
    return filed(now, type(item), item.id, bare=False) or item


def _editions() -> Editions:
    found = {}
    for folder in _listed(home()):
        for entry in _listed(folder.path) if fold(folder.name) in (*_KINDS, pictures.FOLDER) else ():
            # Text editors keep files of their own beside the one that is open.
            if entry.name[0] != "." and (is_content(Path(entry.name)) or pictures.is_picture(entry.name)):
                with suppress(OSError):
                    # Not the entry's own, which on Windows can lag behind a file that is held open.
                    status = os.stat(entry.path)  # noqa: PTH116
                    found[entry.path] = status.st_mtime_ns, status.st_size
    return found


def _listed(folder: Path | str) -> list[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        return list(entries)
    return []
