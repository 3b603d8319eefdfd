"""Thinks in a process of its own, so that the window never waits."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import lru_cache, partial

from game.ai import hints, review
from game.ai.hints import Hint
from game.ai.outlook import win_chance
from game.ai.players import LEVELS
from game.battle.battle import Battle
from game.battle.commands import Command
from game.battle.setup import Setup
from game.battle.snapshots import Snapshot
from game.workers import WorkerDied, Workers

Question = Callable[[], object]

#: If its process dies this often over one question, the question is answered here, where a fault can be seen.
MOST_DEATHS = 3


class Thinker:
    """Ask one thing, then call `answer` every frame. Asking again drops the question before."""

    def __init__(self) -> None:
        self._worker = Workers()
        self._asked: tuple[Question, Future[object]] | None = None
        self._reviewing, self._deaths = False, 0

    def ask(self, battle: Battle, level_id: str) -> None:
        """The answer is the `Command` of that level of player."""
        self._put(partial(_decide, battle.setup, battle.snapshot(), LEVELS[level_id].id))

    def hint(self, battle: Battle) -> None:
        """The answer is a `Hint`."""
        self._put(partial(_hint, battle.setup, battle.snapshot()))

    def outlook(self, battle: Battle) -> None:
        """The answer is blue's chance of winning."""
        self._put(partial(_outlook, battle.setup, battle.snapshot()))

    def review(self, setup: Setup, commands: Iterable[Command]) -> None:
        """The answer is a `Review`."""
        self._put(partial(review.review, setup, tuple(commands)))
        self._reviewing = True

    def work_out(self, question: Question) -> None:
        """Any other question that can be pickled, and whose answer is not None."""
        self._put(question)

    def answer(self) -> object:
        """The answer to the last question, once. None until it is ready."""
        if not (self._asked and self._asked[1].done()):
            return None
        (question, answered), self._asked = self._asked, None
        try:
            return answered.result()
        except WorkerDied:
            self._restart()
            self._deaths += 1
            if self._deaths >= MOST_DEATHS:
                return question()
            self._asked = question, self._worker.submit(question)
            return None

    def close(self) -> None:
        self._asked = None
        self._worker.close()

    def _put(self, question: Question) -> None:
        if self._asked and not self._asked[1].cancel() and self._reviewing:  # too long to wait for
            self._restart()
        self._asked = question, self._worker.submit(question)
        self._reviewing, self._deaths = False, 0

    def _restart(self) -> None:
        self._worker.close()
        self._worker = Workers()


@lru_cache(1)
def _battle(setup: Setup) -> Battle:
    return Battle(setup)


def _taken_up(setup: Setup, snapshot: Snapshot) -> Battle:
    battle = _battle(setup)
    battle.restore(snapshot)
    return battle


def _decide(setup: Setup, snapshot: Snapshot, level_id: str) -> Command:
    return LEVELS[level_id].decide(_taken_up(setup, snapshot))


def _outlook(setup: Setup, snapshot: Snapshot) -> float:
    return win_chance(_taken_up(setup, snapshot))


def _hint(setup: Setup, snapshot: Snapshot) -> Hint:
    return hints.hint(_taken_up(setup, snapshot))
