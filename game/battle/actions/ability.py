"""An ability that is taken as an action: whom it can be aimed at, and at what cost."""

from collections.abc import Sequence
from functools import lru_cache

from game.battle import areas, effects, modifiers
from game.battle.actions.base import NO_TARGET, NOTHING, Action, Offer
from game.battle.clash import Clash
from game.battle.commands import Use
from game.battle.consequences import Announce, Consequences
from game.battle.decisions import Barred, Refusal
from game.battle.fighter import Fighter
from game.battle.loadout import Held
from game.battle.moment import Moment
from game.battle.technique import Technique
from game.battle.world import World
from game.caches import holds_rules
from game.content.formulas import constant
from game.content.limits import MOST_LEVEL
from game.content.model import OTHER, PoolId
from game.dice.results import FULL, share_of
from game.hexes.grid import Hex, Mask, hexes_in

DIRECTIONS = range(6)


class AbilityAction(Technique, Action):
    __slots__ = (
        "_hindered", "_needs", "_once", "aims_at", "directions", "has_choices", "is_simple", "is_stance",
        "levels", "price", "rolls",
    )  # fmt: skip

    def __init__(self, held: Held) -> None:
        super().__init__(held)
        ability, school = held.ability, held.sheet.warrior.tradition
        self.rolls = bool(ability.attack) and not ability.announced
        self.aims_at = (
            "nothing" if ability.target == "self" else "hex" if ability.target == "hex" else "warrior"
        )
        # Only a plain 0 has been checked for going on for ever.
        price = ability.actions or "1"
        self.price = 0 if constant(price) == 0 else max(1, self.bind(price).constant or 0)
        self.levels = NOTHING
        if ability.levels:
            lowest, highest = (
                self.bind(each).constant or 0 for each in (ability.lowest_level, ability.levels)
            )
            self.levels = range(max(1, lowest), min(MOST_LEVEL, highest) + 1)
        self.directions = DIRECTIONS if ability.directed else NOTHING
        self.possible &= bool(self.levels) and not (
            ability.mode and (not school or ability.mode in school.barred)
        )
        self.has_choices = bool(self.rolls or ability.levels or ability.directed)
        self._once, self._hindered = ability.once_a_turn, bool(self.ready or self.has_cost or ability.resolve)
        #: It is for its owner alone, and sure.
        self.is_stance = self.aims_at == "nothing" and not (ability.attack or ability.area or self.hit)
        #: It has one warrior to choose, and nothing else.
        self.is_simple = self.aims_at == "warrior" and not (
            ability.levels or ability.directed or ability.area
        )
        #: The pool that a warrior must have to be its target.
        self._needs = self.pool if self.hit and not ability.area and self.pool != "health" else None

    def __eq__(self, other: object) -> bool:
        """By what it is made from, as a cache may forget an action and make it again while the first is in use."""
        return isinstance(other, AbilityAction) and self.held == other.held

    def __hash__(self) -> int:
        return hash(self.held)

    def command(self, target: int = -1, spend: int = 0, level: int = 0, direction: int = 0) -> Use:
        return Use(self.id, target, spend, level, direction)

    def refusal(self, world: World, actor: Fighter) -> Refusal | None:
        actions = actor.actions
        if self._once and (self.id in actions.done or self.id in actions.reacted):
            return "once_a_turn"
        if actions.left < self.price:
            return "no_actions"
        return self.hindrance(world, actor) if self._hindered or actor.loadout.bars else None

    def hindrance(self, world: World, actor: Fighter, at: Hex | None = None) -> Refusal | None:
        """Why it could not be taken even with actions to spare, from where the warrior is or from another hex."""
        for tag, by in actor.loadout.bars.items() if actor.loadout.bars else ():
            if tag in self.sort.tags:
                return Barred(by)
        here = actor.position.hex if at is None else at
        now = Moment(world, actor, actor, here, here, [], self.levels[0] if self.levels else 0)
        if self.ready and not self.ready.value(now):
            return self.unmet(now, about_other=False)
        return self.unpaid(now) if self.has_cost or actor.fatigue.drained else None

    def allowed_from(self, world: World, actor: Fighter, area: Mask) -> Mask:
        """Those of the hexes from which nothing would hinder it."""
        if not (self.ready and self.ready.placed):
            return 0 if self.hindrance(world, actor) else area
        now, holds, allowed = Moment(world, actor, actor, 0, 0, []), self.ready.value, 0
        for now.here in hexes_in(area):
            if holds(now):
                allowed |= 1 << now.here
        return 0 if not allowed or self.hindrance(world, actor, allowed.bit_length() - 1) else allowed

    def fitting_from(self, world: World, actor: Fighter, target: Fighter, area: Mask) -> Mask:
        """Those of the hexes from which that warrior would do as its target."""
        if not self.fits:
            return area
        now, holds, fitting = (
            Moment(world, actor, target, actor.position.hex, target.position.hex, []),
            self.fits.value,
            0,
        )
        if not self.fits.placed:
            return area if holds(now) else 0
        for now.here in hexes_in(area):
            fitting |= bool(holds(now)) << now.here
        return fitting

    def candidates(self, world: World, actor: Fighter) -> Sequence[Fighter]:
        """The warriors of the sides that it is for, wherever they are."""
        match self.ability.target:
            case "foe":
                return world.present[OTHER[actor.side]]
            case "ally":
                return [ally for ally in world.present[actor.side] if ally is not actor]
            case "friend":
                return world.present[actor.side]
            case "anyone":
                return world.present[actor.side] + world.present[OTHER[actor.side]]
            case "self" | "hex":
                return ()

    def unfit(self, world: World, actor: Fighter, target: Fighter, at: Hex | None = None) -> Refusal | None:
        """Why a candidate within reach still will not do."""
        if self._needs and not target.pool(self._needs).maximum:
            return "mindless"
        if self.fits:
            now = Moment(
                world, actor, target, actor.position.hex if at is None else at, target.position.hex, []
            )
            if not self.fits.value(now):
                return self.unmet(now, about_other=True)
        return None

    def room(self, world: World) -> Mask:
        """The hexes that it can be aimed at, range aside."""
        if self.ability.area != "burst":
            laid = [each.word for each in self.all_effects if each.verb == "terrain"]
            if any(not world.book.terrain[each].cost for each in laid):
                return effects.bare_ground(world)
            if self.verbs & {"summon", "teleport"}:
                return world.board.passable & ~world.occupied
        return world.board.everywhere

    def targets(self, world: World, actor: Fighter) -> Sequence[int]:
        if self.aims_at == "nothing":
            return () if self.fits and self.unfit(world, actor, actor) else NO_TARGET
        board = world.board
        reach = (board.in_reach if self.close else board.in_sight)(actor.position.hex, self.radius)
        if self.aims_at == "hex":
            spots = hexes_in(reach & self.room(world))
            return [spot for spot in spots if not self._unfit_hex(world, actor, spot)] if self.fits else spots
        found = []
        # Most actions, most of the time, have nobody in reach.
        if reach & (world.bodies[OTHER[actor.side]] if self.sort.at_foe else ~0):
            fits, needs = self.fits and self.fits.value, self._needs
            for target in self.candidates(world, actor):
                spot = target.position.hex
                if (
                    reach >> spot & 1
                    and not (needs and not target.pool(needs).maximum)
                    and (not fits or fits(Moment(world, actor, target, actor.position.hex, spot, [])))
                ):
                    found.append(target.number)
        return found

    def objection(self, world: World, actor: Fighter, act: Use) -> Refusal | None:
        if refused := self.misaimed(world, actor, act.target):
            return refused
        if act.spend or act.level or act.direction or self.ability.levels:
            offer = self.offer(world, actor, ())
            if act.spend not in offer.spends:
                return "bad_spend"
            if act.level not in offer.levels:
                return "bad_level"
            if act.direction not in offer.directions:
                return "bad_direction"
        return None

    def misaimed(self, world: World, actor: Fighter, target: int) -> Refusal | None:
        """Why that is not among the targets."""
        if self.aims_at == "nothing":
            return self.unfit(world, actor, actor) if target in NO_TARGET else "wrong_target"
        if self.aims_at == "hex":
            if target not in world.board.hexes:
                return "wrong_target"
            if not self.room(world) >> target & 1:
                return "no_room"
            return self._out_of_reach(world, actor, target) or self._unfit_hex(world, actor, target)
        if not 0 <= target < len(world.fighters) or (
            fighter := world.fighters[target]
        ) not in self.candidates(world, actor):
            return "wrong_target"
        return self.unfit(world, actor, fighter) or self._out_of_reach(world, actor, fighter.position.hex)

    def offer(self, world: World, actor: Fighter, targets: Sequence[int]) -> Offer:
        levels, reserved = self.levels, 0
        if self.costs:
            now = Moment(world, actor, actor, actor.position.hex, actor.position.hex, [], levels[-1])
            while now.level > levels[0] and self.unpaid(now):
                now.level -= 1
            levels = range(levels[0], now.level + 1)
            reserved = sum([cost(now) for pool, cost in self.costs if pool == self.spends_from])
        spends = range(self._most_spend(world, actor, reserved) + 1) if self.rolls else NOTHING
        return Offer(self, targets, spends, levels, self.directions)

    def cost(self, world: World, actor: Fighter, level: int) -> dict[PoolId, int]:
        now = Moment(world, actor, actor, actor.position.hex, actor.position.hex, [], level)
        return {pool: cost(now) for pool, cost in self.costs}

    def certain(self, world: World, actor: Fighter, act: Use) -> Consequences:
        if self.is_stance:
            now = Moment(world, actor, actor, here := actor.position.hex, here, [], act.level, act.direction)
            effects.unfold(self, self.certain_effects, now, (actor,))
            found, now.found = tuple(now.found), []
            return found + self.payment(now) if self.has_cost else found
        clash = Clash(world, actor, self, act)
        if self.ability.announced:
            return (
                Announce(actor.number, act, tuple(areas.hexes(self, clash.now))),
                *self.payment(clash.now),
            )
        return clash.consequences(FULL) + clash.certain()

    def _most_spend(self, world: World, actor: Fighter, reserved: int) -> int:
        """`reserved` is what the action will take from the same pool anyway."""
        rules, physical = world.rules, self.physical
        if rules.spending == "effort":
            if not (physical and actor.actions.attacks):
                return 0
            most = share_of(modifiers.repeat_penalty(world, actor), rules.effort_share)
        elif actor.fatigue.drained and not physical:
            return 0
        else:
            most = rules.max_advantages or modifiers.MOST_ADVANTAGES
        pool = actor.pool(self.spends_from)
        if not (actor.sheet.has_pools and pool.maximum):
            return 0
        overdraws = rules.spending == "advantages" and rules.fatigue == "checks"
        return most if overdraws else max(0, min(most, pool.points - reserved))

    def _unfit_hex(self, world: World, actor: Fighter, spot: Hex) -> Refusal | None:
        now = Moment(world, actor, actor, actor.position.hex, spot, [])
        return self.unmet(now, about_other=True) if self.fits and not self.fits.value(now) else None

    def _out_of_reach(self, world: World, actor: Fighter, spot: Hex) -> Refusal | None:
        here = actor.position.hex
        if self.reach(world, here) >> spot & 1:
            return None
        if world.board.distance(here, spot) > self.radius:
            return "too_far"
        return "cliff" if world.board.sees(here, spot) else "no_sight"


action_for = holds_rules(lru_cache(8192)(AbilityAction))
