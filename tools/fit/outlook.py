"""Fits the chance of winning, and checks it on other battles: python -m tools.fit.outlook"""

from collections.abc import Iterable
from random import Random

import cyclopts
import numpy as np
import tomlkit
from rich.progress import track
from scipy.optimize import minimize
from scipy.special import expit

from game.ai.outlook import Signs, leads, win_chance
from game.ai.players import commands
from game.ai.recruit import RECRUIT
from game.ai.veteran import Veteran
from game.battle.battle import Battle
from game.battle.setup import Setup
from game.content.library import shipped
from game.content.scenarios import Scenario
from tools.fit import battles

#: Moments of one battle say much the same, so only this share of them is kept.
KEPT = 0.2
RIDGE = 1e-4


def sample(setups: Iterable[Setup]) -> tuple[np.ndarray, np.ndarray]:
    """Blue's leads at some moments of each battle, and how it ended."""
    chance, veteran, moments, results = Random(0), Veteran(), [], []
    for setup in track(list(setups), "Playing"):
        battle, count = Battle(setup), 0
        for command in commands(battle, {"blue": veteran, "amber": veteran}):
            if chance.random() < KEPT:
                moments.append(leads(battle))
                count += 1
            # A few slips show it the positions that a person, or a look-ahead, gets into.
            battle.apply(RECRUIT(battle) if chance.random() < 0.05 else command)
        results += [win_chance(battle)] * count
    return np.array(moments), np.array(results)


def fit(moments: np.ndarray, results: np.ndarray) -> np.ndarray:
    def loss(weights: np.ndarray) -> float:
        odds = moments @ weights
        return float(np.mean(np.logaddexp(0, odds) - results * odds) + RIDGE * weights @ weights)

    return np.array(minimize(loss, np.zeros(moments.shape[1])).x)


def main(fitted_to: int = 1200, checked_on: int = 210) -> None:
    """Writes data/ai/outlook.toml. Both numbers are of battles."""
    weights = fit(*sample(map(battles.setup, range(fitted_to))))
    table = {
        name: round(weight, 3) for name, weight in zip(Signs.__struct_fields__, weights.tolist(), strict=True)
    }
    (shipped() / "ai" / "outlook.toml").write_text(tomlkit.dumps(table))

    unseen = [each for each in battles.library.every(Scenario) if each.id not in battles.SCENARIOS]
    rules = battles.library.rules()
    moments, results = sample(Setup(unseen[seed % len(unseen)], rules, seed) for seed in range(checked_on))
    chances = expit(moments @ weights)
    print(f"Brier score {np.mean((chances - results) ** 2):.3f}, where a coin's is 0.250")
    for fifth in range(5):
        among = np.minimum(chances * 5, 4).astype(int) == fifth
        print(f"said {chances[among].mean():.0%}, won {results[among].mean():.0%}, {among.sum()} moments")


if __name__ == "__main__":
    cyclopts.run(main)
