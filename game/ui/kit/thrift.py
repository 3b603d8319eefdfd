"""Two ways to keep a frame short: not working a thing out twice, and working a little at a time."""

from collections.abc import Callable, Iterator
from time import perf_counter
from typing import Any, TypeVar

Answer = TypeVar("Answer")


class Latest:
    """Calls a function, or gives its last answer again if the arguments are equal. Those need no hash."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[object, Any]] = {}

    def __call__(self, work_out: Callable[..., Answer], *given: object, until: object = None) -> Answer:
        """`until` is whatever else the answer depends on."""
        name, key = work_out.__name__, (given, until)
        last = self._last.get(name)
        answer: Answer = last[1] if last and last[0] == key else work_out(*given)
        self._last[name] = key, answer  # the same arguments are quicker to compare than equal ones
        return answer


def for_a_while(steps: Iterator[object], seconds: float) -> bool:
    """Takes at least one. Gives whether there may be more."""
    until = perf_counter() + seconds
    return any(perf_counter() > until for _ in steps)
