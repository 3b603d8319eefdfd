"""The typefaces: Source Serif for names and titles, Source Sans for all else."""

from functools import lru_cache
from pathlib import Path
from typing import Literal

import pygame

from game.typefaces import SANS, SERIF

Face = Literal["title", "serif", "sans", "bold", "black"]

FILES: dict[Face, Path] = {
    "title": SERIF / "SourceSerifPro-Black.ttf",
    "serif": SERIF / "SourceSerifPro-Bold.ttf",
    "sans": SANS / "SourceSansPro-Semibold.ttf",
    "bold": SANS / "SourceSansPro-Bold.ttf",
    "black": SANS / "SourceSansPro-Black.ttf",
}


@lru_cache(128)
def font(face: Face, pixels: int) -> pygame.Font:
    return pygame.Font(FILES[face], pixels)
