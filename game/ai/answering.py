"""How to meet a blow."""

from game.ai.appraisal import expected
from game.ai.estimates import pools_of
from game.ai.view import View
from game.battle.answers import Declared
from game.battle.commands import Answer, Oppose
from game.battle.fighter import Fighter


def answers(view: View) -> list[tuple[float, Answer]]:
    """Each with what it gains over the plainest: what it saves, now and later, less the action that it costs."""
    rules, stakes = view.rules, view.battle.stakes()
    attacker, declared = view.world.fighters[stakes[0].who], view.world.steps[-1]
    assert isinstance(declared, Declared)
    worths = {each.answer: expected(view, each) for each in stakes}
    plainest = min(stakes, key=lambda each: bool(each.opposed))
    # A guard that goes up saves as much again against the attacker's next blows, if it is near enough for any.
    guarded = worths.get(Oppose(), worths[plainest.answer]) - worths[plainest.answer]
    reach = view.board.in_reach(attacker.position.hex, view.estimates.range(attacker.sheet)[0])
    lasts = rules.guard != "per_exchange" and reach >> view.me.position.hex & 1
    guarded *= view.weights.guard * attacker.actions.left * lasts
    found = []
    for forecast in stakes:
        assert forecast.answer and forecast.check and forecast.check.target is not None
        gain = worths[forecast.answer] - worths[plainest.answer]
        if forecast.opposed and rules.oppose_cost:
            gain += guarded
        if cost := declared.price(view.world, forecast.answer):
            gain -= _price(view, view.world.fighters[forecast.check.target], attacker, cost)
        found.append((gain, forecast.answer))
    return sorted(found, key=lambda each: each[1] != plainest.answer)  # of equals, the first is taken


def _price(view: View, defender: Fighter, attacker: Fighter, cost: int) -> float:
    """What the actions that it pays would have been worth in its own turn."""
    weights = view.weights
    close, afar = view.estimates.threats(defender.sheet, attacker.sheet, pools_of(attacker))
    price = (weights.last_action, weights.second_action, weights.spare_action)[
        min(defender.actions.left - cost, 2)
    ]
    if not view.world.engaged(defender):
        price *= weights.action_at_large
    price *= view.value(defender) / view.worth(defender)  # one who is near its end may not last to its turn
    return price * cost * max(close[-1], afar[-1]) * view.value(attacker)
