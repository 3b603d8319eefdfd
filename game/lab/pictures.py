"""Charts as SVG, for a report, and as the picture that stands alone. resvg makes a PNG of that."""

import re
import struct
import zlib
from collections.abc import Sequence
from html import escape
from pathlib import Path
from textwrap import wrap
from unicodedata import category, east_asian_width

from game.lab import charts
from game.lab.charts import CENTRE, LEFT, RIGHT, At, Box, Face, Ink, Mark
from game.lab.findings import Findings
from game.lab.measures import MAIN
from game.language import _
from game.typefaces import FOLDERS
from game.typefaces.runs import borrowed, from_the_left, runs

WIDTH, MARGIN, GAP = 1560, 24, 22
#: Pixels to the point.
SHOWN_AT, PNG_AT = 0.625, 1.0
LEADING = 1.28
#: The reader's browser chooses the font, so a letter's width is a guess: this share of its size, on the wide side.
LETTER = 0.52
SMALLEST_SHARE = 0.78  # of its size, to which a line shrinks before it is cut short
#: In every such file, so that it can be told from a picture of the user's own.
SIGNATURE = "Counterblow chart"

INKS: dict[Ink, str] = {
    "words": "#2b2620",
    "faded": "#6b6458",
    "grid": "#e6e0d4",
    "plain": "#2f5f9e",
    "baseline": "#8b8478",
    "clear": "#b85f0c",
    "winning": "#2f6fd6",
    "losing": "#c8352e",
}
_SANS = "'Source Sans Pro', 'Segoe UI', Helvetica, Arial, sans-serif"
# Source Serif is not used: its files give some signs too little room, which only the window makes up for.
_WEIGHTS: dict[Face, int] = {"sans": 400, "black": 700, "serif": 600}
_ANCHORS = {LEFT: "start", CENTRE: "middle", RIGHT: "end"}
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


class _Svg:
    """A `Canvas` that is filled from the top down."""

    def __init__(self) -> None:
        self.height = 0.0
        self._shapes: list[str] = []
        self._tips: list[str] = []

    def fill(self, box: Box, ink: Ink, strength: float = 1) -> None:
        self._shapes.append(f'<rect {_place(box)} fill="{INKS[ink]}" fill-opacity="{strength:.2g}"/>')

    def mark(self, mark: Mark, centre: At) -> None:
        (x, y), ink = centre, INKS[mark]
        dot = f'circle cx="{x:g}" cy="{y:g}"'
        shapes = {
            "plain": f'<{dot} r="7" fill="{ink}"/>',
            "baseline": f'<{dot} r="6" fill="#fff" stroke="{ink}" stroke-width="2.5"/>',
            "clear": f'<path d="M{x:g} {y - 9:g}l9 9l-9 9l-9 -9z" fill="{ink}"/>',
        }
        self._shapes.append(shapes[mark])

    def text(self, text: str, at: At, size: int, ink: Ink, face: Face, align: float, most: float) -> None:
        fitted = max(size * SMALLEST_SHARE, min(size, most / (self.width_of(text, 1) or 1)))
        if (width := self.width_of(text, fitted)) > most + 1:
            # It loses its middle: a name starts it, and a value ends it.
            kept = max(2, int(len(text) * most / width) - 1)
            text = f"{text[: kept // 4]}…{text[kept // 4 - kept :]}"
        style = f'font-size="{fitted:.3g}" fill="{INKS[ink]}" font-weight="{_WEIGHTS[face]}"'
        self._shapes.append(self._line(text, (at[0], round(at[1] + fitted / 3, 1)), fitted, align, style))

    def heading(self, text: str, box: Box, size: int) -> None:
        step = size * LEADING
        lines = self._wrapped(text, size, box.width)[: round(box.height / step)]
        for up, line in enumerate(reversed(lines)):
            at = box.x + box.width / 2, box.y + box.height - (up + 0.5) * step
            self.text(line, at, size, "words", "serif", CENTRE, box.width)

    def width_of(self, text: str, size: float) -> float:
        spacing = (letter for letter in text if category(letter) != "Mn")
        return size * sum(1 if east_asian_width(letter) in "WF" else LETTER for letter in spacing)

    def explain(self, box: Box, title: str, sentence: str) -> None:
        self._tips.append(f'<rect {_place(box)} opacity="0"><title>{_escaped(sentence)}</title></rect>')

    def take(self, height: float) -> At:
        """The corner of so much more room."""
        self.height += height
        return 0, self.height - height

    def paragraph(self, text: str, size: int, ink: Ink, face: Face) -> None:
        for line in self._wrapped(text, size, WIDTH):
            x, y = self.take(size * LEADING)
            self.text(line, (x, y + size * LEADING / 2), size, ink, face, LEFT, WIDTH)

    def document(self, margin: int = 0, ground: str = "none") -> str:
        box = Box(-margin, -margin, WIDTH + 2 * margin, round(self.height) + 2 * margin)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{box.width * SHOWN_AT:g}" height="{box.height * SHOWN_AT:g}" '
            f'viewBox="{" ".join(map(str, box))}" font-family="{_SANS}"><metadata>{SIGNATURE}</metadata>\n'
            + "\n".join([f'<rect {_place(box)} fill="{ground}"/>', *self._shapes, *self._tips])
            + "</svg>\n"
        )

    def _line(self, text: str, at: At, size: float, align: float, style: str) -> str:
        return f'<text x="{at[0]:g}" y="{at[1]:g}" text-anchor="{_ANCHORS[align]}" {style}>{_escaped(text)}</text>'

    def _wrapped(self, text: str, size: int, width: float) -> list[str]:
        return wrap(text, max(1, int(len(text) * width / (self.width_of(text, size) or 1))))


class _SvgForResvg(_Svg):
    """resvg shapes a whole line as one script, so one that needs other fonts is given to it run by run."""

    def __init__(self) -> None:
        super().__init__()
        self.fonts: set[Path] = set()

    def _line(self, text: str, at: At, size: float, align: float, style: str) -> str:
        if not borrowed(text):
            return super()._line(text, at, size, align, style)
        spans = ""
        for run in from_the_left(runs(text)):
            self.fonts.update([run.font.path] if run.font else [])
            family = f" font-family=\"'{escape(run.font.family)}'\"" if run.font else ""
            spans += f'<tspan y="{at[1]:g}"{family}>{_escaped(run.text)}</tspan>'
        left = at[0] - align * self.width_of(text, size)
        return f'<text x="{left:g}" xml:space="preserve" {style}>{spans}</text>'


def inline(findings: Findings, places: Sequence[int]) -> str:
    """The charts of the measures at those places in each column, as SVG to put in a page."""
    _draw(drawing := _Svg(), findings, places)
    return drawing.document()


def key(findings: Findings) -> str:
    """How to read them."""
    return charts.grid_key() if findings.kind == "matrix" else charts.key(findings)


def svg(findings: Findings) -> str:
    return _picture(_Svg(), findings)


def png(findings: Findings) -> bytes:
    import resvg_py

    document = _picture(drawing := _SvgForResvg(), findings)
    image = resvg_py.svg_to_bytes(
        document,
        zoom=PNG_AT / SHOWN_AT,
        skip_system_fonts=True,
        font_dirs=[str(folder) for folder in FOLDERS],
        font_files=sorted(map(str, drawing.fonts)),
    )
    note, after_header = b"tEXtSoftware\0" + SIGNATURE.encode(), 33
    chunk = struct.pack(">I", len(note) - 4) + note + struct.pack(">I", zlib.crc32(note))
    return image[:after_header] + chunk + image[after_header:]


def _picture(drawing: _Svg, findings: Findings) -> str:
    """The main measures, in a picture that says what it shows and how to read it."""
    wanted = findings.asked_about if findings.kind == "playtest" else (*MAIN, *findings.asked_about)
    shown = [place for places in findings.groups().values() for place in places]
    untested = [
        _("{change} was not tested: it never or hardly came into play in these battles.").format(
            change=column.label
        )
        for column in findings.columns
        if not column.tested
    ]
    drawing.paragraph(findings.title, 32, "words", "black")
    drawing.take(GAP)
    if findings.battles:
        _draw(
            drawing, findings, [place for place in shown if findings.columns[0].figures[place].id in wanted]
        )
    for note in (*untested, findings.method, *findings.replacements, key(findings)):
        drawing.paragraph(note, 20, "faded", "sans")
    return drawing.document(MARGIN, "#fff")


def _draw(drawing: _Svg, findings: Findings, places: Sequence[int]) -> None:
    if findings.kind == "matrix":
        step = charts.GRID_ROW + charts.GRID_GAP
        headings = drawing.take(charts.GRID_HEADINGS + charts.GRID_GAP)
        charts.draw_grid_headings(findings.columns, drawing, headings, WIDTH)
        for column in findings.columns:
            charts.draw_grid_row(column, drawing, drawing.take(step), WIDTH)
        drawing.take(GAP)
        return
    found = charts.charts_of(findings, places)
    across = (
        2 if found[1:] and all(each.labels_width(drawing) == charts.SHORT_LABELS for each in found) else 1
    )
    width = (WIDTH + GAP) // across - GAP
    for first in range(0, len(found), across):
        left, top = drawing.take(found[first].height + GAP)
        for number, chart in enumerate(found[first : first + across]):
            chart.draw(drawing, (left + number * (width + GAP), top), width)


def _place(box: Box) -> str:
    return " ".join(f'{name}="{value:g}"' for name, value in box._asdict().items())


def _escaped(text: str) -> str:
    return escape(_NOT_IN_XML.sub(" ", text), quote=False)
