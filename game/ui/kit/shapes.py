"""Boxes, bars and other small pictures, kept once they are made. Sizes here are in pixels."""

from math import ceil

import pygame

from game.art import svg
from game.art.icons import icon
from game.art.palette import CREAM, GOLD, INK, mix
from game.art.picture_memory import QUICK, SLOW
from game.art.sprite import Placed
from game.ui.kit.theme import NIGHT, TRACK, Style

_STRETCH = 48  # pixels of a template that are stretched to any size


def box(style: Style, width: int, height: int, scale: float) -> list[Placed]:
    """Its pictures, placed from its top left corner."""
    return (_panel if style.framed else _plate)(style, width, height, scale)


@QUICK.keeps
def _panel(style: Style, width: int, height: int, scale: float) -> list[Placed]:
    """In nine pieces, so that the large one in the middle needs no blending."""
    pieces = _pieces(style, width, height, scale)
    middle, at = pieces[4]
    pieces[4] = middle.convert(), at
    return pieces


@QUICK.keeps
def _plate(style: Style, width: int, height: int, scale: float) -> list[Placed]:
    out = _margin(style, scale)
    image = pygame.Surface((width + 2 * out, height + 2 * out), pygame.SRCALPHA)
    pieces = [(piece, (x + out, y + out)) for piece, (x, y) in _pieces(style, width, height, scale)]
    image.fblits(pieces, pygame.BLEND_RGBA_MAX)
    return [(image, (-out, -out))]


def _pieces(style: Style, width: int, height: int, scale: float) -> list[Placed]:
    """Stretched from a template: drawing a large SVG would take several frames."""
    out = _margin(style, scale)
    corner = min(ceil((16 if style.framed else style.radius + 3) * scale), width // 2, height // 2)
    template, cut = _template(style, corner, scale), corner + out

    def slices(length: int) -> list[tuple[int, int, int, int]]:
        return [
            (0, cut, -out, cut),
            (cut, _STRETCH, corner, length - 2 * corner),
            (cut + _STRETCH, cut, length - corner, cut),
        ]

    return [
        (pygame.transform.scale(template.subsurface(x, y, across, down), (to_across, to_down)), (to_x, to_y))
        for x, across, to_x, to_across in slices(width)
        for y, down, to_y, to_down in slices(height)
    ]


def _margin(style: Style, scale: float) -> int:
    """How far a box's picture overhangs it."""
    return ceil((12 if style.framed else style.edge_width / 2) * scale)


@SLOW.keeps
def _template(style: Style, corner: int, scale: float) -> pygame.Surface:
    size, out = 2 * corner + _STRETCH, _margin(style, scale)
    fill = "none" if style.top == "none" else "url(#fill)"
    body = "" if fill == "none" else svg.gradient("fill", corner, size - corner, style.top, style.bottom)
    if style.framed:

        def octagon(grown: float, down: float = 0) -> list[svg.Point]:
            low, high, cut = -grown * scale, size + grown * scale, (11 + grown / 2) * scale
            points = [(low + cut, low), (high - cut, low), (high, low + cut), (high, high - cut)]
            points += [(high - cut, high), (low + cut, high), (low, high - cut), (low, low + cut)]
            return [(x, y + down * scale) for x, y in points]

        body += "".join(svg.polygon(octagon(grown, 4), "#000000", opacity=0.13) for grown in (1, 3, 5, 7))
        body += svg.polygon(octagon(0), fill, INK, 5 * scale) + svg.polygon(
            octagon(0), "none", style.edge, 2 * scale
        )
        body += svg.polygon(octagon(-5), "none", style.edge, scale, 0.3)
        studs = (5 * scale, size - 5 * scale)
        body += "".join(gem((x, y), 5 * scale, "#e6c36a", INK, 1.5 * scale) for x in studs for y in studs)
    else:
        radius, inset = min(style.radius * scale, corner), 2.5 * scale
        body += svg.rectangle(
            (0, 0, size, size), radius, fill, style.edge, style.edge_width * scale, style.opacity
        )
        if style.sheen:
            inner = (inset, inset, size - 2 * inset, size - 2 * inset)
            body += svg.rectangle(inner, max(0, radius - inset), "none", "#ffffff", scale, style.sheen)
    return svg.rasterise(body, (-out, -out, size + 2 * out, size + 2 * out))


def gem(centre: svg.Point, radius: float, fill: str, edge: str = INK, width: float = 1.5) -> str:
    x, y = centre
    return svg.polygon(
        [(x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y)], fill, edge, width
    )


@SLOW.keeps
def diamond(radius: int, lit: bool, colour: str = GOLD) -> pygame.Surface:
    """A diamond is one action."""
    body = gem((0, 0), 10, colour, INK, 2) if lit else gem((0, 0), 8.5, "#2a2434", "#7d748c", 1.8)
    if lit:
        body += svg.polygon([(0, -7.5), (0, 0), (-7.5, 0)], "#ffffff", opacity=0.6)
    return svg.rasterise(body, (-12, -12, 24, 24), radius / 10)


@QUICK.keeps
def fill(
    colour: str, width: int, height: int, hatching: str | None = None, scale: float = 1
) -> pygame.Surface:
    image = pygame.Surface((width, height))
    image.fill(colour)
    if hatching:
        gap = max(5, min(round(9 * max(1, scale)), height // 2 + 2))
        for x in range(-height, width, gap):
            pygame.draw.aaline(image, hatching, (x, height), (x + height, 0), max(1, gap // 3))
    return image


@QUICK.keeps
def bar(
    width: int, height: int, colour: str, share: float, stake: float = 0, low: float = 0, scale: float = 1
) -> pygame.Surface:
    """A pool. `stake` is the part that may be lost, hatched; a notch marks where it is `low`."""
    rim = max(1, height // 8)
    image = pygame.Surface((width, height))
    image.fill(NIGHT)
    inner = image.get_rect().inflate(-2 * rim, -2 * rim)
    image.fill(TRACK, inner)
    full = ceil(inner.width * min(1, max(0, share)))
    image.fill(colour, (*inner.topleft, full, inner.height))
    image.fill(mix(colour, "#ffffff", 0.3), (*inner.topleft, full, inner.height // 3))
    if lost := min(full, round(inner.width * stake)):
        hatched = fill(mix(colour, "#ffffff", 0.8), lost, inner.height, mix(colour, INK, 0.25), scale)
        image.blit(hatched, (inner.x + full - lost, inner.y))
    if low:
        x = inner.x + round(inner.width * low)
        image.fill(NIGHT, (x, 0, rim, height))
        pygame.draw.polygon(image, CREAM, [(x - 2 * rim, 0), (x + 2 * rim, 0), (x, 3 * rim)])
    return image


@QUICK.keeps
def greyed_icon(name: str, pixels: int) -> pygame.Surface:
    image = pygame.transform.grayscale(icon(name, pixels))
    image.fill((255, 255, 255, 105), special_flags=pygame.BLEND_RGBA_MULT)
    return image


@QUICK.keeps
def faded(image: pygame.Surface, tenths: int) -> pygame.Surface:
    copy = image.copy()
    copy.set_alpha(255 * tenths // 10)
    return copy


@SLOW.keeps
def drawing(body: str, bounds: svg.Box, scale: float) -> pygame.Surface:
    return svg.rasterise(body, bounds, scale)
