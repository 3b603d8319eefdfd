"""Times the game through each interface: `uv run --with catanatron==3.2.1 python -m tests.benchmarks`.

With no display the window is drawn in memory. Run it under `xvfb-run` to include the copy to the screen.
"""

import os
import subprocess
import sys
import time
from importlib.util import find_spec
from statistics import median, quantiles
from tempfile import TemporaryDirectory

os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
if "DISPLAY" not in os.environ and sys.platform == "linux":
    os.environ["SDL_VIDEODRIVER"] = "dummy"

from game.ai.players import LEVELS, commands
from game.battle.battle import Battle
from game.battle.setup import Setup
from game.content.library import Library
from game.content.model import SIDES
from game.content.scenarios import Scenario, Terrain
from game.content.warriors import Warrior
from game.saves import settings
from game.skirmish.skirmish import skirmish

LAUNCH = """
import os, sys
from game.ui.app import App
show = App.frame
def frame(app, events, seconds):
    show(app, events, seconds)
    os._exit(0)
App.frame = frame
from game.cli import main
main()
"""


def say(what, figure):
    print(f"{what:<66}{figure}", flush=True)


def generated(library, size, seed):
    """A board that nothing was tuned to."""
    stock = [each for each in library.every(Warrior) if each.cost]
    bands = [[stock[(seed + 7 * n + 3 * side) % len(stock)] for n in range(size)] for side in (0, 1)]
    return skirmish(*bands, seed, library.every(Terrain))


def decisions_a_second(scenario, rules, level, seconds):
    players, count, seed = dict.fromkeys(SIDES, LEVELS[level].decide), 0, 0
    began = time.process_time()
    while (spent := time.process_time() - began) < seconds:
        battle = Battle(Setup(scenario, rules, seed := seed + 1))
        for command in commands(battle, players):
            battle.apply(command)
        count += battle.decisions
    return count / spent


def catanatron_plies_a_second(seconds):
    from catanatron import Color, Game, RandomPlayer

    count, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        game = Game([RandomPlayer(colour) for colour in Color])
        game.play()
        count += len(game.state.actions)
    return count / spent


def forecast_milliseconds(scenario, rules):
    """Of the checked deeds in veterans' battles, with both answers where there are two."""
    times = []
    for seed in range(20):
        battle = Battle(Setup(scenario, rules, seed))
        for command in commands(battle, dict.fromkeys(SIDES, LEVELS["veteran"].decide)):
            began = time.perf_counter()
            forecasts = battle.forecast(command)
            if forecasts and forecasts[0].check and command.action not in ("oppose", "take_hit"):
                times.append(1000 * (time.perf_counter() - began))
            battle.apply(command)
    return sum(times) / len(times)


def engine(library):
    ford, rules = library.get(Scenario, "ford"), library.rules()
    ours = decisions_a_second(ford, rules, "random", 6)
    say("random on ford, decisions a second", f"{ours:,.0f}")
    if find_spec("catanatron"):
        theirs = catanatron_plies_a_second(6)
        say("  catanatron's random plies a second", f"{theirs:,.0f} (ours is {ours / theirs:.2f} times that)")
    say("one forecast on ford", f"{forecast_milliseconds(ford, rules):.3f} ms")
    cases = {
        f"ford, {name}": (ford, library.rules(name))
        for name in ("exchange", "table", "raises", "ratio", "curve", "advantage")
    }
    for size in (1, 4, 20):
        scenario = generated(library, size, 9001)
        board = scenario.board()
        cases[f"{size} against {size} on a generated {board.columns}x{board.rows}"] = scenario, rules
    for name, case in cases.items():
        lot, sense = (decisions_a_second(*case, level, 3) for level in ("random", "veteran"))
        say(f"{name}: random; veteran", f"{lot:,.0f} a second; {sense:,.0f} ({1000 / sense:.2f} ms each)")


def seconds_for(*words, runs=5):
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        subprocess.run([sys.executable, *words], check=True, capture_output=True)
        times.append(time.perf_counter() - began)
    return median(times)


def command_line(_):
    with TemporaryDirectory() as nowhere:
        uncompiled = seconds_for("-X", f"pycache_prefix={nowhere}", "-c", LAUNCH, runs=1)
    say("launch to the title, with no module compiled", f"{uncompiled:.2f} s")
    say("launch to the title", f"{seconds_for('-c', LAUNCH):.2f} s")
    say("launch to a battle", f"{seconds_for('-c', LAUNCH, 'play', 'ford', '--seed', '1'):.2f} s")
    say("odds", f"{seconds_for('-m', 'game', 'odds', '--attack', '6', '--defence', '5'):.2f} s")
    for command, *more in (["simulate"], ["compare", "--against", "repeat_penalty=4"]):
        words = ("-m", "game", command, "ford", "--battles", "1000", "--seed", "1", *more)
        one, two = (seconds_for(*words, "--jobs", jobs, runs=1) for jobs in "12")
        say(f"{command} ford, 1,000 seeds: one core; two", f"{one:.1f}; {two:.1f} s ({one / two:.2f} times)")


def window(library):
    from tests.benchmarks import frames

    ford, rules = library.get(Scenario, "ford"), library.rules()
    cases = {
        "ford against the veteran": (Setup(ford, rules, 1), "veteran"),
        "ford against the champion": (Setup(ford, rules, 2), "champion"),
        "20 against 20, generated": (Setup(generated(library, 20, 9001), rules, 1), "veteran"),
    }
    for name, (setup, amber) in cases.items():
        times = frames.played(setup, amber=amber)
        cuts = quantiles(times, n=100)
        say(
            f"frames, {name}: median; 99%; worst",
            f"{cuts[49]:.1f}; {cuts[98]:.1f}; {max(times):.0f} ms, of {len(times):,}",
        )
        say("  peak memory so far", f"{frames.peak_megabytes():.0f} MB")
    say("waiting for a player", f"{frames.idle_share(Setup(ford, rules, 1)):.1%} of a core")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (window, engine, command_line)}
    with TemporaryDirectory() as folder:
        os.environ["COUNTERBLOW_HOME"] = folder
        settings.store(settings.Settings(demo_offered=True))
        for name in sys.argv[1:] or parts:
            parts[name](Library())
