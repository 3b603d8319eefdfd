"""The typefaces: Source Serif for names and titles, Source Sans for all else."""

from functools import lru_cache
from importlib.resources import files
from typing import Literal

import pygame

Face = Literal["title", "serif", "sans", "bold", "black"]

_FILES: dict[Face, tuple[str, str]] = {
    "title": ("font_source_serif_pro", "SourceSerifPro-Black"),
    "serif": ("font_source_serif_pro", "SourceSerifPro-Bold"),
    "sans": ("font_source_sans_pro", "SourceSansPro-Semibold"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Bold"),
    "black": ("font_source_sans_pro", "SourceSansPro-Black"),
}


@lru_cache(128)
def font(face: Face, pixels: int) -> pygame.Font:
    package, name = _FILES[face]
    return pygame.Font(str(files(package) / "files" / f"{name}.ttf"), pixels)
