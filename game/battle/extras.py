"""The components that only some warriors have. They live in esper alone, where the systems query for them."""

from game.battle.commands import Use
from game.frozen import Frozen
from game.hexes.grid import Hex


class Extra(Frozen, tag=True, tag_field="has"):
    pass


class ActiveCondition(Frozen):
    name: str
    amount: int
    #: The last round that it lasts; None is until the warrior's next turn.
    until: int | None


class Conditions(Extra):
    active: tuple[ActiveCondition, ...]


class Uses(Extra):
    #: An ability's id for each of its uses that is gone.
    spent: tuple[str, ...]


class Summoned(Extra):
    by: int
    #: The last round that it stays; None is for as long as its summoner stands.
    until: int | None


class Announcement(Frozen):
    act: Use
    #: Where the warrior stood, which fixes the way that a line or an arc lies.
    origin: Hex
    hexes: tuple[Hex, ...]


class Announcements(Extra):
    waiting: tuple[Announcement, ...]


AnyExtra = Conditions | Uses | Summoned | Announcements
