"""What a worker process does. It imports neither the statistics nor the charts."""

from functools import lru_cache
from typing import NamedTuple

import msgspec

from game.lab.checks import Row, check_rows
from game.lab.experiments import MOST_COLUMNS, Arm, Batch, play
from game.lab.tally import Tally, tally
from game.saves.document import encode


class Played(NamedTuple):
    #: Counted from 1.
    number: int
    tally: Tally
    #: These two are empty unless they were asked for.
    checks: list[Row]
    save: bytes


def play_one(encoded_arm: bytes, batch: Batch, number: int, checks: bool, save: bool) -> Played:
    match = play(_decoded(encoded_arm), batch.seats, batch.seed_of(number))
    rows = check_rows(match.record, number) if checks else []
    return Played(number, tally(match.record), rows, encode(match, f"Battle {number}") if save else b"")


@lru_cache(MOST_COLUMNS**2)
def _decoded(encoded: bytes) -> Arm:
    """The same objects for every battle, so that the engine's caches find them at once."""
    return msgspec.json.decode(encoded, type=Arm)
