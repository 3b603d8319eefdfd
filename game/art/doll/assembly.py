"""Puts painted parts together. Each is painted once, so a new pose only has to turn them."""

import math
from functools import lru_cache

import pygame
from pygame import Vector2

from game.art import svg
from game.art.doll.parts import Part, coloured
from game.art.doll.posing import Piece
from game.art.doll.shading import paint
from game.art.effects import alpha_of, silhouette
from game.art.sprite import Sprite, cropped
from game.content.model import Side

_SHADOW_COLOUR = "#30204a"
_SHADOW_FALL = Vector2(1.5, 3)


def turned(piece: Piece, side: Side, scale: float, facing: int) -> Sprite:
    """One piece at `scale` pixels to the unit, anchored at the doll's feet."""
    image, (x, y) = _turned(piece.part, side, scale, facing, round(piece.angle))
    return Sprite(image, (x - round(piece.at.x * facing * scale), y - round(piece.at.y * scale)))


def assemble(pieces: list[Piece], side: Side, scale: float, facing: int, margin: int) -> Sprite:
    """The doll at `scale` pixels to the unit, anchored at its feet, inside a clear margin."""
    layers = []
    for piece in pieces:
        image, (x, y) = turned(piece, side, scale, facing)
        layers.append((piece.slot, image, image.get_rect(topleft=(-x, -y))))
    bounds = layers[0][2].unionall([place for _, _, place in layers]).inflate(2 * margin, 2 * margin)
    doll = pygame.Surface(bounds.size, pygame.SRCALPHA)
    for slot, image, place in layers:
        place.move_ip(-bounds.x, -bounds.y)
        if slot in ("head", "main", "off"):
            doll.blit(_shadow(image), place.move(_SHADOW_FALL * scale), special_flags=pygame.BLEND_RGB_MULT)
        doll.blit(image, place)
    return Sprite(doll, (-bounds.x, -bounds.y))


def _shadow(image: pygame.Surface) -> pygame.Surface:
    """To be multiplied in, so that it falls on the parts behind and not on the empty air."""
    shade = pygame.Surface(image.size, pygame.SRCALPHA)
    shade.fill("white")
    shade.blit(silhouette(alpha_of(image) // 3, _SHADOW_COLOUR))
    return shade


@lru_cache(16)  # one doll's, as no two poses have the same angles
def _turned(part: Part, side: Side, scale: float, facing: int, angle: int) -> Sprite:
    upright = _painted(part, side, scale, facing)
    if not angle:
        return upright
    image = pygame.transform.rotozoom(upright.image, -angle * facing, 1)
    from_centre = (upright.anchor - Vector2(upright.image.size) / 2).rotate(angle * facing)
    anchor = Vector2(image.size) / 2 + from_centre
    return cropped(Sprite(image, (round(anchor.x), round(anchor.y))))


@lru_cache(64)  # several dolls', as each has its poses painted one after another
def _painted(part: Part, side: Side, scale: float, facing: int) -> Sprite:
    body, (x, y, width, height) = coloured(part, side)
    left, top = math.floor((x if facing > 0 else -x - width) * scale), math.floor(y * scale)
    # Mirrored before it is painted, so that the light stays where it is.
    mirrored = f'<g transform="scale({facing} 1)">{body}</g>'
    image = svg.rasterise(mirrored, (left / scale, top / scale, width, height), scale)
    paint(image, scale)
    return Sprite(image, (-left, -top))
