"""What the dice did for each side, as the result screen and the review both tell it."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import cast

from game.ai.review import Moment, luck_of, swings
from game.battle.commands import Command
from game.battle.record import Record
from game.battle.setup import Setup
from game.content.model import SIDES
from game.language import _
from game.narration.words import Term, side_name
from game.saves.verifying import relived
from game.ui.app import App
from game.ui.battle.conductor import is_small

#: In points of the chance of winning. Between equals, a battle is won by about 50.
KIND = 15
#: So many decisions are weighed in a frame.
BATCH = 4


def in_points(change: float) -> int:
    return round(100 * change)


def luck_term() -> Term:
    return Term(
        _("Luck"),
        _(
            "What all the dice did for the side’s chance of winning, in points, next to their average. "
            "A roll counts for as much as hung on it."
        ),
    )


def _all_swings(setup: Setup, commands: Sequence[Command]) -> list[Moment]:
    return list(swings(setup, commands))


class Luck:
    """A battle's. So that no frame waits for it, it is weighed a little at a time, or by the thinker's process."""

    def __init__(self, app: App, record: Record) -> None:
        setup, commands = record.battle.setup, [entry.command for entry in record.history if entry.command]
        #: A battle from a version with other rules cannot be played again.
        self.weighing = self._known = len(relived(record)[1]) == len(record.history)
        self._thinker = None if is_small(record.battle) else app.thinker
        self._moments: list[Moment] = []
        if not self._thinker:
            self._left = swings(setup, commands)
        elif self._known:
            self._thinker.work_out(partial(_all_swings, setup, commands))

    def weigh_some(self) -> None:
        if not self._thinker:
            self._moments += (batch := list(islice(self._left, BATCH)))
            self.weighing = bool(batch)
        elif (moments := self._thinker.answer()) is not None:
            self._moments, self.weighing = cast(list[Moment], moments), False

    def told(self) -> str:
        if self.weighing or not self._known:
            return "…" if self.weighing else "–"
        points, side = max((in_points(luck_of(self._moments, side)), side) for side in SIDES)
        if not points:
            return _("Luck was even.")
        words = (
            _("Luck was with {side} on the rolls that mattered. It added {n}% to its chance of winning.")
            if points >= KIND
            else _("Luck was nearly even. It added only {n}% to {side}’s chance of winning.")
        )
        return words.format(side=side_name(side), n=points)
