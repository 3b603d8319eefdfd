"""What can be done from where the warrior stands, each deed valued by its own forecast."""

from collections.abc import Iterator
from operator import itemgetter

from msgspec import structs

from game.ai.appraisal import expected
from game.ai.plans import Opening
from game.ai.view import View
from game.battle.actions import ACTIONS, action_of
from game.battle.commands import AnyDeed, Shove
from game.battle.fighter import Fighter

Option = tuple[float, AnyDeed]
by_value = itemgetter(0)

#: An attack whose rough promise is under this share of the best one's is not worth a forecast.
SHORTLIST = 0.6
MOST_FORECASTS = 3


def valued(view: View, deed: AnyDeed) -> Option:
    """Supposing that the defender gives the answer that suits it best."""
    forecasts = view.battle.forecast(deed)
    if len(forecasts) == 1:
        return expected(view, forecasts[0]), deed
    opposed, taken = forecasts
    return min(expected(view, opposed) + view.weights.tempo, expected(view, taken)), deed


def with_spend(view: View, option: Option) -> Option:
    """With as much Effort, or as many Advantages, as pay."""
    action = action_of(option[1])
    most = action.offer(view.world, view.me, ()).spends[-1]
    # Each point of Effort is as good as the last, while each Advantage adds less.
    for spend in range(1, most + 1) if view.rules.spending == "advantages" else [most] * bool(most):
        dearer = valued(view, structs.replace(option[1], spend=spend))
        if dearer[0] <= option[0]:
            break
        option = dearer
    return option


def attacks(view: View, found: list[Opening]) -> Iterator[Option]:
    here, best, tried = 1 << view.me.position.hex, 0.0, 0
    for opening in found:
        if opening.attack.spell or not opening.hexes & here:
            continue
        deed = opening.attack.action.command(opening.foe.number)
        best = max(best, opening.promise)
        promising = opening.promise >= SHORTLIST * best and tried < MOST_FORECASTS
        if (promising or (type(deed) is Shove and _precarious(view, opening))) and not view.battle.refusal(
            deed
        ):
            tried += 1
            yield valued(view, deed)


def _precarious(view: View, opening: Opening) -> bool:
    """The rough promise of a Shove leaves out where the push ends."""
    ground = view.land.hazards
    for hexes, _ in view.world.goals.grounds:
        ground |= hexes
    return bool(ground >> opening.foe.position.hex & 1) and not opening.foe.sheet.immovable


def support(view: View, barred: frozenset[str]) -> Iterator[Option]:
    battle, me = view.battle, view.me
    known = battle.actions(me)
    for name in ("rally", "aid", "parry", "breathe"):
        action = ACTIONS[name]
        if name not in barred and action in known and (offer := battle.offer(action)):
            targets = offer.targets
            if name == "rally":
                targets = [max(targets, key=lambda ally: _need_of_rally(view, battle.fighters[ally]))]
            yield from (valued(view, action.command(target)) for target in targets)


def _need_of_rally(view: View, ally: Fighter) -> float:
    return view.change(ally, "resolve", ally.resolve.points, ally.resolve.points + view.rules.rally_amount)
