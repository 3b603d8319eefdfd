"""What the parts of the benchmark share."""

from game.content.abilities import Terrain
from game.content.warriors import Warrior
from game.skirmish.skirmish import skirmish


def say(what, figure):
    print(f"{what:<66}{figure}", flush=True)


def generated(library, size, seed):
    """A board that nothing was tuned to."""
    stock = [each for each in library.every(Warrior) if each.cost]
    bands = [[stock[(seed + 7 * n + 3 * side) % len(stock)] for n in range(size)] for side in (0, 1)]
    return skirmish(*bands, seed, library.every(Terrain))
