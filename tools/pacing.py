"""How long the computer's turns take to watch, by the director's clock: `uv run python -m tools.pacing [SEEDS]`."""

import os
import sys
from statistics import median, quantiles
from tempfile import TemporaryDirectory

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from game.content.scenarios import Scenario
from game.ui.counterblow import Counterblow
from tests.ui.pacing import rounds_of_four


def main(seeds: int) -> None:
    app, every = Counterblow((1280, 720)), []
    print("Seconds for four turns of one side, at normal speed: median, worst")
    for scenario in app.library.every(Scenario):
        if times := [each for seed in range(seeds) for each in rounds_of_four(app, scenario, seed)]:
            print(f"{scenario.id:<14}{median(times):5.1f}{max(times):6.1f}")
            every += times
    print(
        f"Of {len(every)}: median {median(every):.1f}, 95% {quantiles(every, n=20)[-1]:.1f}, worst {max(every):.1f}"
    )
    app.quit()


if __name__ == "__main__":
    with TemporaryDirectory() as os.environ["COUNTERBLOW_HOME"]:
        main(int(sys.argv[1]) if len(sys.argv) > 1 else 3)
