"""The flourishes that a definition can name: what each is made of, how it moves, and how it sounds."""

from collections.abc import Iterator, Sequence
from math import cos, isqrt, pi, sin, tau
from typing import Literal, NamedTuple, assert_never

from pygame import Vector2

from game.art import motes
from game.content.looks import FlourishName
from game.hexes.grid import Hex
from game.ui.battle.flourishes import CHEST, HEAD, Painted
from game.ui.battle.stage import Painter, Stage

Movement = Literal["rise", "fall", "spray", "billow", "circle", "tighten", "sweep", "bite", "frame"]
#: The motes on one hex. An area has fewer on each, so that it is no busier than it must be.
MOTES = 7


class Recipe(NamedTuple):
    motif: str
    colour: str
    movement: Movement
    sound: str


class Mote(NamedTuple):
    #: From the centre of the hex.
    at: Vector2
    size: int
    angle: int = 0


RECIPES: dict[FlourishName, Recipe] = {
    "bite": Recipe("jaw", "#f6ecd2", "bite", "snap"),
    "blood": Recipe("drop", "#e0362f", "spray", "cut"),
    "bones": Recipe("splinter", "#f6ecd2", "spray", "rattle"),
    "chains": Recipe("link", "#9aa6b8", "tighten", "chain"),
    "dust": Recipe("puff", "#cdb894", "billow", "slam"),
    "fire": Recipe("flame", "#ff7a3a", "rise", "burn"),
    "frost": Recipe("frost", "#8fd8ff", "fall", "frost"),
    "ghosts": Recipe("ghost", "#9fe8d4", "rise", "wail"),
    "hex": Recipe("moon", "#b58cff", "tighten", "spell_influence"),
    "leaves": Recipe("leaf", "#7cc24a", "rise", "rustle"),
    "light": Recipe("ray", "#ffd968", "fall", "spell_ward"),
    "shards": Recipe("shard", "#9aa6b8", "spray", "crack"),
    "sights": Recipe("corner", "#ff5a4d", "frame", "whistle"),
    "slash": Recipe("cut", "#dfe8f2", "sweep", "cut"),
    "sparks": Recipe("star", "#ffb347", "spray", "grind"),
    "stakes": Recipe("stake", "#a97a50", "fall", "stake"),
    "stars": Recipe("star", "#ffd968", "circle", "daze"),
}


def painter(stage: Stage, name: FlourishName, spots: Sequence[Hex]) -> Painter:
    recipe, count = RECIPES[name], max(1, MOTES // isqrt(len(spots)))

    def paint(done: float) -> Painted:
        scale = stage.view.scale
        for at, size, angle in _motes(recipe.movement, done, count):
            sprite = motes.mote(recipe.motif, recipe.colour, round(size * scale), angle)
            yield from ((sprite, stage.above(spot, 0) + at * scale) for spot in spots)

    return paint


def _motes(movement: Movement, done: float, count: int) -> Iterator[Mote]:
    """Sizes and angles go in steps, as each is a picture to be made."""
    closed = min(1.0, 2 * done) ** 2
    # Each of a crowd has its own start, and a fixed place in it.
    starts = ((done * 1.3 - 0.3 * index / count, index * 0.618 % 1) for index in range(count))
    crowd = [(own, place, 26 + 8 * round(2 * sin(own * pi))) for own, place in starts if 0 < own < 1]
    match movement:
        case "rise":
            for own, place, size in crowd:
                yield Mote(Vector2(76 * place - 38 + 6 * sin(own * tau), -HEAD * own), size)
        case "fall":
            for own, place, size in crowd:
                yield Mote(_ring(place, 38, 8 + 130 * max(0, 1 - 1.6 * own) ** 2), size)
        case "spray":
            for own, place, size in crowd:
                thrown = Vector2(0, -105 * own).rotate(190 * place - 95)
                yield Mote(thrown + Vector2(0, 70 * own**2 - CHEST), size - 4)
        case "billow":
            for own, place, size in crowd:
                yield Mote(_ring(place, 24 + 44 * own**0.5, 14 * own), size + 8)
        case "circle":
            for index in range(4):
                yield Mote(_ring(index / 4 + done, 32, HEAD - 8), 34)
        case "tighten":
            for index in range(count):
                yield Mote(_ring(index / count + done / 3, 70 - 40 * closed, CHEST * 0.8), 30)
        case "sweep":
            if done < 0.7:
                yield Mote(Vector2(0, -CHEST), 130, 30 * int(done * 7) - 45)
        case "bite":
            for angle in (0, 180):
                yield Mote(Vector2(0, 26 * closed - 38).rotate(angle) - (0, CHEST), 84, angle)
        case "frame":
            for angle in range(0, 360, 90):
                yield Mote(Vector2(36 * closed - 64).rotate(angle) - (0, CHEST), 50, angle)
        case _:
            assert_never(movement)


def _ring(turns: float, radius: float, height: float) -> Vector2:
    return Vector2(radius * cos(turns * tau), 0.45 * radius * sin(turns * tau) - height)
