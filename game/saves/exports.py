"""Files that the window makes for a player to keep or send."""

from itertools import count
from pathlib import Path

from game.content.library import home
from game.saves.disk import slug, write_bytes


def free_path(name: str, suffix: str) -> Path:
    """In the user's `exports` folder. It never names a file that is already there."""
    stem = slug(name) or "export"
    paths = (home() / "exports" / f"{stem}{f'_{number}' * (number > 1)}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())


def export(name: str, suffix: str, content: bytes) -> Path:
    write_bytes(path := free_path(name, suffix), content)
    return path
