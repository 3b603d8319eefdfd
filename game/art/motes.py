"""The sparks that spells and blows are made of. Each Tradition has its own motif and colour."""

from functools import lru_cache

import pygame

from game.art import svg
from game.art.palette import INK, mix
from game.art.sprite import Sprite

_MOTIFS = {
    "flame": "M0 -13Q3 -6 7 -2Q11 9 0 11Q-11 9 -7 -1Q-5 2 -3 1Q-4 -7 0 -13Z",
    "leaf": "M-10 10Q-12 -10 11 -11Q11 11 -10 10Z",
    "star": "M0 -13L3 -3L13 0L3 3L0 13L-3 3L-13 0L-3 -3Z",
    "bone": "M-9 2A9 9.5 0 1 1 9 2L5 6V11H-5V6ZM-6 -2a2.5 3 0 1 0 0.1 0ZM4 -2a2.5 3 0 1 0 0.1 0Z",
    "ray": "M0 -13L2 -5L9 -9L5 -2L13 0L5 2L9 9L2 5L0 13L-2 5L-9 9L-5 2L-13 0L-5 -2L-9 -9L-2 -5Z",
    "frost": "M0 -14L6 -3L4 9L0 14L-4 9L-6 -3Z",
}


@lru_cache(256)
def mote(motif: str, colour: str, pixels: int) -> Sprite:
    glow = "".join(svg.ellipse((0, 0), (radius, radius), colour, opacity=0.13) for radius in (20, 16, 12))
    body = svg.path(_MOTIFS[motif], colour, mix(colour, INK, 0.7), 1.6)
    heart = svg.placed(svg.path(_MOTIFS[motif], mix(colour, "#ffffff", 0.75)), scale=0.5)
    image = svg.rasterise(glow + body + heart, (-20, -20, 40, 40), pixels / 40)
    return Sprite(image, image.get_rect().center)


@lru_cache(128)
def halo(colour: str, across: int, down: int, fading: int) -> Sprite:
    """A ring of light. `fading` is in tenths."""
    width, opacity = max(2.0, across / 12), 1 - fading / 10
    body = svg.ellipse((0, 0), (across, down), colour, opacity=0.16 * opacity)
    body += svg.ellipse((0, 0), (across, down), "none", colour, width, 0.8 * opacity)
    body += svg.ellipse((0, 0), (across, down), "none", "#ffffff", width / 3, opacity)
    image = svg.rasterise(body, (-across - width, -down - width, 2 * (across + width), 2 * (down + width)))
    return Sprite(image, image.get_rect().center)


@lru_cache(32)
def starburst(colour: str, pixels: int) -> Sprite:
    """Where a blow lands."""
    tips = [pygame.Vector2(0, (20, 8, 15, 7)[index % 4]).rotate(index * 22.5 + 8) for index in range(16)]
    points = [(x, y) for x, y in tips]
    body = svg.polygon(points, colour, INK, 1.5) + svg.placed(svg.polygon(points, "#ffffff"), scale=0.55)
    image = svg.rasterise(body, (-22, -22, 44, 44), pixels / 44)
    return Sprite(image, image.get_rect().center)
