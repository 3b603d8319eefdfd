"""The title screen's picture: an exchange on a bridge, in the game's own pieces."""

from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import Rect

from game.art import dice, motes
from game.art.diorama import Diorama
from game.art.figures import Pose, figure
from game.art.palette import GOLD
from game.art.picture_cache import kept
from game.art.picture_memory import QUICK
from game.content.looks import Look
from game.content.model import Side
from game.hexes.board import Board, Tile
from game.ui.kit.page import Page

_GROUND = (
    ("woods 1", "grass 1", "shallows 0", "deep_water 0", "woods 0"),
    ("road 0", "bridge 0", "bridge 0", "road 0", "rubble 0"),
    ("grass 0", "shallows 0", "deep_water 0", "shallows 0", "grass 0"),
)
_CAST: tuple[tuple[int, Look, Side, Pose], ...] = (
    (
        1,
        Look("ranger", "feathered_cap", "sleeve", "glove", "longbow", None, "quiver", pose=(-78, 0, -76)),
        "blue",
        "aim",
    ),
    (8, Look("ogre", "ogre", "ogre", "ogre", "spiked_club", rig="ogre", pose=(-30, 12, 16)), "amber", "rest"),
    (
        7,
        Look(
            "barbarian",
            "horned_helm",
            "bare",
            "bare",
            "great_axe",
            None,
            "pelt",
            "two_handed",
            (-55, 43, -46),
        ),
        "amber",
        "wind_up",
    ),
    (6, Look("plate", "great_helm", "plate", "gauntlet", "sword", "heater_shield", "long"), "blue", "impact"),
)


@QUICK.keeps
def _from_disk(scale: float) -> pygame.Surface:
    return kept(f"title-{scale}", partial(_paint, scale), Path(__file__))


@lru_cache(1)
def _in_memory(scale: float) -> pygame.Surface:
    return _paint(scale)


def _paint(scale: float) -> pygame.Surface:
    tiles = [Tile(name, int(level)) for row in _GROUND for name, level in map(str.split, row)]
    diorama = Diorama(Board(len(_GROUND[0]), tiles), scale)
    image, centre = diorama.ground.copy(), diorama.layout.centre
    layers = [(prop.hex // 5 + 0.8 * prop.in_front, prop.sprite, centre(prop.hex)) for prop in diorama.props]
    layers += [
        (spot // 5 + 0.5, figure(look, side, scale * 1.12, 1 if side == "blue" else -1, pose), centre(spot))
        for spot, look, side, pose in _CAST
    ]
    x, y = centre(7)
    layers.append(
        (9, motes.starburst(GOLD, round(46 * scale)), (round(x - 30 * scale), round(y - 58 * scale)))
    )
    image.fblits(sprite.at(spot) for _, sprite, spot in sorted(layers, key=lambda layer: layer[0]))
    return image


def vignette(page: Page, room: Rect, on_disk: bool = False, size: float = 1.62) -> None:
    """Keeping it `on_disk` saves a third of a launch. The stand, which writes no files, does without."""
    picture = _from_disk if on_disk else _in_memory
    page.image(picture(round(size * page.scale, 2)), (room.centerx, room.centery + 4))
    thrown: tuple[tuple[str, Side, int, int], ...] = (("9", "blue", 20, 110), ("7", "blue", 104, 48))
    for label, side, left, up in thrown:
        sprite = dice.die(10, label, page.px(104), 0, side)
        page.sprite(sprite, (room.right - left, room.bottom - up))
