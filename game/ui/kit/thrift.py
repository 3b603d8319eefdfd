"""Keeping a frame short by not working a thing out twice."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

Answer = TypeVar("Answer")


class Latest:
    """Calls a function, or gives its last answer again if the arguments are equal. Those need no hash."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[object, Any]] = {}

    def __call__(self, work_out: Callable[..., Answer], *given: object, until: object = None) -> Answer:
        """`until` is whatever else the answer depends on."""
        name, key = work_out.__name__, (given, until)
        known, answer = self._last.pop(name, (None, None))
        if known != key:
            del known, answer  # they may be large, and the work needs room
            answer = work_out(*given)
        self._last[name] = key, answer  # the same arguments are quicker to compare than equal ones
        return cast(Answer, answer)
