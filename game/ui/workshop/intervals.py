"""Charts of figures with their intervals."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.art.palette import LIVERY, PAPER_EDGE, mix
from game.lab.aims import Aim
from game.lab.findings import Column, Figure
from game.language import _
from game.ui.kit import theme
from game.ui.kit.layout import columns as cut
from game.ui.kit.layout import take_bottom, take_left, take_right, take_top
from game.ui.kit.page import CENTRE, RIGHT, Page
from game.ui.workshop.plotting import DIAMOND, GRID, PENS, ROUND, Pen, mark, ticks

TITLE, AXIS = 34, 26
LINE, BAR = 30, 40  # the height of a row, without a bar and with one
PLAIN, BASELINE, CLEAR = (
    PENS[0],
    Pen(theme.FADED, "none", ROUND, hollow=True),
    Pen("#b04a00", "none", DIAMOND),
)
GRID_LABEL = 210


class Line(NamedTuple):
    label: str
    figure: Figure
    #: From the baseline.
    change: Figure | None = None
    baseline: bool = False
    aim: Aim | None = None


def height(lines: Sequence[Line], bars: bool) -> int:
    return TITLE + (BAR if bars else LINE) * len(lines) + AXIS


def axis(lines: Sequence[Line], from_zero: bool) -> list[float]:
    figures = [line.figure for line in lines]
    values = [
        value for each in figures for value in (each.low, each.estimate, each.high) if value is not None
    ]
    values += [end for line in lines if line.aim for end in (line.aim.low, line.aim.high)]
    return ticks(0 if from_zero else min(values, default=0), max(values, default=0))


def chart(
    page: Page, room: Rect, title: str, lines: Sequence[Line], axis: Sequence[float], bars: bool
) -> None:
    page.text(title, take_top(room, TITLE).midleft, 22, theme.SEPIA, "black", most=room.width)
    widest = round(max(page.width_of(line.label) for line in lines))
    labels, figures, under = (
        take_left(room, 370 if bars or widest > 200 else 200, 28),
        take_right(room, 214, 30),
        take_bottom(room, AXIS),
    )

    def across(value: float) -> int:
        return round(room.x + room.width * (value - axis[0]) / (axis[-1] - axis[0]))

    if aim := lines[0].aim:
        band = Rect(across(aim.low), room.y, across(aim.high) - across(aim.low), room.height)
        page.fill(band, mix(CLEAR.colour, PAPER_EDGE, 0.68))
    for value in axis:
        page.fill(Rect(across(value), room.y, 1, room.height), GRID)
        text = f"{value * 100:.4g}%" if lines[0].figure.share else f"{value:.6g}"
        page.text(text, (across(value), under.centery), 18, theme.FADED, align=CENTRE)
    page.fill(Rect(room.x, room.bottom, room.width + 1, 1), theme.FADED)
    step = BAR if bars else LINE
    for line in lines:
        label, y, figure = take_top(labels, step), take_top(figures, step).centery, line.figure
        clear = bool(line.change and line.change.clear)
        pen = BASELINE if line.baseline else CLEAR if clear else PLAIN
        page.control(label, tip=(line.label, (line.change or figure).sentence))
        page.text(line.label, label.midright, 20, theme.SEPIA, align=RIGHT, most=label.width)
        ink = CLEAR.colour if clear else theme.SEPIA
        page.text(figure.text, (figures.x, y), 20, ink, "black" if clear else "sans", most=figures.width)
        if figure.estimate is None:
            continue
        if bars:
            page.fill(
                Rect(room.x, y - 14, across(figure.estimate) - room.x, 29), mix(pen.colour, PAPER_EDGE, 0.7)
            )
        if line.baseline:
            page.fill(Rect(across(figure.estimate), room.y, 1, room.height), theme.FADED)
        if figure.low is not None and figure.high is not None:
            low, high = across(figure.low), across(figure.high)
            for stroke in (low, y - 1, high - low, 3), (low - 1, y - 6, 2, 13), (high - 1, y - 6, 2, 13):
                page.fill(Rect(stroke), pen.colour)
        mark(page, pen, (across(figure.estimate), y + 0.5))


def grid_headings(page: Page, row: Rect, columns: Sequence[Column]) -> None:
    take_left(row, GRID_LABEL, 10)
    names = [*(column.label for column in columns), _("Against all")]
    for name, cell in zip(names, cut(row, len(names), 6), strict=True):
        cell = take_bottom(cell, min(cell.height, page.height_of(name, cell.width, 20, "serif")))
        page.paragraph(name, cell, 20, theme.SEPIA, "serif", CENTRE)


def grid_row(page: Page, row: Rect, column: Column) -> None:
    """A warband's score against each of the others: bluer as it wins, and redder as it loses."""
    page.text(
        column.label, take_left(row, GRID_LABEL, 10).midright, 22, theme.SEPIA, "serif", RIGHT, GRID_LABEL
    )
    for figure, cell in zip(column.figures, cut(row, len(column.figures), 6), strict=True):
        if figure.estimate is None:
            page.fill(cell, GRID, theme.RULED)
            continue
        lead = round(figure.estimate - 0.5, 2)
        page.fill(
            cell,
            mix(PAPER_EDGE, LIVERY["blue"].main if lead > 0 else theme.GRADE["failure"], abs(lead) * 1.2),
        )
        page.control(cell, tip=(column.label, figure.sentence))
        page.text(
            f"{figure.estimate:.0%}",
            (cell.centerx, cell.y + 22),
            25,
            theme.SEPIA,
            "black",
            CENTRE,
            cell.width,
        )
        if figure.low is not None and figure.high is not None:
            span = _("{low} to {high}").format(low=f"{figure.low * 100:.0f}", high=f"{figure.high * 100:.0f}")
            page.text(span, (cell.centerx, cell.y + 48), 18, theme.SEPIA, align=CENTRE, most=cell.width)
