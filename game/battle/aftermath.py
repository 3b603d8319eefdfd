"""When a battle is over: the winners tend their Dying, and everyone's saves are rolled until settled."""

from math import inf

from game.battle.actions import repertoire
from game.battle.attempts import Attempt
from game.battle.commands import Use
from game.battle.events import Ended
from game.battle.systems.saving_throws import saves_due
from game.battle.world import Step, World

AID = "aid"


class Aftermath(Step):
    ending: Ended

    def run(self, world: World) -> None:
        world.ending, world.actor = self.ending, None
        world.events.append(self.ending)
        world.steps.append(LastSaves())
        winners = world.present[self.ending.winner] if self.ending.winner else []
        able = [each for each in winners if each.status.able and each.identity.form == "warrior"]
        helpers = [each for each in able if AID in repertoire(each.loadout)]
        dying = [each for each in winners if each.health.points <= 0]
        if helpers and dying:
            aids = [Attempt(helper.number, Use(AID, dying[0].number)) for helper in helpers]
            best = max(aids, key=lambda aid: aid.check(world).edge).who
            world.steps += [Attempt(best, Use(AID, each.number)) for each in reversed(dying)]


class LastSaves(Step):
    def run(self, world: World) -> None:
        if saves := saves_due(world, inf):
            world.steps += [self, *reversed(saves)]
