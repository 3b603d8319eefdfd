"""What one warrior can do to another, learnt from the forecasts of a trial bout on open ground.

A forecast is too slow to ask of every hex and foe, so players plan with these and forecast what they then do.
"""

from functools import cache, lru_cache

from msgspec import structs

from game.battle.actions import action_of
from game.battle.actions.base import CheckedAction
from game.battle.attempts import Attempt
from game.battle.battle import NO_DICE, Battle
from game.battle.commands import AnyDeed, Cast, Shoot, Shove, Strike, Taunt
from game.battle.consequences import Lose
from game.battle.setup import Setup
from game.battle.sheet import Sheet
from game.content.abilities import Terrain
from game.content.model import PoolId
from game.content.scenarios import Placement, Scenario

#: In the yard: the attacker at arm's length, the same attacker a step further off, and the target.
NEAR, FAR, TARGET = range(3)


class Attack:
    """One way of hurting one foe."""

    def __init__(self, yard: Battle, action: CheckedAction, deed: AnyDeed, pool: PoolId) -> None:
        self.action, self.pool = action, pool
        self.melee = isinstance(deed, Strike | Shove)
        self.missile = isinstance(deed, Shoot)
        self.spell = isinstance(deed, Cast)
        self._world = world = yard.world
        who = NEAR if self.melee else FAR
        self._attempt = Attempt(who, deed, True)
        self._check = self._attempt.check(world)
        self.target = yard.fighters[TARGET].sheet
        self.radius = action.radius(world, yard.fighters[who])
        self.price = action.price(world)
        #: The edge gained when the foe takes the hit.
        self.unopposed = Attempt(who, deed, False).check(world).edge - self._check.edge
        self.losses = cache(self._losses)
        #: The share of the foe's pool that one such attack takes, on average.
        self.bite = sum(chance * amount for chance, amount in self.losses(0)) / self.target.maximum[pool]

    def _losses(self, shift: int) -> list[tuple[float, int]]:
        """The chance of each loss, with so much more edge than in the yard."""
        check = structs.replace(self._check, modifiers=(*self._check.modifiers, ("shift", shift)))
        return [
            (outcome.chance, loss.amount)
            for outcome in self._attempt.outcomes(self._world, check)
            for loss in outcome.consequences
            if isinstance(loss, Lose) and loss.who == TARGET and loss.cause == "hit"
        ]


@lru_cache(1024)
def attacks(attacker: Sheet, target: Sheet, complexity: int) -> tuple[Attack, ...]:
    """The first is always the Strike."""
    scenario = Scenario(
        rounds=1,
        map="....",
        terrain=(Terrain(symbol="."),),
        blue=(Placement(attacker.warrior, "A1"), Placement(attacker.warrior, "D1")),
        amber=(Placement(target.warrior, "B1"),),
    )
    yard = Battle(Setup(scenario, structs.replace(attacker.rules, complexity=complexity)), die=NO_DICE)
    actor, foe = yard.fighters[NEAR], yard.fighters[TARGET]
    level = max(1, attacker.warrior.skills.magic * 3 // 4)
    deeds: list[AnyDeed] = [Strike(TARGET), Shove(TARGET), Taunt(TARGET), Shoot(TARGET)]
    deeds += [Cast(TARGET, 0, "attack", level), Cast(TARGET, 0, "influence", level)]
    found = []
    for deed in deeds:
        action = action_of(deed)
        assert isinstance(action, CheckedAction)
        if action in yard.actions(actor) and not action.unfit(yard.world, actor, foe):
            pool = action.at_stake(yard.world, actor)
            assert pool
            found.append(Attack(yard, action, deed, pool))
    return tuple(found)
