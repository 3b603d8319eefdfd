"""How quickly the board editor answers a stroke, in milliseconds of CPU a frame at 1920 by 1080."""

import os
import statistics
import tempfile
import time

import pygame

from game.authoring.scenarios import resized
from game.content.scenarios import Scenario
from game.ui.app import App
from game.ui.editors.board.scene import ScenarioEditor


def timed(app, *events, seconds=1 / 60):
    start = time.process_time()
    app.frame(list(events), seconds)
    return 1000 * (time.process_time() - start)


with tempfile.TemporaryDirectory() as home:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", COUNTERBLOW_HOME=home)
    app = App((1920, 1080))
    for size in (13, 9), (40, 30), (80, 60):
        app.open(ScenarioEditor(app, resized(app.library.get(Scenario, "ford"), *size), True, print))
        timed(app)
        path = [(x, 600) for x in range(900, 1500, 15)]
        drag = [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=path[0], button=1)]
        drag += [pygame.Event(pygame.MOUSEMOTION, pos=pixel, buttons=(1, 0, 0)) for pixel in path]
        frames = [timed(app, event) for event in drag]
        release = timed(app, pygame.Event(pygame.MOUSEBUTTONUP, pos=path[-1], button=1))
        print(
            f"{size}: dragging {statistics.median(frames):.1f} (worst {max(frames):.0f}), "
            f"release {release:.0f}, repainting {timed(app, seconds=1):.0f}"
        )
