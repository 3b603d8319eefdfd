"""What is laid on the board to help a player: reach, threat, targets and arrows.

Each is anchored at the centre of a hex, and none relies on its colour alone.
"""

from itertools import pairwise
from typing import Literal

import pygame

from game.art import svg
from game.art.icons import icon
from game.art.palette import CREAM, GOLD, INK
from game.art.picture_memory import SLOW
from game.art.sprite import Sprite, cropped

#: Half a hex's width, half its height, and the scale of the lines drawn on it.
Shape = tuple[float, float, float]
Ring = Literal["cursor", "actor", "target", "candidate", "friend", "stop"]
#: Whose turn it is; who would fall; and who could attack the hex that is pointed at.
Sign = Literal["actor", "falls", "threat"]

_NAVY = "#14264d"
_DANGER = "#ff3b2e"
#: Of the ground where something announced will land.
DOOM = "#e0102e"


def _corners(shape: Shape, share: float = 1) -> list[svg.Point]:
    across, down = shape[0] * share / shape[2], shape[1] * share / shape[2]
    return [
        (across, -down / 2),
        (across, down / 2),
        (0, down),
        (-across, down / 2),
        (-across, -down / 2),
        (0, -down),
    ]


def _sprite(body: str, scale: float, box: svg.Box = (-64, -60, 128, 120)) -> Sprite:
    """Cropped, as a board can carry hundreds."""
    return cropped(Sprite(svg.rasterise(body, box, scale), (round(-box[0] * scale), round(-box[1] * scale))))


def _edge(shape: Shape, direction: int, share: float = 1) -> tuple[str, svg.Box]:
    """Its path, and a box just round it, which is several times quicker to rasterise than the whole hex."""
    corners = _corners(shape, share)
    ends = corners[direction], corners[(direction + 1) % 6]
    (left, right), (top, bottom) = (sorted(round(end[axis] * shape[2]) for end in ends) for axis in (0, 1))
    pixels = pygame.Rect(left, top, right - left, bottom - top).inflate(pygame.Vector2(14 * shape[2] + 2))
    x, y, width, height = (length / shape[2] for length in pixels)
    return svg.through(ends), (x, y, width, height)


@SLOW.keeps
def wash(shape: Shape, colour: str, opacity: float) -> Sprite:
    return _sprite(svg.polygon(_corners(shape), colour, opacity=opacity), shape[2])


@SLOW.keeps
def reach_edge(shape: Shape, colour: str, direction: int) -> Sprite:
    data, box = _edge(shape, direction)
    return _sprite(svg.line(data, _NAVY, 4.4, 0.4) + svg.line(data, colour, 2.4, 0.9), shape[2], box)


@SLOW.keeps
def bold_edge(shape: Shape, colour: str, direction: int) -> Sprite:
    """A reach's, where it runs through a danger."""
    data, box = _edge(shape, direction)
    return _sprite(svg.line(data, _NAVY, 9) + svg.line(data, colour, 6), shape[2], box)


@SLOW.keeps
def ground_edge(shape: Shape, colour: str, direction: int) -> Sprite:
    """The border of an objective: a beaded cord, just inside the hex."""
    data, box = _edge(shape, direction, 0.95)
    return _sprite(
        svg.line(data, INK, 9, 0.9) + svg.line(data, colour, 5.5) + svg.line(data, "#ffffff", 3, 1, "0.5 10"),
        shape[2],
        box,
    )


@SLOW.keeps
def looming(shape: Shape, colour: str) -> Sprite:
    """Something that has been announced will land here: a barred rim in a colour that says whose it is."""
    rim = svg.through(_corners(shape, 0.86)) + "Z"
    body = svg.polygon(_corners(shape), DOOM, opacity=0.46)
    return _sprite(body + svg.line(rim, INK, 8) + svg.line(rim, colour, 5, 1, "7 11"), shape[2])


@SLOW.keeps
def dashed_rim(shape: Shape, colour: str) -> Sprite:
    """One of the scenario's events concerns this hex."""
    rim = svg.through(_corners(shape, 0.8)) + "Z"
    return _sprite(svg.line(rim, INK, 5, 0.6, "7 9") + svg.line(rim, colour, 3, 1, "7 9"), shape[2])


@SLOW.keeps
def zone_edge(shape: Shape, colour: str, direction: int) -> Sprite:
    """Round the hexes where something announced will land."""
    data, box = _edge(shape, direction, 0.9)
    return _sprite(svg.line(data, INK, 8, 0.9) + svg.line(data, colour, 4.5), shape[2], box)


@SLOW.keeps
def token(shape: Shape, name: str, size: int, offset: svg.Point = (0, 0)) -> Sprite:
    """An icon that lies on a hex."""
    image = icon(name, max(8, round(size * shape[2])))
    x, y = (round(image.width / 2 - each * shape[2]) for each in offset)
    return Sprite(image, (x, y))


@SLOW.keeps
def ring(shape: Shape, kind: Ring, hollow: bool = False) -> Sprite:
    """A `hollow` one has no fill, and runs outside the rim of what is looming there."""
    corners = _corners(shape, 1.02 if hollow else 0.92)
    points = [pygame.Vector2(corner) for corner in corners]
    brackets = "".join(
        svg.through(
            (x, y)
            for x, y in (
                point.lerp(points[index - 1], 0.27),
                point,
                point.lerp(points[(index + 1) % 6], 0.27),
            )
        )
        for index, point in enumerate(points)
    )

    def rim(colour: str) -> str:
        return svg.polygon(corners, "none", INK, 8) + svg.polygon(corners, "none", colour, 4.5)

    def fill(colour: str, opacity: float) -> str:
        return "" if hollow else svg.polygon(corners, colour, opacity=opacity)

    bodies = {
        "cursor": svg.line(brackets, INK, 9) + svg.line(brackets, "#ffffff", 5),
        "actor": fill("#ffffff", 0.8) + rim("#ffffff"),
        "target": fill("#571419", 0.8) + rim("#ff6a55") + svg.line(brackets, "#ffffff", 4.5),
        "candidate": fill("#ff6a55", 0.3) + rim("#ff6a55"),
        "friend": fill("#cdf073", 0.3) + rim("#cdf073"),
        "stop": svg.ellipse((0, 0), (27, 15), "#ffffff", opacity=0.35)
        + svg.ellipse((0, 0), (27, 15), "none", _NAVY, 6, 0.6)
        + svg.ellipse((0, 0), (27, 15), "none", "#ffffff", 3),
    }
    return _sprite(bodies[kind], shape[2])


@SLOW.keeps
def arrow_piece(
    scale: float, before: tuple[int, int] | None, after: tuple[int, int] | None, colour: str
) -> tuple[Sprite, Sprite]:
    """The part of an arrow on one hex, and the ink to go under it. The neighbours are given in pixels."""
    start, end = (pygame.Vector2(near) / scale / 2 if near else pygame.Vector2() for near in (before, after))
    head = ""
    if not after:  # it stops short of the figure that will stand there
        tip, along = start * 0.42, -start.normalize()
        end = tip - along * 18
        points = [tip + along * 3, end + along.rotate(90) * 15, end + along.rotate(-90) * 15]
        head = svg.through((x, y) for x, y in points) + "Z"
    bend = pygame.Vector2() if before and after else start.lerp(end, 0.5)
    data = f"M{start.x:.1f} {start.y:.1f}Q{bend.x:.1f} {bend.y:.1f} {end.x:.1f} {end.y:.1f}"
    ends = pygame.Rect(start * scale, (0, 0)).union(end * scale, (0, 0)).union(0, 0, 0, 0)
    x, y, width, height = (length / scale for length in ends.inflate(pygame.Vector2(58 * scale)))
    box = x, y, width, height
    ink = svg.line(data, INK, 14) + svg.path(head, INK, INK, 6)
    return _sprite(svg.line(data, colour, 8.5) + svg.path(head, colour), scale, box), _sprite(ink, scale, box)


@SLOW.keeps
def sign(kind: Sign, scale: float) -> Sprite:
    """It hangs over a head, and is anchored at its foot."""
    if kind == "actor":
        arrow = "M-19 -27L0 -20L19 -27L0 -1Z"
        return _sprite(svg.path(arrow, INK, INK, 6) + svg.path(arrow, "#ffffff", "#ffffff", 1), scale)
    fill, emblem = {"falls": ("#ffffff", "felled"), "threat": (_DANGER, "threat")}[kind]
    pin = "M0 0L-7 -7A13 13 0 1 1 7 -7Z"
    sprite = _sprite(
        svg.path(pin, INK, INK, 5) + svg.path(pin, fill) + svg.ellipse((0, -18), (11, 11), INK), scale
    )
    picture = icon(emblem, round(21 * scale))
    sprite.image.blit(picture, picture.get_rect(center=(sprite.anchor[0], sprite.anchor[1] - 18 * scale)))
    return sprite


@SLOW.keeps
def bead(scale: float) -> Sprite:
    """Of the thread from a label to what it is about."""
    return _sprite(svg.ellipse((0, 0), (3.2, 3.2), GOLD, INK, 1.5), scale, (-6, -6, 12, 12))


@SLOW.keeps
def bearing(angle: int, scale: float) -> Sprite:
    """A drop that points at something out of view, to go under a portrait."""
    return _sprite(svg.placed(svg.path("M34 0L16 16A23 23 0 1 1 16 -16Z", CREAM, INK, 3), angle=angle), scale)


def arc(start: tuple[int, int], end: tuple[int, int], scale: float) -> list[tuple[Sprite, pygame.Vector2]]:
    """Darts that fly in a bow from one pixel to the other."""
    source, goal = pygame.Vector2(start), pygame.Vector2(end)
    length = source.distance_to(goal) / scale
    bow = (goal - source).rotate(-90 if goal.x >= source.x else 90) * 0.12

    def at(along: float) -> pygame.Vector2:
        return source.lerp(goal, along / length) + bow * 4 * along / length * (1 - along / length)

    return [
        (_dart(scale, round(pygame.Vector2(1, 0).angle_to(at(along + 1) - at(along)) / 15) * 15), at(along))
        for along in range(int(length) - 30, 24, -22)
    ]


@SLOW.keeps
def _dart(scale: float, angle: int) -> Sprite:
    body = svg.path("M-6 -6L7 0L-6 6L-3 0Z", GOLD, INK, 1.6)
    return _sprite(svg.placed(body, angle=angle), scale, (-10, -10, 20, 20))


def arrow(
    points: list[tuple[int, int]], scale: float, colour: str = GOLD
) -> list[tuple[Sprite, tuple[int, int]]]:
    """Through those pixels, made of pieces that are drawn once and kept."""
    steps = [(to_x - x, to_y - y) for (x, y), (to_x, to_y) in pairwise(points)]
    backs = [None, *((-dx, -dy) for dx, dy in steps)]
    pieces = [
        arrow_piece(scale, before, after, colour) for before, after in zip(backs, [*steps, None], strict=True)
    ]
    return [(piece[layer], point) for layer in (1, 0) for piece, point in zip(pieces, points, strict=True)]
