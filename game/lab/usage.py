"""Whether a change of rules came into play at all, judged with no knowledge of what the rule is.

Two battles on one seed have the same dice and the same players. So they match event for event until the
change bears on a check, an effect or a choice; and a pair that matches to its end has not tested it.
"""

from collections.abc import Mapping, Sequence
from hashlib import blake2b

import msgspec
from msgspec import structs

from game.ai.players import LEVELS, commands
from game.battle.record import Entry, Record
from game.content.model import SIDES, Side
from game.frozen import Frozen
from game.lab.ways import Fixture

#: A change of several dials has each tried by itself in this many battles, as each try can cost a whole battle.
BATTLES_FOR_PARTS = 40
#: With fewer altered battles than this, even those that all went one way would not make a clear difference.
FEWEST_TO_JUDGE = 12


class Usage(Frozen):
    """Of so many pairs of battles, those that the change altered in any way."""

    altered: int = 0
    battles: int = 0

    def counting(self, altered: bool) -> "Usage":
        return Usage(self.altered + altered, self.battles + 1)

    @property
    def slight(self) -> bool:
        """In a short run, a change that alters most battles is in play: what is lacking is battles."""
        return self.altered < max(self.battles / 10, min(FEWEST_TO_JUDGE, self.battles / 2))


def fingerprint(history: Sequence[Entry]) -> bytes:
    return blake2b(msgspec.json.encode(history), digest_size=16).digest()


def goes_otherwise(record: Record, seats: Mapping[Side, str], fixture: Fixture) -> bool:
    """Whether that battle would have, as that fixture. It is played only as far as the first difference."""
    other = Record.begin(structs.replace(record.battle.setup, scenario=fixture.scenario, rules=fixture.rules))
    if other.history[0] != record.history[0]:
        return True
    chosen = commands(other.battle, {side: LEVELS[seats[side]].decide for side in SIDES})
    for entry in record.history[1:]:
        command = next(chosen, None)
        if command is None or Entry(command, tuple(other.battle.apply(command))) != entry:
            return True
    return other.battle.pending is not None
