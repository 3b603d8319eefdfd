"""What happened, in order. The animation, the log and the statistics all read these."""

from typing import Literal

from game.battle.checks import Check
from game.battle.commands import Act, AnyRuling, Use
from game.battle.components import DownState, Identity, Orders, State
from game.content.model import PoolId, Side
from game.dice.results import Throw
from game.frozen import Frozen
from game.hexes.grid import Hex

Cause = Literal[
    "hit", "backfire", "effect", "ground", "slam", "fall", "water", "shock",
    "spend", "cost", "sprint", "mishap", "partial", "exertion", "help", "save", "ruling",
]  # fmt: skip
#: Losses that a warrior chooses; and with those, all that are the price of something, and no injury.
CHOSEN: tuple[Cause, ...] = ("spend", "cost", "sprint")
PAID: tuple[Cause, ...] = (*CHOSEN, "partial", "exertion")
#: Why an action is taken for nothing: an effect has called for it, or it was announced a turn ago.
Free = Literal["reaction", "landing"]
Gait = Literal["walk", "push", "pull", "step", "leap", "step_aside"]
Ending = Literal["rout", "points", "leader", "exit", "survival", "limit", "yield"]


class _Event(Frozen, tag=True, tag_field="is", omit_defaults=True):
    pass


class RoundBegan(_Event):
    round: int


class TurnBegan(_Event):
    who: int
    actions: int


class Delayed(_Event):
    who: int
    #: The foe that it waits for.
    after: int


class DiceRolled(_Event):
    """Dice that are not a check."""

    who: int
    purpose: Literal["initiative", "roll_off", "wait", "amount", "damage"]
    sides: int
    faces: tuple[int, ...]
    total: int
    #: The condition whose amount is rolled.
    condition: str = ""


class Acted(_Event):
    who: int
    act: Act
    free: Free | None = None


class Announced(_Event):
    """It will land on these hexes as the warrior's next turn starts."""

    who: int
    act: Use
    hexes: tuple[Hex, ...]


class Triggered(_Event):
    """One with a cost, or with few uses. Any other is known by its effects."""

    who: int
    ability: str


class Answered(_Event):
    who: int
    opposed: bool
    why: Literal["chosen", "orders", "guard", "no_actions", "no_gain"]
    #: The id of the answer, if it was one of the warrior's own.
    ability: str = ""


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
    #: For an `effect` or the `ground`: the id of the ability.
    source: str = ""
    #: Whose ability that is, if another warrior's; or whose trigger or answer has pushed this one.
    by: int | None = None


class ActionsChanged(_Event):
    who: int
    change: int


class Absorbed(_Event):
    who: int
    amount: int
    condition: str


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
    name: str
    amount: int
    #: Who gave it, if that is another warrior and the condition can cause a loss.
    by: int | None = None


class Lapsed(_Event):
    who: int
    name: str


class Appeared(_Event):
    identity: Identity
    hex: Hex
    #: The last round that it stays, if it goes at all.
    until: int | None = None


class GroundChanged(_Event):
    hexes: tuple[Hex, ...]
    terrain: str


class GroundRestored(_Event):
    hexes: tuple[Hex, ...]
    #: What is there no longer.
    terrain: str


class Foretold(_Event):
    """One of the scenario's events will happen as the next round starts."""

    cue: int


class Happened(_Event):
    """One of the scenario's events. What it does follows."""

    cue: int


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
    | Became | Recovered | Fell | Rose | Tired | Affected | Lapsed | Appeared | GroundChanged
    | GroundRestored | Scored | Ordered | Ruled | Ended | Announced | Triggered | ActionsChanged | Delayed
    | Foretold | Happened
)  # fmt: skip
