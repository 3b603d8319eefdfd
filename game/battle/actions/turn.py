"""The actions that are about the turn itself: making it longer, putting it off, and ending it."""

from game.battle import triggers
from game.battle.actions.base import NO_TARGET, Action, Offer
from game.battle.commands import Act, Delay, EndTurn, SpendHeroPoint
from game.battle.consequences import Consequences, HeroicAction
from game.battle.decisions import Refusal
from game.battle.delaying import awaited
from game.battle.fighter import Fighter
from game.battle.world import World


class HeroPointAction(Action):
    id, price = SpendHeroPoint.action, 0

    def command(self, target: int = -1, spend: int = 0, level: int = 0, direction: int = 0) -> Act:
        return SpendHeroPoint()

    def refusal(self, world: World, actor: Fighter) -> Refusal | None:
        if not actor.actions.hero_points:
            return "no_hero_points"
        return "once_a_turn" if self.id in actor.actions.done else None

    def certain(self, world: World, actor: Fighter, act: SpendHeroPoint) -> Consequences:
        return (HeroicAction(actor.number),)


class DelayAction(Action):
    id, price = Delay.action, 0

    def command(self, target: int = -1, spend: int = 0, level: int = 0, direction: int = 0) -> Act:
        return Delay()

    def refusal(self, world: World, actor: Fighter) -> Refusal | None:
        if actor.identity.form != "warrior":
            return "cannot"
        if actor.initiative.delayed:
            return "once_a_turn"
        if actor.actions.done:
            return "turn_begun"
        return None if awaited(world, actor) else "nobody_to_wait_for"

    def certain(self, world: World, actor: Fighter, act: Delay) -> Consequences:
        return ()


class EndTurnAction(Action):
    id, price = EndTurn.action, 0

    def command(self, target: int = -1, spend: int = 0, level: int = 0, direction: int = 0) -> Act:
        return EndTurn()

    def offered(self, world: World, actor: Fighter) -> Offer:
        return Offer(self, NO_TARGET)

    def certain(self, world: World, actor: Fighter, act: EndTurn) -> Consequences:
        return triggers.on_turn_end(world, actor)
