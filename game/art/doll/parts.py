"""One part of a doll, in the colours of whoever wears it."""

from typing import NamedTuple

from game.art.drawings import Drawing, drawing
from game.art.palette import LIVERY, mix
from game.content.model import Side

#: Bare skin is drawn in these two colours, which each head's own replace.
SKIN = "#efb88f"
_SKIN_SHADE = "#cf8c69"


class Part(NamedTuple):
    folder: str
    name: str
    skin: str = SKIN


def coloured(part: Part, side: Side) -> Drawing:
    body, box = drawing(f"figures/{part.folder}", part.name)
    swaps = dict(zip(LIVERY["blue"], LIVERY[side], strict=True))
    swaps |= {SKIN: part.skin, _SKIN_SHADE: mix(part.skin, "#5a2420", 0.3)}
    for drawn, worn in swaps.items():
        body = body.replace(drawn, worn)
    return Drawing(body, box)
