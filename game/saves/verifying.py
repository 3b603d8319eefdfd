"""Whether a saved battle is what its commands and its seed really come to."""

from contextlib import suppress

from game.battle.decisions import IllegalCommand
from game.battle.record import Record
from game.battle.snapshots import Snapshot


def discrepancy(saved: Record) -> str | None:
    """Plays the commands again, and gives the first thing that turns out otherwise."""
    again = Record.begin(saved.battle.setup)
    if again.history[0] != saved.history[0]:
        return "the battle opens differently"
    for number, entry in enumerate(saved.history[1:], 1):
        assert entry.command
        where = f"decision {number} ({entry.command.action}, in round {again.battle.round})"
        try:
            if again.apply(entry.command) != entry:
                return f"{where} turns out differently"
        except IllegalCommand as refused:
            return f"{where} is not allowed: {refused.refusal.replace('_', ' ')}"
    if again.battle.snapshot() != saved.battle.snapshot():
        return "the commands do not lead to the state that was saved"
    return None


def relived(saved: Record) -> tuple[Record, list[Snapshot]]:
    """The battle played again, with its state after each entry, for as long as it turns out the same."""
    again = Record.begin(saved.battle.setup)
    states = [again.battle.snapshot()]
    with suppress(IllegalCommand):
        for entry in saved.history[1:]:
            assert entry.command
            if again.apply(entry.command) != entry:
                break
            states.append(again.battle.snapshot())
    return again, states
