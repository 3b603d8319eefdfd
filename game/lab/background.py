"""The lab for a window: the work is in other processes, and no call here waits for them."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from msgspec import structs

from game.content.model import ContentError
from game.frozen import Frozen
from game.lab import exports
from game.lab.experiments import Experiment
from game.lab.findings import Findings
from game.language import _
from game.saves.disk import SaveError
from game.saves.playtest import battles_in
from game.workers import WorkerDied, Workers, to_the_end

SECONDS_BETWEEN_NEWS = 0.3


class Status(Frozen):
    #: In battles, over all arms.
    done: int = 0
    total: int = 0
    seconds_left: float | None = None
    #: What has been found so far.
    findings: Findings | None = None
    finished: bool = False
    #: What went wrong, if that is why it finished.
    fault: str | None = None


class Job:
    """Files that are being written, or an experiment that is being played."""

    def __init__(self, total: int = 0) -> None:
        self._status = Status(total=total)

    def poll(self) -> Status:
        """The same object until there is news, which is a few times a second."""
        return self._status

    def stop(self) -> None:
        """Soon after, `poll` gives the last findings as finished. Files are written all the same."""

    def _finish(self, error: BaseException | None) -> None:
        self._status = structs.replace(self._status, seconds_left=0, finished=True, fault=_fault(error))


class _Playing(Job):
    def __init__(self, play: Callable[[], Iterator[Status]], total: int) -> None:
        super().__init__(total)
        self._worker, self._stopped = Workers(low_priority=True), False
        played = self._worker.follow(play, partial(setattr, self, "_status"))
        played.add_done_callback(self._ended)

    def stop(self) -> None:
        self._stopped = True
        self._worker.close()

    def _ended(self, played: Future[None]) -> None:
        self._worker.close()
        self._finish(None if self._stopped else played.exception())


class _Writing(Job):
    def __init__(self, findings: Findings, paths: tuple[Path, ...]) -> None:
        super().__init__()
        written = to_the_end(partial(_export, findings, paths))
        written.add_done_callback(lambda _unused: self._finish(written.exception()))


def start(experiment: Experiment, jobs: int | None = None) -> Job:
    return _Playing(partial(_play, experiment, jobs), experiment.most_battles)


def read_playtest(folder: Path, jobs: int | None = None) -> Job:
    return _Playing(partial(_read, folder, jobs), len(battles_in(folder)))


def export(findings: Findings, *paths: Path) -> Job:
    """Writes each file as its ending says."""
    return _Writing(findings, paths)


def _play(experiment: Experiment, jobs: int | None) -> Iterator[Status]:
    from game.lab.running import Run  # the statistics are slow to import, and the window has no need of them

    run, due = Run(experiment, jobs), 0.0
    for _unused in run.battles():
        if time.monotonic() >= due or run.done == run.total:
            yield Status(run.done, run.total, run.seconds_left(), run.ledger.findings())
            due = time.monotonic() + SECONDS_BETWEEN_NEWS


def _read(folder: Path, jobs: int | None) -> Iterator[Status]:
    from game.lab.playtest import Playtest

    playtest, due = Playtest(folder, jobs), 0.0
    for _battle in playtest.battles():
        if time.monotonic() >= due:
            yield Status(playtest.done, playtest.total, playtest.seconds_left(), playtest.findings())
            due = time.monotonic() + SECONDS_BETWEEN_NEWS
    if not (findings := playtest.findings()).battles and playtest.faults:
        raise SaveError(playtest.faults[0])
    yield Status(playtest.done, playtest.total, 0, findings)


def _export(findings: Findings, paths: tuple[Path, ...]) -> None:
    for path in paths:
        exports.write(findings, path)


def _fault(error: BaseException | None) -> str | None:
    if error is None:
        return None
    if isinstance(error, ContentError | SaveError | WorkerDied):
        return str(error)
    return _("The lab stopped at a fault in the game: {error}.").format(error=repr(error))
