"""What differs when the game runs from its download, with no Python of the user's."""

import sys
from pathlib import Path

#: A folder of this name beside the program is the user's folder, so that both can travel on a memory stick.
TRAVELLING = "user"


def is_packaged() -> bool:
    return getattr(sys, "frozen", False)


def travelling_home() -> Path | None:
    if not is_packaged():
        return None
    program = Path(sys.executable).resolve()
    if program.parent.parts[-2:] == ("Contents", "MacOS"):  # to its user, the whole .app is the program
        program = program.parents[2]
    folder = program.with_name(TRAVELLING)
    return folder if folder.is_dir() else None
