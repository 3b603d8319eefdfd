"""Pictures kept on disk from one launch to the next. Whatever is wrong with a file, it is just painted again."""

import hashlib
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import pygame
from msgspec import DecodeError, msgpack

from game.content.library import home

#: Of each kind, which is what a name has before its hyphen.
MOST_KEPT = 4
#: Pictures, and plain data about them.
Album = tuple[list[pygame.Surface], Any]
#: Each picture's size, whether it is blended, and its pixels as they are: unpacking a PNG would take too long.
_Packed = tuple[list[tuple[tuple[int, int], bool, memoryview]], Any]


def named(kind: str, looks: object) -> str:
    """For what is told apart by the `repr` of that."""
    return f"{kind}-{hashlib.sha256(repr(looks).encode()).hexdigest()[:24]}"


def kept(name: str, paint: Callable[[], pygame.Surface], painter: Path) -> pygame.Surface:
    """`name` must tell apart all that `paint` can make. A change to the art, or to the file `painter`, is noticed."""
    (image,), _ = kept_together(name, lambda: ([paint()], None), painter)
    return image


def kept_together(name: str, paint: Callable[[], Album], painter: Path) -> Album:
    path = home() / "cache" / f"{name}.pixels"
    with suppress(OSError, DecodeError):
        content = memoryview(path.read_bytes())
        if content[:4] == _checksum(content[4:], painter):
            pictures, notes = msgpack.decode(content[4:], type=_Packed)
            return [_unpacked(*each) for each in pictures], notes
    images, notes = paint()
    body = msgpack.encode((list(map(_packed, images)), notes))
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            file.writelines((_checksum(body, painter), body))
        alike = path.parent.glob(f"{name.partition('-')[0]}*.pixels")
        for old in sorted(alike, key=lambda each: each.stat().st_mtime)[:-MOST_KEPT]:
            old.unlink()
    return images, notes


def _packed(image: pygame.Surface) -> tuple[tuple[int, int], bool, bytes]:
    return image.size, bool(image.get_flags() & pygame.SRCALPHA), pygame.image.tobytes(image, "BGRA")


def _unpacked(size: tuple[int, int], blended: bool, pixels: memoryview) -> pygame.Surface:
    image = pygame.image.frombuffer(pixels, size, "BGRA")
    return image.convert_alpha() if blended else image.convert()


def _checksum(body: bytes | memoryview, painter: Path) -> bytes:
    edition = f"{painter.stat().st_mtime_ns} {_edition_of_art()}"
    return zlib.crc32(body, zlib.crc32(edition.encode())).to_bytes(4)


@cache
def _edition_of_art() -> list[int]:
    figures = Path(str(files("game.assets"))) / "figures"
    sources = (*Path(__file__).parent.rglob("*.py"), *figures.rglob("*.*"))
    return sorted(source.stat().st_mtime_ns for source in sources)
