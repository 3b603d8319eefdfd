"""An effect, as it is written: one verb, and how much."""

from typing import Annotated, Any, Literal, cast, get_args

from msgspec import Meta, field

from game.content.formulas import Formula, constant, parsed, refuse_beyond
from game.content.limits import MOST_ROUNDS, MOST_SUMMONED
from game.content.model import Model, Objection, PoolId, at_key
from game.language import _

Verb = Literal[
    "lose", "gain", "give", "end", "use", "push", "pull", "step", "swap", "teleport",
    "terrain", "summon", "actions", "stabilise", "escape",
]  # fmt: skip
VERBS: tuple[Verb, ...] = get_args(Verb)
#: The value of each of these is its amount.
COUNTED: tuple[Verb, ...] = ("push", "pull", "step", "actions")
#: The other keys that a verb can have, beside `if`.
_GOES_WITH: dict[str, tuple[Verb, ...]] = {
    "amount": ("lose", "gain", "give", "summon"),
    "rounds": ("give", "terrain", "summon"),
    "die": ("give",),
    "to": ("lose", "gain", "give", "end", "push", "pull", "actions", "stabilise", "escape"),
}
_OPPOSITES = {"lose": "gain", "gain": "lose", "push": "pull", "pull": "push"}

Ref = Annotated[str, Meta(max_length=100, extra={"fold": True})]


def about(text: str) -> Meta:
    """What a key means, for the manual's table."""
    return Meta(description=text)


class Effect(Model, kw_only=True, omit_defaults=True):
    lose: Annotated[PoolId | None, about("Takes `amount` from that pool. Armour does not count.")] = None
    gain: Annotated[PoolId | None, about("Restores `amount` to that pool.")] = None
    give: Annotated[Ref, about("Gives that condition.")] = ""
    end: Annotated[Ref, about("Ends that condition.")] = ""
    use: Annotated[
        Ref, about("The owner takes that action on the other warrior, free, if it is allowed.")
    ] = ""
    push: Annotated[Formula, about("Pushes so many hexes away.")] = ""
    pull: Annotated[Formula, about("Pulls so many hexes nearer.")] = ""
    step: Annotated[Formula, about("The owner steps so many hexes towards its aim; below 0, away.")] = ""
    swap: Annotated[bool, about("The two warriors change places.")] = False
    teleport: Annotated[bool, about("The owner appears on the hex aimed at, or the nearest free one.")] = (
        False
    )
    terrain: Annotated[Ref, about("The hex aimed at, or the area, becomes that terrain.")] = ""
    summon: Annotated[
        Literal["creature", "phantom"] | None,
        about(
            "Calls `amount` of the greatest creature that the owner has for the level, or of its phantoms."
        ),
    ] = None
    actions: Annotated[Formula, about("Adds so many actions; below 0, takes them.")] = ""
    stabilise: Annotated[Literal["health", "resolve"] | None, about("Ends the saves for that pool.")] = None
    escape: Annotated[bool, about("Takes the warrior off the board, as by an exit.")] = False

    amount: Annotated[Formula, about("How much; 1 by default. At 0 or less nothing happens.")] = ""
    rounds: Annotated[
        Formula, about("How long it lasts. By default a condition's own time, and otherwise for good.")
    ] = ""
    die: Annotated[
        int, Meta(ge=0, le=100, description="The amount is rolled, on a die with so many sides.")
    ] = 0
    to: Annotated[Literal["other", "self"], about("Whom it befalls. With no other warrior, the owner.")] = (
        "other"
    )
    holds: Annotated[Formula, about("It happens only if this holds.")] = field(default="", name="if")

    def __post_init__(self) -> None:
        verbs = [verb for verb in VERBS if getattr(self, verb)]
        if len(verbs) != 1:
            raise ValueError(_("an effect has exactly one of {choices}").format(choices=", ".join(VERBS)))
        for key, its_verbs in _GOES_WITH.items():
            if getattr(self, key) not in ("", 0, "other") and verbs[0] not in its_verbs:
                raise Objection(
                    key,
                    _("it goes with {choices}, and not with {verb}").format(
                        choices=", ".join(its_verbs), verb=verbs[0]
                    ),
                )
        if self.die and self.amount:
            raise Objection("die", _("the die gives the amount, so leave one of them out"))
        for key, text in self.formulas().items():
            with at_key(key):
                parsed(text)
        key, size = verbs[0] if verbs[0] in COUNTED else "amount", constant(self.size)
        if size is not None and (size == 0 if key in ("step", "actions") else size <= 0):
            if size and verbs[0] in _OPPOSITES:
                cause = _("at {size}, nothing would happen. For the opposite, write {verb}")
                raise Objection(key, cause.format(size=size, verb=_OPPOSITES[verbs[0]]))
            raise Objection(key, _("at {size}, nothing would happen").format(size=size))
        refuse_beyond("rounds", self.rounds, 0, MOST_ROUNDS)
        if self.summon:
            refuse_beyond("amount", self.amount, 1, MOST_SUMMONED)

    @property
    def verb(self) -> Verb:
        return next(verb for verb in VERBS if getattr(self, verb))

    @property
    def word(self) -> Any:
        """What follows the verb: a pool, an id, a formula or true."""
        return getattr(self, self.verb)

    @property
    def size(self) -> str:
        """The formula for how much."""
        return cast(str, self.word) if self.verb in COUNTED else self.amount or "1"

    def formulas(self) -> dict[str, str]:
        """By key."""
        found = {key: getattr(self, key) for key in (*COUNTED, "amount", "rounds")} | {"if": self.holds}
        return {key: text for key, text in found.items() if text}
