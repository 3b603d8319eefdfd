"""The one concept behind every rule: a moment, a filter, a cost, perhaps a check, and effects by grade."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, field, structs

from game.content import validation
from game.content.effects import Effect, Ref, about
from game.content.formulas import Formula, constant, names_in, parsed
from game.content.looks import Colour, FlourishName, PoseName, SoundName, refuse_unknown_icon
from game.content.model import Id, Item, Mode, Model, Objection, PoolId, Small
from game.content.pictures import PictureName
from game.dice.results import Grade
from game.hexes.board import Tile
from game.language import _

When = Literal[
    "turn", "answer", "always",
    "turn_start", "turn_end", "attacked", "hits", "is_hit", "foe_arrives", "enters", "falls",
]  # fmt: skip
Target = Literal["self", "foe", "ally", "friend", "anyone", "hex"]
Ignored = Literal["wounded", "exhausted", "faltering", "weary", "pushes", "engagement", "resolve"]
#: `applies_to` and `bars` can name these sorts of action, as well as ids.
SORTS = ("physical", "mental", "exchange", "missile")

Effects = Annotated[tuple[Effect, ...], Meta(max_length=10)]
Ids = Annotated[tuple[Id, ...], Meta(max_length=20)]
_NOT_INHERITED = ("id", "name", "text", "told", "ready", "definitions")


class Definitions(Model, omit_defaults=True):
    """All that an ability's effects name, at any depth, so that a warrior or a save is whole without a library."""

    actions: "tuple[Ability, ...]" = ()
    conditions: "tuple[Condition, ...]" = ()
    terrain: "tuple[Terrain, ...]" = ()


class Ability(Item, kw_only=True, omit_defaults=True):
    when: Annotated[When, about("Its moment.")] = "turn"
    base: Annotated[
        "Ability | None",
        about(
            "Another ability, whose keys it has unless it gives its own. What applies to that one applies to it."
        ),
    ] = None
    applies_to: Annotated[
        Ids,
        about(
            "The actions that it concerns, by id or as `physical`, `mental`, `exchange` or `missile`. All, by default."
        ),
    ] = ()
    holds: Annotated[Formula, about("A formula that must hold.")] = field(default="", name="if")

    actions: Annotated[
        Formula, about("The actions that it takes: 1 for an action, and 0 more for an answer.")
    ] = ""
    stamina: Annotated[Formula, about("The Stamina that it costs.")] = ""
    resolve: Annotated[Formula, about("The Resolve that it costs.")] = ""
    uses: Annotated[Small, about("Its uses in a battle. There is no limit by default.")] = 0
    once_a_turn: Annotated[bool, about("It cannot be used again until the owner's turn has ended.")] = False

    target: Annotated[
        Target,
        about(
            "Whom it is for; a `friend` is the owner or an ally. "
            "A modifier with a target is an aura, and an answer for an `ally` guards it, but not from an area."
        ),
    ] = "self"
    range: Annotated[Formula, about("In hexes, and in sight; 1 by default.")] = ""
    missile: Annotated[bool, about("Though physical, it carries over cliffs.")] = False
    area: Annotated[
        Literal["burst", "line", "arc"] | None,
        about(
            "It befalls all around its aim, all in a line from there, or all at that distance on either side. "
            "With no warrior aimed at, its one check is against the best defence there."
        ),
    ] = None
    size: Annotated[
        Formula, about("A burst's radius, a line's length, or an arc's spread; 1 by default.")
    ] = ""
    catches: Annotated[Literal["everyone", "foes", "allies"], about("Whom the area befalls.")] = "everyone"
    directed: Annotated[bool, about("The player chooses the direction of its line or push.")] = False
    announced: Annotated[
        bool,
        about(
            "Its hexes are marked now, and it lands as the owner's next turn starts, unless the owner falls."
        ),
    ] = False
    levels: Annotated[Formula, about("The player chooses a `level`, up to this.")] = ""
    lowest_level: Annotated[Formula, about("And down to this; 1 by default.")] = ""
    mode: Annotated[
        Mode | None, about("It is a spell of this Mode, which a Tradition can favour or bar.")
    ] = None
    ready: Annotated[
        Small, about("The spell has a button of its own on the action bar, which starts at this level.")
    ] = 0

    attack: Annotated[Formula, about("The owner's rating. With one, the action is a check.")] = ""
    defence: Annotated[Formula, about("The defender's rating, from the defender's own stats.")] = ""
    exchange: Annotated[bool, about("The defender answers it, and it can backfire.")] = False
    mental: Annotated[bool, about("Its check is mental, and not physical.")] = False
    pool: Annotated[Literal[PoolId, "tradition"], about("The pool that a hit takes from.")] = "health"
    hit: Annotated[
        Formula,
        about(
            "What a hit is worth: at least 1, times the power. Armour counts if it is physical and takes Health."
        ),
    ] = ""
    extra: Annotated[Formula, about("Added to what a hit takes, after armour and power.")] = ""
    backfire: Annotated[
        Formula,
        about(
            "The defender's hit, from its own stats. By default the same as `hit`. A modifier changes its owner's."
        ),
    ] = ""

    bonus: Annotated[Formula, about("Added to the owner's checks.")] = ""
    defence_bonus: Annotated[Formula, about("Added to its defence.")] = ""
    advantage: Annotated[Formula, about("Advantages on its checks, where the dice have them.")] = ""
    defence_advantage: Annotated[Formula, about("Disadvantages for whoever attacks it.")] = ""
    pace: Annotated[Formula, about("Added to its Pace.")] = ""
    armour: Annotated[Formula, about("Added to its armour.")] = ""
    pierce: Annotated[Formula, about("The armour that its hits ignore. The greatest counts.")] = ""
    parries: Annotated[
        Formula, about("It meets the attack with a check: Full stops it, and Partial halves it.")
    ] = ""
    used_up: Annotated[
        Formula,
        about(
            "In a condition: it ends with the first check that it concerns, even if that check gives it again."
        ),
    ] = ""
    ignores: Annotated[
        tuple[Ignored, ...], about("What does not trouble it. One that ignores `resolve` is mindless.")
    ] = ()
    bars: Annotated[Ids, about("The actions that it cannot take, named as in `applies_to`, or `move`.")] = ()

    do: Annotated[Effects, about("Effects that are certain.")] = ()
    mishap: Annotated[Effects | None, about("Effects of a Mishap. By default, those of a Failure.")] = None
    failure: Annotated[Effects, about("Effects of a Failure.")] = ()
    partial: Annotated[Effects, about("Effects of a Partial.")] = ()
    full: Annotated[Effects, about("Effects of a Full.")] = ()
    critical: Annotated[Effects | None, about("Effects of a Critical. By default, those of a Full.")] = None
    success: Annotated[Effects, about("More effects, for a Partial, a Full or a Critical alike.")] = ()

    icon: Annotated[
        Ref,
        about("A drawing, or a picture of yours. By default, that of its id, or one that suits its effects."),
    ] = ""
    pose: Annotated[PoseName | None, about("How its owner stands as it does it.")] = None
    flourish: Annotated[
        FlourishName | None, about("What is seen where an action lands, or around one who answers or reacts.")
    ] = None
    sound: Annotated[SoundName | None, about("What is heard. By default, its flourish's own sound.")] = None
    told: Annotated[
        str, Meta(max_length=120, description="Its line in the log, with `{who}` and `{whom}`.")
    ] = ""

    #: These two are filled in as it is read. Its bases, the nearest first; and what its effects name.
    family: Ids = ()
    definitions: Definitions = Definitions()

    @classmethod
    def completed(cls, table: dict[str, Any]) -> dict[str, Any]:
        if (base := table.pop("base", None)) is None:
            return table
        if not isinstance(base, Ability):
            raise Objection("base", _("it must be the id of an ability, in quotes"))
        inherited = {key: value for key, value in base.given().items() if key not in _NOT_INHERITED}
        for grade, usual in (("critical", "full"), ("mishap", "failure")):
            if usual in table:  # then a missing Critical is as its own Full, and not as its base's
                inherited.pop(grade, None)
        if not table.get("exchange", True):
            inherited.pop("backfire", None)
        elif base.exchange and base.hit:
            # The defender's hit does not grow with the attacker's.
            inherited["backfire"] = base.backfire or base.hit
        return inherited | table | {"family": (base.id, *base.family)}

    def __post_init__(self) -> None:
        refuse_unknown_icon(self.icon)
        validation.refuse_senseless(self.given(), self.formulas(), list(self.effects()))

    @property
    def root(self) -> str:
        """The action that it is a form of, which the dice and the dials go by."""
        return self.family[-1] if self.family else self.id

    @property
    def physical(self) -> bool:
        return not self.mental

    @property
    def is_alone(self) -> bool:
        """Whether there is no other warrior in it."""
        return not self.area and (
            self.when in validation.ALONE or (self.when, self.target) == ("turn", "self")
        )

    def given(self) -> dict[str, Any]:
        """What differs from the defaults, by the keys of a file."""
        return {key: value for name, key, default, _ in _keys() if (value := getattr(self, name)) != default}

    def formulas(self) -> dict[str, str]:
        return {key: text for name, key, _, formula in _keys() if formula and (text := getattr(self, name))}

    def all_formulas(self) -> list[str]:
        """With those of its effects."""
        parts: list[Ability | Effect] = [self, *(effect for _place, effect in self.effects())]
        return [text for part in parts for text in part.formulas().values()]

    def effects(self) -> Iterator[tuple[str, Effect]]:
        """Each with its place, such as `full 2`."""
        for key in ("do", *validation.BY_GRADE):
            yield from ((f"{key} {n}", effect) for n, effect in enumerate(getattr(self, key) or (), 1))

    def effects_of(self, grade: Grade) -> tuple[Effect, ...]:
        return self.effects_of_only(grade) + (() if grade in ("mishap", "failure") else self.success)

    def effects_of_only(self, grade: Grade) -> tuple[Effect, ...]:
        """Without those of any success."""
        match grade:
            case "mishap":
                return self.failure if self.mishap is None else self.mishap
            case "failure":
                return self.failure
            case "partial":
                return self.partial
            case "full":
                return self.full
            case "critical":
                return self.full if self.critical is None else self.critical

    def names(self) -> frozenset[str]:
        """All that its formulas use."""
        return _names(self)


@lru_cache(4096)
def _names(ability: Ability) -> frozenset[str]:
    return frozenset().union(*(names_in(parsed(text)) for text in ability.all_formulas()))


@cache
def _keys() -> list[tuple[str, str, object, bool]]:
    """Each field's name, its key in a file, its default, and whether it is a formula."""
    return [
        (
            each.name,
            each.encode_name,
            each.default,
            get_args(Formula)[1] in get_args(each.type),
        )
        for each in structs.fields(Ability)
    ]


Abilities = Annotated[tuple[Ability, ...], Meta(max_length=100)]


def inline_id(owner: str, place: int) -> str:
    return owner if place == 1 else f"{owner}_{place}"


def id_from_name(name: str) -> str:
    return "_".join(name.lower().split())


def with_named_abilities(table: dict[str, Any]) -> dict[str, Any]:
    """One that is written out in place goes by its own name, if it has one, and otherwise by its owner's."""
    entries = table.get("abilities")
    written = [each for each in entries if isinstance(each, dict)] if isinstance(entries, list) else []
    for place, entry in enumerate(written, 1):
        if entry["name"] not in (Ability.__name__, ""):
            entry.setdefault("id", id_from_name(str(entry["name"])))
        else:
            entry["name"] = table["name"]
            entry.setdefault("id", inline_id(table.get("id") or str(table["name"]).lower(), place))
        if any(entry["id"] == each["id"] and entry != each for each in written[: place - 1]):
            raise Objection(
                "abilities",
                _("two are called '{name}'. Give each a name of its own").format(name=entry["id"]),
            )
    return table


class Bundle(Item, kw_only=True):
    """Something that gives abilities to whoever has it."""

    abilities: Abilities = ()

    @classmethod
    def completed(cls, table: dict[str, Any]) -> dict[str, Any]:
        return with_named_abilities(table)

    def written_out(self, tables: list[dict[str, Any]]) -> tuple[Ability, ...]:
        """As if those had come after the abilities that it lists."""
        owner, first = self.id or self.name.lower(), len(self.abilities) + 1
        return tuple(
            Ability(id=inline_id(owner, place), name=self.name, **table)
            for place, table in enumerate(tables, first)
        )


class Condition(Bundle, kw_only=True, omit_defaults=True):
    """Two of the same do not stack: the greater amount stays, and of equals the later."""

    rounds: Annotated[
        Small | None,
        about(
            "It lasts to the end of this round and so many more. By default, until its owner's next turn or fall."
        ),
    ] = None
    absorbs: Annotated[PoolId | None, about("Losses from that pool wear its amount down instead.")] = None
    icon: Annotated[
        Ref,
        about(
            "A drawing, or a picture of yours. By default, that of its id, or one that suits its abilities."
        ),
    ] = ""
    pose: Annotated[PoseName | None, about("How its owner stands while it lasts.")] = None
    flourish: Annotated[
        FlourishName | None,
        about(
            "What is seen as it is given. `blood`, `chains`, `fire`, `stakes` and `stars` stay on the figure."
        ),
    ] = None
    sound: Annotated[SoundName | None, about("What is heard then. By default, its flourish's own sound.")] = (
        None
    )

    def __post_init__(self) -> None:
        refuse_unknown_icon(self.icon)
        _refuse_passing_mindlessness(self)


class Terrain(Bundle, kw_only=True):
    symbol: Annotated[str, Meta(min_length=1, max_length=1, extra={"fold": True})]
    cost: Annotated[int, Meta(ge=0, le=9)] = 1  # 0 is impassable
    cover: Small = 0
    #: A short way to write a loss of Health on entering it, and on ending a turn there.
    burn: Small = 0
    blocks_sight: bool = False
    deep: bool = False
    colour: Colour | None = None
    picture: PictureName = ""

    @classmethod
    def completed(cls, table: dict[str, Any]) -> dict[str, Any]:
        if table.get("abilities"):  # a hex finds them by its terrain's id
            table.setdefault("id", f"terrain_{table.get('symbol')}")
        return super().completed(table)

    def __post_init__(self) -> None:
        _refuse_passing_mindlessness(self)

    def all_abilities(self) -> tuple[Ability, ...]:
        if not self.burn:
            return self.abilities
        loss = (Effect(lose="health", amount=str(self.burn)),)
        return self.abilities + self.written_out(
            [{"when": when, "do": loss} for when in ("enters", "turn_end")]
        )

    def tile(self, level: int) -> Tile:
        rules = self.cost, self.cover, _harm(self), self.blocks_sight, self.deep
        return Tile(self.id, level, *rules, self.colour or "", self.picture)


def terrain_of(tile: Tile, kinds: Iterable[Terrain]) -> Terrain | None:
    """One that is written out in a scenario may have no id, and is then known by how it plays and looks."""
    namesakes = [each for each in kinds if each.id == tile.terrain]
    return max(namesakes, key=lambda each: each.tile(tile.level) == tile, default=None)


@lru_cache(256)
def _harm(terrain: Terrain) -> int:
    """The Health that entering it takes, so that routes can go round. A formula counts as 1."""
    entering = (effect for each in terrain.all_abilities() if each.when == "enters" for effect in each.do)
    return sum(max(1, constant(each.size) or 1) for each in entering if each.lose == "health")


def _refuse_passing_mindlessness(bundle: Bundle) -> None:
    if any("resolve" in ability.ignores for ability in bundle.abilities):
        raise Objection("abilities: ignores", _("only what lasts the whole battle can take Resolve away"))
