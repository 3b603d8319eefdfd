"""A save as JSON: the content, the state and the history, so that opening it replays nothing."""

import time
from pathlib import Path

import msgspec
from msgspec import structs

from game.battle.battle import Battle
from game.battle.record import Entry, Record
from game.battle.setup import Setup
from game.battle.snapshots import Snapshot
from game.content.model import Id
from game.frozen import Frozen
from game.saves import format1, seating, soundness
from game.saves.disk import check_version, converted, damaged, decode
from game.saves.listed import FORMAT, Progress
from game.saves.match import Match
from game.saves.people import Person


class Seats(Frozen, omit_defaults=True):
    """Who plays: see `Match`."""

    blue: Id
    amber: Id
    handed_over: bool = False
    people: tuple[Person, ...] = ()


class Document(Frozen):
    format: int
    name: str
    progress: Progress
    seats: Seats
    setup: Setup
    state: Snapshot
    undoable: list[Snapshot]
    history: list[Entry]


def progress_of(battle: Battle) -> Progress:
    return Progress(battle.round, battle.pending is None, time.time())


def seats_of(match: Match) -> Seats:
    people = tuple(structs.replace(each, gamepad=None) for each in match.people)
    return Seats(match.seats["blue"], match.seats["amber"], match.handed_over, people)


def document_of(match: Match, name: str = "") -> Document:
    record, battle = match.record, match.record.battle
    past = list(record.undoable), list(record.history)
    return Document(
        FORMAT, name, progress_of(battle), seats_of(match), battle.setup, battle.snapshot(), *past
    )


def encode(match: Match, name: str = "") -> bytes:
    return msgspec.json.encode(document_of(match, name)) + b"\n"


def parse(content: bytes, path: Path) -> Document:
    if check_version(content, FORMAT, path) == 1:
        content = converted(format1.battle, path, content)
    return decode(content, Document, path)


def match_of(document: Document, path: Path) -> Match:
    try:
        battle = soundness.battle_at(document.setup, document.state, document.undoable, document.history)
    except soundness.Impossible as error:
        raise damaged(path, error) from None
    record, seats = Record(battle, document.history, document.undoable), document.seats
    match = Match(record, {"blue": seats.blue, "amber": seats.amber}, seats.handed_over, seats.people)
    if fault := seating.fault(match):
        raise damaged(path, fault)
    return match
