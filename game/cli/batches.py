"""An experiment in the terminal: its progress, its files and its findings."""

import csv
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryFile

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from game.cli import INTERRUPTED
from game.cli.output import console, remark, say, show_json, show_table
from game.lab import exports, tables
from game.lab.checks import COLUMNS
from game.lab.experiments import Experiment
from game.lab.findings import Findings
from game.lab.running import Run
from game.saves.disk import explained, write_bytes


def conduct(
    experiment: Experiment,
    jobs: int | None,
    reports: Sequence[Path],
    json: bool,
    checks: Path | None,
    saves: Path | None,
) -> int:
    """Gives the exit status."""
    for path in reports:  # a mistake in these must not cost a long run
        exports.check_ending(path)
        _prepare(path.parent)
    run = Run(experiment, jobs)
    _play(run, checks, saves)
    findings = run.ledger.findings()
    if stopped := findings.battles < findings.asked:
        remark(f"Stopped after {findings.battles:,} of {findings.asked:,} battles.")
    try:
        for path in reports:
            exports.write(findings, path)
            remark(f"Wrote {path}.")
    finally:
        if json:
            show_json(exports.as_json(findings))
        else:
            _show(findings)
    return INTERRUPTED if stopped else 0


def _play(run: Run, checks: Path | None, saves: Path | None) -> None:
    digits = max(4, len(str(run.total)))
    errors = console(sys.stderr)
    columns = (
        BarColumn(),
        MofNCompleteColumn(),
        "battles",
        TimeRemainingColumn(),
        "left. Ctrl-C stops and reports.",
    )
    progress = Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal)
    with ExitStack() as stack:
        if saves:
            _prepare(saves)
        if checks:
            _prepare(checks.parent)
            stack.enter_context(explained(checks, "written"))
            rows = csv.DictWriter(
                stack.enter_context(checks.open("w", encoding="utf-8", newline="")), COLUMNS
            )
            rows.writeheader()
        bar = stack.enter_context(progress).add_task("", total=run.total)
        for played in run.battles(bool(checks), bool(saves)):
            if checks:
                rows.writerows(played.checks)
            if saves:
                write_bytes(saves / f"battle-{played.number:0{digits}}.json", played.save)
            progress.advance(bar)


def _prepare(folder: Path) -> None:
    with explained(folder, "written to"):
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()


def _show(findings: Findings) -> None:
    """The answer comes last, where the terminal leaves it in view."""
    for group, places in findings.groups().items():
        show_table(tables.table(findings, group, places))
    if key := tables.key(findings):
        say("", key)
    say("", *(each.line for each in findings.notables), "")
    say(findings.title, style="bold")
    say(findings.method, *findings.replacements, *findings.summary)
