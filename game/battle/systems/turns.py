"""The start and the end of a turn."""

from game.battle.components import Actions, Guard
from game.battle.consequences import Lapse, conjured_by, lose
from game.battle.events import TurnBegan
from game.battle.fighter import Fighter
from game.battle.steps import Consequences, Step
from game.battle.systems import initiative
from game.battle.world import World


def turn_end(world: World, actor: Fighter) -> Consequences:
    burn = world.board.tiles[actor.position.hex].burn
    return lose(actor, "health", burn, "fire") if burn and actor.condition.present else ()


def creature_of(world: World, caster: Fighter) -> Fighter | None:
    if not caster.sheet.warrior.tradition:
        return None
    return next((each for each in conjured_by(world, caster) if each.identity.form == "creature"), None)


def begin_turn(world: World, fighter: Fighter) -> None:
    world.actor = fighter
    world.events.append(TurnBegan(fighter.number, fighter.actions.left))
    if fighter.guard.against or fighter.guard.against_all:
        world.put(fighter, Guard(fighter.guard.orders))
    for effect in fighter.effects.active:
        if effect.until is None:
            Lapse(fighter.number, effect.name).apply(world)


class CloseTurn(Step):
    def run(self, world: World) -> None:
        actor = world.actor
        assert actor
        if actor.identity.form == "warrior":
            initiative.schedule_next_turn(world, actor)
        for consequence in turn_end(world, actor):
            consequence.apply(world)
        world.put(actor, Actions(world.rules.actions, actor.actions.hero_points))
        world.actor = None
        if creature_of(world, actor):
            world.steps.append(CreatureTurn(actor.number))


class CreatureTurn(Step):
    caster: int

    def run(self, world: World) -> None:
        if creature := creature_of(world, world.fighters[self.caster]):  # unless the caster has just fallen
            begin_turn(world, creature)
