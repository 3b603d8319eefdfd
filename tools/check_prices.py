"""Sets what abilities add to a warrior's price beside what they are worth in battles between veterans.

    python -m tools.check_prices                   every ability in tools/samples/
    python -m tools.check_prices cleave --battles 600 --warrior knight

Two like bands meet, from both sides of generated boards, and in one of them some warriors have the ability.
Its share of the wins says how many more points it is worth, by the slope of the fit in tools/fit_points.py.
"""

from math import exp, log
from pathlib import Path

import cyclopts
from msgspec.structs import replace

from game.content.abilities import Ability
from game.content.library import Library, home, shipped
from game.content.warriors import Warband, Warrior
from game.lab.experiments import Batch, matrix
from game.lab.running import Run
from game.skirmish.points import exact_price

SAMPLES = Path(__file__).parent / "samples"
COMRADES = ("spearman", "archer")
BEARERS = 2
#: A band with a tenth more points wins 70%.
SLOPE = log(0.7 / 0.3) / log(1.1)


def main(*abilities: str, warrior: str = "soldier", battles: int = 300, seed: int = 0, jobs: int = 1) -> None:
    library = Library(shipped(), SAMPLES, home())
    plain, comrades = library.get(Warrior, warrior), [library.get(Warrior, each) for each in COMRADES]
    usual = [plain] * BEARERS + comrades
    points = sum(map(exact_price, usual))

    def worth(share: float) -> str:
        ratio = exp(log(max(share, 1e-3) / max(1 - share, 1e-3)) / SLOPE)
        return f"{points * (ratio - 1) / BEARERS:+.1f}"

    print(f"{plain.name} costs {exact_price(plain):.1f}. {battles} battles each, with 95% intervals.")
    for key in abilities or Library(SAMPLES).ids(Ability):
        gifted = replace(plain, abilities=(library.get(Ability, key),))
        bands = Warband(name=key, warriors=(*[gifted] * BEARERS, *comrades)), Warband(warriors=tuple(usual))
        run = Run(matrix(bands, library.rules(), Batch(battles // 2, seed)), jobs)
        for _ in run.battles():
            pass
        score = run.ledger.findings().columns[0].figures[-1]
        share, low, high = score.estimate, score.low, score.high
        priced = exact_price(gifted) - exact_price(plain)
        print(
            f"{key:<14} priced {priced:+5.1f}   wins {share:4.0%}   worth {worth(share)} ({worth(low)} to {worth(high)})",
            flush=True,
        )


if __name__ == "__main__":
    cyclopts.run(main)
