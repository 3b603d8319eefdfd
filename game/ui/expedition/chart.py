"""The expedition's map: the land as a diorama, with its roads and places marked on it."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise

from msgspec import structs
from pygame import Rect, Vector2

from game.art import svg
from game.art.palette import CREAM, GOLD, INK
from game.art.sprite import Sprite
from game.content.expeditions import Expedition, Place
from game.expedition.camp import march_minutes
from game.expedition.journey import Journey
from game.expedition.words import duration
from game.hexes.grid import Hex
from game.ui.board.view import BoardView, Marks
from game.ui.kit import theme
from game.ui.kit.page import CENTRE, Page

Way = tuple[str, str]

_OFF_ROAD = 5
_PIPS = 3  # from one hex to the next
_BEHIND = theme.Style("#2f6fd6", "#1f428f", INK, 2.5, ink="#ffffff")
_AHEAD = theme.Style("#f5ebd0", "#e4d1a6", INK, 2.5, ink=theme.SEPIA)
_PASSED_BY = theme.Style("#4a4256", "#352d43", INK, 2.5, ink=theme.DIM)


@lru_cache(2)
def _ways(expedition: Expedition) -> dict[Way, tuple[Hex, ...]]:
    """The hexes that each road passes. It keeps to the roads that are drawn, where there are any."""
    land = expedition.board()
    costs = [1 if tile.terrain in ("road", "bridge") else _OFF_ROAD for tile in land.tiles]
    level = {
        spot: structs.replace(land.tiles[spot], level=0, burn=0, cost=costs[spot]) for spot in land.hexes
    }
    land, ways = land.with_tiles(level), {}
    for place in expedition.places:
        start = land.named(place.at)
        routes = land.routes(start, _OFF_ROAD * (land.columns + land.rows), 0)
        for road in place.roads:
            route = routes.get(land.named(expedition.place(road.to).at))
            ways[place.id, road.to] = (start, *(route.path if route else (start,)))
    return ways


@lru_cache(16)
def _pip(colour: str, radius: int) -> Sprite:
    image = svg.rasterise(svg.ellipse((0, 0), (8, 8), colour, INK, 3.5), (-10, -10, 20, 20), radius / 10)
    return Sprite(image, (radius, radius))


class Chart:
    def __init__(self, expedition: Expedition) -> None:
        self.expedition, self.view, self.ways = expedition, BoardView(expedition.board()), _ways(expedition)

    def draw(
        self,
        page: Page,
        room: Rect,
        journey: Journey | None = None,
        chosen: str | None = None,
        choose: Callable[[str], object] | None = None,
    ) -> None:
        page = page.in_usual_type()  # larger names would hide each other
        self.view.place(page.rect(room), page.scale)
        trail = journey.trail if journey else ()
        walked = set(pairwise((*trail, journey.at))) if journey else set()
        ahead = self._reachable(journey.at if journey else self.expedition.places[0].id)
        marks = Marks(banners=[(self._hex(key), "blue") for key in trail])
        page.pictures += self.view.pictures({}, marks, 0)
        open_ways = (
            {(journey.at, road.to): march_minutes(journey, road) for road in journey.roads} if journey else {}
        )
        for way, hexes in self.ways.items():
            if way in walked:
                self._dotted(page, hexes, theme.SIDE_LIGHT["blue"], 6)
            elif way in open_ways and way[1] == chosen:
                self._dotted(page, hexes, GOLD, 8)
            elif way[0] in ahead:
                self._dotted(page, hexes, CREAM, 5)
        labels: list[Rect] = []
        for place in self.expedition.places:
            style = _BEHIND if place.id in trail else _AHEAD if place.id in ahead else _PASSED_BY
            style = theme.CHOSEN if place.id == chosen else style
            medal = self._medal(page, place, style, place.id in trail)
            labels.append(_label(page, room, place.name, style, medal, labels))
            if choose:
                page.control(labels[-1].union(medal), partial(choose, place.id))
        for way, minutes in open_ways.items():
            self._signpost(page, way, duration(minutes))

    def point(self, page: Page, way: Way, share: float = 1) -> tuple[float, float]:
        """That share of the way along a road, in points."""
        hexes = self.ways.get(way) or (self._hex(way[1]),) * 2
        along = share * (len(hexes) - 1)
        index = min(int(along), len(hexes) - 2)
        x, y = Vector2(self.view.spot(hexes[index])).lerp(self.view.spot(hexes[index + 1]), along - index)
        return x / page.scale, y / page.scale

    def _hex(self, key: str) -> Hex:
        return self.view.board.named(self.expedition.place(key).at)

    def _reachable(self, start: str) -> set[str]:
        found, edge = set(), {start}
        while edge:
            found |= edge
            edge = {end for begin, end in self.ways if begin in edge} - found
        return found

    def _dotted(self, page: Page, hexes: tuple[Hex, ...], colour: str, radius: int) -> None:
        for one, other in pairwise(hexes):
            for step in range(_PIPS):
                x, y = Vector2(self.view.spot(one)).lerp(self.view.spot(other), step / _PIPS) / page.scale
                page.sprite(_pip(colour, page.px(radius)), (x, y))

    def _signpost(self, page: Page, way: Way, words: str) -> None:
        x, y = self.point(page, ("", way[1]))
        page.box(
            sign := Rect(0, 0, page.width_of(words, 18, "bold") + 18, 26).move_to(midbottom=(x, y - 24)),
            theme.TIP,
        )
        page.text(words, sign.center, 18, CREAM, "bold", CENTRE)

    def _medal(self, page: Page, place: Place, style: theme.Style, won: bool) -> Rect:
        x, y = self.point(page, ("", place.id))
        page.box(medal := Rect(x - 19, y - 21, 38, 38), theme.Style("#544864", "#251e30", style.top, 3, 19))
        icon = "objective" if won or not place.scenario else "clash" if place.roads else "leader"
        page.icon(icon, medal.center, 26, style is _PASSED_BY)
        return medal


def _label(page: Page, room: Rect, name: str, style: theme.Style, medal: Rect, others: list[Rect]) -> Rect:
    """Under the medal, or over it if another is in the way."""
    width = min(220, round(page.width_of(name, 19, "serif")) + 20)
    label = Rect(0, 0, width, 28).move_to(midtop=medal.midbottom).clamp(room)
    if label.collidelist(others) >= 0:
        label = label.move_to(bottom=medal.top).clamp(room)
    if style is theme.CHOSEN:  # without colour, gold is too like parchment
        page.box(label.inflate(14, 14), theme.flat(INK, 12, GOLD))
    page.box(label, style)
    page.text(name, label.center, 19, style.ink, "serif", CENTRE, width - 12)
    return label
