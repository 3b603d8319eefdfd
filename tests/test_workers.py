import os
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from functools import partial

import pytest

from game.workers import WorkerDied, Workers, in_order

LAB = """
from game.content.library import Library
from game.content.scenarios import Scenario
from game.lab import background, experiments

library = Library()
batch = experiments.Batch({battles}, 1, "random", "random")
job = background.start(experiments.simulation(library.get(Scenario, "sparring"), library.rules(), batch), 2)
while not job.poll().{until}:
    time.sleep(0.01)
"""
#: Each prints a line once its workers are at work, and goes on for a long time.
BUSY = {
    "simulate": """
from game.lab.ledger import Ledger
from game.cli.app import run

Ledger.add = lambda *_: print(flush=True)
run("simulate sparring --jobs 2 --battles 1000000 --blue random --amber random".split())
""",
    "the window's lab": LAB.format(battles=1_000_000, until="done") + "print(flush=True); time.sleep(600)",
    "in the middle of a task": """
from game.workers import to_the_end

to_the_end(functools.partial(exec, "import time; print(flush=True); time.sleep(600)"))
""",
}


def script(folder, text):
    """A file with no `if __name__ == "__main__"`, as someone would write it from the manual."""
    path = folder / "script.py"
    path.write_text(f"import functools, pathlib, time\n{text}")
    return [sys.executable, path]


@pytest.mark.parametrize("work", BUSY)
def test_no_process_outlives_a_game_that_is_killed(tmp_path, work):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(script(tmp_path, BUSY[work]), **pipes, start_new_session=True) as game:
        try:
            assert game.stdout.readline()
            game.kill()
            # Every worker has the game's output, which ends only when the last of them has.
            assert game.communicate(timeout=30)[1] == b""
        finally:
            with suppress(OSError, AttributeError):
                os.killpg(game.pid, signal.SIGKILL)


def test_closing_the_game_waits_for_a_file_but_not_for_an_experiment(tmp_path):
    report = tmp_path / "report.csv"
    leaving = f"background.export(job.poll().findings, pathlib.Path({str(report)!r}))"
    command = script(tmp_path, LAB.format(battles=1_000_000, until="done") + leaving)
    ended = subprocess.run(command, capture_output=True, timeout=90)
    assert (ended.returncode, ended.stderr) == (0, b"")
    assert "Blue wins" in report.read_text(encoding="utf-8")


def test_results_come_in_order_however_many_there_are():
    assert list(in_order(pow, ((n, 2) for n in range(100)), 2)) == [n * n for n in range(100)]


def test_a_task_that_fails_raises_here_and_a_worker_that_dies_is_reported():
    with closing(Workers()) as worker:
        with pytest.raises(ValueError, match="seven"):
            worker.submit(partial(int, "seven")).result()
        assert worker.submit(os.getpid).result() != os.getpid()
        with pytest.raises(WorkerDied):
            worker.submit(partial(os._exit, 1)).result()


def test_closing_breaks_off_a_task():
    worker = Workers()
    asleep = worker.submit(partial(time.sleep, 600))
    worker.close()
    assert isinstance(asleep.exception(), WorkerDied)
