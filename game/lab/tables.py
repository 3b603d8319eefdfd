"""Findings as rows of text, for the terminal and the report alike."""

from collections.abc import Sequence

from game.lab.findings import Findings
from game.lab.measures import group_name

CLEAR = "*"
KEY = f"{CLEAR} marks a clear difference from {{}}: one that stands out even among so many measures."


def table(findings: Findings, group: str, places: Sequence[int]) -> list[list[str]]:
    """The measures at those places. The first row is the headings."""
    columns, paired = findings.columns, findings.kind == "comparison"
    rows = [[group_name(group), *(column.label for column in columns), *["Change"] * paired]]
    for place in places:
        row = [columns[0].figures[place].label]
        for column in columns:
            mark = f" {CLEAR}" if column.differences and column.differences[place].clear else ""
            if paired and column.differences:
                row += [column.figures[place].text, column.differences[place].text + mark]
            else:
                row.append(column.figures[place].text + mark)
        rows.append(row)
    if findings.kind == "matrix":  # a warband to a row, as in the chart
        return [list(row) for row in zip(*rows, strict=True)]
    return rows


def key(findings: Findings) -> str | None:
    compared = any(column.differences for column in findings.columns)
    return KEY.format(findings.columns[findings.baseline].label) if compared else None
