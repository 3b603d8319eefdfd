"""Dice, projected from their solids, at rest and tumbling."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.art import svg
from game.art.fonts import font
from game.art.palette import INK, LIVERY, mix
from game.art.picture_memory import QUICK, SLOW
from game.art.solids import Vectors, rotation, solid
from game.art.sprite import Sprite
from game.content.model import Side

#: Turns 1 to TURNS - 1 are one whole tumble, which ends at turn 0.
TURNS = 16


class _Cut(NamedTuple):
    """How a kind of die is shown. Sizes are shares of its radius."""

    tilt: Vectors
    label_height: float
    label_width: float


class _Finish(NamedTuple):
    dark: str
    main: str
    light: str
    label: str


_CUTS = {
    4: _Cut(rotation((0, 1, 0), 12), 0.95, 0.75),
    6: _Cut(rotation((0, 1, 0), 15) @ rotation((1, 0, 0), 15), 1.05, 0.9),
    8: _Cut(np.eye(3), 0.9, 0.72),
    10: _Cut(rotation((1, 0, 0), -14), 0.95, 0.78),
    12: _Cut(np.eye(3), 0.9, 0.8),
    20: _Cut(np.eye(3), 0.74, 0.64),
}
_FINISHES: dict[Side | None, _Finish] = {
    None: _Finish("#75695a", "#eadfc2", "#fffdf4", INK),
    "blue": _Finish("#162c63", LIVERY["blue"].main, LIVERY["blue"].light, "#ffffff"),
    "amber": _Finish("#8a4412", LIVERY["amber"].main, LIVERY["amber"].light, INK),
}
_LIGHT = np.array((-0.27, -0.4, 0.88))
_RADIUS = 0.46


@QUICK.keeps
def die(sides: int, label: str, pixels: int, turn: int = 0, side: Side | None = None) -> Sprite:
    """A die in a square `pixels` wide, anchored at its centre, with `label` on its front face."""
    sides = _solid_for(sides)
    cut, finish, radius = _CUTS[sides], _FINISHES[side], pixels * _RADIUS
    image = _blank(sides, pixels, turn % TURNS, side).copy()
    right, down, centre = _front(sides, turn % TURNS)
    text = _lettering(label, max(1, round(2 * radius * cut.label_height)), finish.label)
    shrink = min(1.0, 2 * radius * cut.label_width / max(1, text.width))
    text = _foreshortened(text, right * shrink, down * shrink)
    x, y = centre * radius + pygame.Vector2(pixels / 2)
    image.blit(text, text.get_rect(center=(round(x), round(y))))
    return Sprite(image, (pixels // 2, pixels // 2))


@lru_cache(64)
def _front(sides: int, turn: int) -> list[pygame.Vector2]:
    """The label rides on whichever face is nearest to facing the viewer. Gives its two axes, and its centre."""
    attitude = _attitude(sides, turn)
    face = max(solid(sides), key=lambda face: (face.axes[2] @ attitude)[2])
    right, down, _ = face.axes @ attitude
    return [pygame.Vector2(*each[:2]) for each in (right, down, face.centre @ attitude)]


@SLOW.keeps
def _lettering(label: str, pixels: int, colour: str) -> pygame.Surface:
    text = font("black", pixels).render(label, True, colour)
    return text.subsurface(text.get_bounding_rect())


def _solid_for(sides: int) -> int:
    """A d2 or a d3 is a cube, as at the table. Any other with no solid of its own takes the next larger."""
    return 6 if sides < 4 else min((each for each in _CUTS if each >= sides), default=max(_CUTS))


def _foreshortened(text: pygame.Surface, right: pygame.Vector2, down: pygame.Vector2) -> pygame.Surface:
    """Double-size text, squeezed and turned to lie along a face's axes, and then halved."""
    text = pygame.transform.smoothscale_by(text, (right.length(), down.length()))
    angle = (right + down.rotate(-90)).angle_to((1, 0))
    return pygame.transform.smoothscale_by(pygame.transform.rotate(text, angle), 0.5)


@lru_cache(64)
def _attitude(sides: int, turn: int) -> Vectors:
    degrees = 360 * turn / TURNS
    return rotation((1, 0.6, 0.2), degrees) @ rotation((0, 0, 1), -degrees) @ _CUTS[sides].tilt


@SLOW.keeps
def _blank(sides: int, pixels: int, turn: int, side: Side | None) -> pygame.Surface:
    finish, attitude, radius = _FINISHES[side], _attitude(sides, turn), pixels * _RADIUS
    rims, faces = "", ""
    for face in solid(sides):
        normal = face.axes[2] @ attitude
        if normal[2] <= 0:
            continue
        corners = (face.corners @ attitude)[:, :2] * radius
        lit = float(normal @ _LIGHT)
        colour = mix(mix(finish.dark, finish.main, lit / 0.74), finish.light, (lit - 0.76) * 2)
        rims += svg.through(corners.tolist()) + "Z"
        # A paler line round each face reads as a worn, bevelled edge.
        faces += svg.polygon(corners.tolist(), colour, mix(colour, finish.light, 0.5), radius / 26)
    half = pixels / 2
    return svg.rasterise(svg.line(rims, INK, radius / 7) + faces, (-half, -half, pixels, pixels))
