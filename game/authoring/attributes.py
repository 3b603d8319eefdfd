"""The ways of making a warrior's attributes, and the short sheet."""

from collections.abc import Callable
from random import Random
from typing import Literal

from msgspec import structs

from game.content.warriors import Attributes
from game.frozen import Frozen

Way = Literal["free", "chosen", "2d6", "d12"]

SPAN = range(-5, 6)
#: What each of the short sheet's two scores sums. SPD is in neither, and is never rolled.
SUMS = {"constitution": ("str", "dex", "con"), "intellect": ("int", "wil", "cha")}
THE_SIX = tuple(name for names in SUMS.values() for name in names)
ROLLS: dict[Way, Callable[[Random], int]] = {
    "2d6": lambda dice: dice.randint(1, 6) + dice.randint(1, 6) - 7,
    "d12": lambda dice: dice.randint(2, 12) - 7,  # a 1 is rolled again, which leaves the rest equally likely
}


class Making(Frozen):
    """Attributes as they are being made. Only the `attributes` that result are kept in a file."""

    scores: Attributes
    way: Way = "free"
    #: Which of `SUMS` stand in for their three.
    short: frozenset[str] = frozenset()

    @property
    def attributes(self) -> Attributes:
        return structs.replace(
            self.scores, **{name: self.value(key) for key in self.short for name in SUMS[key]}
        )

    @property
    def spare(self) -> int:
        """What must be added to the six for them to sum to 0."""
        return -sum(getattr(self.scores, name) for name in THE_SIX)

    def shown(self) -> list[str]:
        """The scores on the sheet."""
        return [
            *(name for key, names in SUMS.items() for name in ([key] if key in self.short else names)),
            "spd",
        ]

    def value(self, score: str) -> int:
        """A sum is held within what an attribute can be."""
        total: int = sum(getattr(self.scores, name) for name in SUMS.get(score, (score,)))
        return max(SPAN[0], min(SPAN[-1], total))

    def with_value(self, score: str, value: int) -> "Making":
        """A sum goes up by its lowest attribute, and down by its highest."""
        scores = {name: getattr(self.scores, name) for name in SUMS.get(score, (score,))}
        while lack := value - sum(scores.values()):
            scores[(min if lack > 0 else max)(scores, key=scores.__getitem__)] += 1 if lack > 0 else -1
        return structs.replace(self, scores=structs.replace(self.scores, **scores))

    def by(self, way: Way, dice: Random) -> "Making":
        """A way with dice rolls them."""
        rolled = {name: ROLLS[way](dice) for name in THE_SIX} if way in ROLLS else {}
        return Making(structs.replace(self.scores, **rolled), way, self.short)

    def toggled(self, key: str) -> "Making":
        return structs.replace(self, short=self.short ^ {key})
