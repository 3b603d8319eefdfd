"""The languages that the player has asked the system for."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.language.catalogues import ENGLISH, broader, code_of


def best_of(offered: Sequence[str]) -> str:
    """The first that the player prefers, and otherwise English."""
    codes = filter(None, map(code_of, _preferred()))
    return next((each for code in codes for each in broader(code) if each in offered), ENGLISH)


def _preferred() -> list[str]:
    """A program that is double-clicked on Windows or macOS has none of gettext's variables."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    return _on_windows() if sys.platform == "win32" else _on_macos() if sys.platform == "darwin" else []


def _on_windows() -> list[str]:
    """The display language. `locale.getlocale` would give the region's formats, which are set apart from it."""
    import ctypes
    import locale

    number = getattr(ctypes, "windll").kernel32.GetUserDefaultUILanguage()  # noqa: B009 - only Windows has it
    return [locale.windows_locale.get(number & 0xFFFF, ENGLISH)]


def _on_macos() -> list[str]:
    """The list under Language & Region, which `defaults read -g AppleLanguages` prints."""
    import plistlib

    with suppress(Exception):  # a file that is missing or damaged can raise nearly anything
        preferences = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
        return [str(each) for each in plistlib.loads(preferences.read_bytes())["AppleLanguages"]]
    return []
