"""Kills the game with SIGKILL, again and again, and looks at what is left: `python -m tests.soak.kills`.

Each job runs in a process that is forked from this one, so it needs Linux or macOS. It says what it `may` have stored before
each step, and what it `has` stored after it. The folder must then hold one or the other, and the next process takes it up.
Half the kills come at a random time. The others come at a random operation on a file, which a timer would seldom hit.
"""

import argparse
import json
import os
import random
import signal
import sys
import time
import traceback
from itertools import count, islice
from tempfile import TemporaryDirectory

import pytest

import tests.conftest  # noqa: F401 - no window is seen, and no sound heard
from game.content.library import FOLDERS, home, standard_library
from tests.soak import visits
from tests.soak.jobs import JOBS, digest
from tests.ui.window import Window

MOST_STEPS, MOST_OPERATIONS = 60, 30
CHANGES = ("os.rename", "os.remove", "os.rmdir")


class Telling:
    """By parts, each of which is stored on its own."""

    def __init__(self, pipe):
        self._pipe = pipe

    def may(self, **parts):
        self._send("may", parts)

    def has(self, **parts):
        self._send("has", parts)

    def _send(self, word, parts):
        line = json.dumps([word, {name: digest(each) for name, each in parts.items()}])
        os.write(self._pipe, f"{line}\n".encode())


def _die_at(operation):
    folder, done = str(home()), count()

    def hook(event, arguments):
        changes = event in CHANGES or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR))
        if changes and str(arguments[0]).startswith(folder) and next(done) == operation:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(hook)


def _work(job, seed, pipe, operation):
    try:
        random.seed(seed)
        patch = pytest.MonkeyPatch()
        visits.in_one_process(patch)
        visits.without_pixels(patch)
        if operation is not None:
            _die_at(operation)
        job.work(Window(patch, visits.SIZE), random.Random(seed), Telling(pipe))
    except BaseException:
        traceback.print_exc()
    os._exit(1)


def kill(job, seed):
    """Once. Gives how many steps were done, and the parts that were lost."""
    chance, (reading, writing) = random.Random(f"kill {seed}"), os.pipe()
    allowed = {name: {digest(each)} for name, each in job.found().items()}
    aimed = chance.random() < 0.5
    if not (child := os.fork()):
        os.close(reading)
        _work(job, seed, writing, chance.randrange(MOST_OPERATIONS) if aimed else None)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        lines = list(islice(pipe, 2 * MOST_STEPS if aimed else chance.randint(1, job.steps * 2)))
        time.sleep(chance.uniform(0, 0.03))
        os.kill(child, signal.SIGKILL)
        lines += pipe
    assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), "the job failed before it was killed"
    told = [json.loads(line) for line in lines]
    for word, parts in told:
        for name, each in parts.items():
            allowed[name] = {each} if word == "has" else {*allowed[name], each}
    lost = [name for name, each in job.found().items() if digest(each) not in allowed[name]]
    return sum(word == "has" for word, _parts in told), lost


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=f"by default all: {', '.join(JOBS)}")
    parser.add_argument("--kills", type=int, default=20, help="of each job")
    parser.add_argument("--seed", type=int, default=0)
    asked, failed = parser.parse_args(), 0
    for kind in FOLDERS:  # once, for all the processes
        standard_library().every(kind)
    for name in asked.jobs or JOBS:
        steps = 0
        with TemporaryDirectory() as folder:
            os.environ["COUNTERBLOW_HOME"] = folder
            job = JOBS[name]()
            for seed in range(asked.seed, asked.seed + asked.kills):
                try:
                    done, lost = kill(job, seed)
                except Exception:
                    done, lost = 0, [traceback.format_exc()]
                steps, failed = steps + done, failed + bool(lost)
                if lost:
                    print(f"{name}, kill {seed}, lost: {', '.join(lost)}", flush=True)
        print(f"{name}: {asked.kills} kills, over {steps:,} steps.", flush=True)
    print(f"{failed} failed.")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
