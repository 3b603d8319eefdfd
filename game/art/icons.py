"""The icons in `assets/icons/`, and the user's own."""

import pygame

from game.art import svg
from game.art.drawings import drawing
from game.art.own_pictures import own_picture
from game.art.picture_memory import SLOW
from game.content.pictures import is_picture


@SLOW.keeps
def icon(name: str, pixels: int) -> pygame.Surface:
    """A square icon, `pixels` on a side."""
    if is_picture(name) and (picture := own_picture(name)):
        image, shown = pygame.Surface((pixels, pixels), pygame.SRCALPHA), picture.within(pixels, pixels)
        image.blit(shown, shown.get_rect(center=image.get_rect().center))
        return image
    body, box = drawing("icons", "hint" if is_picture(name) else name)
    # The rasteriser's own smoothing is coarse at small sizes, so draw double and shrink.
    return pygame.transform.smoothscale(svg.rasterise(body, box, 2 * pixels / box[2]), (pixels, pixels))
