"""A ruleset's `[roll]`, as it is written. `roll_reading.py` says what it means."""

from typing import Annotated, Any

from msgspec import Meta

from game.content.model import Model, Objection
from game.dice.results import Grade
from game.language import _

#: The value of the `dice` dial in a ruleset that has a `[roll]`.
OWN = "own"
#: The first of these that holds is the grade. With none it is a Failure.
TESTED: tuple[Grade, ...] = ("critical", "mishap", "full", "partial")

Test = Annotated[str, Meta(extra={"fold": True})]


class NamedPool(Model):
    name: str
    dice: str


class OwnDice(Model):
    #: In the order in which they are rolled. A file has them as a table.
    dice: tuple[NamedPool, ...]
    critical: Test = ""
    mishap: Test = ""
    full: Test = ""
    partial: Test = ""

    @classmethod
    def completed(cls, table: dict[str, Any]) -> dict[str, Any]:
        pools = table.get("dice")
        if not isinstance(pools, dict) or not all(isinstance(each, str) for each in pools.values()):
            raise Objection(
                "dice",
                _("give each pool a name, and its dice in quotes: {example}").format(
                    example='dice = { d = "3d6" }'
                ),
            )
        return table | {
            "dice": [NamedPool(name.strip().lower(), dice.strip()) for name, dice in pools.items()]
        }

    def __str__(self) -> str:
        pools = [f"{each.name} = {each.dice}" for each in self.dice]
        return "; ".join(
            [*pools, *(f"{grade}: {test}" for grade in TESTED if (test := getattr(self, grade)))]
        )


def with_dice_settled(changes: dict[str, Any]) -> dict[str, Any]:
    """Among changes to a ruleset, a `roll` takes the place of the `dice`, and other dice that of a `roll`."""
    if changes.get("roll") is not None:
        return changes | {"dice": OWN}
    if str(changes.get("dice", OWN)).strip().lower() != OWN:
        return changes | {"roll": None}
    return changes
