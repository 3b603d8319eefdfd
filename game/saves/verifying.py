"""Whether a saved battle is what its commands and its seed really come to."""

from contextlib import suppress

from msgspec import structs

from game.battle.decisions import IllegalCommand
from game.battle.events import Event, PoolChanged, Rolled
from game.battle.record import Entry, Record
from game.battle.snapshots import Snapshot
from game.language import _


def alike(one: Entry, other: Entry) -> bool:
    """The same dice and results. What a modifier or the source of a loss is called is only a matter of words."""
    return one == other or (
        one.command == other.command and [*map(_unnamed, one.events)] == [*map(_unnamed, other.events)]
    )


def _unnamed(event: Event) -> object:
    if isinstance(event, Rolled):
        bare = structs.replace(event.check, modifiers=(), advantages=())
        return structs.replace(event, check=bare), event.check.edge, event.check.advantage
    return structs.replace(event, source="") if isinstance(event, PoolChanged) else event


def discrepancy(saved: Record) -> str | None:
    """Plays the commands again, and gives the first thing that turns out otherwise."""
    again = Record.begin(saved.battle.setup)
    if not alike(again.history[0], saved.history[0]):
        return _("the battle opens differently")
    for number, entry in enumerate(saved.history[1:], 1):
        assert entry.command
        where = {"number": number, "action": entry.command.action, "round": again.battle.round}
        try:
            if not alike(again.apply(entry.command), entry):
                return _("decision {number} ({action}, in round {round}) turns out differently").format_map(
                    where
                )
        except IllegalCommand as refused:
            told = _("decision {number} ({action}, in round {round}) is not allowed").format_map(where)
            why = refused.refusal
            return told + (f": {why.replace('_', ' ')}" if isinstance(why, str) else "")
    if again.battle.snapshot() != saved.battle.snapshot():
        return _("the commands do not lead to the state that was saved")
    return None


def relived(saved: Record) -> tuple[Record, list[Snapshot]]:
    """The battle played again, with its state after each entry, for as long as it turns out the same."""
    again = Record.begin(saved.battle.setup)
    states = [again.battle.snapshot()]
    with suppress(IllegalCommand):
        for entry in saved.history[1:]:
            assert entry.command
            if not alike(again.apply(entry.command), entry):
                break
            states.append(again.battle.snapshot())
    return again, states
