"""Reading the user's files again: when the game has written some, or they have been changed in another program."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Protocol

from game.art.own_pictures import look_afresh
from game.authoring.abilities import filed
from game.content import pictures
from game.content.filing import is_content
from game.content.library import DEFAULT_RULES, KINDS, Library, home
from game.content.model import Item
from game.content.reading import fold
from game.content.rules import Rules
from game.language import _, catalogues, checking, ngettext, po, shortened
from game.saves import languages
from game.ui.layer import Layer

#: Seconds between two looks at the folder.
INTERVAL = 1.0
MOST_TOLD = 400  # characters

#: For each file, when it was last written, and its size.
Editions = dict[str, tuple[int, int]]


class Host(Protocol):
    """What reloading needs of the window."""

    clock: float
    library: Library
    scenes: list[Layer]

    @property
    def for_visitors(self) -> bool: ...

    def follow_language(self) -> None: ...

    def notify(self, text: str) -> None: ...

    def refuse(self, reason: str) -> None: ...


def read_library() -> Library:
    """No screen can do without the usual rules. With a mistake in the user's own, each warns before it plays."""
    library = Library()
    library.pass_over_if_broken(Rules, DEFAULT_RULES)
    return library


class Reloader:
    """Nothing else gives the window a new library, so no scene is left with what an old one held."""

    def __init__(self, app: Host) -> None:
        self.app, self._due, self._editions = app, INTERVAL, _editions()

    def tick(self) -> None:
        if self.app.clock >= self._due:
            self.look()

    def look(self) -> None:
        """For changes that were made in another program. On a stand they wait until it closes."""
        self._due, before = self.app.clock + INTERVAL, self._editions
        if not self.app.for_visitors and _editions() != before:
            self.read_again()
            self._tell(
                [Path(path) for path, edition in self._editions.items() if edition != before.get(path)]
            )

    def read_again(self) -> None:
        """Whether or not anything looks changed: a memory stick keeps a file's time only to two seconds."""
        app, self._editions = self.app, _editions()
        renewed = partial(_renewed, app.library, library := read_library())
        app.library = library
        app.follow_language()
        look_afresh()
        for scene in app.scenes:
            scene.files_changed(renewed)
            scene.refresh()

    def _tell(self, paths: list[Path]) -> None:
        """A battle plays on by what it began with, so there only a mistake is news."""
        app = self.app
        for path in paths:
            if faults := _faults_in(path, app.library):
                fault = shortened(faults[0].replace(f"{home()}{os.sep}", ""), MOST_TOLD)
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


def _faults_in(path: Path, library: Library) -> list[str]:
    if po.is_catalogue(path.name):
        return checking.faults_in(path)
    kind = KINDS.get(fold(path.parent.name))
    return library.sound_in(kind, path)[1] if kind and is_content(path) else []


def _editions() -> Editions:
    paths = [str(path) for each in catalogues.files_in(languages.folder()).values() for path in each]
    for folder in _listed(home()):
        for entry in _listed(folder.path) if fold(folder.name) in (*KINDS, pictures.FOLDER) else ():
            # Text editors keep files of their own beside the one that is open.
            if entry.name[0] != "." and (is_content(Path(entry.name)) or pictures.is_picture(entry.name)):
                paths.append(entry.path)
    found = {}
    for path in paths:
        with suppress(OSError):
            # Not the entry's own, which on Windows can lag behind a file that is held open.
            status = os.stat(path)  # noqa: PTH116
            found[path] = status.st_mtime_ns, status.st_size
    return found


def _listed(folder: Path | str) -> list[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        return list(entries)
    return []
