# PyInstaller runs this, in the environment that `__main__.py` makes. It supplies the names in capitals, and Analysis.

import sys
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from game.typefaces import FOLDERS

(game,) = map(Path, find_spec("game").submodule_search_locations)
checkout = str(Path(SPECPATH).parents[1])
sys.path.append(checkout)
from tools.bundle import CONSOLE, SYSTEM, WINDOWED, WORK, licences

sys.path.remove(checkout)

# Libraries import these only for what the game never asks of them. It has no use for the network.
UNUSED = ["PIL", "_hashlib", "_ssl", "curses", "readline", "setuptools", "sqlite3", "ssl", "tkinter"]
# Every system has its own of these, and older copies would break its graphics drivers. The game never uses the font.
LEFT_OUT = ("libstdc++.so", "libgcc_s.so", "api-ms-win-", "ucrtbase.", "freesansbold.ttf")

fonts = [(str(folder), str(folder.relative_to(game.parent))) for folder in FOLDERS]
found = Analysis(
    [str(game / "__main__.py")],
    # Screens are imported by name, so take every module, and every other file that the wheel has.
    hiddenimports=collect_submodules("game") + [folder.parent.name for folder in FOLDERS],
    datas=collect_data_files("game") + copy_metadata("counterblow") + fonts,
    excludes=UNUSED,
    # Or each of the two programs would hold its own copy of every module.
    noarchive=True,
)


def wanted(files):
    # A memory stick cannot hold links, and on Linux the libraries find each other without them.
    return [
        (name, source, kind)
        for name, source, kind in files
        if not Path(name).name.lower().startswith(LEFT_OUT) and (kind, SYSTEM) != ("SYMLINK", "linux")
    ]


files = wanted(found.binaries + found.datas)
sources = {name: Path(source) for name, source, kind in files + found.scripts if kind != "SYMLINK"}
licences.gather(sources, WORK / "licences")

modules, icon = PYZ(found.pure), str(WORK / "icon.png")
programs = [
    EXE(
        modules,
        found.scripts,
        exclude_binaries=True,
        name=name,
        console=name == CONSOLE,
        icon=icon if SYSTEM == "windows" else None,
        upx=False,
    )
    for name in (WINDOWED, CONSOLE)
]
folder = COLLECT(*programs, files, name=WINDOWED, upx=False)
if SYSTEM == "macos":
    BUNDLE(
        folder,
        name=f"{WINDOWED}.app",
        icon=icon,
        version=version("counterblow"),
        # PyInstaller would go by the last program, which is the console's, and make an app with no window.
        info_plist={"CFBundleExecutable": WINDOWED, "LSBackgroundOnly": False, "NSHighResolutionCapable": True},
    )
