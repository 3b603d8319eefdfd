"""A checked action from its declaration to its roll: the defender's answer, a Parry, then the dice."""

from typing import cast

from msgspec import structs

from game.battle import modifiers
from game.battle.actions import action_of
from game.battle.actions.attacks import Exchange, unopposed_rating
from game.battle.actions.base import CheckedAction
from game.battle.checks import Check, Modifier
from game.battle.commands import AnyDeed
from game.battle.components import Actions, Guard
from game.battle.consequences import Consequence, Lapse, Lose
from game.battle.decisions import Decision
from game.battle.events import Answered, Rolled
from game.battle.fighter import Fighter
from game.battle.steps import Consequences, Outcome, Step, Trial, partial_cost
from game.battle.world import World
from game.dice.results import Result, Throw, share_of
from game.frozen import Frozen


class Forecast(Frozen):
    """All that can come of a deed, given one answer by the defender."""

    who: int
    #: None for a check that is no deed, such as a save.
    deed: AnyDeed | None
    #: None where the defender has no answer to give.
    opposed: bool | None
    check: Check | None
    #: What follows whatever the dice say.
    certain: Consequences
    outcomes: list[Outcome]
    #: The defender's Parry, where that is a check of its own. Its chances are already in the outcomes.
    parry: Check | None = None


def _checked(deed: AnyDeed) -> CheckedAction:
    return cast(CheckedAction, action_of(deed))


class Declared(Step):
    """Waits, if there is a real choice, for the defender to oppose or take the hit."""

    who: int
    deed: AnyDeed

    def can_be_answered(self, world: World) -> bool:
        exchange = isinstance(action_of(self.deed), Exchange)
        return (
            exchange
            and world.rules.oppose_cost > 0
            and not modifiers.helpless(world.fighters[self.deed.target])
        )

    def foregone(self, world: World) -> Answered | None:
        """The answer, where the defender need not be asked."""
        rules, action = world.rules, cast(Exchange, action_of(self.deed))
        defender = world.fighters[self.deed.target]
        if defender.guard.is_up(self.who):
            return Answered(defender.number, True, "guard")
        spare = defender.actions.left - rules.oppose_cost
        if spare < 0:
            return Answered(defender.number, False, "no_actions")
        rating = defender.sheet.defence[action.id]
        if unopposed_rating(rules, rating) == rating and not action.can_backfire(
            world, world.fighters[self.who], defender
        ):
            return Answered(defender.number, False, "no_gain")
        if (orders := defender.guard.orders) == "ask":
            return None
        return Answered(defender.number, orders == "oppose" or (orders == "keep_one" and spare > 0), "orders")

    def run(self, world: World) -> Decision | None:
        if not self.can_be_answered(world):
            Attempt(self.who, self.deed, None).begin(world)
        elif answered := self.foregone(world):
            self.answer(world, answered)
        else:
            return Decision("answer", self.deed.target, world.fighters[self.deed.target].side)
        return None

    def answer(self, world: World, answered: Answered) -> None:
        rules, defender = world.rules, world.fighters[self.deed.target]
        if answered.opposed and answered.why != "guard":
            world.put(
                defender, structs.replace(defender.actions, left=defender.actions.left - rules.oppose_cost)
            )
            if rules.guard == "per_foe":
                world.put(defender, Guard(defender.guard.orders, (*defender.guard.against, self.who)))
            elif rules.guard == "until_turn":
                world.put(defender, Guard(defender.guard.orders, against_all=True))
        world.events.append(answered)
        Attempt(self.who, self.deed, answered.opposed).begin(world)

    def forecasts(self, world: World) -> list[Forecast]:
        """One for each answer that the defender may give, opposing first."""
        answers: tuple[bool | None, ...] = (None,)
        if self.can_be_answered(world):
            answered = self.foregone(world)
            answers = (answered.opposed,) if answered else (True, False)
        return [Attempt(self.who, self.deed, opposed).forecast(world) for opposed in answers]


class Attempt(Trial):
    deed: AnyDeed
    opposed: bool | None
    halved: bool = False

    def parrier(self, world: World) -> Fighter | None:
        """The defender, if it has a Parry that this attack uses up."""
        if world.rules.parry in ("check", "die") and _checked(self.deed).physical:
            defender = world.fighters[self.deed.target]
            return defender if defender.effects.amount("parry") else None
        return None

    def parry_check(self, world: World) -> "ParryCheck | None":
        parrier = self.parrier(world) if world.rules.parry == "check" else None
        return ParryCheck(parrier.number, self) if parrier else None

    def begin(self, world: World) -> None:
        world.steps.append(self.parry_check(world) or self)

    def check(self, world: World) -> Check:
        return _checked(self.deed).check(world, world.fighters[self.who], self.deed, self.opposed)

    def consequences(self, world: World, result: Result) -> Consequences:
        found = _checked(self.deed).consequences(
            world, world.fighters[self.who], self.deed, result, self.opposed
        )
        if not self.halved:
            return found
        # The Parry's Partial is paid for only now, so that it changes no state in mid-attack.
        return (*map(_halved, found), *partial_cost(world, self.deed.target))

    def rolled(self, world: World, check: Check, throw: Throw) -> Rolled:
        return Rolled(
            check, throw, self.opposed, _checked(self.deed).at_stake(world, world.fighters[self.who])
        )

    def conclude(self, world: World, check: Check, throw: Throw) -> None:
        action = _checked(self.deed)
        attacked = action.defender(world, world.fighters[self.who], self.deed) is not None
        super().conclude(world, check, throw)
        self.close(world, attacked)

    def certain(self, world: World) -> Consequences:
        found = _checked(self.deed).certain(world, world.fighters[self.who], self.deed)
        parrier = self.parrier(world)
        return (*found, Lapse(parrier.number, "parry")) if parrier else found

    def close(self, world: World, attacked: bool) -> None:
        """Pays only now, so that what is spent changes no state until the action has resolved."""
        for consequence in self.certain(world):
            consequence.apply(world)
        if attacked:
            actor = world.fighters[self.who]
            now = actor.actions
            world.put(actor, Actions(now.left, now.hero_points, now.done, now.attacks + (not now.heroic)))

    def forecast(self, world: World) -> Forecast:
        check, parry = self.check(world), self.parry_check(world)
        parry_check = parry.check(world) if parry else None
        outcomes = parry.combined(world, check) if parry else self.outcomes(world, check)
        return Forecast(self.who, self.deed, self.opposed, check, self.certain(world), outcomes, parry_check)


class ParryCheck(Trial):
    """Full or Critical stops the attack before it is rolled, and Partial halves its damage."""

    attempt: Attempt

    def check(self, world: World) -> Check:
        attacker, parrier = world.fighters[self.attempt.who], world.fighters[self.who]
        action = self.attempt.deed.action
        found: list[Modifier] = [
            ("rating", parrier.sheet.defence[action]),
            *modifiers.altered(world, parrier),
        ]
        if world.rules.parry_opposed:
            found += [
                ("defence", -attacker.sheet.attack[action]),
                *modifiers.against(modifiers.altered(world, attacker)),
            ]
        advantages = modifiers.exhaustion(parrier, False)
        return modifiers.check_of(world.rules, "parry", self.who, attacker.number, found, advantages)

    def consequences(self, world: World, result: Result) -> Consequences:
        return ()

    def attack_after(self, result: Result) -> Attempt | None:
        if result.grade in ("full", "critical"):
            return None
        return structs.replace(self.attempt, halved=result.grade == "partial")

    def conclude(self, world: World, check: Check, throw: Throw) -> None:
        world.events.append(self.rolled(world, check, throw))
        if attack := self.attack_after(throw.result):
            world.steps.append(attack)
        else:
            self.attempt.close(world, attacked=True)

    def combined(self, world: World, attack: Check) -> list[Outcome]:
        """The attack's outcomes, with the chances of this Parry worked in."""
        chances: dict[tuple[Result | None, Consequences, bool], float] = {}
        for parry in self.outcomes(world, self.check(world)):
            assert parry.result
            after = self.attack_after(parry.result)
            for blow in after.outcomes(world, attack) if after else [Outcome(None, 1.0, ())]:
                halved = bool(after and after.halved and blow.result and blow.result.power)
                key = blow.result, blow.consequences, halved
                chances[key] = chances.get(key, 0.0) + parry.chance * blow.chance
        return [Outcome(result, chance, found, halved) for (result, found, halved), chance in chances.items()]


def _halved(consequence: Consequence) -> Consequence:
    if isinstance(consequence, Lose) and consequence.cause == "hit":
        return structs.replace(consequence, amount=share_of(consequence.amount, 0.5))
    return consequence
