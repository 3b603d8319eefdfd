"""Something that happens once in a scenario: a moment, an `if`, effects, and perhaps reinforcements."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta, field

from game.content.abilities import Ability, Definitions, Effects, id_from_name
from game.content.effects import Effect, Ref
from game.content.formulas import Formula, constant, names_in, parsed
from game.content.model import SIDES, Id, Model, Name, Objection, Side, Small, Text, at_key
from game.content.placements import MOST_WARRIORS, Placement
from game.content.vocabulary import OF_WARRIOR, OTHER_, condition_in, is_fixed
from game.language import _

MOST_EVENTS = 20
#: The others need a warrior who acts, or something to aim at.
VERBS = ("terrain", "lose", "gain", "give", "end", "actions", "stabilise", "escape")

Area = Annotated[tuple[Id, ...], Meta(max_length=200)]
Arrivals = Annotated[tuple[Placement, ...], Meta(max_length=MOST_WARRIORS)]


class ScenarioEvent(Model, kw_only=True, omit_defaults=True):
    """With `on` or `if` a warrior sets it off. Otherwise it is timed, and comes as its round starts."""

    name: Name
    #: A line of story, told as it happens.
    text: Text = ""
    round: Small = 0
    #: A side, or a warrior's name. Empty is anyone.
    who: Ref = ""
    on: Area = ()
    holds: Formula = field(default="", name="if")
    #: Its effects befall these hexes and whoever is on them. With none, they befall `who`.
    hexes: Area = ()
    do: Effects = ()
    blue: Arrivals = ()
    amber: Arrivals = ()
    #: Filled in as it is read, as an ability's are.
    definitions: Definitions = Definitions()

    def __post_init__(self) -> None:
        if not self.name:
            raise Objection("name", _("it needs one, to be announced by"))
        if self.is_timed and not self.round:
            raise Objection("round", _("nothing sets it off. Give it a round, hexes to stand on, or an if"))
        if not (self.text or self.has_effect):
            raise Objection(
                "do", _("nothing happens. Give it a text, effects, or warriors for blue or amber")
            )
        if self.hexes and not self.do:
            raise Objection("hexes", _("it needs effects in do, to befall them"))
        _refuse_foreign_names("if", self.holds)
        if self.holds and constant(self.holds) == 0:
            raise Objection("if", _("it never holds"))
        for number, effect in enumerate(self.do, 1):
            self._refuse_unfit(f"do {number}", effect)

    def _refuse_unfit(self, place: str, effect: Effect) -> None:
        if effect.verb not in VERBS:
            raise Objection(
                place,
                _("an event cannot {verb}. It can have {choices}").format(
                    verb=effect.verb, choices=", ".join(VERBS)
                ),
            )
        if effect.to == "self":
            raise Objection(f"{place}: to", _("an event befalls whoever is on its hexes, or else its who"))
        for key, text in effect.formulas().items():
            _refuse_foreign_names(f"{place}: {key}", text)
        if effect.terrain and not self.hexes:
            raise Objection(f"{place}: terrain", _("it needs the event's hexes, to be laid on"))
        if effect.terrain and (effect.holds or constant(effect.rounds or "0") is None):
            raise Objection(place, _("terrain is nobody's, so it has no if, and its rounds are a number"))

    @property
    def is_timed(self) -> bool:
        return not (self.on or self.holds)

    @property
    def has_effect(self) -> bool:
        """Whether it is more than a line of story."""
        return bool(self.do or self.blue or self.amber)

    @property
    def ability(self) -> Ability | None:
        """Its effects, for all that knows what to do with an ability. Each warrior whom they befall is its owner."""
        return _as_ability(self) if self.do else None

    def arrivals(self) -> list[tuple[Side, Placement]]:
        return [(side, placement) for side in SIDES for placement in getattr(self, side)]

    def conditions_asked(self) -> list[str]:
        return sorted(filter(None, map(condition_in, names_in(parsed(self.holds or "1")))))


@lru_cache(256)
def _as_ability(event: ScenarioEvent) -> Ability:
    return Ability(
        id=f"event_{id_from_name(event.name)}",
        name=event.name,
        when="turn_end",
        holds=event.holds,
        do=event.do,
        definitions=event.definitions,
    )


def _refuse_foreign_names(place: str, formula: str) -> None:
    with at_key(place):
        names = names_in(parsed(formula or "1"))
    for name in sorted(names):
        known = name in OF_WARRIOR or name == "round" or is_fixed(name) or condition_in(name)
        if name.startswith(OTHER_) or not known:
            raise Objection(
                place,
                _("'{name}' means nothing in an event, which concerns one warrior at a time").format(
                    name=name
                ),
            )
