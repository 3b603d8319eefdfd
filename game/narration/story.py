"""A finished battle in figures."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from game.battle import events as happened
from game.battle.battle import Battle
from game.battle.credit import Credit
from game.battle.events import PAID, Event, Rolled
from game.content.model import SIDES, Side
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
            case Rolled() if event.throw.faces:
                self._weigh(event)
            case happened.Answered(who, opposed):
                self.fortunes[self._side(who)].opposed += opposed
                self.fortunes[self._side(who)].took_hits += not opposed
            case happened.PoolChanged(change=change) if change < 0:
                self._suffer(event)
            case happened.Fell() if self._credit.feller is not None:
                self._of(self._credit.feller).felled += 1

    def _weigh(self, rolled: Rolled) -> None:
        check, result = rolled.check, rolled.throw.result
        side = self.fortunes[self._side(check.actor)]
        side.rolls += 1
        side.landed += result.power > 0
        side.criticals += result.grade == "critical" or result.raises > 0

    def _suffer(self, loss: happened.PoolChanged) -> None:
        who, size, foe = loss.who, -loss.change, self._credit.dealer
        if loss.cause in _NOT_SUFFERED:
            return
        self._of(who).suffered += size
        self.fortunes[self._side(who)].backfires += loss.cause == "backfire"
        if foe is not None:
            self._of(foe).dealt += size
            self.heaviest = max(self.heaviest or (0, foe, who), (size, foe, who))
