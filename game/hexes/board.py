"""A grid with ground on it: where one can step, see and reach."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from functools import cache, lru_cache
from typing import Literal

from game.frozen import Frozen
from game.hexes.grid import Grid, Hex, Mask, hexes_in, mask_of
from game.hexes.lines import between

CLIFF = 2  # levels between neighbours

#: How a board's grass and trees look. No rule reads it.
Climate = Literal["green", "autumn", "snow", "fen", "heath", "ash"]


class Tile(Frozen):
    terrain: str
    level: int = 0
    cost: int = 1  # 0 is impassable
    cover: int = 0
    burn: int = 0
    blocks_sight: bool = False
    deep: bool = False
    #: Its own look, if it has one. No rule reads these.
    colour: str = ""
    picture: str = ""


class Route(Frozen):
    """One Move: the hexes entered, in order."""

    path: tuple[Hex, ...]
    cost: int
    burn: int


class Routes(dict[Hex, Route]):
    """By the hex that each ends on."""

    ends: Mask


def _outline(tile: Tile) -> tuple[int, bool]:
    """All of it that bears on what can be seen and reached."""
    return tile.level, tile.blocks_sight


@lru_cache(2)
def _neighbours(columns: int, rows: int) -> list[tuple[list[Hex], Mask]]:
    """Of each hex. They are kept, as the editor makes a board of the same size at every stroke."""
    grid = Grid(columns, rows)
    return [(around, mask_of(around)) for around in map(grid.neighbours, grid.hexes)]


class Board(Grid):
    """Never changes, so every answer can be kept, and battles can share one board."""

    def __init__(
        self, columns: int, tiles: Sequence[Tile], climb_cost: int = 1, climate: Climate = "green"
    ) -> None:
        super().__init__(columns, len(tiles) // columns)
        self.tiles = tuple(tiles)
        self.climb_cost = climb_cost
        self.climate = climate
        self.everywhere = mask_of(self.hexes)
        self.passable: Mask = self.everywhere
        #: The neighbours that a warrior on each hex engages.
        self.touching: list[Mask] = [0] * len(tiles)
        #: The hexes that can be entered from each hex, and what that costs.
        self.steps: list[list[tuple[Hex, int]]] = [[]] * len(tiles)
        self._chart(self.hexes)
        self._look_afresh()

    def _chart(self, hexes: Iterable[Hex]) -> None:
        """Works out the steps from these hexes."""
        tiles, neighbours = self.tiles, _neighbours(self.columns, self.rows)
        for spot in hexes:
            if bool(tiles[spot].cost) != self.passable >> spot & 1:
                self.passable ^= 1 << spot
            around, mask = neighbours[spot]
            touching = [near for near in around if not self.cliff(spot, near)]
            self.touching[spot] = mask if len(touching) == len(around) else mask_of(touching)
            self.steps[spot] = [
                (near, tiles[near].cost + self.climb_cost * (tiles[near].level > tiles[spot].level))
                for near in touching
                if tiles[near].cost
            ]

    def _look_afresh(self) -> None:
        self._opaque = cache(self._opaque_to)
        self.in_sight = cache(self._in_sight)
        self.in_reach = cache(self._in_reach)

    def with_tiles(self, changes: Mapping[Hex, Tile]) -> "Board":
        """Charts only round the changes, so that conjuring a wall is quick on the biggest board."""
        board, tiles = copy(self), list(self.tiles)
        for spot, tile in changes.items():
            tiles[spot] = tile
        board.tiles, board.touching, board.steps = tuple(tiles), list(self.touching), list(self.steps)
        board._chart(near for spot in changes for near in hexes_in(self.within(spot, 1)))
        if any(_outline(tile) != _outline(self.tiles[spot]) for spot, tile in changes.items()):
            board._look_afresh()
        return board

    def region(self, start: Hex) -> Mask:
        """Every hex that can be walked to from `start`, however long it takes."""
        found, frontier = {start}, [start]
        for spot in frontier:
            further = [near for near, _ in self.steps[spot] if near not in found]
            found.update(further)
            frontier += further
        return mask_of(found)

    def cliff(self, a: Hex, b: Hex) -> bool:
        return abs(self.tiles[a].level - self.tiles[b].level) >= CLIFF

    def sees(self, a: Hex, b: Hex, walls: Mask = 0) -> bool:
        """`walls` are supposed to block sight as well."""
        if a > b:
            a, b = b, a
        (x, y), (to_x, to_y) = self.points[a], self.points[b]
        crossed, edges = between(to_x - x, to_y - y, y & 1, self.columns)
        opaque = (self._opaque(max(self.tiles[a].level, self.tiles[b].level)) | walls) << self.columns >> a
        if opaque & crossed:
            return False
        if not edges or (x == to_x and x in (0, 2 * self.columns - 1)):  # along the rim, one side is open
            return True
        return all(opaque & pair != pair for pair in edges)

    def _opaque_to(self, eye: int) -> Mask:
        return mask_of(spot for spot, tile in enumerate(self.tiles) if tile.blocks_sight or tile.level > eye)

    def _in_sight(self, spot: Hex, radius: int) -> Mask:
        area = self.within(spot, radius)
        if radius < 2 or not self._opaque(self.tiles[spot].level) & area:
            return area
        return mask_of([far for far in hexes_in(area) if self.sees(spot, far)])

    def _in_reach(self, spot: Hex, radius: int) -> Mask:
        """Where a blow can land: in sight, and not up or down a cliff."""
        return mask_of(far for far in hexes_in(self.in_sight(spot, radius)) if not self.cliff(spot, far))

    def routes(self, start: Hex, pace: int, stops: Mask, barred: Mask = 0) -> Routes:
        """The best Move to each hex within `pace`: the least burnt, then the cheapest.

        Entering one of `stops` ends a Move, and a Move that starts on one goes a single hex. None enters `barred`.
        """
        if stops >> start & 1:
            return self._find_routes(start, 0, 0, 0)
        # Far stops cannot matter, and leaving them out lets many positions share an answer.
        return self._find_routes(
            start, pace, stops & self.within(start, pace - 1), barred and barred & self.within(start, pace)
        )

    @lru_cache(6000)  # noqa: B019 - one cache for all boards, or memory would grow with their number
    def _find_routes(self, start: Hex, pace: int, stops: Mask, barred: Mask) -> Routes:
        best = Routes({start: Route((), 0, 0)})
        by_cost: list[list[tuple[Hex, Route]]] = [[(start, best[start])], *([] for _ in range(pace))]
        for routes in by_cost:
            for spot, route in routes:
                for near, step in self.steps[spot]:
                    cost = route.cost + step
                    if (cost > pace and route.path) or barred >> near & 1:  # the first hex is never too dear
                        continue
                    burn = route.burn + self.tiles[near].burn
                    known = best.get(near)
                    if known and known.cost <= cost and known.burn <= burn:
                        continue
                    longer = Route((*route.path, near), cost, burn)
                    if not known or (burn, cost) < (known.burn, known.cost):
                        best[near] = longer
                    if cost < pace and not stops >> near & 1:
                        by_cost[cost].append((near, longer))
        del best[start]
        best.ends = mask_of(best)
        return best
