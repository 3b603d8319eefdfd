"""The order in which a board's pictures are drawn."""

from math import inf

import pygame

from game.art.sprite import Sprite

#: A picture's depth, the picture, and its corner on the board. They are drawn in order of depth.
Layer = tuple[float, pygame.Surface, int, int]

# A depth is the row, plus one of these. What lies flat is under all that stands, in any row.
FLAT, ARROWS = -1000, -1
SCENERY, FLICKERING, FALLEN, STANDING, FIGURE, WALKING, UNDERGROWTH, RAISED = (n / 8 for n in range(8))
#: A tile of ground that is not painted yet is a small picture, to be enlarged.
ROUGH_GROUND, GROUND, GAUGE = -3000, -2000, inf


def layer(depth: float, sprite: Sprite, at: tuple[float, float] | pygame.Vector2) -> Layer:
    image, (x, y) = sprite.at(at)
    return depth, image, x, y


def place_of(layer: Layer) -> pygame.Rect:
    _, image, x, y = layer
    return pygame.Rect((x, y), image.size)
