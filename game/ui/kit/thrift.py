"""Keeping a frame short by not working a thing out twice."""

from collections.abc import Callable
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
