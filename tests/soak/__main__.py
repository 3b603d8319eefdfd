"""The long run, of which `test_soak.py` is a sample: `python -m tests.soak`."""

import argparse
import faulthandler
import sys
import time
import traceback
from collections import Counter
from math import ceil

import tests.conftest  # noqa: F401 - no window is seen, and no sound heard
from game.ui.scene import Scene
from tests.soak.battles import fight
from tests.soak.tours import faults_wandering
from tests.soak.visits import WAYS, visit

INPUTS_A_VISIT, INPUTS_A_TOUR = 250, 120
#: One battle or visit that takes so many seconds has hung, and ends the run with its traceback.
HUNG = 300


def soak(name, seeds, trial):
    """What each seed's trial gives, or None if it fails."""
    for seed in seeds:
        print(f"{name} {seed}", end="\r", file=sys.stderr, flush=True)
        faulthandler.dump_traceback_later(HUNG, exit=True)
        try:
            yield trial(seed)
        except Exception:
            print(f"{name} {seed} failed:\n{traceback.format_exc()}", flush=True)
            yield None


def screens(kind=Scene):
    return {kind, *(screen for each in kind.__subclasses__() for screen in screens(each))}


def soak_battles(first, count):
    lengths = list(soak("Battle", range(first, first + count), lambda seed: fight(seed).decisions))
    print(f"{count:,} battles, of {sum(filter(None, lengths)):,} decisions: {lengths.count(None)} failed.")
    return lengths.count(None)


def soak_window(first, inputs):
    seeds = range(first, first + ceil(inputs / INPUTS_A_VISIT))
    visits = list(soak("Visit", seeds, lambda seed: visit(seed, INPUTS_A_VISIT)))
    seen = Counter(screen for each in visits for screen in each or ())
    print(
        f"{seen.total():,} inputs on {len(seen)} screens: {visits.count(None)} of {len(seeds)} visits failed."
    )
    if seen:
        missed = sorted(each.__name__ for each in screens() if each not in seen and not each.__subclasses__())
        print(", ".join(f"{screen.__name__} {count}" for screen, count in seen.most_common()))
        print(f"Not reached: {', '.join(missed) or 'none'}.")
    return visits.count(None)


def soak_words(first, tours):
    found = list(
        soak("Tour", range(first, first + tours), lambda seed: faults_wandering(seed, INPUTS_A_TOUR))
    )
    faults = list(dict.fromkeys(fault for each in found for fault in each or ()))
    print(
        *faults,
        f"{tours} tours in the pseudo-language: {len(faults)} faults, and {found.count(None)} failed.",
        sep="\n",
    )
    return len(faults) + found.count(None)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=10_000)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0, help="of the first battle and the first visit")
    parser.add_argument(
        "--tours",
        type=int,
        help="in the pseudo-language: by default one from each way in, or none if --battles or --inputs is 0",
    )
    asked = parser.parse_args()
    failed = soak_battles(asked.seed, asked.battles) + soak_window(asked.seed, asked.inputs)
    failed += soak_words(
        asked.seed, len(WAYS) * bool(asked.battles and asked.inputs) if asked.tours is None else asked.tours
    )
    print(f"It took {time.process_time():.0f} s of CPU time.")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
