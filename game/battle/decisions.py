"""What a battle is waiting for, and why it may say no."""

from typing import Literal

from game.content.formulas import Term
from game.content.model import Side
from game.frozen import Frozen

Reason = Literal[
    "battle_over",
    "not_now",
    "cannot",
    "no_actions",
    "once_a_turn",
    "no_hero_points",
    "turn_begun",
    "nobody_to_wait_for",
    "engaged",
    "too_weary",
    "drained",
    "no_uses",
    "no_target",
    "wrong_target",
    "too_far",
    "no_sight",
    "cliff",
    "no_room",
    "mindless",
    "cannot_pay",
    "bad_spend",
    "bad_level",
    "bad_direction",
    "bad_faces",
    "bad_ruling",
]


class Unmet(Frozen):
    """A clause of the ability's `if` does not hold."""

    clause: Term


class Barred(Frozen):
    """By the modifier with this id."""

    by: str


Refusal = Reason | Unmet | Barred


class IllegalCommand(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


Purpose = Literal["check", "initiative", "roll_off", "wait", "amount", "damage"]


class Handful(Frozen):
    """The dice to pick up."""

    count: int
    sides: int
    purpose: Purpose
    #: Some have been thrown for this already, as after doubles.
    again: bool = False
    #: The name of their pool, among a ruleset's own dice.
    pool: str = ""

    @property
    def is_plain(self) -> bool:
        """Whether the ruleset's way with doubles and Advantages has nothing to do with them."""
        return self.purpose in ("amount", "damage")


class Decision(Frozen):
    """`who` has a turn to take, an exchange to answer, a grade to be given, or dice to roll."""

    kind: Literal["turn", "answer", "grade", "dice"]
    who: int | None = None
    #: None is the referee.
    side: Side | None = None
    handful: Handful | None = None
