"""Makes the download for this system, as one archive in `dist/`: uv run python -m tools.bundle

The game is installed from its wheel into an environment of its own, and PyInstaller gathers it from there.
So the download has all that an install has, and nothing that is only for development.
"""

import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pygame

from game.art.icons import icon
from game.packaged import TRAVELLING
from tools.bundle import CONSOLE, DIST, ROOT, SYSTEM, WINDOWED, WORK, archive, program

MOST_BYTES = 100_000_000
ICON_PIXELS = 512

FIRST_START = {
    "windows": "Unpack the whole folder first. If Windows warns of an unknown publisher, choose More info, then Run anyway.",
    "macos": "If macOS will not open it, allow it in System Settings, under Privacy & Security.",
    "linux": "Counterblow.png is its icon, for a launcher.",
}
READ_ME = """Counterblow

To play, double-click {windowed}.
{first_start}

For the command line, run this in a terminal: {console} --help

To keep your saves, settings and own content with the game, as on a memory stick, make a folder
called "{travelling}" beside {windowed}. Take it along when you change to a newer version.

The licences of the game, and of all that it is made with, are in the folder "licences".
"""


def main() -> None:
    for stale in (WORK, WORK.with_name("lib")):  # setuptools would put files that have gone into the wheel
        shutil.rmtree(stale, ignore_errors=True)
    WORK.mkdir(parents=True)
    draw_icon(WORK / "icon.png")
    run_pyinstaller()
    pack(laid_out())
    size = archive().stat().st_size
    print(f"{archive()}: {size / 1e6:.1f} MB")
    if size > MOST_BYTES:
        sys.exit(f"That is over the limit of {MOST_BYTES / 1e6:.0f} MB.")


def draw_icon(path: Path) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.set_mode((1, 1))
    pygame.image.save(icon("clash", ICON_PIXELS), path)


def run_pyinstaller() -> None:
    options = "--locked --no-dev --no-editable --group bundle --reinstall-package counterblow"
    places = "--workpath", WORK / "steps", "--distpath", WORK / "made"
    environment = os.environ | {"UV_PROJECT_ENVIRONMENT": str(WORK / "environment")}
    environment.pop("VIRTUAL_ENV", None)
    subprocess.run(
        [
            *(os.environ.get("UV", "uv"), "run", "--project", ROOT, "--python", sys.executable),
            *options.split(),
            *("pyinstaller", "--log-level", "WARN", *places, Path(__file__).with_name("counterblow.spec")),
        ],
        cwd=WORK,
        env=environment,
        check=True,
    )


def laid_out() -> Path:
    """The folder as its user will see it."""
    folder = WORK / "Counterblow"
    if SYSTEM == "macos":
        folder.mkdir()
        shutil.move(WORK / "made" / f"{WINDOWED}.app", folder)
    else:
        shutil.move(WORK / "made" / WINDOWED, folder)
    if SYSTEM == "linux":
        shutil.copyfile(WORK / "icon.png", folder / f"{WINDOWED}.png")
    shutil.move(WORK / "licences", folder)
    text = READ_ME.format(
        windowed=program(Path(), WINDOWED).parts[0],
        first_start=FIRST_START[SYSTEM],
        console=f".{os.sep}{program(Path(), CONSOLE)}",
        travelling=TRAVELLING,
    )
    (folder / "README.txt").write_text(text, encoding="utf-8")
    return folder


def pack(folder: Path) -> None:
    DIST.mkdir(exist_ok=True)
    archive().unlink(missing_ok=True)
    match SYSTEM:
        case "macos":  # an app has links and a signature, which Python's zip would lose
            subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive()], check=True)
        case "windows":
            shutil.make_archive(str(archive().with_suffix("")), "zip", folder.parent, folder.name)
        case "linux":
            with tarfile.open(archive(), "w:xz", preset=1) as tar:
                tar.add(folder, folder.name)


if __name__ == "__main__":
    main()
