"""Emptying caches, where what they hold is out of date or will not be asked for again."""

import sys


def forget(*packages: str) -> None:
    """All that the functions of those packages have kept. One thing ends up inside many, each with its own cache."""
    within = tuple(f"{each}." for each in packages)
    for name, module in list(sys.modules.items()):
        for each in vars(module).values() if f"{name}.".startswith(within) else ():
            if hasattr(each, "cache_clear") and f"{each.__module__}.".startswith(within):
                each.cache_clear()
