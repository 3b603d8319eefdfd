"""Plays an experiment on several cores. Battles are counted in order, whichever finishes first."""

import signal
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing

import msgspec

from game.lab.experiments import Experiment
from game.lab.ledger import Ledger
from game.lab.playing import Played, play_one
from game.lab.tuning import Tuner
from game.workers import cores, in_order


class Run:
    def __init__(self, experiment: Experiment, jobs: int | None = None) -> None:
        self.ledger = Tuner(experiment) if experiment.kind == "tuning" else Ledger(experiment)
        #: In battles, over all arms. Once the question is settled, the total is those that are done.
        self.done, self.total = 0, experiment.most_battles
        self._jobs = min(jobs or cores(), self.total)
        self._stopped = self._waiting = False
        self._began = time.monotonic()

    def seconds_left(self) -> float | None:
        return (time.monotonic() - self._began) * (self.total - self.done) / self.done if self.done else None

    def battles(self, checks: bool = False, saves: bool = False) -> Iterator[Played]:
        """Each battle, as the ledger takes it, until it needs no more or Ctrl-C. Call it from the main thread."""
        with ExitStack() as stack:
            stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, self._interrupted))
            for places, numbers in self.ledger.stages():
                yield from self._stage(places, numbers, checks, saves)
                if self._stopped:
                    return

    def _stage(self, places: Sequence[int], numbers: range, checks: bool, saves: bool) -> Iterator[Played]:
        experiment = self.ledger.experiment
        arms = [msgspec.json.encode(experiment.arms[place]) for place in places]
        compared = experiment.kind in ("comparison", "sweep", "rulesets")
        tasks = (
            (arm, experiment.batch, number, compared, checks, saves) for number in numbers for arm in arms
        )
        with closing(in_order(play_one, tasks, self._jobs)) as results:
            same_seed = []
            while played := self._next(results):
                self.done += 1
                same_seed.append(played)
                if len(same_seed) == len(arms):
                    self.ledger.add(same_seed)
                    same_seed = []
                    if self.ledger.settled:
                        self.total, self._stopped = self.done, True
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
        self._stopped = True
        waiting, self._waiting = self._waiting, False
        if waiting:
            raise KeyboardInterrupt
