"""Every name that a formula can use, and what it means. `battle/names.py` gives their values."""

from functools import cache

from msgspec import inspect

from game.content.dials import Dials, dials
from game.content.own_stats import is_own_stat, unknown_name
from game.content.sums import ATTRIBUTES, SKILLS
from game.language import N_, _

#: On a warrior's sheet, and so fixed for the battle.
FIXED = {
    **dict.fromkeys(ATTRIBUTES, N_("That attribute.")),
    **dict.fromkeys(SKILLS, N_("That skill.")),
    "tradition": N_("The attribute of its Tradition."),
    "best_physical": N_("The highest of STR, DEX and CON."),
    "best_mental": N_("The highest of INT, WIL and CHA."),
    "weapon": N_("The damage of its melee weapon."),
    "weapon_bonus": N_("That weapon's bonus."),
    "reach": N_("That weapon's reach."),
    "missile_weapon": N_("The damage of its missile weapon."),
    "missile_bonus": N_("That weapon's bonus."),
    "missile_range": N_("That weapon's range; 0 if it has none."),
    "armour": N_("The armour on its sheet."),
    "shield": N_("Whether it has a shield."),
    "size": N_("Its Size."),
    "pace": N_("Its Pace, before any ability changes it."),
    "mindless": N_("Whether it has no Resolve."),
    "has_pools": N_("Whether Stamina and Resolve are in play."),
    "highest_level": N_("The highest level that it can cast; 0 for one who is no caster."),
    "summon_level": N_("The lowest level at which it has a creature to summon; 0 if it has none."),
    "strikes_health": N_("Whether its Tradition strikes at Health."),
}
STATE = {
    **dict.fromkeys(("health", "stamina", "resolve"), N_("The points left in the pool.")),
    **dict.fromkeys(("max_health", "max_stamina", "max_resolve"), N_("The most that the pool holds.")),
    "able": N_("Whether it is not down."),
    "immovable": N_("Whether it ignores pushes."),
    "exhaustion": N_("Its level of Physical Exhaustion."),
    "moves": N_("The Moves that it has made this turn."),
    "attacks": N_("The attacks that it has made this turn."),
    "creatures": N_("How many creatures it has on the board."),
    "foe": N_("Whether it is on the other side from the owner."),
    "self": N_("Whether it is the owner."),
}
#: These depend on where the warrior stands.
PLACE = {
    "height": N_("The height of its hex."),
    "cover": N_("The cover of its hex."),
    "engaged": N_("Whether an able foe engages it."),
    "foes_adjacent": N_("The able foes beside it."),
    "allies_adjacent": N_("The able allies beside it."),
    "other_foes": N_("The able foes beside it, not counting the other warrior."),
    "on_exit": N_("Whether it stands on its side's exit."),
}
BETWEEN = {
    "distance": N_("The hexes from the owner to the other warrior, or to the hex aimed at."),
    "above": N_("1 if the owner stands higher than that, −1 if lower, and otherwise 0."),
    "flanking": N_("Whether an able ally of the owner stands opposite it, across the other warrior."),
}
#: Known as soon as it is known which action is concerned.
OF_ACTION = {
    "physical": N_("Whether the action's check is physical."),
    "ranged": N_("Whether the action is a missile."),
    "favoured": N_("Whether the action is of the Mode that the owner's Tradition favours."),
    "weak": N_("Whether it is of the Mode at which that Tradition is weak."),
}
MOMENT = {
    "round": N_("The number of the round."),
    "amount": N_("In a condition: how much of it the owner has."),
    "level": N_("The level at which the action is taken."),
    "power": N_("The share of the effect that the grade has: ½ for a Partial, as a rule."),
    "raises": N_(
        "The Raises rolled, in a form of an action that all have and that uses them. In any other, a Raise is a Critical."
    ),
    "hit": N_("In a modifier's `hit` or `backfire`: what the hit was worth until then."),
    "dealt": N_(
        "What the hit has taken from the other warrior. In an action's effect on its owner, from all."
    ),
}
OF_WARRIOR = FIXED | STATE | PLACE
OTHER_, HAS, RULES = "other.", "has.", "rules."
_MEANT = N_("there is no name '{name}'. Did you mean '{meant}'?")
_LOW = {"wounded": "health", "exhausted": "stamina", "faltering": "resolve"}


@cache
def dial_names() -> frozenset[str]:
    """A dial of choices has a name for each, such as `rules.parry.die`, which says whether that is chosen."""
    found = set()
    for name, dial in dials().items():
        if isinstance(dial.type, inspect.LiteralType):
            found |= {f"{RULES}{name}.{choice}" for choice in dial.type.values}
        elif not isinstance(dial.type, inspect.UnionType):
            found.add(RULES + name)
    return frozenset(found)


def dial_value(rules: Dials, name: str) -> float | None:
    """None for a sum of stats, as that is each warrior's own."""
    dial, _dot, choice = name.removeprefix(RULES).partition(".")
    value = getattr(rules, dial)
    return int(value == choice) if choice else None if isinstance(value, str) else +value


def condition_in(name: str) -> str | None:
    """The id in `has.ID` or `other.has.ID`."""
    own = name.removeprefix(OTHER_)
    return own.removeprefix(HAS) if own.startswith(HAS) else None


def is_fixed(name: str) -> bool:
    return name in FIXED or name.startswith(RULES) or is_own_stat(name)


def concerns_other(name: str) -> bool:
    return name.startswith(OTHER_) or name in BETWEEN


def refuse_unknown(name: str) -> None:
    if condition_in(name) or name in dial_names() or name.removeprefix(OTHER_) in OF_WARRIOR:
        return
    if name in BETWEEN or name in OF_ACTION or name in MOMENT or is_own_stat(name.removeprefix(OTHER_)):
        return
    if name in dials():
        raise ValueError(_(_MEANT).format(name=name, meant=RULES + name))
    whose, _dot, what = name.partition(".")
    if whose in ("target", "enemy", "foe", "ally", "attacker", "defender") and what:
        raise ValueError(_(_MEANT).format(name=name, meant=OTHER_ + what))
    if pool := _LOW.get(name.removeprefix(OTHER_)):
        raise ValueError(
            _("there is no name '{name}'. Compare the pool, as in '4*{pool} <= max_{pool}'").format(
                name=name, pool=pool
            )
        )
    others = [OTHER_ + each for each in OF_WARRIOR]
    raise ValueError(
        unknown_name("name", name, [*OF_WARRIOR, *others, *BETWEEN, *OF_ACTION, *MOMENT, *dial_names()])
    )
