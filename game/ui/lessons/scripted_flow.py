"""A flow that takes only the commands of a script, so that what a lesson says next is true."""

from collections.abc import Callable, Sequence

from game.battle.commands import Command
from game.content.model import Side
from game.ui.app import App
from game.ui.battle.conductor import Conductor
from game.ui.battle.flow import Flow, Listener


class ScriptedFlow(Flow):
    always_asks = True
    takes_orders = False

    def __init__(
        self,
        app: App,
        conductor: Conductor,
        listener: Listener,
        script: Sequence[Command],
        restart: Callable[[], None],
    ) -> None:
        super().__init__(app, conductor, listener)
        self.script, self._restart = script, restart
        #: How many commands of the script have been given.
        self.given = 0
        #: Whether the last thing tried was not the one asked for.
        self.strayed = False

    @property
    def wanted(self) -> Command | None:
        """The script's next command, whoever is to give it."""
        return next(iter(self.script[self.given :]), None)

    @property
    def done(self) -> bool:
        return not (self.wanted or self.director.busy)

    def awaits(self, kind: str) -> bool:
        return bool(self.wanted) and super().awaits(kind)

    def command(self, command: Command) -> None:
        if command == self.wanted:
            self.given, self.strayed = self.given + 1, False
            self.queue = self.queue if self.queue[:1] == [self.wanted] else []
            super().command(command)
        else:
            self.queue.clear()
            self.reject()

    def reject(self) -> None:
        self.strayed = True
        self.app.sound.play("refuse")
        self.listener.refresh()

    def may_yield(self) -> list[Side]:
        return []

    def undo(self) -> None:
        self._restart()
