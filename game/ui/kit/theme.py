"""The colours and boxes of the interface."""

from functools import cache
from typing import NamedTuple

from game.art.palette import BRASS, CREAM, GOLD, INK, LIVERY, mix
from game.content.model import Side
from game.dice.results import Grade

DIM = "#bdb4c4"
FAINT = "#8b8297"
LABEL = "#dcc28c"
NIGHT = "#120e18"
TRACK = "#2e2738"
GOOD, BAD = "#cdf073", "#ff8a7a"
#: White with a cold cast, as gold is too close to amber to mark anything on the board.
FOCUS = "#e9fbff"

# On parchment.
SEPIA, FADED, RULED = "#2e2228", "#6b5a45", "#b09b72"
GOOD_INK, BAD_INK = "#1c6048", "#a3241f"

GRADE: dict[Grade, str] = {
    "mishap": "#7c1a20",
    "failure": "#c8352e",
    "partial": "#8cc4b2",
    "full": "#1f7468",
    "critical": "#ffdf70",
}
#: The same, for lettering on a dark ground.
GRADE_LIGHT: dict[Grade, str] = {
    "mishap": "#ff6a5a",
    "failure": "#ff9c8c",
    "partial": "#c4e6da",
    "full": "#6fe0c0",
    "critical": "#ffdf70",
}
SIDE_LIGHT: dict[Side, str] = {"blue": LIVERY["blue"].light, "amber": "#ffbb4d"}


class Style(NamedTuple):
    top: str
    bottom: str
    edge: str = "none"
    edge_width: float = 2
    radius: int = 7
    #: A lighter line inside the edge, from 0 to 1.
    sheen: float = 0
    opacity: float = 1
    #: Cut corners, brass studs and a shadow.
    framed: bool = False
    #: For lettering on it.
    ink: str = CREAM


def flat(colour: str, radius: int = 5, edge: str = "none", opacity: float = 1) -> Style:
    return Style(colour, colour, edge, radius=radius, opacity=opacity)


@cache
def liveried(side: Side) -> Style:
    main, dark, light = LIVERY[side]
    if side == "blue":
        return Style(mix(main, light, 0.12), dark, INK, 2.5, sheen=0.3, ink="#ffffff")
    return Style(mix(main, light, 0.3), mix(main, dark, 0.45), INK, 2.5, sheen=0.5, ink=INK)


PANEL = Style("#332a3e", "#1d1826", BRASS, framed=True)
PARCHMENT = Style("#f5ebd0", "#e4d1a6", BRASS, framed=True, ink=SEPIA)
WELL = Style(NIGHT, "#191422", "#40364e", 1.5)
TIP = Style("#251e30", "#17121f", LABEL, 1.5, 8)
BUTTON = Style("#544864", "#352d43", NIGHT, 2.5, sheen=0.2)
CHOSEN = Style("#ffe9a0", "#d9a23c", NIGHT, 2.5, sheen=0.7, ink=INK)
BARRED = Style("#2b2535", "#221d2b", NIGHT, 2.5, sheen=0.06, ink=FAINT)
PRIMARY = liveried("blue")
DANGER = Style("#b03a32", "#6e1a1c", NIGHT, 2.5, sheen=0.25, ink="#ffffff")
ROW = Style("#3b3248", "#2f283b", radius=6)
KEY = Style(CREAM, "#ddd0ae", INK, 2, 5, ink=INK)
#: Where there is a row of them.
QUIET_KEY = Style(NIGHT, NIGHT, "#6d5c4a", 1.5, 5, ink=LABEL)
BADGE = Style(GOLD, GOLD, INK, 2.5, 5, ink=INK)
HOVER = flat("#ffffff", 7, opacity=0.12)
RING = Style("none", "none", FOCUS, 3.5, 10)
