"""Small pieces of wording that the rest share."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.content.model import PoolId
from game.content.rules import Rules
from game.content.sums import ATTRIBUTES
from game.dice.results import Result

_DERIVED = {
    "tradition": "the Tradition’s attribute",
    "best_physical": "the highest of STR, DEX and CON",
    "best_mental": "the highest of INT, WIL and CHA",
    "missile_weapon": "weapon",
}


class Term(NamedTuple):
    """Something that the rules name, and what it means."""

    name: str
    text: str


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def plain(number: int) -> str:
    return str(number).replace("-", "−")


def tenths(number: float) -> str:
    """With its sign, unless it rounds to nothing."""
    return f"{number:+.1f}".replace("-", "−") if round(number, 1) else "0.0"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(things: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(things[:-1])} {joint} {things[-1]}" if len(things) > 1 else "".join(things)


def percent(chance: float, decimals: int = 1) -> str:
    """Never 0% or 100% unless it is so."""
    step = 10.0**-decimals
    if chance <= 0 or chance >= 1 - 1e-12:
        return "100%" if chance > 0 else "0%"
    if chance * 100 < step:
        return f"<{step:.{decimals}f}%"
    return f">{100 - step:.{decimals}f}%" if chance * 100 > 100 - step else f"{chance * 100:.{decimals}f}%"


def share(value: float) -> str:
    """As in "half of the hit"."""
    return {0: "none", 0.25: "a quarter", 0.5: "half", 1: "all"}.get(value, f"{value:.0%}")


def pool_name(pool: PoolId, rules: Rules) -> str:
    return (rules.third_pool if pool == "resolve" else pool).title()


def dice_name(rules: Rules) -> str:
    return rules.dice.partition("_")[0]


def result_name(result: Result) -> str:
    return counted(result.raises, "Raise") if result.raises else result.grade.title()


def advantages(net: int) -> str:
    return counted(abs(net), "Advantage" if net >= 0 else "Disadvantage")


def formula(text: str) -> str:
    """A ruleset's sum, as a player would write it."""

    def stat(found: re.Match[str]) -> str:
        return found[0].upper() if found[0] in ATTRIBUTES else _DERIVED.get(found[0], found[0])

    return re.sub(r"[a-z_]+", stat, text).replace("*", " × ").replace("-", "−")
