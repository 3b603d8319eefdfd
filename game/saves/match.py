"""What a save holds: a battle, and who plays it."""

from dataclasses import dataclass, field

from game.battle.record import Record
from game.content.model import SIDES, Side
from game.saves.people import Person
from game.saves.stopwatch import Stopwatch

HUMAN = "human"


@dataclass
class Match:
    """A warrior is played by the person who has it, or else by its side's seat. Solo and hot-seat name nobody."""

    record: Record
    #: Who plays those of each side's warriors that no person has: a level's id, or `HUMAN` for anyone at the computer.
    seats: dict[Side, str]
    #: Whether a warrior has passed to or from the computer since the start, or the battle was taken up from a review.
    handed_over: bool = False
    #: Change them through `seating`.
    people: tuple[Person, ...] = ()
    stopwatch: Stopwatch = field(default_factory=Stopwatch, compare=False)

    @property
    def present(self) -> list[Person]:
        return [each for each in self.people if not each.gone]

    @property
    def human_sides(self) -> list[Side]:
        """Those that the computer does not have to itself."""
        joined = {each.side for each in self.people if each.warriors}
        return [side for side in SIDES if self.seats[side] == HUMAN or side in joined]

    def person_of(self, who: int, entry: int | None = None) -> Person | None:
        """Who has that warrior: now, or at that entry of the history."""
        origin, when = self._origin(who), len(self.record.history) if entry is None else entry
        having = (
            each for each in self.people if any(it.who == origin and it.covers(when) for it in each.stints)
        )
        return next(having, None)

    def player_of(self, who: int) -> str:
        """`HUMAN`, or a level's id."""
        return HUMAN if self.person_of(who) else self.seats[self.record.battle.fighters[who].side]

    def _origin(self, who: int) -> int:
        return self.record.battle.fighters[who].identity.origin
