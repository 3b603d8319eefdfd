"""The player's preferences."""

import os
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, field

from game.content.library import home
from game.frozen import Frozen
from game.language import _
from game.saves.disk import SaveError, check_version, decode, read_bytes, set_aside, write_bytes

FORMAT = 1

Speed = Literal["slow", "normal", "fast", "instant"]
TextSize = Literal["normal", "large"]
Volume = Annotated[float, Meta(ge=0, le=1)]


class Settings(Frozen):
    #: A code such as "de". With none, it is the system's.
    language: str = ""
    speed: Speed = "normal"
    fullscreen: bool = False
    effects_volume: Volume = 0.8
    music_volume: Volume = 0.6
    reduced_motion: bool = False
    text_size: TextSize = "normal"
    projector: bool = False
    #: Whether there is a second window, on another display.
    players_screen: bool = False
    #: Whether the battle's side panel was left open, with the forecast's whole table.
    whole_table: bool = False
    #: Whether a defender is asked even where its answer makes no real difference.
    always_ask: bool = False
    #: Only those that have been rebound.
    keys: dict[str, str] = field(default_factory=dict)
    #: Whether people's battles are kept for the lab, and they are asked how each was.
    playtest: bool = False
    demo_offered: bool = False


def load() -> tuple[Settings, str | None]:
    """The settings; or the defaults, with what is wrong with the file."""
    try:
        return _read(), None
    except SaveError as error:
        return Settings(), _("{error} The default settings are in use.").format(error=error)


def store(settings: Settings, before: Settings | None = None) -> None:
    """Writes what differs from `before`, so that a change made by hand or by another copy of the game stays.

    A file that could not be read is kept beside the new one.
    """
    path, mine = _path(), msgspec.structs.asdict(settings)
    filed: dict[str, Any] = {}
    try:
        _read()
    except SaveError:
        set_aside(path)
    if before and os.path.exists(path):  # noqa: PTH110 - as below
        filed = decode(read_bytes(path), dict[str, Any], path)
    changed = {key: value for key, value in mine.items() if key not in filed or value != getattr(before, key)}
    content = msgspec.json.encode({"format": FORMAT, **filed, **changed})
    write_bytes(path, msgspec.json.format(content) + b"\n")


def _path() -> Path:
    return home() / "settings.json"


def _read() -> Settings:
    path = _path()
    if not os.path.exists(path):  # noqa: PTH110 - unlike Path.exists, it never raises
        return Settings()
    content = read_bytes(path)
    check_version(content, FORMAT, path)
    return decode(content, Settings, path)
