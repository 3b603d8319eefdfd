"""What a warrior does for itself, with no check."""

from msgspec import structs

from game.battle.actions.base import Action
from game.battle.commands import AnyDeed, CatchBreath, EndTurn, Parry, PressOn, SpendHeroPoint
from game.battle.consequences import Affect, Consequence, Gain, lose
from game.battle.decisions import Refusal
from game.battle.events import DiceRolled
from game.battle.fighter import Fighter
from game.battle.sheet import Sheet
from game.battle.steps import Consequences, Step
from game.battle.systems.turns import CloseTurn, turn_end
from game.battle.world import World


class RollParry(Step):
    who: int

    def run(self, world: World) -> None:
        face = world.die(world.fighters[self.who], "parry")(20)
        world.events.append(DiceRolled(self.who, "parry", 20, (face,), face))
        Affect(self.who, "parry", face, None).apply(world)


class RaiseParryDie(Consequence):
    def apply(self, world: World) -> None:
        world.steps.append(RollParry(self.who))


class ExtraAction(Consequence):
    """A Hero Point's: the next attack has no repeat penalty."""

    def apply(self, world: World) -> None:
        fighter = world.fighters[self.who]
        now = fighter.actions
        world.put(
            fighter, structs.replace(now, left=now.left + 1, hero_points=now.hero_points - 1, heroic=True)
        )


class Parrying(Action):
    deed = Parry
    once_a_turn = True

    def certain(self, world: World, actor: Fighter, deed: AnyDeed) -> Consequences:
        if world.rules.parry == "die":
            return (RaiseParryDie(actor.number),)
        amount = world.rules.parry_bonus if world.rules.parry == "bonus" else 1
        return (Affect(actor.number, "parry", amount, None),)


class Breathing(Action):
    deed = CatchBreath
    once_a_turn = True

    def known_to(self, sheet: Sheet) -> bool:
        return sheet.has_pools and sheet.rules.catch_breath > 0

    def refusal(self, world: World, actor: Fighter) -> Refusal | None:
        if actor.stamina.points == actor.stamina.maximum:
            return "no_need"
        return super().refusal(world, actor) or ("engaged" if world.engaged(actor) else None)

    def certain(self, world: World, actor: Fighter, deed: AnyDeed) -> Consequences:
        return (Gain(actor.number, "stamina", world.rules.catch_breath, "breath"),)


class Free(Action):
    def price(self, world: World) -> int:
        return 0


class Heroics(Free):
    deed = SpendHeroPoint
    once_a_turn = True

    def known_to(self, sheet: Sheet) -> bool:
        return sheet.warrior.hero_points > 0

    def refusal(self, world: World, actor: Fighter) -> Refusal | None:
        return super().refusal(world, actor) if actor.actions.hero_points else "no_hero_points"

    def certain(self, world: World, actor: Fighter, deed: AnyDeed) -> Consequences:
        return (ExtraAction(actor.number),)


class PressingOn(Free):
    deed = PressOn

    def known_to(self, sheet: Sheet) -> bool:
        return sheet.has_pools and sheet.rules.fatigue == "checks"

    def refusal(self, world: World, actor: Fighter) -> Refusal | None:
        return None if actor.fatigue.level and not actor.effects.amount("press_on") else "no_need"

    def certain(self, world: World, actor: Fighter, deed: AnyDeed) -> Consequences:
        relief = Affect(actor.number, "press_on", 1, world.rules.press_on_rounds)
        return (relief, *lose(actor, "stamina", 1, "press_on"))


class Ending(Free):
    deed = EndTurn

    def certain(self, world: World, actor: Fighter, deed: AnyDeed) -> Consequences:
        return turn_end(world, actor)

    def begin(self, world: World, actor: Fighter, deed: AnyDeed) -> None:
        world.steps.append(CloseTurn())
