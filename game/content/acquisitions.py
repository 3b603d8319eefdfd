"""What a warrior can come by on an expedition: talents, equipment and scars."""

from typing import Annotated, Literal

from msgspec import Meta

from game.content.abilities import Bundle
from game.content.effects import Ref
from game.content.formulas import Formula, names_in, parsed
from game.content.looks import Angle, refuse_unknown_icon, refuse_unknown_part
from game.content.model import Id, Objection, at_key
from game.content.vocabulary import is_fixed
from game.content.warriors import Trait, Weapon
from game.language import _

Stat = Literal[
    "str", "dex", "con", "spd", "int", "wil", "cha",
    "melee", "missile", "evade", "magic", "presence", "nerve", "armour", "hero_points",
]  # fmt: skip
#: The first three are the parts of a figure that show it.
Slot = Literal["main", "off", "cloak", "charm"]
SLOTS: tuple[Slot, ...] = ("main", "off", "cloak", "charm")
MOST_COINS = 9999
Coins = Annotated[int, Meta(ge=0, le=MOST_COINS)]


class Acquisition(Bundle, kw_only=True, omit_defaults=True):
    """Its abilities come as a trait, so they work whatever the dial `signatures` says."""

    #: What it does, in a line. The exact words are made from its definition.
    hint: Annotated[str, Meta(max_length=100)] = ""
    #: What must hold of a warrior's sheet.
    suits: Formula = ""
    #: It is not for beasts.
    hands: bool = False
    raises: Stat | None = None
    lowers: Stat | None = None
    by: Annotated[int, Meta(ge=1, le=5)] = 1
    icon: Ref = ""

    def __post_init__(self) -> None:
        refuse_unknown_icon(self.icon)
        with at_key("suits"):
            names = names_in(parsed(self.suits or "1"))
        for name in sorted(names):
            if not is_fixed(name):
                raise Objection(
                    "suits",
                    _("'{name}' is known only in a battle. Use what is on the sheet").format(name=name),
                )
        if self.raises and self.raises == self.lowers:
            raise ValueError(_("it both raises and lowers {raises}").format(raises=self.raises))

    def traits(self) -> tuple[Trait, ...]:
        trait = Trait(id=self.id, name=self.name, text=self.text, abilities=self.abilities)
        return (trait,) if self.abilities else ()


class Talent(Acquisition, kw_only=True):
    trait: Trait | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if not (self.raises or self.trait or self.abilities):
            raise ValueError(_("it needs 'raises' or 'trait', or 'abilities'"))

    def traits(self) -> tuple[Trait, ...]:
        return (*super().traits(), *filter(None, [self.trait]))


class Equipment(Acquisition, kw_only=True):
    slot: Slot
    price: Annotated[int, Meta(ge=1, le=999)]
    #: It takes the place of the bearer's own melee weapon or, if it has a range, of its missile weapon.
    weapon: Weapon | None = None
    shield: bool = False
    #: The figure part that shows it, and how a `main` one is held at rest, as in a look's pose.
    part: Id | None = None
    pose: tuple[Angle, Angle, Angle] | None = None
    #: Whether it turns up in markets and spoils unasked. Otherwise it is only where a file names it.
    findable: bool = True

    def __post_init__(self) -> None:
        super().__post_init__()
        if not (self.abilities or self.raises or self.weapon or self.shield):
            raise ValueError(_("it needs 'abilities', 'raises', 'weapon' or 'shield'"))
        if self.weapon and self.slot != "main":
            raise Objection("weapon", _("its slot must be 'main'"))
        if self.shield and self.slot != "off":
            raise Objection("shield", _("its slot must be 'off'"))
        if self.pose and self.slot != "main":
            raise Objection("pose", _("only what is in the slot 'main' has one"))
        if self.part and self.slot == "charm":
            raise Objection("part", _("a charm is not seen on the figure. Give it an icon"))
        if self.part:
            refuse_unknown_part("part", self.slot, self.part)


class Scar(Acquisition, kw_only=True):
    #: The save that can leave it, once survived.
    save: Literal["death", "madness"]
    #: Its sentence in the warrior's story, which can have `{place}`.
    told: Annotated[str, Meta(max_length=120)] = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        if {"{", "}"} & set(self.told.replace("{place}", "")):
            raise Objection("told", _("it can have {hole}, and no other braces").format(hole="{place}"))
        if not (self.abilities or self.raises or self.lowers):
            raise ValueError(_("it needs 'abilities', 'lowers' or 'raises'"))
