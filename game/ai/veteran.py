"""The veteran: plans roughly where to stand, and picks what to do there from the forecasts."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from game.ai import aiming, options
from game.ai.aims import rounds_left
from game.ai.answering import answers
from game.ai.appraisal import appraise
from game.ai.openings import Opening, in_action, openings
from game.ai.options import TRIFLE, Option, by_value
from game.ai.plans import by_worth, plans
from game.ai.teamwork import Teamwork
from game.ai.view import View
from game.ai.waiting import is_better_to_wait
from game.ai.weights import Weights, fitted
from game.battle.actions import DELAY, HERO_POINT, MOVE, repertoire
from game.battle.actions.base import Action
from game.battle.battle import Battle
from game.battle.commands import Act, Command, Delay, EndTurn, Move, SpendHeroPoint
from game.battle.consequences import Lapse, Lose
from game.battle.loadout import Loadout
from game.caches import holds_rules


def _nothing(action: Action) -> bool:
    return False


@dataclass(frozen=True)
class Veteran:
    weights: Weights = field(default_factory=lambda: fitted(Weights, "veteran"))
    #: Whether it never takes an action.
    shuns: Callable[[Action], bool] = _nothing
    #: How it sees a battle.
    view: type[View] = View

    def __call__(self, battle: Battle) -> Command:
        pending = battle.pending
        assert pending and pending.who is not None
        view = self.view(battle, self.weights, battle.fighters[pending.who])
        return max(answers(view), key=by_value)[1] if pending.kind == "answer" else self._turn(view)

    def barred(self, view: View) -> frozenset[str]:
        return _shunned(self.shuns, view.me.loadout)

    def _turn(self, view: View) -> Command:
        battle, me = view.battle, view.me
        value, act = self.best(view)
        if type(act) in (Move, EndTurn) and DELAY.id not in self.barred(view) and is_better_to_wait(view):
            return Delay()
        if not me.actions.hero_points or HERO_POINT.id in self.barred(view):
            return act
        # An extra action serves as well last as first, and by then more is known.
        if me.actions.left < view.choices.dearest and not battle.refusal(SpendHeroPoint()):
            with battle.supposing(SpendHeroPoint()):
                gain = self.best(view)[0] - value
            if gain > self.weights.hero_point * self._prospects(view):
                return SpendHeroPoint()
        return act

    def _prospects(self, view: View) -> float:
        """How likely a better moment for a Hero Point is to come."""
        return min(1.0, rounds_left(view) / 3) * view.value(view.me) / view.worth(view.me)

    def best(self, view: View) -> Option:
        """The next act, and what it gains."""
        barred, choices = self.barred(view), view.choices
        for option in aiming.aimed(view, choices.free, barred) if choices.free else ():
            if option[0] > TRIFLE:
                return option
        move: Option = (0.0, EndTurn())
        if not view.me.actions.left or _has_stood_down(view):
            return move
        aimed = aiming.aimed(view, choices.aimed, barred) if choices.aimed else []
        if _has_chosen_its_place(view) and (fighting := _fighting_on(view, aimed, barred)):
            return fighting
        made, found = plans(view, barred, aimed)
        plan = max(made, key=by_worth)
        if (acts := plan.acts) and (gain := plan.value - made[0].value + _strain(view, acts[0])) > 0:
            move = gain, acts[0]
            if not plan.act_first:
                return _unhampering(view, aimed) or move
        return _from_here(view, found, aimed, barred) or move


def _has_stood_down(view: View) -> bool:
    """It guards itself only when it has nothing better to do."""
    done = view.me.actions.done
    return bool(done) and any(each.id == done[-1] for each in view.choices.stances)


def _has_chosen_its_place(view: View) -> bool:
    """What it has done this turn shows where it means to fight, so the other hexes need not be weighed again."""
    me, world = view.me, view.world
    moves = me.actions.done.count(MOVE.id)
    if world.goals.exits[me.side]:
        return False
    if me.actions.attacks:  # one who has stood to attack may mean its last action for a Move
        return moves > 0 or me.actions.left > 1
    if moves != 1:
        return moves > 1
    # A second Move may be meant to work round a foe, to take ground, or to reach the fallen.
    if world.engaged(me):
        return not view.choices.upside
    return (
        view.estimates.ranged(me.sheet)
        and world.bodies[me.side] == world.standing[me.side]
        and (not world.goals.grounds or any(each >> me.position.hex & 1 for each, _ in world.goals.grounds))
    )


def _fighting_on(view: View, aimed: list[Option], barred: frozenset[str]) -> Option | None:
    """The best act from here, unless its best attack is a step away, or that act would cost it its Move."""
    me, here = view.me, view.me.position.hex
    found = openings(view, 1 << here | (view.board.touching[here] if view.world.engaged(me) else 0), barred)
    is_placed = found and (found[0].hexes & in_action(view, found)) >> here & 1
    if not (is_placed and (option := _from_here(view, found, aimed, barred))):
        return None
    spares_one = view.battle.action(me, option[1].action).price < me.actions.left
    return option if spares_one or MOVE.id in me.actions.done else None


def _from_here(
    view: View, found: list[Opening], aimed: list[Option], barred: frozenset[str]
) -> Option | None:
    """The best act that is worth an action."""
    here = [*options.attacks(view, found), *aimed]
    value, act = max(here, key=by_value, default=(0.0, None))
    # A guard serves as well last as first.
    later = act and value > TRIFLE and view.battle.action(view.me, act.action).price < view.me.actions.left
    others = view.choices.helps if later else view.choices.helps + view.choices.stances
    option = max([*here, *aiming.aimed(view, others, barred, max(0.0, value))], key=by_value, default=None)
    return options.with_spend(view, option) if option and option[0] > TRIFLE else None


@holds_rules
@lru_cache(4096)
def _shunned(shuns: Callable[[Action], bool], loadout: Loadout) -> frozenset[str]:
    return frozenset(action.id for action in repertoire(loadout).values() if shuns(action))


def _unhampering(view: View, aimed: list[Option]) -> Option | None:
    """What ends a condition that slows it, if that is worth an action and leaves one to Move with."""
    me, world = view.me, view.world
    for value, act in aimed if me.loadout.amounts else ():
        action = view.battle.action(me, act.action)
        if value <= TRIFLE or action.price >= me.actions.left or action.rolls:
            continue
        if any(type(each) is Lapse and _slows(view, each) for each in action.certain(world, me, act)):
            return value, act
    return None


def _slows(view: View, ended: Lapse) -> bool:
    amount = view.me.loadout.amounts.get(ended.name, 0) * (ended.who == view.me.number)
    return (
        bool(amount) and view.influence(view.me, view.world.book.conditions[ended.name], amount).mobility < 0
    )


def _strain(view: View, act: Act) -> float:
    """What a Move costs that a plan leaves out."""
    if type(act) is not Move or view.me.actions.done.count(MOVE.id) < view.rules.free_moves:
        return 0.0
    certain = MOVE.certain(view.world, view.me, act)
    return appraise(view, tuple(each for each in certain if type(each) is Lose and each.cause == "sprint"))


VETERAN = Veteran()
#: The veteran with a plan for its side, which is what the champion starts from.
CAPTAIN = Veteran(view=Teamwork)
