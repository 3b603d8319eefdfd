"""A d20 plus the edge, against a difficulty number."""

from collections import Counter
from collections.abc import Collection, Mapping

from game.dice.results import FAILURE, FULL, MISHAP, Odds, Resolver, Result, Throw
from game.dice.sources import Die, OutOfFaces, throw


class Raises(Resolver):
    """Every whole `step` over the difficulty is a Raise. The `blows` count them, and elsewhere one is a Critical."""

    def __init__(
        self,
        base: int,
        bases: Mapping[str, int],
        blows: Collection[str],
        step: int,
        mishap_margin: int,
        power: float,
    ) -> None:
        """`bases` has the actions whose base difficulty is not the usual one."""
        super().__init__()
        self.base, self.bases, self.blows, self.step, self.mishap_margin = (
            base,
            bases,
            blows,
            step,
            mishap_margin,
        )
        self.critical = Result("critical", power)

    def _read(self, face: int, edge: int, action: str) -> Throw:
        needed = self.bases.get(action, self.base)
        margin = face + edge - needed
        raises = max(0, margin // self.step)
        if margin < 0:
            result = MISHAP if margin <= -self.mishap_margin else FAILURE
        elif action in self.blows:
            result = Result("full", 1.0, raises)
        else:
            result = self.critical if raises else FULL
        return Throw(result, 20, (face,), face, face + edge, needed, raises)

    def _odds(self, edge: int, action: str, advantage: int) -> Odds:
        ways = Counter(
            dict.fromkeys([MISHAP, FAILURE, FULL, *([] if action in self.blows else [self.critical])], 0)
        )
        ways.update(self._read(face, edge, action).result for face in range(1, 21))
        return tuple((result, count / 20) for result, count in ways.items())

    def roll(self, edge: int, action: str, advantage: int, die: Die) -> Throw:
        return self._read(die(20), edge, action)


class Advantages(Resolver):
    """Each Advantage adds a d20 and keeps the highest; each Disadvantage keeps the lowest."""

    def __init__(self, base: int, narrow: int, partial_power: float, critical_power: float) -> None:
        super().__init__()
        self.base, self.narrow = base, narrow
        self.partial, self.critical = Result("partial", partial_power), Result("critical", critical_power)

    def _read(self, face: int, edge: int, action: str) -> Result:
        short = self.base - face - edge
        if short <= 0:
            return self.critical if face == 20 else FULL
        if face == 1:
            return MISHAP
        # Succeeding at a cost in Stamina would only force the check against exhaustion again.
        return self.partial if short <= self.narrow and action != "endure" else FAILURE

    def _odds(self, edge: int, action: str, advantage: int) -> Odds:
        dice = 1 + abs(advantage)
        ways = dict.fromkeys((MISHAP, FAILURE, self.partial, FULL, self.critical), 0)
        for face in range(1, 21):
            rank = face if advantage >= 0 else 21 - face
            ways[self._read(face, edge, action)] += rank**dice - (rank - 1) ** dice
        return tuple((result, count / 20**dice) for result, count in ways.items())

    def keeps_one(self, sides: int, count: int) -> bool:
        return sides == 20 and count > 1

    def roll(self, edge: int, action: str, advantage: int, die: Die) -> Throw:
        try:
            faces = throw(die, 20, 1 + abs(advantage))
        except OutOfFaces as lack:
            if len(lack.told) != 1:
                raise
            faces = lack.told  # the one that was kept
        kept = max(faces) if advantage >= 0 else min(faces)
        return Throw(self._read(kept, edge, action), 20, faces, kept, kept + edge, self.base)
