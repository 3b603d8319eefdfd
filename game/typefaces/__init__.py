"""The game's own fonts, which the window, the handouts and the charts all use."""

from importlib.resources import files
from pathlib import Path

FOLDERS = SANS, SERIF = tuple(
    Path(str(files(package))) / "files" for package in ("font_source_sans_pro", "font_source_serif_pro")
)
