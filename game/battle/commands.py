"""What a player can tell a battle. Warriors are named by number, and hexes by index."""

from typing import ClassVar, Literal

from game.battle.components import Orders
from game.dice.results import Grade
from game.frozen import Frozen

Spell = Literal[
    "attack", "burst", "heal", "ward", "influence", "move", "alter", "conjure", "illusion", "summon"
]


class _Command(Frozen, tag=True, tag_field="do", omit_defaults=True):
    pass


class Deed(_Command):
    """Something that a warrior does in its turn."""

    action: ClassVar[str]
    #: A warrior or a hex, as the action says.
    target: int = -1
    #: Stamina or Mana spent on the check.
    spend: int = 0


class Move(Deed):
    action = "move"


class Strike(Deed):
    action = "strike"


class Shove(Deed):
    action = "shove"


class Taunt(Deed):
    action = "taunt"


class Shoot(Deed):
    action = "shoot"


class Rally(Deed):
    action = "rally"


class Aid(Deed):
    action = "aid"


class Parry(Deed):
    action = "parry"


class CatchBreath(Deed):
    action = "breathe"


class SpendHeroPoint(Deed):
    action = "hero_point"


class PressOn(Deed):
    action = "press_on"


class EndTurn(Deed):
    action = "end_turn"


class Cast(Deed):
    action = "cast"
    spell: Spell = "attack"
    level: int = 1
    direction: int = 0


class Oppose(_Command):
    action: ClassVar[str] = "oppose"


class TakeHit(_Command):
    action: ClassVar[str] = "take_hit"


class ChooseGrade(_Command):
    """The referee's answer, at complexity 0."""

    action: ClassVar[str] = "choose_grade"
    grade: Grade
    raises: int = 0


class RollOn(_Command):
    """Takes up a roll that stopped for want of dice."""

    action: ClassVar[str] = "roll_on"


class StandingOrder(_Command):
    """How a warrior answers exchanges from now on. It can be given at any time."""

    action: ClassVar[str] = "standing_order"
    who: int
    orders: Orders


class LowerComplexity(_Command):
    """The referee's, at any time."""

    action: ClassVar[str] = "lower_complexity"
    level: int


AnyDeed = (
    Move | Strike | Shove | Taunt | Shoot | Rally | Aid | Cast
    | Parry | CatchBreath | SpendHeroPoint | PressOn | EndTurn
)  # fmt: skip
Command = AnyDeed | Oppose | TakeHit | ChooseGrade | RollOn | StandingOrder | LowerComplexity
