"""A flow through a battle that has been played: it goes to any decision, and asks for none."""

from game.battle.record import Entry
from game.battle.snapshots import Snapshot
from game.content.model import Side
from game.ui.app import App
from game.ui.battle.conductor import Conductor
from game.ui.battle.flow import Flow, Listener


class ReplayFlow(Flow):
    def __init__(
        self, app: App, conductor: Conductor, listener: Listener, entries: list[Entry], states: list[Snapshot]
    ) -> None:
        """`states` follow each of the `entries`, as far as those can still be played."""
        super().__init__(app, conductor, listener)
        self.entries, self.states = entries, states
        self.commands = [entry.command for entry in entries[1 : len(states)] if entry.command]
        self.playing = False

    @property
    def at(self) -> int:
        """How many commands have been given."""
        return len(self.conductor.record.history) - 1

    def awaits(self, kind: str) -> bool:
        return False

    def frame_ahead(self) -> bool:
        return False

    def may_yield(self) -> list[Side]:
        return []

    def undo(self) -> None:
        self.seek(self.at - 1)

    def seek(self, decision: int) -> None:
        self.skip()
        decision = max(0, min(len(self.commands), decision))
        self.conductor.rewind(self.entries[: decision + 1], self.states[decision])
        self.playing = False
        self.settle()

    def settle(self) -> None:
        super().settle()
        self.pad = None
        if (
            self.at < len(self.commands)
            and (forecasts := self.battle.forecast(self.commands[self.at]))
            and forecasts[0].check
        ):
            self.foresee(forecasts)
