"""One moment of a battle as one warrior sees it: what everyone is worth, and who threatens whom."""

from game.ai.ground import land_of
from game.ai.lore import lore_of
from game.ai.weights import Weights
from game.battle.battle import Battle
from game.battle.fighter import Fighter
from game.content.model import OTHER, PoolId
from game.hexes.grid import Mask

#: Something that counts for so much on each of those hexes.
Layer = tuple[Mask, float]


class View:
    def __init__(self, battle: Battle, weights: Weights, me: Fighter) -> None:
        self.battle, self.weights, self.me = battle, weights, me
        self.world = world = battle.world
        self.board, self.rules = world.board, world.rules
        self.land = land_of(world.board)
        self.lore = lore_of(weights, battle.setup.scenario, world.rules, world.complexity)
        self.foes = [each for each in world.present[OTHER[me.side]] if each.condition.able]
        self._values: dict[Fighter, float] = {}
        self._dangers: dict[Fighter, tuple[list[Layer], list[Layer]]] = {}

    def worth(self, fighter: Fighter) -> float:
        """What it would be worth unhurt."""
        identity = fighter.identity
        if identity.form == "phantom":
            return self.weights.phantom / 2
        worth = self.lore.worth(fighter.sheet)
        if identity.form == "creature":
            return worth * self.weights.creature * (identity.until - self.world.round + 1)
        if self.world.goals.quarry.get(OTHER[fighter.side]) == fighter.number:
            return worth * self.weights.leader
        return worth / (1 + fighter.fatigue.level / 4) if fighter.fatigue.level else worth

    def value(self, fighter: Fighter) -> float:
        """What it is worth now."""
        if (value := self._values.get(fighter)) is None:
            pools = fighter.health.points, fighter.stamina.points, fighter.resolve.points
            fitness = self.lore.fitness(fighter.sheet, *pools) if fighter.condition.able else 0.0
            value = self._values[fighter] = self.worth(fighter) * fitness
        return value

    def change(self, fighter: Fighter, pool: PoolId, before: int, after: int) -> float:
        """What it gains by that change in a pool."""
        lore, most = self.lore, fighter.sheet.maximum[pool]
        if fighter.condition.able:
            now = lore.vigour(pool, fighter.pool(pool).points, most)
            gain = lore.vigour(pool, after, most) - lore.vigour(pool, before, most)
            return self.value(fighter) * gain / now if now else 0.0
        points = {"health": fighter.health.points, "stamina": fighter.stamina.points}
        points |= {"resolve": fighter.resolve.points, pool: after}
        fitness = lore.fitness(fighter.sheet, *points.values())
        return self.worth(fighter) * (fitness or self.weights.fallen * (after - before) / most)

    def dangers(self, fighter: Fighter) -> tuple[list[Layer], list[Layer]]:
        """What it stands to lose before its next turn on each hex: to blows, and to shots and spells."""
        if fighter not in self._dangers:
            self._dangers[fighter] = self._survey(fighter)
        return self._dangers[fighter]

    def danger(self, fighter: Fighter) -> float:
        """Where it stands."""
        here = 1 << fighter.position.hex
        return sum([loss for layers in self.dangers(fighter) for mask, loss in layers if mask & here])

    def _survey(self, fighter: Fighter) -> tuple[list[Layer], list[Layer]]:
        board, weights, value = self.board, self.weights, self.value(fighter)
        pools = fighter.health.points, fighter.stamina.points, fighter.resolve.points
        others = self.world.standing[fighter.side] & ~(1 << fighter.position.hex)
        nearby = board.within(fighter.position.hex, 2 * fighter.sheet.pace)
        blows: list[Layer] = []
        shots: list[Layer] = []
        for foe in self.world.present[OTHER[fighter.side]]:
            if not foe.condition.able or foe.identity.form == "phantom":
                continue
            spot, pace, reach = foe.position.hex, foe.sheet.pace, foe.sheet.warrior.weapon.reach
            close, afar, radius = self.lore.threats(foe.sheet, fighter.sheet, *pools)
            busy, left = board.touching[spot] & others, min(foe.actions.left, self.rules.actions)
            if afar[left] and board.within(spot, radius + pace) & nearby:
                seen, unpinned = board.in_sight(spot, radius), ~board.touching[spot]
                share = value * weights.shots * (weights.shared_shooter if seen & others else 1)
                sought = board.within(spot, radius + pace - 1) & ~seen
                shots += [
                    (seen & unpinned, share * (afar[left - 1] * weights.busy_foe if busy else afar[left])),
                    (sought, 0 if busy else share * afar[left - 1] * weights.shots_after_move),
                ]
            if not left or not board.within(spot, 2 * pace + reach) & nearby:
                continue
            beside, near = board.in_reach(spot, reach), self.land.charge(spot, pace, reach, 1)
            blows.append((beside, value * close[left] * (weights.shared_beside if busy else 1)))
            share = value * (weights.busy_foe if busy else weights.shared_foe if near & others else 1)
            blows.append((near & ~beside, share * close[left - 1] * weights.one_move_off))
            if left > 2 and not busy:
                far = self.land.charge(spot, pace, reach, 2) & ~near
                blows.append((far, share * close[left - 2] * weights.two_moves_off))
        return blows, shots
