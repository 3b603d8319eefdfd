"""A miniature as it stands on the screen, which during an animation is behind the battle."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

import pygame

from game.art import effects
from game.art.figures import TRACES, Pose, figure, limbs, trace
from game.art.icons import icon
from game.art.palette import CREAM, LIVERY, POOL
from game.art.sprite import Sprite
from game.content.abilities import Condition
from game.content.looks import Look
from game.content.model import PoolId, Side
from game.hexes.grid import Hex
from game.ui.kit import shapes, theme

_tinted = lru_cache(24)(effects.tinted)


def figure_scale(board_scale: float) -> float:
    """A little under its hex's, so that in a crowd a head fits between the bars of the two behind it."""
    return round(0.92 * board_scale, 2)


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
    flash: float = 0
    #: In tenths.
    solidity: int = 10
    #: Some of them show on the figure.
    conditions: tuple[Condition, ...] = ()

    @property
    def shown_pose(self) -> Pose:
        """One who sprawls does everything from the ground. Any other lasting pose gives way to a deed."""
        lasting = [each.pose for each in self.conditions if each.pose]
        if self.down:
            return "fallen"
        if "sprawl" in lasting:
            return "sprawl"
        return lasting[-1] if lasting and self.pose == "rest" else self.pose

    @property
    def traces(self) -> list[str]:
        left = {each.flourish for each in self.conditions}
        return [name for name in TRACES if name in left and not self.down and self.solidity == 10]

    def trace(self, name: str, scale: float) -> Sprite:
        return trace(name, self.look, figure_scale(scale), self.facing, self.shown_pose)

    def sprite(self, scale: float, outline: str | None = None) -> Sprite:
        sprite = figure(self.look, self.side, figure_scale(scale), self.facing, self.shown_pose)
        if self.flash or self.phantom:
            sprite = _tinted(sprite, "#ffffff" if self.flash else "#c9b8ff", self.flash or 0.45)
        if outline:
            sprite = effects.outlined(sprite, outline, 3 * scale)
        tenths = min(self.solidity, 7 if self.phantom else 10)
        return sprite if tenths == 10 else Sprite(shapes.faded(sprite.image, tenths), sprite.anchor)

    def painting(self, scale: float) -> Iterator[Sprite]:
        """Makes it ready to be drawn, and to turn round, a step at a time."""
        for facing in (1, -1):
            doll = self.look, self.side, figure_scale(scale), facing, self.shown_pose
            yield from limbs(*doll)
            yield figure(*doll)

    def ghost(self, scale: float, facing: int) -> Sprite:
        """Where it would stand: pale inside a dark line, so that it shows in greyscale too."""
        pale = _tinted(figure(self.look, self.side, figure_scale(scale), facing), "#e9fbff", 0.55)
        sprite = effects.outlined(pale, "#14264d", 2 * scale)
        return Sprite(shapes.faded(sprite.image, 9), sprite.anchor)

    def plaque(self, scale: float, stakes: dict[PoolId, int]) -> Sprite:
        shown = {} if self.down or self.phantom else self.pools
        bars = tuple(
            (pool, points / most, stakes.get(pool, 0) / most) for pool, (points, most) in shown.items()
        )
        return _plaque(self.side, bars, self.badges, scale)


@lru_cache(128)
def _plaque(
    side: Side, bars: tuple[tuple[PoolId, float, float], ...], badges: tuple[str, ...], scale: float
) -> Sprite:
    """Bars run Health, Stamina, Resolve, with the badges beneath in twos. Anchored at its top."""
    width, badge = round(50 * scale), round(26 * scale)
    heights = [max(4, round((11 if pool == "health" else 9) * scale)) for pool, _, _ in bars]
    rim = max(1, round(1.5 * scale))
    plate = pygame.Rect(0, 0, width + 2 * rim, sum(heights) - len(bars) + 1 + 2 * rim if bars else 0)
    image = pygame.Surface(
        (max(plate.width, 2 * badge), plate.height + badge * (len(badges) // 2 + 1)), pygame.SRCALPHA
    )
    plate.centerx = image.width // 2
    pygame.draw.rect(image, LIVERY[side].main, plate, border_radius=2 * rim)
    y = rim
    for (pool, share, stake), height in zip(bars, heights, strict=True):
        image.blit(shapes.bar(width, height, POOL[pool], share, stake, scale=scale), (plate.x + rim, y))
        y += height - 1
    for index, name in enumerate(badges):
        row, place = divmod(index, 2)
        aside = place - 0.5 if place or index + 1 < len(badges) else 0
        centre = image.width / 2 + aside * badge, plate.height + badge * (row + 0.5) - rim * bool(bars)
        pygame.draw.aacircle(image, CREAM, centre, badge / 2 - 0.5)
        pygame.draw.aacircle(image, theme.NIGHT, centre, badge / 2 - 0.5 - rim)
        picture = icon(name, round(badge * 0.8))
        image.blit(picture, picture.get_rect(center=centre))
    return Sprite(image, (image.width // 2, 0))
