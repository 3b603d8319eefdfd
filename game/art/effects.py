"""Outlines and tints for sprites."""

import math
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray

from game.art.picture_memory import QUICK
from game.art.sprite import Sprite

Alpha = NDArray[np.uint8]

#: Pixels fainter than this are a ground shadow, which is neither outlined nor tinted.
_SHADOW = 140
_SOLIDITY = np.interp(np.arange(256), (_SHADOW, 255), (0, 255)).astype(np.uint8)


@QUICK.keeps
def outlined(sprite: Sprite, colour: str, width: float) -> Sprite:
    """The sprite inside a line `width` pixels wide."""
    margin = math.ceil(width)
    image = pygame.Surface(sprite.image.get_rect().inflate(2 * margin, 2 * margin).size, pygame.SRCALPHA)
    image.blit(sprite.image, (margin, margin))
    solid = _SOLIDITY.take(alpha_of(image))
    image.blit(silhouette(spread(solid, width) - solid, colour))
    return Sprite(image, (sprite.anchor[0] + margin, sprite.anchor[1] + margin))


def resized(sprite: Sprite, across: float, down: float) -> Sprite:
    anchor = round(sprite.anchor[0] * across), round(sprite.anchor[1] * down)
    return Sprite(pygame.transform.smoothscale_by(sprite.image, (across, down)), anchor)


def tinted(sprite: Sprite, colour: str, share: float) -> Sprite:
    """The sprite with `share`, from 0 to 1, of the colour mixed in."""
    alpha = alpha_of(sprite.image)
    strength = (_SOLIDITY * min(1.0, max(0.0, share))).astype(np.uint8)
    image = sprite.image.copy()
    image.blit(silhouette(strength.take(alpha), colour))
    pygame.surfarray.pixels_alpha(image)[:] = alpha.T
    return Sprite(image, sprite.anchor)


def alpha_of(image: pygame.Surface) -> Alpha:
    """A copy of the alpha channel, row by row."""
    return pygame.surfarray.pixels_alpha(image).T.copy()


def silhouette(alpha: Alpha, colour: str) -> pygame.Surface:
    pixels = alpha.astype("<u4")
    pixels <<= 24
    pixels |= int(pygame.Color(colour)) >> 8
    return pygame.image.frombuffer(pixels.data, alpha.shape[::-1], "BGRA")


def spread(alpha: Alpha, radius: float) -> Alpha:
    """Grows a shape by a disc. The shape needs a clear margin of `radius` all round."""
    # On the flattened array every shift is one contiguous slice, which is several times faster.
    band, grown = alpha.flatten(), alpha.flatten()
    half_width = 0
    for rise in range(round(radius), -1, -1):
        while math.hypot(half_width + 1, rise) <= radius + 0.5:
            _smear(band, band.copy(), 1)
            half_width += 1
        _smear(grown, band, rise * alpha.shape[1])
    return grown.reshape(alpha.shape)


def white_noise(chance: Random, count: int) -> NDArray[np.float32]:
    """With a mean of 0 and a deviation of 1. numpy's own generators are slow to import."""
    return (np.frombuffer(chance.randbytes(count), np.uint8).astype(np.float32) - 127.5) / 73.9


def _smear(target: Alpha, source: Alpha, distance: int) -> None:
    end = len(source) - distance
    np.maximum(target[distance:], source[:end], out=target[distance:])
    np.maximum(target[:end], source[distance:], out=target[:end])
