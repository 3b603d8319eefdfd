"""Run-length copies of the pictures that stay in a window. Most of their pixels are opaque or clear, and need no blending."""

from collections.abc import Iterable
from operator import itemgetter
from time import perf_counter

import pygame

from game.art.sprite import Placed
from game.ui.kit import pace

LARGEST = 400 * 400  # pixels. A larger picture would take too much of a frame.
SECONDS = 0.0004  # of a frame
SELDOM = 30  # Without runs every frame may be late, so one late frame in so many makes some.


class Runs:
    """For one window, as SDL works them out again for each surface that they are drawn on."""

    def __init__(self) -> None:
        self._copies: dict[pygame.Surface, pygame.Surface] = {}
        self._shown: set[pygame.Surface] = set()
        #: The list that was last looked through. Those that were in the one before it too are likely to stay.
        self._seen: list[Placed] = []
        self._lasting: set[pygame.Surface] = set()
        self._late_frames = 0

    def draw(self, surface: pygame.Surface, pictures: Iterable[Placed]) -> None:
        copy_of = self._copies.get
        surface.fblits([(copy_of(image, image), at) for image, at in pictures])

    def catch_up(self, surface: pygame.Surface, pictures: list[Placed]) -> None:
        self._late_frames = self._late_frames + 1 if pace.is_late() else 0
        if self._late_frames % SELDOM:
            return
        if pictures is not self._seen:
            self._seen, before, self._shown = pictures, self._shown, set(map(itemgetter(0), pictures))
            for image in before - self._shown:
                self._copies.pop(image, None)
            self._lasting = (before & self._shown).difference(self._copies)
        until = perf_counter() + SECONDS
        while self._lasting and perf_counter() < until:
            image = copy = self._lasting.pop()
            blended = image.get_flags() & pygame.SRCALPHA and image.get_alpha() == 255
            if blended and 0 < image.width * image.height <= LARGEST:
                copy = image.copy()
                copy.set_alpha(255, pygame.RLEACCEL)
                # SDL makes the runs as it first draws a picture, and that must not fall in a busy frame.
                corner = surface.get_at((0, 0))
                surface.blit(copy, (0, 0), (0, 0, 1, 1))
                surface.set_at((0, 0), corner)
            self._copies[image] = copy
