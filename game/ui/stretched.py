"""A picture that is stretched only as it is drawn. One of the window's size would be slow to make, and then to copy."""

import pygame
from pygame import Rect

from game.ui.kit.controls import Point


class Stretched(pygame.Surface):
    """It is opaque and fills the window, so nothing before it shows. Only a `Painter` can draw it."""

    def __init__(self, source: pygame.Surface, to: Point) -> None:
        super().__init__((0, 0))
        self.source, self.to = source, to

    def draw(self, surface: pygame.Surface, at: Point, patch: Rect) -> None:
        (width, height), (across, down) = self.source.size, self.to
        patch = patch.clip(at, self.to)
        x, y = patch.x - at[0], patch.y - at[1]
        left, top = x * width // across, y * height // down
        right, bottom = -(-(x + patch.w) * width // across), -(-(y + patch.h) * height // down)
        if patch:
            part = self.source.subsurface(left, top, right - left, bottom - top)
            pygame.transform.scale(part, patch.size, surface.subsurface(patch))
