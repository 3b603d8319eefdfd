"""How quickly the board editor answers a stroke, in milliseconds of CPU a frame at 1920 by 1080."""

import statistics
import time

import pygame

from game.authoring.scenarios import resized
from game.content.scenarios import Scenario
from game.ui.counterblow import Counterblow
from game.ui.editors.board.scene import ScenarioEditor
from tests.benchmarks.common import say


def timed(app, *events, seconds=1 / 60):
    start = time.process_time()
    app.frame(list(events), seconds)
    return 1000 * (time.process_time() - start)


def painting(library):
    app = Counterblow((1920, 1080))
    for size in (13, 9), (40, 30), (80, 60):
        app.open(ScenarioEditor(app, resized(library.get(Scenario, "ford"), *size), True, print))
        timed(app)
        app.settle_in()
        path = [(x, 600) for x in range(900, 1500, 15)]
        drag = [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=path[0], button=1)]
        drag += [pygame.Event(pygame.MOUSEMOTION, pos=pixel, buttons=(1, 0, 0)) for pixel in path]
        frames = [timed(app, event) for event in drag]
        release = timed(app, pygame.Event(pygame.MOUSEBUTTONUP, pos=path[-1], button=1))
        repainting = [timed(app, seconds=1)]
        while not app.scenes[-1].canvas.view.sharp:
            repainting.append(timed(app))
        say(
            f"the board editor at {size[0]}x{size[1]}: dragging; letting go; repainting, at worst",
            f"{statistics.median(frames):.1f}; {release:.0f}; {max(repainting):.0f} ms, for {len(repainting)} frames",
        )
    app.quit()
