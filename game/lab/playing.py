"""What a worker process does. It imports neither the statistics nor the charts."""

from functools import lru_cache
from typing import NamedTuple

import msgspec

from game.lab.checks import Row, check_rows
from game.lab.experiments import MOST_COLUMNS, Arm, Batch, play
from game.lab.tally import Tally, tally
from game.lab.uptake import Watcher
from game.lab.usage import BATTLES_FOR_PARTS, fingerprint, goes_otherwise
from game.saves.document import encode


class Played(NamedTuple):
    #: Counted from 1.
    number: int
    tally: Tally
    #: The same for two battles only if all their commands and events are. Empty if it has no twin.
    fingerprint: bytes
    #: Whether each part of the arm's change altered the battle. Only the first battles are asked.
    parts_used: list[bool]
    #: These two are empty unless they were asked for.
    checks: list[Row]
    save: bytes


def play_one(
    encoded_arm: bytes, batch: Batch, number: int, compared: bool, checks: bool, save: bool
) -> Played:
    arm = _decoded(encoded_arm)
    watcher = Watcher(batch.seats)
    match = play(arm.setup(batch.seed_of(number)), batch.seats, watcher.see if watcher.sides else None)
    record, parts = match.record, arm.parts if number <= BATTLES_FOR_PARTS else ()
    counts = tally(record)
    counts.update(watcher.counts())
    return Played(
        number,
        counts,
        fingerprint(record.history) if compared else b"",
        [goes_otherwise(record, batch.seats, part.without) for part in parts],
        check_rows(record, number) if checks else [],
        encode(match, f"Battle {number}") if save else b"",
    )


@lru_cache(MOST_COLUMNS**2)
def _decoded(encoded: bytes) -> Arm:
    """The same objects for every battle, so that the engine's caches find them at once."""
    return msgspec.json.decode(encoded, type=Arm)
