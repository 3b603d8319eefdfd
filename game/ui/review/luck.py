"""What the dice did for each side, as the result screen and the review both tell it."""

from itertools import islice

from game.ai.review import Moment, luck_of, swings
from game.battle.record import Record
from game.content.model import SIDES
from game.language import _
from game.narration.words import Term, side_name
from game.saves.verifying import relived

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


class Luck:
    """A battle's, weighed a little at a time so that no frame waits for it."""

    def __init__(self, record: Record) -> None:
        commands = [entry.command for entry in record.history if entry.command]
        #: A battle from a version with other rules cannot be played again.
        self._known = len(relived(record)[1]) == len(record.history)
        self._left = swings(record.battle.setup, commands)
        self._moments: list[Moment] = []
        self.weighing = self._known

    def weigh_some(self) -> None:
        self._moments += (batch := list(islice(self._left, BATCH)))
        self.weighing = bool(batch)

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
