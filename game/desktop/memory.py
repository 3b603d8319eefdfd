"""Handing freed memory back. On Linux, the C library keeps for itself any that lies between blocks still in use."""

import ctypes
import sys

_trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def hand_back() -> None:
    """Before taking a large block, which would fit none of those gaps. It takes a millisecond or two."""
    if _trim:
        _trim(ctypes.c_size_t(0))
