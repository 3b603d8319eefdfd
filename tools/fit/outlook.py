"""Fits the chance of winning, and checks it on other battles: uv run --group fitting python -m tools.fit.outlook"""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

import cyclopts
import numpy as np
import tomlkit
from rich.progress import track
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import expit

from game.ai.outlook import Signs, leads, win_chance
from game.ai.players import commands
from game.ai.recruit import RECRUIT
from game.ai.veteran import VETERAN
from game.battle.battle import Battle
from game.battle.setup import Setup
from game.content.library import shipped
from game.content.scenarios import Scenario
from tools.fit import battles

#: Moments of one battle say much the same, so only this share of them is kept.
KEPT = 0.25
#: A few of the recruit's commands show it the positions that a person, or a look-ahead, gets into.
SLIPS = 0.08
RIDGE = 1e-5
#: How much of a moment's target comes from further on than the next moment: the λ of TD(λ).
PATIENCE = 0.8
SEEDS = 8


class Sample(NamedTuple):
    """Some moments of some battles, in order."""

    leads: np.ndarray
    results: np.ndarray
    #: Whether each is the last of its battle.
    last: np.ndarray
    #: The number of its scenario and ruleset.
    kinds: np.ndarray


def sample(setups: Iterable[Setup]) -> Sample:
    chance, veteran, rows, kinds = Random(0), VETERAN, [], {}
    for setup in track(list(setups), "Playing"):
        battle, moments = Battle(setup), []
        for command in commands(battle, {"blue": veteran, "amber": veteran}):
            if chance.random() < KEPT:
                moments.append(leads(battle))
            battle.apply(RECRUIT(battle) if chance.random() < SLIPS else command)
        kind = kinds.setdefault((setup.scenario, setup.rules.id), len(kinds))
        rows += [(each, win_chance(battle), each is moments[-1], kind) for each in moments]
    return Sample(*map(np.array, zip(*rows, strict=True)))


def fit(moments: Sample) -> np.ndarray:
    """Each scenario has a lean of its own in the fit, which is then dropped.

    Else what a strong side happens to have, such as Hero Points, would be taken for the cause of its wins.
    """
    leans = sparse.csr_array((np.ones(len(moments.kinds)), (np.arange(len(moments.kinds)), moments.kinds)))
    signs = sparse.hstack([sparse.csr_array(moments.leads), leans]).tocsr()

    def loss(weights: np.ndarray, targets: np.ndarray) -> tuple[float, np.ndarray]:
        odds = signs @ weights
        misfit = np.mean(np.logaddexp(0, odds) - targets * odds) + RIDGE * weights @ weights
        return misfit, (expit(odds) - targets) @ signs / len(odds) + 2 * RIDGE * weights

    weights, targets = np.zeros(signs.shape[1]), moments.results.copy()
    for _ in range(4):
        weights = minimize(loss, weights, (targets,), method="L-BFGS-B", jac=True, tol=1e-9).x
        # What was thought soon after is a steadier target than how the dice fell in the end.
        thought = expit(signs @ weights)
        for place in reversed(np.flatnonzero(~moments.last)):
            targets[place] = (1 - PATIENCE) * thought[place + 1] + PATIENCE * targets[place + 1]
    return np.array(weights[: moments.leads.shape[1]])


def main(fitted_to: int = 5600, checked_on: int = 420) -> None:
    """Writes data/ai/outlook.toml. Both numbers are of battles."""
    weights = fit(
        sample(each for number in range(fitted_to // SEEDS) for each in battles.setups(number, SEEDS))
    )
    table = {
        name: round(weight, 3) for name, weight in zip(Signs.__struct_fields__, weights.tolist(), strict=True)
    }
    (shipped() / "ai" / "outlook.toml").write_text(tomlkit.dumps(table))

    unseen = [each for each in battles.library.every(Scenario) if each.id not in battles.SCENARIOS]
    rules, seeds = battles.library.rules(), range(checked_on // len(unseen))
    moments = sample(Setup(scenario, rules, seed) for scenario in unseen for seed in seeds)
    chances, results = expit(moments.leads @ weights), moments.results
    print(f"Brier score {np.mean((chances - results) ** 2):.3f}, where a coin's is 0.250")
    for fifth in range(5):
        among = np.minimum(chances * 5, 4).astype(int) == fifth
        print(f"said {chances[among].mean():.0%}, won {results[among].mean():.0%}, {among.sum()} moments")


if __name__ == "__main__":
    cyclopts.run(main)
