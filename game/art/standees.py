"""A warrior who is a picture of the user's: a flat card in place of the doll. It leans and falls, but has no limbs."""

import numpy as np
import pygame
from pygame import Rect, Vector2

from game.art.doll.rigs import Pose, rig_named, stance_of
from game.art.own_pictures import OwnPicture
from game.art.sprite import Sprite
from game.content.looks import Look

#: The most room that it takes, in the units of a doll: that of a warrior with its weapon, or that of a card.
_ROOM, _CARD = (150, 168), (104, 150)
#: The share of a tall figure that its portrait shows.
_BUST = 0.5


def standee(picture: OwnPicture, look: Look, pose: Pose, scale: float, facing: int, margin: int) -> Sprite:
    """At `scale` pixels to the unit, anchored at its feet, inside a clear margin."""
    stance = stance_of(look, pose)
    lean = (rig_named(look.rig).topple if pose == "fallen" else stance.lean) * facing
    width, height = _ROOM if picture.is_cut_out else _CARD
    upright = _facing(picture, picture.within(width * scale, height * scale), facing)
    leaning = pygame.transform.rotozoom(upright, -lean, 1) if lean else upright
    image = pygame.Surface(leaning.get_rect().inflate(2 * margin, 2 * margin).size, pygame.SRCALPHA)
    image.blit(leaning, (margin, margin))
    feet = Vector2(image.size) / 2 + Vector2(0, upright.height / 2).rotate(lean)
    anchor = feet - Vector2(stance.step * facing, stance.drop) * scale
    return Sprite(image, (round(anchor.x), round(anchor.y)))


def bust(picture: OwnPicture, pixels: int, facing: int) -> pygame.Surface:
    """A square from its top. Of a figure that is cut out and tall, only as much as holds head and shoulders."""
    image = picture.image
    side, middle = min(image.size), image.width / 2
    if picture.is_cut_out and image.height > 1.15 * image.width:
        side = min(side, max(1, round(image.height * _BUST)))
        weights = pygame.surfarray.array_alpha(image)[:, :side].sum(axis=1) + 1e-9
        middle = float(np.average(np.arange(image.width), weights=weights))
    shown = Rect(round(middle - side / 2), 0, side, side).clamp(image.get_rect())
    inset = round(pixels * 0.08) * picture.is_cut_out  # a round frame would cut off the top of the head
    framed = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    framed.blit(
        pygame.transform.smoothscale(image.subsurface(shown), (pixels - inset,) * 2), (inset // 2, inset)
    )
    return _facing(picture, framed, facing)


def _facing(picture: OwnPicture, image: pygame.Surface, facing: int) -> pygame.Surface:
    """A card may have lettering, so it is never mirrored."""
    return pygame.transform.flip(image, facing < 0 and picture.is_cut_out, False)
