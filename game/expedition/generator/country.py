"""The land that an expedition's map shows."""

from collections.abc import Sequence
from statistics import fmean

from game.content.campaigns import Region
from game.expedition.generator.routes import Node
from game.hexes.grid import Hex
from game.skirmish.boards import WET, Canvas

_SOUTH_EAST, _NORTH_WEST, _NORTH_EAST = 1, 4, 5
#: What stands behind each kind of stop, in those directions from it.
_BUILDINGS = {
    "inn": ("wall", (_NORTH_WEST,)),
    "market": ("barricade", (_NORTH_WEST, _NORTH_EAST)),
    "start": ("wall", (_NORTH_WEST,)),
    "boss": ("wall", (_NORTH_WEST, _NORTH_EAST)),
}


class Country(Canvas):
    def hex_of(self, node: Node) -> Hex:
        return node.row * self.columns + node.column

    def settle(self, region: Region, columns: range, stops: Sequence[Node]) -> None:
        """Water gathers in the hollows, and the hills lean to the north, where they hide nothing."""
        hexes = [spot for spot in self.hexes if self.place(spot)[0] in columns]
        cleared = {near for stop in stops for near in self.around(self.hex_of(stop), 1)}
        swell = self._noise(hexes, 4)
        rising = sorted(hexes, key=lambda spot: swell[spot] - 0.006 * self.place(spot)[1])
        wet = set(_part(rising, region.water)) - cleared
        for spot in wet:
            self.terrain[spot] = "deep_water" if wet.issuperset(self.neighbours(spot)) else "shallows"
        for level, share in ((1, region.hills), (2, region.hills // 3)):
            self.levels |= {spot: level for spot in _part(rising[::-1], share) if spot not in wet}
        for cover in region.cover:
            clumps = self._noise(hexes, cover.share > 5)
            free = [spot for spot in hexes if self.terrain[spot] == "grass" and spot not in cleared]
            self.terrain |= dict.fromkeys(
                _part(sorted(free, key=clumps.__getitem__), cover.share), cover.terrain
            )

    def road(self, start: Node, end: Node) -> None:
        """Slantwise to the far end's row, and then along it, so that roads to one place run together."""
        spot, goal = self.hex_of(start), self.hex_of(end)
        self.terrain[spot] = "road"
        while spot != goal:
            row = self.place(spot)[1]
            way = (
                self.direction(spot, goal)
                if row == end.row
                else _SOUTH_EAST
                if row < end.row
                else _NORTH_EAST
            )
            ahead = self.neighbour(spot, way)
            assert ahead is not None
            spot = ahead
            self.terrain[spot] = "bridge" if self.terrain[spot] in (*WET, "bridge") else "road"

    def build(self, stop: Node) -> None:
        terrain, ways = _BUILDINGS.get(stop.kind, ("", ()))
        for spot in (self.neighbour(self.hex_of(stop), way) for way in ways):
            if spot is not None and self.terrain[spot] == "grass":
                self.terrain[spot] = terrain

    def tidy(self) -> None:
        """No cliffs, no lone hummocks, and no bridge but a plain one over open water."""
        for spot in self.hexes:
            around = [self.terrain[near] for near in self.neighbours(spot)]
            levels = [self.levels[near] for near in self.neighbours(spot)]
            self.levels[spot] = min(self.levels[spot], min(levels) + 1, max(levels))
            if self.terrain[spot] == "bridge" and sum(each in WET for each in around) < 3:
                self.terrain[spot] = "road"

    def _noise(self, hexes: Sequence[Hex], smoothing: int) -> dict[Hex, float]:
        values = {spot: self.chance.random() for spot in hexes}
        for _ in range(smoothing):
            values = {
                spot: fmean([values[near] for near in self.around(spot, 1) if near in values])
                for spot in hexes
            }
        return values


def _part(hexes: Sequence[Hex], share: int) -> Sequence[Hex]:
    """The first so many in a hundred."""
    return hexes[: len(hexes) * share // 100]
