"""A check: named modifiers, whose sum is the edge."""

from game.dice.results import Odds, Resolver, Throw
from game.dice.sources import Die
from game.frozen import Frozen

Modifier = tuple[str, int]


class GivenModifier(Frozen, array_like=True):
    """The referee's, as in `SetModifier`."""

    who: int
    name: str
    amount: int
    attacks: tuple[str, ...] = ()
    defences: tuple[str, ...] = ()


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
    #: What the defender or the difficulty takes from the edge. Only a ruleset's own dice ask, so otherwise it is 0.
    defence: int = 0
    #: The roller's scores in the stats that a ruleset's own dice read.
    stats: tuple[int, ...] = ()

    @property
    def edge(self) -> int:
        return sum([value for _, value in self.modifiers])

    @property
    def advantage(self) -> int:
        return sum([value for _, value in self.advantages]) if self.advantages else 0

    @property
    def attack(self) -> int:
        return self.edge + self.defence

    def odds(self, dice: Resolver, shift: int = 0) -> Odds:
        """`shift` is added to the attack."""
        if dice.splits_edge or self.stats:
            dice = dice.against(self.defence, self.stats)
        return dice.odds(self.edge + shift, self.action, self.advantage)

    def roll(self, dice: Resolver, die: Die) -> Throw:
        return dice.against(self.defence, self.stats).roll(self.edge, self.action, self.advantage, die)
