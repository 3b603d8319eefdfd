"""Reads the SVG files in `assets/`."""

import re
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

from game.art.svg import Box
from game.content.model import ContentError, unknown

_DOCUMENT = re.compile(r'<svg[^>]*viewBox="([^"]+)"[^>]*>(.*)</svg>', re.DOTALL)


class Drawing(NamedTuple):
    body: str
    box: Box


@lru_cache(32)
def names(folder: str) -> tuple[str, ...]:
    found = (file.name for file in (files("game.assets") / folder).iterdir())
    return tuple(sorted(name.removesuffix(".svg") for name in found if name.endswith(".svg")))


@lru_cache(512)
def drawing(folder: str, name: str) -> Drawing:
    if name not in names(folder):
        raise ContentError(f"assets/{folder}: {unknown('drawing', name, names(folder))}")
    document = _DOCUMENT.search((files("game.assets") / folder / f"{name}.svg").read_text("utf-8"))
    if document is None:
        raise ContentError(f"assets/{folder}/{name}.svg needs an <svg> element with a viewBox.")
    x, y, width, height = map(float, document[1].split())
    return Drawing(document[2], (x, y, width, height))
