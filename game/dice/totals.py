"""Dice that are simply added, as for damage: `2d6 + 1`."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.dice.pools import Kind, Measure, ways
from game.language import _

#: A forecast has an outcome for each total, so there must not be too many.
MOST_SIDES, MOST_TOTALS, MOST_TOTAL = 20, 40, 99

USUAL_DICE = ("1d4", "1d6", "1d8", "1d10", "1d12", "2d4", "2d6", "2d8", "3d6")

_NOTATION = re.compile(r"([0-9]{0,3})d([0-9]{1,3})([+-][0-9]{1,3})?")


class Added(NamedTuple):
    dice: int
    sides: int
    plus: int

    @property
    def least(self) -> int:
        return self.dice + self.plus

    @property
    def most(self) -> int:
        return self.dice * self.sides + self.plus

    @property
    def average(self) -> int:
        """Rounded up."""
        return -(-(self.least + self.most) // 2)

    def chances(self) -> list[tuple[int, float]]:
        """Each total with its chance. The average comes first, so that it stands for the rest where one must."""
        found = ways(Kind(tuple(range(1, self.sides + 1))), self.dice, (Measure("sum"),))
        totals = [(total + self.plus, count / self.sides**self.dice) for (total,), count in found.items()]
        return sorted(totals, key=lambda each: (abs(each[0] - self.average), each[0]))


@lru_cache(256)
def added(text: str) -> Added:
    """A `ValueError` says what is wrong."""
    if not (found := _NOTATION.fullmatch("".join(text.lower().replace("−", "-").split()))):
        raise ValueError(
            _("'{text}' is neither a whole number nor dice such as 1d8 or 2d6 + 1").format(text=text)
        )
    dice = Added(int(found[1] or 1), int(found[2]), int(found[3] or 0))
    if not dice.dice or not 2 <= dice.sides <= MOST_SIDES:
        raise ValueError(
            _("'{text}' must be one die or more, of 2 to {most} sides").format(text=text, most=MOST_SIDES)
        )
    if dice.least < 0 or dice.most > MOST_TOTAL or dice.most - dice.least >= MOST_TOTALS:
        raise ValueError(
            _(
                "'{text}' gives {least} to {most}. It must stay within 0 to {total}, and have {totals} totals at most."
            ).format(text=text, least=dice.least, most=dice.most, total=MOST_TOTAL, totals=MOST_TOTALS)
        )
    return dice
