"""An ability as one warrior has it: its filter, its costs and its effects, with their formulas bound."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Literal

from game.battle.binding import Bound, Function, Owner, bind, compiled, known_to
from game.battle.consequences import Consequences, MarkDone, UseUp, lose
from game.battle.decisions import Refusal, Unmet
from game.battle.extras import Uses
from game.battle.loadout import Held
from game.battle.moment import Moment
from game.caches import holds_rules
from game.content.abilities import Ability
from game.content.effects import Effect, Verb
from game.content.formulas import Operation, Term, clauses, names_in, parsed, settled
from game.content.model import Mode, PoolId
from game.content.vocabulary import concerns_other
from game.dice.results import GRADES
from game.frozen import Frozen


class Sort(Frozen, cache_hash=True):
    """What of an action decides which other abilities concern it."""

    #: Its id, its bases', and whichever of `physical`, `mental`, `exchange` and `missile` it is.
    tags: frozenset[str] = frozenset()
    mode: Mode | None = None
    #: Whether the other warrior is a foe, where that is always so or never.
    at_foe: bool | None = None

    def concerns(self, ability: Ability) -> bool:
        return not ability.applies_to or not self.tags.isdisjoint(ability.applies_to)


#: Of a check that is no action's, and of whatever is no check at all.
NO_ACTION = Sort()


@lru_cache(1024)
def sort_of(action: Ability) -> Sort:
    rolled = ["mental" if action.mental else "physical"] * bool(action.attack or action.hit) + [
        "exchange"
    ] * action.exchange
    rolled += ["missile"] * action.missile
    at_foe = {"foe": True, "ally": False, "friend": False}.get(action.target)
    return Sort(frozenset([action.id, *action.family, *rolled]), action.mode, None if action.area else at_foe)


def values_for(held: Held, sort: Sort, own: bool = True) -> Callable[[str], Term | None]:
    """The fixed names of an ability's formulas, when it concerns such an action."""
    school = held.sheet.warrior.tradition
    known = {
        "amount": held.amount,
        "physical": int("physical" in sort.tags),
        "ranged": int("missile" in sort.tags),
        "favoured": int(bool(school and school.favoured == sort.mode)),
        "weak": int(bool(school and school.weak == sort.mode)),
    }
    if sort.at_foe is not None:
        known["other.foe"] = int(sort.at_foe)
    return known_to(held.sheet, known, own)


class BoundEffect(Frozen):
    verb: Verb
    word: Any
    #: It befalls the owner or the ground, and so happens once however many are caught.
    once: bool
    holds: Function | None
    amount: Function
    rounds: Function | None
    written: Effect


class Rule:
    # Python reads the attributes of an object that has more than thirty slowly, unless they are slots.
    __slots__ = (
        "_clauses", "_tests", "ability", "certain_effects", "costs", "effects", "fits", "has_cost", "held",
        "id", "limited", "possible", "radius", "ready", "size", "values",
    )  # fmt: skip

    def __init__(self, held: Held, sort: Sort = NO_ACTION) -> None:
        """`sort` is that of the action which it is, or which it concerns."""
        self.held = held
        self.ability = ability = held.ability
        self.id = ability.id
        self.values = values_for(held, sort)
        self._clauses = clauses(settled(parsed(ability.holds or "1"), self.values))
        #: Whether its filter can ever hold for this warrior.
        self.possible = self._clauses != (0,)
        self._clauses = tuple(each for each in self._clauses if not isinstance(each, int | float))
        #: What must hold of the owner, and what must of the other warrior or the hex.
        self.ready, self.fits = (self._all_of(about_other) for about_other in (False, True))
        pools: tuple[Literal["stamina", "resolve"], ...] = ("stamina", "resolve")
        priced = ((pool, self.bind(getattr(ability, pool))) for pool in pools if held.sheet.has_pools)
        self.costs: list[tuple[PoolId, Function]] = [
            (pool, cost.value) for pool, cost in priced if not cost.nothing
        ]
        self.has_cost = bool(self.costs or ability.uses)
        self.limited = self.has_cost or ability.once_a_turn
        self._tests = [(Unmet(each), _is_about_other(each), compiled(each).value) for each in self._clauses]
        self.effects = {grade: self._bound(ability.effects_of(grade)) for grade in GRADES}
        self.certain_effects = self._bound(ability.do)
        self.radius = max(0, self.bind(ability.range or "1").constant or 0)
        self.size = self.bind(ability.size or "1").value

    def bind(self, formula: str, owner: Owner = "me") -> Bound:
        return bind(formula, self.values, owner)

    def unmet(self, now: Moment, about_other: bool) -> Unmet:
        """The first clause that fails."""
        for unmet, its_about_other, holds in self._tests:
            if its_about_other == about_other and not holds(now):
                return unmet
        raise AssertionError("each clause holds")

    def unpaid(self, now: Moment) -> Refusal | None:
        """Why its owner cannot pay for it."""
        me, world = now.me, now.world
        if self.ability.uses and self.uses_left(now) <= 0:
            return "no_uses"
        if self.ability.resolve and me.fatigue.drained:
            return "drained"
        for pool, cost in self.costs:
            overdraws = world.rules.fatigue == "checks" and me.pool(pool).maximum
            if not overdraws and cost(now) > max(
                0, now.points(me, pool) if now.found else me.pool(pool).points
            ):
                return "cannot_pay"
        return None

    def uses_left(self, now: Moment) -> int:
        uses = now.world.extra(now.me, Uses)
        spent = uses.spent.count(self.id) if uses else 0
        return self.ability.uses - spent - now.found.count(UseUp(now.me.number, self.id))

    def payment(self, now: Moment) -> Consequences:
        found: Consequences = ()
        for pool, cost in self.costs:
            found += lose(now.me, pool, cost(now), "cost")
        return (*found, UseUp(now.me.number, self.id)) if self.ability.uses else found

    def applies(self, now: Moment) -> bool:
        """Of a trigger or an answer."""
        if (self.ready and not self.ready.value(now)) or (self.fits and not self.fits.value(now)):
            return False
        if not self.limited:
            return True
        done = self.id in now.me.actions.reacted or MarkDone(now.me.number, self.id) in now.found
        return not (self.ability.once_a_turn and done) and not self.unpaid(now)

    def _all_of(self, about_other: bool) -> Bound | None:
        found = tuple(each for each in self._clauses if _is_about_other(each) == about_other)
        return compiled(Operation("and", found)) if found else None

    def _bound(self, effects: tuple[Effect, ...]) -> tuple[BoundEffect, ...]:
        found = []
        for effect in effects:
            holds, amount = self.bind(effect.holds or "1"), self.bind(effect.size)
            if holds.nothing or amount.nothing:
                continue
            once = effect.to == "self" or effect.verb in ("step", "teleport", "terrain", "summon")
            rounds = self.bind(effect.rounds).value if effect.rounds else None
            test = None if holds.constant else holds.value
            found.append(BoundEffect(effect.verb, effect.word, once, test, amount.value, rounds, effect))
        return tuple(found)


def _is_about_other(clause: Term) -> bool:
    return any(map(concerns_other, names_in(clause)))


rule_of = holds_rules(lru_cache(8192)(Rule))
