"""What the commands print. Text from a user's file is never markup, and never steers the terminal."""

import codecs
import io
import json
import re
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TextIO

if TYPE_CHECKING:
    from rich.console import Console

#: Into a pipe or a file, a table is as wide as it needs.
PIPED_WIDTH = 500
#: For an encoding that lacks them, as Windows' own does for a pipe or a file. Any other letter becomes "?".
_PLAIN = {"−": "-", "≥": ">=", "≤": "<=", "≠": "!=", "\u202f": " "}


def console(stream: TextIO) -> "Console":
    from rich.console import Console  # slow to import, and a command that opens the window does without

    width = None if stream.isatty() else PIPED_WIDTH
    return Console(file=_forgiving(stream), width=width, markup=False, emoji=False, highlight=False)


def say(*lines: str, style: str | None = None) -> None:
    console(sys.stdout).print(_harmless("\n".join(lines)), style=style, soft_wrap=True)


def remark(text: str) -> None:
    print(_harmless(text), file=_forgiving(sys.stderr))


def complain(text: str) -> None:
    remark(f"counterblow: {text}")


def show_json(report: dict[str, Any]) -> None:
    print(json.dumps(report, indent=2))


def show_table(rows: Sequence[Sequence[str]], figures: bool = True) -> None:
    """The first row is the headings. `figures` sets all but the first column to the right."""
    from rich import box
    from rich.table import Column, Table

    headings, *body = ([_harmless(cell) for cell in row] for row in rows)
    out = console(sys.stdout)
    if figures and sum(max(map(len, cells)) + 3 for cells in zip(*rows, strict=True)) > out.width:
        body = [[cell.replace(" (", "\n(") for cell in row] for row in body]  # intervals go under estimates
    columns = [
        Column(heading, justify="right" if figures and place else "left", overflow="fold")
        for place, heading in enumerate(headings)
    ]
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in body:
        table.add_row(*row)
    out.print("", table)


def _forgiving(stream: TextIO) -> TextIO:
    if isinstance(stream, io.TextIOWrapper):
        codecs.register_error("plainly", _plainly)
        stream.reconfigure(errors="plainly")
    return stream


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_PLAIN.get(each, "?") for each in error.object[error.start : error.end]), error.end


def _harmless(text: str) -> str:
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text)
