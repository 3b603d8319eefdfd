"""Finds puzzles in real battles, and ships a set that teaches every signature that it can.

uv run tools/puzzles/find.py [--minutes 4] [--seed 0]   # keeps each shipped puzzle that still earns its place
uv run tools/puzzles/find.py --report                   # what the shipped ones teach, by the rules as they are
"""

import argparse
import sys
from collections.abc import Set
from pathlib import Path

from msgspec import structs
from searching import enrich, mended, search
from weighing import LIBRARY, OWNERS, SIGNATURES, Find, depth, weighed
from writing import write

from game.content.library import shipped
from game.content.puzzles import Puzzle

#: There are more if it takes more to teach every signature that was found.
LEAST = 30
#: The share of the time that goes on new positions.
FRESH = 0.6


def chosen(finds: list[Find]) -> list[Find]:
    """Greedily, for signatures and warriors not yet taught. A shipped puzzle is preferred, as players may have solved it."""
    picked, finds = [], list(finds)

    def merit(find: Find) -> tuple[float, ...]:
        taught = {name for each in picked for name in each.teaches}
        newcomers = len(owners(find.teaches) - owners(taught))
        return len(find.teaches - taught), newcomers, depth(find) + bool(find.puzzle.id)

    while finds:
        best = max(finds, key=merit)
        if len(picked) >= LEAST and not merit(best)[0]:
            break
        picked.append(best)
        finds.remove(best)
    return picked


def owners(signatures: Set[str]) -> set[str]:
    return {OWNERS[name].id for name in signatures}


def report(finds: list[Find]) -> None:
    for find in sorted(finds, key=depth):
        best, second = find.solution.best, find.solution.next_best
        ways = (" ".join(each.action for each in line.commands) for line in (best, second))
        print(
            f"{find.puzzle.id or '(new)':28} {'+'.join(sorted(find.teaches)):34} "
            f"{best.chance:4.0%} {second.chance:4.0%} {find.steps:5} steps  {' / '.join(ways)}"
        )
    taught = {name for each in finds for name in each.teaches}
    print(
        f"{len(finds)} puzzles teach {len(taught)} of {len(SIGNATURES)} signatures, of {len(owners(taught))} warriors."
    )
    print("Not taught:", ", ".join(sorted(SIGNATURES.keys() - taught)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--report", action="store_true")
    parser.add_argument("--minutes", type=float, default=4)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--spares", type=Path, help="a folder that keeps the finds left over, for the next run"
    )
    options = parser.parse_args()
    weights = {each: weighed(each) for each in LIBRARY.every(Puzzle)}
    finds = [find for find in weights.values() if find]
    if unsound := set(LIBRARY.ids(Puzzle)) - {each.puzzle.id for each in finds}:
        print("No longer sound:", ", ".join(sorted(unsound)))
    if not options.report:
        spares = (
            [
                structs.replace(LIBRARY.find(Puzzle, str(path)), id="")
                for path in sorted(options.spares.glob("*.toml"))
            ]
            if options.spares
            else []
        )
        finds += filter(None, map(mended, [*(each for each in weights if not weights[each]), *spares]))
        search(options.minutes * FRESH, options.seed, finds)
        enrich(options.minutes * (1 - FRESH), options.seed, finds)
        print(
            f"{len(finds)} were found, which teach {len({name for each in finds for name in each.teaches})} signatures."
        )
        picked = chosen(finds)
        if options.spares:
            left = [
                each._replace(puzzle=structs.replace(each.puzzle, id=""))
                for each in finds
                if each not in picked
            ]
            write(left, options.spares)
        write(finds := picked, shipped() / "puzzles")
    report(finds)
    return int(options.report and bool(unsound))


if __name__ == "__main__":
    sys.exit(main())
