"""Each side's chance of winning: a logistic model, fitted to battles between computer players."""

from math import exp, sqrt

from msgspec import structs

from game.ai import aims
from game.ai.appraisal import expected
from game.ai.view import View
from game.ai.weights import Weights, fitted
from game.battle.battle import Battle
from game.battle.fighter import Fighter
from game.battle.systems.objectives import holders
from game.content.model import OTHER, SIDES, Model, Side

#: The log odds that a finished battle counts for in a look-ahead, whose dice were only likely.
DECIDED = 6.0


class Signs(Model):
    """What tells of one side's chance; or, in data/ai/outlook.toml, what each counts for."""

    share: float
    strength: float
    numbers: float
    fallen: float
    actions: float
    initiative: float
    danger: float
    hero_points: float
    spells: float
    points: float
    grip: float
    match_point: float
    leader: float
    leader_danger: float
    #: The share of the rounds left that its runners need to reach the exit.
    lateness: float
    survival: float


def blue_view(battle: Battle) -> View:
    return View(battle, fitted(Weights, "veteran"), battle.fighters[0])


def win_chance(battle: Battle) -> float:
    """Blue's. A draw counts a half."""
    if battle.ending:
        return {"blue": 1.0, None: 0.5, "amber": 0.0}[battle.ending.winner]
    return chance_at(log_odds(battle))


def chance_at(odds: float) -> float:
    return 1 / (1 + exp(-odds))


def log_odds(battle: Battle, credit: float = 0.0) -> float:
    """For blue, if it were better off by `credit` warriors."""
    if battle.ending:
        return DECIDED * (2 * win_chance(battle) - 1) + credit
    weights = structs.astuple(fitted(Signs, "outlook"))
    return float(sum([weight * lead for weight, lead in zip(weights, leads(battle, credit), strict=True)]))


def leads(battle: Battle, credit: float = 0.0) -> list[float]:
    """Blue's signs, less amber's."""
    view = blue_view(battle)
    if stakes := battle.stakes():  # the action is paid for, and its blow is still to come
        credit += sum(expected(view, each) for each in stakes) / len(stakes)
    blue, amber = (structs.astuple(_signs(view, side, credit * (side == "blue"))) for side in SIDES)
    return [ours - theirs for ours, theirs in zip(blue, amber, strict=True)]


def _signs(view: View, side: Side, credit: float) -> Signs:
    world, goals = view.world, view.world.goals
    able = [each for each in world.present[side] if each.condition.able]
    total = 0.2 + sum([view.value(each) for each in world.fighters])
    scale, strength = sqrt(total), credit + sum([view.value(each) for each in able])
    strength += sum([view.worth(each) for each in world.fighters if each.side == side and _escaped(each)])
    order = [fighter for _, fighter in view.battle.order() if fighter.condition.able]
    to_go = max(1, (goals.points_to_win or 0) - world.score[side])
    margins = [holders(world, side, mask) - holders(world, OTHER[side], mask) for mask, _ in goals.grounds]
    grip = sum([aims.GRIP[min(3, margin)] for margin in margins if margin > 0]) / max(1, len(margins))
    leader = world.fighters[goals.quarry[OTHER[side]]] if OTHER[side] in goals.quarry else None
    at_risk = leader if leader and leader.condition.able else None
    turns = [aims.turns_to_exit(view, each) for each in aims.runners(view, side)]
    return Signs(
        share=strength / total,
        strength=strength / scale,
        numbers=holders(world, side) / scale,
        fallen=sum([view.worth(each) for each in world.present[side] if not each.condition.able]) / total,
        actions=sum([view.value(each) * each.actions.left for each in able]) / (world.rules.actions * total),
        initiative=sum(
            [
                view.value(each) * each.actions.left / (1 + place)
                for place, each in enumerate(order)
                if each.side == side
            ]
        )
        / (world.rules.actions * total),
        danger=sum([min(view.danger(each), view.value(each)) for each in able]) / total,
        hero_points=sum([each.actions.hero_points for each in able]) / total,
        spells=sum(
            [
                view.value(each) * (effect.amount * _SPELLS.get(effect.name, 0.0))
                for each in able
                for effect in each.effects.active
            ]
        )
        / total,
        points=1 / to_go if world.score[side] else 0.0,
        grip=grip,
        match_point=grip / to_go**2,
        leader=1 - view.value(at_risk) / view.worth(at_risk) if at_risk else 0.0,
        leader_danger=min(1.0, view.danger(at_risk) / view.value(at_risk)) if at_risk else 0.0,
        lateness=min(1.0, max(turns, default=0.0) / (1 + aims.rounds_left(view))) ** 2,
        survival=1 / (1 + aims.rounds_left(view)) if goals.survivor == side else 0.0,
    )


def _escaped(fighter: Fighter) -> bool:
    return "escaped" in fighter.condition.states


#: What a point of each lasting spell does for a warrior, next to the others.
_SPELLS = {"boon": 1.0, "bane": -1.0, "ward": 0.3}
