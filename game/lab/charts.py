"""The charts of a report, and the one that stands alone as a picture."""

import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil, nan
from textwrap import fill, wrap
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Drawing
from matplotlib.ticker import MaxNLocator

from game.lab.findings import Figure, Findings
from game.lab.measures import MAIN, WARRIORS

INK, BLUE, AMBER, GREY = "#2b2620", "#2f5f9e", "#c4741a", "#8b8478"
WIDTH = 9.5
LONGEST_LABEL = 40
_STYLE = {
    "svg.fonttype": "none",  # the reader's browser draws the text, in any script
    "svg.hashsalt": "counterblow",
    "text.parse_math": False,
    "text.color": INK,
    "figure.constrained_layout.use": True,
    "figure.constrained_layout.h_pad": 0.08,
    "figure.constrained_layout.w_pad": 0.1,
    "font.size": 9,
    "axes.titlesize": 9.5,
    "axes.edgecolor": GREY,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": "#e6e0d4",
}


def chart(findings: Findings, places: Sequence[int]) -> str:
    """Of the measures at those places in each column, as SVG to put in a page."""
    with _styled():
        svg = _saved(_drawn(findings, places), "svg", transparent=True).decode()
    return svg[svg.index("<svg") :]


def picture(findings: Findings, kind: str) -> bytes:
    """The main measures as a `png` or `svg` file, which says what it shows and how to read it."""
    wanted = (*MAIN, *findings.asked_about)
    shown = [place for places in findings.groups().values() for place in places]
    places = [place for place in shown if findings.columns[0].figures[place].id in wanted]
    untested = [
        f"{column.label} was not tested: it never or hardly came into play in these battles."
        for column in findings.columns
        if not column.tested
    ]
    with _styled():
        drawing = _drawn(findings, places) if findings.battles else Drawing((WIDTH, 0))
        notes = [
            *untested,
            *wrap(findings.method, 130),
            *wrap(" ".join(findings.replacements), 130),
            key(findings),
        ]
        drawing.set_figheight(drawing.get_figheight() + 0.8 + 0.15 * len(notes))
        drawing.suptitle(fill(findings.title, 90), x=0.01, ha="left", size=12, weight="bold")
        drawing.supxlabel("\n".join(notes), x=0.01, ha="left", size=8.5)
        return _saved(drawing, kind, dpi=110)


def key(findings: Findings) -> str:
    """How to read its charts."""
    if findings.kind == "matrix":
        return "Each cell is its row's score against its column: blue above a half, and red below."
    marks = "A dot is the estimate, and its line the 95% interval: where the true figure very likely lies."
    if not any(column.differences for column in findings.columns):
        return marks
    return (
        f"{marks}\nA hollow dot is the baseline, and a diamond is clearly different from it. "
        "Each panel is zoomed in: read its scale."
    )


@contextmanager
def _styled() -> Iterator[None]:
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph")
        yield


def _drawn(findings: Findings, places: Sequence[int]) -> Drawing:
    if findings.kind == "matrix":
        return _grid(findings)
    if len(findings.columns) == 1:
        return _bars([findings.columns[0].figures[place] for place in places])
    return _panels(findings, places)


def _saved(drawing: Drawing, kind: str, **options: Any) -> bytes:
    """With no date in it, so that the same findings make the same file."""
    file = io.BytesIO()
    drawing.savefig(file, format=kind, metadata=dict.fromkeys(("Date", "Creator", "Type")), **options)
    return file.getvalue()


def _bars(figures: Sequence[Figure]) -> Drawing:
    """Shares and other numbers have an axis each."""
    sets = [found for share in (True, False) if (found := [each for each in figures if each.share == share])]
    drawing = Drawing((WIDTH, 0.26 * len(figures) + 0.5 * len(sets)))
    grid = drawing.subplots(len(sets), squeeze=False, height_ratios=[len(each) for each in sets])
    for axes, found in zip(grid.flat, sets, strict=True):
        axes.barh(range(len(found)), [each.estimate for each in found], 0.62, color=BLUE, alpha=0.3)
        _intervals(axes, found, [each.label for each in found], [BLUE] * len(found))
        values = axes.secondary_yaxis("right")  # a short bar cannot be read off the scale
        values.set_yticks(range(len(found)), [each.text for each in found])
        values.tick_params(length=0)
        values.spines[:].set_visible(False)
    return drawing


def _panels(findings: Findings, places: Sequence[int]) -> Drawing:
    """One for each measure. The baseline is hollow, and a clear difference from it is a diamond."""
    columns = findings.columns
    across = min(3, len(places))
    rows = ceil(len(places) / across)
    drawing = Drawing((WIDTH, rows * (0.8 + 0.24 * len(columns))))
    for number, place in enumerate(places):
        figures = [column.figures[place] for column in columns]
        alike = drawing.axes[0] if number and figures[0].group in WARRIORS else None  # to compare warriors
        axes = drawing.add_subplot(rows, across, number + 1, sharex=alike)
        plain = BLUE if findings.tuned else GREY
        colours = [
            plain if not column.differences else AMBER if column.differences[place].clear else BLUE
            for column in columns
        ]
        _intervals(axes, figures, [_shortened(column.label) for column in columns], colours)
        for aimed in findings.tuned.aims if findings.tuned else ():
            if aimed.aim.measure == figures[0].id:
                axes.axvspan(aimed.aim.low, aimed.aim.high, color=AMBER, alpha=0.15, linewidth=0)
        axes.tick_params(labelleft=not number % across)
        axes.set_title(fill(figures[0].label, 40), loc="left")
    return drawing


def _shortened(label: str) -> str:
    """It loses its middle: a name starts it, and a value ends it."""
    if len(label) <= LONGEST_LABEL:
        return label
    head = LONGEST_LABEL // 4
    return f"{label[:head]}…{label[head + 1 - LONGEST_LABEL :]}"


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
                markerfacecolor="white" if colour == GREY else colour,
                markersize=5,
                clip_on=False,
            )
    axes.set_yticks(range(len(labels)), labels)
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.set_xlim(left=max(0, axes.get_xlim()[0]), auto=None)  # a shared scale may yet grow
    axes.tick_params(axis="y", length=0)
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.grid(axis="x")
    if figures[0].share:
        axes.xaxis.set_major_formatter(lambda share, _: f"{100 * share:.4g}%")


def _grid(findings: Findings) -> Drawing:
    columns = findings.columns
    scores = [[nan if each.estimate is None else each.estimate for each in c.figures] for c in columns]
    drawing = Drawing((WIDTH, 1.2 + 0.5 * len(columns)))
    axes = drawing.add_subplot()
    axes.pcolormesh(scores, cmap="RdBu", vmin=-0.35, vmax=1.35, edgecolor="white")
    for row, column in enumerate(columns):
        for place, each in enumerate(column.figures):
            if each.estimate is not None:
                score = each.text.replace(" (", "\n(")
                size = min(8.5, 70 / len(columns))
                axes.text(place + 0.5, row + 0.5, score, ha="center", va="center", size=size)
    headings = [fill(each.label, 12, max_lines=4) for each in columns[0].figures]
    axes.set_xticks([n + 0.5 for n in range(len(headings))], headings)
    axes.set_yticks([n + 0.5 for n in range(len(columns))], [column.label for column in columns])
    axes.invert_yaxis()
    axes.xaxis.tick_top()
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    return drawing
