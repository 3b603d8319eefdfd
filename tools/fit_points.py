"""Fits the points formula to battles between veterans, and prices the shipped warriors by it.

    uv run --group fitting python -m tools.fit_points battles.jsonl --battles 10000

The battles are added to that file and the fit uses all of it, so a later run can add more.
With `--battles 0 --keep-weights` it only writes the costs, as is needed after a warrior is edited.
"""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

import cyclopts
import msgspec
import numpy as np
import tomlkit
from msgspec.structs import asdict, replace
from scipy.optimize import Bounds, minimize

from game.battle.setup import Setup
from game.content.abilities import Terrain
from game.content.library import Library, shipped
from game.content.warriors import Attributes, Skills, Tradition, Trait, Warband, Warrior, Weapon
from game.frozen import Frozen
from game.skirmish import points
from game.skirmish.skirmish import draft, skirmish
from game.workers import in_order
from tools.balance import BOARDS, play

#: What a shipped warband costs.
BAND_POINTS = 100
#: How firmly a weight that the battles say little about is held where it was.
STIFFNESS = 400
#: The least share that a typical difference in any measure adds to its part, so that no stat comes free.
LEAST_EFFECT = 0.012
#: How firmly the shipped warbands, which tools.balance shows to be even, are held to one price.
EVENNESS = 50_000
#: The weights are written to three places. The last is nudged, so many times at most, until the prices add up.
NUDGES = 4000


class Fought(Frozen):
    blue: list[Warrior]
    amber: list[Warrior]
    #: 1 if blue won, and a half for a draw.
    result: float


def variant(warrior: Warrior, library: Library, chance: Random) -> Warrior:
    """A home-made warrior. Stats that go together in the shipped ones must part, or the fit confuses them."""

    def nudged(value: int, low: int, high: int) -> int:
        return min(high, max(low, value + round(chance.gauss(0, (high - low) / 8))))

    gear = library.every(Weapon)
    swaps = {
        "weapon": chance.choice([each for each in gear if not each.range]),
        "missile": chance.choice([each for each in gear if each.range]),
        "armour": chance.randint(0, 4),
        "shield": not warrior.shield,
        "hero_points": chance.randint(0, 3),
        "traits": tuple(chance.sample(library.every(Trait), chance.randint(0, 2))),
        "tradition": warrior.tradition and chance.choice(library.every(Tradition)),
    }
    return replace(
        warrior,
        attributes=Attributes(*(nudged(each, -5, 5) for each in asdict(warrior.attributes).values())),
        skills=Skills(*(nudged(each, 0, 10) for each in asdict(warrior.skills).values())),
        **dict(chance.sample(list(swaps.items()), 2)),
    )


def setups(library: Library, seeds: range) -> Iterator[Setup]:
    """Bands of about equal points, half of them home-made."""
    shipped = [warrior for warrior in library.every(Warrior) if warrior.cost]
    for seed in seeds:
        chance, bands = Random(seed), []
        for _ in range(2):
            pool = chance.sample(shipped, 12)
            if chance.random() < 0.5:
                pool = [variant(warrior, library, chance) for warrior in pool]
            pool = [replace(warrior, cost=points.price(warrior)) for warrior in pool]
            bands.append(draft(pool, round(chance.gauss(BAND_POINTS, 7)), chance.getrandbits(32)))
        yield Setup(
            skirmish(bands[0], bands[1], seed % BOARDS, library.every(Terrain)), library.rules(), seed
        )


def fight(setup: Setup) -> Fought:
    tally, scenario = play(setup, {}), setup.scenario
    blue, amber = ([each.warrior for each in band] for band in (scenario.blue, scenario.amber))
    return Fought(blue, amber, tally["blue"] + tally["draw"] / 2)


def fitted(fought: list[Fought], even: list[Warband]) -> dict[str, dict[str, float]]:
    """A logistic fit: the log odds of winning are in proportion to the log of the ratio of points."""
    bands = [band for each in fought for band in (each.blue, each.amber)]
    bands += [list(band.warriors) for band in even]
    rows = {warrior: row for row, warrior in enumerate(dict.fromkeys(w for band in bands for w in band))}
    members = np.array([(number, rows[w]) for number, band in enumerate(bands) for w in band])
    measured = [points.measures(warrior) for warrior in rows]
    old = points.weights()
    # The formula is plain arithmetic, so it prices every warrior at once if each measure is an array.
    columns: Any = {
        part: {key: np.array([m[part][key] for m in measured]) for key in (*old[part], "base")}
        for part in old
    }
    keys = [(part, key) for part in old for key in old[part]]
    start, results = np.array([old[part][key] for part, key in keys]), np.array([f.result for f in fought])
    spreads = np.array([columns[part][key][columns[part]["base"] > 0].std() for part, key in keys])
    spreads = spreads.clip(0.3)

    middles = np.array([columns[part][key][columns[part]["base"] > 0].mean() for part, key in keys])

    def named(shifts: np.ndarray) -> dict[str, dict[str, float]]:
        """Each shift is in spreads of its measure, and leaves a middling warrior's price alone."""
        found = {part: dict(values) for part, values in old.items()}
        for (part, key), change, middle in zip(keys, shifts / spreads, middles, strict=True):
            found[part][key] += change
            if key != "base" and "base" in found[part]:
                found[part]["base"] -= change * middle
        return found

    def misfit(guess: np.ndarray) -> float:
        worths = np.asarray(points.worth(columns, named(guess[1:])))
        totals = np.log(np.bincount(members[:, 0], worths[members[:, 1]]))
        met, shipped = totals[: 2 * len(fought)], totals[2 * len(fought) :]
        odds = 100 * guess[0] * (met[::2] - met[1::2])
        strain = STIFFNESS * np.sum(guess[1:] ** 2) + EVENNESS * len(even) * shipped.var()
        return float(np.sum(np.logaddexp(0, odds) - results * odds) + strain)

    floors = np.where([key == "base" for _, key in keys], -1, LEAST_EFFECT - start * spreads)
    found = minimize(
        misfit, [0.1, *floors.clip(0)], method="L-BFGS-B", bounds=Bounds([0, *floors], 1), tol=1e-6
    )
    print(
        f"{len(fought)} battles. A tenth more points wins {1 / (1 + 1.1 ** (-100 * found.x[0])):.0%} of them."
    )
    return named(found.x[1:])


def write_weights(weights: dict[str, dict[str, float]], library: Library) -> None:
    """Scaled and rounded so that each shipped warband costs `BAND_POINTS`, or as near as can be found."""
    bands = [[points.measures(warrior) for warrior in band.warriors] for band in library.every(Warband)]
    mean = np.mean([sum(points.worth(each, weights) for each in band) for band in bands])
    weights["staying"]["base"] += np.log(BAND_POINTS / mean)
    rounded = {
        part: {key: round(float(value), 3) for key, value in values.items()}
        for part, values in weights.items()
    }

    def astray() -> int:
        return sum(
            abs(sum(round(points.worth(each, rounded)) for each in band) - BAND_POINTS) for band in bands
        )

    chance, least = Random(0), astray()
    for _ in range(NUDGES):
        if not least:
            break
        values = chance.choice(list(rounded.values()))
        key = chance.choice(list(values))
        was, values[key] = values[key], round(values[key] + chance.choice((-0.001, 0.001)), 3)
        if (now := astray()) <= least and values[key] * was > 0:
            least = now
        else:
            values[key] = was
    document = tomlkit.parse(points.WEIGHTS_FILE.read_text(encoding="utf-8"))
    for part, values in rounded.items():
        document[part].update(values)
    points.WEIGHTS_FILE.write_text(tomlkit.dumps(document), encoding="utf-8")
    points.weights.cache_clear()


def write_costs(library: Library) -> None:
    for warrior in library.every(Warrior):
        if warrior.cost:
            file = library.file(warrior)
            document = tomlkit.parse(file.read_text(encoding="utf-8"))
            document["cost"] = points.price(warrior)
            file.write_text(tomlkit.dumps(document), encoding="utf-8")
    for band in Library(shipped()).every(Warband):
        print(f"{band.name}: {band.cost} points")


def main(log: Path, *, battles: int = 10_000, jobs: int = 1, keep_weights: bool = False) -> None:
    library = Library()
    with log.open("a+b") as file:
        file.seek(0)
        done = len(file.readlines())
        games = zip(setups(library, range(done, done + battles)))
        for fought in in_order(fight, games, jobs):
            file.write(msgspec.json.encode(fought) + b"\n")
    if not keep_weights:
        fought = msgspec.json.Decoder(Fought).decode_lines(log.read_bytes())
        for _ in range(2):  # a summoner's price rests on its creature's, which the first fit moves
            write_weights(fitted(fought, library.every(Warband)), library)
    write_costs(library)


if __name__ == "__main__":
    cyclopts.run(main)
