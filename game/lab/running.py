"""Plays an experiment on several cores. Battles are counted in order, whichever finishes first."""

import signal
import time
import warnings
from collections.abc import Generator, Iterator
from contextlib import ExitStack

import msgspec
from joblib import Parallel, cpu_count, delayed

from game.lab.experiments import Experiment
from game.lab.ledger import Ledger
from game.lab.playing import Played, play_one


class Run:
    def __init__(self, experiment: Experiment, jobs: int | None = None) -> None:
        self.ledger = Ledger(experiment)
        #: In battles, over all arms.
        self.done, self.total = 0, experiment.batch.battles * len(experiment.arms)
        self._jobs = min(jobs or cpu_count(), self.total)
        self._stopped = self._waiting = False
        self._began = time.monotonic()

    def stop(self) -> None:
        """Ends `battles` when the next one finishes. Ctrl-C does not wait for that."""
        self._stopped = True

    def seconds_left(self) -> float | None:
        return (time.monotonic() - self._began) * (self.total - self.done) / self.done if self.done else None

    def battles(self, checks: bool = False, saves: bool = False) -> Iterator[Played]:
        """Each battle, as the ledger takes it, until the last or Ctrl-C. Call it from the main thread."""
        experiment = self.ledger.experiment
        encoded, arms = msgspec.json.encode(experiment), range(len(experiment.arms))
        tasks = (
            delayed(play_one)(encoded, number, arm, checks, saves)
            for number in range(1, experiment.batch.battles + 1)
            for arm in arms
        )
        with ExitStack() as stack:
            # Workers start with Ctrl-C ignored, which leaves it to the one process that can report.
            stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN))
            results = Parallel(self._jobs, return_as="generator", max_nbytes=None)(tasks)
            stack.callback(_cancel, results)
            signal.signal(signal.SIGINT, self._interrupted)
            tallies = []
            while played := self._next(results):
                self.done += 1
                tallies.append(played.tally)
                if len(tallies) == len(arms):
                    self.ledger.add(tallies)
                    tallies = []
                yield played

    def _next(self, results: Iterator[Played]) -> Played | None:
        try:
            self._waiting = True
            played = None if self._stopped else next(results, None)
            self._waiting = False
        except KeyboardInterrupt:
            return None
        return played

    def _interrupted(self, *_: object) -> None:
        """It breaks off only a wait, so the ledger and the caller's files hold the same battles."""
        self.stop()
        waiting, self._waiting = self._waiting, False
        if waiting:
            raise KeyboardInterrupt


def _cancel(results: Generator[Played, None, None]) -> None:
    with warnings.catch_warnings(action="ignore"):  # that unfinished battles were dropped
        results.close()
