"""Warriors as paper miniatures on their bases, and what they shoot."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Literal, get_args

import pygame

from game.art import picture_memory, svg
from game.art.doll.assembly import assemble, turned
from game.art.doll.parts import Part, coloured
from game.art.doll.posing import arrange
from game.art.doll.rigs import Pose, Slot, rig_named, rigs, stance_of
from game.art.drawings import drawing, names
from game.art.effects import alpha_of, resized, silhouette, spread, tinted
from game.art.own_pictures import own_picture
from game.art.palette import INK, PAPER_EDGE
from game.art.picture_cache import Album, kept_together, named
from game.art.picture_memory import SLOW
from game.art.sprite import Sprite, cropped, stacked
from game.art.standees import standee
from game.content.looks import Look
from game.content.model import Side

__all__ = [
    "POSES",
    "TRACES",
    "Missile",
    "Pose",
    "face",
    "figure",
    "missile",
    "muster",
    "painting",
    "parts",
    "trace",
]

Missile = Literal["arrow", "bolt", "stone", "javelin"]
POSES: tuple[Pose, ...] = get_args(Pose)

#: Pixels to a unit of the drawings, at scale 1.
_UNIT = 0.6
#: A doll is put together at this many pixels to the unit or more, then shrunk, to keep turned parts sharp.
_FINEST = 1.15
_FACE = 56  # units across
_INK_WIDTH = 2.1
_EDGE_WIDTH = 2.6
#: The most room that a fallen doll takes, in units.
_FALLEN_ROOM = (160, 88)
#: How far up a figure each trace is, from its feet at 0 to its face at 1.
TRACES = {"blood": 0.0, "stakes": 0.0, "fire": 0.0, "chains": 0.52, "stars": 1.26}
_DUST = "#5a5460"
_DUSTY_EDGE = "#b3aa9c"


def figure(look: Look, side: Side, scale: float, facing: int = 1, pose: Pose = "rest") -> Sprite:
    """A miniature anchored at the centre of its base. Scale 1 suits a hex 106 pixels wide."""
    return (_resting if pose == "rest" else _posing)(look, side, scale, facing, pose)


def _paint(look: Look, side: Side, scale: float, facing: int, pose: Pose) -> Sprite:
    rig = rig_named(look.rig)
    unit, fineness = _UNIT * scale, _fineness(scale)
    fine_unit = unit * fineness
    margin = math.ceil((_INK_WIDTH + _EDGE_WIDTH) * fine_unit) + fineness
    if picture := own_picture(look.picture):
        doll = standee(picture, look, pose, fine_unit * rig.size, facing, margin)
    else:
        doll = assemble(arrange(look, pose), side, fine_unit * rig.size, facing, margin)
    if pose == "fallen":
        doll = _laid_low(_edged(tinted(doll, _DUST, 0.33), fine_unit, _DUSTY_EDGE), unit, fineness)
    else:
        doll = resized(_edged(doll, fine_unit, PAPER_EDGE), 1 / fineness, 1 / fineness)
    return cropped(stacked(_base(side, unit * rig.base), doll))


_resting, _posing = picture_memory.AT_REST.keeps(_paint), picture_memory.POSES.keeps(_paint)


def muster(warriors: Iterable[tuple[Look, Side, int]], scale: float) -> None:
    """Has each ready at rest, with that facing; from disk, if the same ones met in an earlier launch."""
    # A picture of the user's may have changed.
    wanted: list[tuple[Look, Side, float, int, Pose]] = [
        (look, side, scale, facing, "rest")
        for look, side, facing in dict.fromkeys(warriors)
        if not look.picture
    ]

    def album() -> Album:
        sprites = [_resting(*each) for each in wanted]
        return [each.image for each in sprites], [each.anchor for each in sprites]

    images, anchors = kept_together(named("figures", wanted), album, Path(__file__))
    for given, image, (x, y) in zip(wanted, images, anchors, strict=True):
        picture_memory.AT_REST.put(_resting, given, Sprite(image, (x, y)))


def painting(look: Look, side: Side, scale: float, facing: int, pose: Pose) -> Iterator[Sprite]:
    """`figure`'s work, a part at a step. There are no steps if it has been done."""
    given = look, side, scale, facing, pose
    if picture_memory.AT_REST.has(_resting, *given) or picture_memory.POSES.has(_posing, *given):
        return
    fine_unit = _UNIT * scale * _fineness(scale)
    for piece in [] if own_picture(look.picture) else arrange(look, pose):
        yield turned(piece, side, fine_unit * rig_named(look.rig).size, facing)
    yield figure(*given)


@SLOW.keeps
def missile(kind: Missile, scale: float, angle_degrees: float) -> Sprite:
    """A shot in flight, anchored at its middle. It flies right at 0 degrees, and down at 90."""
    body, (x, _, width, _) = drawing("figures/missile", kind)
    reach = max(-x, x + width) + 4
    box = (-reach, -reach, 2 * reach, 2 * reach)
    image = svg.rasterise(svg.placed(body, angle=angle_degrees), box, _UNIT * scale)
    return Sprite(image, image.get_rect().center)


@SLOW.keeps
def trace(name: str, look: Look, scale: float, facing: int, pose: Pose) -> Sprite:
    """What a condition leaves on a figure, anchored as the figure is."""
    (body, box), height, unit = drawing("figures/trace", name), TRACES[name], _UNIT * scale
    at = _up_figure(look, pose, height) if height else pygame.Vector2()
    anchor = round(-(box[0] + at.x * facing) * unit), round(-(box[1] + at.y) * unit)
    return Sprite(svg.rasterise(body, box, unit), anchor)


@lru_cache(256)
def face(look: Look, scale: float, facing: int, pose: Pose) -> pygame.Rect:
    """Where a figure's face is, from its anchor."""
    at, across = _up_figure(look, pose, 1) * _UNIT * scale, _FACE * rig_named(look.rig).size * _UNIT * scale
    return pygame.Rect(0, 0, across, across).move_to(center=(at.x * facing, at.y))


def _up_figure(look: Look, pose: Pose, height: float) -> pygame.Vector2:
    rig, stance = rig_named(look.rig), stance_of(look, pose)
    x, y = rig.face
    at = pygame.Vector2(x * min(1, height) ** 2, y * height).rotate(stance.lean)
    return (at + pygame.Vector2(stance.step, stance.drop)) * rig.size


def parts() -> dict[str, list[str]]:
    """Every name that each field of a `Look` accepts."""
    return {slot: list(names(f"figures/{slot}")) for slot in get_args(Slot)} | {"rig": sorted(rigs())}


def _fineness(scale: float) -> int:
    return math.ceil(_FINEST / (_UNIT * scale))


@SLOW.keeps
def _base(side: Side, unit: float) -> Sprite:
    body, _ = coloured(Part("base", "round" if side == "blue" else "spiked"), side)
    shadow = "".join(svg.ellipse((8, 12), (62 - 3 * n, 29 - 2 * n), INK, opacity=0.07) for n in range(6))
    left, top = math.ceil(62 * unit), math.ceil(30 * unit)
    return Sprite(svg.rasterise(shadow + body, (-left / unit, -top / unit, 140, 80), unit), (left, top))


def _edged(doll: Sprite, unit: float, paper: str) -> Sprite:
    """The doll outlined in ink, and cut out with a border of paper."""
    image, alpha = doll.image, alpha_of(doll.image)
    for colour, width in ((INK, _INK_WIDTH), (paper, _EDGE_WIDTH)):
        alpha = spread(alpha, width * unit)
        backing = silhouette(alpha, colour)
        backing.blit(image)
        image = backing
    return Sprite(image, doll.anchor)


def _laid_low(doll: Sprite, unit: float, fineness: int) -> Sprite:
    """A toppled doll, foreshortened and centred so that it lies across its base."""
    # A picture can be a hairline.
    image = doll.image.subsurface(doll.image.get_bounding_rect() or doll.image.get_rect())
    across = min(0.9 / fineness, _FALLEN_ROOM[0] * unit / image.width)
    down = min(0.9 * across, _FALLEN_ROOM[1] * unit / image.height)
    return resized(Sprite(image, (image.width // 2, round(image.height * 0.76))), across, down)
