"""Times the game through each interface: `uv run --with catanatron==3.2.1 python -m tests.benchmarks`.

With no display the window is drawn in memory. Run it under `xvfb-run` to include the copy to the screen.
"""

import os
import sys
from tempfile import TemporaryDirectory

os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
if "DISPLAY" not in os.environ and sys.platform == "linux":
    os.environ["SDL_VIDEODRIVER"] = "dummy"

from game.content.library import Library
from tests.benchmarks.engine import engine, teaching
from tests.benchmarks.frames import growth, two_screens, window
from tests.benchmarks.painting import painting
from tests.benchmarks.processes import command_line, launches
from tests.benchmarks.saves import saves
from tests.benchmarks.screens import screens

PARTS = {
    part.__name__: part
    for part in (
        window,
        two_screens,
        growth,
        painting,
        screens,
        launches,
        engine,
        teaching,
        saves,
        command_line,
    )
}

if __name__ == "__main__":
    if unknown := [name for name in sys.argv[1:] if name not in PARTS]:
        sys.exit(f"There is no part called {unknown[0]}. Choose from {', '.join(PARTS)}.")
    with TemporaryDirectory() as os.environ["COUNTERBLOW_HOME"]:
        for name in sys.argv[1:] or PARTS:
            PARTS[name](Library())
