"""The download: `python -m tools.bundle` makes it, and `python -m tools.bundle.smoke` tries it."""

import platform
import sys
from importlib.metadata import version
from pathlib import Path

ROOT = Path(__file__).parents[2]
#: Everything on the way to the archive, and the archive.
WORK, DIST = ROOT / "build" / "bundle", ROOT / "dist"

#: The program that is double-clicked, and the one for a terminal, which on Windows cannot be the same.
WINDOWED, CONSOLE = "Counterblow", "counterblow-cli"
SYSTEM = {"win32": "windows", "darwin": "macos", "linux": "linux"}[sys.platform]


def archive() -> Path:
    ending = "tar.xz" if SYSTEM == "linux" else "zip"
    return DIST / f"Counterblow-{version('counterblow')}-{SYSTEM}-{platform.machine().lower()}.{ending}"


def program(folder: Path, name: str) -> Path:
    """Within the unpacked download."""
    places = {"windows": f"{name}.exe", "macos": f"{WINDOWED}.app/Contents/MacOS/{name}", "linux": name}
    return folder / places[SYSTEM]
