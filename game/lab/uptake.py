"""How often the computer uses each ability when it could: which are never worth it, and which always are."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal

from game.battle.actions import abilities
from game.battle.battle import Battle
from game.battle.commands import AnswerWith, Command, Use
from game.content.model import Side
from game.frozen import Frozen

#: The levels that weigh all that they could do. The choices of the others say nothing of an ability's worth.
JUDGES = ("veteran", "champion")
#: No ability is judged on fewer chances than this, nor on chances that came in fewer battles.
FEWEST_CHANCES, FEWEST_BATTLES = 30, 10
ALWAYS = 0.95

Worth = Literal["never", "sometimes", "always", "unknown"]


class Uptake(Frozen):
    id: str
    name: str
    #: The turns in which the action could be taken, or the attacks which it could answer.
    chances: int
    #: Those of them in which it was.
    used: int
    worth: Worth


class Watcher:
    """Sees each command of one battle before it is applied."""

    def __init__(self, seats: Mapping[Side, str]) -> None:
        #: Those whose choices count.
        self.sides = {side for side, level in seats.items() if level in JUDGES}
        self._counts: Counter[str] = Counter()
        self._turn: tuple[int, int | None] | None = None
        self._offered: set[str] = set()
        self._used: set[str] = set()

    def see(self, battle: Battle, command: Command) -> None:
        pending = battle.pending
        if not pending:
            return
        if pending.kind == "turn" and (turn := (battle.round, pending.who)) != self._turn:
            self._turn, self._offered, self._used = turn, set(), set()
        if pending.side not in self.sides:
            return
        if pending.kind == "turn":
            self._see_turn(battle, command)
        elif pending.kind == "answer":
            offered = {each.action for each in battle.legal() if isinstance(each, AnswerWith)}
            self._counts.update(f"chances:{key}" for key in offered)
            if isinstance(command, AnswerWith):
                self._counts[f"used:{command.action}"] += 1

    def counts(self) -> Counter[str]:
        chances = [key for key in self._counts if key.startswith("chances:")]
        return self._counts + Counter(f"battles_with_{key}" for key in chances)

    def _see_turn(self, battle: Battle, command: Command) -> None:
        assert battle.actor
        for action in abilities(battle.actor.loadout):
            if action.id not in self._offered and battle.offer(action):
                self._offered.add(action.id)
                self._counts[f"chances:{action.id}"] += 1
        if isinstance(command, Use) and command.action not in self._used:
            self._used.add(command.action)
            self._counts[f"used:{command.action}"] += 1


def uptakes(totals: Mapping[str, int], names: Mapping[str, str]) -> list[Uptake]:
    """Of each of those abilities that was ever on offer, the least used first."""
    found = []
    for key, name in names.items():
        if chances := totals.get(f"chances:{key}", 0):
            used = totals.get(f"used:{key}", 0)
            enough = chances >= FEWEST_CHANCES and totals[f"battles_with_chances:{key}"] >= FEWEST_BATTLES
            worth: Worth = "never" if not used else "always" if used >= ALWAYS * chances else "sometimes"
            found.append(Uptake(key, name, chances, used, worth if enough else "unknown"))
    return sorted(found, key=lambda each: (each.used / each.chances, each.name))
