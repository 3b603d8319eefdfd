"""Reading the user's files again: when the game has written some, or they have been changed in another program."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Protocol

from game.art.own_pictures import look_afresh
from game.authoring.abilities import filed
from game.content import pictures
from game.content.fallbacks import usable_library
from game.content.filing import is_content
from game.content.library import KINDS, Library, home
from game.content.model import Item
from game.content.reading import fold
from game.content.warriors import Warrior
from game.language import _, catalogues, checking, listed, ngettext, po, shortened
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

    @property
    def is_refusing(self) -> bool: ...

    def follow_language(self) -> None: ...

    def notify(self, text: str) -> None: ...

    def refuse(self, reason: str) -> None: ...


class Reloader:
    """Nothing else gives the window a new library, so no scene is left with what an old one held."""

    def __init__(self, app: Host) -> None:
        self.app, self._due, self._editions = app, INTERVAL, _editions()
        #: As the files were when costs were last brought up to date.
        self._priced: Editions = {}

    def tick(self) -> None:
        if self.app.clock >= self._due:
            self.look()

    def look(self) -> None:
        """For changes that were made in another program. On a stand they wait until it closes."""
        self._due, before = self.app.clock + INTERVAL, self._editions
        if self.app.for_visitors:
            return
        if _editions() != before:
            self.read_again()
            self._tell(
                [Path(path) for path, edition in self._editions.items() if edition != before.get(path)]
            )
        if not self._in_battle:  # which would stall
            self.reprice()

    @property
    def _in_battle(self) -> bool:
        return any(scene.book_in_play() for scene in self.app.scenes)

    def reprice(self) -> None:
        """The user's warriors, if any file has changed since it last did."""
        if self._priced == self._editions or not self.app.library.own_ids(Warrior):
            return
        from game.authoring.repricing import reprice  # slow to import, and most players have no need of it

        repriced, faults = reprice()
        if repriced:
            self.read_again()
        if faults:
            self.app.refuse(shortened(faults[0], MOST_TOLD))
        elif repriced and not self.app.is_refusing:
            costs = (f"{each.shown_name} {each.cost}" for each in repriced)
            told = ngettext("New cost: {costs}.", "New costs: {costs}.", len(repriced))
            self.app.notify(shortened(told.format(costs=listed(costs)), MOST_TOLD))
        self._priced = self._editions

    def read_again(self) -> None:
        """Whether or not anything looks changed: a memory stick keeps a file's time only to two seconds."""
        app, self._editions = self.app, _editions()
        renewed = partial(_renewed, app.library, library := usable_library())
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
        if paths and not self._in_battle:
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
