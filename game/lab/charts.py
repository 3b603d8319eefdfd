"""The charts of a set of findings: what is in each, and where. The window and `pictures` only supply a `Canvas`.

Sizes are in points, of which the usual letter is 20.
"""

from collections.abc import Sequence
from itertools import groupby
from math import ceil, floor, log10
from typing import Literal, NamedTuple, Protocol

from game.lab.aims import Aim
from game.lab.findings import Column, Figure, Findings, Tuned
from game.lab.measures import CHOICES, LESSONS, LIKED_BATTLES, LIKING, PEOPLES_OWN, WARRIORS
from game.language import _
from game.language.figures import numeral, per_cent
from game.narration.words import prose
from game.saves.playtest import RATINGS

TITLE, AXIS = 34, 26
LINE, BAR = 30, 40  # the height of a row, without a bar and with one
SHORT_LABELS, LONG_LABELS, FIGURES = 200, 370, 214  # the widths of what is beside a plot
GRID_LABEL, GRID_HEADINGS, GRID_ROW, GRID_GAP = 210, 76, 64, 6
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

Mark = Literal["plain", "baseline", "clear"]
Ink = Literal[Mark, "words", "faded", "grid", "winning", "losing"]
Face = Literal["sans", "black", "serif"]
At = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Canvas(Protocol):
    def fill(self, box: Box, ink: Ink, strength: float = 1) -> None: ...

    def mark(self, mark: Mark, centre: At) -> None:
        """A dot, a hollow dot for the baseline, or a diamond for a clear difference."""

    def text(self, text: str, at: At, size: int, ink: Ink, face: Face, align: float, most: float) -> None:
        """One line, `at` the middle of its capitals, and no wider than `most`."""

    def heading(self, text: str, box: Box, size: int) -> None:
        """Wrapped and centred, at the foot of the box."""

    def width_of(self, text: str, size: int) -> float: ...

    def explain(self, box: Box, title: str, sentence: str) -> None:
        """For whoever points there."""


class Line(NamedTuple):
    label: str
    figure: Figure
    #: From the baseline.
    change: Figure | None = None
    baseline: bool = False
    aim: Aim | None = None

    @property
    def mark(self) -> Mark:
        return "baseline" if self.baseline else "clear" if self.change and self.change.clear else "plain"


class Chart(NamedTuple):
    """Figures with their intervals, on one scale."""

    title: str
    lines: Sequence[Line]
    ticks: Sequence[float]
    bars: bool = False

    @property
    def height(self) -> int:
        return TITLE + (BAR if self.bars else LINE) * len(self.lines) + AXIS

    def labels_width(self, canvas: Canvas) -> int:
        widest = max(canvas.width_of(line.label, 20) for line in self.lines)
        return LONG_LABELS if self.bars or widest > SHORT_LABELS else SHORT_LABELS

    def draw(self, canvas: Canvas, corner: At, width: float) -> None:
        (left, top), labels, step = corner, self.labels_width(canvas), BAR if self.bars else LINE
        canvas.text(self.title, (left, top + TITLE / 2), 22, "words", "black", LEFT, width)
        plot = Box(left + labels + 28, top + TITLE, width - labels - FIGURES - 58, step * len(self.lines))
        self._draw_scale(canvas, plot)
        for row, line in enumerate(self.lines):
            y, clear = plot.y + (row + 0.5) * step, line.mark == "clear"
            canvas.explain(
                Box(left, y - step / 2, labels, step), line.label, (line.change or line.figure).sentence
            )
            canvas.text(line.label, (left + labels, y), 20, "words", "sans", RIGHT, labels)
            ink: Ink = "clear" if clear else "words"
            at = left + width - FIGURES, y
            canvas.text(line.figure.text, at, 20, ink, "black" if clear else "sans", LEFT, FIGURES)
            self._draw_interval(canvas, plot, line, y)

    def _across(self, plot: Box, value: float) -> int:
        return round(plot.x + plot.width * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]))

    def _draw_scale(self, canvas: Canvas, plot: Box) -> None:
        foot, room = plot.y + plot.height, plot.width / (len(self.ticks) - 1)
        if aim := self.lines[0].aim:
            low, high = self._across(plot, aim.low), self._across(plot, aim.high)
            canvas.fill(Box(low, plot.y, high - low, plot.height), "clear", 0.3)
        for value in self.ticks:
            x = self._across(plot, value)
            canvas.fill(Box(x, plot.y, 1, plot.height), "grid")
            text = (
                per_cent(numeral(value * 100, ".4g")) if self.lines[0].figure.share else numeral(value, ".6g")
            )
            canvas.text(text, (x, foot + AXIS / 2), 18, "faded", "sans", CENTRE, room)
        canvas.fill(Box(plot.x, foot, plot.width + 1, 1), "faded")

    def _draw_interval(self, canvas: Canvas, plot: Box, line: Line, y: float) -> None:
        figure = line.figure
        if figure.estimate is None:
            return
        x = self._across(plot, figure.estimate)
        if self.bars:
            canvas.fill(Box(plot.x, y - 14, x - plot.x, 29), line.mark, 0.3)
        if line.baseline:
            canvas.fill(Box(x, plot.y, 1, plot.height), "faded")
        if figure.low is not None and figure.high is not None:
            low, high = self._across(plot, figure.low), self._across(plot, figure.high)
            for stroke in (low, y - 1, high - low, 3), (low - 1, y - 6, 2, 13), (high - 1, y - 6, 2, 13):
                canvas.fill(Box(*stroke), line.mark)
        canvas.mark(line.mark, (x, y + 0.5))


def charts_of(findings: Findings, places: Sequence[int]) -> list[Chart]:
    """Of the measures at those places in each column.

    One column has a chart of its shares and one of its numbers. Several have a chart for each measure.
    """
    columns = findings.columns
    if len(columns) == 1:
        figures = [columns[0].figures[place] for place in places]
        return [
            Chart(title, lines, _scale(lines, from_zero=True), bars=True)
            for share, title in ((True, _("How often")), (False, _("On average")))
            if (lines := [Line(each.label, each) for each in figures if each.share == share])
        ]
    if findings.kind == "playtest":
        own = [each for place in places if (each := columns[-1].figures[place]).group in PEOPLES_OWN]
        if own:
            rest = [place for place in places if columns[-1].figures[place].group not in PEOPLES_OWN]
            return [*_of_people(own), *charts_of(findings, rest)]
    compared = any(column.differences for column in columns)
    aims = {each.aim.measure: each.aim for each in findings.tuned.aims} if findings.tuned else {}

    def lines_at(place: int) -> list[Line]:
        return [
            Line(
                column.label,
                column.figures[place],
                column.differences[place] if column.differences else None,
                baseline=compared and not column.differences,
                aim=aims.get(column.figures[place].id),
            )
            for column in columns
        ]

    measures = [lines_at(place) for place in places]

    def on_its_scale(lines: list[Line]) -> list[Line]:
        """Warriors share one, so that they can be compared, and so do the actions that people chose."""
        if (group := lines[0].figure.group) not in (*WARRIORS, CHOICES):
            return lines
        return [line for each in measures for line in each if line.figure.group == group]

    return [Chart(lines[0].figure.label, lines, _scale(on_its_scale(lines))) for lines in measures]


def _of_people(figures: Sequence[Figure]) -> list[Chart]:
    """Those of one group and one kind share a chart."""
    found = []
    for (group, share), alike in groupby(figures, lambda each: (each.group, each.share)):
        lines = [Line(each.label, each) for each in alike]
        if group in (LIKING, LIKED_BATTLES):
            found.append(Chart(_("How was it, from 1 to 5?"), lines, RATINGS, bars=True))
        else:
            title = (
                _("Of all who began") if group == LESSONS else _("How often") if share else _("On average")
            )
            found.append(Chart(title, lines, _scale(lines, from_zero=True), bars=True))
    return found


def fresh_charts(tuned: Tuned) -> list[Chart]:
    """Of the chosen value alone, on the seeds that judge it."""
    lines = (Line(tuned.setting, each.figure, aim=each.aim) for each in tuned.aims)
    return [Chart(line.figure.label, [line], _scale([line])) for line in lines]


def key(findings: Findings) -> str:
    """How to read a `Chart` of them."""
    marks = _(
        "A mark is the estimate, and its line the 95% interval: where the true figure very likely lies."
    )
    if findings.tuned:
        return prose(
            marks,
            _("The shaded band is your aim. Only fresh seeds can confirm a value, as the others chose it."),
        )
    if findings.kind == "playtest":
        return prose(marks, _("A hollow mark is the computer’s, and a diamond is clearly different from it."))
    if any(column.differences for column in findings.columns):
        return prose(
            marks,
            _("A hollow mark is the baseline, and a diamond is clearly different from it, beyond chance."),
        )
    return marks


def grid_key() -> str:
    return _(
        "Each row’s score against each column, and beneath it the range in which the truth very likely lies."
    )


def draw_grid_headings(columns: Sequence[Column], canvas: Canvas, corner: At, width: float) -> None:
    names = [*(column.label for column in columns), _("Against all")]
    for name, cell in zip(names, _cells(corner, width, GRID_HEADINGS, len(names)), strict=True):
        canvas.heading(name, cell, 20)


def draw_grid_row(column: Column, canvas: Canvas, corner: At, width: float) -> None:
    """A warband's score against each of the others: bluer as it wins, and redder as it loses."""
    left, top = corner
    canvas.text(
        column.label, (left + GRID_LABEL, top + GRID_ROW / 2), 22, "words", "serif", RIGHT, GRID_LABEL
    )
    for figure, cell in zip(
        column.figures, _cells(corner, width, GRID_ROW, len(column.figures)), strict=True
    ):
        if figure.estimate is None:
            canvas.fill(cell, "grid")
            continue
        lead, middle = round(figure.estimate - 0.5, 2), cell.x + cell.width / 2
        canvas.fill(cell, "winning" if lead > 0 else "losing", abs(lead) * 1.2)
        canvas.explain(cell, column.label, figure.sentence)
        canvas.text(
            numeral(figure.estimate, ".0%"), (middle, top + 22), 25, "words", "black", CENTRE, cell.width
        )
        if figure.low is not None and figure.high is not None:
            span = _("{low} to {high}").format(low=round(figure.low * 100), high=round(figure.high * 100))
            canvas.text(span, (middle, top + 48), 18, "words", "sans", CENTRE, cell.width)


def ticks(low: float, high: float, most: int = 5) -> list[float]:
    """Round numbers at even steps, from `low` or below to `high` or above."""
    rough = (high - low or abs(high) or 1) / most
    unit = 10 ** floor(log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough * 0.999)
    first = floor(low / step + 1e-9)
    return [count * step for count in range(first, max(first + 1, ceil(high / step - 1e-9)) + 1)]


def _scale(lines: Sequence[Line], from_zero: bool = False) -> list[float]:
    figures = [line.figure for line in lines]
    values = [
        value for each in figures for value in (each.low, each.estimate, each.high) if value is not None
    ]
    values += [end for line in lines if line.aim for end in (line.aim.low, line.aim.high)]
    return ticks(0 if from_zero else min(values, default=0), max(values, default=0))


def _cells(corner: At, width: float, height: int, count: int) -> list[Box]:
    left, top = corner[0] + GRID_LABEL + 10, corner[1]
    step = (corner[0] + width + GRID_GAP - left) / count
    return [Box(round(left + number * step), top, round(step) - GRID_GAP, height) for number in range(count)]
