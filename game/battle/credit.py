"""Whose doing each loss in a battle is."""

from game.battle.events import (
    Acted,
    Affected,
    Event,
    Fell,
    Happened,
    Lapsed,
    Moved,
    PoolChanged,
    Rolled,
    RoundBegan,
    Ruled,
    TurnBegan,
)
from game.battle.systems.states import DOWN
from game.battle.world import World
from game.content.model import PoolId

#: Losses that come of the action in hand, unless they say whose they are.
_OF_THE_ACTION = ("hit", "slam", "fall", "water")
#: Nothing that was done before one of these is behind what comes after it.
_BREAKS = frozenset((TurnBegan, RoundBegan, Happened))


class Credit:
    """It must `see` every event, in order."""

    def __init__(self, world: World) -> None:
        self._world = world
        #: The foe who dealt the latest loss. None for what a warrior has brought on itself, or has had from its
        #: own side or the ground; and for the shock of a fall, which is no blow.
        self.dealer: int | None = None
        #: The foe who brought about the latest fall, even if it was by shock.
        self.feller: int | None = None
        #: Whose action is being played out; who is in the latest check; and who has just been pushed or pulled.
        self._actor: int | None = None
        self._attacker: int | None = None
        self._defender: int | None = None
        self._pushed: int | None = None
        #: Who gave each condition that a warrior has, by that warrior and the condition.
        self._givers: dict[int, dict[str, int | None]] = {}
        #: By pool, as a warrior may pay from one between the blow to another and its fall.
        self._blamed: dict[tuple[int, PoolId], int | None] = {}

    def see(self, event: Event) -> None:
        if type(event) is Acted:  # the Lab sees millions, and `match` takes several times as long
            self._attacker, self._defender, self._pushed = event.who, None, None
            if event.free != "reaction":
                self._actor = event.who
        elif type(event) is Moved:
            self._pushed = event.who if event.gait in ("push", "pull") else None
        elif type(event) in _BREAKS:
            self._actor = self._attacker = self._defender = None
            self._blamed.clear()
        elif type(event) is PoolChanged:
            if event.change < 0:
                foe = self._blamed[event.who, event.pool] = self._foe_behind(event)
                self.dealer = None if event.cause == "shock" else foe
        elif type(event) is Rolled and event.check.ability:  # another's reaction may have come between
            self._attacker, self._defender = event.check.actor, event.check.target
        elif type(event) is Rolled and event.check.target is not None:  # the defender's own check
            self._attacker, self._defender = event.check.target, event.check.actor
        elif type(event) is Affected:
            self._givers.setdefault(event.who, {})[event.name] = event.by
        elif type(event) is Lapsed:
            self._givers.get(event.who, {}).pop(event.name, None)
        elif type(event) is Ruled:  # it can come in the middle of an attack, which goes on
            self._actor = self._pushed = None
            self._blamed.clear()
        elif type(event) is Fell:
            self.feller = self._blamed.get((event.who, DOWN[event.state]))

    def _foe_behind(self, loss: PoolChanged) -> int | None:
        fighters = self._world.fighters
        for each in self._suspects(loss):
            if each is not None and fighters[each].side != fighters[loss.who].side:
                return each
        return None

    def _suspects(self, loss: PoolChanged) -> list[int | None]:
        if loss.cause == "effect":
            givers = self._givers.get(loss.who if loss.by is None else loss.by, {})
            conditions = self._world.book.conditions
            return [
                loss.by,
                *(
                    by
                    for name, by in givers.items()
                    if any(it.id == loss.source for it in conditions[name].abilities)
                ),
            ]
        if loss.by is not None:
            return [loss.by]
        if loss.cause == "ground":  # it may have been pushed there by an answer or a reaction
            return (
                [self._actor, self._attacker, self._defender] if loss.who == self._pushed else [self._actor]
            )
        if loss.cause == "shock":
            return [self.feller]
        if loss.cause == "backfire":
            return [self._defender]
        return [self._attacker] if loss.cause in _OF_THE_ACTION else []
