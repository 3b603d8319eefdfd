"""The ways to play the rest of a turn that the champion thinks worth a look."""

from typing import NamedTuple

from game.ai import aiming, options
from game.ai.answering import answers
from game.ai.lookahead import Course
from game.ai.options import TRIFLE, by_value
from game.ai.plans import Plan, by_worth, plans
from game.ai.view import View
from game.battle.commands import Act, EndTurn, SpendHeroPoint

MOST_PLANS, MOST_ACTS = 14, 7
#: What is this much worse than the best by the veteran's reckoning, in warriors, is not tried.
HOPELESS, CLEAR_ANSWER = 0.5, 0.03


class Hunch(NamedTuple):
    #: How much worse than the best the veteran thinks it, in warriors.
    shortfall: float
    course: Course


def hunches(view: View) -> list[Hunch]:
    """The likeliest first."""
    battle = view.battle
    if battle.pending and battle.pending.kind == "answer":
        (best, _), *others = sorted(answers(view), key=by_value, reverse=True)
        return [Hunch(best - gain, Course(answer)) for gain, answer in others if best - gain < CLEAR_ANSWER]
    found = _with_actions(view) if view.me.actions.left else [Hunch(0.0, Course(EndTurn()))]
    if not battle.refusal(SpendHeroPoint()):
        found.append(Hunch(view.weights.hero_point * bool(view.me.actions.left), Course(SpendHeroPoint())))
    return sorted(found, key=by_value)


def _with_actions(view: View) -> list[Hunch]:
    """Each good act from here, staying put, and the Moves of each good plan."""
    aimed = aiming.aimed(view, view.choices.aimed, frozenset())
    later = aiming.aimed(view, view.choices.helps + view.choices.stances, frozenset())
    made, openings = plans(view, frozenset(), aimed, HOPELESS)
    found = sorted(
        [*options.every_attack(view, openings), *aimed, *later],
        key=by_value,
    )
    here = [options.with_spend(view, each) for each in reversed(found[-MOST_ACTS:]) if each[0] > TRIFLE]
    most, opener = max(here, key=by_value, default=(0.0, EndTurn()))
    best = max(made, key=by_worth).value
    staying = best - made[0].value
    moving = sorted((plan for plan in made[1:] if best - plan.value < HOPELESS), key=by_worth, reverse=True)
    return [
        Hunch(staying, Course(opener, rooted=True)),
        *(Hunch(staying + most - value, Course(act)) for value, act in here),
        *(Hunch(best - plan.value, _course(view, plan, opener)) for plan in moving[:MOST_PLANS]),
    ]


def _course(view: View, plan: Plan, opener: Act) -> Course:
    moves = plan.acts
    spare = view.me.actions.left - plan.price - view.battle.action(view.me, opener.action).price
    if plan.act_first and spare >= 0 and not isinstance(opener, EndTurn):
        return Course(opener, (*[None] * spare, *moves), rooted=True)
    return Course(moves[0], moves[1:], rooted=True)
