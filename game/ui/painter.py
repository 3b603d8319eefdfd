"""Paints a list of pictures, only where it differs from the last."""

from collections.abc import Collection, Iterator
from operator import itemgetter

import pygame
from pygame import Rect

from game.art.sprite import Placed
from game.ui.kit.controls import Point
from game.ui.kit.layout import around
from game.ui.runs import Runs
from game.ui.stretched import Stretched

CELLS = 8  # across and down the window. With more, the patches are smaller but cost more to start.
MOSTLY = 0.65  # of the window: beyond that, it is quicker to repaint all but the panels
MANY = 2  # times the window: with changes that add up to more, finding their places would save nothing
PANEL = 200, 40  # pixels. A smaller picture is not worth painting round.


class Painter:
    def __init__(self) -> None:
        self._runs = Runs()
        self.forget()

    def forget(self) -> None:
        self._last: list[Placed] = []
        self._shown: set[Placed] = set()
        self._backdrop: list[tuple[Stretched, Point]] = []
        #: After a whole repainting, each large opaque picture with all that lies on it.
        self._panels: set[tuple[Placed, ...]] = set()

    def paint(self, surface: pygame.Surface, pictures: list[Placed]) -> bool:
        """Gives whether the surface has changed."""
        return pictures != self._last and self._repaint(surface, pictures)

    def catch_up(self, surface: pygame.Surface) -> None:
        """With what makes the next painting quicker."""
        self._runs.catch_up(surface, self._last)

    def _repaint(self, surface: pygame.Surface, pictures: list[Placed]) -> bool:
        whole, now = surface.get_rect(), set(pictures)
        changed, self._last, self._shown = now ^ self._shown, pictures, now
        # There are one or two. They come first, or just after the table.
        backdrop = [(image, at) for image, at in pictures[:3] if isinstance(image, Stretched)]
        if backdrop:
            pictures = pictures[pictures.index(backdrop[0]) + 1 :]
        changes, places = _places(changed), _places(pictures)
        everywhere = _area(changes) > MANY * _area([whole]) or backdrop != self._backdrop
        patches, self._backdrop = [whole] if everywhere else list(patches_for(changes, whole)), backdrop
        before, self._panels = self._panels, set()
        # As when the board moves. Scrolling the paint is no quicker, as the panels must then be mended.
        if _area(patches) > MOSTLY * _area([whole]):
            patches = [whole]
            for place, panel in _panels(pictures, places, changed):
                self._panels.add(panel)
                if panel in before:
                    patches = [part for each in patches for part in _without(place, each)]
        for patch in patches:
            surface.set_clip(patch)
            for image, at in backdrop:
                image.draw(surface, at, patch)
            self._runs.draw(surface, map(pictures.__getitem__, patch.collidelistall(places)))
        surface.set_clip(None)
        return bool(patches)


def _panels(
    pictures: list[Placed], places: list[Rect], changed: set[Placed]
) -> Iterator[tuple[Rect, tuple[Placed, ...]]]:
    """Nothing that is beneath one of these shows there."""
    for index in [index for index, place in enumerate(places) if place.w > PANEL[0] and place.h > PANEL[1]]:
        if pictures[index] not in changed and not pictures[index][0].get_flags() & pygame.SRCALPHA:
            over = places[index].collidelistall(places)
            yield places[index], tuple(map(pictures.__getitem__, over[over.index(index) :]))


def _without(hole: Rect, patch: Rect) -> list[Rect]:
    return around(hole.clip(patch), patch) if hole.colliderect(patch) else [patch]


def _places(pictures: Collection[Placed]) -> list[Rect]:
    sizes = map(pygame.Surface.get_size, map(itemgetter(0), pictures))
    return list(map(Rect, map(itemgetter(1), pictures), sizes))


def _area(places: list[Rect]) -> int:
    return sum(each.width * each.height for each in places)


def patches_for(changes: list[Rect], whole: Rect) -> Iterator[Rect]:
    """One for all the changes in each cell, so that nothing is painted twice."""
    across, down = -(-whole.width // CELLS), -(-whole.height // CELLS)
    for top in range(0, whole.height, down):
        in_row = [changes[index] for index in Rect(0, top, whole.width, down).collidelistall(changes)]
        for left in range(0, whole.width, across) if in_row else ():
            cell = Rect(left, top, across, down).clip(whole)
            if within := [in_row[index] for index in cell.collidelistall(in_row)]:
                yield within[0].unionall(within).clip(cell)
