"""Everything is drawn as in a green summer. Another climate repaints whatever is green, by how light it is."""

import re
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import pygame

from game.art.palette import mix
from game.hexes.board import Climate

#: Gives a drawing, or one colour, repainted.
Repaint = Callable[[str], str]

_COLOUR = re.compile(r"#[0-9a-f]{6}")
_GREEN_HUES, _LEAST_SATURATION = (52, 170), 14


class Paints(NamedTuple):
    turf: Repaint
    leaves: Repaint


def _shades(*colours: str) -> Repaint:
    """`colours` are for evenly spaced lightnesses, from black to white. Their order keeps heights readable."""

    @cache
    def shade(drawn: str) -> str:
        colour = pygame.Color(drawn)
        hue, saturation, _, _ = colour.hsva
        if not (_GREEN_HUES[0] <= hue <= _GREEN_HUES[1] and saturation >= _LEAST_SATURATION):
            return drawn
        spans = list(pairwise(colours))
        along = colour.grayscale().r / 256 * len(spans)
        return mix(*spans[int(along)], along % 1)

    return lambda drawing: _COLOUR.sub(lambda found: shade(found[0]), drawing)


PAINTS: dict[Climate, Paints] = {
    "green": Paints(str, str),
    "autumn": Paints(
        _shades("#140c08", "#4d3d1e", "#84732f", "#b59d4c", "#dcc27e", "#fff3d0"),
        _shades("#120808", "#5e2020", "#b4481f", "#e89a34", "#f6d070", "#fff3d0"),
    ),
    "snow": Paints(
        _shades("#141a2c", "#52668a", "#8fa4c0", "#b9c9dc", "#dfe8f2", "#ffffff"),
        _shades("#0a1018", "#1c3a40", "#4f7f80", "#e2eef6", "#f8fcff", "#ffffff"),
    ),
    "fen": Paints(
        _shades("#080e10", "#233a36", "#47654f", "#75906a", "#adba94", "#eef2da"),
        _shades("#060c10", "#1b3338", "#37605a", "#79a084", "#b6c9a4", "#eef2da"),
    ),
    "heath": Paints(
        _shades("#100a14", "#41304a", "#755c76", "#a48c94", "#d0c0b4", "#fff6e6"),
        _shades("#0c0e10", "#2a3a32", "#566a42", "#9aa258", "#d0cc88", "#fff6e6"),
    ),
    "ash": Paints(
        _shades("#0c0a0c", "#332c30", "#5c5251", "#8c7f77", "#bfb2a4", "#f6ecdc"),
        _shades("#080608", "#231c20", "#46363a", "#8a5a44", "#c88a54", "#f6ecdc"),
    ),
}
