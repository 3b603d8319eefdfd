"""A finished battle in figures."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from game.battle import events as happened
from game.battle.events import PAID, Cause, Event, Rolled
from game.battle.setup import Setup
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
    def __init__(self, setup: Setup, events: Iterable[Event]) -> None:
        self.deeds: defaultdict[int, Deeds] = defaultdict(Deeds)
        self.fortunes: dict[Side, Fortunes] = {side: Fortunes() for side in SIDES}
        #: The heaviest single blow: its size, who dealt it, and who took it.
        self.heaviest: tuple[int, int, int] | None = None
        self.log = Log(setup)
        #: Who last acted, and against whom; and who is behind each warrior's last loss.
        self._parties: tuple[int | None, ...] = ()
        self._blamed: dict[int, int | None] = {}
        #: Who gave the condition from which a warrior has an ability.
        self._inflicted: dict[tuple[int, str], int | None] = {}
        for event in events:
            self.log.tell(event)
            self._note(event)

    def _of(self, who: int) -> Deeds:
        return self.deeds[self.log.identities[who].origin]

    def _side(self, who: int) -> Side:
        return self.log.identities[who].side

    def _foe_behind(self, victim: int) -> int | None:
        """The one in the last action, if any, who is on the other side."""
        return next(
            (who for who in self._parties if who is not None and self._side(who) != self._side(victim)), None
        )

    def _note(self, event: Event) -> None:
        match event:
            case happened.Acted(who):
                self._parties = (who,)
            case happened.TurnBegan() | happened.RoundBegan() | happened.Ruled() | happened.Happened():
                self._parties, self._blamed = (), {}
            case Rolled():
                self._parties = event.check.actor, event.check.target
                if event.throw.faces:
                    self._weigh(event)
            case happened.Answered(who, opposed):
                self.fortunes[self._side(who)].opposed += opposed
                self.fortunes[self._side(who)].took_hits += not opposed
            case happened.PoolChanged(who, change=change, cause=cause) if (
                change < 0 and cause not in _NOT_SUFFERED
            ):
                by = self._inflicted.get((who, event.source)) if event.by is None else event.by
                self._suffer(who, -change, cause, by)
            case happened.Affected(who, name, by=by):
                self._inflicted |= {(who, each.id): by for each in self.log.book.conditions[name].abilities}
            case happened.Fell(who) if (foe := self._blamed.get(who, self._foe_behind(who))) is not None:
                self._of(foe).felled += 1

    def _weigh(self, rolled: Rolled) -> None:
        check, result = rolled.check, rolled.throw.result
        side = self.fortunes[self._side(check.actor)]
        side.rolls += 1
        side.landed += result.power > 0
        side.criticals += result.grade == "critical" or result.raises > 0

    def _suffer(self, who: int, loss: int, cause: Cause, by: int | None) -> None:
        if cause == "ground" and self._parties[:1] == (who,):  # it has walked there, or ended its turn there
            self._parties = ()
        # An effect says whose it is, if it is anyone's but the warrior's own.
        foe = by if by is not None or cause == "effect" else self._foe_behind(who)
        foe = self._blamed[who] = None if foe is None or self._side(foe) == self._side(who) else foe
        self._of(who).suffered += loss
        self.fortunes[self._side(who)].backfires += cause == "backfire"
        if cause != "shock" and foe is not None:
            self._of(foe).dealt += loss
            self.heaviest = max(self.heaviest or (0, foe, who), (loss, foe, who))
