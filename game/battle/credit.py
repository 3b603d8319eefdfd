"""Whose doing each loss in a battle is."""

from game.battle.events import Acted, Affected, Event, Happened, Lapsed, PoolChanged, Rolled
from game.battle.world import World

#: Losses that come of the action in hand, unless they say whose they are.
_OF_THE_ACTION = ("hit", "slam", "fall", "water")


class Credit:
    """It must `see` every event, in order."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._attacker: int | None = None
        self._defender: int | None = None
        #: Who gave each condition that a warrior has, by that warrior and the condition.
        self._givers: dict[int, dict[str, int | None]] = {}

    def see(self, event: Event) -> None:
        if type(event) is Acted:  # the Lab sees millions, and `match` takes several times as long
            self._attacker, self._defender = event.who, None
        elif type(event) is Happened:
            self._attacker = self._defender = None
        elif type(event) is Rolled and event.check.ability:  # another's reaction may have come between
            self._attacker, self._defender = event.check.actor, event.check.target
        elif type(event) is Rolled and event.check.target is not None:  # the defender's own check
            self._attacker, self._defender = event.check.target, event.check.actor
        elif type(event) is Affected:
            self._givers.setdefault(event.who, {})[event.name] = event.by
        elif type(event) is Lapsed:
            self._givers.get(event.who, {}).pop(event.name, None)

    def foe_behind(self, loss: PoolChanged) -> int | None:
        """None for what a warrior has brought on itself, or has had from its own side or the ground."""
        fighters = self._world.fighters
        suspects = (each for each in self._suspects(loss) if each is not None)
        return next((each for each in suspects if fighters[each].side != fighters[loss.who].side), None)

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
        if loss.cause == "backfire":
            return [self._defender]
        return [self._attacker] if loss.cause in _OF_THE_ACTION else []
