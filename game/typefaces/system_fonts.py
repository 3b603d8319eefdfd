"""The computer's own fonts, for the letters that the game's lack. They are not looked at until one is needed."""

import os
import sys
from functools import cache, lru_cache
from pathlib import Path

from game.typefaces import SANS
from game.typefaces.font_files import FontFile, font_file, has

#: The starts of the names of the families that each system made for its own screens. They go best with ours.
PREFERRED = (
    *("Segoe UI", "Nirmala", "Leelawadee", "Yu Gothic", "Microsoft YaHei", "Malgun"),
    *("Hiragino Sans", "Apple SD", "Kohinoor", "Geeza", "Arial"),
    "Noto Sans",
)
WEIGHT = 600
#: Of the game's fonts, it has the most letters.
FULLEST = SANS / "SourceSansPro-Semibold.ttf"


def folders() -> list[Path]:
    if sys.platform == "win32":
        return [
            Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"),
            Path.home() / "AppData/Local/Microsoft/Windows/Fonts",
        ]
    if sys.platform == "darwin":
        fetched = Path("/System/Library/AssetsV2").glob("com_apple_MobileAsset_Font*")
        return [
            Path("/System/Library/Fonts"),
            Path("/Library/Fonts"),
            Path.home() / "Library/Fonts",
            *fetched,
        ]
    own = (Path.home() / ".local/share/fonts", Path.home() / ".fonts")
    return [Path("/usr/share/fonts"), Path("/usr/local/share/fonts"), *own]


@lru_cache(1024)
def font_with(letters: str) -> FontFile | None:
    """The best that has them all."""
    if has(FULLEST, letters):
        return font_file(FULLEST)
    return next((each for each in installed() if has(each.path, letters)), None)


@cache
def installed() -> list[FontFile]:
    """From the best."""
    found = (
        font_file(Path(folder, name))
        for root in folders()
        for folder, _folders, names in os.walk(root)
        for name in names
        if name.lower().endswith((".ttf", ".otf", ".ttc"))
    )
    # macOS has a font of boxes, which claims every letter.
    return sorted((each for each in found if each and "LastResort" not in each.family), key=_rank)


def _rank(font: FontFile) -> tuple[object, ...]:
    return not font.plain, not font.family.startswith(PREFERRED), abs(font.weight - WEIGHT), font.path
