"""The CPU time that the odds of large pools take the first time."""

import time
from importlib import import_module

from game.content.own_dice import NamedPool, OwnDice
from game.content.resolvers import own_resolver
from game.content.roll_reading import reading_of

#: No two have the same die read in the same way, so none finds another's work.
CASES = {
    "30d6, counted": (["30d6"], "count(a, 4) >= 15"),
    "30d10, added": (["30d10"], "sum(a) >= 165"),
    "30d10, keeping three": (["30d10"], "highest(a, 3) >= 28"),
    "30d6, the best and the sixes": (["30d6"], "highest(a) == 5 or count(a, 6) >= 2"),
    "30d6 against 30d6, with ones counted too": (
        ["30d6", "30d6"],
        "count(a, 5) - count(a, 1, 1) > count(b, 5)",
    ),
    "30d6 that explode, added": (["30d6!"], "sum(a) >= 126"),
}

start = time.process_time()
import_module("icepool")
print(f"| Importing icepool | {time.process_time() - start:.3f} |")
for name, (pools, full) in CASES.items():
    start = time.process_time()
    own_resolver(reading_of(OwnDice(tuple(map(NamedPool, "ab", pools)), full=full)), 0.5, 2).odds(0, "", 0)
    print(f"| {name} | {time.process_time() - start:.3f} |")
