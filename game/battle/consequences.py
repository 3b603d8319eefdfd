"""What a result does. A forecast lists these, the AI scores them, and the roll applies them."""

from abc import abstractmethod

from msgspec import structs

from game.battle.commands import Use
from game.battle.components import Fate, Fatigue, Form, Identity, Position, Status
from game.battle.events import (
    Absorbed,
    ActionsChanged,
    Affected,
    Announced,
    Appeared,
    Became,
    Cause,
    DiceRolled,
    Gait,
    GroundChanged,
    Lapsed,
    Moved,
    PoolChanged,
    Tired,
    Triggered,
)
from game.battle.extras import ActiveCondition, Announcement, Announcements, Conditions, Summoned, Uses
from game.battle.fighter import Fighter
from game.battle.ground import Overlay
from game.battle.world import Step, World
from game.content.model import SIDES, PoolId
from game.frozen import Frozen
from game.hexes.board import Tile
from game.hexes.grid import Hex

MOST_ACTIONS = 9


class _Consequence(Frozen):
    who: int

    @abstractmethod
    def apply(self, world: World) -> None: ...


class Lose(_Consequence):
    pool: PoolId
    amount: int
    cause: Cause
    #: As in `PoolChanged`.
    source: str = ""
    by: int | None = None

    def apply(self, world: World) -> None:
        fighter = world.fighters[self.who]
        pool, amount = fighter.pool(self.pool), self.amount
        for name in fighter.loadout.absorbers.get(self.pool, ()) if fighter.loadout.absorbers else ():
            amount -= _absorb(world, fighter, name, amount)
        if self.pool == "stamina" and world.rules.fatigue == "states":
            amount = min(amount, pool.points)
        if amount <= 0:
            return
        points, due = pool.points - amount, pool.save_due
        if points <= 0 and not due and self.pool in fighter.sheet.save_interval:
            due = world.round + fighter.sheet.save_interval[self.pool]
        set_pool(world, fighter, self.pool, points, due, self.cause, self.source, self.by)


class Gain(_Consequence):
    pool: PoolId
    amount: int
    cause: Cause

    def apply(self, world: World) -> None:
        fighter = world.fighters[self.who]
        pool = fighter.pool(self.pool)
        points = min(pool.maximum, pool.points + self.amount)
        if points > pool.points:
            set_pool(world, fighter, self.pool, points, 0 if points > 0 else pool.save_due, self.cause)


class NextSave(_Consequence):
    """Sets the round of a pool's next save. 0 is none: the warrior is Stable."""

    pool: PoolId
    due: int

    def apply(self, world: World) -> None:
        fighter = world.fighters[self.who]
        world.put(fighter, structs.replace(fighter.pool(self.pool), save_due=self.due))
        world.changed.append((fighter, None))


class Displace(_Consequence):
    path: tuple[Hex, ...]
    gait: Gait

    def apply(self, world: World) -> None:
        fighter = world.fighters[self.who]
        world.place(fighter, Position(self.path[-1]))
        world.events.append(Moved(self.who, self.path, self.gait))


class Give(_Consequence):
    name: str
    amount: int
    #: None is until the warrior's next turn.
    rounds: int | None
    #: As in `Affected`.
    by: int | None = None

    def apply(self, world: World) -> None:
        fighter = world.fighters[self.who]
        # The stronger stays, and of equals the later.
        if self.amount >= fighter.loadout.amounts.get(self.name, 0):
            until = None if self.rounds is None else world.round + self.rounds
            _set_condition(world, fighter, self.name, ActiveCondition(self.name, self.amount, until))
            world.events.append(Affected(self.who, self.name, self.amount, self.by))


class GiveRolled(_Consequence):
    """A condition whose amount a die is still to give."""

    name: str
    sides: int
    rounds: int | None
    by: int | None = None

    def apply(self, world: World) -> None:
        world.steps.append(RollAmount(self.who, self.name, self.sides, self.rounds, self.by))


class RollAmount(Step):
    who: int
    name: str
    sides: int
    rounds: int | None
    by: int | None = None

    def run(self, world: World) -> None:
        self.give(world, world.die(world.fighters[self.who], "amount")(self.sides))

    def give(self, world: World, face: int) -> None:
        world.events.append(DiceRolled(self.who, "amount", self.sides, (face,), face, self.name))
        Give(self.who, self.name, face, self.rounds, self.by).apply(world)


class Lapse(_Consequence):
    name: str

    def apply(self, world: World) -> None:
        _set_condition(world, world.fighters[self.who], self.name, None)
        world.events.append(Lapsed(self.who, self.name))


class ChangeActions(_Consequence):
    change: int

    def apply(self, world: World) -> None:
        fighter = world.fighters[self.who]
        now = fighter.actions
        if change := max(0, min(MOST_ACTIONS, now.left + self.change)) - now.left:
            world.put(fighter, structs.replace(now, left=now.left + change))
            world.events.append(ActionsChanged(self.who, change))


class UseUp(_Consequence):
    """One of an ability's uses in the battle."""

    ability: str

    def apply(self, world: World) -> None:
        fighter = world.fighters[self.who]
        uses = world.extra(fighter, Uses) or Uses(())
        world.attach(fighter, Uses((*uses.spent, self.ability)))


class MarkDone(_Consequence):
    """Marks a limited trigger or answer as done this turn."""

    ability: str
    #: An answer has been told already.
    told: bool = True

    def apply(self, world: World) -> None:
        fighter = world.fighters[self.who]
        if self.ability not in (now := fighter.actions).reacted:
            world.put(fighter, structs.replace(now, reacted=(*now.reacted, self.ability)))
        if self.told:
            world.events.append(Triggered(self.who, self.ability))


class React(_Consequence):
    """A free action, which is taken once these consequences are all applied."""

    act: Use

    def apply(self, world: World) -> None:
        world.reactions.append((self.who, self.act))


class Announce(_Consequence):
    act: Use
    hexes: tuple[Hex, ...]

    def apply(self, world: World) -> None:
        fighter = world.fighters[self.who]
        earlier = world.extra(fighter, Announcements) or Announcements(())
        made = Announcement(self.act, fighter.position.hex, self.hexes)
        world.attach(fighter, Announcements((*earlier.waiting, made)))
        world.events.append(Announced(self.who, self.act, self.hexes))


class Tire(_Consequence):
    """One more level of Physical Exhaustion, or Mental Exhaustion."""

    pool: PoolId

    def apply(self, world: World) -> None:
        fighter = world.fighters[self.who]
        level, drained = fighter.fatigue.level, fighter.fatigue.drained
        if self.pool == "stamina":
            world.put(fighter, Fatigue(level + 1, drained))
            world.events.append(Tired(self.who, level + 1))
        else:
            world.put(fighter, Fatigue(level, True))
        world.changed.append((fighter, None))


class Depart(_Consequence):
    """Off the board for good, with whatever it has summoned."""

    fate: Fate

    def apply(self, world: World) -> None:
        fighter = world.fighters[self.who]
        world.put(fighter, Status((self.fate,), able=False, present=False))
        world.events.append(Became(self.who, self.fate))
        world.survey(fighter.side)
        dismiss_summoned(world, fighter)


class ChangeGround(_Consequence):
    hexes: tuple[Hex, ...]
    #: Each hex keeps its own height.
    tile: Tile
    #: None is for good.
    rounds: int | None

    def apply(self, world: World) -> None:
        until = None if self.rounds is None else world.round + self.rounds
        world.set_ground(world.ground.overlaid(Overlay(self.hexes, self.tile, until)))
        world.events.append(GroundChanged(self.hexes, self.tile.terrain))
        world.survey(*SIDES)


class Summon(_Consequence):
    """A creature or a phantom of the warrior's appears."""

    form: Form
    level: int
    hex: Hex
    rounds: int | None

    def apply(self, world: World) -> None:
        caster = world.fighters[self.who].identity
        until = None if self.rounds is None else world.round + self.rounds
        identity = Identity(len(world.fighters), caster.side, self.who, self.form, self.level, caster.guest)
        world.attach(world.muster(identity, self.hex), Summoned(self.who, until))
        world.survey(caster.side)
        world.events.append(Appeared(identity, self.hex, until))


class HeroicAction(_Consequence):
    """A Hero Point's: one more action, and the next attack has no repeat penalty."""

    def apply(self, world: World) -> None:
        fighter = world.fighters[self.who]
        now = fighter.actions
        world.put(
            fighter, structs.replace(now, left=now.left + 1, hero_points=now.hero_points - 1, heroic=True)
        )


#: A closed set, so that whatever reads consequences can be held to reading them all.
Consequence = (
    Lose | Gain | NextSave | Displace | Give | GiveRolled | Lapse | ChangeActions | UseUp | MarkDone
    | React | Announce | Tire | Depart | ChangeGround | Summon | HeroicAction
)  # fmt: skip
Consequences = tuple[Consequence, ...]


def apply(world: World, consequences: Consequences) -> None:
    if world.witness is not None:
        world.witness += consequences
    for consequence in consequences:
        consequence.apply(world)


def lose(
    fighter: Fighter, pool: PoolId, amount: int, cause: Cause, source: str = "", by: int | None = None
) -> tuple[Lose, ...]:
    """Nothing, where there is nothing to lose or the pool is not in play."""
    in_play = fighter.sheet.has_pools or fighter.identity.form == "phantom"  # which any hit dispels
    if amount > 0 and (pool == "health" or (in_play and fighter.pool(pool).maximum)):
        return (Lose(fighter.number, pool, amount, cause, source, by),)
    return ()


def get_up(fighter: Fighter, pool: PoolId, cause: Cause) -> Gain:
    return Gain(fighter.number, pool, 1 - fighter.pool(pool).points, cause)


def summoned_by(world: World, caster: Fighter) -> list[Fighter]:
    return [each for each, summoned in world.having(Summoned) if summoned.by == caster.number]


def dismiss_summoned(world: World, caster: Fighter) -> None:
    for summoned in summoned_by(world, caster):
        Depart(summoned.number, "vanished").apply(world)


def set_pool(
    world: World,
    fighter: Fighter,
    name: PoolId,
    points: int,
    due: int,
    cause: Cause,
    source: str = "",
    by: int | None = None,
) -> None:
    pool = fighter.pool(name)
    world.put(fighter, type(pool)(points, pool.maximum, due))
    event = PoolChanged(fighter.number, name, points - pool.points, points, cause, source, by)
    world.changed.append((fighter, event))
    world.events.append(event)


def _set_condition(world: World, fighter: Fighter, name: str, condition: ActiveCondition | None) -> None:
    others = len(fighter.loadout.amounts) > (name in fighter.loadout.amounts)
    active = [each for each in world.conditions(fighter) if each.name != name] if others else []
    if condition:
        active.append(condition)
    if active:
        world.attach(fighter, Conditions(tuple(active)))
    else:
        world.detach(fighter, Conditions)


def _absorb(world: World, fighter: Fighter, name: str, amount: int) -> int:
    shield = next(each for each in world.conditions(fighter) if each.name == name)
    if absorbed := min(amount, shield.amount):
        world.events.append(Absorbed(fighter.number, absorbed, name))
        if absorbed == shield.amount:
            Lapse(fighter.number, name).apply(world)
        else:
            _set_condition(world, fighter, name, structs.replace(shield, amount=shield.amount - absorbed))
    return absorbed
