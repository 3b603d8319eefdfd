"""The file dialog and the viewers. They are other processes: on macOS a dialog of our own would stop SDL's loop."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any, TypeVar

from game.packaged import is_packaged

T = TypeVar("T")

#: It is given the title and the folder. It filters nothing, as macOS dims the endings that no program has claimed.
_APPLESCRIPT = """on run argv
set start to (POSIX file (item 2 of argv)) as alias
activate
try
return POSIX path of (choose file with prompt (item 1 of argv) default location start)
on error number -128
return ""
end try
end run"""


class FileDialog:
    """`chosen` is None if it is cancelled. Where there is no dialog, this or `chosen` raises `OSError`."""

    def __init__(self, title: str, folder: Path, endings: Sequence[str]) -> None:
        patterns = [f"*{ending}" for ending in endings]
        self._process: subprocess.Popen[bytes] | None = None
        if sys.platform == "win32":
            from game.desktop import windows

            ask = partial(windows.choose_file, windows.active_window(), title, folder, patterns)
        else:
            self._process = _start(_dialog_command(title, folder, patterns), subprocess.PIPE)
            ask = partial(_printed_path, self._process)
        self.chosen: Future[Path | None] = _meanwhile(ask)

    def close(self) -> None:
        """On Windows the game takes no input until the player has closed it."""
        if self._process:
            self._process.kill()


def show(path: Path) -> Future[None]:
    """A file or a folder, in whatever the player opens those with. It raises `OSError` if nothing does."""

    def opened() -> None:
        if sys.platform == "win32":
            os.startfile(path)
            return
        command = ["open" if sys.platform == "darwin" else "xdg-open", str(path.absolute())]
        if status := _start(command, subprocess.DEVNULL).wait():
            raise OSError(f"{command[0]} ended with {status}")

    return _meanwhile(opened)


def _dialog_command(title: str, folder: Path, patterns: list[str]) -> list[str]:
    if sys.platform == "darwin":
        return ["osascript", "-e", _APPLESCRIPT, title, str(folder)]
    either_case = " ".join([*patterns, *map(str.upper, patterns)])
    commands = [
        ["zenity", "--file-selection", f"--title={title}", f"--filename={folder}/", f"--file-filter={either_case}"],
        ["kdialog", "--title", title, "--getopenfilename", str(folder), either_case],
    ]  # fmt: skip
    if "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", ""):
        commands.reverse()
    return next((each for each in commands if shutil.which(each[0])), commands[0])


def _printed_path(process: "subprocess.Popen[bytes]") -> Path | None:
    printed = os.fsdecode(process.communicate()[0]).rstrip("\n")
    cancelled = 0 if sys.platform == "darwin" else 1
    if process.returncode not in (0, cancelled):
        raise OSError(f"The dialog ended with {process.returncode}")
    return Path(printed) if printed and not process.returncode else None


def _start(command: list[str], output: int) -> "subprocess.Popen[bytes]":
    environment = dict(os.environ)
    if is_packaged():  # PyInstaller's libraries are for the game, and would break the system's
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    quiet = subprocess.DEVNULL
    return subprocess.Popen(
        command, stdin=quiet, stdout=output, stderr=quiet, env=environment, start_new_session=True
    )


def _meanwhile(task: Callable[[], T]) -> Future[T]:
    """On a thread that closing the game does not wait for."""
    future = Future[Any]()

    def run() -> None:
        try:
            future.set_result(task())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future
