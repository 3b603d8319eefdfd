"""The veteran: plans roughly where to stand, and picks what to do there from the forecasts."""

from dataclasses import dataclass, field

from game.ai import deeds, magic
from game.ai.aims import rounds_left
from game.ai.appraisal import appraise, expected
from game.ai.deeds import Option, by_value
from game.ai.plans import plans
from game.ai.view import View
from game.ai.weights import Weights, fitted
from game.battle.battle import Battle
from game.battle.commands import Command, EndTurn, Move, Oppose, PressOn, SpendHeroPoint, TakeHit
from game.battle.consequences import Lose

#: Less than this is not worth rolling for.
TRIFLE = 0.002


@dataclass(frozen=True)
class Veteran:
    weights: Weights = field(default_factory=lambda: fitted(Weights, "veteran"))
    #: The ids of actions that it never takes.
    barred: frozenset[str] = frozenset()

    def __call__(self, battle: Battle) -> Command:
        pending = battle.pending
        assert pending and pending.who is not None
        view = View(battle, self.weights, battle.fighters[pending.who])
        if pending.kind == "answer":
            return Oppose() if gain_by_opposing(view) > 0 else TakeHit()
        return self._turn(view)

    def _turn(self, view: View) -> Command:
        battle, me = view.battle, view.me
        if me.fatigue.level and not battle.refusal(PressOn()) and deeds.valued(view, PressOn())[0] > 0:
            return PressOn()
        value, deed = self.best(view) if me.actions.left else (0.0, EndTurn())
        # An extra action serves as well last as first, and by then more is known.
        may_be_heroic = me.actions.hero_points and me.actions.left <= bool(me.sheet.warrior.tradition)
        if may_be_heroic and "hero_point" not in self.barred and not battle.refusal(SpendHeroPoint()):
            with battle.supposing(SpendHeroPoint()):
                gain = self.best(view)[0] - value
            if gain > self.weights.hero_point * self._prospects(view):
                return SpendHeroPoint()
        return deed

    def _prospects(self, view: View) -> float:
        """How likely a better moment for a Hero Point is to come."""
        return min(1.0, rounds_left(view) / 3) * view.value(view.me) / view.worth(view.me)

    def best(self, view: View) -> Option:
        """The next deed, and what it gains."""
        spells = magic.spells(view, self.barred)
        made, found = plans(view, self.barred, max(map(by_value, spells), default=0.0))
        plan = max(made, key=by_value)
        move: Option = (0.0, EndTurn())
        if plan.stops:
            step = Move(plan.stops[0])
            if (gain := plan.value - made[0].value + _strain(view, step)) > 0:
                move = gain, step
                if not plan.act_first:
                    return move
        options = [*deeds.attacks(view, found), *deeds.support(view, self.barred), *spells]
        option = max(options, key=by_value, default=move)
        return deeds.with_spend(view, option) if option[0] > TRIFLE else move


def _strain(view: View, move: Move) -> float:
    """What a Move costs that a plan leaves out."""
    certain = view.battle.forecast(move)[0].certain
    return appraise(view, tuple(each for each in certain if type(each) is Lose and each.cause != "fire"))


def gain_by_opposing(view: View) -> float:
    """What opposing saves, now and against the attacker's next blows, less the action that it costs."""
    me, weights = view.me, view.weights
    opposed, taken = view.battle.stakes()
    attacker = view.world.fighters[opposed.who]
    saved = expected(view, opposed) - expected(view, taken)
    if view.rules.guard != "per_exchange":
        saved *= 1 + weights.guard * attacker.actions.left
    pools = attacker.health.points, attacker.stamina.points, attacker.resolve.points
    close, afar = view.lore.threats(me.sheet, attacker.sheet, *pools)
    spare = me.actions.left - view.rules.oppose_cost
    price = (weights.last_action, weights.second_action, weights.spare_action)[min(spare, 2)]
    if not view.world.engaged(me):
        price *= weights.action_at_large
    return saved - price * view.rules.oppose_cost * max(close[-1], afar[-1]) * view.value(attacker)


VETERAN = Veteran()
