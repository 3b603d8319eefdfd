"""The circumstances in which an ability is worked out. Nothing in the battle changes while that is done."""

from msgspec import Struct

from game.battle.consequences import ChangeGround, Consequence, Displace, Gain, Give, Lapse, Lose, Summon
from game.battle.fighter import Fighter
from game.battle.world import World
from game.content.model import PoolId
from game.dice.results import FULL, Result
from game.hexes.grid import Hex, Mask, mask_of


class Moment(Struct, gc=False):
    world: World
    me: Fighter
    #: The other warrior; or `me` again, where there is none.
    other: Fighter
    #: Where each is taken to be. A planner can ask about a hex that `me` has not reached, and `there` can be a bare hex.
    here: Hex
    there: Hex
    #: The consequences so far. Later effects see the pools, conditions and places that these will leave.
    found: list[Consequence]
    level: int = 0
    direction: int = 0
    result: Result = FULL
    hit: int = 0
    dealt: int = 0

    def between(self, me: Fighter, other: Fighter) -> "Moment":
        """The same moment, for another owner."""
        here, there = self.place(me), self.place(other)
        return Moment(
            self.world, me, other, here, there, self.found, self.level, 0, self.result, 0, self.dealt
        )

    def points(self, fighter: Fighter, name: PoolId) -> int:
        pool = fighter.pool(name)
        points, buffer = pool.points, fighter.loadout.buffer(name) if self.found else 0
        for each in self.found:
            if each.who == fighter.number and isinstance(each, Lose | Gain) and each.pool == name:
                if isinstance(each, Gain):
                    points = min(pool.maximum, points + each.amount)
                else:
                    points, buffer = points - max(0, each.amount - buffer), max(0, buffer - each.amount)
        return points

    def is_able(self, fighter: Fighter) -> bool:
        standing = fighter.status.present and "unconscious" not in fighter.status.states
        return standing and all(
            self.points(fighter, pool) > 0 for pool in self.world.rules.felling if fighter.pool(pool).maximum
        )

    def amount(self, fighter: Fighter, condition: str) -> int:
        amount = fighter.loadout.amounts.get(condition, 0)
        for each in self.found:
            if each.who == fighter.number and isinstance(each, Give | Lapse) and each.name == condition:
                amount = max(amount, each.amount) if isinstance(each, Give) else 0
        return amount

    def place(self, fighter: Fighter) -> Hex:
        spot = fighter.position.hex
        for each in self.found:
            if type(each) is Displace and each.who == fighter.number:
                spot = each.path[-1]
        return spot

    def has_displaced(self) -> bool:
        return any(type(each) is Displace for each in self.found)

    def occupied(self) -> Mask:
        """Where nobody else can go."""
        world, taken = self.world, 0
        for each in self.found:
            if type(each) is Summon:
                taken |= 1 << each.hex
            elif type(each) is ChangeGround and not each.tile.cost:
                taken |= mask_of(each.hexes)
        if not self.has_displaced():
            return taken | world.occupied
        return taken | mask_of(self.place(each) for each in world.fighters if each.status.able)


def moment_of(world: World, me: Fighter, other: Fighter) -> Moment:
    return Moment(world, me, other, me.position.hex, other.position.hex, [])
