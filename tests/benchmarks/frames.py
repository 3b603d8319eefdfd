"""The frames of played battles. For a real window, run it under X or Xvfb."""

import math
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain, cycle, islice, product
from statistics import mean, median, quantiles

import pygame
from msgspec import structs

from game.ai.players import LEVELS, commands
from game.ai.thinker import Thinker
from game.battle.commands import EndTurn
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.model import SIDES
from game.content.scenarios import Scenario
from game.saves.match import HUMAN, Match
from game.ui import players_screen
from game.ui.battle.scene import BattleScene
from game.ui.counterblow import Counterblow
from game.ui.home.title import Title
from tests.benchmarks.common import generated, say

SIZE = (1920, 1080)
FRAME = 1 / 60
LOOKING = 90  # frames for which the player moves the mouse over the board before each decision


def opened(record, amber, size=SIZE):
    app = Counterblow(size)
    app.open(Title(app))
    return app, fought(app, record, amber)


def fought(app, record, amber):
    app.open(scene := BattleScene(app, Match(record, {"blue": HUMAN, "amber": amber}), lambda _: Title(app)))
    return scene


def milliseconds(app, *events, doing=None):
    """Of one frame, by the clock and in processor time. `doing` comes in it where a press would."""
    if doing:
        app.watches.append(lambda: doing() or True)
    began, used = time.perf_counter(), time.thread_time()
    app.frame([*events, *pygame.event.get()], FRAME)
    return 1000 * (time.perf_counter() - began), 1000 * (time.thread_time() - used)


def played(app, scene, most, choose=LEVELS["veteran"].decide):
    """Each frame's times. Blue is a person who looks round the board, and then does what the veteran would."""
    app.settle_in()
    battle, times, looked = scene.conductor.battle, [], 0
    while battle.pending and len(times) < most:
        if scene.flow.awaits("turn") or scene.flow.awaits("answer"):
            looked += 1
            command = looked % LOOKING == 0 and choose(battle)
            motion = roving(scene.stage.view.viewport, len(times) / 70)
            times.append(milliseconds(app, motion, doing=command and partial(scene.flow.command, command)))
        else:
            times.append(milliseconds(app))
        if not (scene.director.busy or scene.conductor.is_human(battle.pending)):
            time.sleep(FRAME)  # the computer thinks in its own process
    return times


def chosen_by(thinker, battle):
    """In another process. A person's thinking neither takes the window's memory nor fills its caches for it."""
    thinker.ask(battle, "veteran")
    while not (command := thinker.answer()):
        time.sleep(FRAME)
    return command


def dragging(setup):
    """To and fro over a board that is larger than the window."""
    app, scene = opened(Record.begin(setup), HUMAN)
    milliseconds(app)
    app.settle_in()
    place = scene.stage.view.viewport
    app.frame([], 1)  # a press that came at once would be taken for a skip
    milliseconds(app, pygame.Event(pygame.MOUSEBUTTONDOWN, pos=place.center, button=pygame.BUTTON_LEFT))
    motions = (roving(place, frame / 40, buttons=(1, 0, 0)) for frame in range(400))
    clock, processor = zip(*(milliseconds(app, motion) for motion in motions), strict=True)
    assert scene.stage.view.held
    app.quit()
    say("dragging the board; in processor time", f"{spread(clock)}; {spread(processor)}")


def zoomed(app, scene, notch):
    """Each frame's times, from a turn of the wheel until the board is sharp again."""
    times = [milliseconds(app, pygame.Event(pygame.MOUSEWHEEL, x=0, y=notch))]
    while not scene.stage.view.sharp:
        times.append(milliseconds(app))
    return times


def zooming(app, setup):
    """In the window's next battle: all the way in and out again, with a Move in hand."""
    app.close(app.scenes[1])
    milliseconds(app)
    app.settle_in()
    scene = fought(app, Record.begin(setup), HUMAN)
    milliseconds(app)
    app.settle_in()
    milliseconds(app, roving(scene.stage.view.viewport, -0.3))
    steps = [zoomed(app, scene, notch) for notch in (1, 1, 1, -1, -1, -1)]
    app.quit()
    clock, processor = zip(*chain(*steps), strict=True)
    say("  while zooming; in processor time", f"{spread(clock)}; {spread(processor)}")
    say("  frames until a step of zoom is sharp", f"{max(map(len, steps))} at most")


def roving(place, turn, buttons=(0, 0, 0)):
    x = place.centerx + place.width * 0.4 * math.sin(turn)
    y = place.centery + place.height * 0.3 * math.sin(1.7 * turn)
    return pygame.Event(pygame.MOUSEMOTION, pos=(round(x), round(y)), rel=(0, 0), buttons=buttons)


def spread(times):
    cuts = quantiles(times, n=100)
    return f"{cuts[49]:.1f}; {cuts[98]:.1f}; {max(times):.0f} ms"


def idle_share(setup, seconds=5):
    """Of one core, while the window waits for a person."""
    app, _ = opened(Record.begin(setup), HUMAN)
    milliseconds(app)
    app.settle_in()
    while app.frame([], 0.1):  # a battle's first frames draw its pictures ahead, once
        pass
    pygame.time.set_timer(pygame.QUIT, 1000 * seconds, loops=1)
    began = time.process_time()
    app.run()
    return (time.process_time() - began) / seconds


def apart(measure, *cases):
    """Each in a process of its own, so that none finds another's pictures ready, or counts its memory."""
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        list(fresh.map(measure, *cases))


def peak_memory():
    return f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB"


def battle_frames(name, setup, amber, thinks_apart=False):
    app, scene = opened(Record.begin(setup), amber)
    milliseconds(app)  # the first is part of the launch
    thinker = Thinker()
    choose = partial(chosen_by, thinker) if thinks_apart else LEVELS["veteran"].decide
    clock, processor = zip(*played(app, scene, 9000, choose), strict=True)
    thinker.close()
    del scene
    say(f"frames, {name}: median; 99%; worst", f"{spread(clock)}, of {len(clock):,}")
    say("  in processor time", spread(processor))
    say("  peak memory", peak_memory())
    zooming(app, setup)
    say("  peak memory, with zooming", peak_memory())


def window(library):
    ford, rules = library.get(Scenario, "ford"), library.rules()
    large = Setup(generated(library, 20, 9001), rules, 1)
    cases = {
        "ford against the veteran": (Setup(ford, rules, 1), "veteran", False),
        "ford against the champion": (Setup(ford, rules, 2), "champion", False),
        "20 against 20, generated": (large, "veteran", False),
        "ford, blue thinking apart": (Setup(ford, rules, 1), "veteran", True),
        "20 against 20, blue thinking apart": (large, "veteran", True),
    }
    apart(battle_frames, cases, *zip(*cases.values(), strict=True))
    apart(dragging, [large])
    say("waiting for a player", f"{idle_share(Setup(ford, rules, 1)):.1%} of a core")


def two_screens(library):
    """With a second display of 1920x1080, the players' screen fills it. With none, it is a window of that size."""
    crowns = library.get(Scenario, "crowns")
    cases = list(product((SIZE, (1440, 810)), (False, True)))
    apart(beside, [Setup(crowns, library.rules_for(crowns), 3)] * len(cases), *zip(*cases, strict=True))


def beside(setup, size, second):
    players_screen.SIZE = SIZE
    app, scene = opened(Record.begin(setup), "veteran", size)
    app.change_settings(players_screen=second)
    milliseconds(app)
    clock, times = zip(*played(app, scene, 5000), strict=True)
    app.quit()
    name = f"{size[0]}x{size[1]}, {'with' if second else 'without'} the players' screen"
    say(f"{name}: median; 99%; worst", f"{spread(times)}, mean {mean(times):.1f}; {peak_memory()}")
    say("  by the clock", spread(clock))


def growth(library):
    """What ten times the board, the warriors and the history cost, in processor time."""
    ford, rules, large = library.get(Scenario, "ford"), library.rules(), generated(library, 20, 9001)
    small = generated(library, 2, 9001)
    few = structs.replace(large, blue=large.blue[:2], amber=large.amber[:2])
    apart(from_cold, [Setup(scenario, rules, 1) for scenario in (small, few, large)])
    for length in (100, 1000):
        app, scene = opened(with_history(Setup(ford, rules, 1), length), HUMAN)
        milliseconds(app)
        rounds = [history_steps(app, scene) for _ in range(9)]
        app.quit()
        figures = "; ".join(f"{median(times):.1f}" for times in zip(*rounds, strict=True))
        say(f"after {length:,} decisions: a command; undo; opening the log", f"{figures} ms")


def from_cold(setup):
    app, scene = opened(Record.begin(setup), "veteran")
    _, first = milliseconds(app)
    times = [processor for _, processor in played(app, scene, 2500)]
    zoom = max(processor for _, processor in zoomed(app, scene, 1))
    app.quit()
    board, size = setup.scenario.board(), len(setup.scenario.blue)
    say(f"{size} against {size} on {board.columns}x{board.rows}: median frame; 99%; worst", spread(times))
    say("  the first frame; the worst of a step of zoom", f"{first:.0f}; {zoom:.0f} ms")


def with_history(setup, length):
    """At its first turn, but with the entries of a whole battle behind it, over and over."""
    past, record = Record.begin(setup), Record.begin(setup)
    for command in commands(past.battle, dict.fromkeys(SIDES, LEVELS["veteran"].decide)):
        past.apply(command)
    record.history += islice(cycle(past.history[1:-1]), length)
    return record


def history_steps(app, scene):
    steps = (partial(scene.flow.order, EndTurn()), scene.flow.undo, partial(scene.intend, "log"))
    times = [milliseconds(app, doing=step)[1] for step in steps]
    app.scenes[-1].close()
    return times
