"""The rules and the computer's players, through `Battle`, in processor time."""

import time
from importlib.util import find_spec

from game.ai.hints import hint
from game.ai.players import LEVELS, commands
from game.ai.review import review, sketch
from game.battle.battle import Battle
from game.battle.setup import Setup
from game.content.model import SIDES
from game.content.scenarios import Scenario
from tests.benchmarks.common import generated, say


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
    """Of the checked acts in veterans' battles, with both answers where there are two."""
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


def teaching(library):
    """The champion's hints, at the start of each of a battle's first turns, and the review of the whole of it."""
    for name, scenario in {
        "ford": library.get(Scenario, "ford"),
        "20 against 20": generated(library, 20, 9001),
    }.items():
        battle, made, hints = Battle(setup := Setup(scenario, library.rules(), 1)), [], []
        for command in commands(battle, dict.fromkeys(SIDES, LEVELS["veteran"].decide)):
            if battle.pending.kind == "turn" and not battle.actor.actions.done and len(hints) < 20:
                hints.append(seconds_for(hint, battle))
            battle.apply(command)
            made.append(command)
        say(f"a hint, {name}: mean; worst", f"{sum(hints) / len(hints):.2f}; {max(hints):.2f} s")
        say(f"  the review of {len(made)} decisions", f"{seconds_for(review, setup, made):.2f} s")
        battle, made = Battle(setup), []
        for command in commands(
            battle, {"blue": LEVELS["recruit"].decide, "amber": LEVELS["veteran"].decide}
        ):
            battle.apply(command)
            made.append(command)
        times = f"{seconds_for(sketch, setup, made):.2f}; {seconds_for(review, setup, made):.2f} s"
        say(f"  of {len(made)}, with a recruit as blue: its plot; the whole", times)


def seconds_for(job, *arguments):
    began = time.process_time()
    job(*arguments)
    return time.process_time() - began
