"""What differs on Windows and macOS, as far as it can be acted out anywhere."""

import ctypes
import errno
import os
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from unittest.mock import Mock

import pygame
import pytest

from game import cli, workers
from game.content import library
from game.saves import autosave, disk
from tests.saves.matches import begin, play


def test_without_typst_handouts_say_what_is_missing(counterblow, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "typst", None)
    answer = counterblow("handouts yard --out", tmp_path / "pages.pdf")
    assert answer.status == 1 and "need the typst package" in answer.err
    assert not (tmp_path / "pages.pdf").exists()


@pytest.fixture
def scanner(monkeypatch):
    """It holds each file for so many seconds after the game first tries to rename it."""
    scanner, replace, since = Mock(seconds=0.4, now=0), Path.replace, {}

    def held(old, new):
        if scanner.now - since.setdefault(old, scanner.now) < scanner.seconds:
            raise PermissionError(errno.EACCES, "The process cannot access the file")
        del since[old]
        return replace(old, new)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(time, "sleep", lambda seconds: setattr(scanner, "now", scanner.now + seconds))
    return scanner


def test_files_and_autosaves_wait_for_a_virus_scanner(scanner, tmp_path):
    disk.write_bytes(path := tmp_path / "a.json", b"new")
    disk.set_aside(path)
    assert (tmp_path / "a.unread.json").read_bytes() == b"new"
    for decisions in (1, 2):
        autosave.Autosave(play(begin(), decisions)).close()
    assert autosave.resume().record.battle.decisions == 2


def test_a_file_that_stays_held_is_reported_soon_and_the_old_one_kept(scanner, tmp_path):
    (path := tmp_path / "a.json").write_bytes(b"old")
    scanner.seconds = 60
    with pytest.raises(disk.SaveError, match=r"a\.json cannot be written"):
        disk.write_bytes(path, b"new")
    assert path.read_bytes() == b"old" and scanner.now < 2


def exit_of(monkeypatch, line):
    monkeypatch.setattr(sys, "argv", ["counterblow", *line.split()])
    with pytest.raises(SystemExit) as ended:
        cli.main()
    return ended.value.code


@pytest.fixture
def pythonw(monkeypatch):
    def start(line):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", None)
            patch.setattr(sys, "stderr", None)
            return exit_of(patch, line)

    return start


@pytest.mark.parametrize(
    ("line", "status"),
    [("--help", 0), ("simulate yard --battles 1 --jobs 1", 0), ("roll --json", 2), ("play nowhere", 1)],
)
def test_commands_end_as_usual_with_no_standard_output(pythonw, line, status):
    assert pythonw(line) == status


def test_with_no_terminal_a_window_that_will_not_open_is_told_in_a_box(pythonw, monkeypatch):
    monkeypatch.setattr("game.ui.launch.Counterblow", Mock(side_effect=pygame.error("No display")))
    monkeypatch.setattr(pygame.display, "message_box", box := Mock())
    assert pythonw("") and "No display" in box.call_args.args[1]


def test_a_closed_pipe_ends_it_quietly_as_windows_reports_one(monkeypatch):
    monkeypatch.setattr("game.cli.app.run", Mock(side_effect=OSError(errno.EINVAL, "Invalid argument")))
    monkeypatch.setattr(os, "dup2", Mock())
    monkeypatch.setattr(sys, "platform", "win32")
    assert exit_of(monkeypatch, "list") == 1


def test_on_windows_background_work_asks_for_the_class_below_normal(monkeypatch):
    monkeypatch.setattr(ctypes, "windll", windll := Mock(), raising=False)
    monkeypatch.setattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0x4000, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    workers._lower_priority()
    process, priority = windll.kernel32.SetPriorityClass.call_args.args
    # The handle that means this process is -1, at the full width of a pointer.
    assert (process.value, priority) == (2 ** (8 * ctypes.sizeof(ctypes.c_void_p)) - 1, 0x4000)


@pytest.mark.skipif(sys.platform == "win32", reason="It has classes, and no niceness.")
def test_elsewhere_background_work_is_nicer():
    with closing(workers.Workers(low_priority=True)) as worker:
        assert worker.submit(partial(os.nice, 0)).result() >= min(19, os.nice(0) + 10)


@pytest.mark.parametrize("program", ["Counterblow.exe", "Counterblow.app/Contents/MacOS/Counterblow"])
def test_a_download_takes_the_folder_beside_it_if_there_is_one(monkeypatch, tmp_path, home, program):
    monkeypatch.setattr(sys, "executable", str(tmp_path / program))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.delenv("COUNTERBLOW_HOME")
    assert tmp_path not in library.home().parents
    (tmp_path / "user").mkdir()
    assert library.home() == tmp_path.resolve() / "user"
    monkeypatch.setenv("COUNTERBLOW_HOME", str(home))
    assert library.home() == home
