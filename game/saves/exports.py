"""Files that the window makes for a player to keep or send."""

from pathlib import Path

from game.content.library import home
from game.content.model import numbered
from game.saves.disk import slug, write_bytes


def free_path(name: str, suffix: str) -> Path:
    """In the user's `exports` folder. It never names a file that is already there."""
    stem = slug(name) or "export"
    paths = (home() / "exports" / f"{each}{suffix}" for each in numbered(stem, f"{stem}_"))
    return next(path for path in paths if not path.exists())


def export(name: str, suffix: str, content: bytes) -> Path:
    write_bytes(path := free_path(name, suffix), content)
    return path
