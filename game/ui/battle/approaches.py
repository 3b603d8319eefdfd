"""The hexes that a warrior can walk to this turn, and from which of them an action can be taken."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from game.battle import areas
from game.battle.actions import MOVE
from game.battle.actions.ability import AbilityAction
from game.battle.actions.base import Action
from game.battle.battle import Battle
from game.battle.commands import Use
from game.battle.consequences import Lose
from game.battle.decisions import Barred, Refusal, Unmet
from game.battle.fighter import Fighter
from game.battle.forecasts import Forecast
from game.battle.moment import Moment
from game.battle.reach import Ways
from game.content.formulas import names_in
from game.content.vocabulary import BETWEEN, OTHER_, PLACE
from game.hexes.grid import Hex, hexes_in
from game.narration.headlines import LEAST_CHANCE
from game.ui.battle.hazards import Hazards
from game.ui.battle.plans import watchers_in

MOST_APPROACHES = 14  # the cheapest hexes from which an action is tried
#: What a Move can change, of all that a formula can ask.
_CHANGED_BY_MOVING = {*PLACE, *BETWEEN, "moves"}


class Approaches:
    """For one decision of one warrior's turn."""

    def __init__(self, battle: Battle, actor: Fighter) -> None:
        self.battle, self.actor = battle, actor
        self._best: dict[tuple[Action, int], tuple[Hex, ...]] = {}
        self._reachable: dict[tuple[Action, int], bool] = {}

    @cached_property
    def reach(self) -> Ways:
        moves = 0 if MOVE.refusal(self.battle.world, self.actor) else self.actor.actions.left
        return self.battle.reach(self.actor, moves)

    @cached_property
    def _hazards(self) -> Hazards:
        return Hazards(self.battle, self.actor)

    def fit(self, action: AbilityAction) -> list[Fighter]:
        """The warriors that the action is meant for, however far away."""
        world, actor = self.battle.world, self.actor
        return [
            each
            for each in action.candidates(world, actor)
            if self.may_pass(action.unfit(world, actor, each))
        ]

    def can_reach(self, action: AbilityAction, target: int) -> bool:
        if (action, target) not in self._reachable:
            self._reachable[action, target] = any(self.tried(action, target, self.starts(action, target)))
        return self._reachable[action, target]

    def best(self, action: AbilityAction, target: int) -> tuple[Hex, ...]:
        """The best first: where it stands, as a step is never forced on it; and then the safest, before the nearest."""
        if (action, target) not in self._best:
            catches = {start: self._catch(action, target, start) for start in self.starts(action, target)}
            first = {
                start: (catch <= 0, start != self.actor.position.hex, self._hazards.count(self.reach[start]))
                for start, catch in catches.items()
            }
            tried = self.tried(action, target, sorted(first, key=first.__getitem__))
            ranks = {}
            for start, act in list(islice(tried, MOST_APPROACHES)):
                way = self.reach[start]
                with self.battle.having_walked(way.stops) as events:
                    forecasts = self.battle.forecast(act)
                    check, deadly = forecasts[0].check, self._could_fall(forecasts)
                edge = check.edge if check else 0
                perils = len(watchers_in(self.battle, self.actor, events)), len(way.stops), way.burn
                ranks[start] = first[start], deadly, perils, -catches[start], -edge, way.cost
            self._best[action, target] = tuple(sorted(ranks, key=ranks.__getitem__))
        return self._best[action, target]

    def _could_fall(self, forecasts: list[Forecast]) -> bool:
        """To a counterblow, as one who strikes from further than the foe can reach does not.

        It only ranks hexes, so it does without an `Upshot`, which would play out every outcome from each.
        """
        actor = self.actor
        losses = (
            each
            for forecast in forecasts
            for outcome in forecast.outcomes
            for each in outcome.consequences
            if outcome.chance >= LEAST_CHANCE and type(each) is Lose and each.who == actor.number
        )
        return any(each.amount >= actor.pool(each.pool).points for each in losses)

    def _catch(self, action: AbilityAction, target: int, start: Hex) -> int:
        """How many its area would befall from there, less any of its own side that it is not meant for."""
        if not action.ability.area or action.aims_at == "hex":
            return 1
        world, actor = self.battle.world, self.actor
        there = start if action.aims_at == "nothing" else world.fighters[target].position.hex
        now = Moment(world, actor, actor, start, there, [], action.levels[0])
        caught = [each for each in areas.caught(action, now, areas.hexes(action, now)) if each.status.able]
        kind = action.ability.catches == "allies"
        return sum(1 if (each.side == actor.side) == kind else -1 for each in caught)

    def starts(self, action: AbilityAction, target: int | None) -> list[Hex]:
        """The hexes that are worth trying it from this turn, the cheapest first. None is any target."""
        battle, actor, within = self.battle, self.actor, self.reach.area
        if not self.may_pass(action.refusal(battle.world, actor)):
            return []
        if target is not None and action.aims_at != "nothing":
            aim = target if action.aims_at == "hex" else battle.fighters[target].position.hex
            # One who aims at itself takes its target along.
            if action.aims_at == "hex" or target != actor.number:
                within &= action.reach(battle.world, aim)
        spare = actor.actions.left - action.price
        near = [
            (len(way.stops), way.burn, way.cost, start)
            for start in hexes_in(within)
            if len((way := self.reach[start]).stops) <= spare
        ]
        return [start for *_, start in sorted(near)]

    def tried(
        self, action: AbilityAction, target: int | None, starts: list[Hex]
    ) -> Iterator[tuple[Hex, Use]]:
        """Those from which the rules allow it, each with its plainest act."""
        battle, actor = self.battle, self.actor
        for start in starts:
            with battle.having_walked(self.reach[start].stops):
                aims = action.targets(battle.world, actor)[:1] if target is None else [target]
                acts = [action.command(aim, 0, action.levels[0], 0) for aim in aims]
                there = battle.actor is actor and actor.position.hex == start
                allowed = [act for act in acts if there and not battle.refusal(act)]
            yield from ((start, act) for act in allowed)

    def can_be_taken(self, action: AbilityAction) -> bool:
        if action.aims_at == "warrior":
            return any(self.can_reach(action, each.number) for each in self.fit(action))
        return any(self.tried(action, None, self.starts(action, None)))

    def may_pass(self, refusal: Refusal | None) -> bool:
        """Whether a Move could put an end to it."""
        match refusal:
            case Unmet(clause):
                return any(name.removeprefix(OTHER_) in _CHANGED_BY_MOVING for name in names_in(clause))
            case Barred(by):
                return any(each.id == by for each in self.actor.loadout.ground)
        return refusal is None
