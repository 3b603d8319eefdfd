"""A picture that knows which of its pixels stands on the spot."""

from typing import NamedTuple

import pygame


class Sprite(NamedTuple):
    image: pygame.Surface
    anchor: tuple[int, int]
