"""An experiment in the terminal: its progress, its files and its findings."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from game.cli.output import complain, console, remark, say, show_json, show_table
from game.cli.statuses import FAILED, INTERRUPTED
from game.lab import exports, tables
from game.lab.checks import CHECKS_FILE, HEADER, as_lines
from game.lab.experiments import Experiment
from game.lab.findings import Findings
from game.lab.playtest import Playtest
from game.lab.running import Run
from game.language import _
from game.language.figures import numeral
from game.saves.disk import SaveError, explained, write_bytes
from game.saves.outputs import Output, output, prepare, prepare_folder
from game.saves.playtest import battles_in, lessons_in
from game.workers import WorkerDied

SAVE_NAME = re.compile(r"battle-\d+\.json", re.IGNORECASE)


def conduct(
    experiment: Experiment,
    jobs: int | None,
    reports: Sequence[Path],
    json: bool,
    checks: Path | None,
    saves: Path | None,
) -> int:
    """Gives the exit status."""
    checks_file = output(checks, [CHECKS_FILE]) if checks else None
    files = [*filter(None, [checks_file]), *(output(path, exports.REPORTS) for path in reports)]
    if saves:
        _check_saves(saves, files)
    prepare(files)  # a mistake in these must not cost a long run
    if saves:
        prepare_folder(saves)
    run = Run(experiment, jobs)
    with ExitStack() as stack:
        rows = stack.enter_context(_spool(checks.parent)) if checks else None
        played = _succeeds(partial(_play, run, checks, rows, saves))
        findings = run.ledger.findings()
        if stopped := findings.battles < findings.asked:
            remark(
                _("Stopped after {done} of {total} battles.").format(
                    done=numeral(findings.battles), total=numeral(findings.asked)
                )
            )
        writes = [partial(_write_report, findings, path) for path in reports]
        if checks_file and rows:
            writes.append(partial(_write_checks, rows, checks_file))
        # A run that failed, or has nothing to tell, leaves the files of an earlier one as they are.
        written = [_succeeds(write) for write in writes if played and findings.battles]
    _tell(findings, json)
    return FAILED if not (played and all(written)) else INTERRUPTED if stopped else 0


def read_playtest(folder: Path, jobs: int | None, reports: Sequence[Path], json: bool) -> int:
    """Gives the exit status."""
    if not (battles_in(folder) or lessons_in(folder)):
        raise SaveError(
            _("{folder} holds no playtest. Turn one on under The stand, or in the Lab.").format(folder=folder)
        )
    prepare([output(path, exports.REPORTS) for path in reports])
    playtest = Playtest(folder, jobs)
    with _progress(playtest.total) as advance, suppress(KeyboardInterrupt):
        for _battle in playtest.battles():
            advance()
    findings = playtest.findings()
    if stopped := playtest.done < playtest.total:
        remark(
            _("Stopped after {done} of {total} battles.").format(
                done=numeral(playtest.done), total=numeral(playtest.total)
            )
        )
    written = [_succeeds(partial(_write_report, findings, path)) for path in reports if findings.battles]
    _tell(findings, json)
    return FAILED if not (all(written) and findings.battles) else INTERRUPTED if stopped else 0


def _tell(findings: Findings, json: bool) -> None:
    if json:
        show_json(exports.as_json(findings))
    else:
        _show(findings)


@contextmanager
def _spool(folder: Path) -> Iterator[BinaryIO]:
    """A file with no name, of which even a killed run leaves nothing."""
    file = TemporaryFile(dir=folder)  # noqa: SIM115
    try:
        yield file
    finally:
        with suppress(OSError):  # closing tries again a write that has failed, and been reported
            file.close()


def _succeeds(step: Callable[[], None]) -> bool:
    """A step that fails costs neither the other files nor the findings."""
    try:
        step()
    except (SaveError, WorkerDied) as error:
        complain(str(error))
        return False
    return True


def _check_saves(folder: Path, others: Sequence[Output]) -> None:
    with explained(folder, "written to"):
        if folder.is_dir() and any(SAVE_NAME.fullmatch(each.name) for each in folder.iterdir()):
            raise SaveError(
                _(
                    "{folder} holds the battles of another run. Choose another folder, or empty it first."
                ).format(folder=folder)
            )
    for path, _kind in others:
        place, saves = path.resolve(), folder.resolve()
        if place == saves or (place.parent == saves and SAVE_NAME.fullmatch(path.name)):
            raise SaveError(
                _("{path} is a name that the saved battles need. Choose another.").format(path=path)
            )


def _write_report(findings: Findings, path: Path) -> None:
    exports.write(findings, path)
    remark(_("Wrote {file}.").format(file=path))


def _write_checks(rows: BinaryIO, file: Output) -> None:
    rows.seek(0)
    file.write(chain([HEADER], rows))


@contextmanager
def _progress(total: int) -> Iterator[Callable[[], None]]:
    """Gives what moves its bar on by a battle."""
    errors = console(sys.stderr)
    columns = (
        BarColumn(),
        MofNCompleteColumn(),
        _("battles"),
        TimeRemainingColumn(),
        _("left. Ctrl-C stops and reports."),
    )
    progress = Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal)
    with progress:
        yield partial(progress.advance, progress.add_task("", total=total))


def _play(run: Run, checks: Path | None, rows: BinaryIO | None, saves: Path | None) -> None:
    digits = max(4, len(str(run.total)))
    with _progress(run.total) as advance:
        for played in run.battles(bool(checks), bool(saves)):
            if checks and rows:
                with explained(checks, "written"):
                    rows.write(as_lines(played.checks))
                    rows.flush()
            if saves:
                write_bytes(saves / f"battle-{played.number:0{digits}}.json", played.save)
            advance()


def _show(findings: Findings) -> None:
    """The answer comes last, where the terminal leaves it in view."""
    for group, places in findings.groups().items():
        show_table(tables.table(findings, group, places))
    if key := tables.key(findings):
        say("", key)
    if rows := tables.abilities_table(findings):
        show_table(rows)
        lists = tables.about_abilities(findings.abilities)
        say("", _(tables.ABILITIES_KEY), *(each for each in lists if each not in findings.summary))
    say("", *(each.line for each in findings.notables), "")
    say(findings.title, style="bold")
    say(findings.method, *findings.replacements, *findings.summary)
