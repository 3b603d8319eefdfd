"""How often each scenario's feat is done by the veteran, who does not try for it, against another veteran.

uv run tools/feats.py [--battles N] [SCENARIO...]
"""

import argparse
import sys

from game.ai.players import LEVELS, commands
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.library import Library
from game.content.model import SIDES
from game.content.scenarios import Scenario
from game.records.tallies import is_done


def played(scenario: Scenario, library: Library, seed: int) -> Record:
    record = Record.begin(Setup(scenario, library.rules_for(scenario), seed))
    for command in commands(record.battle, dict.fromkeys(SIDES, LEVELS["veteran"].decide)):
        record.apply(command)
    return record


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*")
    parser.add_argument("--battles", type=int, default=60)
    options, library, never = parser.parse_args(), Library(), []
    for scenario in [library.find(Scenario, each) for each in options.scenarios] or library.every(Scenario):
        if not (feat := scenario.feat):
            continue
        records = ((seed, played(scenario, library, seed)) for seed in range(options.battles))
        wins = {seed: is_done(feat, each) for seed, each in records if each.battle.ending.winner == feat.side}
        done = [seed for seed in wins if wins[seed]]
        print(
            f"{scenario.id:12} {feat.name:26} {len(done):3} of {len(wins):3} wins, as with seeds {done[:3]}"
        )
        never += [] if done else [scenario.id]
    return int(bool(never))


if __name__ == "__main__":
    sys.exit(main())
