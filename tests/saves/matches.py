"""Matches to save."""

from game.battle.record import Record
from game.saves.match import Match
from tests import arena
from tests.battle.mixtures import any_command


def begin(setup=None):
    setup = setup or arena.setup("A Y . \n B Z .", seed=4)
    return Match(Record.begin(setup), {"blue": "human", "amber": "veteran"})


def play(match, decisions=100_000, each=lambda: None):
    for _ in range(decisions):
        if not match.record.battle.pending:
            break
        match.record.apply(any_command(match.record.battle))
        each()
    return match


def play_until(match, kind):
    while match.record.battle.pending.kind != kind:
        play(match, 1)
    return match


def whole(match):
    """All there is to a match, to compare."""
    record = match.record
    return (
        match.seats,
        match.people,
        record.battle.setup,
        record.battle.snapshot(),
        [*record.history],
        [*record.undoable],
    )
