"""The battle in play, kept on disk at every decision."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import structs

from game.content.library import home
from game.language import _
from game.saves import journal
from game.saves.disk import SaveError, claim, explained, rename, set_aside
from game.saves.document import document_of
from game.saves.listed import Listed, faulty
from game.saves.match import Match

T = TypeVar("T")


def paths() -> tuple[Path, Path]:
    """The newest autosave, and the one before it."""
    return home() / "autosave.jsonl", home() / "autosave.previous.jsonl"


class Autosave:
    """There is one at a time: close it before starting the next."""

    def __init__(self, match: Match, path: Path | None = None) -> None:
        """With a `path` of its own, the battle is not the one that the title screen continues."""
        self._match = match
        self._saved = document_of(match)
        self.failing = self._unflushed = False
        self._path, previous = (path, None) if path else paths()
        draft = self._path.with_suffix(".draft")
        with (
            explained(self._path, "written"),
            claim(
                self._path,
                _("Another copy of Counterblow is using {path}, so this battle will not save itself."),
            ) as held,
        ):
            self._size = draft.write_bytes(msgspec.json.encode(self._saved) + b"\n")
            try:
                journal.read(self._path)
            except SaveError:  # it must not push out a good one
                set_aside(self._path)
            else:
                if previous:  # only `resume` looks there: any other battle would be lost by a kill just now
                    rename(self._path, previous)
            rename(draft, self._path)
            self._file = held.enter_context(self._path.open("ab", buffering=0))
            self._flusher = held.enter_context(ThreadPoolExecutor(1))
            self._flush = self._flusher.submit(os.fsync, self._file)
            self._held = held.pop_all()

    def sync(self) -> None:
        """Writes whatever has changed. If the disk refuses, it says so once, and catches up when it can."""
        if not (change := journal.change_since(self._saved, self._match)):
            return
        last_flush = self._flush
        try:
            self._append(msgspec.json.encode(change) + b"\n")
        except SaveError:
            told, self.failing = self.failing, True
            if not told:
                raise
        else:
            self._saved, self.failing = journal.changed(self._saved, change), False
            # The record's own objects, as the next change is found by identity.
            self._saved.undoable[:] = self._match.record.undoable
            self._heed(last_flush)

    def close(self) -> None:
        self._held.close()

    def _append(self, line: bytes) -> None:
        with explained(self._path, "written"):
            if self.failing:
                self._file.truncate(self._size)
            written = 0
            while written < len(line):
                written += self._file.write(line[written:])
        self._size += written
        if self._flush.running() or self._flush.done():  # one that still waits will take this line too
            self._flush = self._flusher.submit(os.fsync, self._file)

    def _heed(self, flush: Future[None]) -> None:
        """A network drive or a stick may refuse only when it is flushed. That too is said once."""
        if flush.done() and flush.exception() and not self._unflushed:
            self._unflushed = True
            with explained(self._path, "written"):
                flush.result()


def resume(warn: Callable[[str], object] | None = None) -> Match | None:
    """None if there is no battle to continue. A `SaveError` if neither autosave will open.

    `warn` is told if the newest is damaged, and has been passed over.
    """
    match, passed_over = _newest_sound(journal.read)
    if passed_over and warn:
        warn(_("{passed_over} The autosave before it is used.").format(passed_over=passed_over))
    return match if match and match.record.battle.pending else None


def summary() -> Listed | None:
    """What `resume` would give, or why it would fail."""
    try:
        found, passed_over = _newest_sound(journal.glance)
    except SaveError as error:
        return faulty(paths()[0], error)
    if not found or found.over:
        return None
    note = (
        _("{passed_over} This is the autosave before it.").format(passed_over=passed_over)
        if passed_over
        else None
    )
    return structs.replace(found, name="Autosave", note=note)


def _newest_sound(read: Callable[[Path], T]) -> tuple[T | None, SaveError | None]:
    """With what was wrong with a newer one."""
    fault = None
    for path in filter(os.path.exists, paths()):
        try:
            return read(path), fault
        except SaveError as error:
            fault = fault or error
    if fault:
        raise fault
    return None, None
