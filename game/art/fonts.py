"""The typefaces: Source Serif for names and titles, Source Sans for all else."""

from functools import lru_cache
from pathlib import Path
from typing import Literal

import pygame
from pygame.typing import ColorLike

from game.typefaces import SANS, SERIF

Face = Literal["title", "serif", "sans", "bold", "black"]

FILES: dict[Face, Path] = {
    "title": SERIF / "SourceSerifPro-Black.ttf",
    "serif": SERIF / "SourceSerifPro-Bold.ttf",
    "sans": SANS / "SourceSansPro-Semibold.ttf",
    "bold": SANS / "SourceSansPro-Bold.ttf",
    "black": SANS / "SourceSansPro-Black.ttf",
}


#: Source Serif's files give these the advance of one of their parts, so the next letter is printed over them.
_CRAMPED = '%"«»¼½¾…'


class _Font(pygame.Font):
    """It follows a letter that overruns its advance with as many spaces as it needs."""

    def __init__(self, path: Path, pixels: int) -> None:
        super().__init__(path, pixels)
        space, *cramped = filter(None, self.metrics(" " + _CRAMPED))
        self._spaced = {
            ord(letter): letter + " " * round((right - advance) / max(1, space[4]) + 0.3)
            for letter, (_left, right, _bottom, _top, advance) in zip(_CRAMPED, cramped, strict=True)
            if right - advance > pixels / 8
        }

    def size(self, text: str) -> tuple[int, int]:  # type: ignore[override]
        return super().size(text.translate(self._spaced))

    def render(self, text: str, antialias: bool, colour: ColorLike) -> pygame.Surface:  # type: ignore[override]
        return super().render(text.translate(self._spaced), antialias, colour)


@lru_cache(128)
def font(face: Face, pixels: int) -> pygame.Font:
    return _Font(FILES[face], pixels)
