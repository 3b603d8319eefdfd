"""Turns what the player points at into commands, and shows what they would do before any is given."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice, takewhile
from typing import NamedTuple

from game.battle.actions import ACTIONS, action_of
from game.battle.actions.base import Action, CheckedAction, Offer
from game.battle.actions.spells import Casting
from game.battle.battle import Battle
from game.battle.commands import AnyDeed, Cast, Command, EndTurn, Move
from game.battle.decisions import Refusal
from game.battle.events import RoundBegan, TurnBegan
from game.battle.fighter import Fighter
from game.battle.reach import Reach
from game.hexes.grid import Hex, Mask, hexes_in, mask_of
from game.narration.actions import refusal_text
from game.narration.prospects import Prospect, prospect, summary

MOVE = ACTIONS["move"]
MOST_APPROACHES = 14  # the cheapest hexes from which an attack is tried


class Plan(NamedTuple):
    action: Action
    #: Empty if it cannot be done.
    commands: tuple[Command, ...] = ()
    refusal: str = ""
    way: Reach = Reach()
    #: In actions.
    price: int = 0
    #: What the Moves alone lead to.
    on_the_way: str = ""
    prospect: Prospect | None = None
    offer: Offer | None = None
    #: The hexes that it could be done from, the best first.
    approaches: tuple[Hex, ...] = ()
    #: It rolls dice or ends the turn, so Undo may not be able to take it back.
    final: bool = False


class Planner:
    """For one decision of one warrior's turn."""

    def __init__(self, battle: Battle, actor: Fighter) -> None:
        self.battle, self.actor = battle, actor
        #: With none chosen, the target suggests the action.
        self.chosen: Action | None = None
        self.spend = self.direction = 0
        self.level = (actor.sheet.warrior.skills.magic + 1) // 2
        self.approach: Hex | None = None
        #: Which is meant, where a fallen warrior lies under another.
        self.meant: int | None = None
        self._plans: dict[object, Plan] = {}
        self._approaches: dict[tuple[Action, int], tuple[Hex, ...]] = {}
        self._reachable: dict[tuple[Action, int], bool] = {}
        self._barred: dict[Action, str | None] = {}

    @cached_property
    def reach(self) -> dict[Hex, Reach]:
        moves = 0 if MOVE.refusal(self.battle.world, self.actor) else self.actor.actions.left
        return self.battle.reach(self.actor, moves)

    @cached_property
    def _reached(self) -> Mask:
        return mask_of(self.reach)

    @cached_property
    def bands(self) -> dict[int, Mask]:
        """The hexes that take one Move, then two, and so on. An ally makes no hole in a band."""
        if len(self.reach) == 1:
            return {}
        moves = {spot: max(1, len(way.stops)) for spot, way in self.reach.items()}
        for spot in hexes_in(self.battle.world.standing[self.actor.side]):
            if around := [moves[each] for each in self.battle.board.neighbours(spot) if each in self.reach]:
                moves.setdefault(spot, min(around))
        return {
            count: mask_of(spot for spot in moves if moves[spot] == count)
            for count in sorted({*moves.values()})
        }

    @cached_property
    def spells(self) -> list[Casting]:
        return [action for action in self.battle.actions(self.actor) if isinstance(action, Casting)]

    def adopt(self, deed: AnyDeed) -> None:
        """Sets everything as that deed has it."""
        self.chosen, self.spend, self.approach = action_of(deed), deed.spend, self.actor.position.hex
        self.meant = deed.target if self.chosen.aims_at == "warrior" else None
        if isinstance(deed, Cast):
            self.level, self.direction = deed.level, deed.direction

    def barred(self, action: Action) -> str | None:
        """Why the action cannot be taken, from here or after moving."""
        if action not in self._barred:
            why = self.battle.why_not(action)
            if why in ("no_target", "engaged") and any(
                self.can_reach(action, each) for each in self.candidates(action)
            ):
                why = None
            self._barred[action] = why and refusal_text(why, self.battle.rules, action.id)
        return self._barred[action]

    def can_reach(self, action: Action, target: int) -> bool:
        if (action, target) not in self._reachable:
            self._reachable[action, target] = any(self._spots(action, target))
        return self._reachable[action, target]

    def candidates(self, action: Action) -> list[int]:
        """The warriors that the action is meant for, however far away: the able and the near first."""
        if not isinstance(action, CheckedAction) or action.aims_at != "warrior":
            return []
        world, actor = self.battle.world, self.actor
        fit = [each for each in action.candidates(world, actor) if not action.unfit(world, actor, each)]
        fit.sort(
            key=lambda each: (
                each.side == actor.side,
                not each.status.able,
                self._distance(each.position.hex),
            )
        )
        return [each.number for each in fit]

    def plan(self, spot: Hex | None) -> Plan | None:
        """For pointing at that hex. None where there is nothing to do but look."""
        if spot is None:
            return None
        key = spot, self.chosen, self.spend, self.level, self.direction, self.approach, self.meant
        if key not in self._plans and (plan := self._plan(spot)):
            self._plans[key] = plan
        return self._plans.get(key)

    def _plan(self, spot: Hex) -> Plan | None:
        here = [each for each in self.battle.fighters if each.status.present and each.position.hex == spot]
        here.sort(key=lambda each: (each.number != self.meant, not each.status.able))
        if self.chosen and self.chosen is not MOVE:
            if self.chosen.aims_at == "hex":
                return self._attempt(self.chosen, spot, spot)
            fit = self.candidates(self.chosen)
            target = next((each for each in here if each.number in fit), here[0] if here else None)
            return self._attempt(self.chosen, target.number, spot) if target else None
        if here and not self.chosen:
            plans = [self._attempt(action, here[0].number, spot) for action in self._natural(here[0])]
            if plans and (here[0].status.able or plans[0].commands):
                return next((plan for plan in plans if plan.commands), plans[0])
        return None if any(each.status.able for each in here) else self._walk(spot)

    def _natural(self, target: Fighter) -> list[Action]:
        """What pointing at that warrior most likely means."""
        if target.side == self.actor.side:
            meant = (
                ["aid"]
                if target.health.points <= 0
                else ["rally"]
                if "broken" in target.status.states
                else []
            )
        else:
            meant = ["shoot", "cast_attack", "strike", "taunt"] if target.status.able else []
        return [ACTIONS[name] for name in meant if ACTIONS[name] in self.battle.actions(self.actor)]

    def _walk(self, spot: Hex) -> Plan:
        if spot not in self.reach:
            why = self.battle.refusal(Move(spot)) or "too_far"
            return self._refused(MOVE, "too_far" if why == "engaged" and self.actor.actions.left > 1 else why)
        way = self.reach[spot]
        moves = tuple(map(Move, way.stops))
        with self.battle.supposing(*moves):
            final = (
                self.battle.actor is not self.actor
                or not self.battle.pending
                or self.battle.pending.kind != "turn"
            )
        return Plan(MOVE, moves, way=way, price=len(moves), on_the_way=self._on_the_way(moves), final=final)

    def _attempt(self, action: Action, target: int, spot: Hex) -> Plan:
        battle = self.battle
        if (action, target) not in self._approaches:
            ranked = sorted(islice(self._spots(action, target), MOST_APPROACHES), key=lambda found: found[0])
            self._approaches[action, target] = tuple(start for _, start in ranked)
        if not (approaches := self._approaches[action, target]):
            why = action.refusal(battle.world, self.actor) or action.objection(
                battle.world, self.actor, target
            )
            return self._refused(action, why or "too_far")
        way = self.reach[self.approach if self.approach in approaches else approaches[0]]
        moves = tuple(map(Move, way.stops))
        on_the_way = self._on_the_way(moves)
        with battle.supposing(*moves):
            offer = action.offer(battle.world, self.actor, (target,))
            level = max(offer.levels[0], min(offer.levels[-1], self.level))
            deed = action.command(
                target, min(self.spend, offer.spends[-1]), level, self.direction % len(offer.directions)
            )
            foreseen = prospect(battle, battle.forecast(deed))
            if self.actor.actions.left == action.price(battle.world) and (
                burns := battle.forecast(EndTurn())[0].certain
            ):
                ending = f"{summary(battle, battle.foresee(burns), self.actor.number)} as the turn ends"
                foreseen = foreseen._replace(costs=", ".join(filter(None, [foreseen.costs, ending])))
        price = len(moves) + action.price(battle.world)
        return Plan(
            action, (*moves, deed), "", way, price, on_the_way, foreseen, offer, approaches, final=True
        )

    def _spots(self, action: Action, target: int) -> Iterator[tuple[tuple[int, ...], Hex]]:
        """The hexes from which the action can be taken this turn, the cheapest first, each with its rank."""
        battle, world, actor = self.battle, self.battle.world, self.actor
        if not isinstance(action, CheckedAction) or action.refusal(world, actor) not in (None, "engaged"):
            return
        aim = target if action.aims_at == "hex" else battle.fighters[target].position.hex
        spare, radius = actor.actions.left - action.price(world), action.radius(world, actor)
        near = [
            (len(way.stops), way.burn, way.cost, start)
            for start in hexes_in(battle.board.within(aim, radius) & self._reached)
            if len((way := self.reach[start]).stops) <= spare
        ]
        for moves, burn, cost, start in sorted(near):
            if not battle.board.sees(start, aim):
                continue
            with battle.supposing(*map(Move, self.reach[start].stops)):
                ready = battle.actor is actor and actor.position.hex == start
                deed = action.command(target, 0, action.offer(world, actor, ()).levels[0], 0)
                check = battle.forecast(deed)[0].check if ready and not battle.refusal(deed) else None
            if check:
                yield (moves, burn, -check.edge, cost), start

    def _on_the_way(self, moves: tuple[Move, ...]) -> str:
        if not moves:
            return ""
        with self.battle.supposing(*moves) as events:
            own = list(takewhile(lambda event: not isinstance(event, TurnBegan | RoundBegan), events))
            engaged = self.actor.status.able and self.battle.world.engaged(self.actor)
            return ", ".join(
                filter(None, [summary(self.battle, own, self.actor.number), "Engaged" * engaged])
            )

    def _refused(self, action: Action, why: Refusal) -> Plan:
        return Plan(action, refusal=refusal_text(why, self.battle.rules, action.id))

    def _distance(self, spot: Hex) -> int:
        return self.battle.board.distance(self.actor.position.hex, spot)
