"""Where the foes of whoever must decide could attack next turn, and what standing on a hex would mean."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from game.art.diorama import finish
from game.battle.actions.ability import AbilityAction
from game.battle.approach import most_actions
from game.battle.battle import Battle
from game.battle.commands import Use
from game.battle.fighter import Fighter
from game.battle.reach import Reach
from game.battle.systems.states import fells_at_zero
from game.battle.threat import harrying_of, threat_of, wounds
from game.content.model import OTHER, PoolId
from game.hexes.grid import Hex, Mask
from game.narration.upshots import Upshot, upshot_of, worth
from game.ui.battle.instincts import level_for, natural
from game.ui.battle.tolls import drain_of, tolls_of
from game.ui.kit import pace

#: The share of what is left, from which a likely loss has each grade of threat after the first.
GRADES = (0.5, 1)
MOST_SHOTS = 3


class Shot(NamedTuple):
    """The attack that pointing at a foe would suggest, against the answer to expect."""

    act: Use
    upshot: Upshot


class Toll(NamedTuple):
    """About what one foe would take of one pool in its turn."""

    who: int
    pool: PoolId
    points: float
    left: int

    @property
    def share(self) -> float:
        return self.points / max(1, self.left)


class Vantage(NamedTuple):
    hex: Hex
    #: Whom the actor could still attack from there this turn, the nearest first; and how the first few would fare.
    targets: list[int]
    shots: list[Shot]
    #: Who could attack it there, by any means.
    attackers: list[int]
    #: The one that takes the greatest share of what is left in a pool that fells; and the grade of that.
    worst: Toll | None
    grade: int


class Perils:
    """For one decision. Each part is worked out when it is first wanted."""

    def __init__(self, battle: Battle) -> None:
        self._battle, side = battle, battle.pending.side if battle.pending else None
        self._foes = [each for each in battle.world.present[OTHER[side]] if each.status.able] if side else []
        self._tolls: dict[int, dict[Hex, float]] = {}
        self._harrying = defaultdict[int, list[tuple[AbilityAction, Mask, int]]](list)
        self._drains: dict[tuple[int, str, int, int], dict[PoolId, float]] = {}
        self._vantages: dict[Hex, Vantage] = {}
        self._graded: dict[int | None, dict[Hex, tuple[bool, int]]] = {}
        self._steps = (step for foe in self._foes for step in self._working_out(foe))

    @property
    def ready(self) -> bool:
        return len(self._tolls) == len(self._foes)

    def work(self) -> None:
        """Towards being ready, as all at once would take too much of a frame."""
        pace.work(self._steps)

    def foe_on(self, spot: Hex | None) -> int | None:
        return next((each.number for each in self._foes if each.position.hex == spot), None)

    def graded(self, who: int | None) -> dict[Hex, tuple[bool, int]]:
        """By hex, whether a blade can reach it, and a grade from 1 to 3. Of that foe, or with none of them all."""
        if who not in self._graded:
            close, tolls = 0, defaultdict[Hex, float](float)
            for foe in (each for each in self._foes if who in (None, each.number)):
                close |= threat_of(self._battle.world, foe)[0]
                for spot, toll in self._tolls_of(foe).items():
                    tolls[spot] = max(tolls[spot], toll)
            self._graded[who] = {
                spot: (bool(close >> spot & 1), _grade(toll / max(1, self._victim.health.points)))
                for spot, toll in tolls.items()
                if self._battle.board.passable >> spot & 1
            }
        return self._graded[who]

    def at(self, way: Reach) -> Vantage:
        """At the end of a way that the actor can go."""
        battle, spot = self._battle, way.path[-1]
        if spot not in self._vantages:
            foes = sorted(self._foes, key=lambda each: battle.board.distance(spot, each.position.hex))
            tolls = [toll for foe in foes for toll in self._tolls_on(spot, foe)]
            attackers = list(dict.fromkeys(each.who for each in tolls))
            worst = max(tolls, key=lambda each: each.share, default=None)
            self._vantages[spot] = Vantage(
                spot, *self._openings(way, foes), attackers, worst, _grade(worst.share if worst else 0)
            )
        return self._vantages[spot]

    @property
    def _victim(self) -> Fighter:
        assert self._battle.pending and self._battle.pending.who is not None
        return self._battle.fighters[self._battle.pending.who]

    def _tolls_on(self, spot: Hex, foe: Fighter) -> Iterator[Toll]:
        """At least one, if it can attack there by any means."""
        battle, victim = self._battle, self._victim
        if spot in (tolls := self._tolls_of(foe)):
            yield Toll(foe.number, "health", tolls[spot], victim.health.points)
        counts = defaultdict[AbilityAction, int](int)
        for action, hexes, count in self._harrying[foe.number]:
            if hexes >> spot & 1:
                counts[action] = max(counts[action], count)
        for action, count in counts.items():
            if (key := (foe.number, action.id, count, battle.board.tiles[spot].cover)) not in self._drains:
                self._drains[key] = drain_of(battle, foe, action, victim, spot, count)
            for pool, points in self._drains[key].items():
                if victim.pool(pool).maximum and fells_at_zero(pool, battle.rules):
                    yield Toll(foe.number, pool, points, victim.pool(pool).points)

    def _tolls_of(self, foe: Fighter) -> dict[Hex, float]:
        finish(self._working_out(foe))
        return self._tolls[foe.number]

    def _working_out(self, foe: Fighter) -> Iterator[None]:
        if foe.number not in self._tolls:
            most_actions(self._battle.world, foe)  # the first time, it binds the foe's abilities
            yield
            for opening in harrying_of(self._battle.world, foe):
                self._harrying[foe.number].append(opening)
                yield
            self._tolls[foe.number] = yield from tolls_of(self._battle, foe, self._victim)

    def _openings(self, way: Reach, foes: list[Fighter]) -> tuple[list[int], list[Shot]]:
        battle, actor = self._battle, self._battle.actor
        if not actor or len(way.stops) >= actor.actions.left:
            return [], []
        with battle.having_walked(way.stops):
            if battle.actor is not actor or actor.position.hex != way.path[-1]:
                return [], []
            acts = [act for foe in foes if (act := _attack(battle, actor, foe))]
            return [act.target for act in acts], [_shot(battle, actor, act) for act in acts[:MOST_SHOTS]]


def _grade(share: float) -> int:
    return 1 + sum(share >= each for each in GRADES)


def _attack(battle: Battle, actor: Fighter, foe: Fighter) -> Use | None:
    for action in filter(wounds, natural(actor, foe)):
        if not battle.refusal(action.command(foe.number, 0, action.levels[0], 0)):
            return action.command(foe.number, 0, level_for(battle, actor, action), 0)
    return None


def _shot(battle: Battle, actor: Fighter, act: Use) -> Shot:
    upshots = (upshot_of(battle, each) for each in battle.forecast(act))
    return Shot(act, min(upshots, key=lambda each: round(worth(battle, each, actor.side), 9)))
