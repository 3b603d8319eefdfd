"""What happened, in order. The animation, the log and the statistics all read these."""

from typing import Literal

from game.battle.checks import Check
from game.battle.commands import AnyDeed, AnyRuling
from game.battle.components import DownState, EffectName, Identity, Orders, State
from game.content.model import PoolId, Side
from game.dice.results import Throw
from game.frozen import Frozen
from game.hexes.grid import Hex

Cause = Literal[
    "hit", "backfire", "fear", "slam", "fall", "water", "fire", "shock",
    "spend", "sprint", "spell", "mishap", "partial", "exertion", "press_on",
    "help", "breath", "save", "ruling",
]  # fmt: skip
#: Losses that are the price of something, and no injury.
PAID: tuple[Cause, ...] = ("spend", "spell", "sprint", "press_on", "partial", "exertion")
Gait = Literal["walk", "push", "step_aside"]
Ending = Literal["rout", "points", "leader", "exit", "survival", "limit"]


class _Event(Frozen, tag=True, tag_field="is"):
    pass


class RoundBegan(_Event):
    round: int


class TurnBegan(_Event):
    who: int
    actions: int


class DiceRolled(_Event):
    """Dice that are not a check."""

    who: int
    purpose: Literal["initiative", "roll_off", "wait", "parry"]
    sides: int
    faces: tuple[int, ...]
    total: int


class Acted(_Event):
    who: int
    deed: AnyDeed


class Answered(_Event):
    who: int
    opposed: bool
    why: Literal["chosen", "orders", "guard", "no_actions", "no_gain"]


class Rolled(_Event):
    check: Check
    throw: Throw
    #: None where the defender had no answer to give.
    opposed: bool | None = None
    pool: PoolId | None = None


class Moved(_Event):
    who: int
    path: tuple[Hex, ...]
    gait: Gait


class PoolChanged(_Event):
    who: int
    pool: PoolId
    change: int
    points: int
    cause: Cause


class Absorbed(_Event):
    who: int
    amount: int


class Became(_Event):
    who: int
    state: State


class Recovered(_Event):
    who: int
    state: State


class Fell(_Event):
    who: int
    state: DownState


class Rose(_Event):
    who: int


class Tired(_Event):
    who: int
    level: int


class Affected(_Event):
    who: int
    name: EffectName
    amount: int


class Lapsed(_Event):
    who: int
    name: EffectName


class Appeared(_Event):
    identity: Identity
    hex: Hex


class WallRaised(_Event):
    hexes: tuple[Hex, ...]


class WallFell(_Event):
    hexes: tuple[Hex, ...]


class Scored(_Event):
    side: Side
    points: int


class Ordered(_Event):
    who: int
    orders: Orders


class Ruled(_Event):
    ruling: AnyRuling


class Ended(_Event):
    #: None is a draw.
    winner: Side | None
    how: Ending


Event = (
    RoundBegan | TurnBegan | DiceRolled | Acted | Answered | Rolled | Moved | PoolChanged | Absorbed
    | Became | Recovered | Fell | Rose | Tired | Affected | Lapsed | Appeared | WallRaised | WallFell
    | Scored | Ordered | Ruled | Ended
)  # fmt: skip
