"""Caches that are emptied together. One thing ends up inside many, each with its own cache."""

from typing import Any, TypeVar

Cached = TypeVar("Cached")


class Group:
    def __init__(self) -> None:
        self._caches: list[Any] = []

    def __call__(self, cached: Cached) -> Cached:
        """A decorator, for a function that has `cache_clear`."""
        self._caches.append(cached)
        return cached

    def forget(self) -> None:
        for each in self._caches:
            each.cache_clear()


#: What may be painted from a picture of the user's, and is out of date once that changes.
holds_pictures = Group()
#: What is worked out for a ruleset, and is only a burden once nobody will play that again.
holds_rules = Group()
