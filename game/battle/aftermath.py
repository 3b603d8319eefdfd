"""When a battle is over: the winners tend their Dying, and everyone's saves are rolled until settled."""

from math import inf

from game.battle.attempts import Attempt
from game.battle.commands import Aid
from game.battle.events import Ended
from game.battle.steps import Step
from game.battle.systems.saves import saves_due
from game.battle.world import World


class Aftermath(Step):
    ending: Ended

    def run(self, world: World) -> None:
        world.ending, world.actor = self.ending, None
        world.events.append(self.ending)
        world.steps.append(LastSaves())
        winners = world.present[self.ending.winner] if self.ending.winner else []
        helpers = [each for each in winners if each.condition.able and each.identity.form == "warrior"]
        dying = [each for each in winners if each.health.points <= 0]
        if helpers and dying:
            aids = [Attempt(helper.number, Aid(dying[0].number), None) for helper in helpers]
            best = max(aids, key=lambda aid: aid.check(world).edge).who
            world.steps += [Attempt(best, Aid(each.number), None) for each in reversed(dying)]


class LastSaves(Step):
    def run(self, world: World) -> None:
        if saves := saves_due(world, inf):
            world.steps += [self, *reversed(saves)]
