"""What a designer wants of a battle, and the heats in which values compete to give it."""

import re
from collections.abc import Mapping
from math import ceil, inf

from game.content.model import ContentError, unknown
from game.content.reading import fold
from game.frozen import Frozen
from game.lab.measures import Measure
from game.language import _

MOST_AIMS = 4
_NUMBER = r"\s*(\d{1,6}(?:\.\d{1,6})?)\s*%?\s*"


class Aim(Frozen):
    """The measure should lie between these. For a share they are shares of 1."""

    measure: str
    low: float
    high: float

    def miss(self, value: float | None) -> float:
        """0 in the middle, 1 at either end, and more outside."""
        return inf if value is None else abs(2 * value - self.low - self.high) / (self.high - self.low)


def aim_in(typed: str, measures: Mapping[str, Measure]) -> Aim:
    """Of `blue_wins=45..55%` or `mean_rounds=4-6`."""
    name, _equals, span = typed.partition("=")
    if not (ends := re.fullmatch(rf"{_NUMBER}(?:\.\.|-|–|to){_NUMBER}", span)):
        raise ContentError(f"--aim {typed}", _("write it as MEASURE=LOW..HIGH, such as blue_wins=45..55%"))
    if not (measure := measures.get(fold(name))):
        raise ContentError(f"--aim: {unknown('measure', fold(name), measures)}")
    low, high = map(float, ends.groups())
    if low >= high:
        raise ContentError(f"--aim {typed}", _("the second number must be greater than the first"))
    if not measure.share:
        if "%" in span:
            raise ContentError(
                f"--aim {typed}", _("{measure} is a number, and not a percentage").format(measure=measure.id)
            )
        return Aim(measure.id, low, high)
    if high > 100 or (high <= 1 and "%" not in span):
        raise ContentError(
            f"--aim {typed}", _("write {measure} as a percentage, such as 45..55%").format(measure=measure.id)
        )
    return Aim(measure.id, low / 100, high / 100)


def battles_in_search(values: int, battles: int) -> int:
    """At most, in one scenario."""
    return sum(field * len(numbers) for field, numbers in heats(values, battles))


def heats(values: int, battles: int) -> list[tuple[int, range]]:
    """How many values play in each, and the numbers of its seeds. Each drops the worse half.

    The last is the winner alone, on seeds that had no part in choosing it.
    """
    fields = [values]
    while fields[-1] > 1:
        fields.append(ceil(fields[-1] / 2))
    found, played = [], 0
    for place, field in enumerate(fields[:-1]):
        so_far = max(played + 1, ceil(battles / 2 ** (len(fields) - 1 - place)))
        found.append((field, range(played + 1, so_far + 1)))
        played = so_far
    return [*found, (1, range(played + 1, played + battles + 1))]
