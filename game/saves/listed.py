"""What a list of saves shows, read without loading a battle."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta

from game.frozen import Frozen
from game.saves.disk import SaveError, check_format, check_version, decode

FORMAT = 2


class Progress(Frozen):
    round: int
    over: bool
    #: Seconds since 1970.
    when: Annotated[float, Meta(ge=0, le=3e10)]


class Listed(Frozen):
    path: Path
    name: str
    scenario: str = ""
    rules: str = ""
    round: int = 0
    over: bool = False
    #: Seconds since 1970.
    when: float = 0
    #: Why it will not open.
    fault: str | None = None
    #: For the autosave: why the one before the newest is offered.
    note: str | None = None


class _Named(Frozen):
    name: str


class _Content(Frozen):
    scenario: _Named
    rules: _Named


class _Cover(Frozen):
    format: Annotated[int, Meta(ge=1)]
    name: str
    progress: Progress
    setup: _Content


def listed(content: bytes, path: Path, since: Progress | None = None) -> Listed:
    """`since` is how far the battle has come since the document was written."""
    try:
        cover = decode(content, _Cover, path)
    except SaveError:
        check_version(content, FORMAT, path)  # only now, as a list of saves would take twice as long
        raise
    check_format(cover.format, FORMAT, path)
    now, setup = since or cover.progress, cover.setup
    name = cover.name or path.stem
    return Listed(path, name, setup.scenario.name, setup.rules.name, now.round, now.over, now.when)


def faulty(path: Path, error: SaveError) -> Listed:
    return Listed(path, path.stem, fault=str(error))
