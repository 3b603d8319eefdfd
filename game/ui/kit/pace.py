"""The time of the frame in hand. Work that can wait is done in steps, and none is begun once the frame is late."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf
from time import perf_counter

from game import patience

#: Seconds into a frame at which it is late. The step that was begun last has still to end.
LATE = 0.0022
#: As overtime: for what is one long step, or has still to be drawn; and for what the player is waiting to see.
EARLY, AMPLE = -0.001, 0.0008
#: On a slow machine every frame is late, so work is put off for no more than so many, and then has so many seconds.
MOST_PUT_OFF, SLICE = 3, 0.0006
#: An attempt has this much more for each that was broken off. After it has been put off in vain, it has much longer.
GROWTH, LONG_ATTEMPT = 0.0003, 0.008
#: A step yields this when there is no more to be done in this frame.
WAITING = object()


@dataclass
class _Now:
    late_at: float | None = None
    frames_without_work: int = 0


_now = _Now()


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


def is_late(overtime: float = 0) -> bool:
    return _now.late_at is not None and perf_counter() > _now.late_at + overtime


def work(steps: Iterable[object], overtime: float = 0, pressing: bool = False) -> bool:
    """Until the frame is so many seconds late. Gives whether there may be more.

    Of frames that are all later than that, one in a few does a little; or each, if it is `pressing`.
    """
    if _now.late_at is None:
        until = perf_counter() + (overtime if pressing else LATE)
    elif not is_late(overtime):
        until, _now.frames_without_work = _now.late_at + overtime, 0
    elif _now.frames_without_work <= MOST_PUT_OFF * (1 if pressing or not is_late(2 * AMPLE) else 3):
        return True
    else:
        until, _now.frames_without_work = perf_counter() + SLICE, MOST_PUT_OFF * pressing
    return any(step is WAITING or perf_counter() > until for step in steps)


class Courtesy:
    """Of a job that cannot be split. It lets a busy frame go by; but where all are busy, waiting would gain nothing."""

    def __init__(self, overtime: float, most: int = 1) -> None:
        self._overtime, self._most, self._busy_frames = overtime, most, 0

    @property
    def is_waiting(self) -> bool:
        return 0 < self._busy_frames <= self._most

    @property
    def has_given_up(self) -> bool:
        return self._busy_frames > self._most

    def reset(self) -> None:
        self._busy_frames = 0

    def waits(self) -> bool:
        self._busy_frames = self._busy_frames + 1 if is_late(self._overtime) else 0
        return self.is_waiting


class Attempts:
    """At a job that keeps what it has worked out, and so gets further each time that it is begun."""

    def __init__(self, overtime: float, most_put_off: int = MOST_PUT_OFF) -> None:
        self._overtime, self._turn = overtime, Courtesy(overtime, most_put_off)
        self._broken_off = 0

    @property
    def is_behind(self) -> bool:
        return self._turn.is_waiting or bool(self._broken_off)

    def make(self, job: Callable[[], object], can_wait: bool = True) -> None:
        deadline = inf
        if can_wait and _now.late_at is not None:
            if self._turn.waits():
                return
            least = perf_counter() + GROWTH * self._broken_off + LONG_ATTEMPT * self._turn.has_given_up
            deadline = max(_now.late_at + self._overtime, least)
            _now.frames_without_work = 0  # this is more pressing
        self._broken_off += 1
        with patience.until(deadline):
            job()
            self._broken_off = 0
            self._turn.reset()
