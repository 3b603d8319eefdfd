"""What is written when the game itself goes wrong."""

import platform
import time
import traceback
from dataclasses import replace
from pathlib import Path

from game.content.library import home
from game.saves.disk import unused_path, write_bytes
from game.saves.files import save_unasked
from game.saves.match import Match


def write_report(error: Exception) -> Path:
    from importlib.metadata import version  # slow to import

    path = unused_path(home() / "reports", time.strftime("error-%Y%m%d-%H%M%S"), ".txt")
    heading = (
        f"Counterblow {version('counterblow')}, Python {platform.python_version()}, {platform.platform()}"
    )
    write_bytes(path, f"{heading}\n\n{''.join(traceback.format_exception(error))}".encode(errors="replace"))
    return path


def rescue(match: Match) -> str:
    """Saves a battle that has no autosave, and gives the save's name.

    Its commands are played again, as the error may have come in the middle of one.
    """
    name, record = time.strftime("Rescued %Y-%m-%d %H:%M:%S"), match.record
    return save_unasked(name, replace(match, record=record.up_to(len(record.history))))
