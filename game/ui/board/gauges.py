"""The gauge at a figure's feet: large, Health or the pool that is the real danger; then the others, and its badges."""

from collections.abc import Mapping
from typing import NamedTuple

import pygame
from pygame import Rect

from game.art.icons import icon
from game.art.palette import INK, LIVERY, POOL, mix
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
#: The wider is for two numbers.
WIDTH, WIDER, LEAD, DETAILS, BADGE = 52, 68, 9, 12, 20
MOST_BADGES = 3
#: In pixels: a badge is no smaller than the first; nor than the second, if the row is then no wider than its gauge.
LEAST_BADGE, CLEAR_BADGE = 16, 21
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
    side: Side, shown: tuple[Reading, ...], emblem: str, badges: tuple[str, ...], scale: float
) -> Sprite:
    """Anchored at the middle of its top. `emblem` is the icon of the first pool."""
    scale = max(scale, LEGIBLE) if scale >= ROOMY else scale
    rows = [_plate(side, shown, emblem, scale)] if shown else []
    rows += [_badges(side, badges, scale, loose=not shown)] if badges else []
    # Each hangs from the rim of the one above, so that in a crowd they are seen to be one thing.
    rim, top = _rim(scale), 0
    height = sum(row.height for row in rows) - rim * (len(rows) - 1)
    image = pygame.Surface((max(row.width for row in rows), height), pygame.SRCALPHA)
    placed = []
    for row in rows:
        placed.append((row, ((image.width - row.width) // 2, top)))
        top += row.height - rim
    image.blits(reversed(placed))
    return Sprite(image, (image.width // 2, 0))


def _rim(scale: float) -> int:
    return max(1, round(1.7 * scale)) + 1


def _frame(side: Side, size: tuple[int, int], scale: float, corner: int = 0) -> tuple[pygame.Surface, Rect]:
    """In the side's colour, with the room inside it."""
    rim = _rim(scale)
    image = pygame.Surface((size[0] + 2 * rim, size[1] + 2 * rim), pygame.SRCALPHA)
    whole = image.get_rect()
    pygame.draw.rect(image, INK, whole, border_radius=corner + 2 * rim)
    pygame.draw.rect(image, LIVERY[side].main, whole.inflate(-2, -2), border_radius=corner + 2 * rim - 1)
    return image, whole.inflate(-2 * rim, -2 * rim)


def _plate(side: Side, shown: tuple[Reading, ...], emblem: str, scale: float) -> pygame.Surface:
    """Another pool's number is in that pool's colour, and has Health's beside it, so that it is not taken for that."""
    first, *others = shown
    health = next((each for each in others if each.pool == "health"), None)
    lead, details = max(5, round(LEAD * scale)), round(DETAILS * scale) if scale >= LEGIBLE else 0
    width = round((WIDER if health and details else WIDTH) * scale) - 2 * _rim(scale)
    image, room = _frame(side, (width, lead + details), scale)
    image.fill("#ffffff" if first.low else _PLATE[side], room)
    bar = take_top(room, lead)
    image.blit(_bar(first, bar, scale), bar)
    if not details:
        return image

    def number(reading: Reading, name: str, ink: str) -> None:
        image.blit(icon(name, details), take_left(room, details, 1))
        cell = take_left(room, round(18 * scale))
        points = lettering.line(str(max(0, reading.points)), "black", round(15 * scale), ink, cell.width)
        image.blit(*points.at(cell.midleft))

    if health:
        number(
            first,
            emblem,
            mix(POOL[first.pool], INK, 0.55) if first.low else mix(POOL[first.pool], "#ffffff", 0.45),
        )
        image.fill(_PLATE[side], room)
        number(health, "health", "#ffffff")
        return image
    number(first, emblem, ALARM if first.low else "#ffffff")
    for index, each in enumerate(others):
        place = Rect(room.x, room.y + 1 + index * (details // 2 - 1), room.width, details // 2)
        image.blit(_bar(each, place, scale), place)
    return image


def _bar(reading: Reading, place: Rect, scale: float) -> pygame.Surface:
    return shapes.bar(
        *place.size, POOL[reading.pool], reading.share, reading.stake / reading.most, scale=scale
    )


def _badges(side: Side, names: tuple[str, ...], scale: float, loose: bool) -> pygame.Surface:
    """With no plate to hang from they are `loose`, and round, as a square one would look like a key."""
    # A row that is wider than any gauge would cover the figures on either side.
    if len(names) > (most := MOST_BADGES - (WIDER * scale < MOST_BADGES * LEAST_BADGE)):
        names = (*names[: most - 1], "more")
    least = max(LEAST_BADGE, min(CLEAR_BADGE, int(WIDTH * scale / len(names)))) if scale >= LEGIBLE else 6
    size = max(least, round(BADGE * scale))
    image, room = _frame(side, (size * len(names), size), scale, corner := size if loose else 0)
    pygame.draw.rect(image, theme.NIGHT, room, border_radius=corner)
    for name in names:
        image.blit(icon(name, size), take_left(room, size))
    return image
