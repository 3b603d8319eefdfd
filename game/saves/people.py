"""The people at a table, and which warriors each has played."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from game.content.model import Side
from game.frozen import Frozen

#: Shapes, so that nobody is known by colour alone. No two people at a table have the same.
Mark = Literal["star", "moon", "key", "ring", "triangle", "square", "cross", "clover"]
MARKS: tuple[Mark, ...] = get_args(Mark)
LONGEST_NAME = 16

_Count = Annotated[int, Meta(ge=0)]


class Stint(Frozen, omit_defaults=True):
    """A stretch of the history for which one person had one warrior, with whatever it conjured."""

    who: _Count
    since: _Count = 0
    #: None while it lasts.
    until: _Count | None = None

    def covers(self, entry: int) -> bool:
        return self.since <= entry and (self.until is None or entry < self.until)


class Person(Frozen, omit_defaults=True):
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
    mark: Mark
    #: Of the warriors that the person has now, or had last.
    side: Side = "blue"
    stints: tuple[Stint, ...] = ()
    #: One who has played and left is remembered for the result.
    gone: bool = False
    #: By SDL's number for it, which holds only until it is unplugged, and so is not saved.
    gamepad: int | None = None

    @property
    def warriors(self) -> list[int]:
        return [each.who for each in self.stints if each.until is None]
