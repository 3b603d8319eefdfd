"""Passing effects: sparks, shots in flight, and each Mode's own magic."""

from collections.abc import Iterator, Sequence
from math import cos, pi, sin, tau
from typing import Literal, NamedTuple

from pygame import Vector2

from game.art import motes
from game.art.figures import Missile, missile
from game.art.sprite import Sprite
from game.content.model import Mode
from game.hexes.grid import DIRECTIONS, Hex
from game.ui.battle.stage import Painter, Stage

CHEST, FACE, HEAD = 40, 58, 76
MOTES = 14

Painted = Iterator[tuple[Sprite, Vector2]]


class Magic(NamedTuple):
    """The Mode gives the movement, and a Tradition the shape and colour."""

    movement: Literal[Mode, "burst"]
    direction: int = 0
    colour: str = "#b58cff"
    motif: str = "star"


def impact(stage: Stage, spot: Hex, colour: str, size: int) -> Painter:
    def paint(done: float) -> Painted:
        swell = (1.0, 0.95, 0.75, 0.45)[min(3, int(done * 4))]
        yield motes.starburst(colour, round(size * swell * stage.view.scale)), stage.above(spot, CHEST)

    return paint


def flight(stage: Stage, start: Hex, end: Hex, shot: Missile, misses: bool) -> Painter:
    def paint(done: float) -> Painted:
        source, goal = stage.above(start, CHEST + 8), stage.above(end, 0 if misses else CHEST)
        goal += (goal - source).normalize() * 60 * stage.view.scale * misses
        arc = source.distance_to(goal) * 0.12
        heading = goal - source + (0, arc * 4 * (2 * done - 1))
        angle = round(Vector2(1, 0).angle_to(heading) / 10) * 10
        yield (
            missile(shot, stage.view.scale, angle),
            source.lerp(goal, done) - (0, arc * 4 * done * (1 - done)),
        )

    return paint


def voice(stage: Stage, start: Hex, end: Hex, colour: str) -> Painter:
    """Words, as rings that carry from one head to the other."""

    def paint(done: float) -> Painted:
        for index in range(3):
            if 0 < (along := done * 1.5 - index * 0.22) < 1:
                radius = round((10 + 4 * int(along * 6)) * stage.view.scale)
                yield (
                    motes.halo(colour, radius * 2 // 3, radius, 1),
                    stage.above(start, FACE).lerp(stage.above(end, FACE), along),
                )

    return paint


def ripple(stage: Stage, spots: Sequence[Hex], colour: str) -> Painter:
    """A ring spreads over each hex."""

    def paint(done: float) -> Painted:
        step = int(done * 6)
        across = round((20 + 6 * step) * stage.view.scale)
        ring = motes.halo(colour, across, across * 3 // 5, max(0, step - 2) * 2)
        yield from ((ring, stage.above(spot, 0)) for spot in spots)

    return paint


def spell(stage: Stage, magic: Magic, start: Hex, end: Hex) -> Painter:
    def paint(done: float) -> Painted:
        scale, centre = stage.view.scale, stage.above(end, 0)
        caster = (stage.above(start, CHEST + 20) - centre) / scale
        step = int(done * 8)
        if ring := _ring(magic, step / 8):
            across, down, height = ring
            yield (
                motes.halo(magic.colour, round(across * scale), round(down * scale), max(0, step - 4) * 3),
                stage.above(end, height),
            )
        for index in range(MOTES):
            # Each mote has its own start, and a fixed place in the crowd.
            own, place = done * 1.4 - 0.4 * index / MOTES, index * 0.618 % 1
            if 0 < own < 1:
                size = (22 + 6 * round(3 * sin(own * pi))) * scale
                yield (
                    motes.mote(magic.motif, magic.colour, round(size)),
                    centre + _drift(magic, own, place, caster) * scale,
                )

    return paint


def _ring(magic: Magic, done: float) -> tuple[float, float, float] | None:
    """Its two radii, and its height."""
    return {
        "burst": (30 + 250 * (done - 0.5), 22 + 180 * (done - 0.5), 0) if done >= 0.5 else None,
        "heal": (44, 20, 80 * done),
        "ward": (80 - 30 * done, 96 - 26 * done, CHEST),
        "alter": (40, 16, 0),
        "illusion": (30, 62, CHEST),
        "summon": (64 - 20 * done, 34 - 10 * done, 0),
    }.get(magic.movement)


def _drift(magic: Magic, done: float, place: float, caster: Vector2) -> Vector2:
    """Where one mote is, from the centre of the target's hex."""
    around, spread = place * tau, place * 2 - 1

    def circle(radius: float, turns: float, height: float, squash: float = 0.45) -> Vector2:
        angle = around + turns * tau * done
        return Vector2(radius * cos(angle), radius * squash * sin(angle) - height)

    match magic.movement:
        case "attack":
            return caster.lerp((0, -CHEST), done**1.5) + Vector2(0, 46 * spread * sin(done * pi))
        case "burst" if done < 0.5:
            return caster.lerp((0, -20), 2 * done) - (0, 90 * sin(done * tau))
        case "burst":
            return circle(290 * (done - 0.5), 0, 20, 0.7)
        case "heal":
            return Vector2(40 * spread, -130 * done)
        case "ward":
            return circle(84 - 32 * done, 0.5, CHEST, 1.25)
        case "influence":
            return circle(54 * (1 - done) + 6, 2, HEAD - 8)
        case "move":
            heading = Vector2(
                DIRECTIONS[magic.direction][0], DIRECTIONS[magic.direction][1] * 1.4
            ).normalize()
            return heading * (230 * done - 120) + heading.rotate(90) * 40 * spread - (0, CHEST * 0.7)
        case "alter":
            return circle(42, 1.5, 120 * done)
        case "conjure":
            return Vector2(56 * spread, 14 - 420 * done * (1 - done) * (0.5 + place * 7 % 1 / 2))
        case "illusion":
            return Vector2(46 * sin(done * 3 * tau + around), -112 * place)
        case _:
            return circle(70 * (1 - done) ** 0.6, 1, 150 * done**4)
