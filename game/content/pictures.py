"""The user's own pictures, in the folder `pictures/`. Content names each by its file's name, such as `troll.png`."""

import re
import struct
import zlib
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated
from xml.etree import ElementTree

from msgspec import Meta

from game.content.mistakes import unreadable
from game.content.model import ContentError, fold, unknown
from game.language import N_, _
from game.language.figures import numeral

FOLDER = "pictures"
ENDINGS = (".png", ".svg")
MOST_BYTES = {".png": 8_000_000, ".svg": 1_000_000}
MOST_PIXELS = 4096  # on a side
#: In an SVG, counting each time that a `use` repeats one.
MOST_SHAPES = 20_000

#: Empty where there is none.
PictureName = Annotated[
    str,
    Meta(
        pattern=r"^$|^[^/\\]+\.(png|svg)$",
        max_length=100,
        description=N_('the name of a PNG or SVG file in your folder pictures, such as "troll.png"'),
        extra={"fold": True},
    ),
]

_PNG = b"\x89PNG\r\n\x1a\n"
_SVG = "http://www.w3.org/2000/svg"
_OUTER_STYLE = re.compile(r"""@import[^;]*|url\(\s*+["']?+(?!#|data:)[^)]*\)""", re.IGNORECASE)


def is_picture(name: str) -> bool:
    return fold(name).endswith(ENDINGS)


def pictures_in(root: Path) -> dict[str, Path]:
    """By the name that content gives, in which letter case does not count."""
    with suppress(OSError):
        folders = [each for each in sorted(root.iterdir()) if fold(each.name) == FOLDER and each.is_dir()]
        paths = (path for folder in folders for path in sorted(folder.iterdir()))
        return {fold(path.name): path for path in paths if is_picture(path.name) and path.name[0] != "."}
    return {}


def pictures_named(value: object, place: str = "") -> Iterator[tuple[str, str]]:
    """Each that a file's tables name, at any depth, after its place in them."""
    if isinstance(value, dict):
        for key, each in value.items():
            if fold(key) in ("picture", "icon") and isinstance(each, str) and is_picture(each):
                yield f"{place}: {fold(key)}", fold(each)
            else:
                yield from pictures_named(each, f"{place}: {fold(key)}")
    elif isinstance(value, list | tuple):
        for number, each in enumerate(value, 1):
            yield from pictures_named(each, f"{place} {number}")


def path_of(name: str, root: Path) -> Path:
    if not (path := (known := pictures_in(root)).get(name)):
        advice = _("Pictures go in {folder}").format(folder=root / FOLDER)
        raise ContentError(f"{unknown('picture', name, known)} {advice}")
    return path


def read_picture(path: Path) -> bytes:
    """The content of a sound picture. Otherwise a `ContentError` says what is wrong."""
    try:
        status = path.stat()
        if not path.is_file():
            raise ValueError(_("it is not a file"))
        if status.st_size > (most := MOST_BYTES[fold(path.suffix)]):
            raise ValueError(
                _("it is over the limit of {most} bytes. Save it smaller.").format(most=numeral(most))
            )
        return _vetted(path, status.st_mtime_ns, status.st_size)
    except OSError as error:
        raise ContentError(unreadable(path, error)) from None
    except ValueError as mistake:
        raise ContentError(f"{path}: {mistake}") from None


@lru_cache(8)
def _vetted(path: Path, *edition: int) -> bytes:
    if not (content := path.read_bytes()):
        raise ValueError(_("it is empty"))
    return _sound_png(content) if fold(path.suffix) == ".png" else _sound_svg(content)


def _sound_png(content: bytes) -> bytes:
    if not content.startswith(_PNG):
        raise ValueError(
            _("it is not a PNG, whatever its name says. Export it as a PNG from a drawing program.")
        )
    at, kind = len(_PNG), b""
    while kind != b"IEND":
        end = at + 8 + int.from_bytes(content[at : at + 4])
        if end + 4 > len(content):
            raise ValueError(_("it is cut short: its end is missing"))
        kind = content[at + 4 : at + 8]
        if zlib.crc32(content[at + 4 : end]) != int.from_bytes(content[end : end + 4]):
            raise ValueError(_("it is damaged. Export it again."))
        at = end + 4
    if content[12:16] != b"IHDR" or b"IDAT" not in content:
        raise ValueError(_("it is damaged. Export it again."))
    width, height = struct.unpack_from(">II", content, 16)
    if not 0 < min(width, height) <= max(width, height) <= MOST_PIXELS:
        raise ValueError(
            _("it is {width} by {height} pixels, and a side can have 1 to {most}").format(
                width=numeral(width), height=numeral(height), most=numeral(MOST_PIXELS)
            )
        )
    return content


def _sound_svg(content: bytes) -> bytes:
    """Written out afresh, so that whatever draws it sees just what was vetted: no entities, in plain UTF-8."""
    try:
        drawing = ElementTree.fromstring(content.lstrip(b" \t\r\n"))
    except ElementTree.ParseError as error:
        line, column = error.position
        cause = _("it is not valid SVG: its XML breaks off at line {line}, column {column}")
        raise ValueError(cause.format(line=line, column=column + 1)) from None
    except (LookupError, ValueError):
        raise ValueError(_("it is not valid SVG: its encoding is not known. Save it as UTF-8.")) from None
    if _plain(drawing.tag) != "svg":
        raise ValueError(_("it is XML, but not SVG"))
    for element in drawing.iter():
        _refuse_outer(element)
        element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
    drawing.set("xmlns", _SVG)  # one that was cut from a web page has none
    try:
        if _shapes(drawing) > MOST_SHAPES:
            raise ValueError(
                _("it has over {most} shapes. Export it as a PNG.").format(most=numeral(MOST_SHAPES))
            )
        return ElementTree.tostring(drawing)
    except RecursionError:
        raise ValueError(_("it is nested too deeply, or a part of it uses itself")) from None


def _plain(name: str) -> str:
    return name.rpartition("}")[2]


def _link(element: ElementTree.Element) -> str:
    return next((value.strip() for key, value in element.items() if _plain(key) == "href"), "")


def _refuse_outer(element: ElementTree.Element) -> None:
    tag, links = (
        _plain(element.tag),
        [value.strip() for key, value in element.items() if _plain(key) == "href"],
    )
    styles = [*element.attrib.values(), (element.text or "") * (tag == "style")]
    outer = [each for each in links if tag != "a" and not each.startswith(("#", "data:"))]
    outer += [found[0] for style in styles if (found := _OUTER_STYLE.search(style))]
    if outer:
        raise ValueError(
            _("it refers to something outside itself: {outer}. Embed that, or export a PNG.").format(
                outer=outer[0][:80]
            )
        )
    for link in (each for each in links if each.startswith("data:")):
        try:
            _sound_png(b64decode(link.partition(",")[2]))
        except ValueError:
            raise ValueError(
                _(
                    "a picture inside it is not a sound PNG of up to {most} pixels a side. Export it all as a PNG."
                ).format(most=numeral(MOST_PIXELS))
            ) from None


def _shapes(drawing: ElementTree.Element) -> int:
    by_link = {f"#{each.get('id')}": each for each in drawing.iter() if each.get("id")}

    @cache
    def count(element: ElementTree.Element) -> int:
        used = by_link.get(_link(element)) if _plain(element.tag) == "use" else None
        return 1 + sum(map(count, element)) + (0 if used is None else count(used))

    return count(drawing)
