"""Boards made from a seed. Each is the same when turned half way round, so neither half is the better."""

from collections.abc import Iterable, Mapping
from random import Random

from game.content.grounds import Ground, Patches
from game.content.scenarios import drawn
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


class Canvas(Grid):
    """A board being painted."""

    def __init__(self, columns: int, rows: int, chance: Random) -> None:
        super().__init__(columns, rows)
        self.chance = chance
        self.terrain = dict.fromkeys(self.hexes, "grass")
        self.levels = dict.fromkeys(self.hexes, 0)

    def around(self, spot: Hex, radius: int) -> list[Hex]:
        return hexes_in(self.within(spot, radius))

    def drawn(self, symbols: Mapping[str, str]) -> tuple[str, str]:
        """The map and the heights, as a scenario's file has them."""
        marks, levels = (
            [symbols[kind] for kind in self.terrain.values()],
            list(map(str, self.levels.values())),
        )
        return drawn(marks, self.columns), drawn(levels, self.columns)


class Land(Canvas):
    """Whatever is done to a hex is done to its twin."""

    def __init__(self, columns: int, rows: int, chance: Random) -> None:
        super().__init__(columns, rows, chance)
        self.heart = self.at_point[(columns - 1) // 2 * 2 + rows // 2 % 2, rows // 2]
        #: The ground to hold.
        self.ground = self.with_twins(self.around(self.heart, 1 + columns // 24))
        self.camps = self.with_twins(west_camp(self))
        self._kept_clear = {*self.ground, *self.camps}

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
        if not count:
            return []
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

    def river(self) -> None:
        """It parts round the ground to hold, which is an island."""
        stream = self.wander(self.heart, (4, 5), self.rows)
        self.paint((near for spot in self.ground for near in self.neighbours(spot)), "shallows")
        self.water(stream[len(stream) // 2 + 1 :])
        self.paint(stream, "shallows")
        for spot in self.hexes:
            banks = sum(self.terrain[near] in WET for near in self.neighbours(spot))
            if self.terrain[spot] == "road" and banks > 1 and spot not in self.ground + self.camps:
                for end in self.with_twins([spot]):
                    self.terrain[end] = "bridge"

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


#: The kinds of country that a skirmish is fought in.
GROUNDS = (
    Ground(
        ("Hill", "Beacon", "Tor"), mound=2, walls=1, patches=(Patches("woods", 3, 3), Patches("rubble", 2))
    ),
    Ground(
        ("Crossing", "Eyot", "Water"), river=True, patches=(Patches("woods", 2, 3), Patches("barricade", 1))
    ),
    Ground(
        ("Abbey", "Keep", "Priory"),
        mound=1,
        walls=3,
        patches=(Patches("barricade", 1), Patches("woods", 2, 2)),
    ),
    Ground(("Wood", "Chase", "Glade"), knolls=1, patches=(Patches("woods", 7, 3), Patches("rubble", 1))),
    Ground(("Mere", "Marsh", "Moss"), pools=2, patches=(Patches("shallows", 1, 3), Patches("woods", 3, 2))),
    Ground(
        ("Farm", "Cross", "Green"),
        walls=2,
        patches=(Patches("fire", 3, 2), Patches("barricade", 2), Patches("woods", 1, 2)),
    ),
    Ground(
        ("Downs", "Vale", "Heath"),
        knolls=2,
        walls=1,
        patches=(Patches("woods", 3, 2), Patches("barricade", 1), Patches("rubble", 1)),
    ),
)
OWNERS = ("Raven", "Gallows", "Widow’s", "Hart", "Tinker’s", "Cold", "Black", "King’s", "Thorn", "Hag’s")


def land_of(ground: Ground, columns: int, rows: int, chance: Random) -> Land:
    land = Land(columns, rows, chance)
    land.road()
    if ground.mound:
        land.hill(land.ground, ground.mound)
    if ground.river:
        land.river()
    for site in land.sites(ground.pools):
        land.water([site])
    land.knolls(ground.knolls)
    land.walls(ground.walls)
    for patches in ground.patches:
        land.scatter(patches.terrain, patches.count, patches.size)
    land.finish()
    return land


def landscape(columns: int, rows: int, chance: Random) -> tuple[str, Land]:
    """A place and its name."""
    ground = chance.choice(GROUNDS)
    land = land_of(ground, columns, rows, chance)
    return f"{chance.choice(OWNERS)} {chance.choice(ground.names)}", land
