"""Strike, Shove and Taunt, which are exchanges, and Shoot, which is not."""

from game.battle import modifiers
from game.battle.actions.base import CheckedAction
from game.battle.actions.movement import push
from game.battle.checks import Modifier
from game.battle.commands import AnyDeed, Shoot, Shove, Strike, Taunt
from game.battle.consequences import Affect, lose
from game.battle.decisions import Refusal
from game.battle.fighter import Fighter
from game.battle.sheet import Sheet
from game.battle.steps import Consequences
from game.battle.world import World
from game.content.rules import Rules
from game.content.warriors import AVERAGE_SIZE, Weapon
from game.dice.results import Result, share_of
from game.hexes.grid import Mask

REELING_ROUNDS = 1


def unopposed_rating(rules: Rules, rating: int) -> int:
    counted = (
        rating // 2 if rules.unopposed == "half" else 0 if rules.unopposed == "zero" else rules.unopposed
    )
    return min(counted, rating)


def through_armour(hit: int, target: Fighter, pierce: int = 0) -> int:
    return max(1, hit - max(0, target.sheet.warrior.armour - pierce))


def shield(world: World, defender: Fighter) -> Modifier:
    return "shield", -world.rules.shield_bonus * defender.sheet.warrior.shield


def blow(
    world: World, actor: Fighter, target: Fighter, hit: int, weapon: Weapon, result: Result
) -> Consequences:
    """What a weapon does when it lands, with its Raises."""
    amount = share_of(through_armour(hit, target, actor.sheet.pierce), result.power)
    if not result.raises:
        return lose(target, "health", amount, "hit")
    extra, reeling = {
        "damage": (result.raises, 0),
        "weapon": (result.raises * weapon.damage, 0),
        "defence": (0, result.raises),
        "mixed": (weapon.damage, result.raises - 1),
    }[world.rules.raise_effect]
    reels = (Affect(target.number, "reeling", reeling, REELING_ROUNDS),) if reeling else ()
    return (*lose(target, "health", amount + extra, "hit"), *reels)


class Exchange(CheckedAction):
    """One mechanism for three pools: the defender may oppose, and then a failure may backfire."""

    def hit(self, dealer: Fighter, taker: Fighter) -> int:
        return max(1, dealer.sheet.hit[self.id])

    def lands(self, world: World, actor: Fighter, target: Fighter, result: Result) -> Consequences:
        return lose(target, self.pool, share_of(self.hit(actor, target), result.power), "hit")

    def can_backfire(self, world: World, actor: Fighter, defender: Fighter) -> bool:
        in_play = self.pool == "health" or actor.sheet.has_pools
        return (
            world.rules.backfire and in_play and bool(self.reach(world, defender) >> actor.position.hex & 1)
        )

    def defence(
        self, world: World, actor: Fighter, defender: Fighter, opposed: bool | None
    ) -> list[Modifier]:
        rating = defender.sheet.defence[self.id]
        if opposed is False:
            rating = unopposed_rating(world.rules, rating)
        return [
            *modifiers.defence(world, defender, rating, self.physical),
            modifiers.outnumbered(world, actor, defender),
        ]

    def consequences(
        self, world: World, actor: Fighter, deed: AnyDeed, result: Result, opposed: bool | None
    ) -> Consequences:
        target = world.fighters[deed.target]
        if result.power:
            return self.lands(world, actor, target, result)
        if opposed is False or modifiers.helpless(target) or not self.can_backfire(world, actor, target):
            return ()
        share = world.rules.backfire_mishap if result.grade == "mishap" else world.rules.backfire_failure
        return lose(actor, self.pool, share_of(self.hit(target, actor), share), "backfire")


class Striking(Exchange):
    deed = Strike
    physical = True
    pool = "health"

    def radius(self, world: World, actor: Fighter) -> int:
        return actor.sheet.warrior.weapon.reach

    def reach(self, world: World, actor: Fighter) -> Mask:
        return world.board.in_reach(actor.position.hex, actor.sheet.warrior.weapon.reach)

    def hit(self, dealer: Fighter, taker: Fighter) -> int:
        return through_armour(dealer.sheet.hit[self.id], taker)

    def defence(
        self, world: World, actor: Fighter, defender: Fighter, opposed: bool | None
    ) -> list[Modifier]:
        return [*super().defence(world, actor, defender, opposed), shield(world, defender)]

    def circumstances(self, world: World, actor: Fighter, deed: AnyDeed) -> list[Modifier]:
        target = world.fighters[deed.target]
        stretched = world.board.distance(actor.position.hex, target.position.hex) > 1
        return [
            ("weapon", actor.sheet.warrior.weapon.bonus),
            ("reach", -world.rules.reach_penalty * stretched),
            modifiers.height(world, actor, target),
        ]

    def lands(self, world: World, actor: Fighter, target: Fighter, result: Result) -> Consequences:
        found = blow(world, actor, target, actor.sheet.hit[self.id], actor.sheet.warrior.weapon, result)
        if actor.sheet.fear and result.grade != "partial":
            found += lose(target, "resolve", actor.sheet.fear, "fear")
        return found


class Shoving(Exchange):
    deed = Shove
    physical = True
    pool = "stamina"

    def radius(self, world: World, actor: Fighter) -> int:
        return 1

    def reach(self, world: World, actor: Fighter) -> Mask:
        return world.board.touching[actor.position.hex]

    def unfit(self, world: World, actor: Fighter, target: Fighter) -> Refusal | None:
        return "wrong_target" if target.position.hex == actor.position.hex else None

    def circumstances(self, world: World, actor: Fighter, deed: AnyDeed) -> list[Modifier]:
        return [modifiers.height(world, actor, world.fighters[deed.target])]

    def lands(self, world: World, actor: Fighter, target: Fighter, result: Result) -> Consequences:
        found = super().lands(world, actor, target, result)
        if result.grade == "partial":
            return found
        distance = world.rules.push_critical if result.grade == "critical" else world.rules.push_full
        return found + push(
            world, target, world.board.direction(actor.position.hex, target.position.hex), distance
        )


class Taunting(Exchange):
    deed = Taunt
    pool = "resolve"
    once_a_turn = True

    def known_to(self, sheet: Sheet) -> bool:
        return sheet.has_pools and not sheet.mindless

    def radius(self, world: World, actor: Fighter) -> int:
        return world.rules.taunt_range

    def unfit(self, world: World, actor: Fighter, target: Fighter) -> Refusal | None:
        return "mindless" if target.sheet.mindless else None


class Shooting(CheckedAction):
    deed = Shoot
    physical = True
    pool = "health"

    def known_to(self, sheet: Sheet) -> bool:
        return sheet.warrior.missile is not None

    def refusal(self, world: World, actor: Fighter) -> Refusal | None:
        return super().refusal(world, actor) or ("engaged" if world.engaged(actor) else None)

    def radius(self, world: World, actor: Fighter) -> int:
        return _missile(actor).range

    def defence(
        self, world: World, actor: Fighter, defender: Fighter, opposed: bool | None
    ) -> list[Modifier]:
        bulk = world.rules.size_penalty * max(0, defender.sheet.warrior.size - AVERAGE_SIZE)
        return [*super().defence(world, actor, defender, opposed), shield(world, defender), ("size", bulk)]

    def circumstances(self, world: World, actor: Fighter, deed: AnyDeed) -> list[Modifier]:
        target, missile, here = world.fighters[deed.target], _missile(actor), actor.position.hex
        far = world.board.distance(here, target.position.hex) > missile.range // 2
        allies = world.standing[actor.side] & ~(1 << here)
        crowded = bool(allies & world.board.within(target.position.hex, 1))
        return [
            ("weapon", missile.bonus),
            ("range", -world.rules.long_range * far),
            modifiers.cover(world, target, world.rules.cover_scale),
            ("crowd", -world.rules.crowded_shot * crowded),
            modifiers.height(world, actor, target),
        ]

    def consequences(
        self, world: World, actor: Fighter, deed: AnyDeed, result: Result, opposed: bool | None
    ) -> Consequences:
        if result.power:
            return blow(
                world, actor, world.fighters[deed.target], actor.sheet.hit[self.id], _missile(actor), result
            )
        if result.grade == "mishap" and world.rules.mishap_reeling:
            return (Affect(actor.number, "reeling", world.rules.mishap_reeling, REELING_ROUNDS),)
        return ()


def _missile(shooter: Fighter) -> Weapon:
    assert shooter.sheet.warrior.missile  # only those who have one know the action
    return shooter.sheet.warrior.missile
