"""The record of expeditions that are over, and the difficulties that their wins have opened."""

import os
from collections.abc import Iterable
from pathlib import Path

import msgspec

from game.content.expeditions import Expedition
from game.content.library import home
from game.expedition.journey import Ending, Journey, Tally
from game.frozen import Frozen
from game.saves.disk import SaveError, check_version, decode, read_bytes, set_aside, write_bytes

FORMAT = 1


class Run(Frozen):
    #: As ISO 8601. With the seed of its dice, it tells one run from another.
    begun: str
    dice: Tally
    name: str
    seed: Tally | None
    ladder: str
    #: The difficulty's number, from 1, and its name.
    rung: Tally
    difficulty: str
    band: str
    rules: str
    ending: Ending
    place: str
    battles: Tally
    victories: Tally
    minutes: Tally
    survivors: tuple[str, ...]
    fallen: tuple[str, ...]
    #: Those of their names that the player typed.
    typed: tuple[str, ...] = ()


class _Document(Frozen):
    format: int
    runs: tuple[Run, ...]


def path() -> Path:
    return home() / "record" / "runs.json"


def load() -> tuple[Run, ...]:
    """The oldest first."""
    if not os.path.exists(path()):  # noqa: PTH110 - unlike Path.exists, it never raises
        return ()
    check_version(content := read_bytes(path()), FORMAT, path())
    return decode(content, _Document, path()).runs


def note(journey: Journey) -> None:
    """Once, however often it is asked. A file that cannot be read is kept beside the new one."""
    try:
        filed = load()
    except SaveError:
        set_aside(path())
        filed = ()
    if not any((each.begun, each.dice) == (journey.begun, journey.seed) for each in filed):
        write_bytes(path(), msgspec.json.encode(_Document(FORMAT, (*filed, _run_of(journey)))) + b"\n")


def open_rungs(expedition: Expedition, runs: Iterable[Run]) -> int:
    """How many of its difficulties can be chosen."""
    if not expedition.ladder:
        return len(expedition.difficulties)
    won = (each.rung for each in runs if (each.ladder, each.ending) == (expedition.ladder, "won"))
    return min(len(expedition.difficulties), max(won, default=0) + 1)


def _run_of(journey: Journey) -> Run:
    story = journey.expedition
    return Run(
        begun=journey.begun,
        dice=journey.seed,
        name=story.name,
        seed=story.seed,
        ladder=story.ladder,
        rung=story.difficulties.index(journey.difficulty) + 1
        if journey.difficulty in story.difficulties
        else 0,
        difficulty=journey.difficulty.name,
        band=journey.band,
        rules=journey.rules.name,
        ending=journey.ending or "given_up",
        place=journey.place.name,
        battles=journey.battles,
        victories=journey.victories,
        minutes=journey.minutes,
        survivors=tuple(member.name for member in journey.company),
        fallen=tuple(loss.member.name for loss in journey.losses if loss.fate != "sent_home"),
        typed=tuple(each.name for each in journey.everyone if each.as_written),
    )
