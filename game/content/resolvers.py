"""The dice that a ruleset rolls."""

from functools import lru_cache

from game.content.dials import dials
from game.content.own_resolver import OwnResolver
from game.content.roll_reading import Reading
from game.content.rules import Rules
from game.dice.bands import Bands, ExplodingBands
from game.dice.chances import Curve, Ratio
from game.dice.difficulty import Advantages, Raises
from game.dice.results import Resolver


@lru_cache(64)
def resolver_of(rules: Rules) -> Resolver:
    starts = rules.failure_at, rules.partial_at, rules.full_at, rules.critical_at
    powers = rules.partial_power, rules.critical_power
    match rules.dice:
        case "2d10":
            return ExplodingBands(starts, *powers, rules.double_zero == "total")
        case "d20":
            return Bands(starts, *powers)
        case "d20_raises":
            bases = {each.root: rules.ranged_base for each in rules.abilities if each.missile}
            blows = {each.root for each in rules.abilities if "raises" in each.names()}
            margins = rules.raise_step, rules.mishap_margin
            return Raises(rules.base_difficulty, bases, blows, *margins, rules.critical_power)
        case "d20_advantage":
            return Advantages(rules.base_difficulty, rules.narrow_failure, *powers)
        case "d100":
            uses = {
                name.removesuffix("_use"): getattr(rules, name) for name in dials() if name.endswith("_use")
            }
            return Ratio(rules.odds_doubling, rules.greatest_power, uses)
        case "d1000":
            return Curve(rules.curve_scale)
        case "own":
            return own_resolver(rules.reading, *powers)


@lru_cache(16)  # rulesets that differ in other dials share their odds
def own_resolver(reading: Reading, partial_power: float, critical_power: float) -> OwnResolver:
    return OwnResolver(reading, partial_power, critical_power)
