"""Rolls a ruleset's own dice, and gives their exact odds, from the one reading of its `[roll]`."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import product, zip_longest
from math import prod

from game.content.formulas import OPERATORS, Operation, Term, whole
from game.content.roll_reading import FUNCTIONS, MOST_DICE, Pool, Reading, calls_in, measure_of
from game.content.roll_workings import working
from game.dice.pools import MOST_EXPLOSIONS, Measure, ways
from game.dice.results import (
    FAILURE,
    FULL,
    GRADES,
    MISHAP,
    Grade,
    Landed,
    Odds,
    OwnThrow,
    Resolver,
    Result,
    Throw,
)
from game.dice.sources import Die, Faces, OutOfFaces, throw

#: For each pool, the value of each of its measures.
Values = Sequence[Sequence[int]]
#: Gives the faces of so many of a pool's dice, and is told whether they are being rolled again.
Hand = Callable[[Pool, int, bool], tuple[int, ...]]


class Casting:
    """The roll for one attack and defence: the size of each pool, what is read off it, and the tests of that."""

    def __init__(self, reading: Reading, attack: int, defence: int, stats: Sequence[int] = ()) -> None:
        """`stats` are the roller's scores in those of the reading. Without them each has its default."""
        self.pools = reading.pools
        self._names = {"attack": attack, "defence": defence, "edge": attack - defence}
        for stat, score in zip_longest(reading.stats, stats[: len(reading.stats)]):
            self._names[stat.in_formulas] = stat.default if score is None else score
        self.measures: list[list[Measure]] = [[] for _ in self.pools]
        #: Before the limit.
        self.wanted = [max(0, self.number(pool.size)) for pool in self.pools]
        self.sizes = [min(size, MOST_DICE) for size in self.wanted]
        self._tests = [(grade, self.compiled(test)) for grade, test in reading.tests]

    def number(self, term: Term) -> int:
        """Of a term that reads no dice."""
        return whole(self.compiled(term)(()))

    def measure(self, call: Operation) -> tuple[int, Measure]:
        """With the place of its pool."""
        name, *numbers = call.operands
        place = next(place for place, pool in enumerate(self.pools) if pool.name == name)
        return place, measure_of(call, [self.number(each) for each in numbers])

    def compiled(self, term: Term) -> Callable[[Values], float]:
        if not isinstance(term, Operation):
            value = self._names[term] if isinstance(term, str) else term
            return lambda values: value
        if term.operator in FUNCTIONS:
            pool, measure = self.measure(term)
            if measure not in self.measures[pool]:
                self.measures[pool].append(measure)
            place = self.measures[pool].index(measure)
            return lambda values: values[pool][place]
        operate: Callable[..., float] = OPERATORS[term.operator]
        parts = [self.compiled(each) for each in term.operands]
        if len(parts) != 2:
            return lambda values: operate(*[part(values) for part in parts])
        left, right = parts  # nearly all have two, and the odds run them thousands of times
        if term.operator == "and":
            return lambda values: bool(left(values) and right(values))
        return lambda values: operate(left(values), right(values))

    def grade(self, values: Values) -> Grade:
        for grade, holds in self._tests:
            if holds(values):
                return grade
        return "failure"

    def totals(self, faces: Sequence[int]) -> list[list[int]]:
        """What each die of each pool came to, in a throw that had those faces."""
        die = Faces(faces).roll
        return [
            _cast(pool, size, lambda pool, count, again: throw(die, pool.kind.sides, count))[1]
            for pool, size in zip(self.pools, self.sizes, strict=True)
        ]

    def chances(self) -> dict[Grade, float]:
        spreads = [
            ways(pool.kind, size, tuple(measures))
            for pool, size, measures in zip(self.pools, self.sizes, self.measures, strict=True)
        ]
        tally = dict.fromkeys(GRADES, 0)
        counts = map(prod, product(*(each.values() for each in spreads)))
        for grade, count in zip(map(self.grade, product(*spreads)), counts, strict=True):
            tally[grade] += count
        every = sum(tally.values())
        return {grade: count / every for grade, count in tally.items()}


class OwnResolver(Resolver):
    """Against one `defence`, so that the attack is that plus the edge."""

    def __init__(
        self,
        reading: Reading,
        partial_power: float,
        critical_power: float,
        defence: int = 0,
        stats: tuple[int, ...] = (),
    ) -> None:
        super().__init__()
        self.reading, self.splits_edge = reading, reading.splits_edge
        self.casting = cache(lambda edge: Casting(reading, edge + defence, defence, stats))
        self._chances = cache(lambda edge: self.casting(edge).chances())
        self._against = cache(partial(OwnResolver, reading, partial_power, critical_power))
        every = MISHAP, FAILURE, Result("partial", partial_power), FULL, Result("critical", critical_power)
        possible = {"failure", "full", *dict(reading.tests)}
        self._results = {each.grade: each for each in every if each.grade in possible}

    def against(self, defence: int, stats: tuple[int, ...] = ()) -> "OwnResolver":
        return self._against(defence * self.splits_edge, stats) if self.splits_edge or stats else self

    def _odds(self, edge: int, action: str, advantage: int) -> Odds:
        return tuple((result, self._chances(edge)[grade]) for grade, result in self._results.items())

    def roll(self, edge: int, action: str, advantage: int, die: Die) -> Throw:
        def hand(pool: Pool, count: int, again: bool) -> tuple[int, ...]:
            try:
                return throw(die, pool.kind.sides, count)
            except OutOfFaces as lack:
                lack.pool, lack.exploded = pool.name, again
                raise

        return self.thrown(edge, hand)

    def thrown(self, edge: int, hand: Hand) -> Throw:
        casting = self.casting(edge)
        pools = [_cast(pool, size, hand) for pool, size in zip(casting.pools, casting.sizes, strict=True)]
        totals = [pool_totals for _, pool_totals in pools]
        values = [
            [each.of(its) for each in measures]
            for its, measures in zip(totals, casting.measures, strict=True)
        ]
        grade, tests = casting.grade(values), dict(self.reading.tests)
        # A Failure is shown by the least success that it falls short of.
        test = next(tests[each] for each in (grade, "partial", "full", "critical") if each in tests)
        read = [casting.measure(call) for call in calls_in(test)]
        counted = {(place, die) for place, measure in read for die in measure.counted(totals[place])}
        landed = [
            Landed(place, kind.sides, kind.label(kind.values[face - 1]), (place, die) in counted, depth)
            for place, (sides, _) in enumerate(pools)
            for kind in [casting.pools[place].kind]
            for die, face, depth in sides
        ]
        own = OwnThrow(tuple(landed), working(test, lambda term: casting.compiled(term)(values)))
        faces = tuple(face for sides, _ in pools for _, face, _ in sides)
        return Throw(self._results[grade], faces=faces, own=own)


def _cast(pool: Pool, size: int, hand: Hand) -> tuple[list[tuple[int, int, int]], list[int]]:
    """Each face as it fell, with its die and the explosions before it; and what each die came to."""
    fallen, totals, rolling = [], [0] * size, list(range(size))
    for depth in range(1 + MOST_EXPLOSIONS):
        if not rolling:
            break
        faces = dict(zip(rolling, hand(pool, len(rolling), depth > 0), strict=True))
        for die, face in faces.items():
            fallen.append((die, face, depth))
            totals[die] += pool.kind.values[face - 1]
        rolling = [die for die, face in faces.items() if pool.kind.rolls_on(face)]
    return fallen, totals
