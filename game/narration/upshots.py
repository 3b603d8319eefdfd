"""What a forecast comes to for each warrior, over all its outcomes: exact means and chances, with no words."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.battle import events as happened
from game.battle.battle import Battle
from game.battle.consequences import ChangeGround, Give, GiveRolled
from game.battle.events import CHOSEN, PAID, Event, PoolChanged
from game.battle.forecasts import Forecast
from game.content.model import PoolId, Side
from game.hexes.grid import Hex

#: A gauge shows these well enough.
_LOW_STATES = ("wounded", "exhausted", "faltering")
#: What a push costs where something stops it. It may have moved nobody, and is a push all the same.
STOPPED = ("water", "slam")

Pools = dict[PoolId, float]
#: An event's type, and its condition, state, gait or terrain. Amounts make no difference to it.
Kind = tuple[type, object]
#: Each push, pull, step or leap of one warrior, from the hex where it starts.
Shift = tuple[tuple[Hex, ...], ...]


def _pools() -> Pools:
    return defaultdict(float)


@dataclass
class Mark:
    """Something that is more than a change of points, such as a condition or a push."""

    #: As it comes in the likeliest outcome that has it.
    event: Event
    chance: float = 0
    #: Whether it can come to one who stays standing.
    outlasts: bool = False
    #: Of a push, a pull or a step: each number of hexes that it can take one who stays standing.
    lengths: set[int] = field(default_factory=set)


@dataclass
class Hurt:
    """What the one who acts may lose of one pool."""

    chance: float = 0
    #: Over all the outcomes, and not only those that hurt.
    mean: float = 0
    #: The chance that the act lands and this is lost all the same.
    anyway: float = 0
    #: Whether any of it is a backfire.
    backfires: bool = False

    @property
    def cost(self) -> float:
        """On average, when it comes."""
        return self.mean / self.chance


@dataclass
class Fate:
    #: The mean change of each pool, without what the warrior pays of its own will, or a shock. One who has
    #: points to lose loses no more than those.
    changes: Pools = field(default_factory=_pools)
    #: The mean of all that leaves each pool, as far down as 0.
    drained: Pools = field(default_factory=_pools)
    falls: float = 0
    #: None that comes only with a fall. A fall takes nothing from the chance of one, or a worse answer would seem safer.
    marks: dict[Kind, Mark] = field(default_factory=dict)
    #: The chance of each way that it can be shifted and left standing.
    shifts: dict[Shift, float] = field(default_factory=lambda: defaultdict(float))


@dataclass
class Upshot:
    #: Of the warriors to whom anything can happen. What happens to the ground is under None.
    fates: dict[int | None, Fate] = field(default_factory=lambda: defaultdict(Fate))
    #: Whether it can go only one way.
    sure: bool = False
    lands: float = 0
    #: The chance that any foe of the one who acts goes down.
    fells: float = 0
    #: The chance that the one who acts is hurt at all; and by pool, the greatest mean first.
    hurt: float = 0
    hurts: dict[PoolId, Hurt] = field(default_factory=dict)
    #: What it pays, whatever happens.
    paid: dict[PoolId, int] = field(default_factory=dict)
    #: The rounds that each warrior's condition or each terrain is given for, in the likeliest outcome that has it.
    rounds: dict[tuple[int | None, str], int | None] = field(default_factory=dict)

    def losses(self, who: int, acts: bool) -> Pools:
        """The means that a headline states; and for the one who `acts`, what it pays."""
        changes, paid = self.fates.get(who, Fate()).changes, self.paid if acts else {}
        found = {pool: paid.get(pool, 0) - changes.get(pool, 0) for pool in (*changes, *paid)}
        return {pool: loss for pool, loss in found.items() if loss > 0}

    def fall_of(self, who: int) -> float:
        return self.fates[who].falls if who in self.fates else 0


def worth(battle: Battle, upshot: Upshot, side: Side) -> float:
    """To that side, in warriors: a fall counts as one, and so does the whole of a pool."""
    total = 0.0
    for who, fate in upshot.fates.items():
        if who is not None:
            fighter = battle.fighters[who]
            shares = (taken / max(1, fighter.pool(pool).maximum) for pool, taken in fate.drained.items())
            total += (fate.falls + sum(shares)) * (-1 if fighter.side == side else 1)
    return total


def upshot_of(battle: Battle, forecast: Forecast) -> Upshot:
    """The battle must be as it was when the forecast was made."""
    outcomes = sorted((each for each in forecast.outcomes if each.chance), key=lambda each: -each.chance)
    found, side = Upshot(sure=len(outcomes) == 1), battle.fighters[forecast.who].side
    for outcome in outcomes:
        events = battle.foresee(consequences := outcome.consequences + forecast.certain + outcome.reactions)
        for given in consequences:
            if isinstance(given, Give | GiveRolled):
                found.rounds.setdefault((given.who, given.name), given.rounds)
            elif isinstance(given, ChangeGround):
                found.rounds.setdefault((None, given.tile.terrain), given.rounds)
        # One that is yet to be summoned has no name and no pools.
        events = [each for each in events if getattr(each, "who", 0) < len(battle.fighters)]
        fallen = fallen_in(events)
        _add(found, joined(events), fallen, outcome.chance)
        for who, shift in _shifts(battle, events).items():
            if who not in fallen:
                found.fates[who].shifts[shift] += outcome.chance
        found.lands += outcome.chance * bool(outcome.result and outcome.result.power)
        found.fells += outcome.chance * any(battle.fighters[who].side != side for who in fallen)
        own = [each for each in events if isinstance(each, PoolChanged) and each.who == forecast.who]
        wounds = [each for each in own if each.change < 0 and each.cause not in (*PAID, "shock")]
        found.hurt += outcome.chance * bool(wounds)
        for pool in dict.fromkeys(each.pool for each in wounds):
            hurt, losses = found.hurts.setdefault(pool, Hurt()), [it for it in wounds if it.pool == pool]
            hurt.chance += outcome.chance
            hurt.mean -= outcome.chance * sum(each.change for each in losses)
            hurt.anyway += outcome.chance * bool(outcome.result and outcome.result.power)
            hurt.backfires |= any(each.cause == "backfire" for each in losses)
        if outcome is outcomes[0]:
            for each in own:
                if each.cause in CHOSEN:
                    found.paid[each.pool] = found.paid.get(each.pool, 0) - each.change
    found.hurts = dict(sorted(found.hurts.items(), key=lambda each: -each[1].mean))
    for fate in found.fates.values():
        fate.marks = {kind: mark for kind, mark in fate.marks.items() if mark.outlasts}
    found.fates = dict(found.fates)
    return found


def joined(events: Sequence[Event]) -> list[Event]:
    """One warrior's pushes are one push to a player, and so are its pulls."""
    found, firsts = list[Event](), dict[tuple[int, str], tuple[int, happened.Moved]]()
    for event in events:
        if isinstance(event, happened.Moved) and event.gait in ("push", "pull"):
            if (key := (event.who, event.gait)) in firsts:
                place, first = firsts[key]
                found[place] = whole = happened.Moved(event.who, (*first.path, *event.path), event.gait)
                firsts[key] = place, whole
                continue
            firsts[key] = len(found), event
        found.append(event)
    return found


def fallen_in(events: Sequence[Event]) -> set[int]:
    """What is summoned vanishes instead. That counts if it was struck, and not if it only goes with its summoner."""
    struck = {each.who for each in events if isinstance(each, PoolChanged) and each.cause != "shock"}
    vanished = {each.who for each in events if isinstance(each, happened.Became) and each.state == "vanished"}
    return {each.who for each in events if isinstance(each, happened.Fell)} | (vanished & struck)


def _shifts(battle: Battle, events: Sequence[Event]) -> dict[int, Shift]:
    places, found = dict[int, Hex](), dict[int, Shift]()
    for event in events:
        if isinstance(event, happened.Moved):
            start = places.get(event.who, battle.fighters[event.who].position.hex)
            if event.gait != "walk":
                found[event.who] = (*found.get(event.who, ()), (start, *event.path))
            places[event.who] = event.path[-1]
    return found


def _add(found: Upshot, events: Sequence[Event], fallen: set[int], chance: float) -> None:
    marked, had = set(), dict[tuple[int, PoolId], int]()
    for event in events:
        who = getattr(event, "who", None)
        if isinstance(event, PoolChanged):
            fate = found.fates[who]
            before = event.points - event.change
            drained = max(0, before) - max(0, event.points)
            fate.drained[event.pool] += chance * drained
            had_points = had.setdefault((event.who, event.pool), before) > 0
            if event.cause not in (*CHOSEN, "shock"):
                fate.changes[event.pool] += chance * (-drained if had_points else event.change)
        if (kind := _kind(event)) and (who, kind) not in marked:
            marked.add((who, kind))
            mark = found.fates[who].marks.setdefault(kind, Mark(event))
            mark.chance += chance
            if who not in fallen and not mark.outlasts:
                mark.event, mark.outlasts = event, True
            if who not in fallen and isinstance(event, happened.Moved):
                mark.lengths.add(len(event.path))
    for who in fallen:
        found.fates[who].falls += chance


def _kind(event: Event) -> Kind | None:
    """None for what leaves no mark."""
    match event:
        case happened.Affected(name=name) | happened.Lapsed(name=name) | happened.Absorbed(condition=name):
            return type(event), name
        case happened.Moved(gait=gait) if gait != "walk":
            return type(event), gait
        case PoolChanged(cause=cause) if cause in STOPPED:
            return type(event), cause
        case happened.Became(state=state) if state not in _LOW_STATES:
            return type(event), state
        case happened.GroundChanged(terrain=terrain):
            return type(event), terrain
        case happened.Rose() | happened.Tired() | happened.ActionsChanged() | happened.Appeared():
            return type(event), None
    return None
