"""Warriors, what they carry, and the bands that they fight in."""

import builtins
from typing import Annotated, Literal

from msgspec import Meta

from game.content.looks import Look
from game.content.model import Item, Model, PoolId, Small, Text

Attribute = Annotated[builtins.int, Meta(ge=-5, le=5)]
Skill = Annotated[int, Meta(ge=0, le=10)]
Bonus = Annotated[int, Meta(ge=-10, le=10)]
Maximum = Annotated[int, Meta(ge=1, le=999)]
Colour = Annotated[
    str, Meta(pattern="^#[0-9a-f]{6}$", description='a colour such as "#9ccbff"', extra={"fold": True})
]

Mode = Literal["attack", "heal", "ward", "influence", "move", "alter", "conjure", "illusion", "summon"]
LowState = Literal["wounded", "exhausted", "faltering"]
AVERAGE_SIZE = 6


class Attributes(Model):
    str: Attribute = 0
    dex: Attribute = 0
    con: Attribute = 0
    spd: Attribute = 0
    int: Attribute = 0
    wil: Attribute = 0
    cha: Attribute = 0


class Skills(Model):
    melee: Skill = 0
    missile: Skill = 0
    evade: Skill = 0
    magic: Skill = 0
    presence: Skill = 0
    nerve: Skill = 0


class Weapon(Item, kw_only=True):
    """One with a `range` is a missile weapon."""

    damage: Small
    reach: Annotated[int, Meta(ge=1, le=2)] = 1
    range: Annotated[int, Meta(ge=0, le=30)] = 0
    bonus: Bonus = 0
    shot: Literal["arrow", "bolt", "stone", "javelin"] = "arrow"


class Trait(Item, kw_only=True):
    mindless: bool = False
    immovable: bool = False
    #: The Resolve that its Full and Critical Strikes also take.
    fear: Small = 0
    #: The armour that its Strikes and shots ignore.
    pierce: Small = 0
    pace: Annotated[int, Meta(ge=-3, le=3)] = 0
    ignores: tuple[LowState, ...] = ()
    bonus: Bonus = 0
    bonus_to: tuple[Literal["strike", "shove", "taunt", "shoot", "cast", "rally", "aid"], ...] = ()


class Summons(Model):
    level: Annotated[int, Meta(ge=1, le=10)]
    creature: "Warrior"

    def __post_init__(self) -> None:
        if self.creature.tradition:
            raise ValueError("a summoned creature cannot have a Tradition of its own")


class Tradition(Item, kw_only=True):
    attribute: Literal["str", "dex", "con", "spd", "int", "wil", "cha"]
    favoured: Mode
    weak: Mode
    barred: tuple[Mode, ...] = ()
    pool: PoolId = "health"
    summons: Annotated[tuple[Summons, ...], Meta(max_length=10)] = ()
    colour: Colour = "#b58cff"
    motif: Literal["flame", "leaf", "star", "bone", "ray", "frost"] = "star"

    def creature(self, level: int) -> "Warrior | None":
        """The greatest that a spell of this level can call."""
        called = [entry for entry in self.summons if entry.level <= level]
        return max(called, key=lambda entry: entry.level).creature if called else None


class Warrior(Item, kw_only=True):
    hint: Text = ""
    cost: Annotated[int, Meta(ge=0, le=9999)] = 0
    attributes: Attributes = Attributes()
    skills: Skills = Skills()
    weapon: Weapon
    missile: Weapon | None = None
    armour: Annotated[int, Meta(ge=0, le=4)] = 0
    shield: bool = False
    hero_points: Annotated[int, Meta(ge=0, le=3)] = 0
    size: Annotated[int, Meta(ge=1, le=16)] = AVERAGE_SIZE
    traits: Annotated[tuple[Trait, ...], Meta(max_length=8)] = ()
    tradition: Tradition | None = None
    health: Maximum | None = None
    stamina: Maximum | None = None
    resolve: Maximum | None = None
    look: Look = Look()

    def __post_init__(self) -> None:
        if self.weapon.range:
            raise ValueError("its weapon has a range: name that one as its missile")
        if self.missile and not self.missile.range:
            raise ValueError("its missile has no range: name that one as its weapon")


class Warband(Item, kw_only=True):
    warriors: Annotated[tuple[Warrior, ...], Meta(min_length=1, max_length=50)]

    @property
    def cost(self) -> int:
        return sum(warrior.cost for warrior in self.warriors)
