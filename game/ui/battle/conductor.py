"""Runs a match for the window: whose decision it is, the computer's answers, undo, the log and the autosave."""

from collections.abc import Callable
from pathlib import Path

from game.ai.players import LEVELS
from game.battle.battle import Battle
from game.battle.commands import Command
from game.battle.decisions import Decision, IllegalCommand
from game.battle.record import Entry
from game.content.model import Side
from game.dice.sources import Die
from game.narration.log import Log
from game.saves.autosave import Autosave
from game.saves.files import SaveError
from game.saves.match import HUMAN, Match


class Conductor:
    def __init__(
        self,
        match: Match,
        warn: Callable[[str], object],
        saves_itself: bool = True,
        kept_at: Path | None = None,
    ) -> None:
        self.match, self.record, self.battle = match, match.record, match.record.battle
        #: What the screen reads, and tries plans on. It stays behind while a command is animated.
        self.shown = Battle(self.battle.setup, self.battle.snapshot())
        self.log = self._retold()
        #: Rolls in place of the battle's own dice, as in a lesson.
        self.die: Die | None = None
        self._warn = warn
        for side, seat in match.seats.items():
            if seat != HUMAN and seat not in LEVELS:
                match.seats[side] = "veteran"
                warn(f"There is no computer player called “{seat}”, so the veteran plays {side}.")
        self._autosave: Autosave | None = None
        if saves_itself:
            try:
                self._autosave = Autosave(match, kept_at)
            except SaveError as error:
                warn(str(error))

    @property
    def hot_seat(self) -> bool:
        return all(seat == HUMAN for seat in self.match.seats.values())

    @property
    def is_saved(self) -> bool:
        return self._autosave is not None

    def is_human(self, decision: Decision | None) -> bool:
        """The referee always is."""
        return decision is not None and (decision.side is None or self.match.seats[decision.side] == HUMAN)

    def seat_name(self, side: Side) -> str:
        seat = self.match.seats[side]
        return "a person" if seat == HUMAN else LEVELS[seat].name

    def seat(self, side: Side, seat: str) -> None:
        self.match.seats[side] = seat
        self._save()

    def computer_command(self) -> Command | None:
        """None while it thinks."""
        pending = self.battle.pending
        assert pending and pending.side
        return LEVELS[self.match.seats[pending.side]].decide(self.battle)

    def play(self, command: Command) -> Entry:
        """The log is told of the events by whoever shows them."""
        entry = self.record.apply(command, self.die)
        self._save()
        return entry

    def catch_up(self) -> None:
        self.shown.restore(self.battle.snapshot())

    @property
    def can_undo(self) -> bool:
        return any(self.is_human(snapshot.pending) for snapshot in self.record.undoable)

    def undo(self) -> None:
        """Back to a person's last decision, past whatever the computer did since."""
        self.record.undo()
        while not self.is_human(self.battle.pending):
            self.record.undo()
        self._save()
        self.log = self._retold()

    def take_back(self) -> None:
        """The referee's undo."""
        try:
            self.record.take_back()
        except IllegalCommand:
            self._warn("This battle was begun by a version with other rules, so it cannot be wound back.")
        self._save()
        self.log = self._retold()

    def close(self) -> None:
        if self._autosave:
            self._autosave.close()
            self._autosave = None

    def _retold(self) -> Log:
        log = Log(self.battle.setup)
        for event in self.record.events():
            log.tell(event)
        return log

    def _save(self) -> None:
        try:
            if self._autosave:
                self._autosave.sync()
        except SaveError as error:
            self._warn(str(error))
