"""The time of every frame of a played battle. For a real window, run it under X or Xvfb."""

import math
import resource
import time

import pygame

from game.ai.players import LEVELS
from game.battle.record import Record
from game.saves.match import HUMAN, Match
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.screens.title import Title

FRAME = 1 / 60
LOOKING = 90  # frames for which the player moves the mouse over the board before each decision


def played(setup, size=(1920, 1080), amber="veteran", most=9000, clock=time.perf_counter):
    """Milliseconds. Blue is a person who looks round the board, and then does what the veteran would."""
    app = App(size)
    app.open(Title(app))
    record = Record.begin(setup)
    app.open(scene := BattleScene(app, Match(record, {"blue": HUMAN, "amber": amber}), lambda _: Title(app)))
    app.frame([], FRAME)
    app.settle_in()
    times, looked = [], 0
    while record.battle.pending and len(times) < most:
        events, began = [], clock()
        if scene.awaits("turn") or scene.awaits("answer"):
            looked += 1
            place, turn = scene.stage.view.viewport, len(times) / 70
            at = (
                place.centerx + place.width * 0.4 * math.sin(turn),
                place.centery + place.height * 0.3 * math.sin(1.7 * turn),
            )
            events.append(
                pygame.Event(pygame.MOUSEMOTION, pos=tuple(map(round, at)), rel=(0, 0), buttons=(0, 0, 0))
            )
            if looked % LOOKING == 0:
                command = LEVELS["veteran"].decide(record.battle)
                began = clock()
                scene.command(command)
        app.frame([*events, *pygame.event.get()], FRAME)
        times.append(1000 * (clock() - began))
        if not (scene.director.busy or scene.conductor.is_human(record.battle.pending)):
            time.sleep(FRAME)  # the computer thinks in its own process
    app.quit()
    return times


def idle_share(setup, seconds=5):
    """Of one core, while the window waits for a person."""
    app = App((1920, 1080))
    app.open(BattleScene(app, Match(Record.begin(setup), {"blue": HUMAN, "amber": HUMAN}), None, False))
    for _ in range(30):
        app.frame([], 0.1)
    app.settle_in()
    while app.frame([], 0.1):  # a battle's first frames draw its pictures ahead, once
        pass
    pygame.time.set_timer(pygame.QUIT, 1000 * seconds, loops=1)
    began = time.process_time()
    app.run()
    return (time.process_time() - began) / seconds


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
