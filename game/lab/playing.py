"""What a worker process does. It imports neither the statistics nor the charts."""

from functools import lru_cache
from typing import NamedTuple

import msgspec

from game.lab.checks import Row, check_rows
from game.lab.experiments import Experiment, play
from game.lab.tally import Tally, tally
from game.saves.document import encode


class Played(NamedTuple):
    #: Counted from 1.
    number: int
    tally: Tally
    #: These two are empty unless they were asked for.
    checks: list[Row]
    save: bytes


def play_one(encoded: bytes, number: int, arm: int, checks: bool, save: bool) -> Played:
    experiment = _decoded(encoded)
    match = play(experiment.arms[arm], experiment.batch.seats, experiment.batch.seed_of(number))
    rows = check_rows(match.record, number) if checks else []
    return Played(number, tally(match.record), rows, encode(match, f"Battle {number}") if save else b"")


@lru_cache(1)
def _decoded(encoded: bytes) -> Experiment:
    """The same objects for every battle, so that the engine's caches find them at once."""
    return msgspec.json.decode(encoded, type=Experiment)
