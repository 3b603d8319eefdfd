"""What a save holds."""

from dataclasses import dataclass

from game.battle.record import Record
from game.content.model import Side

HUMAN = "human"


@dataclass
class Match:
    record: Record
    #: Who plays each side: `HUMAN`, or a level's id.
    seats: dict[Side, str]
    #: Whether a side has changed hands since the start, or the battle was taken up from a review.
    handed_over: bool = False
