"""Turns what the player points at into commands, and shows what they would do before any is given."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import islice, takewhile
from typing import NamedTuple

from game.battle.actions import MOVE, abilities
from game.battle.actions.ability import AbilityAction
from game.battle.actions.base import Action, Offer
from game.battle.battle import Battle
from game.battle.commands import Act, Command, EndTurn, Move, Use
from game.battle.decisions import Barred, Refusal, Unmet
from game.battle.events import Acted, Event, Lapsed, RoundBegan, TurnBegan
from game.battle.fighter import Fighter
from game.battle.reach import Reach
from game.content.formulas import names_in
from game.content.vocabulary import BETWEEN, OTHER_, PLACE
from game.hexes.grid import Hex, Mask, hexes_in, mask_of
from game.language import _
from game.narration.prospects import prospect, summary
from game.narration.refusals import refusal_text
from game.narration.words import prose
from game.ui.battle.foresight import Foresight, foresight
from game.ui.battle.instincts import natural
from game.ui.battle.slots import Slot, slots_of

MOST_APPROACHES = 14  # the cheapest hexes from which an action is tried
NO_TARGET = -1
#: What a Move can change, of all that a formula can ask.
_CHANGED_BY_MOVING = {*PLACE, *BETWEEN, "moves"}


class Plan(NamedTuple):
    action: Action
    #: Empty if it cannot be done.
    commands: tuple[Command, ...] = ()
    refusal: str = ""
    way: Reach = Reach()
    #: In actions.
    price: int = 0
    #: What the Moves alone lead to; and the foes whose reactions they set off, with what may come of those.
    on_the_way: str = ""
    watchers: tuple[int, ...] = ()
    danger: str = ""
    foreseen: Foresight | None = None
    offer: Offer | None = None
    #: The hexes that it could be done from, the best first.
    approaches: tuple[Hex, ...] = ()
    #: Its Moves alone end the turn.
    ends_turn: bool = False

    @property
    def final(self) -> bool:
        """Whether Undo may not be able to take it back."""
        return bool(self.foreseen or self.watchers or self.ends_turn)


class Planner:
    """For one decision of one warrior's turn."""

    def __init__(self, battle: Battle, actor: Fighter) -> None:
        self.battle, self.actor = battle, actor
        #: With none chosen, the target suggests the action.
        self.chosen: Action | None = None
        self.spend = self.direction = 0
        #: With none set, a ready spell's is its own, and any other action's is halfway up.
        self.level: int | None = None
        #: Whether every spell was asked for, and not one that is ready.
        self.browsing = False
        self.approach: Hex | None = None
        #: Which is meant, where a fallen warrior lies under another.
        self.meant: int | None = None
        self._plans: dict[object, Plan] = {}
        self._approaches: dict[tuple[Action, int], tuple[Hex, ...]] = {}
        self._reachable: dict[tuple[Action, int], bool] = {}
        self._barred: dict[Action, str | None] = {}

    @cached_property
    def reach(self) -> Mapping[Hex, Reach]:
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
    def slots(self) -> list[Slot]:
        return slots_of(self.battle, self.actor)

    def slot_of(self, action: Action) -> Slot:
        """A ready spell's own, though it is in the builder too."""
        return next(slot for slot in reversed(self.slots) if action in slot.actions)

    @cached_property
    def spells(self) -> list[AbilityAction]:
        return [action for action in abilities(self.actor.loadout) if action.ability.mode]

    @property
    def ability(self) -> AbilityAction | None:
        """What is chosen, unless that is a Move."""
        return self.chosen if isinstance(self.chosen, AbilityAction) else None

    @property
    def shows_spells(self) -> bool:
        """Whether the builder has every spell, and not only the action that is chosen."""
        chosen = self.ability
        return bool(chosen and chosen.ability.mode and (self.browsing or not chosen.ability.ready))

    @property
    def untargeted(self) -> bool:
        """Whether what is chosen has a plan wherever the player points."""
        return bool(self.chosen and self.chosen.aims_at == "nothing")

    def levels(self, action: AbilityAction) -> range:
        """Those that can be paid for."""
        return action.offer(self.battle.world, self.actor, ()).levels

    def level_of(self, action: AbilityAction) -> int:
        levels, wanted = self.levels(action), self.level or self.usual_level(action)
        return max(levels[0], min(levels[-1], wanted))

    def usual_level(self, action: AbilityAction) -> int:
        levels, wanted = self.levels(action), action.ability.ready or (action.levels[-1] + 1) // 2
        return max(levels[0], min(levels[-1], wanted))

    def adopt(self, act: Act) -> None:
        """Sets everything as that act has it."""
        self.chosen = self.battle.action(self.actor, act.action)
        self.spend, self.approach = act.spend, self.actor.position.hex
        self.meant = act.target if self.chosen.aims_at == "warrior" else None
        if isinstance(act, Use):
            self.level, self.direction = act.level or self.level, act.direction

    def barred(self, action: Action) -> str | None:
        """Why the action cannot be taken, from here or after moving."""
        if action not in self._barred:
            why = self.battle.why_not(action)
            if why and isinstance(action, AbilityAction) and self._can_be_taken_elsewhere(action):
                why = None
            self._barred[action] = self._refused(action, why).refusal if why else None
        return self._barred[action]

    def can_reach(self, action: AbilityAction, target: int) -> bool:
        if (action, target) not in self._reachable:
            self._reachable[action, target] = any(self._tried(action, target, self._starts(action, target)))
        return self._reachable[action, target]

    def candidates(self, action: AbilityAction) -> list[int]:
        """The warriors that the action is meant for, however far away: the able and the near first."""
        world, actor = self.battle.world, self.actor
        fit = [
            each
            for each in action.candidates(world, actor)
            if self._may_pass(action.unfit(world, actor, each))
        ]
        return self.nearest_first(fit)

    def nearest_first(self, fighters: list[Fighter]) -> list[int]:
        def rank(each: Fighter) -> tuple[bool, bool, int]:
            away = self.battle.board.distance(self.actor.position.hex, each.position.hex)
            return each.side == self.actor.side, not each.status.able, away

        return [each.number for each in sorted(fighters, key=rank)]

    def plan(self, spot: Hex | None) -> Plan | None:
        """For pointing at that hex. None where there is nothing to do but look."""
        if spot is None and not self.untargeted:
            return None
        key = spot, self.chosen, self.spend, self.level, self.direction, self.approach, self.meant
        if key not in self._plans and (plan := self._plan(spot)):
            self._plans[key] = plan
        return self._plans.get(key)

    def _plan(self, spot: Hex | None) -> Plan | None:
        action = self.ability
        if action and self.untargeted:
            # Pointing says where it is done from.
            pointed = self.approach is None and spot in self._starts(action, NO_TARGET)
            usable = pointed and spot is not None and any(self._tried(action, NO_TARGET, [spot]))
            return self._attempt(action, NO_TARGET, spot if usable else None)
        assert spot is not None
        here = [each for each in self.battle.fighters if each.status.present and each.position.hex == spot]
        here.sort(key=lambda each: (each.number != self.meant, not each.status.able))
        if action:
            if action.aims_at == "hex":
                return self._attempt(action, spot)
            fit = self.candidates(action)
            target = next((each for each in here if each.number in fit), here[0] if here else None)
            return self._attempt(action, target.number) if target else None
        if here and not self.chosen and (likely := natural(self.actor, here[0])):
            plans = (self._attempt(each, here[0].number) for each in likely)
            if plan := next((plan for plan in plans if plan.commands), None):
                return plan
            if here[0].status.able:
                return self._attempt(likely[0], here[0].number)
        return None if any(each.status.able for each in here) else self._walk(spot)

    def _walk(self, spot: Hex) -> Plan:
        if spot not in self.reach:
            why = self.battle.refusal(Move(spot)) or "too_far"
            return self._refused(MOVE, "too_far" if why == "engaged" and self.actor.actions.left > 1 else why)
        return self._walked(self.reach[spot])

    def _walked(self, way: Reach) -> Plan:
        battle, actor, moves = self.battle, self.actor, tuple(map(Move, way.stops))
        if not moves:
            return Plan(MOVE)
        with battle.having_walked(way.stops) as events:
            own = list(takewhile(lambda event: not isinstance(event, TurnBegan | RoundBegan), events))
            engaged = actor.status.able and battle.world.engaged(actor)
            told = ", ".join(
                filter(
                    None, [summary(battle, _its_own(own, actor.number), actor.number), _("Engaged") * engaged]
                )
            )
            ends = len(own) < len(events) or not battle.pending or battle.pending.kind != "turn"
        watchers = _watchers(own)
        danger = prose(*self._dangers(way.stops)) if watchers else ""
        return Plan(MOVE, moves, "", way, len(moves), told, watchers, danger, ends_turn=ends)

    def _dangers(self, stops: tuple[Hex, ...]) -> Iterator[str]:
        battle = self.battle
        for made, move in enumerate(map(Move, stops)):
            with battle.having_walked(stops[:made]):
                allowed = battle.actor is self.actor and not battle.refusal(move)
                danger = prospect(battle, battle.forecast(move)).columns[0].reaction if allowed else ""
            yield danger

    def _attempt(self, action: AbilityAction, target: int, start: Hex | None = None) -> Plan:
        """From `start`, or else from the hex that was chosen, or else from the best."""
        battle, world, actor = self.battle, self.battle.world, self.actor
        if not (approaches := self._best_starts(action, target)):
            return self._refused(action, self._why_not(action, target))
        if start is None:
            start = self.approach if self.approach in approaches else approaches[0]
        walk = self._walked(self.reach[start])
        with battle.having_walked(walk.way.stops):
            offer = action.offer(world, actor, (target,))
            spend, direction = min(self.spend, offer.spends[-1]), self.direction % len(offer.directions)
            act = action.command(target, spend, self.level_of(action), direction)
            foreseen = foresight(battle, battle.forecast(act))
            if actor.actions.left == action.price and (burns := battle.forecast(EndTurn())[0].certain):
                foreseen = foreseen._replace(ending=summary(battle, battle.foresee(burns), actor.number))
        return walk._replace(
            action=action,
            commands=(*walk.commands, act),
            price=walk.price + action.price,
            foreseen=foreseen,
            offer=offer,
            approaches=approaches,
        )

    def _why_not(self, action: AbilityAction, target: int) -> Refusal:
        world, actor = self.battle.world, self.actor
        return action.refusal(world, actor) or action.misaimed(world, actor, target) or "too_far"

    def _best_starts(self, action: AbilityAction, target: int) -> tuple[Hex, ...]:
        if (action, target) not in self._approaches:
            ranks = {}
            tried = self._tried(action, target, self._starts(action, target))
            for start, act in list(islice(tried, MOST_APPROACHES)):
                way = self.reach[start]
                with self.battle.having_walked(way.stops) as events:
                    check = self.battle.forecast(act)[0].check
                edge = check.edge if check else 0
                ranks[start] = len(way.stops), len(_watchers(events)), way.burn, -edge, way.cost
            self._approaches[action, target] = tuple(sorted(ranks, key=ranks.__getitem__))
        return self._approaches[action, target]

    def _starts(self, action: AbilityAction, target: int | None) -> list[Hex]:
        """The hexes that are worth trying it from this turn, the cheapest first. None is any target."""
        battle, actor, within = self.battle, self.actor, self._reached
        if not self._may_pass(action.refusal(battle.world, actor)):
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

    def _tried(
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

    def _can_be_taken_elsewhere(self, action: AbilityAction) -> bool:
        if action.aims_at == "warrior":
            return any(self.can_reach(action, each) for each in self.candidates(action))
        return any(self._tried(action, None, self._starts(action, None)))

    def _may_pass(self, refusal: Refusal | None) -> bool:
        """Whether a Move could put an end to it."""
        match refusal:
            case Unmet(clause):
                return any(name.removeprefix(OTHER_) in _CHANGED_BY_MOVING for name in names_in(clause))
            case Barred(by):
                return any(each.id == by for each in self.actor.loadout.ground)
        return refusal is None

    def _refused(self, action: Action, why: Refusal) -> Plan:
        return Plan(action, refusal=refusal_text(self.battle, why, action.id))


def _watchers(events: list[Event]) -> tuple[int, ...]:
    return tuple(event.who for event in events if isinstance(event, Acted) and event.free == "reaction")


def _its_own(events: list[Event], mover: int) -> list[Event]:
    """What a Move leads to, without the foes' reactions, which have a warning to themselves."""
    told = (event for event in events if not isinstance(event, Acted))
    return [event for event in told if not (isinstance(event, Lapsed) and event.who != mover)]
