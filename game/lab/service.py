"""The process behind `background`: one request comes in, and a line of status goes out now and then."""

import os
import signal
import sys
import time
from pathlib import Path
from threading import Thread

import msgspec

from game.content.model import ContentError
from game.lab import exports
from game.lab.background import Export, Play, Status
from game.lab.running import Run
from game.saves.disk import SaveError

SECONDS_BETWEEN_NEWS = 0.3


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # except during a run, which it stops
    if sys.platform != "win32":
        os.nice(10)  # the window's frames come first
    request: Play | Export = msgspec.json.decode(sys.stdin.buffer.readline(), type=Play | Export)
    try:
        if isinstance(request, Play):
            _play(Run(request.experiment, request.jobs))
        else:
            for path in request.paths:
                exports.write(request.findings, Path(path))
            _tell(Status(finished=True))
    except (ContentError, SaveError) as error:
        _tell(Status(finished=True, fault=str(error)))
    except BrokenPipeError:
        pass  # the window has closed


def _play(run: Run) -> None:
    def stop_at_hang_up() -> None:
        os.read(sys.stdin.fileno(), 1)
        run.stop()
        signal.raise_signal(signal.SIGINT)

    Thread(target=stop_at_hang_up, daemon=True).start()
    due = 0.0
    for _ in run.battles():
        if time.monotonic() >= due:
            _tell(Status(run.done, run.total, run.seconds_left(), run.ledger.findings()))
            due = time.monotonic() + SECONDS_BETWEEN_NEWS
    _tell(Status(run.done, run.total, 0, run.ledger.findings(), finished=True))


def _tell(status: Status) -> None:
    with open(sys.stdout.fileno(), "wb", closefd=False) as pipe:
        pipe.write(msgspec.json.encode(status) + b"\n")


if __name__ == "__main__":
    serve()
