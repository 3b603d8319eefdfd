"""A scenario's feat: a harder way to win it, as a formula over what happened in the battle."""

from typing import Annotated

from msgspec import Meta, field

from game.content.formulas import MOST_CHARACTERS, Term, names_in, parsed
from game.content.model import POOLS, Model, Name, Objection, Side, at_key, unknown
from game.language import _

#: Each is counted for the feat's side, up to the battle's end. `records/tallies.py` gives their values.
TALLIES = {
    "round": "The round in which the battle ended.",
    "points": "Its points for holding ground.",
    "foe_points": "The other side's.",
    "escaped": "Its warriors who left by an exit.",
    "fallen": "Its warriors who went down at any time.",
    "leader_lost": "The points that its first warrior lost to foes and ground, from all pools.",
    "felled": "How often a foe went down. Summoned ones do not count.",
    **{f"felled.{pool}": "Of those, how often that pool had run out." for pool in POOLS},
    "most_felled": "The most foes felled by one of its warriors.",
    "heaviest": "The most that one of its hits took.",
    "backfires": "The foes' attacks that backfired.",
    "dunked": "How often a foe was pushed at deep water.",
    "dropped": "How often a foe went over a cliff.",
    "hero_points": "The Hero Points that it spent.",
    "opposed": "The exchanges that it opposed.",
}
#: Each goes before the id of an action or an answer, which also stands for all that are based on it.
USED, FELLED_BY = "used.", "felled_by."


def _refuse_unknown(name: str) -> None:
    if name not in TALLIES and not name.startswith((USED, FELLED_BY)):
        raise ValueError(unknown("name for a feat", name, [*TALLIES, f"{USED}strike", f"{FELLED_BY}strike"]))


class Feat(Model, kw_only=True, omit_defaults=True):
    name: Name
    #: What it asks, in a line.
    text: Annotated[str, Meta(min_length=1, max_length=120)]
    side: Side = "blue"
    holds: Annotated[str, Meta(min_length=1, max_length=MOST_CHARACTERS, extra={"fold": True})] = field(
        name="if"
    )

    def __post_init__(self) -> None:
        with at_key("if"):
            names = names_in(self.term)
        if not names:
            raise Objection("if", _("it must depend on the battle, as 'fallen == 0' does"))

    @property
    def term(self) -> Term:
        return parsed(self.holds, _refuse_unknown)

    def abilities_named(self) -> list[str]:
        return sorted(name.partition(".")[2] for name in names_in(self.term) if name not in TALLIES)
