"""Windows' own file dialog, by `GetOpenFileNameW`."""

import ctypes
from ctypes import c_uint16, c_uint32, c_void_p, c_wchar_p
from pathlib import Path
from typing import Any

LONGEST_PATH = 32_768
EXPLORER, FILE_MUST_EXIST, NO_CHANGE_DIR, HIDE_READ_ONLY = 0x80000, 0x1000, 0x8, 0x4


class OpenFileName(ctypes.Structure):
    _fields_ = (
        ("lStructSize", c_uint32), ("hwndOwner", c_void_p), ("hInstance", c_void_p), ("lpstrFilter", c_void_p),
        ("lpstrCustomFilter", c_void_p), ("nMaxCustFilter", c_uint32), ("nFilterIndex", c_uint32),
        ("lpstrFile", c_void_p), ("nMaxFile", c_uint32), ("lpstrFileTitle", c_void_p), ("nMaxFileTitle", c_uint32),
        ("lpstrInitialDir", c_wchar_p), ("lpstrTitle", c_wchar_p), ("Flags", c_uint32), ("nFileOffset", c_uint16),
        ("nFileExtension", c_uint16), ("lpstrDefExt", c_void_p), ("lCustData", c_void_p), ("lpfnHook", c_void_p),
        ("lpTemplateName", c_void_p), ("pvReserved", c_void_p), ("dwReserved", c_uint32), ("FlagsEx", c_uint32),
    )  # fmt: skip


def _library(name: str) -> Any:
    return ctypes.WinDLL(name)  # type: ignore[attr-defined, unused-ignore]


def active_window() -> int | None:
    """To be asked on the window's own thread."""
    ask = _library("user32").GetActiveWindow
    ask.restype = c_void_p
    handle: int | None = ask()
    return handle


def choose_file(owner: int | None, title: str, folder: Path, patterns: list[str]) -> Path | None:
    """It waits for the player, so it needs a thread of its own."""
    wanted = ";".join(patterns)
    filters = ctypes.create_unicode_buffer(f"{wanted}\0{wanted}\0\0")
    chosen = ctypes.create_unicode_buffer(LONGEST_PATH)
    request = OpenFileName(
        lStructSize=ctypes.sizeof(OpenFileName),
        hwndOwner=owner,
        lpstrFilter=ctypes.addressof(filters),
        lpstrFile=ctypes.addressof(chosen),
        nMaxFile=LONGEST_PATH,
        lpstrInitialDir=str(folder),
        lpstrTitle=title,
        Flags=EXPLORER | FILE_MUST_EXIST | NO_CHANGE_DIR | HIDE_READ_ONLY,
    )
    com, dialogs = _library("ole32"), _library("comdlg32")
    com.CoInitialize(None)  # which the dialog's list of places needs, on each thread
    try:
        if dialogs.GetOpenFileNameW(ctypes.pointer(request)):
            return Path(chosen.value)
        if fault := dialogs.CommDlgExtendedError():
            raise OSError(f"The dialog ended with {fault}")
        return None
    finally:
        com.CoUninitialize()
