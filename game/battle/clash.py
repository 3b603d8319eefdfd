"""One use of an action, worked out: the consequences of each result. Nothing here changes the battle."""

from msgspec import structs

from game.battle import effects
from game.battle.ability_index import Part, abilities_of
from game.battle.consequences import Consequences, Lapse, Lose, MarkDone, React, lose
from game.battle.contest import Contest
from game.battle.damage_dice import RolledHit, rolled_hit
from game.battle.fighter import Fighter
from game.battle.moment import Moment
from game.battle.rolls import partial_cost
from game.dice.results import FAILURE, FULL, Result, share_of


class Clash(Contest):
    __slots__ = ()

    def interruptions(self) -> Consequences:
        """What being attacked sets off, before the roll."""
        if not self.defender or self.terms.free == "reaction":
            return ()
        now = structs.replace(self.now, found=[])
        for foe in [each for each in self.caught if each.side != now.me.side]:
            for rule in abilities_of(foe.loadout)[self.action.sort].attacked:
                effects.fire(rule, now.between(foe, now.me))
        return tuple(now.found)

    def consequences(self, result: Result | None) -> Consequences:
        """With no result, the attack has been stopped, and only the effects that are certain follow."""
        action, now, terms, defender = self.action, self.now, self.terms, self.defender
        found = now.found
        if action.opening_effects:
            effects.unfold(action, action.opening_effects, now, self.caught)
        now.result = result or FAILURE
        if result:
            if result.power:
                self._land(result)
            else:
                if defender and self._is_answered():
                    self._backfire(result, defender)
                if graded := action.effects[result.grade]:
                    effects.unfold(action, graded, now, self.caught)
        if terms.answer and defender:
            answering = terms.answer.certain_effects + (terms.answer.effects[result.grade] if result else ())
            effects.unfold(terms.answer, answering, now.between(defender, now.me), (now.me,))
        if self.world.rules.partial_cost and result and action.ability.attack:
            # The Parry's Partial is paid for only now, so that it changes no state in mid-attack.
            found += partial_cost(self.world, defender.number) if terms.halved and defender else ()
            found += partial_cost(self.world, now.me.number, result)
        now.found, now.result, now.dealt = [], FULL, 0
        return tuple(
            [each for each in found if type(each) is not React] if terms.free == "reaction" else found
        )

    def has_damage_dice(self) -> bool:
        return self.now.me.sheet.has_damage_dice or bool(
            self.defender and self.defender.sheet.has_damage_dice
        )

    def damage_dice(self, result: Result) -> tuple[Fighter, RolledHit] | None:
        """Who must roll for a weapon after that result: the attacker for a hit, or the defender for a backfire."""
        action, defender, answer = self.action, self.defender, self.terms.answer
        if result.power:
            hit = rolled_hit(action.held, action.ability.hit, action.sort)
            return (self.now.me, hit) if hit and self.caught else None
        if not (defender and self._is_answered() and self._share(result) and self._counterblow(defender)):
            return None
        if answer and answer.ability.backfire:
            hit = rolled_hit(answer.held, answer.ability.backfire, action.sort, "other")
        else:
            formula = action.ability.backfire or action.ability.hit
            hit = rolled_hit(action.held._replace(sheet=defender.sheet), formula, action.sort, "other")
        return (defender, hit) if hit else None

    def consequences_at(self, result: Result, hit: RolledHit, total: int) -> Consequences:
        """When the `damage_dice` come to that."""
        usual, self.hits, self.rolled = self.hits, {}, hit.at(total)
        found = self.consequences(result)
        self.hits, self.rolled = usual, None
        return found

    def certain(self) -> Consequences:
        """What it costs, whatever the dice say. That is paid last, so that it changes no state until then."""
        action, now, defender, terms = self.action, self.now, self.defender, self.terms
        paid: Consequences = (
            lose(now.me, action.spends_from, self.act.spend, "spend") if self.act.spend else ()
        )
        if action.has_cost and terms.free != "landing":
            paid += action.payment(now)
        if self.mine.used_attacking and (action.ability.attack or action.hit):
            paid += _used_up(now.me, self.mine.used_attacking, self.facing(defender) if defender else now)
        if defender and defender.loadout.amounts:
            paid += _used_up(
                defender, abilities_of(defender.loadout)[action.sort].used_defending, self.facing(defender)
            )
        if defender and terms.answer and terms.answer.limited:
            paid += terms.answer.payment(now.between(defender, now.me))
            paid += (MarkDone(defender.number, terms.answer.id, told=False),)
        return paid

    def _land(self, result: Result) -> None:
        action, now, halved = self.action, self.now, self.terms.halved
        found, dealt = now.found, {}
        for target in self.caught if action.hit else ():
            amount = share_of(self.hits.get(target) or self.hit_on(target), result.power)
            if action.extra:
                amount += action.extra.value(self.facing(target))
            if loss := lose(target, action.pool, share_of(amount, 0.5) if halved else amount, "hit"):
                found += loss
                absorbed = target.loadout.buffer(action.pool) if target.loadout.absorbers else 0
                dealt[target] = loss[0].amount - absorbed if loss[0].amount > absorbed else 0
                now.dealt += dealt[target]
        if graded := action.effects[result.grade] if action.ability.attack else action.certain_effects:
            first = len(found)
            effects.unfold(action, graded, now, self.caught, dealt)
            if halved:
                found[first:] = [_halved(each) if type(each) is Lose else each for each in found[first:]]
        if (self.mine.hits or self.world.book.has_hit_triggers) and (action.hit or action.defence):
            self._set_off(dealt)
        if self.terms.answer and self.defender:
            now.dealt = dealt.get(self.defender, 0)

    def _set_off(self, dealt: dict[Fighter, int]) -> None:
        """The triggers of a hit."""
        now = self.now
        for target in self.caught if self.terms.free != "reaction" else ():
            if target.side != now.me.side:
                now.dealt = dealt.get(target, 0)
                for rule in self.mine.hits:
                    effects.fire(rule, now.between(now.me, target))
                for rule in abilities_of(target.loadout)[self.action.sort].is_hit:
                    effects.fire(rule, now.between(target, now.me))

    def _is_answered(self) -> bool:
        return self.terms.opposed is not False and self.terms.free != "reaction"

    def _share(self, result: Result) -> float:
        """Of the defender's hit, that a backfire costs."""
        rules = self.world.rules
        return rules.backfire_mishap if result.grade == "mishap" else rules.backfire_failure

    def _backfire(self, result: Result, defender: Fighter) -> None:
        action, now = self.action, self.now
        if action.ability.exchange:
            if now.me not in self.hits:  # it is the same for a Failure and for a Mishap
                self.hits[now.me] = self._counterblow(defender)
            now.found += lose(
                now.me, action.pool, share_of(self.hits[now.me], self._share(result)), "backfire"
            )

    def _counterblow(self, defender: Fighter) -> int:
        """The defender's hit, or 0 if it has none."""
        action, now = self.action, self.now
        if (
            defender.helpless
            or not self.can_backfire()
            or not (theirs := self.theirs("backfire", action.backfire))
        ):
            return 0
        now.hit = (self.rolled or theirs).value(now)
        for part in abilities_of(defender.loadout)[action.sort].backfire:
            now.hit = part.value(now)
        return max(1, now.hit - (self.armour_of(now.between(defender, now.me)) if action.armoured else 0))


def _used_up(owner: Fighter, parts: list[Part], now: Moment) -> Consequences:
    return (
        tuple([Lapse(owner.number, part.held.condition) for part in parts if part.value(now)])
        if parts
        else ()
    )


def _halved(loss: Lose) -> Lose:
    return structs.replace(loss, amount=share_of(loss.amount, 0.5)) if loss.cause == "hit" else loss
