"""Files written under a name that someone typed. A slip in the name must never cost what is there."""

import codecs
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO, NamedTuple

from game.content.model import placed
from game.language import _, listed
from game.saves.disk import SaveError, explained, replacing

#: Enough of a file's start to tell its kind by, and as much of its end: a PDF has its title there.
BYTES_TO_TELL = 200_000


class Kind(NamedTuple):
    #: With its article, as in "a report", and marked with `N_`.
    name: str
    ending: str
    #: A pattern that is found in every file of the kind, from any version of the game.
    mark: bytes


class Output(NamedTuple):
    path: Path
    kind: Kind

    def write(self, pieces: Iterable[bytes]) -> None:
        """Whole or not at all, and only over an earlier file of its kind."""
        self._check_place()  # again, as a run can take hours
        with replacing(self.path.resolve() if self.path.is_symlink() else self.path) as file:
            file.writelines(pieces)

    def _check_place(self) -> None:
        path = self.path
        with explained(path, "written"):
            if not path.exists():
                return
            if not path.is_file():
                raise SaveError(
                    _("{path} cannot be written: a folder or a device has that name.").format(path=path)
                )
            with path.open(
                "r+b"
            ) as file:  # fails if it is read-only, or on Windows if a spreadsheet has it open
                sample = _sample(file)
        if sample and not re.search(self.kind.mark, sample, re.DOTALL):
            raise SaveError(
                _(
                    "{path} is already there, and is not {kind} that Counterblow wrote. "
                    "Choose another name, or delete it first."
                ).format(path=path, kind=_(self.kind.name))
            )


def output(path: Path, kinds: Sequence[Kind]) -> Output:
    """Of whichever of those kinds its ending names."""
    for kind in kinds:
        if path.suffix.lower() == kind.ending:
            return Output(path, kind)
    endings = listed((kind.ending for kind in kinds), "or")
    raise SaveError(placed(path, _("the file's name must end in {endings}.").format(endings=endings)))


def prepare(outputs: Sequence[Output]) -> None:
    """Finds what would stop them being written, before the work that makes them."""
    taken: dict[str, Output] = {}
    for each in outputs:
        # Windows and macOS take names that differ in case for one file.
        other = taken.setdefault(str(each.path.resolve()).casefold(), each)
        if other.kind != each.kind:
            raise SaveError(
                _("{path} is named for both {kind} and {other}. Give each its own name.").format(
                    path=each.path, kind=_(other.kind.name), other=_(each.kind.name)
                )
            )
        each._check_place()
    for each in outputs:
        prepare_folder(each.path.parent)


def prepare_folder(folder: Path) -> None:
    with explained(folder, "written to"):
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()


def _sample(file: BinaryIO) -> bytes:
    start = file.read(BYTES_TO_TELL)
    file.seek(max(len(start), file.seek(0, 2) - BYTES_TO_TELL))
    return start.removeprefix(codecs.BOM_UTF8) + file.read()
