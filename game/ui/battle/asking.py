"""What each of a defender's answers costs, and whether the choice among them is worth a question."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.battle.battle import Battle
from game.battle.commands import Answer, Use
from game.battle.consequences import Lose, UseUp
from game.battle.events import Acted, Answered, Event
from game.content.model import POOLS, PoolId, Side
from game.language import N_, _
from game.narration.prospects import Column
from game.narration.upshots import STOPPED, Fate

#: An answer matters if it is better by so many points on average, or by this share of what is left in a pool;
POINTS, SHARE = 1.0, 0.1
#: or by this much in the chance that someone falls; or if it differs by this much in that of a condition or a push.
FALL, MARK = 0.02, 0.1

_UNASKED = {
    "guard": N_("{who} has opposed this foe already, and does so again for free, unasked."),
    "no_actions": N_("{who} has no action left to oppose with, and takes the hit unasked."),
    "no_gain": N_("{who} has nothing to gain by opposing, and takes the hit unasked."),
}


class Unasked(NamedTuple):
    """An attack whose target the rules gave no choice."""

    who: int
    #: The same for all that have one explanation.
    reason: str
    words: str


class Price(NamedTuple):
    actions: int
    uses: int
    points: dict[PoolId, int]


def price_of(battle: Battle, column: Column) -> Price:
    """What the one who gives that answer pays. The battle must be waiting for it."""
    assert column.answer and column.target is not None
    owner = battle.fighters[column.target]
    paid = [each for each in battle.forecast(column.answer)[0].certain if each.who == owner.number]
    before = owner.actions.left
    with battle.supposing(column.answer):
        actions = before - owner.actions.left
    points = {each.pool: each.amount for each in paid if isinstance(each, Lose) and each.cause == "cost"}
    return Price(actions, sum(isinstance(each, UseUp) for each in paid), points)


def raises_guard(battle: Battle, column: Column, attacker: int) -> bool:
    """Whether that answer makes it free to oppose the attacker again. The battle must be waiting for it."""
    assert column.answer and column.target is not None
    owner = battle.fighters[column.target]
    with battle.supposing(column.answer):
        return owner.guard.against_all or attacker in owner.guard.against


def foregone_answer(battle: Battle, columns: list[Column]) -> Answer | None:
    """The cheapest one, if no other is better by enough to matter."""
    assert battle.pending and battle.pending.side
    side = battle.pending.side

    def dearness(column: Column) -> tuple[int, int, int]:
        price = price_of(battle, column)
        return price.actions, price.uses, sum(price.points.values())

    prices = [dearness(column) for column in columns]
    for column, price in zip(columns, prices, strict=True):
        others = (other for other in columns if other is not column)
        if price == min(prices) and not any(_matters(battle, side, other, column) for other in others):
            return column.answer
    return None


def unasked_in(battle: Battle, events: Sequence[Event]) -> Iterator[Unasked]:
    for event in events if battle.rules.oppose_cost else ():
        match event:
            case Answered(who, why=why) if why in _UNASKED:
                yield Unasked(who, why, _(_UNASKED[why]).format(who=battle.name(who)))
            case Acted(_who, Use() as act):
                ability = battle.world.book.actions[act.action]
                if ability.target == "foe" and ability.attack and not ability.exchange:
                    words = _("{action} cannot be opposed, so {who} is not asked.")
                    name = battle.name(act.target)
                    yield Unasked(act.target, act.action, words.format(action=ability.shown_name, who=name))


def _matters(battle: Battle, side: Side, other: Column, usual: Column) -> bool:
    """Whether a player of that side could have a reason to give the `other`."""
    points = 0.0
    for who, fate, usual_fate in _fates(other, usual):
        # What a stopped push costs is among the points.
        for kind in (each for each in fate.marks | usual_fate.marks if each[1] not in STOPPED):
            chances = [each.marks[kind].chance if kind in each.marks else 0 for each in (fate, usual_fate)]
            if max(chances) - min(chances) >= MARK:
                return True
        if who is None:
            continue
        fighter = battle.fighters[who]
        sign = -1 if fighter.side == side else 1
        if sign * (fate.falls - usual_fate.falls) >= FALL:
            return True
        for pool in POOLS:
            better = max(0, sign * (fate.drained.get(pool, 0) - usual_fate.drained.get(pool, 0)))
            if better >= SHARE * max(1, fighter.pool(pool).points):
                return True
            points += better
    return points >= POINTS


def _fates(one: Column, other: Column) -> Iterator[tuple[int | None, Fate, Fate]]:
    for who in one.upshot.fates.keys() | other.upshot.fates.keys():
        yield who, one.upshot.fates.get(who, Fate()), other.upshot.fates.get(who, Fate())
