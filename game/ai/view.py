"""One moment of a battle as one warrior sees it: what everyone is worth, and who threatens whom."""

from game.ai.ground import land_of
from game.ai.lore import Zone, lore_of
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
        self.foes = [each for each in world.present[OTHER[me.side]] if each.status.able]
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
            fitness = self.lore.fitness(fighter.sheet, *pools) if fighter.status.able else 0.0
            value = self._values[fighter] = self.worth(fighter) * fitness
        return value

    def change(self, fighter: Fighter, pool: PoolId, before: int, after: int) -> float:
        """What it gains by that change in a pool."""
        lore, most = self.lore, fighter.sheet.maximum[pool]
        if fighter.status.able:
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
        """A foe who has other prey will hurt someone anyway, so only what it gains by this one counts."""
        weights, here = self.weights, fighter.position.hex
        others = self.world.standing[fighter.side] & ~(1 << here)
        nearby = self.board.within(here, 2 * fighter.sheet.pace)
        blows: list[Layer] = []
        shots: list[Layer] = []
        for foe in self.world.present[OTHER[fighter.side]]:
            if not foe.status.able or foe.identity.form == "phantom":
                continue
            zones = self._zones(foe, bool(self.board.touching[foe.position.hex] & others))
            if not (near := [zone for zone in zones if zone.hexes & nearby]):
                continue
            elsewhere = self._most_harm(foe, zones, others)
            for zone in near:
                loss = self._loss(foe, fighter, zone)
                loss = max(loss - weights.other_prey * elsewhere, weights.least_danger * loss)
                (shots if zone.afar else blows).append((zone.hexes, loss))
        return blows, shots

    def menace(self, fighter: Fighter) -> float:
        """The most that it could take from one foe on its next turn, as things stand."""
        foes = self.world.standing[OTHER[fighter.side]]
        return self._most_harm(fighter, self._zones(fighter, self.world.engaged(fighter)), foes)

    def _most_harm(self, foe: Fighter, zones: list[Zone], prey: Mask) -> float:
        most = 0.0
        for zone in zones:
            if within := zone.hexes & prey:
                for each in self.world.present[OTHER[foe.side]]:
                    if within >> each.position.hex & 1 and each.status.able:
                        most = max(most, self._loss(foe, each, zone))
        return most

    def _loss(self, foe: Fighter, prey: Fighter, zone: Zone) -> float:
        pools = prey.health.points, prey.stamina.points, prey.resolve.points
        tolls = self.lore.threats(foe.sheet, prey.sheet, *pools)[zone.afar]
        return self.value(prey) * tolls[zone.actions] * zone.share

    def _zones(self, foe: Fighter, busy: bool) -> list[Zone]:
        return self.lore.zones(
            self.land, foe.sheet, foe.position.hex, min(foe.actions.left, self.rules.actions), busy
        )
