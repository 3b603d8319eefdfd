"""Trying changes to the user's folder on a copy of it, to see what they would spoil."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import NamedTuple

from game.authoring.abilities import filed
from game.authoring.parcels import File, files_in
from game.content.library import FOLDERS, Library, drawer_in, home, shipped
from game.content.model import ContentError, Item
from game.content.pictures import is_picture, read_picture
from game.saves.disk import explained

MOST_TOLD = 5  # faults
#: By a path in the user's folder: what it is to hold, or None for no file.
Changes = Mapping[Path, File | None]


class Fault(NamedTuple):
    kind: type[Item]
    id: str
    message: str


class Stage:
    def __init__(self, root: Path, changes: Changes) -> None:
        self.library, self._root, self._changes = Library(shipped(), root), root, changes

    def faults(self) -> Iterator[Fault]:
        """Whatever would not load. Shipped content is looked at only if any of it would be replaced."""
        library = self.library
        own = {kind: list(drawer_in(self._root, kind).entries) for kind in FOLDERS}
        replaces = any(library.replaces(kind, key) for kind, keys in own.items() for key in keys)
        for kind, keys in own.items():
            yield from filter(
                None, (self.fault_in(kind, key) for key in (library.ids(kind) if replaces else keys))
            )

    def fault_in(self, kind: type[Item], key: str) -> Fault | None:
        try:
            self.library.get(kind, key)
        except ContentError as error:
            return Fault(kind, key, self._retold(error))
        return None

    def spoilt(self) -> list[Fault]:
        """What loads now, and then would not, though it would still be there."""
        now = Library()
        return [each for each in self.faults() if filed(now, each.kind, each.id, bare=False)]

    def refuse_bad_pictures(self) -> None:
        """Of those that are to be written, whether or not anything names them."""
        for path in (path for path, file in self._changes.items() if file and is_picture(path.name)):
            try:
                read_picture(self._root / path.relative_to(home()))
            except ContentError as error:
                raise ContentError(self._retold(error)) from None

    def _retold(self, error: ContentError) -> str:
        """With the files named as their owner knows them."""
        message = str(error)
        for path, file in self._changes.items():
            if file:
                message = message.replace(str(self._root / path.relative_to(home())), file.origin)
        return message.replace(str(self._root), str(home()))


@contextmanager
def staged(changes: Changes) -> Iterator[Stage]:
    with (
        explained(Path(gettempdir()), "written to"),
        TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
    ):
        root = Path(scratch)
        for path in {*files_in(home()).values(), *changes}:
            (copy := root / path.relative_to(home())).parent.mkdir(parents=True, exist_ok=True)
            if file := changes.get(path):
                copy.write_bytes(file.content)
            elif path not in changes and path.is_file():
                with explained(path, "read"):
                    shutil.copyfile(path, copy)
        yield Stage(root, changes)
