"""Heads and shoulders in frames. Like the bases, blue frames are round and amber ones spiked."""

import math

import pygame

from game.art import standees, svg
from game.art.doll.parts import coloured
from game.art.doll.posing import arrange
from game.art.doll.rigs import rig_named
from game.art.doll.shading import paint
from game.art.effects import alpha_of, silhouette, spread
from game.art.own_pictures import own_picture
from game.art.palette import INK, LIVERY, mix
from game.art.picture_memory import SLOW
from game.art.sprite import Sprite
from game.content.looks import Look
from game.content.model import Side

#: How far the spikes of a frame reach, in radii.
_SPIKE = 1.34


@SLOW.keeps
def portrait(look: Look, side: Side, radius: int, facing: int = 1) -> Sprite:
    """Anchored at its centre. `radius` is the picture's: the frame adds up to a third more."""
    backdrop, window, rim = _frame(side, radius)
    if picture := own_picture(look.picture):
        drawn = standees.bust(picture, 2 * radius, facing)
    else:
        drawn = _bust(look, side, max(1.0, radius / rig_named(look.rig).face_radius), facing)
    bust = pygame.transform.smoothscale(drawn, (2 * radius, 2 * radius))
    bust.blit(window, special_flags=pygame.BLEND_RGBA_MULT)
    image = backdrop.copy()
    centre = image.get_rect().center
    image.blit(bust, bust.get_rect(center=centre))
    image.blit(rim)
    return Sprite(image, centre)


@SLOW.keeps
def _bust(look: Look, side: Side, scale: float, facing: int) -> pygame.Surface:
    # One drawing, painted once, costs far less than a doll painted part by part.
    rig = rig_named(look.rig)
    body = "".join(
        svg.placed(coloured(piece.part, side).body, (piece.at.x, piece.at.y), angle=piece.angle)
        for piece in arrange(look, "rest")
        if piece.slot in ("cloak", "body", "arm", "head")
    )
    (x, y), half = rig.face, rig.face_radius
    box = (x * facing - half, y - half, 2 * half, 2 * half)
    image = svg.rasterise(f'<g transform="scale({facing} 1)">{body}</g>', box, scale)
    paint(image, scale)
    # There is no clear margin, but the ink that wraps round the sides ends up under the frame's rim.
    inked = silhouette(spread(alpha_of(image), 1.6 * scale), INK)
    inked.blit(image)
    return inked


@SLOW.keeps
def _frame(side: Side, radius: int) -> tuple[pygame.Surface, pygame.Surface, pygame.Surface]:
    """What goes behind the bust, the mask that crops it, and what goes over it."""
    main, dark, light = LIVERY[side]
    line = max(1.2, radius / 15)

    def disc(size: float, fill: str, stroke: str = "none", width: float = line) -> str:
        return svg.ellipse((0, 0), (radius * size, radius * size), fill, stroke, width)

    if side == "blue":
        border = disc(1.16, main, INK)
    else:
        star = (pygame.Vector2(0, radius * (1.07 if n % 2 else _SPIKE)).rotate(22.5 * n) for n in range(16))
        border = svg.polygon(((x, y) for x, y in star), main, INK, line)
    sky = svg.gradient("sky", -radius, radius, mix(light, main, 0.15), mix(dark, INK, 0.25))
    half = math.ceil(radius * _SPIKE + line)
    box = (-half, -half, 2 * half, 2 * half)
    return (
        svg.rasterise(border + sky + disc(1, "url(#sky)"), box),
        svg.rasterise(disc(1, "#ffffff"), (-radius, -radius, 2 * radius, 2 * radius)),
        svg.rasterise(disc(1, "none", INK, line * 0.8), box),
    )
