"""One moment of a battle as one warrior sees it: what everyone is worth, and who threatens whom."""

from collections.abc import Iterable
from functools import lru_cache
from math import fsum

from game.ai.bouts import Influence
from game.ai.estimates import Pools, Zones, estimates_of, pools_of
from game.ai.ground import land_of
from game.ai.weights import Weights
from game.battle import modifiers
from game.battle.actions import MOVE
from game.battle.battle import Battle
from game.battle.consequences import Consequence
from game.battle.extras import Summoned
from game.battle.fighter import Fighter
from game.battle.sheet import Sheet
from game.content.abilities import Condition
from game.content.model import OTHER, POOLS, PoolId, Side
from game.hexes.grid import Hex, Mask

#: Something that counts for so much on each of those hexes.
Layer = tuple[Mask, float]
#: What an effect for good counts for, in rounds.
LASTING = 3
#: Of all whom a warrior could attack, so many are weighed. Else a decision would grow with the square of a crowd.
MOST_PREY = 4


@lru_cache(256)
def _reads_pools(condition: Condition) -> bool:
    return any(not ability.names().isdisjoint(POOLS) for ability in condition.abilities)


class View:
    def __init__(self, battle: Battle, weights: Weights, me: Fighter) -> None:
        self.battle, self.weights, self.me = battle, weights, me
        self.world = world = battle.world
        self.board, self.rules = world.board, world.rules
        self.land = land_of(world.board)
        self.estimates = estimates_of(weights, battle.setup.scenario, world.rules, world.complexity)
        self.foes = [each for each in world.present[OTHER[me.side]] if each.status.able]
        self.choices = self.estimates.choices(me.loadout)
        self._paces: dict[Fighter, int] = {}
        self._dangers: dict[tuple[Fighter, Mask], tuple[list[Layer], list[Layer]]] = {}
        self._zoned: dict[tuple[Fighter, bool, int], Zones] = {}
        self._sides: dict[Side, list[tuple[Mask, Hex, float, Sheet, Pools]]] = {}
        self._prey: dict[Zones, list[tuple[float, Hex]]] = {}
        self._worths = {each: self._worth(each) for each in world.fighters}
        fitness = self.estimates.fitness
        self._values = {
            each: worth * fitness(each.sheet, each.health.points, each.stamina.points, each.resolve.points)
            if each.status.able
            else 0.0
            for each, worth in self._worths.items()
        }
        #: What each warrior would be worth unhurt, and what it is worth now.
        self.worth, self.value = self._worths.__getitem__, self._values.__getitem__

    def _worth(self, fighter: Fighter) -> float:
        form = fighter.identity.form
        if form == "phantom":
            return self.weights.phantom / 2
        worth = self.estimates.worth(fighter.sheet)
        if form == "creature":
            summoned = self.world.extra(fighter, Summoned)
            rounds = LASTING if not summoned or summoned.until is None else summoned.until - self.world.round
            return worth * self.weights.creature * (max(0, rounds) + 1)
        if (quarry := self.world.goals.quarry) and quarry.get(OTHER[fighter.side]) == fighter.number:
            return worth * self.weights.leader
        return worth / (1 + fighter.fatigue.level / 4) if fighter.fatigue.level else worth

    def change(self, fighter: Fighter, pool: PoolId, before: int, after: int) -> float:
        """What it gains by that change in a pool."""
        estimates, most = self.estimates, fighter.sheet.maximum[pool]
        if fighter.status.able:
            return self.value(fighter) * estimates.shift(pool, most, fighter.pool(pool).points, before, after)
        points = {"health": fighter.health.points, "stamina": fighter.stamina.points}
        points |= {"resolve": fighter.resolve.points, pool: after}
        fitness = estimates.fitness(fighter.sheet, *points.values())
        return self.worth(fighter) * (fitness or self.weights.fallen * (after - before) / most)

    def dangers(self, fighter: Fighter, area: Mask = 0) -> tuple[list[Layer], list[Layer]]:
        """What it stands to lose before its next turn on each hex: to blows, and to shots and spells.

        The hexes are those of `area`. For this warrior they are all within two Moves, as its plans will ask.
        """
        if fighter is self.me:
            area = self.board.within(fighter.position.hex, 2 * self.pace(fighter))
        if (found := self._dangers.get((fighter, area))) is None:
            found = self._dangers[fighter, area] = self._survey(fighter, area)
        return found

    def pace(self, fighter: Fighter) -> int:
        return self._paces.get(fighter) or self._paces.setdefault(
            fighter, modifiers.pace(self.world, fighter)
        )

    def influence(self, fighter: Fighter, condition: Condition, amount: int) -> Influence:
        worn = _reads_pools(condition) and 2 * fighter.health.points <= fighter.health.maximum
        return self.estimates.influence(fighter.sheet, fighter.side, self.world.book, condition, amount, worn)

    def harm(self, attacker: Fighter, action: str, target: Fighter) -> float:
        """Roughly what one use of that action would take from the target's value."""
        for attack in self.estimates.attacks(attacker.sheet, target.sheet):
            if attack.action.id == action and target.status.able:
                toll = self.estimates.toll(
                    attack, 0, target.pool(attack.pool).points, attack.price, attack.hit
                )
                return self.value(target) * (toll + self.estimates.rider(attack))
        return 0.0

    def sets_up(self, fighter: Fighter, consequence: Consequence) -> float:
        """What that adds to the turns of this warrior's allies. Only `Teamwork` looks so far."""
        return 0.0

    def flanks(self) -> Iterable[Layer]:
        """Where standing would add to those turns."""
        return ()

    def danger(self, fighter: Fighter, spot: Hex | None = None) -> float:
        """Where it stands, or on another hex."""
        here = 1 << (fighter.position.hex if spot is None else spot)
        return fsum([loss for layers in self.dangers(fighter, here) for mask, loss in layers if mask & here])

    def _survey(self, fighter: Fighter, area: Mask) -> tuple[list[Layer], list[Layer]]:
        """A foe who has other prey will hurt someone anyway, so only what it gains by this one counts."""
        weights, here, touching = self.weights, fighter.position.hex, self.board.touching
        others, least = self.world.standing[fighter.side] & ~(1 << here), weights.least_danger
        blows: list[Layer] = []
        shots: list[Layer] = []
        for foe in self.world.present[OTHER[fighter.side]]:
            if foe.helpless:
                continue
            zones = self._zones(foe, touching[foe.position.hex] & others != 0)
            if not zones.hexes & area:
                continue
            elsewhere = 0.0
            for loss, spot in self._harms(foe, zones):
                if loss > elsewhere and spot != here:
                    elsewhere = loss
            threats = self.estimates.threats(foe.sheet, fighter.sheet, pools_of(fighter))
            value = self.value(fighter)
            value *= self.value(foe) / self.worth(foe)  # one who is near its end may not last to its turn
            for zone in zones.each:
                if zone.hexes & area:
                    loss = value * threats[zone.afar][zone.actions] * zone.share
                    loss = max(loss - weights.other_prey * elsewhere, least * loss)
                    (shots if zone.afar else blows).append((zone.hexes, loss))
        return blows, shots

    def menace(self, fighter: Fighter) -> float:
        """The most that it could take from one foe on its next turn, as things stand."""
        harms = self._harms(fighter, self._zones(fighter, self.world.engaged(fighter)))
        return max(harms)[0] if harms else 0.0

    def _harms(self, foe: Fighter, zones: Zones) -> list[tuple[float, Hex]]:
        """What it could take from each of the likeliest whom it can get at, with that one's hex."""
        if (found := self._prey.get(zones)) is None:
            found = self._prey[zones] = []
            within, share = zones.hexes, self.estimates.share
            for bit, spot, value, sheet, pools in self._standing(OTHER[foe.side]):
                if within & bit:
                    found.append((value * share(zones, spot, sheet, pools), spot))
                    if len(found) == MOST_PREY:
                        break
        return found

    def _standing(self, side: Side) -> list[tuple[Mask, Hex, float, Sheet, Pools]]:
        """What `_harms` reads of each of that side, for every foe. Those who lose most by a point of Health come first."""
        if side not in self._sides:
            able = [each for each in self.world.present[side] if each.status.able]
            if len(able) > MOST_PREY:
                able.sort(key=lambda each: -self.value(each) / max(1, each.health.points))
            self._sides[side] = [
                (1 << each.position.hex, each.position.hex, self.value(each), each.sheet, pools_of(each))
                for each in able
            ]
        return self._sides[side]

    def _zones(self, foe: Fighter, busy: bool) -> Zones:
        if (zones := self._zoned.get(key := (foe, busy, foe.actions.left))) is None:
            pace = 0 if foe.loadout.bars and MOVE.hindrance(foe) else self.pace(foe)
            actions = min(foe.actions.left, self.rules.actions)
            zones = self.estimates.zones(self.land, foe.sheet, foe.position.hex, pace, actions, busy)
            self._zoned[key] = zones
        return zones
