"""What a company meets between battles: a few lines of story, and choices that each cost something."""

from typing import Annotated, Literal

from msgspec import Meta

from game.content.acquisitions import Equipment, Talent
from game.content.model import POOLS, Id, Item, Model, Objection, Text, at_key
from game.content.placements import Character
from game.content.sums import Sum, terms
from game.content.warriors import Trait, Warrior
from game.language import _

Change = Annotated[int, Meta(ge=-99, le=99)]
Few = Annotated[tuple[Character, ...], Meta(max_length=3)]


class NextBattle(Model, omit_defaults=True):
    """How the next battle differs, wherever it is fought."""

    foes: Few = ()
    #: How many stay away, from the end of the list. One always comes.
    fewer_foes: Annotated[int, Meta(ge=0, le=3)] = 0
    #: They fight for the company, and then go their way.
    allies: Few = ()
    #: For each of the company, and for each foe.
    trait: Trait | None = None
    foe_trait: Trait | None = None


class Outcome(Model, kw_only=True, omit_defaults=True):
    text: Text = ""
    #: Spent, and not in rest. Below 0, they are saved.
    hours: Annotated[int, Meta(ge=-48, le=240)] = 0
    coins: Annotated[int, Meta(ge=-999, le=999)] = 0
    #: A loss here puts nobody down.
    health: Change = 0
    stamina: Change = 0
    resolve: Change = 0
    #: Whose pools change. Whatever else befalls a warrior befalls the one whom the player picks.
    to: Literal["one", "all"] = "one"
    talent: Talent | None = None
    scar: Literal["death", "madness"] | None = None
    heals_scar: bool = False
    gear: Equipment | None = None
    #: How many things are drawn from the expedition's `finds`.
    finds: Annotated[int, Meta(ge=0, le=3)] = 0
    #: The company parts with the cheapest thing that it owns.
    loses_gear: bool = False
    recruit: Character | None = None
    next_battle: NextBattle | None = None
    #: It is met on the first road after two more battles.
    later: "RoadEvent | None" = None

    @property
    def is_personal(self) -> bool:
        pools = self.to == "one" and any(getattr(self, pool) for pool in POOLS)
        return bool(pools or self.talent or self.scar or self.heals_scar or "{who}" in self.text)

    @property
    def has_price(self) -> bool:
        """Whether a company could lack what it asks for."""
        return self.coins < 0 or self.loses_gear or self.heals_scar


class Choice(Outcome, kw_only=True):
    """Its own outcome is certain. With a check, one of the other two follows."""

    label: Annotated[str, Meta(min_length=1, max_length=60)]
    check: Sum = ""
    difficulty: Annotated[int, Meta(ge=-20, le=20)] = 3
    mental: bool = False
    success: Outcome | None = None
    failure: Outcome | None = None

    def __post_init__(self) -> None:
        if not (bool(self.check) == bool(self.success) == bool(self.failure)):
            raise ValueError(_("check, success and failure go together: give all three, or none"))
        if self.check:
            with at_key("check"):
                terms(self.check)

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        return (self, *filter(None, (self.success, self.failure)))

    @property
    def needs_someone(self) -> bool:
        return bool(self.check) or self.is_personal


class RoadEvent(Item, kw_only=True):
    choices: Annotated[tuple[Choice, ...], Meta(min_length=2, max_length=4)]
    #: Whom the picture shows.
    figures: Annotated[tuple[Warrior, ...], Meta(max_length=3)] = ()
    #: The ids of the regions that it is met in. With none, any.
    regions: Annotated[tuple[Id, ...], Meta(max_length=50)] = ()
    #: It is met only as another's `later`.
    sequel: bool = False

    def __post_init__(self) -> None:
        if all(each.has_price for each in self.choices):
            raise Objection("choices", _("one must be open to a company with no coins, gear or scars"))
