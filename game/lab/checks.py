"""Every check that a battle rolled, as rows for a spreadsheet."""

import codecs
import csv
import io
from collections.abc import Iterable

from game.battle.events import Acted, Fell, PoolChanged, Rolled, Rose, RoundBegan
from game.battle.record import Record
from game.dice.results import Throw
from game.lab.actions import reported_as
from game.language import N_, in_english
from game.saves.outputs import Kind

COLUMNS = (
    "battle", "round", "actor", "action", "target", "opposed",
    "modifiers", "edge", "dice", "grade", "target_loss", "actor_loss",
)  # fmt: skip

#: Without the mark, Excel garbles accents.
HEADER = codecs.BOM_UTF8 + f"{','.join(COLUMNS)}\r\n".encode()
CHECKS_FILE = Kind(N_("a checks file"), ".csv", rb"\Abattle,round,actor,action,")

Row = dict[str, str | int]


def as_lines(rows: Iterable[Row]) -> bytes:
    """To follow `HEADER`."""
    text = io.StringIO()
    csv.DictWriter(text, COLUMNS).writerows(rows)
    return text.getvalue().encode()


def as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def _faces(throw: Throw) -> str:
    if throw.own:
        return as_text(" ".join(die.label for die in throw.own.dice))
    return " ".join(map(str, throw.faces))


def check_rows(record: Record, number: int) -> list[Row]:
    battle = record.battle
    with in_english():
        names = [as_text(battle.name(fighter.number)) for fighter in battle.fighters]
    helpless = {fighter.number for fighter in battle.fighters if fighter.identity.form == "phantom"}
    rolls: list[tuple[int, Rolled, bool, dict[int | None, int]]] = []
    actions, now = battle.world.book.actions, 0
    # Whether each warrior's latest action is one that nobody can answer.
    unanswered: dict[int, bool] = {}
    losses: dict[int | None, int] = {}
    for event in record.events():
        match event:
            case RoundBegan():
                now = event.round
            case Fell():
                helpless.add(event.who)
            case Rose():
                helpless.discard(event.who)
            case Acted():
                unanswered[event.who], losses = bool(event.free), {}
            case Rolled(check):
                # Where opposing is free nobody is asked, and whoever can oppose an exchange does.
                exchange = bool(check.ability) and actions[check.ability].exchange
                free = exchange and check.target not in helpless and not unanswered[check.actor]
                rolls.append((now, event, free if event.opposed is None else event.opposed, losses := {}))
            case PoolChanged(cause="hit" | "backfire"):
                losses[event.who] = losses.get(event.who, 0) - event.change
    return [
        {
            "battle": number,
            "round": when,
            "actor": names[(check := rolled.check).actor],
            "action": reported_as(actions[check.ability]) if check.ability else check.action,
            "target": "" if check.target is None else names[check.target],
            "opposed": str(opposed).lower(),
            "modifiers": ";".join(f"{name}:{value:+}" for name, value in check.modifiers),
            "edge": check.edge,
            "dice": _faces(rolled.throw),
            "grade": rolled.throw.result.grade,
            "target_loss": losses.get(check.target, 0),
            "actor_loss": losses.get(check.actor, 0),
        }
        for when, rolled, opposed, losses in rolls
    ]
