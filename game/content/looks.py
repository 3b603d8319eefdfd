"""How things look: a warrior's paper doll, whose parts are in `assets/figures/`, and what an ability can show."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Annotated, Any, Literal

from msgspec import Meta

from game.content.model import Id, Model, Objection, unknown
from game.content.pictures import PictureName, is_picture
from game.language import N_, _

Angle = Annotated[int, Meta(ge=-180, le=180)]
Colour = Annotated[
    str, Meta(pattern="^#[0-9a-f]{6}$", description=N_('a colour such as "#9ccbff"'), extra={"fold": True})
]

PoseName = Literal[
    "aim", "cheer", "cower", "guard", "heave", "impact", "low", "point", "shove", "sprawl", "taunt"
]
FlourishName = Literal[
    "bite", "blood", "bones", "chains", "dust", "fire", "frost", "ghosts", "hex",
    "leaves", "light", "shards", "sights", "slash", "sparks", "stakes", "stars",
]  # fmt: skip
SoundName = Literal[
    "aid", "burn", "chain", "crack", "daze", "frost", "rally", "rattle", "rustle", "grind",
    "shield", "shove", "slam", "cut", "snap", "stake", "swing", "taunt", "wail", "whistle",
]  # fmt: skip


class Look(Model):
    body: Id = "gambeson"
    head: Id = "kettle_hat"
    arm: Id = "sleeve"
    hand: Id = "glove"
    main: Id = "sword"
    off: Id | None = None
    cloak: Id | None = None
    rig: Id = "human"
    #: At rest, in degrees clockwise: the main arm, what it holds, and the off arm.
    pose: tuple[Angle, Angle, Angle] = (-50, 16, 2)
    #: It takes the place of all the parts. The rig still gives its size.
    picture: PictureName = ""

    def __post_init__(self) -> None:
        for slot in ("body", "head", "arm", "hand", "main", "off", "cloak", "rig"):
            if part := getattr(self, slot):
                refuse_unknown_part(slot, slot, part)


def has_hands(look: Look) -> bool:
    return "main" in _rigs()[look.rig].get("slots", ["main"])


def refuse_unknown_part(key: str, slot: str, part: str) -> None:
    if part not in _parts(slot):
        raise Objection(key, unknown("figure part", part, _parts(slot)))


def refuse_unknown_icon(icon: str) -> None:
    if icon and icon not in _icons() and not is_picture(icon):
        own = _('One of your own is named with its ending, as in "trip.png" or "trip.svg".')
        raise Objection("icon", f"{unknown('icon', icon, _icons())} {own}")


@cache
def _icons() -> frozenset[str]:
    return frozenset(
        drawing.name.removesuffix(".svg") for drawing in (files("game.assets") / "icons").iterdir()
    )


@cache
def _parts(slot: str) -> frozenset[str]:
    if slot == "rig":
        return frozenset(_rigs())
    folder = files("game.assets") / "figures" / slot
    return frozenset(drawing.name.removesuffix(".svg") for drawing in folder.iterdir())


@cache
def _rigs() -> dict[str, dict[str, Any]]:
    return tomllib.loads((files("game.assets") / "figures" / "rigs.toml").read_text(encoding="utf-8"))
