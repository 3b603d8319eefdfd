"""Pictures kept on disk from one launch to the next. Whatever is wrong with a file, it is just painted again."""

import struct
import zlib
from collections.abc import Callable
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

import pygame

from game.content.library import home

MOST_KEPT = 4
#: The width, the height and a checksum. The pixels follow as they are: unpacking a PNG would take too long.
_HEADER = struct.Struct("<III")


def kept(name: str, paint: Callable[[], pygame.Surface], painter: Path) -> pygame.Surface:
    """`name` must tell apart all that `paint` can make. A change to the art, or to the file `painter`, is noticed."""
    path, edition = home() / "cache" / f"{name}.pixels", _edition(painter)
    with suppress(OSError, ValueError, struct.error):
        content = memoryview(path.read_bytes())
        (width, height, checksum), pixels = _HEADER.unpack_from(content), content[_HEADER.size :]
        if checksum == _checksum((width, height), pixels, edition):
            return pygame.image.frombuffer(pixels, (width, height), "BGRA").convert_alpha()
    image = paint()
    pixels = memoryview(pygame.image.tobytes(image, "BGRA"))
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_HEADER.pack(*image.size, _checksum(image.size, pixels, edition)) + pixels)
        for old in sorted(path.parent.glob("*.pixels"), key=lambda each: each.stat().st_mtime)[:-MOST_KEPT]:
            old.unlink()
    return image


def _checksum(size: tuple[int, int], pixels: memoryview, edition: str) -> int:
    return zlib.crc32(pixels, zlib.crc32(f"{size} {edition}".encode()))


def _edition(painter: Path) -> str:
    figures = Path(str(files("game.assets"))) / "figures"
    sources = (painter, *Path(__file__).parent.rglob("*.py"), *figures.rglob("*.*"))
    return str(sorted(source.stat().st_mtime_ns for source in sources))
