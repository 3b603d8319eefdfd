"""The one expedition in progress, on disk. Its battle has an autosave of its own beside it."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec

from game.battle.record import Record
from game.content.library import home
from game.expedition import runs
from game.expedition.battles import setup_of
from game.expedition.journey import Journey
from game.frozen import Frozen
from game.saves import format1, journal
from game.saves.disk import (
    SaveError,
    check_version,
    converted,
    damaged,
    decode,
    delete,
    read_bytes,
    set_aside,
    write_bytes,
)
from game.saves.match import HUMAN, Match

FORMAT = 2


class _Document(Frozen):
    format: int
    journey: Journey


def path() -> Path:
    return home() / "expedition" / "journey.json"


def battle_path() -> Path:
    return path().with_name("battle.jsonl")


def read(file: Path) -> Journey:
    content = read_bytes(file)
    if check_version(content, FORMAT, file) == 1:
        content = converted(format1.expedition, file, content)
    journey = decode(content, _Document, file).journey
    try:
        if journey.stage == "battle":
            setup_of(journey)
    except ValueError as mistake:
        raise damaged(file, mistake) from None
    return journey


def load() -> Journey | None:
    return read(path()) if os.path.exists(path()) else None  # noqa: PTH110 - unlike Path.exists, it never raises


def store(journey: Journey) -> None:
    write_bytes(path(), msgspec.json.encode(_Document(FORMAT, journey)) + b"\n")
    if journey.ending:
        with suppress(SaveError):  # the journey is safe, and is noted when the record is next read
            runs.note(journey)


def begin(journey: Journey) -> None:
    """Takes the place of the one in progress. A file that could not be read is kept beside it."""
    try:
        old = load()
    except SaveError:
        old = None
        set_aside(path())
    if old and old.ending:
        runs.note(old)  # a win must not be lost from the record
    store(journey)  # until this has worked, the old one is still in progress, and must stay whole
    with suppress(SaveError):  # a battle that is left over is not the new journey's, and is ignored
        delete(battle_path())
        if old and old.minutes:
            runs.note(old)


def match_of(journey: Journey) -> Match:
    """The journey's battle as it was left, even if that is over; or at its start, if it has not begun."""
    setup = setup_of(journey)
    if os.path.exists(battle_path()):  # noqa: PTH110
        match = journal.read(battle_path())
        if match.record.battle.setup == setup:
            return match
    return Match(Record.begin(setup), {"blue": HUMAN, "amber": journey.difficulty.level})


def give_up_battle_file() -> None:
    """For one that will not open. The battle then starts again, with the same dice."""
    set_aside(battle_path())
