"""The window as the loop runs it, where a frame's time is short, and work is put off and broken off."""

from itertools import count
from unittest import mock

import pygame

from game.ui.battle.warming import Warming

READERS = ("game.patience", "game.ui.kit.pace", "game.ui.board.cast", "game.ui.board.mirror", "game.ui.runs")
#: Seconds from one look at the clock to the next: on a quick machine, and on slower ones.
TICKS = (0.00002, 0.0002, 0.001)
SIZES = ((800, 600), (1024, 600), (1100, 760), (840, 700))
MOST_FRAMES = 600
#: The share of the pixels that may differ, as soft edges blend a little otherwise when they are painted in parts.
LEEWAY = 0.0005


def run_paced(window, patch, tick):
    """The clock goes by how often it is read, so that a busy machine changes nothing."""
    clock = count(0, tick)
    for reader in READERS:
        patch.setattr(f"{reader}.perf_counter", clock.__next__)
    patch.setattr(type(window.app), "settled", True)


def resize(window, size):
    window.app.screen.window.size = size
    window.frame(pygame.Event(pygame.WINDOWSIZECHANGED, window=window.app.screen.window))


def has_caught_up(window):
    """Whether, at rest, each window shows what it would if all were drawn at once. None if it does not come to rest."""
    app = window.app
    with mock.patch.object(Warming, "work", return_value=False):  # it is long, and shows nothing
        if all(window.frame(seconds=0.05) for _ in range(MOST_FRAMES)) or not app.scenes:
            return None
        window.frame(seconds=0)
    for scene in app.scenes:
        scene.refresh()
        scene.stand_in = None
    # Under a dialog, the players' board may stay in mid-zoom, and its patches a pixel off.
    screens = [each for each in app._screens if each is app.screen or not each._painter._backdrop]
    shown = [each.surface.copy() for each in screens]
    for screen in screens:
        screen.forget()
    app._show()
    with mock.patch("game.ui.board.mirror.SMOOTHING", 0):
        app.players_screen.show(app.scenes, app.keys, app.clock)
    return all(map(_are_alike, shown, (each.surface for each in screens)))


def _are_alike(one, other):
    apart = pygame.surfarray.array3d(one).astype("i2") - pygame.surfarray.array3d(other)
    return bool((abs(apart).max(axis=2) > 64).mean() <= LEEWAY)
