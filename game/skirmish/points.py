"""What a warrior is worth. `tools/fit_points.py` fits the weights, `data/points.toml`, to battles."""

import math
from collections.abc import Mapping
from functools import cache
from typing import cast

from game.battle.sheet import WITH_SCORES, Sheet, sheet_of
from game.content.library import DEFAULT_RULES, FOLDERS, Library, shipped
from game.content.reading import read_table
from game.content.rules import Rules
from game.content.warriors import Warrior

#: By part of the formula, and then by name: a warrior's measures, or the weight of each.
Parts = Mapping[str, Mapping[str, float]]
WEIGHTS_FILE = shipped() / "points.toml"
MOST_POINTS = 9999
#: What each shipped warband costs.
USUAL_POINTS = 100


def price(warrior: Warrior) -> int:
    return min(MOST_POINTS, max(1, round(worth(measures(warrior), weights()))))


def worth(measured: Parts, weighed: Parts) -> float:
    """Staying power times threat. A turn is short, so a second threat adds less than the first."""

    def part(name: str) -> float:
        found = measured[name]
        exponent = sum(weight * found[key] for key, weight in weighed[name].items())
        return math.e**exponent * found["base"]

    threats = sum(part(name) ** 2 for name in weighed if name != "staying")
    return cast(float, part("staying") * threats**0.5)


@cache
def weights() -> Parts:
    return read_table(WEIGHTS_FILE)


@cache
def _rules() -> Rules:
    """The shipped file, so that a price is the same in everyone's copy of the game."""
    return Library().find(Rules, str(shipped() / FOLDERS[Rules] / f"{DEFAULT_RULES}.toml"))


def measures(warrior: Warrior) -> Parts:
    """Each part's `base` is 1, or 0 for a threat that the warrior does not have."""
    sheet = sheet_of(warrior, _rules(), WITH_SCORES)
    minded, missile = not sheet.mindless, warrior.missile

    def rating(action: str) -> int:
        return sheet.attack[action] + sheet.knack[action]

    return {
        "staying": {
            "base": 1,
            "log_health": math.log(sheet.maximum["health"]),
            "log_stamina": math.log(sheet.maximum["stamina"]),
            "log_resolve": math.log(sheet.maximum["resolve"] or 1),
            "mindless": sheet.mindless,
            "armour": warrior.armour,
            "shield": warrior.shield,
            "against_strike": sheet.defence["strike"],
            "against_shove": sheet.defence["shove"],
            "against_shoot": sheet.defence["shoot"],
            "against_taunt": minded * sheet.defence["taunt"],
            "pace": sheet.pace,
            "hero_points": warrior.hero_points,
            "immovable": sheet.immovable,
            "states_ignored": len(sheet.ignores),
        },
        "strike": {
            "base": 1,
            "rating": rating("strike") + warrior.weapon.bonus,
            "log_hit": math.log(max(1, sheet.hit["strike"])),
            "reach": warrior.weapon.reach - 1,
            "pierce": sheet.pierce,
            "fear": sheet.fear,
        },
        "shove": {"base": 1, "rating": rating("shove")},
        "shoot": {
            "base": bool(missile),
            "rating": rating("shoot") + (missile.bonus if missile else 0),
            "log_hit": math.log(max(1, sheet.hit["shoot"])),
            "log_range": math.log(missile.range if missile else 1),
            "pierce": sheet.pierce,
        },
        "taunt": {
            "base": minded,
            "rating": rating("taunt"),
            "log_hit": math.log(max(1, sheet.hit["taunt"])),
            "rally": sheet.knack["rally"],
        },
        "cast": {"rating": rating("cast"), **_magic(sheet)},
    }


def _magic(sheet: Sheet) -> dict[str, float]:
    level, school = sheet.warrior.skills.magic, sheet.warrior.tradition
    knack = dict.fromkeys(("attack", "heal", "influence", "alter", "illusion", "summon"), 0.0)
    for mode in knack:
        if school and mode not in school.barred:
            knack[mode] = 1 + (mode == school.favoured) / 2 - (mode == school.weak) / 2
    creature = school and school.creature(level)
    return {
        **knack,
        "base": bool(school and level and not sheet.mindless),
        "log_level": math.log(level or 1),
        "log_resolve": math.log(sheet.maximum["resolve"] or 1),
        "summon": knack["summon"] * math.log(price(creature)) if creature else 0,
    }
