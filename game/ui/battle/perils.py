"""Where the foes of whoever must decide could attack next turn, and what standing on a hex would mean."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from game.art.diorama import finish
from game.battle.actions.ability import AbilityAction
from game.battle.approach import groundwork
from game.battle.battle import Battle
from game.battle.commands import Use
from game.battle.fighter import Fighter
from game.battle.reach import Reach
from game.battle.threat import harrying_of, wounds
from game.content.model import OTHER, POOLS, PoolId
from game.hexes.grid import Hex, Mask
from game.narration.upshots import Upshot, upshot_of, worth
from game.ui.battle.instincts import level_for, natural
from game.ui.battle.tolls import drain_of, tolls_of
from game.ui.board.gauges import readings
from game.ui.kit import pace

MOST_SHOTS = 3


class Shot(NamedTuple):
    """The attack that pointing at a foe would suggest, against the answer to expect."""

    act: Use
    upshot: Upshot


class Danger(NamedTuple):
    """About what the foes would take of one pool in their next turns, if all who could went for one warrior."""

    #: The nearest first.
    attackers: list[int]
    pool: PoolId
    points: float
    left: int
    #: The most of those points that any one of them would take.
    worst: float

    @property
    def share(self) -> float:
        return self.points / max(1, self.left)


class Vantage(NamedTuple):
    hex: Hex
    #: Whom the actor could still attack from there this turn, the nearest first; and how the first few would fare.
    targets: list[int]
    shots: list[Shot]
    danger: Danger


class Perils:
    """For one decision. Each part is worked out when it is first wanted."""

    def __init__(self, battle: Battle) -> None:
        self._battle, side = battle, battle.pending.side if battle.pending else None
        self._foes = [each for each in battle.world.present[OTHER[side]] if each.status.able] if side else []
        self._tolls: dict[int, dict[Hex, float]] = {}
        self._harrying = defaultdict[int, list[tuple[AbilityAction, Mask, int]]](list)
        self._drains: dict[tuple[int, str, int, int], dict[PoolId, float]] = {}
        self._vantages: dict[Hex, Vantage] = {}
        self._steps = (step for foe in self._foes for step in self._working_out(foe))

    @property
    def ready(self) -> bool:
        return len(self._tolls) == len(self._foes)

    def work(self) -> None:
        """Towards being ready, as all at once would take too much of a frame."""
        pace.work(self._steps)

    def give_up(self) -> None:
        """Unfinished steps hold on to it, and no such circle is collected until the battle is over."""
        self._steps.close()

    def foe_on(self, spot: Hex | None) -> int | None:
        return next((each.number for each in self._foes if each.position.hex == spot), None)

    def tolls(self, who: int | None) -> dict[Hex, float]:
        """Of Health, by hex: that foe's, or with none the sum of them all."""
        found = defaultdict[Hex, float](float)
        for foe in (each for each in self._foes if who in (None, each.number)):
            for spot, toll in self._tolls_of(foe).items():
                found[spot] += toll
        return found

    def at(self, way: Reach) -> Vantage:
        """At the end of a way that the actor can go."""
        if (spot := way.path[-1]) not in self._vantages:
            self._vantages[spot] = Vantage(spot, *self._openings(way, self._nearest(spot)), self.danger(spot))
        return self._vantages[spot]

    def danger(self, spot: Hex) -> Danger:
        """It is to Health, unless the pool that the warrior's gauge leads with is in more, or Health is in none."""
        victim, attackers, points = self.victim, [], Counter[PoolId]()
        worst = defaultdict[PoolId, float](float)
        for foe in self._nearest(spot):
            if tolls := self._tolls_on(spot, foe):
                attackers.append(foe.number)
                points.update(tolls)
                worst |= {pool: max(toll, worst[pool]) for pool, toll in tolls.items()}
        pools = {each: (it.points, it.maximum) for each in POOLS if (it := victim.pool(each)).maximum}
        watched = "health", readings(pools, {})[0].pool
        dangers = (
            Danger(attackers, each, points[each], left, worst[each]) for each, (left, _most) in pools.items()
        )
        return max(dangers, key=lambda each: (each.pool in watched and each.points > 0, each.share))

    @property
    def victim(self) -> Fighter:
        assert self._battle.pending and self._battle.pending.who is not None
        return self._battle.fighters[self._battle.pending.who]

    def _nearest(self, spot: Hex) -> list[Fighter]:
        return sorted(self._foes, key=lambda each: self._battle.board.distance(spot, each.position.hex))

    def _tolls_on(self, spot: Hex, foe: Fighter) -> dict[PoolId, float]:
        """The most that it would take of each pool. It is empty only if it cannot attack there by any means."""
        battle, victim, found = self._battle, self.victim, dict[PoolId, float]()
        if spot in (tolls := self._tolls_of(foe)):
            found["health"] = tolls[spot]
        counts = defaultdict[AbilityAction, int](int)
        for action, hexes, count in self._harrying[foe.number]:
            if hexes >> spot & 1:
                counts[action] = max(counts[action], count)
        for action, count in counts.items():
            if (key := (foe.number, action.id, count, battle.board.tiles[spot].cover)) not in self._drains:
                self._drains[key] = drain_of(battle, foe, action, victim, spot, count)
            for pool, points in self._drains[key].items():
                if victim.pool(pool).maximum and pool in battle.rules.felling:
                    found[pool] = max(points, found.get(pool, 0))
        return found

    def _tolls_of(self, foe: Fighter) -> dict[Hex, float]:
        finish(self._working_out(foe))
        return self._tolls[foe.number]

    def _working_out(self, foe: Fighter) -> Iterator[None]:
        if foe.number not in self._tolls:
            yield from groundwork(self._battle.world, foe)
            for opening in harrying_of(self._battle.world, foe):
                self._harrying[foe.number].append(opening)
                yield
            self._tolls[foe.number] = yield from tolls_of(self._battle, foe, self.victim)

    def _openings(self, way: Reach, foes: list[Fighter]) -> tuple[list[int], list[Shot]]:
        battle, actor = self._battle, self._battle.actor
        if not actor or len(way.stops) >= actor.actions.left:
            return [], []
        with battle.having_walked(way.stops):
            if battle.actor is not actor or actor.position.hex != way.path[-1]:
                return [], []
            acts = [act for foe in foes if (act := _attack(battle, actor, foe))]
            return [act.target for act in acts], [_shot(battle, actor, act) for act in acts[:MOST_SHOTS]]


def _attack(battle: Battle, actor: Fighter, foe: Fighter) -> Use | None:
    for action in filter(wounds, natural(actor, foe)):
        if not battle.refusal(action.command(foe.number, 0, action.levels[0], 0)):
            return action.command(foe.number, 0, level_for(battle, actor, action), 0)
    return None


def _shot(battle: Battle, actor: Fighter, act: Use) -> Shot:
    upshots = (upshot_of(battle, each) for each in battle.forecast(act))
    return Shot(act, min(upshots, key=lambda each: round(worth(battle, each, actor.side), 9)))
