"""A warrior's numbers under one ruleset."""

from functools import lru_cache

from msgspec import structs

from game.content.model import PoolId
from game.content.rules import Rules
from game.content.sums import total
from game.content.warriors import Warrior

ATTACKS = ("strike", "shove", "taunt", "shoot")
CHECKED_ACTIONS = (*ATTACKS, "cast", "rally", "aid")
WITH_POOLS, WITH_SCORES = 2, 3  # levels of complexity


def stats_of(warrior: Warrior, complexity: int) -> dict[str, int]:
    stats = structs.asdict(warrior.attributes) | structs.asdict(warrior.skills)
    if complexity < WITH_SCORES:
        stats = dict.fromkeys(stats, 0)
    return stats | {
        "tradition": stats[warrior.tradition.attribute] if warrior.tradition else 0,
        "best_physical": max(stats["str"], stats["dex"], stats["con"]),
        "best_mental": max(stats["int"], stats["wil"], stats["cha"]),
        "weapon": warrior.weapon.damage,
        "missile_weapon": warrior.missile.damage if warrior.missile else 0,
    }


class Sheet:
    def __init__(self, warrior: Warrior, rules: Rules, complexity: int) -> None:
        self.warrior = warrior
        self.rules = rules
        #: Whether Stamina and Resolve are spent and lost at all.
        self.has_pools = complexity >= WITH_POOLS
        stats = stats_of(warrior, complexity)

        def value(dial: str) -> int:
            return total(getattr(rules, dial), stats)

        traits = warrior.traits
        self.mindless = any(trait.mindless for trait in traits)
        self.immovable = any(trait.immovable for trait in traits)
        self.fear = max((trait.fear for trait in traits), default=0)
        self.pierce = max((trait.pierce for trait in traits), default=0)
        self.ignores = {state for trait in traits for state in trait.ignores}
        self.knack = {
            action: sum(trait.bonus for trait in traits if action in trait.bonus_to)
            for action in CHECKED_ACTIONS
        }
        self.attack = {action: value(f"{action}_attack") for action in CHECKED_ACTIONS}
        self.defence = {action: value(f"{action}_defence") for action in ATTACKS}
        #: Before armour.
        self.hit = {action: value(f"{action}_hit") for action in ATTACKS}
        self.speed = stats["spd"]
        haste = (self.speed >= rules.pace_speed) - (self.speed <= -rules.pace_speed)
        self.pace = max(1, rules.pace + haste + sum(trait.pace for trait in traits))
        self.maximum: dict[PoolId, int] = {
            "health": warrior.health or max(1, value("health")),
            "stamina": warrior.stamina or max(1, value("stamina")),
            "resolve": 0 if self.mindless else warrior.resolve or max(1, value("resolve")),
        }
        self.save: dict[PoolId, int] = {"health": value("death_save"), "resolve": value("madness_save")}
        #: The rounds between saves, for the pools that have saves.
        self.save_interval: dict[PoolId, int] = {"health": max(1, value("death_interval"))}
        if rules.fatigue == "states":
            self.save_interval["resolve"] = max(1, value("madness_interval"))
        self.endurance: dict[PoolId, int] = {
            "stamina": value("stamina_check"),
            "resolve": value("mana_check"),
        }


sheet_of = lru_cache(1024)(Sheet)
