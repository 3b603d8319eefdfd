"""What stays true all battle long: each warrior's worth, and what a blow takes off it."""

from functools import cache, lru_cache, reduce
from math import fsum, inf
from operator import attrgetter, or_
from statistics import fmean
from typing import NamedTuple

from game.ai.bouts import TARGET, Attack, Influence, attacks, influence
from game.ai.ground import Land
from game.ai.weights import Weights
from game.battle.actions import abilities
from game.battle.actions.ability import AbilityAction
from game.battle.binding import bind, known_to
from game.battle.consequences import Give, Lose
from game.battle.loadout import Held, Loadout
from game.battle.rule import BoundEffect
from game.battle.rulebook import Rulebook
from game.battle.sheet import Sheet, sheet_of
from game.caches import holds_rules
from game.content.abilities import Condition
from game.content.model import POOLS, SIDES, PoolId, Side
from game.content.rules import Rules
from game.content.scenarios import Scenario
from game.content.warriors import Warrior
from game.frozen import Frozen
from game.hexes.grid import Hex, Mask

#: Keeps one who can hurt nobody, or whom nobody can hurt, on the scale.
LEAST_BITE = 0.02
#: The kinds of foe against which a condition is tried.
MOST_PARTNERS = 4
#: Stands in for the hit that a modifier changes.
USUAL_HIT = 6

Band = tuple[Warrior, ...]
Pools = tuple[int, int, int]
pools_of = attrgetter(*(f"{pool}.points" for pool in POOLS))


class Threats(NamedTuple):
    """The share of its value that one warrior stands to lose to another, by the actions spent on it."""

    close: list[float]
    afar: list[float]


class Zone(Frozen):
    """Where a warrior could attack on its next turn with so many actions, and how much of that is to be feared."""

    hexes: Mask
    afar: bool
    actions: int
    share: float


class Zones:
    """All of one warrior's, from one hex."""

    __slots__ = ("each", "hexes", "sheet")

    def __init__(self, sheet: Sheet, zones: list[Zone]) -> None:
        self.sheet, self.each, self.hexes = sheet, zones, reduce(or_, [zone.hexes for zone in zones], 0)


class Choices(Frozen):
    """A warrior's actions by how they are weighed. Its simple attacks are not among them: those are openings."""

    #: They take no action, and so come first.
    free: list[AbilityAction]
    #: They are worth staying where it is for.
    aimed: list[AbilityAction]
    #: They only take it somewhere.
    travels: list[AbilityAction]
    #: For an ally, and to guard itself. These two are weighed once it is where it wants to be.
    helps: list[AbilityAction]
    stances: list[AbilityAction]
    #: The most actions that any of its actions takes.
    dearest: int
    #: The most points that its own abilities add to an attack's edge or hit at one moment, and not at another.
    upside: float


class Estimates:
    """Every method is a pure function, so keeping its answers changes no decision."""

    def __init__(self, weights: Weights, bands: tuple[Band, Band], rules: Rules, complexity: int) -> None:
        self.weights, self.rules, self.complexity = weights, rules, complexity
        self.vigour = cache(self._vigour)
        self.shift = lru_cache(8192)(self._shift)
        self.fitness = lru_cache(8192)(self._fitness)
        self.worth = cache(self._worth)
        self.toll = lru_cache(16384)(self._toll)
        self.tolls = lru_cache(16384)(self._tolls)
        self.attacks = cache(attacks)
        self.rider = cache(self._rider)
        self.influence = lru_cache(1024)(self._influence)
        self.choices = lru_cache(512)(self._sorted_out)
        self.threats = lru_cache(8192)(self._threats)
        self.zones = lru_cache(4096)(self._zones)
        self.share = lru_cache(1024)(self._share)
        self.range = cache(self._range)
        self.ranged = cache(self._ranged)
        blue, amber = ([sheet_of(each, rules, complexity) for each in band] for band in bands)
        self._roster, self._blue = blue + amber, frozenset(bands[0])
        self._partners: dict[Side, list[Sheet]] = {
            "blue": [*dict.fromkeys(amber)][:MOST_PARTNERS],
            "amber": [*dict.fromkeys(blue)][:MOST_PARTNERS],
        }
        self._book = reduce(Rulebook.including, dict.fromkeys(bands[0] + bands[1]), Rulebook(rules, False))
        self._average = fmean(map(cache(self._might), self._roster))

    def _all_attacks(self, sheet: Sheet) -> list[Attack]:
        return [each for other in self._roster for each in self.attacks(sheet, other)]

    def _sorted_out(self, loadout: Loadout) -> Choices:
        simple = {each.action.id for each in self._all_attacks(loadout.sheet) if each.action.is_simple}
        own = (each for each in loadout.held if each.ability not in self.rules.abilities)
        found = Choices(
            [],
            [],
            [],
            [],
            [],
            max([1, *(each.price for each in abilities(loadout))]),
            fsum(map(_upside, own)),
        )
        for action in abilities(loadout):
            ability = action.ability
            sure = action.aims_at == "hex" and not (ability.attack or action.hit or ability.announced)
            if action.id in simple and ability.target == "foe" and (action.price or action.rolls):
                continue
            if not action.price:
                found.free.append(action)
            elif action.is_stance and all(map(self._is_guard, action.all_effects)):
                found.stances.append(action)
            elif sure and action.verbs and action.verbs <= {"teleport", "step"}:
                found.travels.append(action)
            elif ability.target in ("ally", "friend") and not ability.levels:
                found.helps.append(action)
            else:
                found.aimed.append(action)
        return found

    def _is_guard(self, effect: BoundEffect) -> bool:
        """Whether it only gives modifiers until its owner's next turn, and so is worth what the danger there is."""
        given = (
            self._book.conditions.get(effect.word) if effect.verb == "give" and not effect.rounds else None
        )
        return bool(
            given
            and given.abilities
            and given.rounds is None
            and all(
                each.when == "always" and not (each.bonus or each.hit or each.advantage or each.pierce)
                for each in given.abilities
            )
        )

    def _influence(
        self, sheet: Sheet, side: Side, book: Rulebook, condition: Condition, amount: int, worn: bool = False
    ) -> Influence:
        return influence(sheet, self._partners[side], book, condition, amount, worn)

    def _might(self, sheet: Sheet) -> float:
        deals = fmean(self._bite(sheet, other) for other in self._roster)
        takes = fmean(self._bite(other, sheet) for other in self._roster)
        return float(deals**self.weights.attack_power / takes**self.weights.toughness_power)

    def _bite(self, attacker: Sheet, target: Sheet) -> float:
        usual = (
            each for each in self.attacks(attacker, target) if each.usual and each.pool in self.rules.felling
        )
        return max([LEAST_BITE, *(each.bite for each in usual)])

    def _worth(self, sheet: Sheet) -> float:
        return self._might(sheet) / self._average

    def _ranged(self, sheet: Sheet) -> bool:
        """Whether it does better from afar than hand to hand."""
        best: dict[tuple[Sheet, bool], float] = {}
        for each in self._all_attacks(sheet):
            if each.usual and (each.afar or each.is_blow):
                best[each.target, each.afar] = max(each.bite, best.get((each.target, each.afar), 0.0))
        return fsum([bite if afar else -bite for (_, afar), bite in best.items()]) > 0

    def _vigour(self, pool: PoolId, points: int, maximum: int) -> float:
        """The share of its worth that a warrior keeps with so many points in one pool."""
        weights = self.weights
        if not maximum:
            return 1.0
        if pool not in self.rules.felling:  # it runs on below zero, where each loss risks exhaustion
            spent = (maximum - points + 2 * max(0, -points)) / maximum
            return 1 / (1 + weights.reserve * spent)
        if points <= 0:
            return 0.0
        last: float = getattr(weights, f"last_{pool}")
        return float(last + (1 - last) * (points / maximum) ** weights.curve)

    def _shift(self, pool: PoolId, maximum: int, points: int, before: int, after: int) -> float:
        """The share of its value that one who now has so many `points` gains by that change."""
        now = self.vigour(pool, points, maximum)
        return (self.vigour(pool, after, maximum) - self.vigour(pool, before, maximum)) / now if now else 0.0

    def _fitness(self, sheet: Sheet, health: int, stamina: int, resolve: int) -> float:
        """A product, so that blows at the emptiest pool count most."""
        most = sheet.maximum
        return (
            self.vigour("health", health, most["health"])
            * self.vigour("stamina", stamina, most["stamina"])
            * self.vigour("resolve", resolve, most["resolve"])
        )

    def _toll(self, attack: Attack, shift: int, points: int, actions: int, hit: int) -> float:
        """The share of its value that a foe with so many points loses to so many actions' attacks, each such a hit."""
        if actions < attack.price:
            return 0.0
        pool, most = attack.pool, attack.target.maximum[attack.pool]
        now = self.vigour(pool, points, most) or 1.0
        losses = [(chance, -(-amount * hit // attack.hit)) for chance, amount in attack.odds(shift)[1]]
        first = fsum(
            [chance * (1 - self.vigour(pool, points - amount, most) / now) for chance, amount in losses]
        )
        if attack.once:
            return first
        rest = self.toll(attack, shift - self.rules.repeat_penalty, points, actions - attack.price, hit)
        return first + (1 - first) * self.weights.follow_up * rest

    def _threats(self, attacker: Sheet, target: Sheet, pools: Pools) -> Threats:
        points = dict(zip(POOLS, pools, strict=True))
        close = afar = [0.0] * (self.rules.actions + 1)
        for attack in self.attacks(attacker, target):
            if attack.usual and attack.afar:
                afar = [*map(max, afar, self.tolls(attack, points[attack.pool]))]
            elif attack.usual:
                close = [*map(max, close, self.tolls(attack, points[attack.pool]))]
        return Threats(close, afar)

    def _tolls(self, attack: Attack, points: int) -> list[float]:
        """Of each number of actions, as in a trial bout."""
        rider = self.rider(attack) if attack.has_riders else 0.0
        return [
            self.toll(attack, 0, points, actions, attack.hit) + rider * (actions >= attack.price)
            for actions in range(self.rules.actions + 1)
        ]

    def _rider(self, attack: Attack) -> float:
        """The share of its value that a foe loses to what else an attack does to it."""
        target, share = attack.target, 0.0
        for each in attack.sure:
            if each.who != TARGET or not attack.is_rider(each):
                continue
            if type(each) is Lose and each.pool in self.rules.felling:
                share += each.amount / target.maximum[each.pool] / 2
            elif type(each) is Give and each.name in self._book.conditions:
                side: Side = "blue" if target.warrior in self._blue else "amber"
                does = self.influence(target, side, self._book, self._book.conditions[each.name], each.amount)
                ticks = fsum([change / target.maximum[pool] for pool, change in does.ticks.items()])
                share += (self.weights.fighting * (does.exposure - does.offence) - ticks) * (
                    min(each.rounds or 0, 3) + 0.5
                )
        return max(0.0, min(1.0, share)) * attack.odds(0)[0]

    def _range(self, sheet: Sheet) -> tuple[int, int]:
        """How far its blows carry, and how far its shots or spells."""
        ways = [each for each in self._all_attacks(sheet) if each.usual]
        return (
            max((each.radius for each in ways if each.action.close), default=1),
            max((each.radius for each in ways if each.afar), default=0),
        )

    def _zones(self, land: Land, sheet: Sheet, spot: Hex, pace: int, actions: int, busy: bool) -> Zones:
        """One who is `busy` with another foe can hardly shoot, or get away. At a `pace` of 0 it cannot Move."""
        board, weights, (reach, radius) = land.board, self.weights, self.range(sheet)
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
        if radius:
            seen = board.in_sight(spot, radius)
            zones.append(Zone(seen & ~board.touching[spot], True, actions - busy, free * weights.shots))
            if not busy:
                sought = board.within(spot, max(radius, radius + pace - 1)) & ~seen
                zones.append(Zone(sought, True, actions - 1, weights.shots * weights.shots_after_move))
        return Zones(sheet, [zone for zone in zones if zone.actions > 0])

    def _share(self, zones: Zones, spot: Hex, target: Sheet, pools: Pools) -> float:
        """Of its value, what one who stands on a hex of those zones is to fear from their owner's next turn."""
        threats, bit, most = self.threats(zones.sheet, target, pools), 1 << spot, 0.0
        for zone in zones.each:
            if zone.hexes & bit and (share := threats[zone.afar][zone.actions] * zone.share) > most:
                most = share
        return most


def _upside(held: Held) -> float:
    """There is no telling it, where a number rests on the moment."""
    ability, total = held.ability, 0
    if ability.when not in ("turn", "always"):
        return total
    known = known_to(held.sheet, {"amount": held.amount, "hit": USUAL_HIT, "level": 0})
    for key in ("attack", "bonus", "advantage", "hit", "pierce"):
        if (number := bind(getattr(ability, key), known).constant) is None:
            return inf
        if ability.when == "always" and ability.holds:
            total += max(0, number - USUAL_HIT * (key == "hit"))
    return total


between = holds_rules(lru_cache(6)(Estimates))


@holds_rules
@lru_cache(6)
def estimates_of(weights: Weights, scenario: Scenario, rules: Rules, complexity: int) -> Estimates:
    """The same two bands share theirs, whatever the board."""
    blue, amber = (tuple(each.warrior for its, each in scenario.roster() if its == side) for side in SIDES)
    return between(weights, (blue, amber), rules, complexity)
