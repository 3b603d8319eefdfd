"""What a result does. A forecast lists these, the AI scores them, and the roll applies them."""

from abc import abstractmethod

from msgspec import structs

from game.battle.components import (
    Condition,
    Effect,
    EffectName,
    Effects,
    Fate,
    Fatigue,
    Form,
    Identity,
    Position,
)
from game.battle.events import (
    Absorbed,
    Affected,
    Appeared,
    Became,
    Cause,
    Gait,
    Lapsed,
    Moved,
    PoolChanged,
    Tired,
    WallRaised,
)
from game.battle.fighter import Fighter
from game.battle.world import Wall, World
from game.content.model import PoolId
from game.frozen import Frozen
from game.hexes.grid import Hex


class Consequence(Frozen):
    who: int

    @abstractmethod
    def apply(self, world: World) -> None: ...


class Lose(Consequence):
    pool: PoolId
    amount: int
    cause: Cause

    def apply(self, world: World) -> None:
        fighter = world.fighters[self.who]
        pool, amount = fighter.pool(self.pool), self.amount
        if self.pool == "health" and fighter.effects.active:
            amount -= _absorb(world, fighter, amount)
        elif self.pool == "stamina" and world.rules.fatigue == "states":
            amount = min(amount, pool.points)
        if amount <= 0:
            return
        points, due = pool.points - amount, pool.save_due
        if points <= 0 and not due and self.pool in fighter.sheet.save_interval:
            due = world.round + fighter.sheet.save_interval[self.pool]
        set_pool(world, fighter, self.pool, points, due, self.cause)


class Gain(Consequence):
    pool: PoolId
    amount: int
    cause: Cause

    def apply(self, world: World) -> None:
        fighter = world.fighters[self.who]
        pool = fighter.pool(self.pool)
        points = min(pool.maximum, pool.points + self.amount)
        if points > pool.points:
            set_pool(world, fighter, self.pool, points, 0 if points > 0 else pool.save_due, self.cause)


class NextSave(Consequence):
    """Sets the round of a pool's next save. 0 is none: the warrior is Stable."""

    pool: PoolId
    due: int

    def apply(self, world: World) -> None:
        fighter = world.fighters[self.who]
        world.put(fighter, structs.replace(fighter.pool(self.pool), save_due=self.due))
        world.changed.append((fighter, None))


class Displace(Consequence):
    path: tuple[Hex, ...]
    gait: Gait

    def apply(self, world: World) -> None:
        fighter = world.fighters[self.who]
        world.put(fighter, Position(self.path[-1]))
        world.survey(fighter.side)
        world.events.append(Moved(self.who, self.path, self.gait))


class Affect(Consequence):
    name: EffectName
    amount: int
    #: None is until the warrior's next turn.
    rounds: int | None

    def apply(self, world: World) -> None:
        fighter = world.fighters[self.who]
        if self.amount >= fighter.effects.amount(self.name):  # the stronger stays, and of equals the later
            effect = Effect(
                self.name, self.amount, None if self.rounds is None else world.round + self.rounds
            )
            others = fighter.effects.without(self.name).active if fighter.effects.active else ()
            world.put(fighter, Effects((*others, effect)))
            world.events.append(Affected(self.who, self.name, self.amount))


class Lapse(Consequence):
    name: EffectName

    def apply(self, world: World) -> None:
        fighter = world.fighters[self.who]
        world.put(fighter, fighter.effects.without(self.name))
        world.events.append(Lapsed(self.who, self.name))


class Tire(Consequence):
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


class Depart(Consequence):
    """Off the board for good, with whatever it has conjured."""

    fate: Fate

    def apply(self, world: World) -> None:
        fighter = world.fighters[self.who]
        world.put(fighter, Condition((self.fate,), able=False, present=False))
        world.events.append(Became(self.who, self.fate))
        world.survey(fighter.side)
        dismiss_conjured(world, fighter)


class RaiseWall(Consequence):
    hexes: tuple[Hex, ...]
    rounds: int

    def apply(self, world: World) -> None:
        world.set_walls((*world.walls, Wall(self.hexes, world.round + self.rounds)))
        world.events.append(WallRaised(self.hexes))


class Call(Consequence):
    """A creature or a phantom of the caster's appears."""

    form: Form
    level: int
    hex: Hex
    rounds: int

    def apply(self, world: World) -> None:
        caster, until = world.fighters[self.who].identity, world.round + self.rounds
        identity = Identity(
            len(world.fighters), caster.side, self.who, self.form, self.level, until, caster.guest
        )
        world.muster(identity, self.hex)
        world.survey(caster.side)
        world.events.append(Appeared(identity, self.hex))


def lose(fighter: Fighter, pool: PoolId, amount: int, cause: Cause) -> tuple[Lose, ...]:
    """Nothing, where there is nothing to lose or the pool is not in play."""
    in_play = fighter.sheet.has_pools or fighter.identity.form == "phantom"  # which any hit dispels
    if amount > 0 and (pool == "health" or (in_play and fighter.pool(pool).maximum)):
        return (Lose(fighter.number, pool, amount, cause),)
    return ()


def get_up(fighter: Fighter, pool: PoolId, cause: Cause) -> Gain:
    return Gain(fighter.number, pool, 1 - fighter.pool(pool).points, cause)


def conjured_by(world: World, caster: Fighter) -> list[Fighter]:
    return [
        ally
        for ally in world.present[caster.side]
        if ally.identity.origin == caster.number and ally is not caster
    ]


def dismiss_conjured(world: World, caster: Fighter) -> None:
    for conjured in conjured_by(world, caster):
        Depart(conjured.number, "vanished").apply(world)


def set_pool(world: World, fighter: Fighter, name: PoolId, points: int, due: int, cause: Cause) -> None:
    pool = fighter.pool(name)
    world.put(fighter, type(pool)(points, pool.maximum, due))
    event = PoolChanged(fighter.number, name, points - pool.points, points, cause)
    world.changed.append((fighter, event))
    world.events.append(event)


def _absorb(world: World, fighter: Fighter, amount: int) -> int:
    ward = next((effect for effect in fighter.effects.active if effect.name == "ward"), None)
    if not ward:
        return 0
    absorbed = min(amount, ward.amount)
    world.events.append(Absorbed(fighter.number, absorbed))
    if absorbed == ward.amount:
        Lapse(fighter.number, "ward").apply(world)
    else:
        worn = structs.replace(ward, amount=ward.amount - absorbed)
        world.put(fighter, Effects((*fighter.effects.without("ward").active, worn)))
    return absorbed
