"""The gauge at a figure's feet: large, Health or the pool that is the real danger; then the others, and its badges."""

from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

import pygame
from pygame import Rect

from game.art.icons import icon
from game.art.palette import CREAM, INK, LIVERY, POOL
from game.art.picture_memory import QUICK
from game.art.sprite import Sprite
from game.content.model import PoolId, Side
from game.ui.kit import lettering, shapes, theme
from game.ui.kit.layout import take_left, take_top

#: At this share of a pool or less, a warrior is nearly down, and its gauge turns white.
LOW = 1 / 3
#: Another pool takes the lead from Health at this share or less, if it is emptier by this much.
DANGER, CLEARLY = 1 / 2, 0.15
ALARM = "#a50d16"
_PLATE = {"blue": "#173a85", "amber": "#7a4708"}
WIDTH, LEAD, DETAILS, BADGE = 52, 9, 12, 22
MOST_BADGES, LEAST_BADGE = 3, 18  # the last in pixels
#: The mark of one who lies beneath another; and how many fit a hex without overlapping.
COVERED, MOST_ABREAST = (26, 16), 3
#: Below this scale there is no room for a number or an icon.
LEGIBLE = 0.55
#: Down to this one a gauge still fits its hex at that size, and so shrinks no further.
ROOMY = 0.4


class Reading(NamedTuple):
    pool: PoolId
    points: int
    most: int
    #: What the plan in hand would take, on average.
    stake: float = 0

    @property
    def share(self) -> float:
        return self.points / self.most

    @property
    def low(self) -> bool:
        return self.share <= LOW

    @property
    def share_left(self) -> float:
        return (self.points - self.stake) / self.most

    def outranks(self, health: "Reading") -> bool:
        """A scratch must not change what the number means. The only pool that is low does."""
        margin = 0 if self.low and not health.low else CLEARLY
        return self.share_left <= DANGER and self.share_left + margin < health.share_left


def readings(pools: Mapping[PoolId, tuple[int, int]], stakes: Mapping[PoolId, float]) -> tuple[Reading, ...]:
    """Health comes first, unless another would be the real danger."""
    found = [Reading(pool, points, most, stakes.get(pool, 0)) for pool, (points, most) in pools.items()]
    health = next((each for each in found if each.pool == "health"), None)
    rivals = [each for each in found if not health or each.outranks(health)]
    first = min(rivals, key=lambda each: each.share_left, default=health)
    return tuple(sorted(found, key=lambda each: each is not first))


@QUICK.keeps
def gauge(
    side: Side,
    shown: tuple[Reading, ...],
    emblem: str,
    badges: tuple[str, ...],
    scale: float,
    covers: tuple[Side, ...] = (),
) -> Sprite:
    """Anchored at the middle of its top. `emblem` is the icon of the first pool; `covers`, the sides of those who lie beneath."""
    scale = max(scale, LEGIBLE) if scale >= ROOMY else scale
    rows = [_plate(side, shown, emblem, scale)] if shown else []
    rows += [_badges(badges, scale)] if badges else []
    rows += [_covered(covers, scale)] if covers else []
    image = pygame.Surface((max(row.width for row in rows), sum(row.height for row in rows)), pygame.SRCALPHA)
    for row, top in zip(rows, accumulate((row.height for row in rows), initial=0), strict=False):
        image.blit(row, ((image.width - row.width) // 2, top))
    return Sprite(image, (image.width // 2, 0))


def _plate(side: Side, shown: tuple[Reading, ...], emblem: str, scale: float) -> pygame.Surface:
    first, *others = shown
    rim, lead = max(1, round(1.7 * scale)) + 1, max(5, round(LEAD * scale))
    details = round(DETAILS * scale) if scale >= LEGIBLE else 0
    image = pygame.Surface((round(WIDTH * scale), lead + details + 2 * rim), pygame.SRCALPHA)
    whole = image.get_rect()
    room = whole.inflate(-2 * rim, -2 * rim)
    pygame.draw.rect(image, INK, whole, border_radius=2 * rim)
    pygame.draw.rect(image, LIVERY[side].main, whole.inflate(-2, -2), border_radius=2 * rim - 1)
    image.fill("#ffffff" if first.low else _PLATE[side], room)
    bar = take_top(room, lead)
    image.blit(_bar(first, bar, scale), bar)
    if not details:
        return image
    image.blit(icon(emblem, details), take_left(room, details, 1))
    number = lettering.line(
        str(max(0, first.points)),
        "black",
        round(15 * scale),
        ALARM if first.low else "#ffffff",
        round(18 * scale),
    )
    image.blit(*number.at(take_left(room, round(18 * scale)).midleft))
    for index, each in enumerate(others):
        place = Rect(room.x, room.y + 1 + index * (details // 2 - 1), room.width, details // 2)
        image.blit(_bar(each, place, scale), place)
    return image


def _bar(reading: Reading, place: Rect, scale: float) -> pygame.Surface:
    return shapes.bar(
        *place.size, POOL[reading.pool], reading.share, reading.stake / reading.most, scale=scale
    )


def _covered(sides: tuple[Side, ...], scale: float) -> pygame.Surface:
    """A little figure lying down for each. It is not round, or it would pass for a condition of the one above."""
    width, height = (max(4, round(each * scale)) for each in COVERED)
    image = pygame.Surface((width * min(len(sides), MOST_ABREAST), height), pygame.SRCALPHA)
    for index, side in enumerate(sides):
        place = Rect((image.width - width) * index // max(1, len(sides) - 1), 0, width, height)
        ink = CREAM if side == "blue" else INK
        pygame.draw.rect(image, INK, place, border_radius=height // 4)
        pygame.draw.rect(image, LIVERY[side].main, place.inflate(-2, -2), border_radius=height // 4)
        pygame.draw.aacircle(image, ink, (place.x + 0.25 * width, 0.48 * height), 0.17 * height)
        trunk = Rect(place.x + 0.42 * width, 0.45 * height, 0.46 * width, 0.27 * height)
        pygame.draw.rect(image, ink, trunk, border_radius=height // 8)
        feet = Rect(0, 0, 0.1 * width, 0.45 * height).move_to(bottomright=trunk.bottomright)
        pygame.draw.rect(image, ink, feet)
    return image


def _badges(names: tuple[str, ...], scale: float) -> pygame.Surface:
    if len(names) > MOST_BADGES:
        names = (*names[: MOST_BADGES - 1], "more")
    size = max(LEAST_BADGE if scale >= LEGIBLE else 6, round(BADGE * scale))
    image = pygame.Surface((size * len(names), size), pygame.SRCALPHA)
    for index, name in enumerate(names):
        centre = size * (index + 0.5), size / 2
        pygame.draw.aacircle(image, CREAM, centre, size / 2 - 0.5)
        pygame.draw.aacircle(image, theme.NIGHT, centre, size / 2 - 0.5 - max(1, scale))
        picture = icon(name, round(size * 0.88))
        image.blit(picture, picture.get_rect(center=centre))
    return image
