"""Intervals and tests for ratios of counts, with the battle as the unit.

Rolls within a battle are not independent, so a measure's variance comes from how whole battles differ
(the delta method for a ratio). Only sums and sums of products are kept: memory does not grow.
"""

from collections.abc import Sequence
from math import inf, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.lab import t_distribution

ALPHA = 0.05


class Interval(NamedTuple):
    """There is no estimate with nothing to count, and no interval from one battle."""

    estimate: float | None = None
    low: float | None = None
    high: float | None = None


class Gap(NamedTuple):
    """A measure less the baseline's, from paired battles."""

    change: float
    baseline: float
    #: The battles in which there was anything to count. With fewer than two, the error is infinite.
    counted: int
    error: float
    #: If only k pairs differ, chance alone sends them all one way twice in 2^k.
    chance_of_agreeing: float


class Sums:
    """For each measure, the running sums of its count and its divisor, and of the baseline's two."""

    def __init__(self, measures: int) -> None:
        self.battles = 0
        self._sums = np.zeros((measures, 4), np.int64)
        self._products = np.zeros((measures, 4, 4), np.int64)
        #: The battles in which there was anything to count, and those in which the baseline differed.
        self._counted, self._unlike = np.zeros((2, measures), np.int64)

    def add(self, own: ArrayLike, baseline: ArrayLike) -> None:
        """One battle, and its twin under the baseline: a count and a divisor for each measure."""
        row = np.concatenate((own, baseline), axis=1)
        self.battles += 1
        self._sums += row
        self._products += row[:, :, None] * row[:, None, :]
        self._counted += row[:, 1] > 0
        self._unlike += (row[:, :2] != row[:, 2:]).any(axis=1)

    def counted(self, measure: int) -> int:
        return int(self._counted[measure])

    def ratio(self, measure: int) -> float | None:
        count, per = map(int, self._sums[measure, :2])
        return count / per if per else None

    def interval(self, measure: int, share: bool, reach: float | None = None) -> Interval:
        """A score interval, so it stays within bounds and has width for what has not yet been seen.

        For a share it is Wilson's, at the sample size that the variance is worth. For other measures it is
        the like for counts, whose variance grows with their mean. Battles that all agree have no variance,
        so it reaches at least as far as it would for something that was never seen. It is a 95% interval,
        unless it is given another `reach`, in standard errors.
        """
        count, per = map(int, self._sums[measure, :2])
        counted = self.counted(measure)
        if counted < 2:
            return Interval(self.ratio(measure))
        ratio, t = count / per, reach or student(counted)
        variance = self._variance(measure, np.array([1, -ratio, 0, 0]) / per, counted)
        if share:
            unit = variance / (ratio * (1 - ratio)) if variance else 1 / counted
            shrink = 1 + t * t * unit
            middle = (ratio + t * t * unit / 2) / shrink
            half = t * sqrt(ratio * (1 - ratio) * unit + (t * unit) ** 2 / 4) / shrink
            return Interval(ratio, min(ratio, max(0.0, middle - half)), max(ratio, min(1.0, middle + half)))
        unit = variance / ratio if ratio else 1 / counted
        middle, half = ratio + t * t * unit / 2, t * sqrt(variance + (t * unit) ** 2 / 4)
        half = max(half, ratio + t * t / counted - middle)
        return Interval(ratio, min(ratio, max(0.0, middle - half)), middle + half)

    def gap(self, measure: int) -> Gap | None:
        """None if either has had nothing to count."""
        count, per, base_count, base_per = map(int, self._sums[measure])
        if not (per and base_per):
            return None
        ratio, base, counted, error = count / per, base_count / base_per, self.counted(measure), inf
        if counted > 1:
            slopes = np.array([1 / per, -ratio / per, -1 / base_per, base / base_per])
            # Pairs that all agree have no variance, and a few odd ones too little: the next might not agree.
            t = student(counted)
            error = max(sqrt(self._variance(measure, slopes, counted)) or t / counted, t / per)
        return Gap(ratio - base, base, counted, error, 2.0 ** (1 - int(self._unlike[measure])))

    def difference(self, measure: int, share: bool = False) -> tuple[Interval, float]:
        """The gap with its 95% interval, and the p-value of there being none."""
        gap = self.gap(measure)
        if not gap or gap.counted < 2:
            return Interval(gap.change if gap else None), 1.0
        p = t_distribution.beyond(gap.change / gap.error, gap.counted - 1)
        half, most = student(gap.counted) * gap.error, 1.0 if share else inf
        interval = Interval(gap.change, max(-most, gap.change - half), min(most, gap.change + half))
        return interval, min(1.0, max(p, gap.chance_of_agreeing))

    def _variance(self, measure: int, slopes: NDArray[np.float64], counted: int) -> float:
        """Of an estimate with those slopes in the four sums. They are such that its residuals sum to 0."""
        products = self._products[measure]
        squares = float(slopes @ products @ slopes)
        rounding = 1e-12 * float(abs(slopes) @ products @ abs(slopes))
        return squares * counted / (counted - 1) if squares > rounding else 0.0


def holm(p_values: Sequence[float]) -> list[bool]:
    """Which are clear, such that the chance of any false alarm among them all is at most `ALPHA`."""
    clear = [False] * len(p_values)
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        if p_values[index] > ALPHA / (len(p_values) - rank):
            break
        clear[index] = True
    return clear


def student(battles: int, risk: float = ALPHA) -> float:
    """How many standard errors a t interval reaches."""
    return t_distribution.critical(risk, battles - 1)
