"""Rounds: whose turn comes next, and the order in which the end of a round is worked through."""

import esper

from game.battle.aftermath import Aftermath
from game.battle.events import Foretold, RoundBegan
from game.battle.systems import initiative
from game.battle.systems.durations import Departures, Exertion, Expiry, Restoration
from game.battle.systems.objectives import Scoring, decided, decided_by_round
from game.battle.systems.saving_throws import SavingThrows
from game.battle.systems.scenario_events import happen_if_due
from game.battle.systems.turns import TURN_START, begin_turn
from game.battle.world import Step, World, run_systems

#: The two phases of a round's end. The checks that the first calls for are rolled before the second.
WEAR = (Exertion, SavingThrows)
RECKONING = (Expiry, Departures, Restoration, Scoring)


def register_systems(world: World) -> None:
    world.enter()
    for system in (*TURN_START, *WEAR, *RECKONING):
        esper.add_processor(system())


class OpenRound(Step):
    def run(self, world: World) -> None:
        if not world.round or world.rules.initiative == "each_round":
            initiative.roll_initiative(world)
        world.round += 1
        world.events.append(RoundBegan(world.round))
        if world.script:
            world.steps.append(Foretell())


class Foretell(Step):
    """What is timed for this round happens, and then the next round's events are announced."""

    def run(self, world: World) -> None:
        if happen_if_due(world):
            world.steps.append(self)
        else:
            world.events += [Foretold(cue.number) for cue in world.script if cue.is_imminent(world.round)]


class NextTurn(Step):
    def run(self, world: World) -> None:
        # With none, only what the last warriors summoned as they left is standing, and the rounds run out.
        fighter = min(world.queue, key=initiative.by_initiative, default=None)
        if not fighter or fighter.initiative.due > world.round * world.rules.round_ticks:
            world.steps.append(CloseRound())
            run_systems(world, WEAR)
        elif fighter.status.able:
            begin_turn(world, fighter)
        else:
            initiative.schedule_next_turn(world, fighter)
            world.changed.append((fighter, None))  # it may have been waiting for room to get up


class CloseRound(Step):
    def run(self, world: World) -> None:
        if decided(world):
            return
        run_systems(world, RECKONING)
        if ending := decided_by_round(world):
            world.steps.append(Aftermath(ending))
        else:
            world.steps.append(OpenRound())
