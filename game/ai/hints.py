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
from game.battle.consequences import Displace, Gain
from game.battle.forecasts import Forecast
from game.frozen import Frozen

Reason = Literal[
    "attacks",  # `who`
    "helps_fallen",  # `who`
    "helps",  # `who`
    "conjures",  # a wall, phantoms or a creature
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
    "opposes",
    "keeps_actions",
]


class Hint(Frozen):
    command: Command
    reason: Reason
    #: The chance of winning that the side to play has now.
    outlook: float
    who: int | None = None


#: A reason, and whom it is about.
_Why = tuple[Reason] | tuple[Reason, int]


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
        case Oppose() | AnswerWith():
            return ("opposes",)
        case TakeHit():
            return ("keeps_actions",)
        case Move(spot):
            return _why_move(view, spot)
        case SpendHeroPoint():
            return ("seizes_moment",)
        case Delay():
            return ("waits",)
        case EndTurn():
            return ("holds",)
    assert isinstance(command, Use)
    forecast = view.battle.forecast(command)[0]
    if forecast.check or any(each.who != view.me.number for each in forecast.certain):
        return _why_use(view, forecast)
    kinds = {type(each) for each in forecast.certain}
    if Displace in kinds:
        return ("takes_position",)
    if view.battle.action(view.me, command.action).aims_at == "hex":
        return ("conjures",)
    return (
        ("recovers",)
        if Gain in kinds or not view.battle.action(view.me, command.action).price
        else ("braces",)
    )


def _why_use(view: View, forecast: Forecast) -> _Why:
    who = forecast.check.target if forecast.check else None
    if who is None:  # then it is about whomever it befalls first
        found = forecast.certain + forecast.outcomes[-1].consequences
        who = next((each.who for each in found if each.who != view.me.number), None)
    if who is None:
        return ("conjures",)
    if (target := view.battle.fighters[who]).side != view.me.side:
        return "attacks", who
    return "helps" if target.status.able else "helps_fallen", who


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
        return "gets_in_reach", found[0].foe.number
    if view.danger(me, spot) < view.danger(me) * 0.7:
        return ("gets_out_of_danger",)
    if nears(goals.exits[me.side]):
        return ("makes_for_exit",)
    if any(map(nears, grounds)):
        return ("makes_for_ground",)
    foe = quarry(view)[0]
    return ("closes_in", foe.number) if nears(1 << foe.position.hex) else ("takes_position",)
