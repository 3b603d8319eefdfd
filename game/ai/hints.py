"""The champion's choice, with its reason as plain data for the window to put into words."""

from typing import Literal

from game.ai.advance import quarry
from game.ai.champion import Champion
from game.ai.openings import openings
from game.ai.outlook import win_chance
from game.ai.veteran import VETERAN
from game.ai.view import View
from game.battle.battle import Battle
from game.battle.commands import (
    AnswerWith,
    Command,
    Delay,
    EndTurn,
    Move,
    Oppose,
    SpendHeroPoint,
    TakeHit,
    Use,
)
from game.battle.consequences import Displace, Gain, Lose
from game.battle.events import CHOSEN, Fell
from game.battle.forecasts import Forecast
from game.frozen import Frozen

Reason = Literal[
    "fells",  # `who`, with `chance`
    "hurts",  # `who`, with `chance`, for `amount` points on average
    "hinders",  # `who`, with `chance`: a spell on a foe that takes no points
    "helps_fallen",  # `who`, with `chance`
    "helps",  # `who`, with `chance`
    "conjures",  # a wall, phantoms or a creature, with `chance`
    "takes_ground",
    "makes_for_ground",
    "makes_for_exit",
    "gets_out_of_danger",
    "gets_in_reach",  # of `who`
    "closes_in",  # on `who`
    "takes_position",
    "braces",
    "recovers",
    "seizes_moment",  # a Hero Point
    "waits",  # a delay
    "holds",  # nothing is worth an action
    "opposes",  # which saves `amount` points on average
    "keeps_actions",  # opposing would save only `amount` points on average
]
#: Below this, felling a foe is a hope and not the reason.
FAIR_CHANCE = 0.25


class Hint(Frozen):
    command: Command
    reason: Reason
    #: The chance of winning that the side to play has now.
    outlook: float
    who: int | None = None
    chance: float = 0.0
    amount: float = 0.0


#: A reason, and then as many of `who`, `chance` and `amount` as it has.
_Why = tuple[Reason] | tuple[Reason, int | None, float, float]


def hint(battle: Battle) -> Hint:
    """For a decision that belongs to a side."""
    return explained(battle, Champion()(battle))


def explained(battle: Battle, command: Command) -> Hint:
    pending = battle.pending
    assert pending and pending.side and pending.who is not None
    why = _why(View(battle, VETERAN.weights, battle.fighters[pending.who]), command)
    blue = win_chance(battle)
    return Hint(command, why[0], blue if pending.side == "blue" else 1 - blue, *why[1:])


def _why(view: View, command: Command) -> _Why:
    match command:
        case Oppose() | TakeHit() | AnswerWith():
            losses = {each.answer: _average_loss(each, view.me.number) for each in view.battle.stakes()}
            if isinstance(command, TakeHit):
                return "keeps_actions", None, 0.0, losses[command] - min(losses.values())
            return "opposes", None, 0.0, losses.get(TakeHit(), max(losses.values())) - losses[command]
        case Move(spot):
            return _why_move(view, spot)
        case SpendHeroPoint():
            return ("seizes_moment",)
        case Delay():
            return ("waits",)
        case EndTurn():
            return ("holds",)
    assert isinstance(command, Use)
    forecast = view.battle.forecast(command)[0]  # opposed, where it can be, so that no more is promised
    if forecast.check or any(each.who != view.me.number for each in forecast.certain):
        return _why_use(view, forecast)
    kinds = {type(each) for each in forecast.certain}
    if Displace in kinds:
        return ("takes_position",)
    if view.battle.action(view.me, command.action).aims_at == "hex":
        return "conjures", None, 1.0, 0.0
    return (
        ("recovers",)
        if Gain in kinds or not view.battle.action(view.me, command.action).price
        else ("braces",)
    )


def _average_loss(forecast: Forecast, who: int) -> float:
    return sum(
        outcome.chance * each.amount
        for outcome in forecast.outcomes
        for each in forecast.certain + outcome.consequences + outcome.reactions
        if isinstance(each, Lose) and each.who == who and each.cause not in CHOSEN
    )


def _why_use(view: View, forecast: Forecast) -> _Why:
    who = forecast.check.target if forecast.check else None
    if who is None:  # then it is about whomever it befalls first
        found = forecast.certain + forecast.outcomes[-1].consequences
        who = next((each.who for each in found if each.who != view.me.number), None)
    works = (
        sum(each.chance for each in forecast.outcomes if each.result and each.result.power)
        if forecast.check
        else 1.0
    )
    if who is None:
        return "conjures", None, works, 0.0
    target = view.battle.fighters[who]
    if target.side == view.me.side:
        return "helps" if target.status.able else "helps_fallen", who, works, 0.0
    fells = sum(
        outcome.chance
        for outcome in forecast.outcomes
        if any(
            isinstance(event, Fell) and event.who == who
            for event in view.battle.foresee(outcome.consequences + outcome.reactions + forecast.certain)
        )
    )
    loss = _average_loss(forecast, who)
    return (
        ("fells", who, fells, loss)
        if fells >= FAIR_CHANCE
        else ("hurts" if loss else "hinders", who, works, loss)
    )


def _why_move(view: View, spot: int) -> _Why:
    me, goals = view.me, view.world.goals
    here = me.position.hex

    def nears(goal: int) -> bool:
        return bool(goal) and view.land.walk_to(goal)[spot] < view.land.walk_to(goal)[here]

    grounds = [ground for ground, _ in goals.grounds if me.identity.form == "warrior"]
    if any(ground >> spot & 1 and not ground >> here & 1 for ground in grounds):
        return ("takes_ground",)
    if goals.exits[me.side] >> spot & 1:
        return ("makes_for_exit",)
    if me.actions.left > 1 and (found := openings(view, 1 << spot, frozenset())):
        return "gets_in_reach", found[0].foe.number, 0.0, 0.0
    if view.danger(me, spot) < view.danger(me) * 0.7:
        return ("gets_out_of_danger",)
    if nears(goals.exits[me.side]):
        return ("makes_for_exit",)
    if any(map(nears, grounds)):
        return ("makes_for_ground",)
    foe = quarry(view)[0]
    return ("closes_in", foe.number, 0.0, 0.0) if nears(1 << foe.position.hex) else ("takes_position",)
