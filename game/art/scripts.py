"""A line of text in any script. SDL shapes each run, and they are set side by side here."""

from functools import lru_cache
from pathlib import Path

import pygame

from game.art.fonts import FILES, Face, font
from game.art.sprite import Sprite
from game.typefaces.runs import Run, from_the_left, is_ordinary, runs


def width(text: str, face: Face, pixels: int) -> int:
    if is_ordinary(text):
        return font(face, pixels).size(text)[0]
    return sum(_font_of(run, face, pixels).size(run.text)[0] for run in runs(text, FILES[face]))


def written(text: str, face: Face, pixels: int, colour: str) -> Sprite:
    """Anchored at the left of its baseline."""
    own = font(face, pixels)
    if not width(text, face, pixels):
        text = " "
    if is_ordinary(text):
        return Sprite(own.render(text, True, colour), (0, own.get_ascent()))
    pieces, x = [], 0
    for run in from_the_left(runs(text, FILES[face])):
        typeface = _font_of(run, face, pixels)
        if typeface.size(run.text)[0]:
            image = typeface.render(run.text, True, colour)
            pieces.append((image, image.get_rect(topleft=(x, -typeface.get_ascent()))))
            x += image.width
    # Some fonts leave a line's room above and below, so it grows only where there is ink.
    inked = [image.get_bounding_rect().move(place.topleft) for image, place in pieces]
    whole = pygame.Rect(0, -own.get_ascent(), x, own.get_height()).unionall([each for each in inked if each])
    line = pygame.Surface(whole.size, pygame.SRCALPHA)
    line.blits([(image, place.move(0, -whole.top)) for image, place in pieces])
    return Sprite(line, (0, -whole.top))


def _font_of(run: Run, face: Face, pixels: int) -> pygame.Font:
    borrowed = run.font and _borrowed(run.font.path, pixels, run.script, run.right_to_left)
    return borrowed or font(face, pixels)


@lru_cache(64)
def _borrowed(path: Path, pixels: int, script: str, right_to_left: bool) -> pygame.Font | None:
    try:
        typeface = pygame.Font(path, pixels)
        typeface.set_script(script)
        typeface.set_direction(pygame.DIRECTION_RTL if right_to_left else pygame.DIRECTION_LTR)
    except (pygame.error, OSError):  # a damaged font of the system's costs a name, and not the game
        return None
    return typeface
