"""Numbers that vary across one hex, and the colour ramps that turn them into paint.

A field is coarse, and so cheap to work on. It is enlarged before it is coloured, which keeps the
edges of a ramp crisp at any scale.
"""

from functools import cache
from itertools import combinations, pairwise
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray

from game.art.diorama.plan import HALF_WIDTH, RADIUS, Directions, between, corner, towards
from game.art.effects import white_noise
from game.art.svg import Point

Field = NDArray[np.floating]

CELLS = 32  # across and down; half a hex and a row step are then whole cells, so noise lines up
X, Y = np.meshgrid(np.linspace(-HALF_WIDTH, HALF_WIDTH, CELLS + 1), np.linspace(-RADIUS, RADIUS, CELLS + 1))
FAR: Field = np.full_like(X, 200)
NOISE_PERIOD = 240


class Ramp:
    """Colours, as `#rrggbb` or `#rrggbbaa`, at rising values of a field."""

    def __init__(self, stops: dict[float, str]) -> None:
        self.stops = stops
        self._low, self._high = min(stops), max(stops)
        values = np.linspace(self._low, self._high, 256)
        red, green, blue, alpha = np.array([tuple(pygame.Color(colour)) for colour in stops.values()]).T
        channels = [np.interp(values, list(stops), channel) for channel in (blue, green, red, alpha)]
        self._colours = np.stack(channels, axis=1).astype(np.uint8).view(np.uint32).ravel()

    def paint(self, field: Field, size: tuple[int, int]) -> pygame.Surface:
        steps = ((field - self._low) * (255 / (self._high - self._low))).clip(0, 255).astype("<u4")
        enlarged = pygame.transform.smoothscale(
            pygame.image.frombuffer(steps.data, steps.shape, "BGRA"), size
        )
        pixels = self._colours.take(np.asarray(enlarged.get_buffer())[::4])
        return pygame.image.frombuffer(pixels.data, size, "BGRA")


def noise(grain: float, point: tuple[int, int]) -> Field:
    """The part at a grid point of an endless noise with blots about `grain` cells wide, mostly within ±2."""
    x, y = point[0] * CELLS // 2 % NOISE_PERIOD, point[1] * CELLS * 3 // 4 % NOISE_PERIOD
    return _noise_sheet(grain)[y : y + CELLS + 1, x : x + CELLS + 1]


@cache
def _noise_sheet(grain: float) -> Field:
    white = white_noise(Random(round(grain * 10)), NOISE_PERIOD**2).reshape(NOISE_PERIOD, NOISE_PERIOD)
    pitch = np.fft.fftfreq(NOISE_PERIOD)[:, None] ** 2 + np.fft.rfftfreq(NOISE_PERIOD) ** 2
    sheet = np.fft.irfft2(np.fft.rfft2(white) * np.exp(-pitch * (2 * grain) ** 2))
    return np.pad(sheet / sheet.std(), (0, CELLS), "wrap").astype(np.float32)


def from_point(point: Point) -> Field:
    return np.hypot(X - point[0], Y - point[1])


def from_line(start: Point, end: Point) -> Field:
    x, y, run, fall = X - start[0], Y - start[1], end[0] - start[0], end[1] - start[1]
    along = ((x * run + y * fall) / (run**2 + fall**2)).clip(0, 1)
    distance: Field = np.hypot(x - along * run, y - along * fall)
    return distance


def nearest(*distances: Field) -> Field:
    least: Field = np.minimum.reduce([FAR, *distances])
    return least


@cache
def from_edges(directions: Directions) -> Field:
    return nearest(*(from_line(corner(way), corner(way + 1)) for way in directions))


@cache
def from_neighbour(direction: int, shift: Point) -> Field:
    """The distance from the next hex, once that is shifted: negative inside it."""
    centre_x, centre_y = towards(direction, 2 * HALF_WIDTH)
    x, y = X - centre_x - shift[0], Y - centre_y - shift[1]
    reach: Field = np.maximum.reduce(
        [abs(x * cos + y * sin) for cos, sin in (towards(n, 1) for n in range(3))]
    )
    return reach - HALF_WIDTH


@cache
def from_spokes(directions: Directions, shift: Point) -> Field:
    """The distance from the lines between this centre and those of some neighbours, once shifted."""
    ends = (towards(way, 2 * HALF_WIDTH) for way in directions)
    return nearest(from_point(shift), *(from_line(shift, (x + shift[0], y + shift[1])) for x, y in ends))


@cache
def from_track(directions: Directions) -> Field:
    """The distance from the middle of a road that curves between these edges."""
    if len(directions) < 2:
        return from_spokes(directions, (0, 0))
    return nearest(*(_from_curve(a, b) for a, b in combinations(directions, 2)))


@cache
def _from_curve(a: int, b: int) -> Field:
    start, end = towards(a, HALF_WIDTH), towards(b, HALF_WIDTH)
    curve = [between(between(start, (0, 0), t / 6), between((0, 0), end, t / 6), t / 6) for t in range(7)]
    return nearest(*(from_line(*piece) for piece in pairwise(curve)))


@cache
def share(here: bool, directions: Directions) -> Field:
    """From 0 to 1: how much of the ground nearby is in the chosen hexes, which rounds off their corners."""
    centres = [*(towards(way, 2 * HALF_WIDTH) for way in range(6)), (0, 0)]
    pulls = np.array([(1 - (from_point(centre) / 105) ** 2).clip(1e-3) ** 2 for centre in centres])
    chosen: Field = pulls[[*directions, *[6] * here]].sum(axis=0) / pulls.sum(axis=0)
    return chosen
