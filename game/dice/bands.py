"""Dice plus the edge, read against five bands."""

from bisect import bisect_right
from collections import Counter
from functools import cache
from math import fsum

from game.dice.results import FAILURE, FULL, MISHAP, Odds, Resolver, Result, Throw
from game.dice.sources import Die, throw

# Doubles have no limit, but the chance of passing this total is under 1e-40.
HIGHEST_TOTAL = 500


@cache
def exploding_totals() -> dict[int, float]:
    """The chance of each count of 2d10 whose doubles roll on. Double 0 counts 0."""
    last_pairs = Counter(a + b for a in range(1, 11) for b in range(1, 11) if a != b)
    kept = {0: 1.0}  # the chance of holding so much in doubles, with the dice in hand
    for held in range(2, HIGHEST_TOTAL, 2):
        kept[held] = fsum(kept.get(held - 2 * face, 0.0) for face in range(1, 10)) / 100
    totals = {0: fsum(kept.values()) / 100}
    for held, chance in kept.items():
        for pair, ways in last_pairs.items():
            totals[held + pair] = totals.get(held + pair, 0.0) + chance * ways / 100
    return totals


class Bands(Resolver):
    """One d20. `starts` are the lowest totals of a Failure, a Partial, a Full and a Critical."""

    def __init__(self, starts: tuple[int, ...], partial_power: float, critical_power: float) -> None:
        super().__init__()
        self.starts = starts
        self.results = (
            MISHAP,
            FAILURE,
            Result("partial", partial_power),
            FULL,
            Result("critical", critical_power),
        )

    def counts(self) -> dict[int, float]:
        return dict.fromkeys(range(1, 21), 1 / 20)

    def band(self, shown: int, edge: int) -> int:
        return bisect_right(self.starts, shown + edge)

    def _odds(self, edge: int, action: str, advantage: int) -> Odds:
        chances: list[list[float]] = [[] for _ in self.results]
        for shown, chance in self.counts().items():
            chances[self.band(shown, edge)].append(chance)
        return tuple(zip(self.results, (min(1.0, fsum(band)) for band in chances), strict=True))

    def roll(self, edge: int, action: str, advantage: int, die: Die) -> Throw:
        sides, faces, shown = self.plain(die)
        return Throw(self.results[self.band(shown, edge)], sides, faces, shown, shown + edge)


class ExplodingBands(Bands):
    """2d10 whose doubles are kept and rolled again, until a double 0 wipes them out."""

    def __init__(
        self, starts: tuple[int, ...], partial_power: float, critical_power: float, zero_is_mishap: bool
    ) -> None:
        super().__init__(starts, partial_power, critical_power)
        self.zero_is_mishap = zero_is_mishap

    def counts(self) -> dict[int, float]:
        return exploding_totals()

    def band(self, shown: int, edge: int) -> int:
        return 0 if self.zero_is_mishap and not shown else super().band(shown, edge)

    def rolls_on(self, sides: int, faces: tuple[int, ...]) -> bool:
        return sides == 10 and faces[0] == faces[1] != 10

    def plain(self, die: Die) -> tuple[int, tuple[int, ...], int]:
        faces = pair = throw(die, 10, 2)
        while self.rolls_on(10, pair):
            faces += (pair := throw(die, 10, 2))
        return 10, faces, 0 if pair == (10, 10) else sum(faces)
