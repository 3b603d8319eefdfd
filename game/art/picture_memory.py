"""Pictures kept in memory. A count of them would bound nothing, as one can be a thousand times another's size."""

from collections.abc import Callable, Hashable
from functools import wraps
from itertools import count
from typing import Any, ParamSpec, TypeVar

import pygame

from game.caches import holds_pictures

Given = ParamSpec("Given")
Made = TypeVar("Made")

#: The limits are for a window of so many pixels, and grow with larger ones.
USUAL_WINDOW = 1920 * 1080
#: Of the limit, what is left after making room.
AFTER_CLEARING = 0.9
BOOKKEEPING = 600  # bytes, for each thing


class _Entry:
    __slots__ = ("made", "used", "weight")

    def __init__(self, made: Any, used: int) -> None:
        self.made, self.used, self.weight = made, used, BOOKKEEPING + _weight(made)


class Memory:
    """Shared by the functions that it `keeps`. When it is full, what has gone unused the longest is let go."""

    def __init__(self, megabytes: float) -> None:
        self.limit = self.usual_limit = megabytes * 1e6
        self.weight = 0
        self._kept: dict[Callable[..., object], dict[Hashable, _Entry]] = {}
        self._clock = count()

    def keeps(self, paint: Callable[Given, Made]) -> Callable[Given, Made]:
        """As `functools.lru_cache` does."""
        kept, clock = dict[Hashable, _Entry](), self._clock

        @wraps(paint)
        def recall(*given: Given.args, **named: Given.kwargs) -> Made:
            key = (given, *named.items()) if named else given
            if entry := kept.get(key):
                entry.used = next(clock)
            else:
                entry = kept[key] = _Entry(paint(*given, **named), next(clock))
                self._add(entry)
            made: Made = entry.made
            return made

        def cache_clear() -> None:
            self.weight -= sum(each.weight for each in kept.values())
            kept.clear()

        self._kept[recall] = kept
        recall.cache_clear = cache_clear  # type: ignore[attr-defined]
        return holds_pictures(recall)

    def has(self, recall: Callable[..., object], *given: Hashable) -> bool:
        return given in self._kept[recall]

    def put(self, recall: Callable[..., Made], given: tuple[Hashable, ...], made: Made) -> None:
        """What it would make of those arguments, got elsewhere."""
        if not self.has(recall, *given):
            entry = self._kept[recall][given] = _Entry(made, next(self._clock))
            self._add(entry)

    def _add(self, new: _Entry) -> None:
        self.weight += new.weight
        if self.weight <= self.limit:
            return
        every = [(entry.used, key, kept) for kept in self._kept.values() for key, entry in kept.items()]
        for _used, key, kept in sorted(every)[:-1]:
            self.weight -= kept.pop(key).weight
            if self.weight <= AFTER_CLEARING * self.limit:
                return


def _weight(made: object) -> int:
    if isinstance(made, pygame.Surface):
        return 4 * made.width * made.height
    return sum(map(_weight, made)) if isinstance(made, tuple | list) else 0


# What is quick to make must not crowd out what is slow, nor the many poses of a few warriors an army at rest.
QUICK, SLOW, POSES, AT_REST = _ALL = Memory(10), Memory(10), Memory(12), Memory(6)


def suit(pixels: int) -> None:
    """Of all the windows."""
    for memory in _ALL:
        memory.limit = memory.usual_limit * max(1, pixels / USUAL_WINDOW)
