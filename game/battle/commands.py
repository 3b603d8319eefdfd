"""What a player can tell a battle. Warriors are named by number, and hexes by index."""

from typing import ClassVar, Literal

from game.battle.components import Fatigue, Orders
from game.battle.rolling import Roller
from game.content.abilities import Condition
from game.content.looks import Look
from game.content.model import Id, PoolId, Side
from game.content.own_dice import OwnDice
from game.content.warriors import Warrior, Weapon
from game.dice.results import Grade
from game.frozen import Frozen
from game.hexes.board import Tile
from game.hexes.grid import Hex


class _Command(Frozen, tag=True, tag_field="do", omit_defaults=True):
    pass


class Move(_Command):
    action: ClassVar[str] = "move"
    spend: ClassVar[int] = 0
    target: Hex


class Use(_Command):
    """Takes one of the warrior's actions, by its ability's id."""

    action: str
    #: A warrior or a hex, as the action says.
    target: int = -1
    #: Stamina or Mana spent on the check.
    spend: int = 0
    level: int = 0
    direction: int = 0


class SpendHeroPoint(_Command):
    action: ClassVar[str] = "hero_point"
    target: ClassVar[int] = -1
    spend: ClassVar[int] = 0


class EndTurn(_Command):
    action: ClassVar[str] = "end_turn"
    target: ClassVar[int] = -1
    spend: ClassVar[int] = 0


class Delay(_Command):
    action: ClassVar[str] = "delay"
    target: ClassVar[int] = -1
    spend: ClassVar[int] = 0


class Oppose(_Command):
    action: ClassVar[str] = "oppose"


class TakeHit(_Command):
    action: ClassVar[str] = "take_hit"


class AnswerWith(_Command):
    """Opposes with an ability, by its id."""

    action: str
    #: Whose it is: the defender's, or that of an ally who takes the defender's place.
    who: int


class ChooseGrade(_Command):
    """The referee's answer, at complexity 0."""

    action: ClassVar[str] = "choose_grade"
    grade: Grade
    raises: int = 0


class RollOn(_Command):
    """Takes up a roll that stopped for want of dice: with the faces of real ones, or else by the generator."""

    action: ClassVar[str] = "roll_on"
    faces: tuple[int, ...] = ()


class StandingOrder(_Command):
    """How a warrior answers exchanges from now on. It can be given at any time."""

    action: ClassVar[str] = "standing_order"
    who: int
    orders: Orders


class Yield(_Command):
    """Gives the battle up. It can be done in anyone's turn, but not to escape a check that has been declared."""

    action: ClassVar[str] = "yield"
    side: Side


class Ruling(_Command):
    """The referee's. The log marks it."""

    action: ClassVar[str] = "ruling"


class LowerComplexity(Ruling):
    level: int


class SetRoller(Ruling):
    side: Side
    roller: Roller


class SetModifier(Ruling):
    """Added to the warrior's ratings until it is set to 0."""

    who: int
    name: str
    amount: int
    #: The ids of the actions that it counts for, and against. With neither, it counts in every check.
    attacks: tuple[str, ...] = ()
    defences: tuple[str, ...] = ()


class SetPool(Ruling):
    who: int
    pool: PoolId
    points: int


class Stabilise(Ruling):
    who: int


class SetCondition(Ruling):
    """An amount of 0 ends it."""

    who: int
    name: Id
    amount: int
    #: It lasts for this round and so many more. By default that is 1, unless it is one that ends with its owner's turn.
    rounds: int | None = None
    #: For one that the battle's rules do not have.
    definition: Condition | None = None


class SwapWeapon(Ruling):
    """It takes the place of the warrior's weapon of the same kind. None takes its missile weapon away."""

    who: int
    weapon: Weapon | None
    #: Its figure from now on.
    look: Look | None = None

    @property
    def hand(self) -> Literal["weapon", "missile"]:
        return "weapon" if self.weapon and not self.weapon.range else "missile"


class TurnDials(Ruling):
    """Several, as some work only together."""

    dials: tuple[tuple[str, bool | int | float | str | OwnDice | None], ...]


class WriteNote(Ruling):
    """For the log. It changes nothing."""

    text: str


class SetFatigue(Ruling):
    who: int
    fatigue: Fatigue


class SetActions(Ruling):
    who: int
    left: int


class PlaceWarrior(Ruling):
    who: int
    hex: Hex


class AddWarrior(Ruling):
    side: Side
    warrior: Warrior
    hex: Hex


class RemoveWarrior(Ruling):
    who: int


class Reshape(Ruling):
    hex: Hex
    tile: Tile


class CallCheck(Ruling):
    """A check with no consequence but its grade. `rating` is a sum of stats, such as `evade + dex`."""

    who: int
    rating: str
    difficulty: int
    kind: Literal["physical", "mental", "mixed"] = "physical"
    #: Advantages bought, where the rules have them, and the pool that pays.
    spend: int = 0
    pool: Literal["stamina", "resolve"] = "stamina"
    #: In an opposed check: the warrior who resists, and its sum. As in an attack, only the first rolls.
    against: int | None = None
    resisting: str = ""


class TakeBack(Ruling):
    """Follows an undo past a roll, and moves the generator on so that the same dice do not come again."""

    dice_rolled: int


#: Something that a warrior does in its turn.
Act = Move | Use | SpendHeroPoint | Delay | EndTurn
Answer = Oppose | TakeHit | AnswerWith
AnyRuling = (
    LowerComplexity | SetRoller | SetModifier | SetPool | Stabilise | SetCondition | SetFatigue | SetActions
    | PlaceWarrior | AddWarrior | RemoveWarrior | Reshape | CallCheck | TakeBack | SwapWeapon | TurnDials | WriteNote
)  # fmt: skip
Command = Act | Answer | ChooseGrade | RollOn | StandingOrder | Yield | AnyRuling
