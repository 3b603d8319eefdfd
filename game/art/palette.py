"""The game's colours. Colour never works alone: blue is round and amber is spiked."""

from typing import NamedTuple

import pygame

from game.content.model import PoolId, Side

INK = "#1d1622"
CREAM = "#f6ecd2"
PAPER_EDGE = "#fff6dc"
BRASS = "#b8965a"
GOLD = "#ffd968"


class Livery(NamedTuple):
    main: str
    dark: str
    light: str


#: Parts in `assets/` are drawn in blue; amber replaces those three strings.
LIVERY: dict[Side, Livery] = {
    "blue": Livery("#2f6fd6", "#1f428f", "#9ccbff"),
    "amber": Livery("#f5a623", "#b8621a", "#ffe9a8"),
}
POOL: dict[PoolId, str] = {"health": "#ff5a4d", "stamina": "#b5dc55", "resolve": "#b58cff"}


def mix(start: str, end: str, share: float) -> str:
    colour = pygame.Color(start).lerp(end, min(1.0, max(0.0, share)))
    return f"#{colour.r:02x}{colour.g:02x}{colour.b:02x}"
