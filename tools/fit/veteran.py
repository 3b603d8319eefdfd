"""Fits the veteran's weights by self-play: uv run --group fitting python -m tools.fit.veteran

Each trial nudges every weight at random, plays that against the opposite nudge from both sides, and moves the
weights towards the winner (simultaneous perturbation stochastic approximation).
"""

from pathlib import Path

import cyclopts
import numpy as np
import tomlkit
from msgspec import structs
from rich.progress import track
from scipy.special import expit, logit

from game.ai.players import Player, commands
from game.ai.veteran import VETERAN, Veteran
from game.ai.view import View
from game.ai.weights import Weights
from game.battle.battle import Battle
from game.battle.setup import Setup
from game.content.library import shipped
from tools.fit import battles

FILE = shipped() / "ai" / "veteran.toml"
START = VETERAN.weights
#: Matters of character. Self-play teaches it to let the other side come first and to leave the Dying, which wins
#: a few more battles and is dreary to watch.
FIXED = (
    "mercy",
    "chase",
    "hanging_back",
    "under_fire",
    "escort",
    "confidence",
    "common_target",
    "setting_up",
    "flanking",
    "approach",
    "match_point",
    "desperation",
    "stroll",
    "rating",
    "phantom",
    "rashness",
)
NAMES = [name for name in Weights.__struct_fields__ if name not in FIXED]
SHARES = np.array([name in ("last_health", "last_stamina", "last_resolve") for name in NAMES])
NUDGE = 0.3
MARGIN = 2.0
#: The seeds that one nudge is tried on. A new set of weights has everything to learn about the warriors.
SEEDS = 3


def weights_at(place: np.ndarray) -> Weights:
    values = np.where(SHARES, expit(place), np.exp(place))
    return structs.replace(
        START, **{name: float(f"{value:.3g}") for name, value in zip(NAMES, values, strict=True)}
    )


def score(setup: Setup, blue: Player, amber: Player) -> float:
    """For blue: the win, and what is left of its side. The margin tells even where one side always wins."""
    battle = Battle(setup)
    for command in commands(battle, {"blue": blue, "amber": amber}):
        battle.apply(command)
    view = View(battle, START, battle.fighters[0])
    margin = sum(view.value(each) * (1 if each.side == "blue" else -1) for each in battle.fighters)
    assert battle.ending
    return {"blue": 1, None: 0, "amber": -1}[battle.ending.winner] + MARGIN * margin / len(setup.roster())


def main(trials: int = 3000, first: int = 0, rate: float = 0.012, out: Path = FILE) -> None:
    """Starts from the weights in data/ai/veteran.toml. A trial is six battles."""
    values = np.array([getattr(START, name) for name in NAMES])
    place, chance = np.where(SHARES, logit(values), np.log(values)), np.random.default_rng(first)
    for trial in track(range(trials), "Fitting"):
        nudge = NUDGE * chance.choice((-1, 1), len(NAMES))
        up, down = Veteran(weights_at(place + nudge)), Veteran(weights_at(place - nudge))
        setups = battles.setups(first + trial, SEEDS)
        lead = sum(score(setup, up, down) - score(setup, down, up) for setup in setups) / 2
        place += rate * (1.5 - trial / trials) * lead * nudge
        out.write_text(tomlkit.dumps(structs.asdict(weights_at(place))))


if __name__ == "__main__":
    cyclopts.run(main)
