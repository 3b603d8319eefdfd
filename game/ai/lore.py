"""What stays true all battle long: each warrior's worth, and what a blow takes off it."""

from functools import cache, lru_cache
from statistics import fmean
from typing import NamedTuple

from game.ai.ground import Land
from game.ai.matchups import Attack, attacks
from game.ai.weights import Weights
from game.battle.sheet import Sheet, sheet_of
from game.content.model import PoolId
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.hexes.grid import Hex, Mask

#: Keeps one who can hurt nobody, or whom nobody can hurt, on the scale.
LEAST_BITE = 0.02


class Threats(NamedTuple):
    """The share of its value that one warrior stands to lose to another, by the actions spent on it."""

    close: list[float]
    afar: list[float]


class Zone(NamedTuple):
    """Where a warrior could attack on its next turn with so many actions, and how much of that is to be feared."""

    hexes: Mask
    afar: bool
    actions: int
    share: float


class Lore:
    """Every method is a pure function, so keeping its answers changes no decision."""

    def __init__(self, weights: Weights, scenario: Scenario, rules: Rules, complexity: int) -> None:
        self.weights, self.rules, self.complexity = weights, rules, complexity
        self.vigour = cache(self._vigour)
        self.fitness = lru_cache(8192)(self._fitness)
        self.worth = cache(self._worth)
        self.toll = lru_cache(16384)(self._toll)
        self.attacks = cache(self._attacks)
        self.threats = lru_cache(2048)(self._threats)
        self.zones = lru_cache(4096)(self._zones)
        self.range = cache(self._range)
        self.ranged = cache(self._ranged)
        self._roster = [sheet_of(each.warrior, rules, complexity) for each in scenario.blue + scenario.amber]
        self._average = fmean(map(cache(self._might), self._roster))

    def _attacks(self, attacker: Sheet, target: Sheet) -> tuple[Attack, ...]:
        return attacks(attacker, target, self.complexity)

    def _might(self, sheet: Sheet) -> float:
        deals = fmean(self._bite(sheet, other) for other in self._roster)
        takes = fmean(self._bite(other, sheet) for other in self._roster)
        return float(deals**self.weights.attack_power / takes**self.weights.toughness_power)

    def _bite(self, attacker: Sheet, target: Sheet) -> float:
        return max(
            LEAST_BITE, *(each.bite for each in self.attacks(attacker, target) if self.fells(each.pool))
        )

    def _worth(self, sheet: Sheet) -> float:
        return self._might(sheet) / self._average

    def _ranged(self, sheet: Sheet) -> bool:
        """Whether it does better from afar than hand to hand."""
        ways = [each for other in self._roster for each in self.attacks(sheet, other)]
        afar = sum(each.bite for each in ways if each.missile or each.spell)
        return afar > sum(each.bite for each in ways if each.action.id == "strike")

    def fells(self, pool: PoolId) -> bool:
        return pool == "health" or self.rules.fatigue == "states"

    def _vigour(self, pool: PoolId, points: int, maximum: int) -> float:
        """The share of its worth that a warrior keeps with so many points in one pool."""
        weights = self.weights
        if not maximum:
            return 1.0
        if not self.fells(pool):  # it runs on below zero, where each loss risks exhaustion
            spent = (maximum - points + 2 * max(0, -points)) / maximum
            return 1 / (1 + weights.reserve * spent)
        if points <= 0:
            return 0.0
        last: float = getattr(weights, f"last_{pool}")
        return float(last + (1 - last) * (points / maximum) ** weights.curve)

    def _fitness(self, sheet: Sheet, health: int, stamina: int, resolve: int) -> float:
        """A product, so that blows at the emptiest pool count most."""
        most = sheet.maximum
        return (
            self.vigour("health", health, most["health"])
            * self.vigour("stamina", stamina, most["stamina"])
            * self.vigour("resolve", resolve, most["resolve"])
        )

    def _toll(self, attack: Attack, shift: int, points: int, actions: int) -> float:
        """The share of its value that a foe with so many points loses to so many actions' attacks."""
        if actions < attack.price:
            return 0.0
        pool, most = attack.pool, attack.target.maximum[attack.pool]
        now = self.vigour(pool, points, most) or 1.0
        first = sum(
            chance * (1 - self.vigour(pool, points - amount, most) / now)
            for chance, amount in attack.losses(shift)
        )
        if attack.action.once_a_turn:
            return first
        rest = self.toll(attack, shift - self.rules.repeat_penalty, points, actions - attack.price)
        return first + (1 - first) * self.weights.follow_up * rest

    def _threats(self, attacker: Sheet, target: Sheet, health: int, stamina: int, resolve: int) -> Threats:
        points = {"health": health, "stamina": stamina, "resolve": resolve}
        counts = range(self.rules.actions + 1)
        close = afar = [0.0 for _ in counts]
        for attack in self.attacks(attacker, target):
            tolls = [self.toll(attack, 0, points[attack.pool], actions) for actions in counts]
            if not (attack.missile or attack.spell):
                close = list(map(max, close, tolls))
            else:
                afar = list(map(max, afar, tolls))
        return Threats(close, afar)

    def _range(self, sheet: Sheet) -> int:
        """How far its shots or spells carry."""
        ways = [each for other in self._roster for each in self.attacks(sheet, other)]
        return max((each.radius for each in ways if each.missile or each.spell), default=0)

    def _zones(self, land: Land, sheet: Sheet, spot: Hex, actions: int, busy: bool) -> list[Zone]:
        """One who is `busy` with another foe can hardly shoot, or get away."""
        board, weights, pace, reach = land.board, self.weights, sheet.pace, sheet.warrior.weapon.reach
        beside, near = board.in_reach(spot, reach), land.charge(spot, pace, reach, 1)
        free = weights.busy_foe if busy else 1.0
        zones = [
            Zone(beside, False, actions, 1.0),
            Zone(near & ~beside, False, actions - 1, free * weights.one_move_off),
        ]
        if not busy:
            zones.append(
                Zone(land.charge(spot, pace, reach, 2) & ~near, False, actions - 2, weights.two_moves_off)
            )
        if radius := self.range(sheet):
            seen = board.in_sight(spot, radius)
            zones.append(Zone(seen & ~board.touching[spot], True, actions - busy, free * weights.shots))
            if not busy:
                sought = board.within(spot, radius + pace - 1) & ~seen
                zones.append(Zone(sought, True, actions - 1, weights.shots * weights.shots_after_move))
        return [zone for zone in zones if zone.actions > 0]


lore_of = lru_cache(6)(Lore)
