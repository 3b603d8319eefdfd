"""A ruleset: its dials, and the abilities that everyone has under it."""

from typing import Any

from msgspec import structs

from game.content.abilities import Abilities, Ability, with_named_abilities
from game.content.dials import Dials
from game.content.roll_reading import reading_of


class Rules(Dials, kw_only=True):
    abilities: Abilities = ()

    @classmethod
    def completed(cls, table: dict[str, Any]) -> dict[str, Any]:
        return with_named_abilities(table)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.roll:
            try:
                reading_of(self.roll)
            except ValueError as mistake:
                raise ValueError(f"roll: {mistake}") from None

    def bare(self) -> "Rules":
        """Without signatures, as at the table."""
        return structs.replace(self, signatures=False)

    def on_top_of(self, inherited: tuple[Ability, ...]) -> "Rules":
        """With those abilities too. One of its own takes the place of one with the same id."""
        by_id = {ability.id: ability for ability in (*inherited, *self.abilities)}
        return structs.replace(self, abilities=tuple(by_id.values()))
