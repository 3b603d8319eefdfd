"""What the game master has chosen for the stand."""

import os
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from game.content.library import home
from game.content.model import Id, fold
from game.frozen import Frozen
from game.saves.disk import SaveError, check_version, decode, read_bytes, set_aside, write_bytes

FORMAT = 1
DEMO = "demo"
LONGEST_TITLE, LONGEST_LINE, MOST_CHOSEN = 40, 140, 500
IDLE_SECONDS = range(15, 601, 15)

_Ids = Annotated[tuple[Id, ...], Meta(max_length=MOST_CHOSEN)]


class Plan(Frozen):
    format: int = FORMAT
    #: Either is the game's own if it is empty.
    title: Annotated[str, Meta(max_length=LONGEST_TITLE)] = ""
    line: Annotated[str, Meta(max_length=LONGEST_LINE)] = ""
    #: With none, each scenario has its own.
    rules: Id | None = None
    #: With none, all of them.
    scenarios: _Ids = ()
    lesson: Id | None = DEMO
    puzzles: _Ids = ()
    idle_seconds: Annotated[int, Meta(ge=5, le=10**6)] = 90


def load() -> Plan:
    """A `SaveError` if its file has a fault."""
    if not os.path.exists(path := _path()):  # noqa: PTH110 - unlike Path.exists, it never raises
        return Plan()
    check_version(content := read_bytes(path), FORMAT, path)
    plan = decode(content, Plan, path)
    return msgspec.structs.replace(  # it may have been typed by hand
        plan,
        rules=plan.rules and fold(plan.rules),
        lesson=plan.lesson and fold(plan.lesson),
        scenarios=tuple(map(fold, plan.scenarios)),
        puzzles=tuple(map(fold, plan.puzzles)),
    )


def store(plan: Plan) -> None:
    """A file that could not be read is kept beside the new one."""
    try:
        load()
    except SaveError:
        set_aside(_path())
    write_bytes(_path(), msgspec.json.format(msgspec.json.encode(plan)) + b"\n")


def _path() -> Path:
    return home() / "stand.json"
