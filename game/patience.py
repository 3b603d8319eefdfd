"""Breaking off a job that keeps what it has worked out, so that it can be begun again when there is more time."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from math import inf
from time import perf_counter

_deadline = ContextVar("deadline", default=inf)


class _BrokenOff(Exception):
    pass


@contextmanager
def until(deadline: float) -> Iterator[None]:
    """After that, by `perf_counter`, the block is left at its next chance."""
    before = _deadline.set(deadline)
    try:
        with suppress(_BrokenOff):
            yield
    finally:
        _deadline.reset(before)


def break_off(needs: float = 0) -> None:
    """A chance to, before a step that `needs` so many seconds. Whatever calls this must leave nothing half changed."""
    if perf_counter() + needs > _deadline.get():
        raise _BrokenOff
