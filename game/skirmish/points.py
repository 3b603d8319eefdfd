"""What a warrior is worth. `tools/fit_points.py` fits the weights, `data/points.toml`, to battles."""

import math
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TypeVar, cast, get_args

from msgspec import structs

from game.battle.ability_index import abilities_of
from game.battle.loadout import loadout_of
from game.battle.ratings import Rating, ratings, usual_pace
from game.battle.sheet import WITH_SCORES, Sheet, sheet_of
from game.content.abilities import Ability, Bundle
from game.content.formulas import constant
from game.content.library import shipped, standard_library
from game.content.looks import Look
from game.content.model import Mode
from game.content.reading import read_table
from game.content.warriors import LowState, Tradition, Warrior
from game.skirmish.sparring import advantage

B = TypeVar("B", bound=Bundle)

#: By part of the formula, and then by name: a warrior's measures, or the weight of each.
Parts = Mapping[str, Mapping[str, float]]
WEIGHTS_FILE = shipped() / "points.toml"
#: The parts that are not threats.
_FACTORS = ("staying", "abilities")
MOST_POINTS = 9999
#: What each shipped warband costs.
USUAL_POINTS = 100


def price(warrior: Warrior) -> int:
    return min(MOST_POINTS, max(1, round(exact_price(warrior))))


def exact_price(warrior: Warrior) -> float:
    return worth(measures(warrior), weights())


def worth(measured: Parts, weighed: Parts) -> float:
    """Staying power, times threat, times abilities. A turn is short, so a second threat adds less than the first."""

    def part(name: str) -> float:
        found = measured[name]
        exponent = sum(weight * found[key] for key, weight in weighed[name].items())
        return math.e**exponent * found["base"]

    threats = sum(part(name) ** 2 for name in weighed if name not in _FACTORS)
    return cast(float, math.prod(part(name) for name in weighed if name in _FACTORS) * threats**0.5)


@cache
def weights() -> Parts:
    return read_table(WEIGHTS_FILE)


def measures(warrior: Warrior) -> Parts:
    """Its staying power; a threat for each of everyone's checks, by id; and what its other abilities add.

    The weights say which of these count. A part's `base` is 1, or 0 for a threat that the warrior does not have.
    """
    warrior = _with_plain_spells(warrior)
    plain = _plain(warrior)
    sheet, whole = (sheet_of(each, standard_library().rules(), WITH_SCORES) for each in (plain, warrior))
    rated, found = (
        ratings(sheet),
        {"staying": _staying(sheet, whole), "abilities": _abilities(warrior, plain)},
    )
    for key, ability in _standard_checks().items():
        found[key] = dict.fromkeys(weights().get(key, ()), 0.0)
        if (rating := rated.get(key)) and rating.attack is not None:
            found[key] = _threat(sheet, rating) | (_magic(sheet) if ability.mode else {})
    return found


@cache
def _standard_checks() -> dict[str, Ability]:
    return {each.root: each for each in standard_library().rules().abilities if each.attack}


def _with_plain_spells(warrior: Warrior) -> Warrior:
    """The shipped Traditions' spells are tuned in battles to be worth the plain ones, which the formula prices."""
    if not (school := warrior.tradition):
        return warrior
    others = tuple(each for each in school.abilities if each not in _shipped_spells())
    return structs.replace(warrior, tradition=structs.replace(school, abilities=others))


@cache
def _shipped_spells() -> frozenset[Ability]:
    schools = standard_library().every(Tradition)
    return frozenset(each for school in schools for each in school.abilities if each.mode)


def _plain(warrior: Warrior) -> Warrior:
    """With only those abilities that the other measures take account of."""

    def stripped(bundle: B) -> B:
        kept = tuple(filter(_is_measured, bundle.abilities))
        return bundle if kept == bundle.abilities else structs.replace(bundle, abilities=kept)

    return structs.replace(
        stripped(warrior),
        weapon=stripped(warrior.weapon),
        missile=warrior.missile and stripped(warrior.missile),
        tradition=warrior.tradition and stripped(warrior.tradition),
        traits=tuple(map(stripped, warrior.traits)),
    )


@lru_cache(1024)
def _is_measured(ability: Ability) -> bool:
    """Whether it is one that a trait's own keys could have given: fear, or plain numbers for everyone's checks."""
    keys = ability.given().keys() - {
        "id",
        "name",
        "text",
        "icon",
        "pose",
        "flourish",
        "sound",
        "when",
        "applies_to",
    }
    for_checks = bool(ability.applies_to) and set(ability.applies_to) <= _standard_checks().keys()
    if ability.names():
        return False
    if ability.when == "hits":
        blows = for_checks and all("fear" in weights().get(key, ()) for key in ability.applies_to)
        return (
            blows
            and keys == {"full"}
            and all(each.lose == "resolve" and each.to == "other" for each in ability.full)
        )
    return ability.when == "always" and keys <= {"pace", "ignores", *["bonus", "pierce"] * for_checks}


def _abilities(warrior: Warrior, plain: Warrior) -> dict[str, float]:
    gain = 0.0
    if warrior != plain:
        # What has no bearing on a fight is left out, so that typing a name works nothing out again.
        gain = advantage(
            *(
                structs.replace(each, name="", text="", hint="", cost=0, look=Look())
                for each in (warrior, plain)
            )
        )
    return {"base": 1, "log_advantage": math.copysign(math.log1p(abs(gain)), gain)}


def _staying(sheet: Sheet, whole: Sheet) -> dict[str, float]:
    """`whole` has every ability, as sparring does not try what these ignore."""
    warrior, ignored = sheet.warrior, loadout_of(whole).ignores
    defences = dict.fromkeys(_standard_checks(), 0) | {
        key: each.defence or 0 for key, each in ratings(sheet).items()
    }
    return {
        "base": 1,
        **{f"log_{pool}": math.log(most or 1) for pool, most in whole.maximum.items()},
        "mindless": whole.mindless,
        "armour": warrior.armour,
        "shield": warrior.shield,
        **{f"against_{key}": defence for key, defence in defences.items()},
        "pace": usual_pace(sheet),
        "hero_points": warrior.hero_points,
        "immovable": "pushes" in ignored,
        "states_ignored": len(ignored & {*get_args(LowState), "engagement"}),
    }


def _threat(sheet: Sheet, rating: Rating) -> dict[str, float]:
    action = rating.action
    on_a_full = (
        each for rule in abilities_of(loadout_of(sheet))[action.sort].hits for each in rule.effects["full"]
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
