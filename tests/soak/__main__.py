"""The long run, of which `test_soak.py` is a sample: `python -m tests.soak`."""

import argparse
import faulthandler
import sys
import time
import traceback
from collections import Counter
from functools import partial
from math import ceil

import tests.conftest  # noqa: F401 - no window is seen, and no sound heard
from tests.soak import reach
from tests.soak.battles import fight
from tests.soak.journeys import travel
from tests.soak.tours import faults_wandering
from tests.soak.visits import WAYS, visit

INPUTS_A_VISIT, INPUTS_A_TOUR = 250, 120
#: The tours are in the pseudo-language, one from each way in.
FULL = {"battles": 10_000, "expeditions": 30, "inputs": 100_000, "tours": len(WAYS)}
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


def counted(name, seeds, trial, reached):
    """Adds to what has been `reached`, and gives how many failed."""
    start, results = time.process_time(), list(soak(name, seeds, trial))
    for each in filter(None, results):
        reached.update(each)
    if seeds:
        print(
            f"{name}s: {results.count(None)} of {len(seeds):,} failed, in {time.process_time() - start:.0f} s of CPU time."
        )
    return results.count(None)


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
    parser = argparse.ArgumentParser(description=f"{__doc__} With no count it runs every part in full.")
    for part in FULL:
        parser.add_argument(f"--{part}", type=int, default=0)
    parser.add_argument("--seed", type=int, default=0, help="of the first of each")
    asked = vars(parser.parse_args())
    first, reached = asked.pop("seed"), Counter()
    asked = asked if any(asked.values()) else FULL
    parts = [
        ("Battle", asked["battles"], fight),
        ("Expedition", asked["expeditions"], travel),
        ("Visit", ceil(asked["inputs"] / INPUTS_A_VISIT), partial(visit, inputs=INPUTS_A_VISIT)),
    ]
    failed = sum(counted(name, range(first, first + count), trial, reached) for name, count, trial in parts)
    print(*reach.report(reached), sep="\n")
    return bool(failed + (asked["tours"] and soak_words(first, asked["tours"])))


if __name__ == "__main__":
    sys.exit(main())
