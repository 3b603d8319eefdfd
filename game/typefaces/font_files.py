"""What an OpenType file says of itself: its name, its weight and the letters that it has.

fontTools would add 30 MB for these three tables, and HarfBuzz's bindings are not made for Windows on ARM.
"""

import struct
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

#: The platforms and encodings of a `cmap` that are Unicode, from the fullest.
_UNICODE = ((3, 10), (0, 4), (3, 1), (0, 3))
_WINDOWS, _MACINTOSH, _ENGLISH = 3, 1, 0x409
_FAMILY, _TYPOGRAPHIC_FAMILY = 1, 16
_NORMAL_WIDTH, _ITALIC_BIT = 5, 1


class FontFile(NamedTuple):
    path: Path
    family: str
    #: 400 is regular, and 700 bold.
    weight: int
    #: Neither slanted, narrow nor wide.
    plain: bool


@cache
def font_file(path: Path) -> FontFile | None:
    """Of a collection, the first font, as pygame opens no other. None if it is damaged, or has only bitmaps."""
    try:
        places = _places(path)
        if not places.keys() & {b"glyf", b"CFF ", b"CFF2"} or places.keys() & {b"CBDT", b"sbix"}:
            return None
        weight, width, selection = struct.unpack_from(">4xHH54xH", _table(path, b"OS/2"))
        plain = width == _NORMAL_WIDTH and not selection & _ITALIC_BIT
        return FontFile(path, _family(_table(path, b"name")), weight, plain)
    except (OSError, struct.error, KeyError, ValueError):
        return None


def has(path: Path, letters: str) -> bool:
    firsts, lasts = _stretches(path)
    return all(bisect_right(firsts, code) > bisect_left(lasts, code) for code in map(ord, letters))


@cache
def _stretches(path: Path) -> tuple[Sequence[int], Sequence[int]]:
    """Packed, as they are kept for every font that was tried."""
    try:
        spans = list(_spans(_table(path, b"cmap")))
    except (OSError, struct.error, KeyError):
        spans = []
    return array("L", (first for first, _last in spans)), array("L", (last for _first, last in spans))


@cache
def _places(path: Path) -> dict[bytes, tuple[int, int]]:
    with path.open("rb") as file:
        kind, first = struct.unpack(">4s8xI", file.read(16))
        file.seek(first if kind == b"ttcf" else 0)
        (count,) = struct.unpack(">4xH6x", file.read(12))
        return {tag: (at, size) for tag, at, size in struct.iter_unpack(">4s4xII", file.read(16 * count))}


def _table(path: Path, tag: bytes) -> bytes:
    at, size = _places(path)[tag]
    with path.open("rb") as file:
        file.seek(at)
        return file.read(min(size, path.stat().st_size))


def _family(table: bytes) -> str:
    count, strings = struct.unpack_from(">2xHH", table)
    _rank, at, size, platform = max(
        ((name, platform, language == _ENGLISH), strings + at, size, platform)
        for platform, language, name, size, at in struct.iter_unpack(">H2xHHHH", table[6 : 6 + 12 * count])
        if name in (_FAMILY, _TYPOGRAPHIC_FAMILY)
    )
    return table[at : at + size].decode("mac-roman" if platform == _MACINTOSH else "utf-16-be", "replace")


def _spans(cmap: bytes) -> Iterator[tuple[int, int]]:
    """The first and last code of each stretch that has glyphs, in order."""
    (count,) = struct.unpack_from(">2xH", cmap)
    starts = {(kind, code): at for kind, code, at in struct.iter_unpack(">HHI", cmap[4 : 4 + 8 * count])}
    table = next((cmap[starts[each] :] for each in _UNICODE if each in starts), b"")
    (form,) = struct.unpack_from(">H", table)
    if form == 12:
        (count,) = struct.unpack_from(">I", table, 12)
        for first, last, glyph in struct.iter_unpack(">III", table[16 : 16 + 12 * count]):
            if glyph or first < last:
                yield first if glyph else first + 1, last
    elif form == 4:
        (size,) = struct.unpack_from(">H", table, 6)
        columns = (14, 16 + size, 16 + 3 * size)
        rows = zip(*(struct.unpack_from(f">{size // 2}H", table, at) for at in columns), strict=True)
        for row, (last, first, offset) in enumerate(rows):
            if first == 0xFFFF:  # the mark of the end
                continue
            if not offset:
                yield first, last
                continue
            glyphs = struct.unpack_from(f">{last - first + 1}H", table, columns[2] + 2 * row + offset)
            yield from ((code, code) for code, glyph in enumerate(glyphs, first) if glyph)
