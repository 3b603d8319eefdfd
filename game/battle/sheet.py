"""A warrior's numbers under one ruleset."""

from functools import lru_cache

from msgspec import structs

from game.caches import holds_rules
from game.content.abilities import Ability
from game.content.dials import dials
from game.content.model import PoolId
from game.content.own_stats import scores_under
from game.content.rules import Rules
from game.content.sums import total
from game.content.vocabulary import RULES
from game.content.warriors import Warrior

WITH_POOLS, WITH_SCORES = 2, 3  # levels of complexity


def stats_of(warrior: Warrior, rules: Rules, complexity: int) -> dict[str, int]:
    stats = structs.asdict(warrior.attributes) | structs.asdict(warrior.skills)
    stats |= scores_under(rules.stats, warrior.stats)
    if complexity < WITH_SCORES:
        stats = dict.fromkeys(stats, 0)
    return stats | {
        "tradition": stats[warrior.tradition.attribute] if warrior.tradition else 0,
        "best_physical": max(stats["str"], stats["dex"], stats["con"]),
        "best_mental": max(stats["int"], stats["wil"], stats["cha"]),
        "weapon": warrior.weapon.usual_damage,
        "missile_weapon": warrior.missile.usual_damage if warrior.missile else 0,
    }


class Sheet:
    def __init__(self, warrior: Warrior, rules: Rules, complexity: int) -> None:
        self.warrior = warrior
        self.rules = rules
        self.complexity = complexity
        #: Whether Stamina and Resolve are spent and lost at all.
        self.has_pools = complexity >= WITH_POOLS
        #: Each spell of its Tradition that takes the place of a plain one, with that one.
        self.plain_forms = _plain_forms(warrior, rules)
        #: All that it has at all times: the ruleset's, its traits', and its signatures.
        self.abilities = _abilities(warrior, rules, self.plain_forms)
        self.has_damage_dice = bool(warrior.weapon.dice or (warrior.missile and warrior.missile.dice))
        self.mindless = any("resolve" in ability.ignores for ability in self.abilities)
        stats = stats_of(warrior, rules, complexity)
        stats |= {
            RULES + name: total(getattr(rules, name), stats) for name, dial in dials().items() if dial.is_sum
        }

        def value(dial: str) -> int:
            return stats[RULES + dial]

        self.speed = stats["spd"]
        haste = (self.speed >= rules.pace_speed) - (self.speed <= -rules.pace_speed)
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
        school, missile = warrior.tradition, warrior.missile
        level = warrior.skills.magic if school and not self.mindless else 0
        #: The levels at which it has a creature.
        self.summons = [entry.level for entry in warrior.all_summons()]
        summons = [each for each in self.summons if each <= max(1, level)]
        #: The value of each fixed name in a formula.
        self.stats = stats | {
            "weapon_bonus": warrior.weapon.bonus,
            "reach": warrior.weapon.reach,
            "missile_bonus": missile.bonus if missile else 0,
            "missile_range": missile.range if missile else 0,
            "armour": warrior.armour,
            "shield": int(warrior.shield),
            "size": warrior.size,
            "pace": rules.pace + haste,
            "mindless": int(self.mindless),
            "has_pools": int(self.has_pools),
            "highest_level": level,
            "summon_level": min(summons, default=0),
            "strikes_health": int(not school or school.pool == "health"),
        }


def _plain_forms(warrior: Warrior, rules: Rules) -> dict[Ability, Ability]:
    """Of a spell's bases, the nearest that is everyone's spell of the same Mode."""
    plain = {(each.id, each.mode): each for each in rules.abilities if each.mode}
    spells = warrior.tradition.abilities if warrior.tradition and rules.signatures else ()
    return {
        spell: plain[key, spell.mode]
        for spell in spells
        for key in reversed(spell.family)
        if spell.mode and (key, spell.mode) in plain
    }


def _abilities(warrior: Warrior, rules: Rules, plain_forms: dict[Ability, Ability]) -> tuple[Ability, ...]:
    """One that comes from two sources counts once, and a warrior's own action takes the place of everyone's."""
    everyones: list[Ability] = []
    for ability in rules.abilities:
        everyones += [spell for spell, plain in plain_forms.items() if plain is ability] or [ability]
    own = [ability for trait in warrior.traits for ability in trait.all_abilities()]
    own += warrior.signatures() if rules.signatures else ()
    once = {each.id if each.when == "turn" else each: each for each in (*everyones, *own)}
    return tuple(once.values())


sheet_of = holds_rules(lru_cache(1024)(Sheet))
