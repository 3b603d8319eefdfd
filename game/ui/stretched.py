"""A picture that is stretched only as it is drawn. One of the window's size would be slow to make, and then to copy."""

from collections.abc import Callable

import pygame
from pygame import Rect

from game.ui.kit.controls import Point


class Stretched(pygame.Surface):
    """It is opaque, and the first in a list fills the window, so nothing before it shows. Only a `Painter` can draw it."""

    def __init__(self, source: Callable[[], pygame.Surface | None], part: Rect, to: Point) -> None:
        """`source` gives the picture of which it is a `part`, for as long as there is one."""
        super().__init__((0, 0))
        self.source, self.part, self.to = source, part, to

    def as_it_is_now(self) -> "Stretched":
        """Whatever becomes of its source."""
        copy = source.copy() if (source := self.source()) else None
        return Stretched(lambda: copy, self.part, self.to)

    def draw(self, surface: pygame.Surface, at: Point, patch: Rect) -> None:
        (width, height), (across, down) = self.part.size, self.to
        if not ((patch := patch.clip(at, self.to)) and (source := self.source())):
            return
        x, y = patch.x - at[0], patch.y - at[1]
        left, top = x * width // across, y * height // down
        right, bottom = -(-(x + patch.w) * width // across), -(-(y + patch.h) * height // down)
        part = source.subsurface(Rect(left, top, right - left, bottom - top).move(self.part.topleft))
        if source.get_masks() == surface.get_masks():
            pygame.transform.scale(part, patch.size, surface.subsurface(patch))
        else:  # a window's pixels may be in another order or have alpha, and stretching converts nothing
            surface.blit(pygame.transform.scale(part, patch.size), patch)
