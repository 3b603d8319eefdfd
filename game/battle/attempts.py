"""An action from the defender's answer to its roll: whatever interrupts it, a Parry, and then the dice."""

from collections.abc import Mapping

from msgspec import structs

from game.battle import modifiers
from game.battle.ability_index import abilities_of
from game.battle.actions import ability_of
from game.battle.checks import Check, Modifier
from game.battle.clash import Clash
from game.battle.commands import Use
from game.battle.components import Actions
from game.battle.consequences import Consequences, MarkDone, apply
from game.battle.contest import PLAIN, Terms
from game.battle.decisions import Decision
from game.battle.events import Acted, DiceRolled, Free, Rolled
from game.battle.loadout import Held
from game.battle.rolls import Outcome, Roll, awaits_grade, partial_cost, thrown
from game.battle.rule import rule_of
from game.battle.world import Step, World
from game.dice import sources
from game.dice.results import FULL, Result, Throw
from game.hexes.grid import Hex

_NONE_KNOWN: Mapping[Result, Consequences] = {}


class Attempt(Roll, omit_defaults=True):
    """Its other fields are those of `Terms`, with the answer by its id."""

    act: Use
    opposed: bool | None = None
    answer: str = ""
    halved: bool = False
    free: Free | None = None
    origin: Hex | None = None

    def clash(self, world: World) -> Clash:
        actor, answer = world.fighters[self.who], None
        action = ability_of(world, actor, self.act.action)
        if self.answer:
            defender = world.fighters[self.act.target]
            answer = next(
                (
                    each
                    for each in abilities_of(defender.loadout)[action.sort].answers
                    if each.id == self.answer
                ),
                None,
            )
            # An interruption may have ended the condition that gave it.
            answer = answer or rule_of(Held(world.book.actions[self.answer], defender.sheet), action.sort)
        plain = self.opposed is None and not (self.halved or self.free)
        terms = PLAIN if plain else Terms(self.opposed, answer, self.halved, self.free, self.origin)
        return Clash(world, actor, action, self.act, terms)

    def begin(self, world: World) -> None:
        if world.book.has_reactions and (first := self.clash(world).interruptions()):
            world.steps.append(Interrupted(self))
            apply(world, first)
        else:
            self.go_on(world)

    def go_on(self, world: World) -> None:
        world.steps.append((world.book.has_parries and self.parry(self.clash(world))) or self)

    def parry(self, clash: Clash) -> "ParryCheck | None":
        return ParryCheck(clash.defender.number, self) if clash.defender and clash.parries() else None

    def check(self, world: World) -> Check:
        return self.clash(world).check()

    def consequences(self, world: World, result: Result) -> Consequences:
        return self.clash(world).consequences(result)

    def outcomes(self, world: World, check: Check) -> list[Outcome]:
        return outcomes_of(self.clash(world), check)

    def run(self, world: World) -> Decision | None:
        if awaits_grade(world, self.who):
            return Decision("grade", self.who)
        clash = self.clash(world)
        self._conclude(clash, check := clash.check(), thrown(world, check))
        return None

    def conclude(self, world: World, check: Check, throw: Throw) -> None:
        self._conclude(self.clash(world), check, throw)

    def _conclude(self, clash: Clash, check: Check, throw: Throw) -> None:
        clash.world.events.append(Rolled(check, throw, self.opposed, clash.action.at_stake))
        if clash.has_damage_dice() and clash.damage_dice(throw.result):
            clash.world.steps.append(RollDamage(self, throw.result))
        else:
            self.close(clash, clash.consequences(throw.result))

    def close(self, clash: Clash, consequences: Consequences) -> None:
        world, actor = clash.world, clash.now.me
        apply(world, consequences + clash.certain())
        if clash.defender and not self.free:
            now = actor.actions
            attacks = now.attacks + (not now.heroic)
            world.put(actor, Actions(now.left, now.hero_points, now.done, attacks, False, now.reacted))


def outcomes_of(
    clash: Clash, check: Check, known: Mapping[Result, Consequences] = _NONE_KNOWN
) -> list[Outcome]:
    odds = check.odds(clash.world.resolver)
    if clash.has_damage_dice():
        return [each for result, chance in odds for each in _by_damage(clash, result, chance)]
    return [
        Outcome(result, chance, (known and known.get(result)) or clash.consequences(result))
        for result, chance in odds
    ]


def _by_damage(clash: Clash, result: Result, chance: float) -> list[Outcome]:
    """One for all the totals of the damage dice that come to the same."""
    if not (rolling := clash.damage_dice(result)):
        return [Outcome(result, chance, clash.consequences(result))]
    hit, shares = rolling[1], dict[Consequences, float]()
    for total, share in hit.dice.chances():
        found = clash.consequences_at(result, hit, total)
        shares[found] = shares.get(found, 0.0) + share
    return [Outcome(result, chance * share, found) for found, share in shares.items()]


class RollDamage(Step):
    """The check is made, and what it does waits for a weapon's dice."""

    attempt: Attempt
    result: Result

    def outcomes(self, clash: Clash) -> list[Outcome]:
        return _by_damage(clash, self.result, 1.0)

    def run(self, world: World) -> None:
        clash = self.attempt.clash(world)
        # The referee may have changed things while real dice were awaited.
        if not (rolling := clash.damage_dice(self.result)):
            self.attempt.close(clash, clash.consequences(self.result))
            return
        roller, hit = rolling
        faces = sources.throw(world.die(roller, "damage"), hit.dice.sides, hit.dice.dice)
        total = sum(faces) + hit.dice.plus
        world.events.append(DiceRolled(roller.number, "damage", hit.dice.sides, faces, total))
        self.attempt.close(clash, clash.consequences_at(self.result, hit, total))


class Interrupted(Step):
    """The attack goes on if it still can. It is paid for either way."""

    attempt: Attempt

    def run(self, world: World) -> None:
        attempt, actor = self.attempt, world.fighters[self.attempt.who]
        action, target = ability_of(world, actor, attempt.act.action), attempt.act.target
        # A guard may stand where the blow could not have been aimed, and what was announced needs no aim.
        in_reach = attempt.free or not action.misaimed(world, actor, target)
        if actor.status.able and (in_reach or (attempt.answer and world.fighters[target].status.present)):
            attempt.go_on(world)
        else:
            attempt.close(attempt.clash(world), ())


class FreeAct(Step):
    """A reaction, or an announced action that now lands. Nobody answers either."""

    who: int
    act: Use
    free: Free
    origin: Hex | None = None

    def run(self, world: World) -> None:
        actor, act = world.fighters[self.who], self.act
        action = ability_of(world, actor, act.action)
        if actor.helpless or not action.possible:
            return
        if self.free == "reaction":
            if action.hindrance(world, actor) or action.misaimed(world, actor, act.target):
                return
            if action.ability.once_a_turn:
                if action.id in actor.actions.done or action.id in actor.actions.reacted:
                    return
                apply(world, (MarkDone(self.who, action.id, told=False),))
            act = structs.replace(act, level=action.offer(world, actor, ()).levels[-1])
        world.events.append(Acted(self.who, act, self.free))
        attempt = Attempt(self.who, act, free=self.free, origin=self.origin)
        if action.ability.announced and self.free == "reaction":
            apply(world, action.certain(world, actor, act))
        elif action.ability.attack:
            attempt.begin(world)
        else:
            attempt.close(clash := attempt.clash(world), clash.consequences(FULL))


class ParryCheck(Roll):
    """Full or Critical stops the attack before it is rolled, and Partial halves its damage."""

    attempt: Attempt

    def check(self, world: World) -> Check:
        clash, parrier = self.attempt.clash(world), world.fighters[self.who]
        attacker = clash.now.me
        found: list[Modifier] = [("rating", clash.rating_of(clash.facing(parrier)))]
        found += modifiers.on_every_check(world, parrier, attacker, clash.action.sort, defends=True)
        if world.rules.parry_opposed:
            found.append(("defence", -clash.action.rating.value(clash.facing(parrier))))
            found += modifiers.against(modifiers.on_every_check(world, attacker, parrier, clash.action.sort))
        advantages = modifiers.exhaustion(parrier, False)
        return modifiers.check_of(
            world.rules,
            "parry",
            self.who,
            attacker.number,
            found,
            advantages,
            stats=world.fighters[self.who].sheet.stats,
        )

    def consequences(self, world: World, result: Result) -> Consequences:
        return partial_cost(world, self.who, result)

    def attack_after(self, result: Result) -> Attempt | None:
        if result.grade in ("full", "critical"):
            return None
        return structs.replace(self.attempt, halved=result.grade == "partial")

    def conclude(self, world: World, check: Check, throw: Throw) -> None:
        world.events.append(self.rolled(world, check, throw))
        if attack := self.attack_after(throw.result):
            world.steps.append(attack)
        else:
            self.attempt.close(clash := self.attempt.clash(world), clash.consequences(None))

    def combined(self, world: World, own: Check, attack: Check) -> list[Outcome]:
        """The attack's outcomes, with the chances of this Parry worked in."""
        after: dict[Attempt | None, float] = {}
        for result, chance in own.odds(world.resolver):
            attempt = self.attack_after(result)
            after[attempt] = after.get(attempt, 0.0) + chance
        chances: dict[tuple[Result | None, Consequences, bool], float] = {}
        for attempt, chance in after.items():
            stopped = [] if attempt else [Outcome(None, 1.0, self.attempt.clash(world).consequences(None))]
            for blow in attempt.outcomes(world, attack) if attempt else stopped:
                halved = bool(attempt and attempt.halved and blow.result and blow.result.power)
                way = blow.result, blow.consequences, halved
                chances[way] = chances.get(way, 0.0) + chance * blow.chance
        return [Outcome(result, chance, found, halved) for (result, found, halved), chance in chances.items()]


def is_reaction(step: Step) -> bool:
    """Whether it is a reaction's roll, or the Parry that meets one."""
    attempt = step.attempt if isinstance(step, ParryCheck | RollDamage) else step
    return isinstance(attempt, Attempt) and attempt.free == "reaction"
