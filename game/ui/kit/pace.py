"""The time of the frame in hand. Work that can wait is done in steps, and none is begun once the frame is late."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import perf_counter

#: Seconds into a frame at which it is late. The step that was begun last, and the drawing, have still to end.
LATE = 0.002
LEAST_OVERTIME = 0.001  # seconds for what is pressing, however late the frame is
#: On a slow machine every frame is late, so nothing is put off for more than so many in a row.
MOST_PUT_OFF = 3
#: After that, an attempt has so many seconds, and the last of so many has all that it needs.
LONG_ATTEMPT, MOST_ATTEMPTS = 0.012, 16


@dataclass
class _Now:
    late_at: float | None = None
    frames_without_work: int = 0
    break_off_at: float | None = None


_now = _Now()


class _BrokenOff(Exception):
    pass


@contextmanager
def frame(running: bool) -> Iterator[None]:
    """Until the loop is `running`, there may be no next frame to wait for, so this one is never late."""
    _now.late_at = perf_counter() + LATE if running else None
    _now.frames_without_work += 1
    try:
        yield
    finally:
        _now.late_at = None


def is_running() -> bool:
    return _now.late_at is not None


def is_late() -> bool:
    return _now.late_at is not None and perf_counter() > _now.late_at


def work(steps: Iterable[object], overtime: float | None = None) -> bool:
    """Until the frame is late; and if they are pressing, for so many seconds more. Gives whether there may be more."""
    if _now.late_at is None:
        until = perf_counter() + (LATE if overtime is None else overtime)
    elif overtime is not None:
        until = max(_now.late_at + overtime, perf_counter() + min(overtime, LEAST_OVERTIME))
    elif is_late() and _now.frames_without_work <= MOST_PUT_OFF:
        return True
    else:
        until = perf_counter() + LEAST_OVERTIME if is_late() else _now.late_at
        _now.frames_without_work = 0
    return any(perf_counter() > until for _ in steps)


class Attempts:
    """At a job that keeps what it has worked out, and so gets further each time that it is begun."""

    def __init__(self) -> None:
        #: In a row.
        self.broken_off = 0

    @contextmanager
    def once(self, can_wait: bool) -> Iterator[None]:
        if can_wait and is_running() and self.broken_off < MOST_ATTEMPTS:
            overdue = self.broken_off >= MOST_PUT_OFF
            _now.break_off_at = perf_counter() + LONG_ATTEMPT if overdue else _now.late_at
        try:
            yield
            self.broken_off = 0
        except _BrokenOff:
            self.broken_off += 1
            _now.frames_without_work = 0  # this is more pressing
        finally:
            _now.break_off_at = None


def break_off(overtime: float = 0) -> None:
    """Ends the attempt that it is in, if that can wait, and is more than so many seconds over its time."""
    if _now.break_off_at is not None and perf_counter() > _now.break_off_at + overtime:
        raise _BrokenOff
