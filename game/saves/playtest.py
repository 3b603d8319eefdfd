"""The battles and lessons of a playtest, a file for each. They hold nothing that anyone typed."""

import secrets
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, structs

from game.battle.commands import Act, Answer, SetModifier, WriteNote
from game.battle.decisions import IllegalCommand
from game.battle.events import Acted, Answered
from game.battle.record import Entry, Record
from game.content.lessons import Lesson
from game.content.library import home
from game.content.model import SIDES
from game.frozen import Frozen
from game.language import _
from game.saves.disk import (
    SaveError,
    check_version,
    decode,
    explained,
    read_bytes,
    rename,
    unused_path,
    write_bytes,
)
from game.saves.document import document_of, match_of, parse
from game.saves.match import HUMAN, Match

FORMAT = 1
RATINGS = range(1, 6)

_Seconds = Annotated[float, Meta(ge=0, le=10**6)]


class Observed(Frozen):
    """What a playtest knows beside the battle itself."""

    #: By entry of the history, each decision of a person's, with the seconds that it took: 0 if it was not timed.
    decisions: dict[int, _Seconds]
    #: On the screen. It is 0 for a battle that was taken up halfway.
    seconds: _Seconds
    rating: Annotated[int, Meta(ge=RATINGS[0], le=RATINGS[-1])] | None = None


class _Extended(Frozen):
    """A kept battle is a save with this one key more, so `replay` opens it."""

    playtest: Observed


class KeptBattle(NamedTuple):
    match: Match
    observed: Observed


class KeptLesson(Frozen):
    format: int
    lesson: Annotated[str, Meta(max_length=60)]
    steps: Annotated[tuple[str, ...], Meta(min_length=1, max_length=60)]
    #: The step, counted from 0, at which it was left. None if it was finished.
    left_at: Annotated[int, Meta(ge=0)] | None

    def __post_init__(self) -> None:
        if (self.left_at or 0) >= len(self.steps):
            raise ValueError(_("it was left at a step that it does not have"))


def folder() -> Path:
    return home() / "playtest"


def battles_in(place: Path) -> list[Path]:
    return sorted(place.glob("battle-*.json"))


def lessons_in(place: Path) -> list[Path]:
    return sorted(place.glob("lesson-*.json"))


def keep_battle(match: Match, rating: int | None = None) -> None:
    """In place of what was kept of the same playing, but for its rating. One in which no person decided anything is not kept."""
    told = [each for each in enumerate(match.record.history) if not isinstance(each[1].command, WriteNote)]
    seconds = (_seconds(match, place, entry) for place, entry in told)
    if not (decisions := {place: round(each, 2) for place, each in enumerate(seconds) if each is not None}):
        return
    seats = {side: HUMAN if side in match.human_sides else match.seats[side] for side in SIDES}
    watch = match.stopwatch
    path = folder() / f"battle-{watch.token}.json"
    with suppress(SaveError):
        rating = rating or decode(read_bytes(path), _Extended, path).playtest.rating
    observed = Observed(decisions, round(watch.elapsed, 1) if 1 in watch.decisions else 0, rating)
    save = structs.asdict(document_of(Match(_nameless(match.record), seats, match.handed_over)))
    content = msgspec.json.encode(save | structs.asdict(_Extended(observed)))
    write_bytes(path, content + b"\n")


def keep_lesson(lesson: Lesson, left_at: int | None) -> None:
    kept = KeptLesson(FORMAT, lesson.name, tuple(step.title for step in lesson.steps), left_at)
    write_bytes(folder() / f"lesson-{secrets.token_hex(6)}.json", msgspec.json.encode(kept) + b"\n")


def read_battle(path: Path) -> KeptBattle:
    content = read_bytes(path)
    return KeptBattle(match_of(parse(content, path), path), decode(content, _Extended, path).playtest)


def read_lesson(path: Path) -> KeptLesson:
    check_version(content := read_bytes(path), FORMAT, path)
    return decode(content, KeptLesson, path)


def put_away() -> Path:
    """Moves all that has been kept into a folder named for today, so that another playtest can begin."""
    place = unused_path(folder(), date.today().isoformat(), "")
    with explained(place, "written"):
        place.mkdir(parents=True)
        for path in (*battles_in(folder()), *lessons_in(folder())):
            rename(path, place / path.name)
    return place


def _seconds(match: Match, place: int, entry: Entry) -> float | None:
    """None unless a person decided it. Where nothing was timed, as before a save, the seats say, if they never changed."""
    if not isinstance(entry.command, Act | Answer):
        return None
    who = next(each.who for each in entry.events if isinstance(each, Acted | Answered))
    always = match.seats[match.record.battle.fighters[who].side] == HUMAN and not match.handed_over
    seated = match.person_of(who, place) or always
    return match.stopwatch.decisions.get(place, 0.0 if seated else None)


def _nameless(played: Record) -> Record:
    """Without the referee's notes, and with a number for the name of each modifier. That takes playing it again."""
    commands = [entry.command for entry in played.history if entry.command]
    if not any(isinstance(each, WriteNote | SetModifier) for each in commands):
        return Record(played.battle, played.history, [])
    record, names = Record.begin(played.battle.setup), dict[str, str]()
    for command in (each for each in commands if not isinstance(each, WriteNote)):
        if isinstance(command, SetModifier):
            command = structs.replace(command, name=names.setdefault(command.name, f"#{len(names) + 1}"))
        try:
            record.apply(command)
        except IllegalCommand:
            raise SaveError(_("It was begun by a version with other rules.")) from None
    record.undoable.clear()
    return record
