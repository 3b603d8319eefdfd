"""The modifiers of a check: those of states, of the referee, of standing abilities, and of auras."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from msgspec import structs

from game.battle.ability_index import FOE, Part, abilities_of, part_of
from game.battle.checks import Check, Modifier
from game.battle.fighter import Fighter
from game.battle.loadout import Loadout
from game.battle.moment import Moment, moment_of
from game.battle.rule import NO_ACTION, Sort, rule_of
from game.battle.world import World
from game.caches import holds_rules
from game.content.abilities import Ability, Target
from game.content.rules import Rules
from game.hexes.grid import Hex

#: The Disadvantages in battle at each level of Physical Exhaustion. At the last, one is unconscious.
WEARINESS = (0, 0, 1, 1, 2, 2)
#: Starts the name of a modifier that the referee has given.
RULED = "ruled:"
TOO_WEARY_TO_MOVE, UNCONSCIOUS = 4, 5
#: Where the rules set no cap on Advantages bought, this one keeps the dice countable.
MOST_ADVANTAGES = 20
MOST_PACE = 20


def weariness(fighter: Fighter) -> int:
    """The level of Physical Exhaustion that counts now."""
    return 0 if "weary" in fighter.loadout.ignores else fighter.fatigue.level


def states(world: World, fighter: Fighter, physical: bool) -> list[Modifier]:
    """What its low pools do to the warrior's ratings, in attack and in defence alike."""
    low = ("wounded", "exhausted") if physical else ("faltering",)
    ignored = fighter.loadout.ignores
    return [
        (each, -world.rules.low_penalty)
        for each in fighter.status.states
        if each in low and each not in ignored
    ]


def ruled(world: World, fighter: Fighter, sort: Sort, defends: bool) -> list[Modifier]:
    """The referee's, to its rating for such an action, or against one."""
    return [
        (RULED + each.name, each.amount)
        for each in world.ruled
        if each.who == fighter.number
        if not (each.attacks or each.defences)
        or not sort.tags.isdisjoint(each.defences if defends else each.attacks)
    ]


def on_every_check(
    world: World, fighter: Fighter, other: Fighter, rating: Sort = NO_ACTION, defends: bool = False
) -> list[Modifier]:
    """What counts even in a check that is no action's. It may still be made with the `rating` of one."""
    now = moment_of(world, fighter, other)
    own = [(part.name, part.value(now)) for part in abilities_of(fighter.loadout)[NO_ACTION].bonus]
    return ruled(world, fighter, rating, defends) + own + auras(now, fighter, now.here, "bonus", NO_ACTION)


def against(found: list[Modifier]) -> list[Modifier]:
    """One warrior's modifiers, as they bear on the other's edge."""
    return [(FOE + name, -value) for name, value in found]


def is_for(target: Target, owner: Fighter, other: Fighter) -> bool:
    match target:
        case "foe":
            return other.side != owner.side
        case "ally":
            return other.side == owner.side and other is not owner
        case "friend":
            return other.side == owner.side
        case "self":
            return other is owner
        case "anyone" | "hex":
            return True


def auras(now: Moment, fighter: Fighter, at: Hex, key: str, sort: Sort) -> list[Modifier]:
    """What others give to a warrior on that hex. Two auras of one name do not stack: the stronger counts."""
    found: dict[str, int] = {}
    for part, its_moment in aura_parts(now, fighter, at, key, sort):
        found[part.name] = max(found.get(part.name, 0), part.value(its_moment), key=abs)
    return list(found.items())


def hit_under_auras(now: Moment, sort: Sort) -> int:
    """Each changes what the last has left. Of two with one name, the one that changes it more."""
    hit, named = now.hit, defaultdict(list)
    for part, its_moment in aura_parts(now, now.me, now.here, "hit", sort):
        named[part.name].append((part, its_moment))
    for parts in named.values():
        hit += max([part.value(structs.replace(its, hit=hit)) - hit for part, its in parts], key=abs)
    return hit


def aura_parts(now: Moment, fighter: Fighter, at: Hex, key: str, sort: Sort) -> list[tuple[Part, Moment]]:
    """In an aura's formulas the owner is whoever gives it, and the other is whoever gets it."""
    world, found = now.world, []
    for giver in world.fighters if key in aura_keys(world.book.auras, sort) else ():
        for target, radius, part in _given(giver.loadout, key, sort) if giver.loadout.auras else ():
            start = now.here if giver is now.me else giver.position.hex
            near = world.board.in_sight(start, radius) >> at & 1
            if near and is_for(target, giver, fighter) and not giver.helpless:
                found.append((part, Moment(world, giver, fighter, start, at, now.found, now.level)))
    return found


@lru_cache(512)
def aura_keys(auras: tuple[Ability, ...], sort: Sort) -> frozenset[str]:
    """The numbers of such an action that one of those auras could change."""
    concerned = [each for each in auras if sort.concerns(each)]
    return frozenset(key for key in Ability.__struct_fields__ for each in concerned if getattr(each, key))


@holds_rules
@lru_cache(2048)
def _given(loadout: Loadout, key: str, sort: Sort) -> list[tuple[Target, int, Part]]:
    return [
        (held.ability.target, rule_of(held, NO_ACTION).radius, part)
        for held in loadout.auras
        if getattr(held.ability, key) and sort.concerns(held.ability)
        if (part := part_of(held, key, Sort(sort.tags, sort.mode), "me"))
    ]


def pace(world: World, fighter: Fighter) -> int:
    index = abilities_of(fighter.loadout)
    total = index.pace
    if index.pace_parts or (world.book.auras and "pace" in aura_keys(world.book.auras, NO_ACTION)):
        now = moment_of(world, fighter, fighter)
        total += sum([part.value(now) for part in index.pace_parts])
        total += sum([value for _, value in auras(now, fighter, now.here, "pace", NO_ACTION)])
    return 1 if total < 1 else total if total < MOST_PACE else MOST_PACE


def repeat_penalty(world: World, actor: Fighter) -> int:
    return 0 if actor.actions.heroic else actor.actions.attacks * world.rules.repeat_penalty


def exhaustion(fighter: Fighter, mental_or_save: bool) -> list[Modifier]:
    """As Disadvantages."""
    if not fighter.status.states:
        return []
    return [
        ("weary", -WEARINESS[weariness(fighter)]),
        ("drained", -(mental_or_save and fighter.fatigue.drained)),
    ]


def check_of(
    rules: Rules,
    action: str,
    actor: int,
    target: int | None,
    modifiers: list[Modifier],
    advantages: list[Modifier],
    ability: str = "",
    defence: int | None = None,
    stats: Mapping[str, int] | None = None,
) -> Check:
    """Adds what the dice themselves add, and leaves out what counts for nothing.

    `defence` is for where the names of the modifiers do not tell whose they are. `stats` are the roller's.
    """
    if rules.roll and defence is None:
        opposing = ("defence", "difficulty")
        defence = -sum([value for name, value in modifiers if name in opposing or name.startswith(FOE)])
    if rules.dice == "d100" and rules.use(action) == "weighted":
        scores = sum(value for name, value in modifiers if name in ("rating", "defence", "difficulty"))
        modifiers.append(("weight", (rules.weight - 1) * scores))
    if rules.skew:
        modifiers.append(("skew", rules.skew))
    return Check(
        action,
        actor,
        target,
        tuple([each for each in modifiers if each[1] or each[0] in ("rating", "defence")]),
        tuple([each for each in advantages if each[1]]) if advantages else (),
        ability,
        defence or 0,
        tuple([stats[each.in_formulas] for each in rules.reading.stats])
        if stats and rules.stats and rules.roll
        else (),
    )
