"""What a warrior is worth. `tools/fit_points.py` fits the weights, `data/points.toml`, to battles."""

import math
from collections.abc import Mapping
from functools import cache
from typing import cast, get_args

from game.battle.kit import kit_of
from game.battle.loadout import loadout_of
from game.battle.ratings import Rating, ratings, usual_pace
from game.battle.sheet import WITH_SCORES, Sheet, sheet_of
from game.content.abilities import Ability
from game.content.formulas import constant
from game.content.library import shipped, standard_library
from game.content.model import Mode
from game.content.reading import read_table
from game.content.warriors import LowState, Warrior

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


def measures(warrior: Warrior) -> Parts:
    """Its staying power, and a part for each action with a check, by id. The weights say which of these count.

    A part's `base` is 1, or 0 for a threat that the warrior does not have.
    """
    sheet = sheet_of(warrior, standard_library().rules(), WITH_SCORES)
    rated, found = ratings(sheet), {"staying": _staying(sheet)}
    for key, ability in _standard_checks().items():
        found[key] = dict.fromkeys(weights().get(key, ()), 0.0)
        if (rating := rated.get(key)) and rating.attack is not None:
            found[key] = _threat(sheet, rating) | (_magic(sheet) if ability.mode else {})
    return found


@cache
def _standard_checks() -> dict[str, Ability]:
    return {each.root: each for each in standard_library().rules().abilities if each.attack}


def _staying(sheet: Sheet) -> dict[str, float]:
    warrior, ignored = sheet.warrior, loadout_of(sheet).ignores
    defences = dict.fromkeys(_standard_checks(), 0) | {
        key: each.defence or 0 for key, each in ratings(sheet).items()
    }
    return {
        "base": 1,
        **{f"log_{pool}": math.log(most or 1) for pool, most in sheet.maximum.items()},
        "mindless": sheet.mindless,
        "armour": warrior.armour,
        "shield": warrior.shield,
        **{f"against_{key}": defence for key, defence in defences.items()},
        "pace": usual_pace(sheet),
        "hero_points": warrior.hero_points,
        "immovable": "pushes" in ignored,
        "states_ignored": len(ignored & set(get_args(LowState))),
    }


def _threat(sheet: Sheet, rating: Rating) -> dict[str, float]:
    action = rating.action
    on_a_full = (
        each for rule in kit_of(loadout_of(sheet))[action.sort].hits for each in rule.effects["full"]
    )
    bonuses = dict.fromkeys(_standard_checks(), 0) | {key: each.bonus for key, each in ratings(sheet).items()}
    return {
        "base": 1,
        "rating": (rating.attack or 0) + rating.bonus,
        "log_hit": math.log(rating.hit or 1),
        "reach": action.radius - 1,
        "log_range": math.log(action.radius or 1),
        "pierce": rating.pierce,
        "fear": sum(constant(each.written.size) or 0 for each in on_a_full if each.written.lose == "resolve"),
        **{f"bonus_to_{key}": bonus for key, bonus in bonuses.items()},
    }


def _magic(sheet: Sheet) -> dict[str, float]:
    level, school = sheet.warrior.skills.magic, sheet.warrior.tradition
    assert school
    gift: dict[str, float] = {
        mode: (mode not in school.barred) * (1 + (mode == school.favoured) / 2 - (mode == school.weak) / 2)
        for mode in get_args(Mode)
    }
    creature = sheet.warrior.creature(level)
    return gift | {
        "log_level": math.log(level),
        "log_resolve": math.log(sheet.maximum["resolve"]),
        "summon": gift["summon"] * math.log(price(creature)) if creature else 0,
    }
