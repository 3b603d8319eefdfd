"""The clock that scripts run by. A script is a generator that yields once a frame."""

from collections.abc import Iterator
from math import inf

from game.art.palette import CREAM
from game.content.model import SIDES, Side
from game.ui.app import App
from game.ui.battle.stage import Painter, Stage

Script = Iterator[None]

SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.2, "instant": inf}
#: The computer's turns go this many times as fast as a person's: at the least, and when it is far behind.
BRISK, BRISKEST = 1.25, 5.0
#: The seconds that each of its turns is allowed. What one takes beyond that hurries the next.
ALLOWANCE = 1.9


def next_speed(speed: str) -> str:
    speeds = list(SPEEDS)
    return speeds[(speeds.index(speed) + 1) % len(speeds)]


class Tempo:
    """It also starts sounds, words and flourishes, as there are none while a script is skipped."""

    def __init__(self, app: App, stage: Stage) -> None:
        self._app, self._stage = app, stage
        #: The side whose turn it is, if the computer plays it.
        self.hurried: Side | None = None
        self._behind = dict.fromkeys(SIDES, 0.0)
        self._step = 0.0

    @property
    def calm(self) -> bool:
        """Whether the player has asked for less motion."""
        return self._app.settings.reduced_motion

    @property
    def skipping(self) -> bool:
        return self._step == inf

    def tick(self, seconds: float) -> None:
        self._step = seconds * SPEEDS[self._app.settings.speed] if seconds else 0
        if self.hurried and not self.skipping:
            self._behind[self.hurried] += self._step

    def skip(self) -> None:
        self._step = inf

    def begin_turn(self, hurried: Side | None) -> None:
        self.hurried = hurried
        if hurried:
            self._behind[hurried] = min(1.5 * ALLOWANCE, max(0, self._behind[hurried] - ALLOWANCE))

    def span(self, seconds: float) -> Iterator[float]:
        """How far through the time it is, each frame. Nothing, when skipping."""
        elapsed = 0.0
        while (elapsed := elapsed + self._step * self._haste) < seconds:
            yield elapsed / seconds

    def wait(self, seconds: float) -> Script:
        for _done in self.span(seconds):
            yield

    def linger(self, seconds: float) -> Script:
        """For words that must be read, and so are never hurried."""
        hurried, self.hurried = self.hurried, None
        yield from self.wait(seconds)
        self.hurried = hurried

    def sound(self, name: str) -> None:
        if name and not self.skipping:
            self._app.sound.play(name)

    def say(self, who: int, text: str, colour: str = CREAM, size: int = 28, emblem: str = "") -> None:
        if not self.skipping and who in self._stage.pieces:
            self._stage.captions.add(
                self._stage.tracking(who), text, colour, size, emblem, rises=not self.calm
            )

    def show(self, paint: Painter, seconds: float, headline: bool = False) -> None:
        """Play goes on meanwhile."""
        if not self.skipping:
            self._stage.show(paint, seconds / SPEEDS[self._app.settings.speed], headline)

    def play(self, paint: Painter, seconds: float) -> Script:
        self.show(paint, seconds / self._haste)
        yield from self.wait(seconds)

    @property
    def _haste(self) -> float:
        if not self.hurried:
            return 1
        return min(BRISKEST, BRISK + 0.75 * (self._behind[self.hurried] / ALLOWANCE) ** 2)
