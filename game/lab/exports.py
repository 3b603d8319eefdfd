"""Findings as files to keep or send."""

import csv
import io
import json
from pathlib import Path
from typing import Any

from game.content.model import POOLS, SIDES
from game.lab import pictures
from game.lab.checks import as_text
from game.lab.findings import Column, Figure, Findings, Tuned
from game.lab.report import page
from game.lab.tally import ENDINGS
from game.lab.uptake import Uptake
from game.language import N_
from game.saves.outputs import Kind, output

CSV_COLUMNS = (
    "column", "measure", "label", "battles", "estimate", "low", "high",
    "difference", "difference_low", "difference_high", "clear", "tested", "replacements",
)  # fmt: skip
REPORTS = (
    Kind(N_("a chart"), ".png", rb"\A\x89PNG.*Software\x00(Counterblow chart|Matplotlib)"),
    Kind(
        N_("a chart"),
        ".svg",
        rb"<svg.*(Counterblow chart|A dot is the estimate, and its line|Each cell is its row)",
    ),
    Kind(N_("a report"), ".html", rb"\A<!doctype html>.*(content=.Counterblow.>|<h2>Battles to watch</h2>)"),
    Kind(N_("a report"), ".csv", rb"\Acolumn,measure,label,battles,"),
    Kind(N_("a report"), ".json", rb'\A\{\s*"title":.*"stopped":.*"summary":'),
)


def write(findings: Findings, path: Path) -> None:
    """As the file's ending says."""
    report = output(path, REPORTS)
    match report.kind.ending:
        case ".html":
            content = page(findings).encode()
        case ".svg":
            content = pictures.svg(findings).encode()
        case ".png":
            content = pictures.png(findings)
        case ".csv":
            content = as_csv(findings).encode("utf-8-sig")  # without the mark, Excel garbles accents
        case ".json":
            content = json.dumps(as_json(findings), indent=2).encode() + b"\n"
        case ending:
            raise ValueError(f"no report ends in {ending}")
    report.write([content])


def as_json(findings: Findings) -> dict[str, Any]:
    columns = findings.columns
    found: dict[str, Any] = {
        "title": findings.title,
        "seed": findings.seed,
        "battles": _battles(findings),
        "stopped": findings.battles < findings.asked,
        "summary": findings.summary,
        "replacements": findings.replacements,
        "notable": [
            {"label": each.label, "battle": each.number, "seed": each.seed, "under": each.arm.label}
            for each in findings.notables
        ],
    }
    abilities = [_abilities(each) for each in findings.abilities.values()]
    match findings.kind:
        case "simulation":
            return found | _column(columns[0]) | abilities[0]
        case "tuning":
            assert findings.tuned
            tried = columns[:-1] if findings.tuned.battles else columns
            return found | _tuned(findings.tuned) | {"columns": [_column(column) for column in tried]}
        case "comparison":
            a, b = (
                {"seed": findings.seed, **_column(column), **its}
                for column, its in zip(columns, abilities, strict=True)
            )
            return found | {"a": a, "b": b, **_change(columns[1])}
        case "playtest":
            computer, people = (_figures(column.figures) for column in columns)
            counts = {key: columns[1].totals.get(key, 0) for key in ("unfinished", "answers")}
            return found | counts | {"people": people, "computer": computer} | _change(columns[1])
        case "matrix":
            bands = [{"label": column.label, "measures": _figures(column.figures)} for column in columns]
            return found | {"warbands": bands} | abilities[0]
        case _:
            every = [
                _column(column) | _change(column) | its
                for column, its in zip(columns, abilities, strict=True)
            ]
            return found | {"baseline": findings.baseline, "columns": every}


def as_csv(findings: Findings) -> str:
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(CSV_COLUMNS)
    replacements = " ".join(findings.replacements)
    for column in findings.columns:
        for place, each in enumerate(column.figures):
            if findings.kind == "playtest" and each.estimate is None:
                continue
            row = [
                as_text(column.label),
                each.id,
                as_text(each.label),
                _battles(findings)
                if findings.kind == "playtest"
                else column.totals.get("battles", findings.battles),
                *_ends(each).values(),
            ]
            if column.differences:
                change = column.differences[place]
                verdicts = (str(each).lower() for each in (change.clear, column.tested))
                table.writerow([*row, *_ends(change).values(), *verdicts, replacements])
            else:
                table.writerow([*row, *[None] * 5, replacements])
    return text.getvalue()


def _battles(findings: Findings) -> int:
    """A playtest's own count has its lessons in it too."""
    return findings.columns[-1].totals.get("kept", 0) if findings.kind == "playtest" else findings.battles


def _column(column: Column) -> dict[str, Any]:
    totals = column.totals
    chosen = {key.removeprefix("actions:"): n for key, n in totals.items() if key.startswith("actions:")}
    return {
        "label": column.label,
        "battles": totals.get("battles", 0),
        "wins": {side: totals.get(f"wins:{side}", 0) for side in SIDES},
        "draws": totals.get("draws", 0),
        "decisions": totals.get("decisions", 0),
        "mean_rounds": totals["rounds"] / totals["battles"] if "battles" in totals else None,
        "rolls": totals.get("rolls", 0),
        "downs": {pool: totals.get(f"downs:{pool}", 0) for pool in POOLS},
        "actions": chosen,
        "endings": {how: totals.get(f"endings:{how}", 0) for how in ENDINGS.values()},
        "measures": _figures(column.figures),
    }


def _ends(figure: Figure) -> dict[str, float | None]:
    return {"estimate": figure.estimate, "low": figure.low, "high": figure.high}


def _figures(figures: list[Figure]) -> dict[str, Any]:
    """A measure that had nothing to count is left out."""
    return {each.id: {"label": each.label, **_ends(each)} for each in figures if each.estimate is not None}


def _change(column: Column) -> dict[str, Any]:
    usage = {"tested": column.tested, "altered": column.usage.altered} if column.usage else {}
    found = {**usage, "differences": _differences(column)}
    if not (verdict := column.verdict):
        return found
    asked = {"measure": verdict.change.id, "answer": verdict.answer, "more_battles": verdict.more}
    return found | {"verdict": asked | _ends(verdict.change)}


def _abilities(uptakes: list[Uptake]) -> dict[str, Any]:
    return {
        "abilities": {
            each.id: {"name": each.name, "chances": each.chances, "used": each.used, "worth": each.worth}
            for each in uptakes
        }
    }


def _tuned(tuned: Tuned) -> dict[str, Any]:
    aims = [
        {"measure": each.aim.measure, "from": each.aim.low, "to": each.aim.high, "answer": each.answer}
        | _ends(each.figure)
        for each in tuned.aims
    ]
    return {
        "setting": tuned.setting,
        "answer": tuned.answer,
        "fresh_battles": tuned.battles,
        "more_battles": tuned.more,
        "aims": aims if tuned.battles else [],
    }


def _differences(column: Column) -> dict[str, Any]:
    return {
        each.id: {"label": each.label, **_ends(each), "clear": each.clear, "sentence": each.sentence}
        for each in column.differences
        if each.estimate is not None
    }
