"""The game's art, as files for the typesetter."""

import os
from collections.abc import Callable
from pathlib import Path

import pygame

from game.art.diorama import flames, plants, rocks, timber, walls
from game.art.diorama.stamps import render
from game.art.figures import figure
from game.art.sprite import cropped
from game.content.looks import Look
from game.content.model import Side
from game.frozen import Frozen

#: About 300 dots to the inch, at the size that they are printed.
FIGURE_SCALE, SCENERY_SCALE = 2.6, 2.0

_SCENERY: dict[str, Callable[[], pygame.Surface]] = {
    "woods": lambda: _drawn(plants.grove(0)),
    "rubble": lambda: _drawn(rocks.rubble(0, False) + rocks.rubble(0, True)),
    "barricade": lambda: _drawn(timber.stores(0) + timber.stockade(0)),
    "wall": lambda: _drawn(walls.tower(0)),
    "fire": lambda: cropped(flames(SCENERY_SCALE, 0)).image,
}


class Picture(Frozen):
    file: str
    #: In pixels at scale 1, so that a goblin stays smaller than an ogre.
    width: float
    height: float


class Album:
    """Each picture is written to the folder once, however often it is asked for."""

    def __init__(self, folder: Path) -> None:
        if not pygame.display.get_init():  # the art needs a display, though nothing is shown on it
            os.environ.update(SDL_VIDEODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
            pygame.display.set_mode((1, 1))
        self.folder = folder
        self._kept: dict[object, Picture] = {}

    def figure(self, look: Look, side: Side) -> Picture:
        return self._keep((look, side), lambda: cropped(figure(look, side, FIGURE_SCALE)).image, FIGURE_SCALE)

    def scenery(self, terrain: str) -> Picture | None:
        """What stands on that terrain, if anything does."""
        return self._keep(terrain, _SCENERY[terrain], SCENERY_SCALE) if terrain in _SCENERY else None

    def _keep(self, key: object, paint: Callable[[], pygame.Surface], scale: float) -> Picture:
        if key not in self._kept:
            image, file = paint(), f"{len(self._kept)}.png"
            pygame.image.save(image, self.folder / file)
            self._kept[key] = Picture(file, image.width / scale, image.height / scale)
        return self._kept[key]


def _drawn(drawing: str) -> pygame.Surface:
    return render(drawing, SCENERY_SCALE, SCENERY_SCALE).image
