"""Warriors, what they carry, and the bands that they fight in."""

import builtins
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta

from game.content.abilities import Ability, Bundle
from game.content.effects import Effect
from game.content.looks import Colour, Look
from game.content.model import Item, Mode, Model, PoolId, Small, Text, at_key
from game.content.own_stats import Scores
from game.dice.totals import Added, added
from game.language import N_, _

Attribute = Annotated[builtins.int, Meta(ge=-5, le=5)]
Skill = Annotated[int, Meta(ge=0, le=10)]
Bonus = Annotated[int, Meta(ge=-10, le=10)]
Maximum = Annotated[int, Meta(ge=1, le=999)]
DamageDice = Annotated[
    str, Meta(pattern="", max_length=20, description=N_('dice such as "1d8"'), extra={"fold": True})
]

LowState = Literal["wounded", "exhausted", "faltering"]
AVERAGE_SIZE = 6
#: With room for all that an expedition can add.
MOST_TRAITS = 40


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


class Weapon(Bundle, kw_only=True):
    """One with a `range` is a missile weapon."""

    damage: Small | DamageDice
    reach: Annotated[int, Meta(ge=1, le=2)] = 1
    range: Annotated[int, Meta(ge=0, le=30)] = 0
    bonus: Bonus = 0
    shot: Literal["arrow", "bolt", "stone", "javelin"] = "arrow"

    def __post_init__(self) -> None:
        if isinstance(self.damage, str):
            with at_key("damage"):
                added(self.damage)

    @property
    def dice(self) -> Added | None:
        return added(self.damage) if isinstance(self.damage, str) else None

    @property
    def usual_damage(self) -> int:
        """What stands for its dice wherever none are rolled."""
        return added(self.damage).average if isinstance(self.damage, str) else self.damage


class Trait(Bundle, kw_only=True):
    """Its other keys are short ways to write the commonest abilities."""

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

    def all_abilities(self) -> tuple[Ability, ...]:
        return self.abilities + _spelt_out(self)


@lru_cache(256)
def _spelt_out(trait: Trait) -> tuple[Ability, ...]:
    ignored = (*trait.ignores, *["resolve"] * trait.mindless, *["pushes"] * trait.immovable)
    tables: list[dict[str, Any]] = []
    if trait.bonus and trait.bonus_to:
        tables.append({"when": "always", "applies_to": trait.bonus_to, "bonus": str(trait.bonus)})
    if ignored or trait.pace:
        tables.append({"when": "always", "ignores": ignored, "pace": str(trait.pace or "")})
    if trait.pierce:
        tables.append({"when": "always", "applies_to": ("strike", "shoot"), "pierce": str(trait.pierce)})
    if trait.fear:
        loss = Effect(lose="resolve", amount=str(trait.fear))
        tables.append({"when": "hits", "applies_to": ("strike",), "full": (loss,)})
    return trait.written_out(tables)


class Summons(Model):
    level: Annotated[int, Meta(ge=1, le=10)]
    creature: "Warrior"

    def __post_init__(self) -> None:
        if self.creature.tradition:
            raise ValueError(_("a summoned creature cannot have a Tradition of its own"))


class Tradition(Bundle, kw_only=True):
    attribute: Literal["str", "dex", "con", "spd", "int", "wil", "cha"]
    favoured: Mode
    weak: Mode
    barred: tuple[Mode, ...] = ()
    pool: PoolId = "health"
    summons: Annotated[tuple[Summons, ...], Meta(max_length=10)] = ()
    colour: Colour = "#b58cff"
    motif: Literal["flame", "leaf", "star", "bone", "ray", "frost"] = "star"


class Warrior(Bundle, kw_only=True):
    typed_into: ClassVar[str] = "warriors"
    hint: Text = ""
    cost: Annotated[int, Meta(ge=0, le=9999)] = 0
    attributes: Attributes = Attributes()
    skills: Skills = Skills()
    #: In the stats that a ruleset adds.
    stats: Scores = ()
    weapon: Weapon
    missile: Weapon | None = None
    armour: Annotated[int, Meta(ge=0, le=4)] = 0
    shield: bool = False
    hero_points: Annotated[int, Meta(ge=0, le=3)] = 0
    size: Annotated[int, Meta(ge=1, le=16)] = AVERAGE_SIZE
    traits: Annotated[tuple[Trait, ...], Meta(max_length=MOST_TRAITS)] = ()
    tradition: Tradition | None = None
    #: What it can summon, beside its Tradition's creatures.
    summons: Annotated[tuple[Summons, ...], Meta(max_length=10)] = ()
    health: Maximum | None = None
    stamina: Maximum | None = None
    resolve: Maximum | None = None
    look: Look = Look()

    def __post_init__(self) -> None:
        if self.weapon.range:
            raise ValueError(_("its weapon has a range: name that one as its missile"))
        if self.missile and not self.missile.range:
            raise ValueError(_("its missile has no range: name that one as its weapon"))

    def all_summons(self) -> tuple[Summons, ...]:
        return self.summons + (self.tradition.summons if self.tradition else ())

    def creature(self, level: int) -> "Warrior | None":
        """The greatest that it can summon at this level."""
        called = [entry for entry in self.all_summons() if entry.level <= level]
        return max(called, key=lambda entry: entry.level).creature if called else None

    def signatures(self) -> tuple[Ability, ...]:
        """Its own abilities, and those of its gear and its Tradition."""
        bundles = self, self.weapon, self.missile, self.tradition
        return tuple(ability for bundle in bundles if bundle for ability in bundle.abilities)


class Warband(Item, kw_only=True):
    typed_into: ClassVar[str] = "warbands"

    warriors: Annotated[tuple[Warrior, ...], Meta(min_length=1, max_length=50)]

    @property
    def cost(self) -> int:
        return sum(warrior.cost for warrior in self.warriors)
