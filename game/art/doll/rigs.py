"""The tables in `assets/figures/`: where parts join, and how each held item moves."""

from functools import cache
from importlib.resources import files
from typing import Literal, TypeVar

import msgspec

from game.art.svg import Point
from game.content.looks import Look
from game.content.model import Model

Slot = Literal["cloak", "body", "head", "arm", "hand", "main", "off"]
Pose = Literal[
    "rest",
    "wind_up",
    "impact",
    "follow_through",
    "aim",
    "loose",
    "shove",
    "taunt",
    "guard",
    "cheer",
    "low",
    "point",
    "heave",
    "cower",
    "sprawl",
    "reel",
    "spent",
    "fallen",
]
T = TypeVar("T")


class Rig(Model, frozen=True):
    """One table of `rigs.toml`, which explains the fields."""

    slots: frozenset[Slot] = frozenset({"cloak", "body", "head", "arm", "hand", "main", "off"})
    size: float = 1
    base: float = 1
    neck: Point = (1, -100)
    main_shoulder: Point = (19, -92)
    off_shoulder: Point = (-21, -92)
    back: Point = (0, 0)
    reach: float = 38
    face: Point = (2, -125)
    face_radius: float = 44
    topple: float = -78


class Stance(Model, frozen=True):
    """One pose in `poses.toml`, which explains the fields."""

    arms: tuple[float, float, float] | None = None
    lean: float = 0
    nod: float = 0
    step: float = 0
    drop: float = 0
    item: Literal["held", "behind", "drawn", "thrown"] = "held"


class Style(Model, frozen=True):
    """How a family of main-hand items is wielded."""

    poses: dict[Pose, Stance]
    items: frozenset[str] = frozenset()
    second_grip: tuple[int, int] | None = None


def _read(name: str, shape: type[T]) -> T:
    return msgspec.toml.decode((files("game.assets") / "figures" / name).read_bytes(), type=shape)


@cache
def rigs() -> dict[str, Rig]:
    return _read("rigs.toml", dict[str, Rig])


@cache
def skins() -> dict[str, str]:
    """The colour of bare arms and hands, by the head they go with."""
    return _read("skins.toml", dict[str, str])


@cache
def _styles() -> dict[str, Style]:
    return _read("poses.toml", dict[str, Style])


def rig_named(name: str) -> Rig:
    return rigs()[name]


def style_of(look: Look) -> Style:
    if "main" not in rig_named(look.rig).slots:
        return _styles()["beast"]
    return next((style for style in _styles().values() if look.main in style.items), _styles()["swing"])


def stance_of(look: Look, pose: Pose) -> Stance:
    return style_of(look).poses.get(pose) or _styles()["swing"].poses[pose]
