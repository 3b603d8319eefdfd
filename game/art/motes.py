"""The sparks that spells and blows are made of. Each Tradition has its own motif and colour."""

import pygame

from game.art import svg
from game.art.palette import INK, mix
from game.art.picture_memory import QUICK, SLOW
from game.art.sprite import Sprite

_MOTIFS = {
    "flame": "M0 -13Q3 -6 7 -2Q11 9 0 11Q-11 9 -7 -1Q-5 2 -3 1Q-4 -7 0 -13Z",
    "leaf": "M-10 10Q-12 -10 11 -11Q11 11 -10 10Z",
    "star": "M0 -13L3 -3L13 0L3 3L0 13L-3 3L-13 0L-3 -3Z",
    "bone": "M-9 2A9 9.5 0 1 1 9 2L5 6V11H-5V6ZM-6 -2a2.5 3 0 1 0 0.1 0ZM4 -2a2.5 3 0 1 0 0.1 0Z",
    "ray": "M0 -13L2 -5L9 -9L5 -2L13 0L5 2L9 9L2 5L0 13L-2 5L-9 9L-5 2L-13 0L-5 -2L-9 -9L-2 -5Z",
    "frost": "M0 -14L6 -3L4 9L0 14L-4 9L-6 -3Z",
    "drop": "M0 -12Q8 -1 8 4Q7 11 0 11Q-7 11 -8 4Q-8 -1 0 -12Z",
    "puff": "M-8 8Q-16 2 -9 -3Q-8 -12 1 -9Q9 -12 10 -3Q16 3 8 8Z",
    "shard": "M-9 -4L8 -12L5 3L-3 12Z",
    "splinter": "M-8 5L5 -8Q4 -14 9 -12Q14 -8 8 -5L-5 8Q-4 14 -9 12Q-14 8 -8 5Z",
    "link": "M-11 0Q-11 -7 -4 -7H4Q11 -7 11 0Q11 7 4 7H-4Q-11 7 -11 0ZM-6 0Q-6 2 -4 2H4Q6 2 6 0Q6 -2 4 -2H-4Q-6 -2 -6 0Z",
    "stake": "M-5 -13H5L3 4L0 14L-3 4Z",
    "ghost": "M-9 12V-2Q-9 -12 0 -12Q9 -12 9 -2V12L4 7L0 12L-4 7ZM-4 -5a1.6 2.4 0 1 0 0.1 0ZM4 -5a1.6 2.4 0 1 0 0.1 0Z",
    "moon": "M4 -12A12 12 0 1 0 11 6A10 10 0 0 1 4 -12Z",
    "cut": "M-15 11Q-9 -13 16 -11Q-4 -6 -15 11Z",
    "jaw": "M-15 0Q0 -12 15 0L11 9L8 0L4 5L0 -2L-4 5L-8 0L-11 9Z",
    "corner": "M-8 8V-8H8V-3H-3V8Z",
}


@SLOW.keeps
def mote(motif: str, colour: str, pixels: int, angle: int = 0) -> Sprite:
    glow = "".join(svg.ellipse((0, 0), (radius, radius), colour, opacity=0.13) for radius in (20, 16, 12))
    body = svg.path(_MOTIFS[motif], colour, mix(colour, INK, 0.7), 1.6)
    heart = svg.placed(svg.path(_MOTIFS[motif], mix(colour, "#ffffff", 0.75)), scale=0.5)
    image = svg.rasterise(glow + svg.placed(body + heart, angle=angle), (-20, -20, 40, 40), pixels / 40)
    return Sprite(image, image.get_rect().center)


@SLOW.keeps
def halo(colour: str, across: int, down: int, fading: int) -> Sprite:
    """A ring of light. `fading` is in tenths."""
    width, opacity = max(2.0, across / 12), 1 - fading / 10
    body = svg.ellipse((0, 0), (across, down), colour, opacity=0.16 * opacity)
    body += svg.ellipse((0, 0), (across, down), "none", colour, width, 0.8 * opacity)
    body += svg.ellipse((0, 0), (across, down), "none", "#ffffff", width / 3, opacity)
    image = svg.rasterise(body, (-across - width, -down - width, 2 * (across + width), 2 * (down + width)))
    return Sprite(image, image.get_rect().center)


@SLOW.keeps
def starburst(colour: str, pixels: int) -> Sprite:
    """Where a blow lands."""
    tips = [pygame.Vector2(0, (20, 8, 15, 7)[index % 4]).rotate(index * 22.5 + 8) for index in range(16)]
    points = [(x, y) for x, y in tips]
    body = svg.polygon(points, colour, INK, 1.5) + svg.placed(svg.polygon(points, "#ffffff"), scale=0.55)
    image = svg.rasterise(body, (-22, -22, 44, 44), pixels / 44)
    return Sprite(image, image.get_rect().center)


@QUICK.keeps
def rays(colour: str, pixels: int, step: int) -> Sprite:
    """They fly outwards in five steps, and leave the middle clear."""
    near, far = 21 + 5 * step, min(49, 42 + 4 * step)
    body = "".join(
        svg.placed(
            svg.polygon(
                [(0, -near), (3.6, -far + 4 * (index % 2)), (-3.6, -far + 4 * (index % 2))], fill, INK, 0.7
            ),
            angle=index * 22.5,
        )
        for index, fill in enumerate([colour, "#ffffff"] * 8)
    )
    image = svg.rasterise(body, (-50, -50, 100, 100), pixels / 100)
    return Sprite(image, image.get_rect().center)
