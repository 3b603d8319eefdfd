"""Where faces come from: a seeded generator, or dice that someone has already rolled."""

import random
from collections.abc import Callable, Iterable

from game.language import _

#: Rolls one die with so many sides, and gives 1 to that number.
Die = Callable[[int], int]

_BITS = (1 << 64) - 1


def new_seed() -> int:
    """Short enough to read out."""
    return random.randrange(1_000_000)


def scramble(seed: int, count: int) -> int:
    """The `count`th 64-bit number of the SplitMix64 stream that starts at `seed`."""
    bits = (seed + (count + 1) * 0x9E3779B97F4A7C15) & _BITS
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _BITS
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _BITS
    return bits ^ bits >> 31


class Dice:
    """Its whole state is a seed and a counter, so it is saved and rewound for nothing."""

    __slots__ = ("count", "seed")

    def __init__(self, seed: int, count: int = 0) -> None:
        self.seed = seed
        self.count = count

    def roll(self, sides: int) -> int:
        self.count += 1
        return scramble(self.seed, self.count) % sides + 1


class OutOfFaces(Exception):
    def __init__(self, sides: int, count: int = 1, told: tuple[int, ...] = ()) -> None:
        super().__init__(sides)
        self.sides = sides
        #: How many are thrown together.
        self.count = count
        #: Those of them that there were faces for.
        self.told = told
        #: Of a ruleset's own dice: the name of their pool, and whether they are rolled again.
        self.pool, self.exploded = "", False

    def __str__(self) -> str:
        return _("the roll needs another {die}").format(die=f"d{self.sides}")


def throw(die: Die, sides: int, count: int) -> tuple[int, ...]:
    """Dice that a person would pick up together."""
    faces = []
    try:
        for _each in range(count):
            faces.append(die(sides))
    except OutOfFaces:
        raise OutOfFaces(sides, count, tuple(faces)) from None
    return tuple(faces)


class Faces:
    """Faces read off real dice, in the order rolled. A d10's 0 is ten, and a d100's 00 a hundred."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self.unread = list(faces)

    def roll(self, sides: int) -> int:
        if not self.unread:
            raise OutOfFaces(sides)
        face = self.unread.pop(0)
        if face == 0 and sides in (10, 100):
            return sides
        if not 1 <= face <= sides:
            raise ValueError(_("a {die} has no face {face}").format(die=f"d{sides}", face=face))
        return face
