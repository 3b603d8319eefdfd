"""The report's charts, as SVG."""

import io
import warnings
from collections.abc import Sequence
from math import ceil, nan
from textwrap import fill

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Drawing
from matplotlib.ticker import MaxNLocator

from game.lab.findings import Figure, Findings

INK, BLUE, AMBER, GREY = "#2b2620", "#2f5f9e", "#c4741a", "#8b8478"
WIDTH = 9.5
_STYLE = {
    "svg.fonttype": "none",  # the reader's browser draws the text, in any script
    "svg.hashsalt": "counterblow",
    "text.parse_math": False,
    "text.color": INK,
    "font.size": 9,
    "axes.titlesize": 9.5,
    "axes.edgecolor": GREY,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": "#e6e0d4",
}


def chart(findings: Findings, places: Sequence[int]) -> str:
    """Of the measures at those places in each column."""
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph")
        if findings.kind == "matrix":
            drawing = _grid(findings)
        elif len(findings.columns) == 1:
            drawing = _bars([findings.columns[0].figures[place] for place in places])
        else:
            drawing = _panels(findings, places)
        svg = io.StringIO()
        drawing.savefig(
            svg, format="svg", transparent=True, metadata=dict.fromkeys(("Date", "Creator", "Type"))
        )
    return svg.getvalue()[svg.getvalue().index("<svg") :]


def _bars(figures: Sequence[Figure]) -> Drawing:
    """Shares and other numbers have an axis each."""
    sets = [found for share in (True, False) if (found := [each for each in figures if each.share == share])]
    drawing = Drawing((WIDTH, 0.26 * len(figures) + 0.5 * len(sets)), layout="constrained")
    grid = drawing.subplots(len(sets), squeeze=False, height_ratios=[len(each) for each in sets])
    for axes, found in zip(grid.flat, sets, strict=True):
        axes.barh(range(len(found)), [each.estimate for each in found], 0.62, color=BLUE, alpha=0.3)
        _intervals(axes, found, [each.label for each in found], [BLUE] * len(found))
    return drawing


def _panels(findings: Findings, places: Sequence[int]) -> Drawing:
    """One for each measure. The baseline is grey, and a clear difference from it is an amber diamond."""
    columns = findings.columns
    across = min(3, len(places))
    rows = ceil(len(places) / across)
    drawing = Drawing((WIDTH, rows * (0.7 + 0.24 * len(columns))), layout="constrained")
    for number, place in enumerate(places):
        axes = drawing.add_subplot(rows, across, number + 1)
        figures = [column.figures[place] for column in columns]
        colours = [
            GREY if not column.differences else AMBER if column.differences[place].clear else BLUE
            for column in columns
        ]
        _intervals(axes, figures, [fill(column.label, 30, max_lines=1) for column in columns], colours)
        axes.tick_params(labelleft=not number % across)
        axes.set_title(fill(figures[0].label, 40), loc="left")
    return drawing


def _intervals(axes: Axes, figures: Sequence[Figure], labels: Sequence[str], colours: Sequence[str]) -> None:
    for row, (figure, colour) in enumerate(zip(figures, colours, strict=True)):
        if figure.low is not None and figure.high is not None:
            axes.plot([figure.low, figure.high], [row, row], color=colour, linewidth=2)
        if figure.estimate is not None:
            axes.plot(
                figure.estimate,
                row,
                "D" if colour == AMBER else "o",
                color=colour,
                markersize=5,
                clip_on=False,
            )
    axes.set_yticks(range(len(labels)), labels)
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.set_xlim(left=max(0, axes.get_xlim()[0]))
    axes.tick_params(axis="y", length=0)
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.grid(axis="x")
    if figures[0].share:
        axes.xaxis.set_major_formatter(lambda share, _: f"{100 * share:.4g}%")


def _grid(findings: Findings) -> Drawing:
    columns = findings.columns
    scores = [[nan if each.estimate is None else each.estimate for each in c.figures] for c in columns]
    drawing = Drawing((WIDTH, 1.2 + 0.5 * len(columns)), layout="constrained")
    axes = drawing.add_subplot()
    axes.pcolormesh(scores, cmap="RdBu", vmin=-0.35, vmax=1.35, edgecolor="white")
    for row, column in enumerate(columns):
        for place, each in enumerate(column.figures):
            if each.estimate is not None:
                axes.text(place + 0.5, row + 0.5, f"{each.estimate:.0%}", ha="center", va="center")
    headings = [fill(each.label, 12, max_lines=4) for each in columns[0].figures]
    axes.set_xticks([n + 0.5 for n in range(len(headings))], headings)
    axes.set_yticks([n + 0.5 for n in range(len(columns))], [column.label for column in columns])
    axes.invert_yaxis()
    axes.xaxis.tick_top()
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    return drawing
