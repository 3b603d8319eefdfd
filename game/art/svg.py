"""Writes SVG shapes and turns them into surfaces.

SDL's rasteriser ignores clip paths, masks, filters, `use`, `text` and the alpha of `#rrggbbaa`,
needs gradients in `userSpaceOnUse`, and applies a group's opacity to each child.
"""

import io
from collections.abc import Iterable

import pygame

Point = tuple[float, float]
Box = tuple[float, float, float, float]


def rasterise(body: str, box: Box, scale: float = 1.0) -> pygame.Surface:
    """The part of the drawing inside `box`, at `scale` pixels to the unit."""
    x, y, width, height = box
    across, down = max(1, round(width * scale)), max(1, round(height * scale))
    document = (
        f'<svg width="{across}" height="{down}"><g stroke-linejoin="round" stroke-linecap="round" '
        f'transform="scale({scale}) translate({-x} {-y})">{body}</g></svg>'
    )
    return pygame.image.load(io.BytesIO(document.encode()), "svg").convert_alpha()


def through(points: Iterable[Point]) -> str:
    """Path data for straight lines through the points."""
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def _paint(fill: str, stroke: str, width: float, opacity: float) -> str:
    return f'fill="{fill}" stroke="{stroke}" stroke-width="{width}" opacity="{opacity:.2f}"'


def path(data: str, fill: str = "none", stroke: str = "none", width: float = 1, opacity: float = 1) -> str:
    return f'<path d="{data}" {_paint(fill, stroke, width, opacity)}/>'


def line(data: str, stroke: str, width: float, opacity: float = 1, dashes: str = "none") -> str:
    return f'<path d="{data}" {_paint("none", stroke, width, opacity)} stroke-dasharray="{dashes}"/>'


def polygon(
    points: Iterable[Point], fill: str, stroke: str = "none", width: float = 1, opacity: float = 1
) -> str:
    return path(through(points) + "Z", fill, stroke, width, opacity)


def ellipse(
    centre: Point, radii: Point, fill: str, stroke: str = "none", width: float = 1, opacity: float = 1
) -> str:
    (x, y), (rx, ry) = centre, radii
    shape = f'cx="{x:.2f}" cy="{y:.2f}" rx="{rx:.2f}" ry="{ry:.2f}"'
    return f"<ellipse {shape} {_paint(fill, stroke, width, opacity)}/>"


def rectangle(
    box: Box, radius: float, fill: str, stroke: str = "none", width: float = 1, opacity: float = 1
) -> str:
    x, y, across, down = box
    shape = f'x="{x:.2f}" y="{y:.2f}" width="{across:.2f}" height="{down:.2f}" rx="{radius}"'
    return f"<rect {shape} {_paint(fill, stroke, width, opacity)}/>"


def placed(body: str, at: Point = (0, 0), scale: float = 1, angle: float = 0) -> str:
    return f'<g transform="translate({at[0]:.2f} {at[1]:.2f}) scale({scale}) rotate({angle})">{body}</g>'


def gradient(name: str, top: float, bottom: float, start: str, end: str) -> str:
    """Defines a vertical gradient, to be used as the fill `url(#name)`."""
    return (
        f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="{top}" '
        f'y2="{bottom}"><stop offset="0" stop-color="{start}"/><stop offset="1" stop-color="{end}"/>'
        "</linearGradient></defs>"
    )
