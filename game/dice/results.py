"""What a check can come to, and what every way of rolling one has in common."""

from abc import ABC, abstractmethod
from functools import cache
from math import ceil, fsum
from typing import Literal

from game.dice.sources import Die
from game.frozen import Frozen

Grade = Literal["mishap", "failure", "partial", "full", "critical"]
GRADES: tuple[Grade, ...] = ("mishap", "failure", "partial", "full", "critical")


def share_of(amount: int, share: float) -> int:
    """Fractions round up; the float's own error must not."""
    return ceil(amount * share - 1e-9)


class Result(Frozen):
    grade: Grade
    power: float = 0.0
    #: Raises that add to a blow. Elsewhere a Raise makes a Critical, and is not counted here.
    raises: int = 0


MISHAP = Result("mishap")
FAILURE = Result("failure")
FULL = Result("full", 1.0)


class Landed(Frozen, array_like=True):
    """One face of a ruleset's own dice."""

    #: The place of its pool.
    pool: int
    sides: int
    label: str
    #: Whether it had a part in the grade.
    counts: bool
    #: How often its die had exploded before.
    depth: int


class OwnThrow(Frozen):
    dice: tuple[Landed, ...]
    #: The test that settled the grade, in figures.
    working: str


class Throw(Frozen):
    """A result, and how the dice came to it."""

    result: Result
    sides: int = 0
    faces: tuple[int, ...] = ()
    #: What the dice count for by themselves.
    shown: int | None = None
    #: With the edge, where the edge is added.
    total: int | None = None
    #: The total to reach, or the number to roll no higher than.
    needed: int | None = None
    raises: int | None = None
    #: Under a ruleset's own dice, which may be of several kinds. `faces` then has the number of each side.
    own: OwnThrow | None = None


Odds = tuple[tuple[Result, float], ...]


class Resolver(ABC):
    """Turns an edge into a result. `action` is what the check is for, as some treat them apart."""

    #: Whether it matters how the edge is made up of attack and defence. If so, ask `against` first.
    splits_edge = False

    def __init__(self) -> None:
        #: Every result that such a check can have, worst first, with its exact chance.
        self.odds = cache(self._odds)

    @abstractmethod
    def _odds(self, edge: int, action: str, advantage: int) -> Odds: ...

    @abstractmethod
    def roll(self, edge: int, action: str, advantage: int, die: Die) -> Throw: ...

    def against(self, defence: int, stats: tuple[int, ...] = ()) -> "Resolver":
        """For checks that meet so much defence, by a roller with those scores in the stats that the dice read."""
        return self

    def plain(self, die: Die) -> tuple[int, tuple[int, ...], int]:
        """The dice with no check, as for initiative: their sides, their faces and their count."""
        face = die(20)
        return 20, (face,), face

    def rolls_on(self, sides: int, faces: tuple[int, ...]) -> bool:
        """Whether a handful that shows these is kept, and thrown again."""
        return False

    def keeps_one(self, sides: int, count: int) -> bool:
        """Whether only one die of such a handful counts, so that the others need not be told."""
        return False

    def accepts(self, sides: int, count: int, faces: tuple[int, ...]) -> bool:
        """Whether those can be told for a handful: it, with any that it led to; or the one die that counts."""
        *earlier, last = (faces[start : start + count] for start in range(0, len(faces), count))
        whole = len(last) == count or (len(faces) == 1 and self.keeps_one(sides, count))
        real = all(1 <= face <= sides for face in faces)
        return whole and real and all(self.rolls_on(sides, each) for each in earlier)


def by_grade(odds: Odds) -> dict[Grade, float]:
    return {grade: fsum(chance for result, chance in odds if result.grade == grade) for grade in GRADES}
