"""The stand's memory over many attract battles: `python -m tests.benchmarks.stand [BATTLES]`. For Linux."""

import gc
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from game.ui.lessons.attract import POSTER_SECONDS, Attract
from game.ui.lessons.stand import Stand

EVERY = 20


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def main(battles):
    stand = Stand(90, (1280, 720))
    for number in range(1, battles + 1):
        stand.frame([], POSTER_SECONDS)
        attract = stand.scenes[-1]
        assert isinstance(attract, Attract)
        stand.change_settings(speed="instant")
        while attract in stand.scenes:
            stand.frame([], 0.5)
        assert attract.battle.ending, "a fault cut the battle short"
        if number % EVERY == 0:
            print(
                f"{number:4} battles: {megabytes():.0f} MB resident, {len(gc.get_objects()):,} objects",
                flush=True,
            )


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(COUNTERBLOW_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        main(int(sys.argv[1]) if sys.argv[1:] else 200)
