"""Thinks in a process of its own, so that the window never waits. esper's worlds rule out a thread."""

import multiprocessing
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache, partial
from multiprocessing.connection import Connection

from game.ai import hints, review
from game.ai.hints import Hint
from game.ai.players import LEVELS
from game.ai.review import Review
from game.battle.battle import Battle
from game.battle.commands import Command
from game.battle.setup import Setup
from game.battle.snapshots import Snapshot

Answer = Command | Hint | Review
Question = Callable[[], Answer]

#: If its process dies this often over one question, the question is answered here, where a fault can be seen.
MOST_DEATHS = 3


class Thinker:
    """Ask one thing, then call `answer` every frame. Asking again drops the question before."""

    def __init__(self) -> None:
        self._question: Question | None = None
        #: What the process is working on, which may be stale.
        self._sent: Question | None = None
        self._reviewing, self._deaths = False, 0
        self._start()

    def ask(self, battle: Battle, level_id: str) -> None:
        """The answer is the `Command` of that level of player."""
        self._put(partial(_decide, battle.setup, battle.snapshot(), LEVELS[level_id].id))

    def hint(self, battle: Battle) -> None:
        """The answer is a `Hint`."""
        self._put(partial(_hint, battle.setup, battle.snapshot()))

    def review(self, setup: Setup, commands: Iterable[Command]) -> None:
        """The answer is a `Review`."""
        self._put(partial(review.review, setup, tuple(commands)))
        self._reviewing = True

    def answer(self) -> Answer | None:
        """The answer to the last question, once. None until it is ready."""
        question = self._question
        if not question:
            return None
        answer: Answer | None = None
        try:
            if self._sent and self._pipe.poll():
                received = self._pipe.recv()
                answer, self._sent = received if self._sent is question else None, None
            if answer is None:
                self._send()
        except (EOFError, OSError):
            self._restart()
            self._deaths += 1
            answer = question() if self._deaths >= MOST_DEATHS else None
        if answer is not None:
            self._question = None
        return answer

    def close(self) -> None:
        self._question = self._sent = None
        self._process.kill()
        self._process.join()
        self._pipe.close()

    def _put(self, question: Question) -> None:
        if self._sent and self._reviewing:  # too long to wait for
            self._restart()
        self._question, self._reviewing, self._deaths = question, False, 0
        with suppress(OSError):  # `answer` finds the process dead, and starts another
            self._send()

    def _send(self) -> None:
        """One question at a time, so that the pipe never fills."""
        if not self._sent:
            self._pipe.send(self._question)
            self._sent = self._question

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), name="thinker", daemon=True)
        self._process.start()
        far_end.close()

    def _restart(self) -> None:
        question = self._question
        self.close()
        self._question = question
        self._start()


def _serve(pipe: Connection) -> None:
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):  # the game has gone, however it went
        while True:
            pipe.send(pipe.recv()())


@lru_cache(1)
def _battle(setup: Setup) -> Battle:
    return Battle(setup)


def _taken_up(setup: Setup, snapshot: Snapshot) -> Battle:
    battle = _battle(setup)
    battle.restore(snapshot)
    return battle


def _decide(setup: Setup, snapshot: Snapshot, level_id: str) -> Command:
    return LEVELS[level_id].decide(_taken_up(setup, snapshot))


def _hint(setup: Setup, snapshot: Snapshot) -> Hint:
    return hints.hint(_taken_up(setup, snapshot))
