"""Where each side's dice come from: the battle's generator, real dice on the table, or the referee."""

from typing import Literal

from game.battle.decisions import Decision, Handful, Purpose
from game.content.model import SIDES, Side
from game.dice.sources import Dice, Die, Faces, OutOfFaces

#: With `referee` the grades of checks are chosen, and the generator rolls whatever else there is.
Roller = Literal["game", "real", "referee"]


class Rolling:
    def __init__(self, seed: int, real: tuple[Side, ...]) -> None:
        self.dice = Dice(seed)
        self.rollers: dict[Side, Roller] = {side: "real" if side in real else "game" for side in SIDES}
        #: The real faces entered so far for the step in hand.
        self.entered: tuple[int, ...] = ()
        #: A caller's own die, which rolls for everyone while it is lent.
        self.lent: Die | None = None
        self._reader: Faces | None = None
        #: Who has rolled in the step in hand, and for what.
        self.asker: tuple[int, Purpose] | None = None
        self._again = False
        self._count_before = 0

    def die(self, who: int, side: Side, purpose: Purpose) -> Die:
        if self.asker is None:
            self._count_before = self.dice.count
        self.asker = who, purpose
        if self.lent:
            return self.lent
        if self.rollers[side] != "real":
            return self.dice.roll
        self._reader = self._reader or Faces(self.entered)
        self._again = bool(self._reader.unread)
        return self._reader.roll

    def step_done(self) -> None:
        self.asker, self._reader, self.entered, self._again = None, None, (), False

    def step_stopped(self, lack: OutOfFaces) -> Decision:
        """The step will be run again from its start, so any of the generator's dice in it are put back."""
        assert self.asker
        (who, purpose), again = self.asker, lack.exploded if lack.pool else self._again
        self.dice.count, self.asker, self._reader, self._again = self._count_before, None, None, False
        return Decision("dice", who, None, Handful(lack.count, lack.sides, purpose, again, lack.pool))
