"""The frame in which each screen opens, in milliseconds of CPU at 1920 by 1080."""

import time

import pytest

from game.ui.home.title import PLAY, TOOLS
from tests.benchmarks.common import say
from tests.ui.window import Window


def _opening(window, label):
    place, start = window.find(label), time.thread_time()
    window.click(place)
    spent = 1000 * (time.thread_time() - start)
    window.app.close(window.app.scenes[1])
    window.settle()
    return spent


def screens(_library):
    with pytest.MonkeyPatch.context() as patch:
        window = Window(patch, (1920, 1080))
        window.app.settle_in()
        for label in *PLAY, *TOOLS:
            say(
                f"opening {label}: first; again",
                f"{_opening(window, label):.0f}; {_opening(window, label):.0f} ms",
            )
        window.app.quit()
