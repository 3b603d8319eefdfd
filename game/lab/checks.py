"""Every check that a battle rolled, as rows for a spreadsheet."""

from game.battle.actions import ACTIONS
from game.battle.actions.attacks import Exchange
from game.battle.events import Fell, PoolChanged, Rolled, Rose, RoundBegan
from game.battle.record import Record

COLUMNS = (
    "battle", "round", "actor", "action", "target", "opposed",
    "modifiers", "edge", "dice", "grade", "target_loss", "actor_loss",
)  # fmt: skip

Row = dict[str, str | int]


def as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def check_rows(record: Record, number: int) -> list[Row]:
    battle = record.battle
    names = [as_text(battle.name(fighter.number)) for fighter in battle.fighters]
    helpless = {fighter.number for fighter in battle.fighters if fighter.identity.form == "phantom"}
    rolls: list[tuple[int, Rolled, bool, dict[int | None, int]]] = []
    now = 0
    for event in record.events():
        match event:
            case RoundBegan():
                now = event.round
            case Fell():
                helpless.add(event.who)
            case Rose():
                helpless.discard(event.who)
            case Rolled(check):
                # Where opposing is free nobody is asked, and whoever can oppose an exchange does.
                free = isinstance(ACTIONS.get(check.action), Exchange) and check.target not in helpless
                rolls.append((now, event, free if event.opposed is None else event.opposed, {}))
            case PoolChanged(cause="hit" | "backfire"):
                losses = rolls[-1][-1]
                losses[event.who] = losses.get(event.who, 0) - event.change
    return [
        {
            "battle": number,
            "round": when,
            "actor": names[(check := rolled.check).actor],
            "action": check.action,
            "target": "" if check.target is None else names[check.target],
            "opposed": str(opposed).lower(),
            "modifiers": ";".join(f"{name}:{value:+}" for name, value in check.modifiers),
            "edge": check.edge,
            "dice": " ".join(map(str, rolled.throw.faces)),
            "grade": rolled.throw.result.grade,
            "target_loss": losses.get(check.target, 0),
            "actor_loss": losses.get(check.actor, 0),
        }
        for when, rolled, opposed, losses in rolls
    ]
