"""Drawings that are rasterised once and used all over the board."""

import math
from collections.abc import Callable, Hashable
from random import Random
from typing import ParamSpec

import pygame

from game.art import svg
from game.art.diorama.climates import Repaint
from game.art.diorama.layout import Layout
from game.art.diorama.plan import HALF_WIDTH, ROW_STEP
from game.art.sprite import Sprite, cropped
from game.hexes.grid import Grid, Hex

Arguments = ParamSpec("Arguments")

# How far a drawing may reach from its origin.
ACROSS, ABOVE, BELOW = 76, 120, 130


def chance_at(grid: Grid, spot: Hex, purpose: str) -> Random:
    """Seeded by column and row, so that a place looks the same in every battle."""
    return Random(f"{purpose} {grid.place(spot)}")


def render(drawing: str, across: float, down: float) -> Sprite:
    """The drawing at so many pixels to the unit, cropped tight and anchored at its origin."""
    left, top = math.ceil(ACROSS * across), math.ceil(ABOVE * down)
    box = (-left, -top, 2 * left, top + math.ceil(BELOW * down))
    image = svg.rasterise(f'<g transform="scale({across} {down})">{drawing}</g>', box)
    return cropped(Sprite(image, (left, top)))


def press(target: pygame.Surface, sprite: Sprite, at: tuple[int, int]) -> None:
    target.blit(*sprite.at(at))


def masked(sprite: Sprite, mask: Sprite) -> Sprite:
    """What shows of the sprite through a white mask with the same anchor point."""
    image = pygame.Surface(mask.image.get_size(), pygame.SRCALPHA)
    press(image, sprite, mask.anchor)
    image.blit(mask.image, special_flags=pygame.BLEND_RGBA_MULT)
    return Sprite(image, mask.anchor)


class Stamps:
    """Call with a function that writes SVG, and its arguments, to get that drawing at the layout's size."""

    def __init__(self, layout: Layout, repaint: Repaint) -> None:
        self.repaint = repaint
        self.stretch = layout.half_width / HALF_WIDTH, layout.row_step / ROW_STEP
        self._made: dict[Hashable, Sprite] = {}

    def forget(self) -> None:
        self._made.clear()

    def __call__(
        self, draw: Callable[Arguments, str], *args: Arguments.args, **named: Arguments.kwargs
    ) -> Sprite:
        key = (draw, args, *named.items())
        if key not in self._made:
            self._made[key] = render(self.repaint(draw(*args, **named)), *self.stretch)
        return self._made[key]
