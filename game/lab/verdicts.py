"""The answer to the one question that was asked, by a test that holds whenever the run is stopped.

A plain 95% interval is wrong one time in twenty if it is looked at once, and far oftener if it is watched until it
pleases. A confidence sequence is wider, and is wrong at most one time in twenty however often it is looked at.
"""

from collections.abc import Callable
from math import ceil, exp, floor, inf, log, log10, sqrt
from typing import NamedTuple

from game.lab.aims import Aim
from game.lab.findings import AimAnswer, Answer
from game.lab.statistics import ALPHA, Interval, Sums, student

#: In a run of a set length, this much of `ALPHA` is for all the looks before the end, and the rest for the last.
EARLY = 0.01
#: The precision of the prior on an effect's size. It makes the sequence tightest near 200 battles.
PRECISION = 25
#: Both tests suppose normal data. What a long tail adds to their risk falls as 1/n, so they reach this/n further.
SKEW = 4
#: A margin is a share of the baseline's figure, which counts as at least this.
SMALLEST_BASELINE = 1.0


class Design(NamedTuple):
    """It is fixed before the first battle."""

    battles: int
    #: It plays until the question is settled, and `battles` is only the most.
    open_ended: bool = False
    #: The verdicts that share the one chance in twenty.
    among: int = 1

    def risk(self, played: int) -> float:
        whole = ALPHA if self.open_ended else EARLY if played < self.battles else ALPHA - EARLY
        return whole / self.among

    def reach(self, played: int, counted: int) -> float:
        """Of an interval, in standard errors. `counted` is the battles that had anything to count."""
        once = not self.open_ended and played >= self.battles
        return (student if once else _at_any_time)(counted, self.risk(played)) * (1 + SKEW / counted)


class Judgement(NamedTuple):
    answer: Answer
    change: Interval
    #: How many more battles would settle it, if it is open and that can be told.
    more: int | None = None


def judged(sums: Sums, measure: int, share: bool, design: Design, margin: float) -> Judgement:
    """Of a difference from the baseline. One within `margin` does not matter: for a share it is a share of 1, and
    for another measure a share of the baseline's figure."""
    gap = sums.gap(measure)
    if not gap or gap.counted < 2:
        return Judgement("open", Interval(gap.change if gap else None))
    change, most = gap.change, 1.0 if share else inf
    half = design.reach(sums.battles, gap.counted) * gap.error
    if gap.chance_of_agreeing > design.risk(sums.battles):
        half = max(half, abs(change))
    low, high = max(-most, change - half), min(most, change + half)
    interval = Interval(change, low, high) if high < inf else Interval(change)
    margin *= 1 if share else max(gap.baseline, SMALLEST_BASELINE)
    if low > 0 or high < 0:
        return Judgement("higher" if low > 0 else "lower", interval)
    if -margin < low and high < margin:
        return Judgement("negligible", interval)
    room = max(abs(change), margin - abs(change))
    error = min(gap.error, most / sqrt(gap.counted))  # a few battles overstate it beyond what is possible
    more = _more(
        sums.battles,
        error,
        room,
        lambda battles: design._replace(open_ended=True).reach(battles, battles),
    )
    return Judgement("open", interval, more)


def against_aim(
    sums: Sums, measure: int, share: bool, design: Design, aim: Aim
) -> tuple[AimAnswer, Interval, int | None]:
    """Whether a measure is within its aim; its interval; and how many more battles would confirm a likely one."""
    counted = sums.counted(measure)
    reach = design.reach(sums.battles, counted) if counted > 1 else inf
    interval = sums.interval(measure, share, reach) if reach < inf else Interval(sums.ratio(measure))
    estimate, low, high = interval
    inside = estimate is not None and aim.low <= estimate <= aim.high
    if estimate is None or low is None or high is None:
        return "likely" if inside else "unlikely", interval, None
    if aim.low <= low and high <= aim.high:
        return "met", interval, None
    if high < aim.low or aim.high < low:
        return "missed", interval, None
    # An end of the aim that no figure could pass needs no battles to rule that out.
    below, above = (
        estimate - aim.low if aim.low else inf,
        inf if share and aim.high == 1 else aim.high - estimate,
    )
    if not inside or not (room := min(below, above)):
        return "likely" if inside else "unlikely", interval, None
    more = _more(
        sums.battles,
        (high - low) / 2 / reach,
        room,
        lambda battles: design._replace(battles=battles).reach(battles, battles),
    )
    return "likely", interval, more


def _at_any_time(battles: int, risk: float) -> float:
    """The value of t at which a t-test's Bayes factor, with a normal prior on the effect's size, reaches 1 / risk.

    With no effect that factor is a martingale, so by Ville's inequality it ever gets there with at most that chance.
    """
    weight = battles + PRECISION
    needed = weight * (1 - exp(log(risk * risk * PRECISION / weight) / battles))
    return sqrt((battles - 1) * needed / (battles - needed)) if needed < battles else inf


def _more(played: int, error: float, room: float, reach: Callable[[int], float]) -> int:
    """The battles until an interval that shrinks as usual reaches no further than `room`. It is a round number."""
    battles = played + 10
    while reach(battles) * error * sqrt(played / battles) > room:
        battles = ceil(battles * 1.02)
    unit = 10 ** max(1, floor(log10(battles - played)) - 1)
    return int(ceil((battles - played) / unit) * unit)
