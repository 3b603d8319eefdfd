"""A finished battle in figures."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from game.battle import events as happened
from game.battle.battle import Battle
from game.battle.credit import Credit
from game.battle.events import PAID, Event, Rolled
from game.battle.systems.states import DOWN
from game.content.model import SIDES, PoolId, Side
from game.narration.log import Log

_NOT_SUFFERED = (*PAID, "mishap", "ruling")


@dataclass
class Deeds:
    """One warrior's, with those of whatever it conjured."""

    dealt: int = 0
    suffered: int = 0
    felled: int = 0


@dataclass
class Fortunes:
    """One side's."""

    rolls: int = 0
    landed: int = 0
    criticals: int = 0
    backfires: int = 0
    opposed: int = 0
    took_hits: int = 0


class Story:
    def __init__(self, battle: Battle, events: Iterable[Event]) -> None:
        """`events` are the battle's, from its start."""
        self.deeds: defaultdict[int, Deeds] = defaultdict(Deeds)
        self.fortunes: dict[Side, Fortunes] = {side: Fortunes() for side in SIDES}
        #: The heaviest single blow: its size, who dealt it, and who took it.
        self.heaviest: tuple[int, int, int] | None = None
        self.log = Log(battle.setup)
        self._credit = Credit(battle.world)
        #: Whose action is being played out, and who brought about the latest fall.
        self._actor: int | None = None
        self._feller: int | None = None
        #: The foe behind the last loss from each warrior's pool.
        self._blamed: dict[tuple[int, PoolId], int | None] = {}
        for event in events:
            self.log.tell(event)
            self._credit.see(event)
            self._note(event)

    def _of(self, who: int) -> Deeds:
        return self.deeds[self.log.identities[who].origin]

    def _side(self, who: int) -> Side:
        return self.log.identities[who].side

    def _note(self, event: Event) -> None:
        match event:
            case happened.Acted(who, free=None | "landing"):
                self._actor = who
            case happened.TurnBegan() | happened.RoundBegan() | happened.Ruled() | happened.Happened():
                self._actor, self._blamed = None, {}
            case Rolled() if event.throw.faces:
                self._weigh(event)
            case happened.Answered(who, opposed):
                self.fortunes[self._side(who)].opposed += opposed
                self.fortunes[self._side(who)].took_hits += not opposed
            case happened.PoolChanged(change=change) if change < 0:
                self._suffer(event)
            case happened.Fell(who, state):
                self._feller = self._blamed.get((who, DOWN[state]))
                if self._feller is not None:
                    self._of(self._feller).felled += 1

    def _weigh(self, rolled: Rolled) -> None:
        check, result = rolled.check, rolled.throw.result
        side = self.fortunes[self._side(check.actor)]
        side.rolls += 1
        side.landed += result.power > 0
        side.criticals += result.grade == "critical" or result.raises > 0

    def _suffer(self, loss: happened.PoolChanged) -> None:
        who, size = loss.who, -loss.change
        foe = self._blamed[who, loss.pool] = self._foe_behind(loss)
        if loss.cause in _NOT_SUFFERED:
            return
        self._of(who).suffered += size
        self.fortunes[self._side(who)].backfires += loss.cause == "backfire"
        if loss.cause != "shock" and foe is not None:
            self._of(foe).dealt += size
            self.heaviest = max(self.heaviest or (0, foe, who), (size, foe, who))

    def _foe_behind(self, loss: happened.PoolChanged) -> int | None:
        """A warrior is also behind the fire that it pushes a foe into, and the shock of a fall that it brings."""
        if loss.cause not in ("ground", "shock"):
            return self._credit.foe_behind(loss)
        foe = self._actor if loss.cause == "ground" else self._feller
        return None if foe is None or self._side(foe) == self._side(loss.who) else foe
