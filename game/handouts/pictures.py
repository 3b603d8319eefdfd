"""The game's art, as files for the typesetter."""

import os
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path

import pygame

from game.art.diorama import flames, plants, rocks, timber, walls
from game.art.diorama.stamps import render
from game.art.figures import figure
from game.art.icons import icon
from game.art.own_pictures import look_afresh, own_picture
from game.art.sprite import cropped
from game.content.looks import Look
from game.content.model import Side
from game.content.pictures import is_picture
from game.frozen import Frozen
from game.hexes.board import Tile

#: About 300 dots to the inch, at the size that they are printed.
FIGURE_SCALE, SCENERY_SCALE = 2.6, 2.0
ICON_PIXELS, FLOOR_PIXELS = 128, (360, 416)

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
        look_afresh()
        self.folder = folder
        self._kept: dict[object, Picture] = {}

    def figure(self, look: Look, side: Side) -> Picture:
        return self._keep((look, side), lambda: cropped(figure(look, side, FIGURE_SCALE)).image, FIGURE_SCALE)

    def icon(self, name: str) -> str:
        """Its file. The game's own stay drawings."""
        if is_picture(name):
            return self._keep(("icon", name), lambda: icon(name, ICON_PIXELS), 1).file
        (self.folder / (file := f"{name}.svg")).write_bytes(
            (files("game.assets") / "icons" / file).read_bytes()
        )
        return file

    def scenery(self, tile: Tile) -> Picture | None:
        """What stands on a hex that is painted so, if anything does."""
        if picture := own_picture(tile.picture):
            return self._keep(tile.picture, lambda: picture.image, 1) if picture.is_cut_out else None
        return (
            self._keep(tile.terrain, _SCENERY[tile.terrain], SCENERY_SCALE)
            if tile.terrain in _SCENERY
            else None
        )

    def floor(self, tile: Tile) -> Picture | None:
        """A picture that fills such a hex, cut to its shape."""
        picture = own_picture(tile.picture)
        if not picture or picture.is_cut_out:
            return None
        return self._keep(("floor", tile.picture), lambda: _hex_shaped(picture.covering(*FLOOR_PIXELS)), 1)

    def _keep(self, key: object, paint: Callable[[], pygame.Surface], scale: float) -> Picture:
        if key not in self._kept:
            image, file = paint(), f"{len(self._kept)}.png"
            pygame.image.save(image, self.folder / file)
            self._kept[key] = Picture(file, image.width / scale, image.height / scale)
        return self._kept[key]


def _hex_shaped(image: pygame.Surface) -> pygame.Surface:
    (width, height), mask = image.size, pygame.Surface(image.size, pygame.SRCALPHA)
    corners = (2, 0), (4, 1), (4, 3), (2, 4), (0, 3), (0, 1)
    pygame.draw.polygon(mask, "white", [(x * width / 4, y * height / 4) for x, y in corners])
    mask.blit(image, special_flags=pygame.BLEND_RGBA_MIN)
    return mask


def _drawn(drawing: str) -> pygame.Surface:
    return render(drawing, SCENERY_SCALE, SCENERY_SCALE).image
