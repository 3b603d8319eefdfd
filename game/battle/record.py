"""A battle with its history: what the log shows, what undo goes back through, and what a save holds."""

from collections.abc import Iterator

from game.battle.battle import Battle
from game.battle.commands import Command
from game.battle.events import DiceRolled, Event, Rolled
from game.battle.setup import Setup
from game.battle.snapshots import Snapshot
from game.frozen import Frozen


class Entry(Frozen):
    #: None for the opening: what happened before the first decision.
    command: Command | None
    events: tuple[Event, ...]

    @property
    def rolled(self) -> bool:
        """Whether dice were thrown. A grade that the referee chose can be taken back."""
        return any(
            isinstance(event, DiceRolled) or (isinstance(event, Rolled) and event.throw.faces)
            for event in self.events
        )


class Record:
    def __init__(self, battle: Battle, history: list[Entry], undoable: list[Snapshot]) -> None:
        self.battle = battle
        self.history = history
        #: The state before each command since the last roll.
        self.undoable = undoable

    @classmethod
    def begin(cls, setup: Setup) -> "Record":
        battle = Battle(setup)
        return cls(battle, [Entry(None, tuple(battle.opening))], [])

    def events(self) -> Iterator[Event]:
        for entry in self.history:
            yield from entry.events

    def apply(self, command: Command) -> Entry:
        before = self.battle.snapshot()
        entry = Entry(command, tuple(self.battle.apply(command)))
        self.note(entry, before)
        return entry

    def note(self, entry: Entry, before: Snapshot) -> None:
        """Adds to the history a command that has been applied."""
        self.history.append(entry)
        self.undoable = [] if entry.rolled else [*self.undoable, before]

    def undo(self) -> None:
        """Takes back the last command. There must be one since the last roll."""
        self.battle.restore(self.undoable.pop())
        self.history.pop()
