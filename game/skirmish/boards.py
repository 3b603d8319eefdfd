"""Boards made from a seed. Each is the same when turned half way round, so neither half is the better."""

from collections.abc import Callable, Iterable, Mapping
from random import Random

from game.hexes.grid import Grid, Hex, hexes_in

WET = ("shallows", "deep_water")
#: The area of the smallest board. A larger one gets more of everything, in proportion.
_PLOT = 13 * 9


def twin(grid: Grid, spot: Hex) -> Hex | None:
    """Where a hex goes when the board is turned. With an odd number of rows, a few go off the edge."""
    x, row = grid.points[spot]
    return grid.at_point.get((2 * grid.columns - 1 - grid.rows % 2 - x, grid.rows - 1 - row))


def west_camp(grid: Grid) -> list[Hex]:
    """The strip in which blue deploys. Amber's is its twin."""
    return [spot for spot in grid.hexes if grid.points[spot][0] < grid.columns // 3]


class Land(Grid):
    """A board being painted. Whatever is done to a hex is done to its twin."""

    def __init__(self, columns: int, rows: int, chance: Random) -> None:
        super().__init__(columns, rows)
        self.chance = chance
        self.terrain = dict.fromkeys(self.hexes, "grass")
        self.levels = dict.fromkeys(self.hexes, 0)
        self.heart = self.at_point[(columns - 1) // 2 * 2 + rows // 2 % 2, rows // 2]
        #: The ground to hold.
        self.ground = self.with_twins(self.around(self.heart, 1 + columns // 24))
        self.camps = self.with_twins(west_camp(self))
        self._kept_clear = {*self.ground, *self.camps}

    def around(self, spot: Hex, radius: int) -> list[Hex]:
        return hexes_in(self.within(spot, radius))

    def with_twins(self, hexes: Iterable[Hex]) -> list[Hex]:
        """Leaving out any hex that has none."""
        pairs = [(spot, other) for spot in hexes if (other := twin(self, spot)) is not None]
        return sorted({spot for pair in pairs for spot in pair})

    def paint(self, hexes: Iterable[Hex], terrain: str) -> None:
        """On grass only, so that what is painted first stays."""
        for spot in self.with_twins(hexes):
            if self.terrain[spot] == "grass" and spot not in self._kept_clear:
                self.terrain[spot] = terrain

    def sites(self, count: float) -> list[Hex]:
        """Open places, `count` on the smallest board. More fall near the heart, where they will matter."""
        free = [spot for spot in self.hexes if self.terrain[spot] == "grass" and spot not in self._kept_clear]
        free.sort(key=lambda spot: self.chance.expovariate(1 / self.distance(spot, self.heart) ** 1.5))
        return free[: round(count * len(self.hexes) / _PLOT)]

    def wander(self, start: Hex, directions: tuple[int, ...], steps: int) -> list[Hex]:
        """A line that takes any of the directions at each step, as far as the board's edge."""
        line = [start]
        for _ in range(steps):
            if (ahead := self.neighbour(line[-1], self.chance.choice(directions))) is None:
                break
            line.append(ahead)
        return line

    def scatter(self, terrain: str, count: float, size: int = 1) -> None:
        for site in self.sites(count):
            self.paint(self.wander(site, (0, 1, 2, 3, 4, 5), size - 1), terrain)

    def hill(self, top: Iterable[Hex], height: int) -> None:
        """It falls one level a hex, so it can be climbed from any side."""
        for summit in self.with_twins(top):
            for spot in self.around(summit, height - 1):
                self.levels[spot] = max(self.levels[spot], height - self.distance(summit, spot))

    def knolls(self, count: float) -> None:
        for site in self.sites(count):
            self.hill(self.wander(site, (0, 1, 5), 1), 2)

    def water(self, deeps: list[Hex]) -> None:
        self.paint(deeps, "deep_water")
        self.paint((near for spot in deeps for near in self.neighbours(spot)), "shallows")

    def road(self) -> None:
        """From the heart to each camp."""
        way = [self.heart]
        while len(way) < 3 or self.points[way[-1]][0] > 1:
            bend = self.chance.choice((2, 4)) if len(way) % 3 == 0 else 3
            way += self.wander(way[-1], (bend,), 1)[1:] or self.wander(way[-1], (3,), 1)[1:]
        for spot in self.with_twins(way):
            self.terrain[spot] = "road"

    def walls(self, count: float) -> None:
        for site in self.sites(count):
            line = self.wander(site, (self.chance.randrange(6),), self.chance.randint(2, 3))
            self.paint(line[:-1] or line, "wall")
            self.paint(line, "rubble")

    def finish(self) -> None:
        """Woods frame the corners, water lies low, and a hex with no twin is of no use to anyone."""
        corners = (0, self.columns - 1)
        for spot in self.with_twins(h for corner in corners for h in self.around(corner, self.rows // 6)):
            if self.terrain[spot] == "grass":
                self.terrain[spot] = "woods"
        for spot in self.hexes:
            if twin(self, spot) is None:
                self.terrain[spot] = "woods" if self.place(spot)[1] in (1, self.rows - 2) else "rubble"
            elif self.terrain[spot] in WET:
                self.levels[spot] = 0

    def drawn(self, symbols: Mapping[str, str]) -> tuple[str, str]:
        """The map and the heights, as a scenario's file has them."""
        return self._drawing([symbols[kind] for kind in self.terrain.values()]), self._drawing(
            [str(level) for level in self.levels.values()]
        )

    def _drawing(self, marks: list[str]) -> str:
        starts = range(0, len(marks), self.columns)
        return "\n".join(
            " " * (row % 2) + " ".join(marks[start : start + self.columns])
            for row, start in enumerate(starts)
        )


def _hilltop(land: Land) -> None:
    land.hill(land.ground, 2)
    land.walls(1)
    land.scatter("woods", 3, 3)
    land.scatter("rubble", 2)


def _river(land: Land) -> None:
    """It parts round the ground to hold, which is an island."""
    stream = land.wander(land.heart, (4, 5), land.rows)
    land.paint((near for spot in land.ground for near in land.neighbours(spot)), "shallows")
    land.water(stream[len(stream) // 2 + 1 :])
    land.paint(stream, "shallows")
    for spot in land.hexes:
        banks = sum(land.terrain[near] in WET for near in land.neighbours(spot))
        if land.terrain[spot] == "road" and banks > 1 and spot not in land.ground + land.camps:
            for end in land.with_twins([spot]):
                land.terrain[end] = "bridge"
    land.scatter("woods", 2, 3)
    land.scatter("barricade", 1)


def _ruins(land: Land) -> None:
    land.hill(land.ground, 1)
    land.walls(3)
    land.scatter("barricade", 1)
    land.scatter("woods", 2, 2)


def _forest(land: Land) -> None:
    land.knolls(1)
    land.scatter("woods", 7, 3)
    land.scatter("rubble", 1)


def _marsh(land: Land) -> None:
    for site in land.sites(2):
        land.water([site])
    land.scatter("shallows", 1, 3)
    land.scatter("woods", 3, 2)


def _sacked(land: Land) -> None:
    land.walls(2)
    land.scatter("fire", 3, 2)
    land.scatter("barricade", 2)
    land.scatter("woods", 1, 2)


def _downs(land: Land) -> None:
    land.knolls(2)
    land.walls(1)
    land.scatter("woods", 3, 2)
    land.scatter("barricade", 1)
    land.scatter("rubble", 1)


#: Each kind of country, with what a place there may be called.
THEMES: dict[Callable[[Land], None], tuple[str, ...]] = {
    _hilltop: ("Hill", "Beacon", "Tor"),
    _river: ("Crossing", "Eyot", "Water"),
    _ruins: ("Abbey", "Keep", "Priory"),
    _forest: ("Wood", "Chase", "Glade"),
    _marsh: ("Mere", "Marsh", "Moss"),
    _sacked: ("Farm", "Cross", "Green"),
    _downs: ("Downs", "Vale", "Heath"),
}
_OWNERS = ("Raven", "Gallows", "Widow’s", "Hart", "Tinker’s", "Cold", "Black", "King’s", "Thorn", "Hag’s")


def landscape(columns: int, rows: int, chance: Random) -> tuple[str, Land]:
    """A place and its name."""
    theme = chance.choice(list(THEMES))
    land = Land(columns, rows, chance)
    land.road()
    theme(land)
    land.finish()
    return f"{chance.choice(_OWNERS)} {chance.choice(THEMES[theme])}", land
