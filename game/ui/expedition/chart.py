"""One leg of the expedition's map: the land as a diorama, with its roads, and what each place offers."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise

from msgspec import structs
from pygame import Rect, Vector2

from game.art import svg
from game.art.palette import CREAM, GOLD, INK
from game.art.sprite import Sprite
from game.content.expeditions import Character, Expedition, Leg, Place
from game.expedition.battles import foes_at, latecomers, listed_foes
from game.expedition.camp import march_minutes
from game.expedition.journey import Journey
from game.expedition.words import duration
from game.hexes.board import Board
from game.hexes.grid import Hex
from game.language import translated
from game.ui.board.view import BoardView, Marks
from game.ui.expedition.offers import as_it_will_be, emblem, offers, reachable
from game.ui.expedition.signs import Signs
from game.ui.kit import sheets, theme, widgets
from game.ui.kit.layout import centred, columns, take_left, take_top
from game.ui.kit.page import Page

Way = tuple[str, str]

FACING_OFF = 44  # points from the foe whose place the company has come to
_OFF_ROAD = 5
_PIPS = 3  # from one hex to the next
#: With more places than this, only the chosen one has its name shown.
_FEW = 12
_FIGURE_HEIGHT = 112  # points, at size 1
_BEHIND = theme.Style("#2f6fd6", "#1f428f", INK, 2.5, ink="#ffffff")
_AHEAD = theme.Style("#f5ebd0", "#e4d1a6", INK, 2.5, ink=theme.SEPIA)
_PASSED_BY = theme.Style("#4a4256", "#352d43", INK, 2.5, ink=theme.DIM)
_TAG = theme.Style("#3b3248", "#1d1826", theme.LABEL, 1.5, 14)
_GRIM_TAG = theme.Style("#8c2a28", "#4a1216", GOLD, 2, 14)


@lru_cache(4)
def _land(expedition: Expedition, leg: Leg) -> tuple[Board, dict[str, Hex]]:
    """With the hex of each place that is on it."""
    whole, (first, last) = expedition.board(), leg.columns
    kept = [spot for spot in whole.hexes if first <= whole.place(spot)[0] + 1 <= last]
    land = Board(last - first + 1, [whole.tiles[spot] for spot in kept], 0, leg.climate)
    shown = (place for place in expedition.places if expedition.shows(leg, place))
    return land, {place.id: kept.index(whole.named(place.at)) for place in shown}


@lru_cache(4)
def _ways(expedition: Expedition, leg: Leg) -> dict[Way, tuple[Hex, ...]]:
    """The hexes that each road passes. It keeps to the roads that are drawn, where there are any."""
    land, hexes = _land(expedition, leg)
    costs = [1 if tile.terrain in ("road", "bridge") else _OFF_ROAD for tile in land.tiles]
    level = {
        spot: structs.replace(land.tiles[spot], level=0, burn=0, cost=costs[spot]) for spot in land.hexes
    }
    land, ways = land.with_tiles(level), {}
    for key, start in hexes.items():
        ends = [road.to for road in expedition.place(key).roads if road.to in hexes]
        farthest = max((land.distance(start, hexes[end]) for end in ends), default=0)
        routes = land.routes(start, _OFF_ROAD * farthest, 0)
        for end in ends:
            route = routes.get(hexes[end])
            ways[key, end] = (start, *(route.path if route else (start,)))
    return ways


@lru_cache(16)
def _pip(colour: str, radius: int) -> Sprite:
    image = svg.rasterise(svg.ellipse((0, 0), (8, 8), colour, INK, 3.5), (-10, -10, 20, 20), radius / 10)
    return Sprite(image, (radius, radius))


class Chart:
    def __init__(self, expedition: Expedition, leg: Leg) -> None:
        self.expedition, self.leg, self.ways = expedition, leg, _ways(expedition, leg)
        land, self.places = _land(expedition, leg)
        self.view = BoardView(land)

    def draw(
        self,
        page: Page,
        room: Rect,
        journey: Journey | None = None,
        chosen: str | None = None,
        choose: Callable[[str], object] | None = None,
    ) -> None:
        page = page.in_usual_type()  # larger names would hide each other
        self.view.stand_on(page, page.rect(room))
        trail = journey.trail if journey else ()
        walked = set(pairwise((*trail, journey.at))) if journey else set()
        ahead = reachable(self.expedition, journey.at if journey else self.expedition.places[0].id)
        marks = Marks(banners=[(self.places[key], "blue") for key in trail if key in self.places])
        page.pictures += self.view.pictures({}, marks, 0)
        roads = [road for road in journey.roads if (journey.at, road.to) in self.ways] if journey else []
        open_ways = {(journey.at, road.to): march_minutes(journey, road) for road in roads if journey}
        # The roads on from the place that is being read about, so that a choice shows where it leads.
        onward = (
            reachable(self.expedition, chosen)
            if journey and chosen in ahead - {journey.at} and chosen
            else set()
        )
        for way, hexes in self.ways.items():
            if way in walked:
                self._dotted(page, hexes, theme.SIDE_LIGHT["blue"], 6)
            elif way in open_ways and way[1] == chosen:
                self._dotted(page, hexes, GOLD, 8)
            elif way[0] in onward:
                self._dotted(page, hexes, GOLD, 5)
            elif way[0] in ahead:
                self._dotted(page, hexes, CREAM, 6 if way in open_ways else 3 if onward else 4)
        tokens, styles = {}, {}
        for place in map(self.expedition.place, self.places):
            style = _BEHIND if place.id in trail else _AHEAD if place.id in ahead else _PASSED_BY
            foes = foes_at(as_it_will_be(journey, place), place) if journey else listed_foes(place)
            foes = foes + latecomers(place)
            tokens[place.id] = token = self._token(page, place, style, foes if style is _AHEAD else [])
            styles[place.id] = theme.CHOSEN if place.id == chosen else style
            tip = (
                translated(place.name),
                " ".join(each.text for each in offers(place, len(foes))) or translated(place.text),
            )
            page.control(token, choose and partial(choose, place.id), tip=None if place.id == chosen else tip)
        signs = Signs(page, room, list(tokens.values()))
        if journey and journey.at in tokens:
            x, y = self.point(page, ("", journey.at))
            tokens[journey.at] = tokens[journey.at].union(
                Rect(x - 28 - FACING_OFF * journey.faces_battle, y - 70, 60, 80)
            )
            signs.taken.append(tokens[journey.at])
        for way, minutes in open_ways.items():
            along = [self.point(page, way, share) for share in (0.5, 0.6, 0.4)]
            signs.post(duration(minutes), _AHEAD, tokens[way[1]], along)
        for key, style in styles.items():
            if key == chosen or len(self.places) <= _FEW:
                label = signs.name(translated(self.expedition.place(key).name), style, tokens[key])
                if choose:
                    page.control(label, partial(choose, key))

    def point(self, page: Page, way: Way, share: float = 1) -> tuple[float, float]:
        """That share of the way along a road, in points."""
        hexes = self.ways.get(way) or (self.places[way[1]],) * 2
        along = share * (len(hexes) - 1)
        index = min(int(along), len(hexes) - 2)
        x, y = Vector2(self.view.spot(hexes[index])).lerp(self.view.spot(hexes[index + 1]), along - index)
        return x / page.scale, y / page.scale

    def _dotted(self, page: Page, hexes: tuple[Hex, ...], colour: str, radius: int) -> None:
        for one, other in pairwise(hexes):
            for step in range(_PIPS):
                x, y = Vector2(self.view.spot(one)).lerp(self.view.spot(other), step / _PIPS) / page.scale
                page.sprite(_pip(colour, page.px(radius)), (x, y))

    def _token(self, page: Page, place: Place, style: theme.Style, foes: list[Character]) -> Rect:
        """Foes who are still to be fought show as their leader, over a tag of what beating them is worth."""
        x, y = self.point(page, ("", place.id))
        if not foes:
            medal = centred(Rect(x - 25, y - 27, 50, 50), *[48 if style is _AHEAD else 36] * 2)
            page.box(medal, theme.Style("#544864", "#251e30", style.top, 3, medal.width // 2))
            page.icon(emblem(place), medal.center, medal.width - 14, style is _PASSED_BY)
            return medal
        sheets.miniature(page, foes[0].warrior.look, "amber", (x, y), _figure_size(place), -1)
        shown, height = offers(place, len(foes)), _FIGURE_HEIGHT * _figure_size(place)
        widths = [24 + round(page.width_of(each.figure, 18, "black")) for each in shown]
        tag = Rect(0, 0, sum(widths) + 14, 28).move_to(midtop=(x, y + 11))
        page.box(tag, _GRIM_TAG if place.threat in ("elite", "boss") else _TAG)
        row = tag.inflate(-14, 0)
        for offer, width in zip(shown, widths, strict=True):
            cell = take_left(row, width)
            page.icon(offer.icon, take_left(cell, 23).center, 21)
            page.text(offer.figure, cell.midleft, 18, CREAM, "black")
        return tag.union(Rect(x - 24, y - height, 48, height))


def _figure_size(place: Place) -> float:
    return 0.66 if place.threat == "boss" else 0.5


def leg_tabs(page: Page, room: Rect, chart: Chart, turn_to: Callable[[Leg], object]) -> None:
    """Cut from the top of `room`, if there is more than one leg."""
    legs = chart.expedition.legs
    if len(legs) < 2:
        return
    row = take_top(room, 48)
    for leg, cell in zip(legs, columns(centred(row.move(0, 6), 290 * len(legs), 40), len(legs)), strict=True):
        style = theme.CHOSEN if leg == chart.leg else theme.BUTTON
        widgets.button(
            page,
            cell,
            translated(leg.name),
            partial(turn_to, leg),
            style=style,
            size=21,
            face="serif",
            tip=(translated(leg.name), translated(leg.text)),
        )
