"""A picture that knows which of its pixels stands on the spot."""

from typing import NamedTuple

import numpy as np
import pygame

#: A picture, and the pixel of its top left corner.
Placed = tuple[pygame.Surface, tuple[int, int]]


class Sprite(NamedTuple):
    image: pygame.Surface
    anchor: tuple[int, int]

    def at(self, spot: tuple[float, float] | pygame.Vector2) -> Placed:
        image, (x, y) = self
        return image, (round(spot[0]) - x, round(spot[1]) - y)


def cropped(sprite: Sprite) -> Sprite:
    # Several times quicker than `get_bounding_rect`.
    alpha = pygame.surfarray.pixels_alpha(sprite.image)
    columns, rows = (np.flatnonzero(alpha.any(axis)).tolist() for axis in (1, 0))
    if not columns:
        return Sprite(pygame.Surface((0, 0), pygame.SRCALPHA), (0, 0))
    left, top = columns[0], rows[0]
    image = sprite.image.subsurface(left, top, columns[-1] + 1 - left, rows[-1] + 1 - top).copy()
    return Sprite(image, (sprite.anchor[0] - left, sprite.anchor[1] - top))


def stacked(under: Sprite, over: Sprite) -> Sprite:
    places = [image.get_rect(topleft=(-x, -y)) for image, (x, y) in (under, over)]
    bounds = places[0].union(places[1])
    image = pygame.Surface(bounds.size, pygame.SRCALPHA)
    for layer, place in zip((under, over), places, strict=True):
        image.blit(layer.image, place.move(-bounds.x, -bounds.y))
    return Sprite(image, (-bounds.x, -bounds.y))
