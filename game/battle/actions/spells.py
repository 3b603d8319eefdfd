"""Magic: one action for each Mode, and one more for an Attack cast as a burst."""

from abc import abstractmethod
from collections.abc import Sequence

from game.battle import modifiers
from game.battle.actions.base import NOTHING, CheckedAction, Offer
from game.battle.actions.movement import push
from game.battle.checks import Modifier
from game.battle.commands import AnyDeed, Cast, Spell
from game.battle.consequences import Affect, Call, Gain, RaiseWall, conjured_by, lose
from game.battle.decisions import Refusal
from game.battle.fighter import Fighter
from game.battle.sheet import Sheet
from game.battle.steps import Consequences
from game.battle.world import World
from game.content.model import OTHER, PoolId
from game.content.warriors import Mode, Tradition
from game.dice.results import Result, share_of
from game.hexes.grid import Hex, Mask, hexes_in, mask_of


def spell_id(spell: Spell) -> str:
    return f"cast_{spell}"


def tradition(caster: Fighter) -> Tradition:
    assert caster.sheet.warrior.tradition  # only those who have one know any spell
    return caster.sheet.warrior.tradition


def _divided(level: int, by: int) -> int:
    return -(-level // by)


class Casting(CheckedAction):
    deed = Cast
    mode: Mode
    spell: Spell
    directions = NOTHING
    #: The action whose defence rating a foe resists with.
    resisted_as = "taunt"

    def __init__(self) -> None:
        self.id = spell_id(self.spell)

    @abstractmethod
    def works(self, world: World, caster: Fighter, cast: Cast, power: float) -> Consequences: ...

    def known_to(self, sheet: Sheet) -> bool:
        school = sheet.warrior.tradition
        return bool(
            school and self.mode not in school.barred and sheet.warrior.skills.magic and not sheet.mindless
        )

    def price(self, world: World) -> int:
        return min(world.rules.cast_actions, world.rules.actions)

    def radius(self, world: World, actor: Fighter) -> int:
        return world.rules.spell_range

    def at_stake(self, world: World, actor: Fighter) -> PoolId | None:
        return None

    def cost(self, caster: Fighter, level: int) -> int:
        return share_of(level, caster.sheet.rules.spell_cost) if caster.sheet.has_pools else 0

    def lowest_level(self, caster: Fighter) -> int:
        return 1

    def levels(self, world: World, caster: Fighter) -> range:
        highest = caster.sheet.warrior.skills.magic
        while (
            world.rules.fatigue == "states" and highest and self.cost(caster, highest) > caster.resolve.points
        ):
            highest -= 1
        return range(self.lowest_level(caster), highest + 1)

    def refusal(self, world: World, actor: Fighter) -> Refusal | None:
        if actor.fatigue.drained:
            return "drained"
        return super().refusal(world, actor) or (None if self.levels(world, actor) else "cannot_pay")

    def offer(self, world: World, actor: Fighter, targets: Sequence[int]) -> Offer:
        levels = self.levels(world, actor)
        spends = range(self.most_spend(world, actor, self.cost(actor, levels[-1])) + 1)
        return Offer(self, targets, spends, levels, self.directions)

    def command(self, target: int = -1, spend: int = 0, level: int = 1, direction: int = 0) -> AnyDeed:
        return Cast(target, spend, self.spell, level, direction)

    def candidates(self, world: World, actor: Fighter) -> Sequence[Fighter]:
        return world.present[actor.side] + world.present[OTHER[actor.side]]

    def certain(self, world: World, actor: Fighter, deed: AnyDeed) -> Consequences:
        assert isinstance(deed, Cast)
        return super().certain(world, actor, deed) + lose(
            actor, "resolve", self.cost(actor, deed.level), "spell"
        )

    def defence(
        self, world: World, actor: Fighter, defender: Fighter, opposed: bool | None
    ) -> list[Modifier]:
        return modifiers.defence(world, defender, defender.sheet.defence[self.resisted_as], physical=False)

    def circumstances(self, world: World, actor: Fighter, deed: AnyDeed) -> list[Modifier]:
        assert isinstance(deed, Cast)
        school, bonus = tradition(actor), world.rules.tradition_bonus
        return [
            ("level", -deed.level),
            ("favoured", bonus * (self.mode == school.favoured)),
            ("weak", -bonus * (self.mode == school.weak)),
            ("engaged", -world.rules.engaged_casting * world.engaged(actor)),
        ]

    def consequences(
        self, world: World, actor: Fighter, deed: AnyDeed, result: Result, opposed: bool | None
    ) -> Consequences:
        assert isinstance(deed, Cast)
        if result.power:
            return self.works(world, actor, deed, result.power)
        return lose(actor, "resolve", deed.level, "mishap") if result.grade == "mishap" else ()


class OnHex(Casting):
    aims_at = "hex"

    def fit(self, world: World) -> Mask:
        """The hexes that it can be cast on, range aside."""
        return world.board.passable & ~world.occupied

    def targets(self, world: World, actor: Fighter) -> Sequence[int]:
        return hexes_in(self.reach(world, actor) & self.fit(world))

    def objection(self, world: World, actor: Fighter, target: int) -> Refusal | None:
        if target not in world.board.hexes:
            return "wrong_target"
        return self.out_of_reach(world, actor, target) if self.fit(world) >> target & 1 else "no_room"

    def defender(self, world: World, actor: Fighter, deed: AnyDeed) -> Fighter | None:
        return None


class Attack(Casting):
    mode = "attack"
    spell: Spell = "attack"
    resisted_as = "shoot"

    def known_to(self, sheet: Sheet) -> bool:
        school = sheet.warrior.tradition
        return super().known_to(sheet) and bool(school and (sheet.has_pools or school.pool == "health"))

    def at_stake(self, world: World, actor: Fighter) -> PoolId | None:
        return tradition(actor).pool

    def candidates(self, world: World, actor: Fighter) -> Sequence[Fighter]:
        return world.present[OTHER[actor.side]]

    def unfit(self, world: World, actor: Fighter, target: Fighter) -> Refusal | None:
        return None if target.pool(tradition(actor).pool).maximum else "mindless"

    def circumstances(self, world: World, actor: Fighter, deed: AnyDeed) -> list[Modifier]:
        defender = self.defender(world, actor, deed)
        return super().circumstances(world, actor, deed) + (
            [modifiers.cover(world, defender)] if defender else []
        )

    def caught(self, world: World, target: int) -> list[Fighter]:
        return [world.fighters[target]]

    def works(self, world: World, caster: Fighter, cast: Cast, power: float) -> Consequences:
        pool, amount = tradition(caster).pool, world.rules.attack_per_level * cast.level
        amount = share_of(amount if pool == "health" else _divided(amount, 2), power)
        return tuple(
            loss for each in self.caught(world, cast.target) for loss in lose(each, pool, amount, "hit")
        )


class Burst(OnHex, Attack):
    spell = "burst"

    def fit(self, world: World) -> Mask:
        return world.board.everywhere

    def caught(self, world: World, target: int) -> list[Fighter]:
        area = world.board.within(target, 1)
        return [each for each in world.fighters if each.condition.present and area >> each.position.hex & 1]

    def defender(self, world: World, actor: Fighter, deed: AnyDeed) -> Fighter | None:
        def worth_to_caster(foe: Fighter) -> int:
            found = [] if modifiers.helpless(foe) else self.defence(world, actor, foe, None)
            return sum(value for _, value in (*found, modifiers.cover(world, foe)))

        foes = [each for each in self.caught(world, deed.target) if each.side != actor.side]
        return min(foes, key=worth_to_caster, default=None)

    def circumstances(self, world: World, actor: Fighter, deed: AnyDeed) -> list[Modifier]:
        return [*super().circumstances(world, actor, deed), ("burst", -world.rules.burst_penalty)]


class Heal(Casting):
    mode = "heal"
    spell = "heal"

    def candidates(self, world: World, actor: Fighter) -> Sequence[Fighter]:
        return world.present[actor.side]

    def unfit(self, world: World, actor: Fighter, target: Fighter) -> Refusal | None:
        return "no_need" if target.health.points == target.health.maximum else None

    def works(self, world: World, caster: Fighter, cast: Cast, power: float) -> Consequences:
        return (
            Gain(cast.target, "health", share_of(world.rules.heal_per_level * cast.level, power), "help"),
        )


class Ward(Casting):
    mode = "ward"
    spell = "ward"

    def candidates(self, world: World, actor: Fighter) -> Sequence[Fighter]:
        return world.present[actor.side]

    def works(self, world: World, caster: Fighter, cast: Cast, power: float) -> Consequences:
        amount = share_of(world.rules.ward_per_level * cast.level, power)
        return (Affect(cast.target, "ward", amount, world.rules.ward_rounds),)


class Influence(Casting):
    mode = "influence"
    spell = "influence"

    def known_to(self, sheet: Sheet) -> bool:
        return sheet.has_pools and super().known_to(sheet)

    def at_stake(self, world: World, actor: Fighter) -> PoolId | None:
        return "resolve"

    def unfit(self, world: World, actor: Fighter, target: Fighter) -> Refusal | None:
        if target.sheet.mindless:
            return "mindless"
        if target is actor:  # or a caster would gain more than the spell costs, for ever
            return "wrong_target"
        return (
            "no_need"
            if target.side == actor.side and target.resolve.points == target.resolve.maximum
            else None
        )

    def works(self, world: World, caster: Fighter, cast: Cast, power: float) -> Consequences:
        target, amount = world.fighters[cast.target], share_of(cast.level + world.rules.influence_base, power)
        if target.side == caster.side:
            return (Gain(target.number, "resolve", amount, "help"),)
        return lose(target, "resolve", amount, "hit")


class Hurl(Casting):
    mode = "move"
    spell = "move"
    directions = range(6)

    def unfit(self, world: World, actor: Fighter, target: Fighter) -> Refusal | None:
        return "immovable" if target.sheet.immovable else None

    def works(self, world: World, caster: Fighter, cast: Cast, power: float) -> Consequences:
        distance = share_of(_divided(cast.level, world.rules.levels_per_step), power)
        return push(world, world.fighters[cast.target], cast.direction, distance)


class Alter(Casting):
    mode = "alter"
    spell = "alter"

    def works(self, world: World, caster: Fighter, cast: Cast, power: float) -> Consequences:
        amount, rounds = (
            _divided(cast.level, world.rules.levels_per_step),
            share_of(world.rules.spell_rounds, power),
        )
        friendly = world.fighters[cast.target].side == caster.side
        return (Affect(cast.target, "boon" if friendly else "bane", amount, rounds),)


class Conjure(OnHex):
    mode = "conjure"
    spell = "conjure"
    directions = range(6)

    def fit(self, world: World) -> Mask:
        """Not over the fallen either, who might get up inside the wall."""
        return world.board.passable & ~mask_of(
            each.position.hex for each in world.fighters if each.condition.present
        )

    def works(self, world: World, caster: Fighter, cast: Cast, power: float) -> Consequences:
        hexes: list[Hex] = [cast.target]
        empty = self.fit(world)
        while len(hexes) < _divided(cast.level, world.rules.levels_per_step):
            ahead = world.board.neighbour(hexes[-1], cast.direction)
            if ahead is None or not empty >> ahead & 1:
                break
            hexes.append(ahead)
        return (RaiseWall(caster.number, tuple(hexes), share_of(world.rules.spell_rounds, power)),)


class Illusion(OnHex):
    mode = "illusion"
    spell = "illusion"

    def works(self, world: World, caster: Fighter, cast: Cast, power: float) -> Consequences:
        spots = world.free_hexes(cast.target, _divided(cast.level, world.rules.levels_per_phantom))
        rounds = share_of(world.rules.spell_rounds, power)
        return tuple(Call(caster.number, "phantom", cast.level, spot, rounds) for spot in spots)


class Summon(OnHex):
    mode = "summon"
    spell = "summon"

    def known_to(self, sheet: Sheet) -> bool:
        school = sheet.warrior.tradition
        return super().known_to(sheet) and bool(school and school.creature(sheet.warrior.skills.magic))

    def lowest_level(self, caster: Fighter) -> int:
        return min(entry.level for entry in tradition(caster).summons)

    def refusal(self, world: World, actor: Fighter) -> Refusal | None:
        if any(each.identity.form == "creature" for each in conjured_by(world, actor)):
            return "one_creature"
        return super().refusal(world, actor)

    def works(self, world: World, caster: Fighter, cast: Cast, power: float) -> Consequences:
        return (
            Call(
                caster.number, "creature", cast.level, cast.target, share_of(world.rules.spell_rounds, power)
            ),
        )


SPELLS = (Attack(), Burst(), Heal(), Ward(), Influence(), Hurl(), Alter(), Conjure(), Illusion(), Summon())
