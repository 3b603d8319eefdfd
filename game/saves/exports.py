"""Files that the window makes for a player to keep or send."""

from pathlib import Path

from game.content.library import home
from game.saves.disk import slug, unused_path, write_bytes


def free_path(name: str, suffix: str) -> Path:
    """In the user's `exports` folder. It never names a file that is already there."""
    return unused_path(home() / "exports", slug(name) or "export", suffix)


def export(name: str, suffix: str, content: bytes) -> Path:
    write_bytes(path := free_path(name, suffix), content)
    return path
