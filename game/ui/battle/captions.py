"""The words and numbers that rise from a warrior. The newest is nearest, and pushes the others up out of its way."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Vector2

from game.art.icons import icon
from game.art.picture_memory import QUICK
from game.art.sprite import Placed
from game.ui.board.camera import Camera
from game.ui.kit import lettering, shapes

SECONDS, FADING = 1.25, 0.2
#: Above the ground at scale 1, and then how far it rises, in points.
HEIGHT, RISE = 62, 8
#: Pushed further than this, in points, it would seem to be another warrior's.
FURTHEST = 84
#: At scale 1: the next hex, and no further.
NEAR = 130
#: Large lettering starts lower by this much of its size, so that it is plain whose it is.
SINKING = 0.45


@dataclass
class _Caption:
    #: Gives the pixel that its warrior stands on.
    foot: Callable[[], Vector2]
    text: str
    colour: str
    size: int
    emblem: str
    rises: bool
    age: float = 0
    #: How far others have pushed it, in pixels. It never sinks back.
    pushed: int = 0


class Captions:
    def __init__(self, view: Camera) -> None:
        self._view = view
        self._shown: list[_Caption] = []

    def add(
        self, foot: Callable[[], Vector2], text: str, colour: str, size: int, emblem: str, rises: bool
    ) -> None:
        self._shown.insert(0, _Caption(foot, text, colour, size, emblem, rises))

    def age(self, seconds: float) -> bool:
        for each in self._shown:
            each.age += seconds
        self._shown = [each for each in self._shown if each.age < SECONDS]
        return bool(self._shown)

    def any_near(self, pixel: Vector2) -> bool:
        return any(each.foot().distance_to(pixel) < NEAR * self._view.scale for each in self._shown)

    def pictures(self, barred: Sequence[Rect]) -> list[Placed]:
        """One that has been pushed away from its warrior, or off the top of the board, has had its time."""
        view, taken, pictures = self._view, list(barred), []
        for each in list(self._shown):
            image = _lettered(each.text, each.colour, round(each.size * view.page_scale), each.emblem)
            x, y = each.foot()
            risen = RISE * view.page_scale * each.rises * (1 - (1 - each.age / SECONDS) ** 4)
            home = image.get_rect(
                midbottom=(x, y - (HEIGHT - SINKING * each.size) * view.scale * view.stretch.y - risen)
            )
            home.clamp_ip(view.viewport)
            place = home.move(0, -each.pushed)
            while (index := place.collidelist(taken)) >= 0:
                place.bottom = taken[index].top
            each.pushed = home.y - place.y
            if place.top < view.viewport.top or each.pushed > FURTHEST * view.page_scale:
                self._shown.remove(each)
                continue
            taken.append(place)
            left = (SECONDS - each.age) / FADING
            pictures.append(
                (shapes.faded(image, 3 * int(3 * left) + 2) if left < 1 else image, place.topleft)
            )
        return pictures


@QUICK.keeps
def _lettered(text: str, colour: str, pixels: int, emblem: str) -> pygame.Surface:
    words = lettering.edged(text, "black", pixels, colour).image
    words = words.subsurface(words.get_bounding_rect())
    side = round(min(1.25 * pixels, 0.5 * pixels + 18)) if emblem else 0
    image = pygame.Surface((side + words.width + 4, max(side, words.height) + 4), pygame.SRCALPHA)
    image.blit(words, words.get_rect(midleft=(side + 2, image.height // 2)))
    if emblem:
        image.blit(icon(emblem, side), (0, (image.height - side) // 2))
    return image
