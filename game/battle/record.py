"""A battle with its history: what the log shows, what undo goes back through, and what a save holds."""

from collections.abc import Iterator

from game.battle.battle import Battle
from game.battle.commands import Command, TakeBack
from game.battle.events import Event
from game.battle.setup import Setup
from game.battle.snapshots import Snapshot
from game.dice.sources import Die
from game.frozen import Frozen

#: With real dice nothing else ends undoing, and each state kept makes a save larger.
MOST_UNDONE = 100


class Entry(Frozen):
    #: None for the opening: what happened before the first decision.
    command: Command | None
    events: tuple[Event, ...]


class Record:
    def __init__(self, battle: Battle, history: list[Entry], undoable: list[Snapshot]) -> None:
        self.battle = battle
        self.history = history
        #: The state before each command since the generator last rolled.
        self.undoable = undoable

    @classmethod
    def begin(cls, setup: Setup) -> "Record":
        battle = Battle(setup)
        return cls(battle, [Entry(None, tuple(battle.opening))], [])

    def events(self) -> Iterator[Event]:
        for entry in self.history:
            yield from entry.events

    def apply(self, command: Command, die: Die | None = None) -> Entry:
        before = self.battle.snapshot()
        entry = Entry(command, tuple(self.battle.apply(command, die)))
        self.note(entry, before)
        return entry

    def note(self, entry: Entry, before: Snapshot) -> None:
        """Adds to the history a command that has been applied."""
        self.history.append(entry)
        # Only the generator's dice are secret: real ones, and a grade that was chosen, can be put right.
        rolled = self.battle.world.dice.count != before.dice_rolled
        self.undoable = [] if rolled else [*self.undoable[1 - MOST_UNDONE :], before]

    def undo(self) -> None:
        """Takes back the last command. There must be one since the last roll."""
        self.battle.restore(self.undoable.pop())
        self.history.pop()

    def up_to(self, decisions: int) -> "Record":
        """The same battle played again, as far as so many commands. An `IllegalCommand` if it no longer can be."""
        record = Record.begin(self.battle.setup)
        for entry in self.history[1 : decisions + 1]:
            assert entry.command
            record.apply(entry.command)
        return record

    def take_back(self) -> None:
        """The referee's undo, which goes past a roll. There must be a command to take back."""
        earlier = self.up_to(self.last_played() - 1)
        earlier.apply(TakeBack(self.battle.world.dice.count))
        self.battle.restore(earlier.battle.snapshot())
        self.history, self.undoable = earlier.history, []

    def last_played(self) -> int:
        """The place in the history of the last command that is not itself a taking back; 0 if there is none."""
        played = (
            n for n in reversed(range(len(self.history))) if not isinstance(self.history[n].command, TakeBack)
        )
        return next(played)
