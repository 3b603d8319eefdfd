"""The system's file dialog and its viewers, for which small scripts stand in."""

import ctypes
import os
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from game.desktop import programs, windows
from game.ui import files
from game.ui.browsing import Browser

needs_a_shell = pytest.mark.skipif(os.name == "nt", reason="the stand-ins are shell scripts")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Makes a program the only one there is. It notes its arguments in the file that this gives."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(files, "has_desktop", lambda: True)

    def program(name, body="", platform="linux"):
        monkeypatch.setattr(programs, "sys", SimpleNamespace(platform=platform))
        monkeypatch.setattr(programs, "is_packaged", lambda: True)
        (tmp_path / name).write_text(f'#!/bin/sh\nprintf "%s\\n" "$@" > "$0.heard"\n{body}\n', "utf-8")
        (tmp_path / name).chmod(0o755)
        return tmp_path / f"{name}.heard"

    return program


def ask(window):
    taken = []
    files.choose_file(window.app, 'A "file"', [".toml"], taken.append)
    return taken


def wait(window, going_on):
    for _ in range(2000):
        window.frame()
        if not going_on():
            return
        time.sleep(0.005)
    raise AssertionError("it never ended")


def answered(window):
    wait(window, lambda: "dialog that has opened" in window.text())


@needs_a_shell
@pytest.mark.parametrize(
    ("name", "platform", "cancel"),
    [("zenity", "linux", 1), ("kdialog", "linux", 1), ("osascript", "darwin", 0)],
)
def test_the_systems_dialog_gives_a_file_or_is_cancelled(window, install, name, platform, cancel):
    heard = install(name, "echo '/post/Ærø Жук.toml'", platform)
    taken = ask(window)
    answered(window)
    assert taken == [Path("/post/Ærø Жук.toml")] and 'A "file"\n' in heard.read_text()
    install(name, f"exit {cancel}", platform)
    taken = ask(window)
    answered(window)
    assert not taken and len(window.app.scenes) == 1


@needs_a_shell
@pytest.mark.parametrize("why", ["none", "broken", "gamepad"])
def test_the_games_own_list_takes_the_dialogs_place(window, install, why):
    install("other" if why == "none" else "zenity", "exit 127" if why == "broken" else "echo /x.toml")
    if why == "gamepad":
        window.pad(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    ask(window)
    answered(window)
    assert isinstance(window.scene, Browser)


@needs_a_shell
def test_the_game_runs_on_beside_the_dialog_and_can_close_it(window, install):
    install("zenity", "exec /bin/sleep 60")
    ask(window)
    dialog = window.scene.dialog
    window.click("Choose it here")
    assert isinstance(window.scene, Browser) and dialog.chosen.exception(10)


@needs_a_shell
@pytest.mark.parametrize(("name", "platform"), [("xdg-open", "linux"), ("open", "darwin")])
def test_a_written_file_opens_without_a_builds_libraries(window, install, monkeypatch, name, platform):
    monkeypatch.setenv("LD_LIBRARY_PATH", "/build:/mine")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/mine")
    heard = install(name, 'echo "$LD_LIBRARY_PATH" >> "$0.heard"', platform)
    for label, shown in (("Open", "/out/a b.pdf"), ("Open its folder", "/out")):
        files.tell_written(window.app, "Ready", "", Path("/out/a b.pdf"))
        window.click(label)
        wait(window, lambda: window.app.watches)
        assert heard.read_text().splitlines() == [shown, "/mine"] and not window.app.notice


@needs_a_shell
def test_a_file_that_nothing_opens_is_told_of(window, install):
    install("xdg-open", "exit 3")
    files.tell_written(window.app, "Ready", "", Path("/out/a.pdf"))
    window.click("Open")
    wait(window, lambda: window.app.watches)
    assert window.app.notice == "No program on this computer would open /out/a.pdf"


@pytest.mark.parametrize(("typed", "fault"), [("Жук.toml", 0), ("", 0), ("", 2)])
def test_windows_is_asked_as_its_headers_say(monkeypatch, typed, fault):
    def dialog(pointer):
        request = pointer.contents
        assert request.lStructSize == (152 if sys.maxsize > 2**32 else 88) and request.hwndOwner == 77
        assert ctypes.wstring_at(request.lpstrFilter, 25) == "*.png;*.svg\0*.png;*.svg\0\0"
        (ctypes.c_wchar * request.nMaxFile).from_address(request.lpstrFile).value = typed
        return bool(typed)

    system = SimpleNamespace(
        GetActiveWindow=lambda: 77,
        GetOpenFileNameW=dialog,
        CommDlgExtendedError=lambda: fault,
        CoInitialize=lambda _: 0,
        CoUninitialize=lambda: 0,
    )
    monkeypatch.setattr(windows, "_library", lambda _: system)
    monkeypatch.setattr(programs, "sys", SimpleNamespace(platform="win32"))
    chosen = programs.FileDialog("A picture", Path(), [".png", ".svg"]).chosen
    if fault:
        assert isinstance(chosen.exception(10), OSError)
    else:
        assert chosen.result(10) == (Path(typed) if typed else None)
