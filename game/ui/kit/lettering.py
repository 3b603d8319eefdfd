"""Text as pictures, fitted and wrapped. Sizes here are in pixels."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial

import pygame

from game.art import scripts
from game.art.effects import outlined
from game.art.fonts import Face
from game.art.palette import INK
from game.art.picture_memory import QUICK, SLOW
from game.art.sprite import Sprite
from game.typefaces.runs import JOINERS

#: Text, and its colour if that is not the paragraph's.
Span = tuple[str, str | None]

SMALLEST_SHARE = 0.78  # of its size, to which a line shrinks before it is narrowed
NARROWEST = 0.8  # of its width then, to which it is narrowed before it is cut short


def fits(text: str, face: Face, pixels: int, most: int) -> bool:
    """Whether `line` would show it whole."""
    return len(text) <= 1 or width_of(text, face, round(pixels * SMALLEST_SHARE)) * NARROWEST <= most


def _printable(text: str) -> str:
    return (
        text
        if text.isprintable()
        else "".join(each if each.isprintable() or each in JOINERS else " " for each in text)
    )


@QUICK.keeps
def line(text: str, face: Face, pixels: int, colour: str, most: int | None = None) -> Sprite:
    """Anchored at the left, at the middle of the capitals. Never wider than `most`."""
    text, smallest = _printable(text[:300]), round(pixels * SMALLEST_SHARE)
    while most is not None and len(text) > 1 and (width := scripts.width(text, face, pixels)) > most:
        if pixels > smallest:
            pixels = max(smallest, min(pixels - 1, pixels * most // width))
        elif width * NARROWEST <= most:
            break
        else:
            text = (
                text[: min(len(text) - 2, int(len(text) * max(most, 0) / width / NARROWEST))].rstrip() + "…"
            )
    image, (_left, baseline) = scripts.written(text, face, pixels, colour)
    if most is not None and len(text) > 1 and image.width > most > 0:
        image = pygame.transform.smoothscale(image, (most, image.height))
    return Sprite(image, (0, round(baseline - pixels * 0.33)))


@SLOW.keeps
def edged(text: str, face: Face, pixels: int, colour: str) -> Sprite:
    """Readable over anything. Anchored at its centre."""
    sprite = line(text, face, pixels, colour)
    return outlined(
        Sprite(sprite.image, (sprite.image.width // 2, sprite.anchor[1])), INK, max(1.5, pixels / 11)
    )


@lru_cache(2048)
def wrap(spans: tuple[Span, ...], face: Face, pixels: int, width: int) -> list[list[tuple[int, Span]]]:
    """Lines of spans, each with its distance from the left."""
    measure = partial(scripts.width, face=face, pixels=pixels)
    lines: list[list[tuple[int, Span]]] = [[]]
    x = 0
    for text, colour in spans:
        start, run = x, ""
        for word in _words(text, face, pixels, width):
            word = word if word == "\n" else _printable(word)  # which makes a no-break space a plain one
            if word == "\n" or ((run or start) and start + measure(run + word.rstrip()) > width):
                lines[-1].append((start, (run, colour)))
                lines.append([])
                start, run = 0, ""
            run += word.strip("\n")
        lines[-1].append((start, (run, colour)))
        x = start + measure(run)
    return lines


def _words(text: str, face: Face, pixels: int, width: int) -> Iterator[str]:
    """Where a line may break. A word too long for any line breaks after a slash, or else at any letter."""

    def split(whole: str, pattern: str, *finer: str) -> Iterator[str]:
        for part in re.findall(pattern, whole):
            too_long = finer and scripts.width(_printable(part).rstrip(), face, pixels) > width
            yield from split(part, *finer) if too_long else [part]

    return split(text, r"\n|[^ \n]+ *| +", r"[^/\\]*[/\\] *|.+", r". *")


@lru_cache(1024)
def width_of(text: str, face: Face, pixels: int) -> int:
    return scripts.width(_printable(text), face, pixels)
