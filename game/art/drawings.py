"""Reads the SVG files in `assets/`."""

import re
from difflib import get_close_matches
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

from game.art.svg import Box
from game.content.model import ContentError

_DOCUMENT = re.compile(r'<svg[^>]*viewBox="([^"]+)"[^>]*>(.*)</svg>', re.DOTALL)


class Drawing(NamedTuple):
    body: str
    box: Box


@lru_cache(32)
def names(folder: str) -> tuple[str, ...]:
    found = (file.name for file in (files("game.assets") / folder).iterdir())
    return tuple(sorted(name.removesuffix(".svg") for name in found if name.endswith(".svg")))


def require(name: str, known: tuple[str, ...], place: str) -> None:
    """Raises `ContentError`, suggesting the nearest name, unless `name` is known."""
    if name not in known:
        (nearest,) = get_close_matches(name, known, n=1, cutoff=0)
        raise ContentError(f'assets/{place} has no "{name}". Did you mean "{nearest}"?')


@lru_cache(512)
def drawing(folder: str, name: str) -> Drawing:
    require(name, names(folder), folder)
    document = _DOCUMENT.search((files("game.assets") / folder / f"{name}.svg").read_text("utf-8"))
    if document is None:
        raise ContentError(f"assets/{folder}/{name}.svg needs an <svg> element with a viewBox.")
    x, y, width, height = map(float, document[1].split())
    return Drawing(document[2], (x, y, width, height))
