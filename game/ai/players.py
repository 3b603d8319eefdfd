"""The levels of opponent, and playing a battle out between them."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from game.ai import random_play
from game.ai.champion import Champion
from game.ai.recruit import RECRUIT
from game.ai.veteran import VETERAN
from game.battle.battle import Battle
from game.battle.commands import Command, RollOn
from game.content.model import Side
from game.language import N_

#: Answers the pending decision, and leaves the battle as it found it. It remembers nothing
#: from one turn to the next, so a battle can be saved, or handed over, at any time. Loaded in the middle of its turn,
#: the champion thinks afresh, and may end that turn another way.
Player = Callable[[Battle], Command]


class Level(NamedTuple):
    id: str
    name: str
    text: str
    decide: Player
    #: Whether one decision can take longer than a frame.
    slow: bool = False


LEVELS = {
    level.id: level
    for level in (
        Level("random", N_("Random"), N_("Does anything that is allowed."), random_play.at_random),
        Level("recruit", N_("Recruit"), N_("Keen, and makes a beginner’s mistakes."), RECRUIT),
        Level("veteran", N_("Veteran"), N_("Fast and sound."), VETERAN),
        Level(
            "champion", N_("Champion"), N_("Looks a round ahead, and weighs the dice."), Champion(), slow=True
        ),
    )
}


def commands(battle: Battle, players: Mapping[Side, Player]) -> Iterator[Command]:
    """Each decision's answer until the battle is over. The caller applies one before asking for the next."""
    while pending := battle.pending:
        if pending.side:
            yield players[pending.side](battle)
        else:
            yield random_play.referee(battle) if pending.kind == "grade" else RollOn()
