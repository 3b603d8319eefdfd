"""Whole commands, from the start of the process."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory

from game.content.library import shipped
from tests.benchmarks.common import say

#: The game, which stops dead as soon as its first frame is on the screen.
LAUNCH = """
import os, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        os._exit(0)
pygame.Window = Window
from game.cli import main
main()
"""


@contextmanager
def fresh_install():
    """Gives a timer of Python commands. They start with no user's folder and no bytecode, and keep both."""
    with TemporaryDirectory() as folder:
        environment = os.environ | {
            "COUNTERBLOW_HOME": f"{folder}/home",
            "PYTHONPYCACHEPREFIX": f"{folder}/bytecode",
            "PYTHONDONTWRITEBYTECODE": "",
        }

        def once(words):
            began, used = time.perf_counter(), _processor_seconds()
            subprocess.run([sys.executable, *words], check=True, capture_output=True, env=environment)
            return time.perf_counter() - began, _processor_seconds() - used

        def seconds_for(*words, runs=5):
            """The median by the clock, and in processor time."""
            return [median(times) for times in zip(*(once(words) for _ in range(runs)), strict=True)]

        yield seconds_for


def _processor_seconds():
    times = os.times()
    return times.children_user + times.children_system


def launches(_):
    cases = {
        "the very first launch": ((), 1),
        "launch to the title": ((), 5),
        "launch to a battle": (("play", "ford", "--seed", "1"), 5),
    }
    with fresh_install() as seconds_for:
        for name, (words, runs) in cases.items():
            clock, processor = seconds_for("-c", LAUNCH, *words, runs=runs)
            say(name, f"{clock:.2f} s ({processor:.2f} of processor)")


def command_line(_):
    with fresh_install() as seconds_for:
        say("odds", f"{seconds_for('-m', 'game', 'odds', '--attack', '6', '--defence', '5')[0]:.2f} s")
        with TemporaryDirectory() as folder:
            for words in (
                ["check", str(shipped() / "scenarios" / "ford.toml")],
                ["handouts", "ford", "--out", f"{folder}/ford.pdf"],
            ):
                say(words[0], f"{seconds_for('-m', 'game', *words, runs=3)[0]:.2f} s")
        for command, *more in (["simulate"], ["compare", "--against", "repeat_penalty=4"]):
            words = ("-m", "game", command, "ford", "--seed", "1", *more, "--battles")
            seconds_for(*words, "20", "--jobs", "2", runs=1)  # or the first run would pay for compiling
            one, two = (seconds_for(*words, "1000", "--jobs", jobs, runs=1)[0] for jobs in "12")
            say(
                f"{command} ford, 1,000 seeds: one core; two",
                f"{one:.1f}; {two:.1f} s ({one / two:.2f} times)",
            )
