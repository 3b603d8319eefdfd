"""What the workshop's charts share. They are drawn on parchment."""

from functools import lru_cache
from math import cos, pi, sin
from typing import NamedTuple

import pygame

from game.art import svg
from game.art.palette import PAPER_EDGE
from game.ui.kit.page import At, Page

GRID = "#d3c096"
ROUND, SQUARE, DIAMOND, TRIANGLE, WEDGE = (24, 0), (4, 0.125), (4, 0), (3, 0), (3, 0.5)


class Pen(NamedTuple):
    """No two have the same colour, or the same dashes and mark."""

    colour: str
    dashes: str
    #: A regular polygon: its corners, and the share of a turn by which it is tilted.
    shape: tuple[int, float]
    hollow: bool = False


PENS = (
    Pen("#1f55b0", "none", ROUND),
    Pen("#b85a0a", "12 8", SQUARE),
    Pen("#14705a", "1 7", TRIANGLE),
    Pen("#a3241f", "14 7 1 7", DIAMOND),
    Pen("#6d3aa8", "6 7", WEDGE),
    Pen("#2e2228", "22 8", ROUND, hollow=True),
    Pen("#b82a7a", "none", SQUARE, hollow=True),
    Pen("#5f6b0c", "12 8", TRIANGLE, hollow=True),
    Pen("#0c7489", "1 7", DIAMOND, hollow=True),
)


def mark_shape(pen: Pen, centre: At, radius: float, opacity: float = 1) -> str:
    (corners, tilt), (x, y) = pen.shape, centre
    radius *= 1 + 3 / corners**2  # so that all look about as heavy
    turns = [2 * pi * (corner / corners + tilt) for corner in range(corners)]
    points = [(x + radius * sin(turn), y - radius * cos(turn)) for turn in turns]
    paint = (PAPER_EDGE, pen.colour, radius / 2.6) if pen.hollow else (pen.colour, PAPER_EDGE, 1.2)
    return svg.polygon(points, *paint, opacity)


def mark(page: Page, pen: Pen, centre: At, radius: int = 7) -> None:
    page.image(_mark(pen, radius, page.scale), centre)


@lru_cache(64)
def _mark(pen: Pen, radius: int, scale: float) -> pygame.Surface:
    return svg.rasterise(
        mark_shape(pen, (0, 0), radius), (-2 * radius, -2 * radius, 4 * radius, 4 * radius), scale
    )
