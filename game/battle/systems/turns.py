"""The start and the end of a turn."""

import esper
from msgspec import structs

from game.battle import triggers
from game.battle.attempts import FreeAct
from game.battle.components import Actions, Guard
from game.battle.consequences import Lapse, apply, summoned_by
from game.battle.events import TurnBegan
from game.battle.extras import Announcements
from game.battle.fighter import Fighter
from game.battle.systems import initiative
from game.battle.world import Step, World, run_systems


def creatures_of(world: World, summoner: Fighter) -> list[Fighter]:
    """They act after it, in this order."""
    if not summoner.sheet.summons:
        return []
    return [each for each in summoned_by(world, summoner) if each.identity.form == "creature"]


def begin_turn(world: World, fighter: Fighter) -> None:
    world.actor = fighter
    world.events.append(TurnBegan(fighter.number, fighter.actions.left))
    if fighter.guard.against or fighter.guard.against_all:
        world.put(fighter, Guard(fighter.guard.orders))
    if not fighter.initiative.delayed:  # else the rest happened when it first began
        run_systems(world, TURN_START)


def end_brief_conditions(world: World, fighter: Fighter) -> None:
    """Those that last until its next turn."""
    for condition in world.conditions(fighter):
        if condition.until is None:
            Lapse(fighter.number, condition.name).apply(world)


class Readiness(esper.Processor):
    """The warrior's triggers for the moment go off before its brief conditions end."""

    def process(self, world: World) -> None:
        fighter = world.actor
        assert fighter
        ticks = triggers.on_turn_start(world, fighter) if world.book.has_ticks else ()
        if fighter.loadout.amounts:
            end_brief_conditions(world, fighter)
        if ticks:
            apply(world, ticks)


class Landings(esper.Processor):
    def process(self, world: World) -> None:
        if (
            world.book.has_announcements
            and world.actor
            and (announced := world.extra(world.actor, Announcements))
        ):
            world.detach(world.actor, Announcements)
            who = world.actor.number
            world.steps += [
                FreeAct(who, each.act, "landing", each.origin) for each in reversed(announced.waiting)
            ]


TURN_START = (Readiness, Landings)


class CloseTurn(Step):
    def run(self, world: World) -> None:
        actor = world.actor
        assert actor
        is_warrior = actor.identity.form == "warrior"
        if is_warrior:
            initiative.schedule_next_turn(world, actor)
        ticks = triggers.on_turn_end(world, actor)
        world.put(actor, Actions(world.rules.actions, actor.actions.hero_points))
        world.actor = None
        summoner = actor if is_warrior else world.fighters[actor.identity.origin]
        if summoner.sheet.summons and creatures_of(world, summoner):
            world.steps.append(CreatureTurn(summoner.number, actor.number))
        if ticks:
            apply(world, ticks)
            # Those belong to the turn that is over.
            world.put(actor, structs.replace(actor.actions, reacted=()))


class CreatureTurn(Step):
    caster: int
    #: Whose turn has just ended.
    after: int

    def run(self, world: World) -> None:
        waiting = [
            each for each in creatures_of(world, world.fighters[self.caster]) if each.number > self.after
        ]
        if waiting:  # unless the caster has just fallen
            begin_turn(world, waiting[0])
