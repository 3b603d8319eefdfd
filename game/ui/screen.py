"""Puts a list of pictures on the screen, repainting only where it differs from the last list."""

from collections.abc import Iterator
from itertools import product

import pygame
from pygame import Rect

from game.art.sprite import Placed

CELLS = 4  # across and down the window. With more, the patches are smaller but cost more to start.
MOSTLY = 0.65  # of the window: beyond that, it is quicker to repaint it all


class Screen:
    def __init__(self) -> None:
        self._shown: set[Placed] = set()

    def forget(self) -> None:
        """For when the window has lost what was on it."""
        self._shown = set()

    def show(self, pictures: list[Placed]) -> None:
        surface, now = pygame.display.get_surface(), set(pictures)
        assert surface
        gone, come, self._shown = self._shown - now, now - self._shown, now
        if not (gone or come):
            return
        # As when the board scrolls: finding the places would save nothing.
        many = len(come) > len(now) / 3
        patches = (
            []
            if many
            else list(_patches([Rect(at, image.size) for image, at in (*gone, *come)], *surface.size))
        )
        if (
            many
            or sum(each.width * each.height for each in patches) > MOSTLY * surface.width * surface.height
        ):
            surface.fblits(pictures)
            pygame.display.update()
        else:
            places = [Rect(at, image.size) for image, at in pictures]
            for patch in patches:
                surface.set_clip(patch)
                surface.fblits([pictures[index] for index in patch.collidelistall(places)])
            surface.set_clip(None)
            pygame.display.update(patches)


def _patches(changes: list[Rect], width: int, height: int) -> Iterator[Rect]:
    """One for all the changes in each cell, so that nothing is painted twice."""
    across, down = -(-width // CELLS), -(-height // CELLS)
    for corner in product(range(0, width, across), range(0, height, down)):
        cell = Rect(corner, (across, down)).clip(0, 0, width, height)
        if within := [changes[index] for index in cell.collidelistall(changes)]:
            yield within[0].unionall(within).clip(cell)
