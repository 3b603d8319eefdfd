"""The lab's charts on parchment."""

from pygame import Rect

from game.art.palette import LIVERY, PAPER_EDGE, mix
from game.lab.charts import At, Box, Face, Ink, Mark
from game.ui.kit import theme
from game.ui.kit.layout import take_bottom
from game.ui.kit.page import CENTRE, Page
from game.ui.workshop import plotting
from game.ui.workshop.plotting import DIAMOND, GRID, PENS, ROUND, Pen

INKS: dict[Ink, str] = {
    "words": theme.SEPIA,
    "faded": theme.FADED,
    "grid": GRID,
    "plain": PENS[0].colour,
    "baseline": theme.FADED,
    "clear": "#b04a00",
    "winning": LIVERY["blue"].main,
    "losing": theme.GRADE["failure"],
}


class PageCanvas:
    def __init__(self, page: Page) -> None:
        self._page = page

    def fill(self, box: Box, ink: Ink, strength: float = 1) -> None:
        self._page.fill(Rect(box), mix(PAPER_EDGE, INKS[ink], strength))

    def mark(self, mark: Mark, centre: At) -> None:
        pen = Pen(INKS[mark], "none", DIAMOND if mark == "clear" else ROUND, hollow=mark == "baseline")
        plotting.mark(self._page, pen, centre)

    def text(self, text: str, at: At, size: int, ink: Ink, face: Face, align: float, most: float) -> None:
        self._page.text(text, at, size, INKS[ink], face, align, most)

    def heading(self, text: str, box: Box, size: int) -> None:
        cell = Rect(box)
        foot = take_bottom(cell, min(cell.height, self._page.height_of(text, cell.width, size, "serif")))
        self._page.paragraph(text, foot, size, theme.SEPIA, "serif", CENTRE)

    def width_of(self, text: str, size: int) -> float:
        return self._page.width_of(text, size)

    def explain(self, box: Box, title: str, sentence: str) -> None:
        self._page.control(Rect(box), tip=(title, sentence))
