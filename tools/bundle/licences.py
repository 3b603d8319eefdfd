"""Traces each file of the download to where it came from, and gathers the licences of those."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Mapping
from importlib.metadata import Distribution, distributions
from pathlib import Path

from tools.bundle import ROOT, WORK

LIBRARIES = Path(__file__).with_name("libraries.txt")
#: The packages that install no licence of their own.
KEPT_HERE = {
    "font-source-sans-pro": ROOT / "licences" / "source-sans-pro.txt",
    "font-source-serif-pro": ROOT / "licences" / "source-serif-pro.txt",
}
_NOTICE = re.compile(r"(^|/)(licen[cs]e|copying|notice|authors|lgpl|sboms/)", re.IGNORECASE)


def gather(sources: Mapping[str, Path], folder: Path) -> None:
    """`sources` is by each file's name in the download. It stops at any whose licence is not known."""
    owners = {
        Path(str(file.locate())).resolve(): package
        for package in distributions()
        for file in package.files or ()
    }
    packages = {}
    installed = Path(sysconfig.get_path("purelib"))
    for name, source in sources.items():
        # A module was compiled on the way, so its source is found by its name.
        original = installed / name.removesuffix("c") if name.endswith(".pyc") else source
        if package := owners.get(original.resolve()):
            packages[package.name] = package
        elif not (_is_pythons(source.resolve()) or _has_notice(source)):
            sys.exit(f"{source} would be bundled, and its licence is not known. Add it to {LIBRARIES}.")
    for package in packages.values():
        for name, notice in _notices(package).items():
            _copy(notice, folder / f"{package.name}-{package.version}" / name)
    _copy(_pythons_licence(), folder / f"python-{sysconfig.get_python_version()}" / "LICENSE.txt")
    _copy(LIBRARIES, folder / LIBRARIES.name)


def _notices(package: Distribution) -> dict[str, Path]:
    found = {
        re.sub(r"^.*\.dist-info/(licenses/)?", "", file.as_posix()): Path(str(file.locate()))
        for file in package.files or ()
        if _NOTICE.search(file.as_posix()) and file.suffix not in (".py", ".pyc")
    }
    if kept := KEPT_HERE.get(package.name.replace("_", "-")):
        found["LICENSE.txt"] = kept
    if not found:
        sys.exit(f"{package.name} would be bundled, and has no licence file.")
    return found


def _is_pythons(source: Path) -> bool:
    """The standard library is compiled among PyInstaller's steps."""
    homes = (Path(sys.base_prefix), WORK / "steps")
    return any(source.is_relative_to(each.resolve()) for each in homes) and (
        Path(sys.base_prefix) != Path("/usr")
        or "python" in str(source)  # which holds all the system's libraries too
    )


def _has_notice(library: Path) -> bool:
    name = library.name.lower().partition(".")[0].removeprefix("lib")
    return f"==== {name} ====" in LIBRARIES.read_text(encoding="utf-8").lower()


def _pythons_licence() -> Path:
    places = (Path(each, "LICENSE.txt") for each in (sysconfig.get_path("stdlib"), sys.base_prefix))
    return next(each for each in places if each.exists())


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
