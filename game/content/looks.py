"""How a warrior's paper doll is put together. Each part names a file in `assets/figures/`."""

from typing import Annotated

from msgspec import Meta

from game.content.model import Id, Model

Angle = Annotated[int, Meta(ge=-180, le=180)]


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
