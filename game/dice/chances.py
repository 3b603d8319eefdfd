"""The edge becomes a chance, and the dice must show that or less."""

from collections.abc import Mapping
from math import comb, floor
from typing import Literal

from game.dice.results import FAILURE, FULL, Odds, Resolver, Result, Throw
from game.dice.sources import Die, throw

Use = Literal["simple", "four_tier", "differentiated", "weighted"]


class Ratio(Resolver):
    """Every `doubling` points of edge make the odds twice as good. Rolled on d100."""

    def __init__(self, doubling: float, greatest: float, uses: Mapping[str, Use]) -> None:
        super().__init__()
        self.doubling, self.greatest, self.uses = doubling, greatest, uses
        self.tiers = (
            FAILURE,
            Result("partial", greatest / 3),
            Result("full", greatest * 2 / 3),
            Result("critical", greatest),
        )

    def percent(self, edge: int) -> int:
        doublings = max(-20.0, min(20.0, edge / self.doubling))  # far past the 1% and the 99%
        return max(1, min(99, floor(100 / (1 + 2**-doublings) + 0.5)))

    def _ladder(self, edge: int, action: str) -> tuple[Result, ...]:
        """The result for each number of successes: there is one roll fewer than it has rungs."""
        match self.uses.get(action, "four_tier"):
            case "four_tier":
                return self.tiers
            case "differentiated":
                power = self.greatest * self.percent(edge) / 100
                return (Result("full" if power >= 1 else "partial", power),)
            case _:
                return FAILURE, FULL

    def _odds(self, edge: int, action: str, advantage: int) -> Odds:
        ladder, percent = self._ladder(edge, action), self.percent(edge)
        rolls = len(ladder) - 1
        return tuple(
            (result, comb(rolls, wins) * percent**wins * (100 - percent) ** (rolls - wins) / 100**rolls)
            for wins, result in enumerate(ladder)
        )

    def roll(self, edge: int, action: str, advantage: int, die: Die) -> Throw:
        ladder, percent = self._ladder(edge, action), self.percent(edge)
        faces = throw(die, 100, len(ladder) - 1)
        return Throw(ladder[sum(face <= percent for face in faces)], 100, faces, needed=percent)


class Curve(Resolver):
    """The weaker side's chance falls with the edge to the power 1.5. Rolled on three d10."""

    def __init__(self, scale: float) -> None:
        super().__init__()
        self.scale = scale

    def chance(self, edge: int) -> float:
        weaker: float = self.scale / 2 / (self.scale + abs(edge) ** 1.5)
        return 1 - weaker if edge > 0 else weaker

    def permille(self, edge: int) -> int:
        return floor(1000 * self.chance(edge) + 0.5)

    def _odds(self, edge: int, action: str, advantage: int) -> Odds:
        needed = self.permille(edge)
        return (FAILURE, (1000 - needed) / 1000), (FULL, needed / 1000)

    def roll(self, edge: int, action: str, advantage: int, die: Die) -> Throw:
        faces = throw(die, 10, 3)
        shown = faces[0] % 10 * 100 + faces[1] % 10 * 10 + faces[2] % 10 or 1000
        needed = self.permille(edge)
        return Throw(FULL if shown <= needed else FAILURE, 10, faces, shown, needed=needed)
