"""A miniature as it stands on the screen, which during an animation is behind the battle."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pygame import Rect, Vector2

from game.art import effects
from game.art.figures import TRACES, Pose, face, figure, painting, trace
from game.art.palette import INK
from game.art.picture_memory import QUICK
from game.art.sprite import Sprite
from game.content.abilities import Condition
from game.content.looks import Look
from game.content.model import PoolId, Side
from game.hexes.grid import Hex
from game.ui.board import gauges
from game.ui.kit import shapes

#: A figure is this much under its hex's scale, so that in a crowd it hides little of those behind it.
FIT = 0.72
SHADE = "#241f38"

_tinted = QUICK.keeps(effects.tinted)
_resized = QUICK.keeps(effects.resized)


class Size(NamedTuple):
    """The board's scale, and the one at which figures are painted. Resizing one is thirty times as quick."""

    scale: float
    painted: float

    def figure(self, look: Look, side: Side, facing: int, pose: Pose) -> Sprite:
        sprite, share = figure(look, side, self.painted * FIT, facing, pose), self.scale / self.painted
        return sprite if share == 1 else _resized(sprite, share, share)

    def painting(self, look: Look, side: Side, facing: int, pose: Pose) -> Iterator[Sprite]:
        """Makes a figure ready to be drawn, a step at a time."""
        return painting(look, side, self.painted * FIT, facing, pose)


@dataclass
class Piece:
    look: Look
    side: Side
    hex: Hex
    facing: int = 1
    #: Each pool that is in play: its points and its maximum.
    pools: dict[PoolId, tuple[int, int]] = field(default_factory=dict)
    #: Icons for its states and effects.
    badges: tuple[str, ...] = ()
    down: bool = False
    phantom: bool = False
    pose: Pose = "rest"
    #: It is this share of the way to another hex, and this high off the ground.
    toward: Hex | None = None
    share: float = 0
    lift: float = 0
    #: How far a blow has thrown it.
    jolt: Vector2 = field(default_factory=Vector2)
    flash: float = 0
    #: In tenths.
    solidity: int = 10
    #: Some of them show on the figure.
    conditions: tuple[Condition, ...] = ()
    #: The icons of the pools that have none of their own name.
    emblems: Mapping[PoolId, str] = field(default_factory=dict)

    def copy(self) -> "Piece":
        return replace(self, pools=dict(self.pools))

    def readings(self, stakes: Mapping[PoolId, float] | None = None) -> tuple[gauges.Reading, ...]:
        return () if self.down or self.phantom else gauges.readings(self.pools, stakes or {})

    def emblem(self, pool: PoolId) -> str:
        return self.emblems.get(pool, pool)

    @property
    def nearly_down(self) -> bool:
        return not self.phantom and any(points / most <= gauges.LOW for points, most in self.pools.values())

    @property
    def lasting_pose(self) -> Pose:
        lasting = [each.pose for each in self.conditions if each.pose]
        if self.down:
            return "fallen"
        if "sprawl" in lasting:
            return "sprawl"
        return lasting[-1] if lasting else "spent" if self.nearly_down else "rest"

    @property
    def shown_pose(self) -> Pose:
        """One who sprawls does everything from the ground. Any other lasting pose gives way to a deed."""
        lasting = self.lasting_pose
        return lasting if self.pose == "rest" or lasting in ("fallen", "sprawl") else self.pose

    @property
    def traces(self) -> list[str]:
        left = {each.flourish for each in self.conditions}
        return [name for name in TRACES if name in left and not self.down and self.solidity == 10]

    def trace(self, name: str, size: Size) -> Sprite:
        return trace(name, self.look, size.scale * FIT, self.facing, self.shown_pose)

    def at_rest(self, size: Size) -> Sprite:
        return size.figure(self.look, self.side, self.facing, self.lasting_pose)

    def painting(self, size: Size) -> Iterator[Sprite]:
        for pose in self.lasting_pose, self.shown_pose:
            yield from size.painting(self.look, self.side, self.facing, pose)

    def face(self, size: Size) -> Rect:
        """From its foot, while it is at rest."""
        return face(self.look, size.scale * FIT, self.facing, self.lasting_pose)

    def sprite(self, size: Size, outline: str | None = None, recedes: bool = False) -> Sprite:
        sprite = size.figure(self.look, self.side, self.facing, self.shown_pose)
        if self.flash or self.phantom:
            sprite = _tinted(sprite, "#ffffff" if self.flash else "#c9b8ff", self.flash or 0.45)
        if recedes and not self.flash:
            sprite = _tinted(sprite, SHADE, 0.36)
        if outline:
            sprite = effects.outlined(sprite, outline, 3 * size.scale)
        tenths = min(self.solidity, 7 if self.phantom else 10)
        return sprite if tenths == 10 else Sprite(shapes.faded(sprite.image, tenths), sprite.anchor)

    def ghost(self, size: Size, facing: int, pose: Pose, faint: bool) -> Sprite:
        """Where it would stand: pale inside a dark line, so that it shows in greyscale too."""
        pale = _tinted(size.figure(self.look, self.side, facing, pose), "#e9fbff", 0.55)
        sprite = effects.outlined(pale, INK, 2 * size.scale)
        return Sprite(shapes.faded(sprite.image, 4 if faint else 8), sprite.anchor)

    def gauge(self, scale: float, stakes: Mapping[PoolId, float] | None) -> Sprite | None:
        shown = self.readings(stakes)
        if self.solidity < 10 or not (shown or self.badges):
            return None
        emblem = self.emblem(shown[0].pool) if shown else ""
        return gauges.gauge(self.side, shown, emblem, self.badges, scale)
