"""Work that is not saved yet, kept on disk at every change so that it outlives the game."""

import os
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from game.content.library import FOLDERS, KINDS, home
from game.content.model import Item
from game.frozen import Frozen
from game.language import _
from game.saves.disk import (
    InUse,
    SaveError,
    check_version,
    claim,
    damaged,
    decode,
    delete,
    explained,
    read_bytes,
    write_bytes,
)

T = TypeVar("T", bound=Item)

FORMAT = 1


class Draft(Frozen, Generic[T]):
    """It holds everything whole, so it opens whatever has become of the other files."""

    item: T
    #: As it was when it was opened, or last saved.
    start: T
    #: Whether it has no file yet.
    is_new: bool = False
    links: frozenset[str] = frozenset()


class _Document(Frozen):
    format: int
    kind: str
    draft: msgspec.Raw


class Waiting(NamedTuple):
    """A draft that no running copy of the game has open; or what is wrong with its file."""

    path: Path
    when: float
    draft: Draft[Any] | None
    fault: str | None = None


class DraftFile:
    """Where one editor keeps its draft. Other copies of the game leave it alone until it is closed."""

    def __init__(self, path: Path | None = None) -> None:
        """With a `path`, it takes over a draft that is waiting, or raises `InUse`."""
        self._path = path or _folder() / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}.json"
        self._held: ExitStack | None = _claim(path) if path else None

    def keep(self, draft: Draft[Any]) -> None:
        self._held = self._held or _claim(self._path)
        document = _Document(FORMAT, FOLDERS[type(draft.item)], msgspec.Raw(msgspec.json.encode(draft)))
        write_bytes(self._path, msgspec.json.encode(document))

    def discard(self) -> None:
        if self._held:
            delete(self._path)
            self.close()

    def close(self) -> None:
        """A draft that was kept stays on disk."""
        if self._held:
            self._held.close()
            self._held = None
            if not os.path.exists(self._path):  # noqa: PTH110 - unlike Path.exists, it never raises
                with suppress(OSError):
                    self._path.with_suffix(".lock").unlink()


def waiting() -> list[Waiting]:
    """Newest first."""
    found = []
    for path in _folder().glob("[!.]*.json"):
        try:
            _claim(path).close()
            with explained(path, "read"):
                found.append(Waiting(path, path.stat().st_mtime, _read(path)))
        except InUse:
            continue
        except SaveError as error:
            found.append(Waiting(path, 0, None, str(error)))
    return sorted(found, key=lambda each: -each.when)


def _folder() -> Path:
    return home() / "drafts"


def _claim(path: Path) -> ExitStack:
    return claim(path, _("Another copy of Counterblow is using {path}, so this one leaves it alone."))


def _read(path: Path) -> Draft[Any]:
    content = read_bytes(path)
    check_version(content, FORMAT, path)
    document = decode(content, _Document, path)
    if document.kind not in KINDS:
        raise damaged(path, _("there is no kind of content called '{kind}'").format(kind=document.kind[:60]))
    kind = KINDS[document.kind]
    return decode(bytes(document.draft), Draft[kind], path)  # type: ignore[valid-type]
