"""Rounds: whose turn comes next, and the order in which the end of a round is worked through."""

from game.battle.aftermath import Aftermath
from game.battle.events import RoundBegan
from game.battle.steps import Step
from game.battle.systems import initiative
from game.battle.systems.durations import Durations, Exertion
from game.battle.systems.objectives import Scoring, decided, decided_by_round
from game.battle.systems.saves import Saves
from game.battle.systems.turns import begin_turn
from game.battle.world import World

#: At the end of a round, in this order. The checks that the first lot call for are rolled before the second.
WEAR = (Exertion(), Saves())
RECKONING = (Durations(), Scoring())


class OpenRound(Step):
    def run(self, world: World) -> None:
        if not world.round or world.rules.initiative == "each_round":
            initiative.roll_initiative(world)
        world.round += 1
        world.events.append(RoundBegan(world.round))


class NextTurn(Step):
    def run(self, world: World) -> None:
        fighter = min(initiative.queue(world), key=initiative.by_initiative)
        if initiative.round_of(world, fighter.initiative.due) > world.round:
            world.steps.append(CloseRound())
            for processor in WEAR:
                processor.process(world)
        elif fighter.condition.able:
            begin_turn(world, fighter)
        else:
            initiative.schedule_next_turn(world, fighter)


class CloseRound(Step):
    def run(self, world: World) -> None:
        if decided(world):
            return
        for processor in RECKONING:
            processor.process(world)
        if ending := decided_by_round(world):
            world.steps.append(Aftermath(ending))
        else:
            world.steps.append(OpenRound())
