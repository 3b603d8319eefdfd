"""The sizes of paper, and of what stands on it. All are in millimetres."""

from typing import Literal, NamedTuple

Paper = Literal["a4", "letter"]


class Size(NamedTuple):
    name: str
    width: float
    height: float


PAPERS: dict[Paper, Size] = {"a4": Size("A4", 210, 297), "letter": Size("Letter", 215.9, 279.4)}

#: Printers cannot reach the very edge. The foot of a page is wider, as it has a line of its own.
MARGIN, FOOT = 10, 16
#: From one flat side to the other.
HEX_WIDTH = 30
#: From spike to spike, or across a round base.
BASE_WIDTH = 27
