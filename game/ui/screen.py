"""Puts a list of pictures on the screen, repainting only where it differs from the last list."""

import pygame
from pygame import Rect

from game.ui.kit.page import Placed

MOST_PATCHES = 24  # past this, one large patch is quicker


class Screen:
    def __init__(self) -> None:
        self._shown: set[Placed] = set()

    def forget(self) -> None:
        """For when the window has lost what was on it."""
        self._shown = set()

    def show(self, pictures: list[Placed]) -> None:
        surface, now = pygame.display.get_surface(), set(pictures)
        assert surface
        changed, self._shown = now ^ self._shown, now
        if not changed:
            return
        patches = _merged([Rect(at, image.size).clip(surface.get_rect()) for image, at in changed])
        places = [Rect(at, image.size) for image, at in pictures]
        for patch in patches:
            surface.set_clip(patch)
            surface.fblits([pictures[index] for index in patch.collidelistall(places)])
        surface.set_clip(None)
        pygame.display.update(patches)


def _merged(rects: list[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return patches if len(patches) <= MOST_PATCHES else [patches[0].unionall(patches)]
