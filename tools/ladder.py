"""Measures computer players against each other: python -m tools.ladder champion veteran --battles 400

Each seed is played twice, with the sides swapped. A draw counts a half. Times are of the processor.
"""

from collections import Counter
from random import Random
from time import process_time
from typing import Annotated

import cyclopts
import numpy as np

from game.ai.players import LEVELS, Player, commands
from game.battle.battle import Battle
from game.battle.commands import Command
from game.battle.events import TurnBegan
from game.battle.setup import Setup
from game.content.abilities import Terrain
from game.content.library import DEFAULT_RULES, Library
from game.content.model import OTHER, SIDES, Side
from game.content.scenarios import Scenario
from game.content.warriors import Warrior
from game.skirmish.skirmish import skirmish
from tools.fit import battles as fitted
from tools.tricks import TRICKS
from tools.wilson import wilson

PLAYERS = {level.id: level.decide for level in LEVELS.values()} | TRICKS
Names = Annotated[tuple[str, ...], cyclopts.Parameter(consume_multiple=True)]
ARMIES, ARMY = 5, 20


class Tally:
    """One player's battles, and what its decisions took."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self.results: list[float] = []
        self.decisions: list[float] = []
        self.turns: list[float] = []
        self.chosen: Counter[str] = Counter()

    def decide(self, battle: Battle) -> Command:
        start = process_time()
        command = self.player(battle)
        self.decisions.append(process_time() - start)
        if battle.pending and battle.pending.kind == "turn":
            self.turns[-1] += self.decisions[-1]
        self.chosen[command.action] += 1
        return command

    def play(self, setup: Setup, side: Side, opponent: Player) -> None:
        battle = Battle(setup)
        self.turns.append(0.0)
        for command in commands(battle, {side: self.decide, OTHER[side]: opponent}):
            if any(isinstance(event, TurnBegan) for event in battle.apply(command)):
                self.turns.append(0.0)
        assert battle.ending
        self.results.append({side: 1.0, None: 0.5, OTHER[side]: 0.0}[battle.ending.winner])

    def __str__(self) -> str:
        wins, count = sum(self.results), len(self.results)
        low, high = wilson(round(wins), count)
        turns, asked = [each for each in self.turns if each], self.chosen["oppose"] + self.chosen["take_hit"]
        return (
            f"{wins / count:.1%} ({low:.1%} to {high:.1%}) of {count}; "
            f"{np.mean(self.decisions) * 1000:.2f} ms a decision; "
            f"a turn {np.mean(turns):.3f} s, 99% under {np.quantile(turns, 0.99):.3f} s"
            + (f"; opposes {self.chosen['oppose'] / asked:.0%}" if asked else "")
        )


def _boards(library: Library, names: tuple[str, ...], seed: int) -> list[Scenario]:
    if names == ("mix",):
        return [each for each in library.every(Scenario) if each.id not in fitted.SCENARIOS]
    if names == ("armies",):
        for_hire = [each for each in library.every(Warrior) if each.cost]
        armies = {n: Random(n).choices(for_hire, k=ARMY) for n in range(seed, seed + ARMIES)}
        return [skirmish(army, army, n, library.every(Terrain)) for n, army in armies.items()]
    return [library.find(Scenario, name) for name in names]


def main(
    player: str,
    *opponents: str,
    scenarios: Names = ("ford",),
    rules: Names = (DEFAULT_RULES,),
    battles: int = 400,
    seed: int = 0,
) -> None:
    """The players are levels or tricks.

    `--scenarios mix` is all those that the weights were not fitted to. `armies` is five generated boards, each with
    the same 20 warriors, drawn by lot, on both sides.
    """
    if unknown := {player, *opponents} - set(PLAYERS):
        raise SystemExit(f"There is no player {min(unknown)!r}. Choose from {', '.join(PLAYERS)}.")
    library = Library()
    boards = _boards(library, scenarios, seed)
    for opponent in opponents:
        for ruleset in map(library.rules, rules):
            tally = Tally(PLAYERS[player])
            # One scenario after another, as players keep what they learn of only the last few.
            for pair in sorted(range(max(1, battles // 2)), key=lambda pair: pair % len(boards)):
                for side in SIDES:
                    tally.play(
                        Setup(boards[pair % len(boards)], ruleset, seed + pair), side, PLAYERS[opponent]
                    )
            print(f"{player} against {opponent}, {' '.join(scenarios)}, {ruleset.id}: {tally}", flush=True)


if __name__ == "__main__":
    cyclopts.run(main)
