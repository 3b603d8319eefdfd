"""Finding a place for a gauge or a label where it covers nothing that matters."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import inf
from weakref import WeakKeyDictionary

import pygame
from pygame import Mask, Rect

from game.art.sprite import Placed

#: A rectangle that can be a key.
Box = tuple[int, int, int, int]

#: Gauges shift for a figure of which more than this share is hidden; by one unit, to show this much more of it.
TOLERATED, WORTH_A_UNIT = 0.08, 0.002
_NUDGES = sorted(product(range(-24, 25, 3), range(-18, 31, 3)), key=lambda by: abs(by[0]) + abs(by[1]))

_masks = WeakKeyDictionary[pygame.Surface, dict[int, Mask]]()


def mask_of(image: pygame.Surface, threshold: int) -> Mask:
    """Kept for as long as the picture is."""
    masks = _masks.setdefault(image, {})
    if threshold not in masks:
        masks[threshold] = pygame.mask.from_surface(image, threshold)
    return masks[threshold]


def covered(place: Rect, others: Sequence[Rect]) -> int:
    """In pixels."""
    parts = (place.clip(others[index]) for index in place.collidelistall(others))
    return sum(part.width * part.height for part in parts)


def clearest(places: Iterable[Rect], barred: Sequence[Rect]) -> Rect:
    """The first that covers nothing barred, or else the one that covers least."""
    tried = []
    for place in places:
        if place.collidelist(barred) < 0:
            return place
        tried.append(place)
    return min(tried, key=lambda place: covered(place, barred))


def _nudged(home: Rect, scale: float) -> Iterator[Rect]:
    """The places within its hex, the nearest first."""
    return (home.move(x * scale, y * scale) for x, y in _NUDGES)


def spread(
    homes: Iterable[Rect], faces: Iterable[Rect], figures: Iterable[Placed], scale: float
) -> list[Rect]:
    """Gauges, clear of the faces and of one another, and hiding little of any figure. Those come back to front."""
    return _spread(
        tuple((*each,) for each in homes), tuple((*each,) for each in faces), tuple(figures), scale
    )


@lru_cache(6)
def _spread(
    homes: tuple[Box, ...], faces: tuple[Box, ...], figures: tuple[Placed, ...], scale: float
) -> list[Rect]:
    places: list[Rect] = []
    barred, crowd = [Rect(each) for each in faces], _Crowd(figures)
    for home in map(Rect, homes):
        places.append(clearest(_nudged(home, scale), barred + places))
        crowd.cover(places[-1], 1)
    for index, home in 2 * list(enumerate(map(Rect, homes))):
        if not crowd.is_strained(place := places[index]):
            continue
        others = barred + places[:index] + places[index + 1 :]
        crowd.cover(place, -1)
        least = inf
        for each in _nudged(home, scale):
            effort = WORTH_A_UNIT * (abs(each.x - home.x) + abs(each.y - home.y)) / scale
            if effort >= least:
                break
            if each.collidelist(others) < 0 and (cost := effort + crowd.strain(each)) < least:
                least, places[index] = cost, each
        crowd.cover(places[index], 1)
    return places


class _Crowd:
    """How much of each figure is hidden."""

    def __init__(self, figures: Sequence[Placed]) -> None:
        self._places = [Rect(at, image.size) for image, at in figures]
        self._showing = [mask_of(image, 200).copy() for image, _ in figures]
        self._areas = [max(1, each.count()) for each in self._showing]
        for index, place in enumerate(self._places):
            for front in place.collidelistall(self._places):
                if front > index:
                    image, (x, y) = figures[front]
                    self._showing[index].erase(mask_of(image, 200), (x - place.x, y - place.y))
        self._shares: dict[Box, list[tuple[int, float]]] = {}
        self._hidden = [
            1 - each.count() / area for each, area in zip(self._showing, self._areas, strict=True)
        ]

    def cover(self, gauge: Rect, sign: int) -> None:
        for index, share in self._under(gauge):
            self._hidden[index] += sign * share

    def is_strained(self, gauge: Rect) -> bool:
        return any(share and self._hidden[index] > TOLERATED for index, share in self._under(gauge))

    def strain(self, gauge: Rect) -> float:
        """What it would hide, beyond what is tolerated."""
        return sum(
            max(0, min(share, self._hidden[index] + share - TOLERATED)) for index, share in self._under(gauge)
        )

    def _under(self, gauge: Rect) -> list[tuple[int, float]]:
        x, y, width, height = gauge
        if (shares := self._shares.get((x, y, width, height))) is None:
            shares = self._shares[x, y, width, height] = []
            for index in gauge.collidelistall(self._places):
                place, showing = self._places[index], self._showing[index]
                hidden = showing.overlap_area(_filled(gauge.size), (x - place.x, y - place.y))
                shares.append((index, hidden / self._areas[index]))
        return shares


@lru_cache(8)
def _filled(size: tuple[int, int]) -> Mask:
    return Mask(size, fill=True)
