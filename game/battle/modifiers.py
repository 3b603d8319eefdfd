"""The modifiers that many checks share."""

from game.battle.checks import Check, Modifier
from game.battle.fighter import Fighter
from game.battle.world import World
from game.content.model import OTHER
from game.content.rules import Rules

#: The Disadvantages in battle at each level of Physical Exhaustion. At the last, one is unconscious.
WEARINESS = (0, 0, 1, 1, 2, 2)
#: Starts the name of a modifier that the referee has given.
RULED = "ruled:"
TOO_WEARY_TO_MOVE, UNCONSCIOUS = 4, 5


def weariness(fighter: Fighter) -> int:
    """The level of Physical Exhaustion that counts now."""
    return 0 if fighter.effects.amount("press_on") else fighter.fatigue.level


def form(world: World, fighter: Fighter, physical: bool) -> list[Modifier]:
    """What the warrior's states and spells do to its ratings, in attack and in defence alike."""
    found: list[Modifier] = []
    for state in fighter.condition.states:
        if (
            state in (("wounded", "exhausted") if physical else ("faltering",))
            and state not in fighter.sheet.ignores
        ):
            found.append((state, -world.rules.low_penalty))
    return found + altered(world, fighter) if fighter.effects.active or world.ruled else found


def altered(world: World, fighter: Fighter) -> list[Modifier]:
    """What spells and the referee do to all of the warrior's ratings."""
    return [(RULED + name, amount) for who, name, amount in world.ruled if who == fighter.number] + [
        (effect.name, effect.amount if effect.name == "boon" else -effect.amount)
        for effect in fighter.effects.active
        if effect.name in ("boon", "bane")
    ]


def against(found: list[Modifier]) -> list[Modifier]:
    """One warrior's modifiers, as they bear on the other's edge."""
    return [(f"foe_{name}", -value) for name, value in found]


def defence(world: World, defender: Fighter, rating: int, physical: bool) -> list[Modifier]:
    """The defender's rating and its modifiers, as they bear on the attacker's edge."""
    found: list[Modifier] = [("defence", -rating)]
    if defender.condition.states or defender.effects.active or world.ruled:
        found += against(form(world, defender, physical))
        found.append(("reeling", defender.effects.amount("reeling")))
        if physical and world.rules.parry in ("bonus", "die"):
            found.append(("parry", -defender.effects.amount("parry")))
    return found


def helpless(defender: Fighter) -> bool:
    """Its defence is 0 with no modifiers, and it cannot oppose."""
    return not defender.condition.able or defender.identity.form == "phantom"


def outnumbered(world: World, attacker: Fighter, defender: Fighter) -> Modifier:
    beside = world.standing[OTHER[defender.side]] & world.board.within(defender.position.hex, 1)
    others = (beside & ~(1 << attacker.position.hex)).bit_count()
    return "outnumbered", world.rules.outnumbered * min(others, world.rules.outnumbered_most)


def height(world: World, attacker: Fighter, defender: Fighter) -> Modifier:
    tiles = world.board.tiles
    rise = tiles[attacker.position.hex].level - tiles[defender.position.hex].level
    return "height", world.rules.height_bonus * ((rise > 0) - (rise < 0))


def cover(world: World, defender: Fighter, scale: int = 1) -> Modifier:
    return "cover", -world.board.tiles[defender.position.hex].cover * scale


def exhaustion(fighter: Fighter, mental_or_save: bool) -> list[Modifier]:
    """As Disadvantages."""
    if not fighter.condition.states:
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
) -> Check:
    """Adds what the dice themselves add, and leaves out what counts for nothing."""
    if rules.use(action) == "weighted":
        scores = sum(value for name, value in modifiers if name in ("rating", "defence", "difficulty"))
        modifiers.append(("weight", (rules.weight - 1) * scores))
    modifiers.append(("skew", rules.skew))
    return Check(
        action,
        actor,
        target,
        tuple([each for each in modifiers if each[1] or each[0] in ("rating", "defence")]),
        tuple([each for each in advantages if each[1]]) if advantages else (),
    )
