"""The defender's part in an exchange: what it may answer, and when it need not be asked."""

from typing import Literal

from msgspec import structs

from game.battle.ability_index import abilities_of
from game.battle.actions import ability_of
from game.battle.actions.ability import AbilityAction
from game.battle.attempts import Attempt
from game.battle.commands import Answer, AnswerWith, Oppose, TakeHit, Use
from game.battle.components import Guard
from game.battle.contest import Contest, unopposed_rating
from game.battle.decisions import Decision
from game.battle.events import Answered
from game.battle.fighter import Fighter
from game.battle.moment import moment_of
from game.battle.rule import Rule
from game.battle.world import Step, World

Why = Literal["chosen", "orders", "guard", "no_actions", "no_gain"]
OPPOSE, TAKE_HIT = Oppose(), TakeHit()


class Declared(Step):
    """An action that rolls. It waits for the defender's answer, if there is a real choice."""

    who: int
    act: Use

    def choices(self, world: World) -> list[Answer]:
        """Opposing first, then taking the hit, then the defender's own answers. One alone is foregone."""
        return self.options(world)[0]

    def options(self, world: World) -> tuple[list[Answer], Why]:
        """With the reason, where there is only one."""
        rules, attacker = world.rules, world.fighters[self.who]
        action = ability_of(world, attacker, self.act.action)
        if not action.ability.exchange:
            return [], "chosen"
        orders = (defender := world.fighters[self.act.target]).guard.orders
        if rules.oppose_cost and defender.guard.is_up(self.who) and not defender.helpless:
            return [OPPOSE], "guard"
        own = self._own_answers(world, action, defender) if world.book.has_answers and orders == "ask" else []
        if defender.helpless:  # an ally may yet stand over it
            return [TAKE_HIT, *own] if own else [], "chosen"
        if not rules.oppose_cost:
            return [OPPOSE, *own] if own else [], "chosen"
        if (spare := defender.actions.left - rules.oppose_cost) < 0:
            return [TAKE_HIT, *own], "no_actions"
        if self._gains_nothing(world, action, defender):
            return [TAKE_HIT, *own], "no_gain"
        if orders == "ask":
            return [OPPOSE, TAKE_HIT, *own], "chosen"
        return [OPPOSE if orders == "oppose" or (orders == "keep_one" and spare > 0) else TAKE_HIT], "orders"

    def run(self, world: World) -> Decision | None:
        choices, why = self.options(world)
        if len(choices) > 1:
            return Decision("answer", self.act.target, world.fighters[self.act.target].side)
        self.answer(world, choices[0] if choices else None, why)
        return None

    def attempt(self, answer: Answer | None) -> Attempt:
        if type(answer) is AnswerWith:
            return Attempt(self.who, structs.replace(self.act, target=answer.who), True, answer.action)
        return Attempt(self.who, self.act, None if answer is None else answer == OPPOSE)

    def price(self, world: World, answer: Answer) -> int:
        """In actions, with no guard up."""
        if type(answer) is AnswerWith:
            return _price(world, self.attempt(answer).clash(world).terms.answer)
        return world.rules.oppose_cost * (answer == OPPOSE)

    def answer(self, world: World, answer: Answer | None, why: Why) -> None:
        attempt = self.attempt(answer)
        if answer:
            defender = world.fighters[attempt.act.target]
            if attempt.opposed and why != "guard":
                self._oppose(world, defender, self.price(world, answer))
            world.events.append(Answered(defender.number, bool(attempt.opposed), why, attempt.answer))
        attempt.begin(world)

    def _oppose(self, world: World, defender: Fighter, price: int) -> None:
        world.put(defender, structs.replace(defender.actions, left=defender.actions.left - price))
        guard = defender.guard
        if not world.rules.oppose_cost or guard.is_up(self.who):
            return
        if world.rules.guard == "per_foe":
            world.put(defender, Guard(guard.orders, (*guard.against, self.who)))
        elif world.rules.guard == "until_turn":
            world.put(defender, Guard(guard.orders, against_all=True))

    def _gains_nothing(self, world: World, action: AbilityAction, defender: Fighter) -> bool:
        attacker = world.fighters[self.who]
        assert action.defence
        now = moment_of(world, attacker, defender)
        now.level = self.act.level
        rating = action.defence.value(now)
        return (
            unopposed_rating(world.rules, rating) == rating
            and not Contest(world, attacker, action, self.act).can_backfire()
        )

    def _own_answers(self, world: World, action: AbilityAction, defender: Fighter) -> list[Answer]:
        """The defender's, and those of allies who could take its place. Nobody can take its place in an area."""
        found: list[Answer] = []
        attacker, spot = world.fighters[self.who], defender.position.hex
        owners = [defender] if action.ability.area else world.present[defender.side]
        for owner in sorted(owners, key=lambda each: each is not defender):
            for rule in () if owner.helpless else abilities_of(owner.loadout)[action.sort].answers:
                if (rule.ability.target == "ally") == (owner is defender) or owner.actions.left < _price(
                    world, rule
                ):
                    continue
                near = world.board.in_reach(owner.position.hex, rule.radius) >> spot & 1
                if near and rule.applies(moment_of(world, owner, attacker)):
                    found.append(AnswerWith(rule.id, owner.number))
        return found


def _price(world: World, own: Rule | None) -> int:
    """In actions."""
    return world.rules.oppose_cost + (max(0, own.bind(own.ability.actions).constant or 0) if own else 0)
