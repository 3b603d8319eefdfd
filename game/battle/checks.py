"""A check: named modifiers, whose sum is the edge."""

from game.frozen import Frozen

Modifier = tuple[str, int]


class Check(Frozen):
    #: What the dice go by: the action that its ability is a form of, or `parry`, `save`, `endure` or `check`.
    action: str
    actor: int
    #: Whom it is against or for. None for a hex, or for oneself in a save.
    target: int | None
    modifiers: tuple[Modifier, ...]
    #: Negative ones are Disadvantages.
    advantages: tuple[Modifier, ...] = ()
    #: The id of the ability that is rolled for, if one is.
    ability: str = ""

    @property
    def edge(self) -> int:
        return sum([value for _, value in self.modifiers])

    @property
    def advantage(self) -> int:
        return sum([value for _, value in self.advantages]) if self.advantages else 0
