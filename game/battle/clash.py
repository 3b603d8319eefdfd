"""One use of an action, worked out: its check, and the consequences of each result. Nothing here changes the battle."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from game.battle import areas, effects, modifiers
from game.battle.binding import Function
from game.battle.checks import Check, Modifier
from game.battle.commands import Use
from game.battle.consequences import Consequences, Lapse, Lose, React, Trigger, lose
from game.battle.events import Free
from game.battle.fighter import Fighter
from game.battle.kit import Part, kit_of
from game.battle.moment import Moment
from game.battle.rolls import partial_cost
from game.battle.rule import Rule
from game.battle.technique import MOST_RANGE, Technique
from game.battle.world import World
from game.content.rules import Rules
from game.dice.results import FAILURE, FULL, Result, share_of
from game.hexes.grid import Hex


class Terms(NamedTuple):
    """What has been settled about an action between its declaration and its roll."""

    #: None where the defender had no answer to give.
    opposed: bool | None = None
    #: The defender's own way of opposing.
    answer: Rule | None = None
    #: By a Partial Parry.
    halved: bool = False
    free: Free | None = None
    #: Where it is made from, if not from where the warrior stands.
    origin: Hex | None = None


PLAIN = Terms()


def unopposed_rating(rules: Rules, rating: int) -> int:
    counted = (
        rating // 2 if rules.unopposed == "half" else 0 if rules.unopposed == "zero" else rules.unopposed
    )
    return min(counted, rating)


class Clash:
    __slots__ = ("_hits", "_prospect", "act", "action", "caught", "defender", "mine", "now", "terms", "world")

    def __init__(
        self, world: World, actor: Fighter, action: Technique, act: Use, terms: Terms = PLAIN
    ) -> None:
        self.world, self.action, self.act, self.terms = world, action, act, terms
        self.mine = kit_of(actor.loadout)[action.sort]
        ability, here = action.ability, actor.position.hex if terms.origin is None else terms.origin
        if ability.target == "hex":
            other, there = actor, act.target
        else:
            other = actor if ability.target == "self" else world.fighters[act.target]
            there = here if other is actor else other.position.hex
        self.now = now = Moment(world, actor, other, here, there, [], act.level, act.direction)
        self._hits: dict[Fighter, int] = {}
        self._prospect: tuple[Moment, int, int, list[Function], list[Function], bool] | None = None
        self.caught: Sequence[Fighter] = (other,)
        #: With one, the action is an attack.
        self.defender = other if action.defence and other.side != actor.side else None
        if ability.area or ability.target == "hex":
            self.caught = areas.caught(action, now, areas.hexes(action, now))
            if action.defence and other is actor:
                foes = [each for each in self.caught if each.side != actor.side]
                self.defender = min(foes, key=self._edge_against, default=None)

    def facing(self, other: Fighter) -> Moment:
        now = self.now
        if other is now.other and now.there == other.position.hex:
            return now
        return structs.replace(now, other=other, there=other.position.hex)

    def check(self) -> Check:
        action, defender = self.action, self.defender
        found, advantages = self._modifiers(defender)
        aimed = self.act.target if action.ability.target not in ("self", "hex") else None
        target = defender.number if defender else aimed
        return modifiers.check_of(
            self.world.rules, action.root, self.now.me.number, target, found, advantages, action.id
        )

    def edge(self) -> int:
        """Before whatever the dice themselves add."""
        return sum([value for _, value in self._modifiers(self.defender)[0]])

    def prospect_from(self, spot: Hex, foe: Fighter) -> tuple[int, int]:
        """The edge and the hit against that foe, were it made from that hex. Only what moving changes is redone."""
        if not self._prospect:
            action, theirs = self.action, kit_of(foe.loadout)[self.action.sort]
            self.now, self.defender = self.facing(foe), foe if action.defence else None
            now, bonuses, defences = (
                self.now,
                self.mine.placed_bonus,
                () if foe.helpless else theirs.placed_defence,
            )
            whole = (
                self.world.book.has_auras
                or action.is_placed
                or self.mine.hit_is_placed
                or theirs.armour_is_placed
            )
            fixed = self.edge() - sum([each(now) for each in bonuses]) + sum([each(now) for each in defences])
            self._prospect = now, fixed, self.hit_on(foe) if action.hit else 0, bonuses, list(defences), whole
        now, edge, hit, bonuses, defences, whole = self._prospect
        now.here = spot
        if whole:
            return self.edge(), self.hit_on(foe) if self.action.hit else 0
        for each in bonuses:
            edge += each(now)
        for each in defences:
            edge -= each(now)
        return edge, hit

    def rating_against(self, defender: Fighter) -> int:
        """The defender's."""
        answer = self.terms.answer
        defence = (
            answer.bind(answer.ability.defence, "other")
            if answer and answer.ability.defence
            else self.action.defence
        )
        assert defence
        return defence.value(self.facing(defender))

    def can_backfire(self) -> bool:
        action, world, now, answer = self.action, self.world, self.now, self.terms.answer
        if not (
            world.rules.backfire
            and action.ability.exchange
            and (action.backfire or (answer and answer.ability.backfire))
        ):
            return False
        radius = max(0, min(MOST_RANGE, action.backfire_radius(now)))
        in_play = action.pool == "health" or now.me.sheet.has_pools
        return in_play and bool(action.reach(world, now.there, radius) >> now.here & 1)

    def parries(self) -> bool:
        """Whether the defender meets it with a check of its own."""
        if not (defender := self.defender) or not (
            parts := kit_of(defender.loadout)[self.action.sort].parries
        ):
            return False
        return any(part.value(self.facing(defender)) for part in parts)

    def interruptions(self) -> Consequences:
        """What being attacked sets off, before the roll."""
        if not self.defender or self.terms.free == "reaction":
            return ()
        now = structs.replace(self.now, found=[])
        for rule in kit_of(self.defender.loadout)[self.action.sort].attacked:
            effects.fire(rule, now.between(self.defender, now.me))
        return tuple(now.found)

    def consequences(self, result: Result | None) -> Consequences:
        """With no result, the attack has been stopped, and only the effects that are certain follow."""
        action, now, terms = self.action, self.now, self.terms
        found = now.found = []
        now.result, now.dealt = FULL, 0  # and not what the last result left there
        if action.certain_effects and action.ability.attack:
            effects.unfold(action, action.certain_effects, now, self.caught)
        now.result = result or FAILURE
        if result:
            if result.power:
                self._land(result)
            else:
                if terms.opposed is not False and terms.free != "reaction" and self.defender:
                    self._backfire(result, self.defender)
                if graded := action.effects[result.grade]:
                    effects.unfold(action, graded, now, self.caught)
        if terms.answer and self.defender:
            graded = terms.answer.effects[result.grade] if result else ()
            effects.unfold(
                terms.answer,
                terms.answer.certain_effects + graded,
                now.between(self.defender, now.me),
                (now.me,),
            )
        if self.world.rules.partial_cost and result and action.ability.attack:
            # The Parry's Partial is paid for only now, so that it changes no state in mid-attack.
            found += partial_cost(self.world, self.defender.number) if terms.halved and self.defender else ()
            found += partial_cost(self.world, now.me.number, result)
        now.found = []
        return tuple(
            [each for each in found if type(each) is not React] if terms.free == "reaction" else found
        )

    def certain(self) -> Consequences:
        """What it costs, whatever the dice say. That is paid last, so that it changes no state until then."""
        action, now, defender, terms = self.action, self.now, self.defender, self.terms
        me, found = (
            now.me,
            lose(now.me, "stamina" if action.physical else "resolve", self.act.spend, "spend")
            if self.act.spend
            else (),
        )
        paid: Consequences = (
            found + action.payment(now) if action.limited and terms.free != "landing" else found
        )
        if self.mine.used_attacking:
            paid += _used_up(me, self.mine.used_attacking, self.facing(defender) if defender else now)
        if defender and defender.loadout.amounts:
            paid += _used_up(
                defender, kit_of(defender.loadout)[action.sort].used_defending, self.facing(defender)
            )
        if defender and terms.answer and terms.answer.limited:
            paid += terms.answer.payment(now.between(defender, me))
            paid += (Trigger(defender.number, terms.answer.id, told=False),)
        return paid

    def _edge_against(self, foe: Fighter) -> int:
        return sum([value for _, value in self._modifiers(foe)[0]])

    def _modifiers(self, defender: Fighter | None) -> tuple[list[Modifier], list[Modifier]]:
        """Those of the edge, and the Advantages."""
        world, action, mine, terms = self.world, self.action, self.mine, self.terms
        now = self.facing(defender) if defender else self.now
        me, rules = now.me, world.rules
        found: list[Modifier] = [("rating", action.rating.value(now))]
        if not defender:
            found.append(("difficulty", -rules.unopposed_difficulty))
        else:
            found += [("defence", 0)] if defender.helpless else self._defence(now, defender)
            if me.actions.attacks and not terms.free:
                found.append(("repeat", -modifiers.repeat_penalty(world, me)))
        if self.act.spend and rules.spending == "effort":
            found.append(("effort", self.act.spend))
        if me.status.states:
            found += modifiers.states(world, me, action.physical)
        if world.ruled:
            found += modifiers.ruled(world, me)
        for part in mine.bonus:
            found.append((part.name, part.value(now)))
        if action.bonus:
            found.append((action.id, action.bonus.value(now)))
        if world.book.has_auras:
            found += modifiers.auras(now, me, now.here, "bonus", action.sort)
        return found, self._advantages(now, defender) if rules.dice == "d20_advantage" else []

    def _defence(self, now: Moment, defender: Fighter) -> list[Modifier]:
        """The defender's rating and its modifiers, as they bear on the attacker's edge."""
        world, action, (opposed, answer, *_) = self.world, self.action, self.terms
        rating = self.rating_against(defender)
        found: list[Modifier] = [
            ("defence", -(unopposed_rating(world.rules, rating) if opposed is False else rating))
        ]
        if defender.status.states or world.ruled:
            found += modifiers.against(
                modifiers.states(world, defender, action.physical) + modifiers.ruled(world, defender)
            )
        for part in kit_of(defender.loadout)[action.sort].defence_bonus:
            found.append((part.name, -part.value(now)))
        if answer and answer.ability.defence_bonus:
            found.append((answer.id, -answer.bind(answer.ability.defence_bonus, "other").value(now)))
        if world.book.has_auras:
            found += [
                (name, -value)
                for name, value in modifiers.auras(now, defender, now.there, "defence_bonus", action.sort)
            ]
        return found

    def _advantages(self, now: Moment, defender: Fighter | None) -> list[Modifier]:
        action, auras = self.action, self.world.book.has_auras
        found = modifiers.exhaustion(now.me, not action.physical)
        if defender and not defender.helpless:
            theirs = [
                (part.name, part.value(now))
                for part in kit_of(defender.loadout)[action.sort].defence_advantage
            ]
            theirs += (
                modifiers.auras(now, defender, now.there, "defence_advantage", action.sort) if auras else ()
            )
            found += [(name, -_countable(value)) for name, value in theirs]
        own = [(part.name, part.value(now)) for part in self.mine.advantage]
        own += [(action.id, action.advantage.value(now))] if action.advantage else ()
        own += modifiers.auras(now, now.me, now.here, "advantage", action.sort) if auras else ()
        found += [(name, _countable(value)) for name, value in own]
        return [*found, ("bought", self.act.spend)] if self.world.rules.spending == "advantages" else found

    def _land(self, result: Result) -> None:
        action, now, terms = self.action, self.now, self.terms
        found, dealt = now.found, {}
        for target in self.caught if action.hit else ():
            amount = share_of(self._hits.get(target) or self.hit_on(target), result.power)
            if action.extra:
                amount += action.extra.value(self.facing(target))
            if loss := lose(target, action.pool, share_of(amount, 0.5) if terms.halved else amount, "hit"):
                found += loss
                dealt[target] = max(0, loss[0].amount - target.loadout.buffer(action.pool))
        now.dealt, first = sum(dealt.values()), len(found)
        if graded := action.effects[result.grade] if action.ability.attack else action.certain_effects:
            effects.unfold(action, graded, now, self.caught)
            if terms.halved:
                found[first:] = [_halved(each) if type(each) is Lose else each for each in found[first:]]
        if terms.free == "reaction" or not (action.hit or action.defence):
            return
        for target in self.caught:
            theirs = kit_of(target.loadout)[action.sort].is_hit
            if (self.mine.hits or theirs) and target.side != now.me.side:
                now.dealt = dealt.get(target, 0)
                for rule in self.mine.hits:
                    effects.fire(rule, now.between(now.me, target))
                for rule in theirs:
                    effects.fire(rule, now.between(target, now.me))

    def hit_on(self, target: Fighter) -> int:
        """Before the power of the roll, and so the same for every result."""
        action, now = self.action, self.facing(target)
        assert action.hit
        now.hit = action.hit.value(now)
        for part in self.mine.hit:
            now.hit = part.value(now)
        if self.world.book.has_auras:
            given = {
                part.name: (part, its)
                for part, its in modifiers.aura_parts(now, now.me, now.here, "hit", action.sort)
            }
            for part, its in given.values():
                its.hit = now.hit
                now.hit = part.value(its)
        armour = self._armour(now, target) if action.armoured else 0
        if armour and (self.mine.pierce or action.pierce or self.world.book.has_auras):
            pierced = [part.value(now) for part in self.mine.pierce] + [
                action.pierce.value(now) if action.pierce else 0
            ]
            pierced += [value for _, value in modifiers.auras(now, now.me, now.here, "pierce", action.sort)]
            armour = max(0, armour - max(pierced))
        hit = self._hits[target] = max(1, now.hit - armour)
        return hit

    def _armour(self, now: Moment, wearer: Fighter) -> int:
        """Of the moment's `other`."""
        armour = wearer.sheet.warrior.armour
        for part in kit_of(wearer.loadout)[self.action.sort].armour:
            armour += part.value(now)
        if self.world.book.has_auras:
            armour += sum(
                [value for _, value in modifiers.auras(now, wearer, now.there, "armour", self.action.sort)]
            )
        return max(0, armour)

    def _backfire(self, result: Result, defender: Fighter) -> None:
        action, now, rules, answer = self.action, self.now, self.world.rules, self.terms.answer
        if defender.helpless or not self.can_backfire():
            return
        theirs = (
            answer.bind(answer.ability.backfire, "other")
            if answer and answer.ability.backfire
            else action.backfire
        )
        assert theirs
        armour = self._armour(now.between(defender, now.me), now.me) if action.armoured else 0
        share = rules.backfire_mishap if result.grade == "mishap" else rules.backfire_failure
        now.hit = theirs.value(now)
        for part in kit_of(defender.loadout)[action.sort].backfire:
            now.hit = part.value(now)
        now.found += lose(now.me, action.pool, share_of(max(1, now.hit - armour), share), "backfire")


def _used_up(owner: Fighter, parts: list[Part], now: Moment) -> Consequences:
    return tuple([Lapse(owner.number, part.held.condition) for part in parts if part.value(now)])


def _halved(loss: Lose) -> Lose:
    return structs.replace(loss, amount=share_of(loss.amount, 0.5)) if loss.cause == "hit" else loss


def _countable(advantages: int) -> int:
    return max(-modifiers.MOST_ADVANTAGES, min(modifiers.MOST_ADVANTAGES, advantages))
