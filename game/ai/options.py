"""What can be done from where the warrior stands, each act valued by its own forecast."""

from collections.abc import Iterator
from operator import itemgetter

from msgspec import structs

from game.ai.appraisal import expected
from game.ai.openings import MOST_TRIED, SHORTLIST, Opening
from game.ai.view import View
from game.battle import forecasts
from game.battle.commands import Act, Use
from game.battle.consequences import Consequences

Option = tuple[float, Act]
by_value = itemgetter(0)

#: Less than this is not worth an action.
TRIFLE = 0.002
#: An attack that is worth less than this share of the best, as it would be made from here, gets no forecast.
CLOSE = 0.7


def valued(view: View, act: Act) -> Option:
    """Of an act that is legal, supposing that the defender gives the answer that suits it best."""
    found = forecasts.of_act(view.world, view.me, act)
    if len(found) == 1:
        return expected(view, found[0]), act
    tempo = view.weights.tempo * bool(view.rules.oppose_cost)
    known: dict[Consequences, float] = {}  # most results come to the same, whatever the answer
    return min([expected(view, each, known) + tempo * bool(each.opposed) for each in found]), act


def with_spend(view: View, option: Option) -> Option:
    """With as much Effort, or as many Advantages, as pay."""
    act = option[1]
    if type(act) is not Use or not (
        most := view.battle.action(view.me, act.action).offer(view.world, view.me, ()).spends[-1]
    ):
        return option
    best = (
        valued(view, act)[0]
        if view.battle.action(view.me, act.action).price != 1 and not act.level
        else option[0]
    )
    # Each point of Effort is as good as the last, while each Advantage adds less.
    for spend in range(1, most + 1) if view.rules.spending == "advantages" else [most]:
        value, dearer = valued(view, structs.replace(act, spend=spend))
        if value <= best:
            break
        best, option = value, (option[0] + value - best, dearer)
    return option


def attacks(view: View, found: list[Opening]) -> Iterator[Option]:
    """Those at one foe, with no level or direction to choose."""
    spot, here = view.me.position.hex, _simple(view, found)
    likely = [
        each
        for each in here
        if each.promise >= SHORTLIST * SHORTLIST * here[0].promise / max(1, here[0].attack.price)
    ]
    worths = (
        {each: each.worth(spot, each.attack.price) / max(1, each.attack.price) for each in likely}
        if len(likely) > 1
        else dict.fromkeys(likely, 1.0)
    )
    best = sorted(worths, key=worths.__getitem__, reverse=True)[:MOST_TRIED]
    for opening in here:
        action = opening.attack.action
        promising = opening in best and worths[opening] >= CLOSE * worths[best[0]]
        if promising or action.price != 1 or "use" in action.verbs or _precarious(view, opening):
            value, act = valued(view, action.command(opening.foe.number))
            yield value - (action.price - 1) * _spare_action(view, here) if action.price != 1 else value, act


def every_attack(view: View, found: list[Opening]) -> Iterator[Option]:
    """Of that kind, however little it promises."""
    for opening in _simple(view, found):
        yield valued(view, opening.attack.action.command(opening.foe.number))


def _simple(view: View, found: list[Opening]) -> list[Opening]:
    spot, left = view.me.position.hex, view.me.actions.left
    return [
        each
        for each in found
        if each.hexes >> spot & 1 and each.attack.action.is_simple and each.attack.price <= left
    ]


def _spare_action(view: View, here: list[Opening]) -> float:
    """What one more action would be worth, after an attack."""
    spot, later = view.me.position.hex, view.rules.repeat_penalty
    return max([0.0, *(each.worth(spot, 1, later) for each in here if each.attack.price == 1)])


def _precarious(view: View, opening: Opening) -> bool:
    """An opening's rough promise leaves out where a push ends."""
    if "push" not in opening.attack.action.verbs or "pushes" in opening.foe.loadout.ignores:
        return False
    ground = view.land.hazards
    for hexes, _ in view.world.goals.grounds:
        ground |= hexes
    return bool(ground >> opening.foe.position.hex & 1)
