"""One battle's history, boiled down to whole numbers. Those add up the same in any order."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Any, get_args

from game.battle.commands import Act
from game.battle.credit import Credit
from game.battle.events import (
    CHOSEN,
    Acted,
    Answered,
    Became,
    Ended,
    Ending,
    Fell,
    PoolChanged,
    Rolled,
    Rose,
    TurnBegan,
)
from game.battle.record import Record
from game.battle.systems.states import DOWN
from game.content.model import OTHER, SIDES, Side
from game.lab.actions import is_blow
from game.lab.measures import Measure

#: Counts by key, such as `rounds`, `downs:health` or `dealt:3`.
Tally = Counter[str]

#: What each is counted as. One that an objective brings about goes by the objective's `kind`.
ENDINGS: dict[Ending, str] = {
    "rout": "rout",
    "limit": "limit",
    "points": "hold",
    "leader": "leader",
    "exit": "exit",
    "survival": "survive",
    "yield": "yield",
}


def tally(record: Record) -> Tally:
    counter = _Counter(record)
    counts, see, how_to_count = counter.counts, counter.credit.see, _COUNTS.get
    for entry in record.history:
        if type(command := entry.command) not in _ACTS and command:  # acts are counted as they happen
            counts[f"actions:{command.action}"] += 1
        for event in entry.events:
            see(event)
            if count := how_to_count(type(event)):
                count(counter, event)
    for action, times in counter.acts.items():
        counts[f"actions:{action}"] += times
        if (ability := counter.book.actions.get(action)) and ability.mode and ability.root != action:
            counts[f"actions:{ability.root}"] += times
    return Counter(counts)


def row_of(counts: Tally, measures: Sequence[Measure]) -> list[tuple[int, int]]:
    """Each one's count and divisor."""
    return [(counts.get(each.count, 0), counts.get(each.per, 0)) for each in measures]


def together(tallies: Sequence[Tally]) -> Tally:
    """One seed's battles in each scenario. With several, each count is also kept under its scenario's place."""
    if not tallies[1:]:
        return tallies[0]
    found: Tally = Counter()
    for place, each in enumerate(tallies):
        found.update(each)
        found.update({f"{place}/{key}": count for key, count in each.items()})
    return found


class _Counter:
    def __init__(self, record: Record) -> None:
        battle = record.battle
        # A `Counter` is several times as slow to add to.
        self.counts = defaultdict(int, battles=1, rounds=battle.round, decisions=battle.decisions)
        self.acts = defaultdict[str, int](int)
        self.fighters = battle.fighters
        self.first: Side | None = None
        self.book, self.credit = battle.world.book, Credit(battle.world)
        #: While a Full blow lands: those whom it has hit so far.
        self.struck: set[int] | None = None
        self.blows = defaultdict[int, int](int)
        self.down, self.health_lost = dict.fromkeys(SIDES, 0), dict.fromkeys(SIDES, 0)
        #: The furthest that each side has been behind: in warriors down, then in Health lost.
        self.behind: dict[Side, tuple[int, int]] = dict.fromkeys(SIDES, (0, 0))

    def rolled(self, event: Rolled) -> None:
        grade, ability = event.throw.result.grade, event.check.ability
        self.struck = set() if grade == "full" and ability and is_blow(self.book.actions[ability]) else None
        self.counts["rolls"] += 1
        self.counts[f"grades:{grade}"] += 1

    def turn_began(self, event: TurnBegan) -> None:
        self.first = self.first or self.fighters[event.who].side

    def answered(self, event: Answered) -> None:
        if event.why == "chosen":
            self.counts["asked"] += 1
            self.counts["opposed"] += event.opposed

    def rose(self, event: Rose) -> None:
        self.down[self.fighters[event.who].side] -= 1

    def became(self, event: Became) -> None:
        if event.state in ("dead", "mad"):
            self.counts[event.state] += 1

    def ended(self, event: Ended) -> None:
        counts, winner = self.counts, event.winner
        counts[f"endings:{ENDINGS[event.how]}"] = 1
        if not winner:
            counts["draws"] = 1
            return
        warriors, health = self.behind[winner]
        counts.update({f"wins:{winner}": 1, "decided": 1, "first_won": int(winner == self.first)})
        counts.update(comebacks=int(warriors > 0), deficit=warriors, health_deficit=health)

    def acted(self, event: Acted) -> None:
        self.struck = None
        self.acts[event.act.action] += event.free != "landing"  # that was counted when it was announced

    def lost(self, event: PoolChanged) -> None:
        counts, loser, amount = self.counts, self.fighters[event.who], -event.change
        if amount <= 0:
            return
        if event.pool == "stamina" and event.cause in CHOSEN:
            counts["stamina_spent"] += amount
        counts["backfires"] += event.cause == "backfire"
        if event.pool == "health" and loser.identity.form == "warrior":
            self.health_lost[loser.side] += amount
            self.blows[event.who] += event.cause in ("hit", "backfire")
            if event.cause == "hit" and self.struck is not None and event.who not in self.struck:
                self.struck.add(event.who)
                needed = -(-loser.health.maximum // amount)
                counts["full_strikes"] += 1
                counts["full_strikes_needed"] += needed
                counts["three_or_four"] += needed in (3, 4)
        if (
            dealer := self.credit.dealer
        ) is not None:  # what a creature deals and takes counts for its caster
            counts[f"dealt:{self.fighters[dealer].identity.origin}"] += amount
            counts[f"taken:{loser.identity.origin}"] += amount

    def fell(self, event: Fell) -> None:
        counts, side = self.counts, self.fighters[event.who].side
        counts["downs"] += 1
        counts[f"downs:{DOWN[event.state]}"] += 1
        counts[f"fell:{event.who}"] = 1
        if event.state == "dying" and not counts[f"felled_once:{event.who}"]:
            counts[f"felled_once:{event.who}"] = 1
            counts["felled"] += 1
            counts["blows"] += self.blows[event.who]
        if (feller := self.credit.feller) is not None:
            counts[f"downed:{self.fighters[feller].identity.origin}"] += 1
        self.down[side] += 1
        gap = self.down[side] - self.down[OTHER[side]], self.health_lost[side] - self.health_lost[OTHER[side]]
        self.behind[side] = max(self.behind[side], gap)


_ACTS = frozenset(get_args(Act))
#: A table, as `match` would take a tenth of a quick battle's time.
_COUNTS: dict[type, Callable[[_Counter, Any], None]] = {
    Acted: _Counter.acted,
    Answered: _Counter.answered,
    Became: _Counter.became,
    Ended: _Counter.ended,
    Fell: _Counter.fell,
    PoolChanged: _Counter.lost,
    Rolled: _Counter.rolled,
    Rose: _Counter.rose,
    TurnBegan: _Counter.turn_began,
}
