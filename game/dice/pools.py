"""Pools of like dice: throwing one, what can be read off it, and the exact odds of that."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import comb, prod
from operator import add
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

if TYPE_CHECKING:
    import icepool

#: A die rolls again this often at most, in the roll as in the odds, so that the odds are exact.
MOST_EXPLOSIONS = 5
FUDGE = (-1, 0, 1)

Function = Literal["sum", "highest", "lowest", "count"]


class Kind(NamedTuple):
    """A kind of die."""

    #: What each side is worth.
    values: tuple[int, ...]
    explodes: bool = False

    @property
    def sides(self) -> int:
        return len(self.values)

    @property
    def is_numbered(self) -> bool:
        """From 1 up, as most dice are."""
        return self.values == tuple(range(1, self.sides + 1))

    def rolls_on(self, face: int) -> bool:
        return self.explodes and self.values[face - 1] == max(self.values)

    def totals(self) -> set[int]:
        """All that one die can come to."""
        top, depths = max(self.values), range(1 + MOST_EXPLOSIONS * self.explodes)
        return {depth * top + value for depth in depths for value in self.values}

    def label(self, value: int) -> str:
        return "−0+"[value + 1] if self.values == FUDGE else str(value).replace("-", "−")

    def __str__(self) -> str:
        odd = "F" if self.values == FUDGE else f"{{{','.join(map(str, self.values))}}}"
        return f"d{self.sides if self.is_numbered else odd}{'!' * self.explodes}"


class Measure(NamedTuple):
    """One number that is read off a pool."""

    function: Function
    #: How many are kept, or the lowest die that is counted.
    first: int = 1
    #: The highest die that is counted.
    last: int | None = None

    @property
    def keeps(self) -> bool:
        return self.function in ("highest", "lowest")

    def places(self, size: int) -> range:
        """Those that it looks at, in a pool that is sorted from the lowest up."""
        kept = max(0, min(self.first, size)) if self.keeps else size
        return range(size - kept, size) if self.function == "highest" else range(kept)

    def worth(self, total: int) -> int:
        """What one die that it looks at adds."""
        if self.function != "count":
            return total
        return int(self.first <= total and (self.last is None or total <= self.last))

    def counted(self, totals: Sequence[int]) -> list[int]:
        """Which of those dice count."""
        rising = sorted(range(len(totals)), key=totals.__getitem__)
        seen = [rising[place] for place in self.places(len(totals))]
        return [each for each in seen if self.function != "count" or self.worth(totals[each])]

    def of(self, totals: Sequence[int]) -> int:
        return sum([self.worth(totals[each]) for each in self.counted(totals)])


@lru_cache(512)
def ways(kind: Kind, size: int, measures: tuple[Measure, ...]) -> dict[tuple[int, ...], int]:
    """In how many equally likely ways the pool can give each set of values for those measures."""
    if not size or not measures:
        return {(0,) * len(measures): 1}
    if kind.explodes and [each.function for each in measures] == ["sum"]:
        return _summed(_die(kind), size)
    if not any(each.keeps for each in measures):
        added = size @ _packed(kind, measures)
        return {_unpacked(total, len(measures)): count for total, count in added.items()}
    if len(measures) == 1:  # icepool has a much quicker way for one alone
        keep = _die(kind).highest if measures[0].function == "highest" else _die(kind).lowest
        kept = len(measures[0].places(size))
        return {(total,): count for total, count in keep(size, kept).items()} if kept else {(0,): 1}
    return _tallied(kind, size, measures)


def effort(kind: Kind, size: int, measures: Sequence[Measure]) -> tuple[int, int]:
    """The most sets of values that `ways` can give, and about how many steps it takes. It does none of them."""
    totals = kind.totals()
    span = max(totals) - min(totals)
    faces = len(totals)
    if all(each.function == "count" for each in measures):
        faces = min(faces, 2 * len(measures) + 1, 2 ** len(measures))
    spreads = (
        min(dice * (1 if each.function == "count" else span) + 1, comb(dice + faces - 1, dice))
        for each in measures
        for dice in [len(each.places(size))]
    )
    results = min(prod(spreads), comb(size + faces - 1, size))
    if not any(each.keeps for each in measures):
        return results, results * faces * size // 2
    if len(measures) == 1:
        return results, results * faces * len(measures[0].places(size)) ** 2 // 2
    return results, results * faces * size**2 // 8  # few of those sets are open at any one face


def _summed(die: "icepool.Die[int]", size: int) -> dict[tuple[int, ...], int]:
    """For a die of many totals, which icepool adds slowly. With its counts as one number's digits, a power adds them."""
    low, width = die.min_outcome(), (die.denominator() ** size).bit_length() // 8 + 1
    power: int = sum(count << 8 * width * (total - low) for total, count in die.items()) ** size
    digits = power.to_bytes(power.bit_length() // 8 + 1, "little")
    counts = (int.from_bytes(digits[at : at + width], "little") for at in range(0, len(digits), width))
    return {(total,): count for total, count in enumerate(counts, size * low) if count}


def _tallied(kind: Kind, size: int, measures: tuple[Measure, ...]) -> dict[tuple[int, ...], int]:
    """Goes through the faces from the lowest up, with the number of dice that show each."""
    import icepool

    looks = [(each.places(size), each.worth) for each in measures]

    @cache
    def added(seen: int, total: int, count: int) -> list[int]:
        return [
            worth(total) * max(0, min(seen + count, places.stop) - max(seen, places.start))
            for places, worth in looks
        ]

    class Tally(icepool.MultisetEvaluator):  # type: ignore[misc]
        def initial_state(self, order: icepool.Order, *_: Any, **__: Any) -> Any:
            if order != icepool.Order.Ascending:
                raise icepool.UnsupportedOrder
            return 0, (0,) * len(measures)

        def next_state(self, state: Any, order: icepool.Order, total: int, /, *counts: int) -> Any:
            seen, values = state
            return seen + counts[0], tuple(map(add, values, added(seen, total, counts[0])))

    tallies: Any = Tally().evaluate(_die(kind).pool(size))
    return {values: count for (_, values), count in tallies.items()}


@lru_cache(64)
def _die(kind: Kind) -> "icepool.Die[Any]":
    import icepool  # slow to import, and the other dice do without it

    die = icepool.Die(kind.values)
    return die.explode(depth=MOST_EXPLOSIONS) if kind.explodes else die


#: Measures are added up as the digits of one number, which is eight times as quick as a vector. None comes near this.
_BASE = 1 << 24


@lru_cache(64)  # a die remembers its sums, so each size of pool builds on the last
def _packed(kind: Kind, measures: tuple[Measure, ...]) -> "icepool.Die[Any]":
    return _die(kind).map(
        lambda total: sum(each.worth(total) * _BASE**place for place, each in enumerate(measures))
    )


def _unpacked(number: int, count: int) -> tuple[int, ...]:
    digits = []
    for _ in range(count):
        number, digit = divmod(number + _BASE // 2, _BASE)
        digits.append(digit - _BASE // 2)
    return tuple(digits)
