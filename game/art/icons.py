"""The icons in `assets/icons/`."""

from functools import lru_cache

import pygame

from game.art import svg
from game.art.drawings import drawing


@lru_cache(512)
def icon(name: str, pixels: int) -> pygame.Surface:
    """A square icon, `pixels` on a side."""
    body, box = drawing("icons", name)
    # The rasteriser's own smoothing is coarse at small sizes, so draw double and shrink.
    return pygame.transform.smoothscale(svg.rasterise(body, box, 2 * pixels / box[2]), (pixels, pixels))
