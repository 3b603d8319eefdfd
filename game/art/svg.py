"""Writes SVG shapes and turns them into surfaces.

SDL's rasteriser ignores clip paths, masks, filters, `use`, `text` and the alpha of `#rrggbbaa`,
needs gradients in `userSpaceOnUse`, and applies a group's opacity to each child.
"""

import io
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import ContextVar

import pygame

Point = tuple[float, float]
Box = tuple[float, float, float, float]

LARGE = 30_000  # pixels, which can take a millisecond or more
MOST_ORDERS = 8

_can_wait = ContextVar("can_wait", default=False)
#: By document. pygame lets go of the interpreter while it rasterises, so that takes nothing from a frame.
_orders: dict[str, Future[pygame.Surface]] = {}
_other_thread = ThreadPoolExecutor(1)


class _NotYet(Exception):
    pass


@contextmanager
def unhurried(can_wait: bool) -> Iterator[None]:
    """If it `can_wait`, the block is left at a large drawing, which another thread makes ready for the next try."""
    before = _can_wait.set(can_wait)
    try:
        with suppress(_NotYet):
            yield
    finally:
        _can_wait.reset(before)


def rasterise(body: str, box: Box, scale: float = 1.0) -> pygame.Surface:
    """The part of the drawing inside `box`, at `scale` pixels to the unit."""
    x, y, width, height = box
    across, down = max(1, round(width * scale)), max(1, round(height * scale))
    document = (
        f'<svg width="{across}" height="{down}"><g stroke-linejoin="round" stroke-linecap="round" '
        f'transform="scale({scale}) translate({-x} {-y})">{body}</g></svg>'
    )
    if _can_wait.get() and across * down > LARGE and not _order(document).done():
        raise _NotYet
    return (_orders.pop(document).result() if document in _orders else _loaded(document)).convert_alpha()


def _order(document: str) -> Future[pygame.Surface]:
    if document not in _orders:
        if len(_orders) == MOST_ORDERS:  # nobody came back for it
            del _orders[next(iter(_orders))]
        _orders[document] = _other_thread.submit(_loaded, document)
    return _orders[document]


def _loaded(document: str) -> pygame.Surface:
    return pygame.image.load(io.BytesIO(document.encode()), "svg")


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
