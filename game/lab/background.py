"""The lab for a window: the work is in other processes, and no call here waits for them."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread

import msgspec
from msgspec import structs

from game.frozen import Frozen
from game.lab.experiments import Experiment
from game.lab.findings import Findings


class Play(Frozen, tag=True):
    experiment: Experiment
    jobs: int | None


class Export(Frozen, tag=True):
    findings: Findings
    paths: list[str]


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
    def __init__(self, request: Play | Export, total: int = 0) -> None:
        self._status = Status(total=total)
        self._stopping = Event()
        Thread(target=self._attend, args=(request,), daemon=True).start()

    def poll(self) -> Status:
        """The same object until there is news, which is a few times a second."""
        return self._status

    def stop(self) -> None:
        """Soon after, `poll` gives the findings of what had finished."""
        self._stopping.set()

    def _attend(self, request: Play | Export) -> None:
        """This thread sleeps on the pipe, which leaves the interpreter to the window."""
        command = [sys.executable, "-P", "-m", "game.lab.service"]
        with (
            suppress(OSError),
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as service,
        ):
            assert service.stdin and service.stdout
            service.stdin.write(msgspec.json.encode(request) + b"\n")
            service.stdin.flush()
            Thread(target=self._hang_up, args=(service,), daemon=True).start()
            while (line := service.stdout.readline()).endswith(b"\n"):
                self._status = msgspec.json.decode(line, type=Status)
                if self._status.finished:
                    break
        self._stopping.set()
        if not self._status.finished:
            self._status = structs.replace(self._status, finished=True, fault="The lab stopped unexpectedly.")

    def _hang_up(self, service: "subprocess.Popen[bytes]") -> None:
        """The service stops when its input closes, so it never outlives the window either."""
        self._stopping.wait()
        assert service.stdin
        service.stdin.close()


def start(experiment: Experiment, jobs: int | None = None) -> Job:
    return Job(Play(experiment, jobs), experiment.batch.battles * len(experiment.arms))


def export(findings: Findings, *paths: Path) -> Job:
    """Writes each file as its ending says."""
    return Job(Export(findings, [str(path) for path in paths]))
