"""A ruleset: its dials, its own stats, and the abilities that everyone has under it."""

from typing import Any, ClassVar

from msgspec import structs

from game.content.abilities import Abilities, Ability, with_named_abilities
from game.content.dials import Dials, dials
from game.content.model import POOLS, PoolId, at_key
from game.content.own_stats import STAT, OwnStats, refuse_undeclared
from game.content.roll_reading import Reading, reading_of
from game.content.sums import terms
from game.language import _


class Rules(Dials, kw_only=True):
    typed_into: ClassVar[str] = "rulesets"

    abilities: Abilities = ()
    stats: OwnStats = ()

    @classmethod
    def completed(cls, table: dict[str, Any]) -> dict[str, Any]:
        return with_named_abilities(table)

    def __post_init__(self) -> None:
        super().__post_init__()
        with at_key("roll"):
            rolled = self.reading.stats if self.roll else ()
        refuse_undeclared("roll", (each.in_formulas for each in rolled), self.stats)
        for name, dial in dials().items():
            if dial.is_sum and STAT in (text := getattr(self, name)):
                refuse_undeclared(name, (stat for _, stat in terms(text)), self.stats)

    @property
    def reading(self) -> Reading:
        """Of its own dice, which it must have."""
        assert self.roll
        return reading_of(self.roll, self.stats)

    @property
    def felling(self) -> tuple[PoolId, ...]:
        """The pools that put a warrior down as they empty. The others run on below zero."""
        return POOLS if self.fatigue == "states" else ("health",)

    def bare(self) -> "Rules":
        """Without signatures, as at the table."""
        return structs.replace(self, signatures=False)

    def on_top_of(self, inherited: tuple[Ability, ...]) -> "Rules":
        """With those abilities too. One of its own takes the place of one with the same id."""
        by_id = {ability.id: ability for ability in (*inherited, *self.abilities)}
        return structs.replace(self, abilities=tuple(by_id.values()))

    def at_fault(self, cause: object) -> str:
        """For a mistake that might be none under other rules, as a command can go over several."""
        return _("under {rules}: {cause}").format(rules=self.shown_name, cause=cause)
