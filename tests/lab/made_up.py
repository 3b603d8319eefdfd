"""The lab's verdict on made-up pairs of battles, whose true difference is known. Run it for the manual's table:

uv run python -m tests.lab.made_up
"""

import numpy as np

from game.lab.statistics import Sums
from game.lab.verdicts import Design, judged


def wins(before, after, alike=0.3):
    """In a share `alike` of the pairs the same dice decide both."""

    def draw(chance, runs):
        first, second, same = chance.random((3, runs))
        return np.where(same < alike, first, second) < after, first < before, 1, 1

    return draw


def rounds(chance, runs):
    """With a long tail, and the same mean from unlike spreads."""
    return 2 + chance.geometric(1 / 4, runs), 2 + chance.poisson(4, runs), 1, 1


def clustered(chance, runs):
    """A share of rolls, of which battles have unlike numbers, each with a luck of its own."""
    rolls = 1 + chance.poisson(20, (2, runs))
    return *chance.binomial(rolls, chance.beta(2, 5, (2, runs))), *rolls


#: With whether each is a share.
NO_DIFFERENCE = {
    "an even fight": (wins(0.5, 0.5), True),
    "a rare win": (wins(0.05, 0.05), True),
    "a change that seldom matters": (wins(0.5, 0.5, alike=0.95), True),
    "rounds, with unlike spreads": (rounds, False),
    "clustered rolls": (clustered, True),
}


def first_clear(draw, share, design, runs, seed=1, watched=True):
    """For each run, the battle at which the verdict was first a difference, or 0. `watched` looks after every one."""
    chance, sums, found = np.random.default_rng(seed), Sums(runs), np.zeros(runs, int)
    total, squares = np.zeros((2, runs))
    for battle in range(1, design.battles + 1):
        own, base, own_per, base_per = np.broadcast_arrays(*draw(chance, runs))
        sums.add(np.column_stack([own, own_per]).astype(int), np.column_stack([base, base_per]).astype(int))
        gap = own * base_per - base * own_per if np.any(own_per > 1) else own.astype(int) - base
        total, squares = total + gap, squares + gap**2
        # Asking takes time, so a run is asked once its gap is 2 standard errors. None can count before 3.
        asked = (total**2 > 2**2 * squares) & watched if battle < design.battles else np.ones(runs, bool)
        for run in np.flatnonzero(asked & (found == 0)):
            if judged(sums, run, share, design, 0.05).answer in ("higher", "lower"):
                found[run] = battle
    return found


if __name__ == "__main__":
    RUNS = 2000
    for name, (draw, share) in NO_DIFFERENCE.items():
        designs = Design(30), Design(200), Design(1000, open_ended=True)
        wrong = [np.mean(first_clear(draw, share, design, RUNS) > 0) for design in designs]
        print(name, *(f"{each:.1%}" for each in wrong), sep=" | ", flush=True)
    found = first_clear(wins(0.54, 0.38), True, Design(1000, open_ended=True), RUNS)
    print(f"54% to 38% is found in {np.mean(found > 0):.1%}, after a median of {np.median(found):.0f} pairs")
