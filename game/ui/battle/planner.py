"""Turns what the player points at into commands, and shows what they would do before any is given."""

from collections import defaultdict
from functools import cached_property
from itertools import islice

from game.art.palette import CREAM
from game.battle.actions import MOVE, abilities
from game.battle.actions.ability import AbilityAction
from game.battle.actions.base import Action
from game.battle.actions.movement import gait
from game.battle.battle import Battle
from game.battle.commands import Act, EndTurn, Move, SetActions, Use
from game.battle.decisions import Refusal
from game.battle.events import TurnBegan
from game.battle.fighter import Fighter
from game.battle.threat import watched_by, wounds
from game.content.model import OTHER
from game.hexes.grid import Hex, Mask, hexes_in, mask_of
from game.language import _, listed
from game.narration.refusals import refusal_text
from game.narration.summaries import summary
from game.narration.words import prose
from game.patience import break_off
from game.ui.battle.approaches import Approaches
from game.ui.battle.foresight import PROSPECT, foresight
from game.ui.battle.hazards import Hazard, over
from game.ui.battle.instincts import can_help, first_aid, is_rival, level_for, natural
from game.ui.battle.plans import Plan, walk
from game.ui.battle.slots import Slot, is_plain, slots_of

NO_TARGET = -1
#: Of the reasons why a warrior cannot be attacked, and of the actions for each.
MOST_TOLD = 3
#: Another attack is mentioned if it takes so many times the share of a pool, and this share more.
FAR_MORE, NOTICEABLE = 1.5, 0.1


class Planner:
    """For one decision of one warrior's turn."""

    def __init__(self, battle: Battle, actor: Fighter) -> None:
        self.battle, self.actor = battle, actor
        self.approaches = Approaches(battle, actor)
        #: With none chosen, the target suggests the action.
        self.chosen: Action | None = None
        self.spend = 0
        #: With none set, a push goes straight away from the warrior.
        self.direction: int | None = None
        #: With none set, it is the action's usual one.
        self.level: int | None = None
        #: Whether every spell was asked for, and not one that is ready.
        self.browsing = False
        self.approach: Hex | None = None
        #: Which is meant, where a fallen warrior lies under another.
        self.meant: int | None = None
        self._plans: dict[object, Plan] = {}
        self._rivals = defaultdict[int, dict[AbilityAction, Plan]](dict)
        self._barred: dict[Action, str | None] = {}

    @cached_property
    def one_move(self) -> Mask:
        """As far as one Move goes. An ally makes no hole in it."""
        rings, board = self.approaches.reach.rings, self.battle.board
        if not (len(rings) > 1 and rings[1]):
            return 0
        near, allies = rings[0] | rings[1], hexes_in(self.battle.world.standing[self.actor.side])
        return near | mask_of(spot for spot in allies if (board.touching[spot] & near).bit_count() > 3)

    @property
    def tended(self) -> Mask:
        """The hexes within one Move where an ally lies whom a click would help, and so is no Move."""
        lying = (
            each.position.hex for each in self.battle.world.present[self.actor.side] if not each.status.able
        )
        free = self.one_move & ~self.battle.world.standing[self.actor.side]
        plans = {spot: self.plan(spot) for spot in lying if free >> spot & 1}
        return mask_of(spot for spot, plan in plans.items() if plan and plan.action is not MOVE)

    @cached_property
    def is_held_up(self) -> bool:
        """Whether a foe beside it cuts its Move short, whatever else may forbid one."""
        _pace, halts, _barred = gait(self.battle.world, self.actor)
        return bool(self.actor.actions.left and halts >> self.actor.position.hex & 1)

    @cached_property
    def freeing(self) -> dict[Action, Mask]:
        """If it cannot Move, the actions that would put an end to that, each with all that it could then get to."""
        battle, actor, found = self.battle, self.actor, dict[Action, Mask]()
        for action in abilities(actor.loadout) if MOVE.hindrance(actor) else ():
            if is_plain(action) and not battle.why_not(action):
                left = actor.actions.left - action.price
                with battle.supposing(action.command()):
                    if not MOVE.hindrance(actor):
                        found[action] = battle.reach(actor, left).area
        return found

    @cached_property
    def overhead(self) -> list[Hazard]:
        """What is announced for the hex where the warrior stands."""
        return list(over(self.battle, self.actor, self.actor.position.hex))

    @cached_property
    def watched(self) -> dict[int, Mask]:
        """By foe, the free hexes within the warrior's reach where ending a Move would set off a reaction."""
        world = self.battle.world
        foes = world.present[OTHER[self.actor.side]] if world.book.has_watchers else []
        free = self.approaches.reach.area & ~world.occupied
        return {foe.number: hexes for foe in foes if (hexes := watched_by(world, foe) & free)}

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
        return level_for(self.battle, self.actor, action, self.level)

    def usual_level(self, action: AbilityAction) -> int:
        return level_for(self.battle, self.actor, action)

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
            if why and isinstance(action, AbilityAction) and self.approaches.can_be_taken(action):
                why = None
            self._barred[action] = self._refused(action, why).refusal if why else None
        return self._barred[action]

    def candidates(self, action: AbilityAction) -> list[int]:
        """The warriors that the action is meant for, however far away: the able and the near first."""
        return self.nearest_first(self.approaches.fit(action))

    def can_reach(self, action: AbilityAction, target: int) -> bool:
        return self.approaches.can_reach(action, target)

    def is_buried(self, fighter: Fighter) -> bool:
        """A fallen foe under one who stands. Pointing there means the one who can be seen."""
        if fighter.status.able or fighter.side == self.actor.side:
            return False
        standing = self.battle.world.standing
        return bool((standing["blue"] | standing["amber"]) >> fighter.position.hex & 1)

    def forgone(self, price: int) -> str:
        """Says so, if that many actions would end the turn with a free one not taken in it."""
        return self._forgone if price and price == self.actor.actions.left else ""

    @cached_property
    def _forgone(self) -> str:
        battle, actor = self.battle, self.actor
        unused = (each for each in abilities(actor.loadout) if each.id not in actor.actions.done)
        free = [each for each in unused if not (each.price or battle.why_not(each))]
        if not free:
            return ""
        with battle.supposing(SetActions(actor.number, 0)) as events:
            waits = battle.actor is actor and not any(isinstance(each, TurnBegan) for each in events)
        names = listed(each.ability.shown_name for each in free)
        return "" if waits else _("Ends the turn, with {free} unused").format(free=names)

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

    def stronger(self, plan: Plan) -> Plan | None:
        """Where pointing at a foe has suggested an attack, another as cheap that would do far more to it."""
        target = plan.foreseen.prospect.target if plan.foreseen else None
        if self.chosen or target is None or not (foe := self.battle.fighters[target]).status.able:
            return None
        tried = self._rivals[target]
        for action in natural(self.actor, foe):
            if action != plan.action and is_rival(action) and action not in tried:
                break_off(PROSPECT)
                tried[action] = self._attempt(action, target)
        plans = (each for each in tried.values() if 0 < each.price <= plan.price and _has_a_loss(each))
        best = max(plans, key=lambda each: _bite(each, foe), default=None)
        return best if best and _bite(best, foe) > FAR_MORE * _bite(plan, foe) + NOTICEABLE else None

    def _plan(self, spot: Hex | None) -> Plan | None:
        action = self.ability
        if action and self.untargeted:
            # Pointing says where it is done from.
            pointed = self.approach is None and spot in self.approaches.starts(action, NO_TARGET)
            usable = pointed and spot is not None and any(self.approaches.tried(action, NO_TARGET, [spot]))
            return self._attempt(action, NO_TARGET, spot if usable else None)
        assert spot is not None
        here = [each for each in self.battle.fighters if each.status.present and each.position.hex == spot]
        here.sort(
            key=lambda each: (each.number != self.meant, not each.status.able, not can_help(self.actor, each))
        )
        if action:
            if action.aims_at == "hex":
                return self._attempt(action, spot)
            fit = self.candidates(action)
            here = [each for each in here if each.number == self.meant or not self.is_buried(each)]
            target = next((each for each in here if each.number in fit), here[0] if here else None)
            return self._attempt(action, target.number) if target else None
        if here and not self.chosen and (likely := natural(self.actor, here[0])):
            refused = []
            for each in likely:
                if (plan := self._attempt(each, here[0].number)).commands:
                    return plan
                refused.append(plan)
            if here[0].status.able:
                return Plan(likely[0], refusal=self._reasons(refused))
        if any(each.status.able for each in here):
            return None
        plan, allies = self._walk(spot), [each for each in here if each.side == self.actor.side]
        if allies and plan.commands:
            return plan._replace(hazards=(self._underfoot(allies[0]), *plan.hazards))
        return plan

    def _underfoot(self, ally: Fighter) -> Hazard:
        """A click on a fallen ally may be meant as help. So a Move there is confirmed, and says why it is no more."""
        who, helps = self.battle.name(ally.number), natural(self.actor, ally) or first_aid(self.actor)
        if self.chosen or not helps or not (why := self._attempt(helps[0], ally.number).refusal):
            return Hazard("aid", _("{who} lies here").format(who=who), CREAM)
        words = _("{who} lies here. {action}: {why}")
        return Hazard("aid", words.format(who=who, action=helps[0].ability.shown_name, why=why), CREAM)

    def _reasons(self, refused: list[Plan]) -> str:
        """Each attack's own, as the one that was expected may not be the first."""
        alike: dict[str, list[str]] = {}
        for plan in refused:
            name = self.battle.world.book.actions[plan.action.id].shown_name
            alike.setdefault(plan.refusal, []).append(name)
        lines = (
            _("{action}: {why}").format(action=listed(names[:MOST_TOLD]), why=why)
            for why, names in alike.items()
        )
        return "\n".join(islice(lines, MOST_TOLD))

    def _walk(self, spot: Hex) -> Plan:
        if spot not in self.approaches.reach:
            why = self.battle.refusal(Move(spot)) or "too_far"
            plan = self._refused(MOVE, "too_far" if why == "engaged" and self.actor.actions.left > 1 else why)
            is_far = self.battle.board.distance(self.actor.position.hex, spot) > 1
            return plan._replace(held_up=is_far and self.is_held_up)
        return walk(self.battle, self.actor, self.approaches.reach[spot])

    def _attempt(self, action: AbilityAction, target: int, start: Hex | None = None) -> Plan:
        """From `start`, or else from the hex that was chosen, or else from the best."""
        battle, world, actor = self.battle, self.battle.world, self.actor
        if not (approaches := self.approaches.best(action, target)):
            return self._refused(action, self._why_not(action, target))
        if start is None:
            start = self.approach if self.approach in approaches else approaches[0]
        walked = walk(self.battle, self.actor, self.approaches.reach[start])
        with battle.having_walked(walked.way.stops):
            offer = action.offer(world, actor, (target,))
            spend, direction = min(self.spend, offer.spends[-1]), self._direction(action, target)
            act = action.command(target, spend, self.level_of(action), direction)
            foreseen = foresight(battle, battle.forecast(act))
            foreseen = foreseen._replace(falls_first=walked.falls if walked.risk or walked.falls else None)
            if foreseen.attacks and not wounds(action) and actor.actions.left > action.price:
                foreseen = foreseen._replace(limits=prose(foreseen.limits, self._repeating()))
            if actor.actions.left == action.price and (burns := battle.forecast(EndTurn())[0].certain):
                foreseen = foreseen._replace(ending=summary(battle, battle.foresee(burns), actor.number))
        return walked._replace(
            action=action,
            commands=(*walked.commands, act),
            price=walked.price + action.price,
            foreseen=foreseen,
            offer=offer,
            approaches=approaches,
            moves_for=action.misaimed(world, actor, target) if walked.commands else None,
        )

    def _repeating(self) -> str:
        """For an attack that draws no blood, and so is not taken for one."""
        actions = self.actor.actions
        penalty = 0 if actions.heroic else (actions.attacks + 1) * self.battle.rules.repeat_penalty
        return _("It is an attack, so the next is at −{n}.").format(n=penalty) if penalty else ""

    def _direction(self, action: AbilityAction, target: int) -> int:
        if not action.ability.directed:
            return 0
        if self.direction is None and action.aims_at == "warrior" and target != self.actor.number:
            return self.battle.board.direction(
                self.actor.position.hex, self.battle.fighters[target].position.hex
            )
        return self.direction or 0

    def _why_not(self, action: AbilityAction, target: int) -> Refusal:
        world, actor = self.battle.world, self.actor
        return action.refusal(world, actor) or action.misaimed(world, actor, target) or "too_far"

    def _refused(self, action: Action, why: Refusal) -> Plan:
        return Plan(action, refusal=refusal_text(self.battle, why, action.id))


def _has_a_loss(plan: Plan) -> bool:
    """In its headline. What the foe pays of its own will is none."""
    return bool(plan.foreseen and plan.foreseen.column(None).headline.loss)


def _bite(plan: Plan, foe: Fighter) -> float:
    """The share that it takes on average, of what is left in the pool that it does most to."""
    fate = plan.foreseen.column(None).upshot.fates.get(foe.number) if plan.foreseen else None
    shares = (taken / max(1, foe.pool(pool).points) for pool, taken in (fate.drained.items() if fate else ()))
    return max(shares, default=0)
