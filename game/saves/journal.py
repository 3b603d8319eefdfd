"""The autosave's file: a save on its first line, then a line for each change to it."""

from pathlib import Path
from typing import Annotated, TypeVar

from msgspec import Meta, structs

from game.battle.components import Components
from game.battle.record import Entry
from game.battle.snapshots import Snapshot
from game.frozen import Frozen
from game.language import _
from game.saves import format1
from game.saves.disk import SaveError, check_version, converted, damaged, decode, read_bytes
from game.saves.document import Document, Seats, match_of, parse, progress_of, seats_of
from game.saves.listed import FORMAT, Listed, Progress, listed
from game.saves.match import Match

T = TypeVar("T")
Count = Annotated[int, Meta(ge=0)]


class Patch(Frozen):
    """A snapshot, less the warriors who are as they were in the state before."""

    rest: Snapshot
    count: Count
    changed: dict[int, Components]

    @classmethod
    def between(cls, old: Snapshot, new: Snapshot) -> "Patch":
        were = old.warriors
        changed = {n: each for n, each in enumerate(new.warriors) if n >= len(were) or each != were[n]}
        return cls(structs.replace(new, warriors=()), len(new.warriors), changed)

    def after(self, old: Snapshot) -> Snapshot:
        warriors = tuple(self.changed.get(n) or old.warriors[n] for n in range(self.count))
        return structs.replace(self.rest, warriors=warriors)


class Line(Frozen):
    progress: Progress


class Change(Line):
    """Each list keeps so many of its items, and gains these."""

    seats: Seats
    state: Patch
    undoable: tuple[Count, list[Patch]]
    history: tuple[Count, list[Entry]]
    #: How many of the oldest states that undo could go back to are dropped first.
    forgotten: Count = 0


def change_since(saved: Document, match: Match) -> Change | None:
    """Its cost does not grow with the history."""
    record = match.record
    state, seats = record.battle.snapshot(), seats_of(match)
    oldest = record.undoable[0] if record.undoable else None
    forgotten = next((place for place, each in enumerate(saved.undoable) if each is oldest), 0)
    entries = _shared(saved.history, record.history)
    undos = _shared(saved.undoable[forgotten:], record.undoable)
    if (state, seats) == (saved.state, saved.seats) and entries == len(saved.history) == len(record.history):
        return None
    return Change(
        progress_of(record.battle),
        seats,
        Patch.between(saved.state, state),
        (undos, [Patch.between(saved.state, each) for each in record.undoable[undos:]]),
        (entries, record.history[entries:]),
        forgotten,
    )


def changed(saved: Document, change: Change) -> Document:
    """Uses up `saved`, whose lists it takes over."""
    (undos, patches), (entries, added) = change.undoable, change.history
    del saved.undoable[: change.forgotten]
    saved.undoable[undos:] = [patch.after(saved.state) for patch in patches]
    saved.history[entries:] = added
    state = change.state.after(saved.state)
    return structs.replace(saved, progress=change.progress, seats=change.seats, state=state)


def read(path: Path) -> Match:
    first, lines = _lines(path)
    if check_version(first, FORMAT, path) == 1:
        first, lines = converted(format1.battle, path, first, *lines), []
    changes = [decode(line, Change, path) for line in lines]
    document = parse(first, path)
    try:
        for change in changes:
            document = changed(document, change)
    except IndexError:
        raise damaged(path, _("a line leaves out a warrior")) from None
    return match_of(document, path)


def glance(path: Path) -> Listed:
    first, lines = _lines(path)
    progress = [decode(line, Line, path).progress for line in lines]
    return listed(first, path, progress[-1] if progress else None)


def _lines(path: Path) -> tuple[bytes, list[bytes]]:
    content = read_bytes(path)
    first, *rest = content.splitlines() or [b""]
    listed(first, path)  # a newer version's lines are not called damaged
    if rest and not content.endswith((b"\n", b"\r")):
        try:
            decode(rest[-1], Line, path)
        except SaveError:  # it was being written when the game stopped
            rest.pop()
    return first, [line for line in rest if line.strip()]


def _shared(old: list[T], new: list[T]) -> int:
    """How many items two states of one stack have in common. An item that is popped never returns."""
    count = min(len(old), len(new))
    while count and old[count - 1] is not new[count - 1]:
        count -= 1
    return count
