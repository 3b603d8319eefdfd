"""Sums of a warrior's stats, as a ruleset writes them: `melee + dex`, `20 + 2*con`."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from game.content.own_stats import is_own_stat, unknown_name, value_in
from game.language import _

ATTRIBUTES = ("str", "dex", "con", "spd", "int", "wil", "cha")
SKILLS = ("melee", "missile", "evade", "magic", "presence", "nerve")
#: The Tradition's attribute; the highest of STR, DEX, CON and of INT, WIL, CHA; the weapons' damage.
DERIVED = ("tradition", "best_physical", "best_mental", "weapon", "missile_weapon")
STATS = (*ATTRIBUTES, *SKILLS, *DERIVED)

Sum = Annotated[str, Meta(max_length=80, extra={"fold": True})]

_TERM = re.compile(r"([+-])\s*(?:(?:([0-9]{1,2})\s*[*×]?\s*)?(stats\.[a-z0-9_]+|[a-z_]+)|([0-9]{1,3}))\s*")


@lru_cache(512)
def terms(text: str) -> tuple[tuple[int, str | None], ...]:
    """Each term's factor and stat. A plain number has no stat."""
    rest = text.replace("−", "-")
    rest = rest if rest.startswith(("+", "-")) else "+" + rest
    found = []
    while rest:
        term = _TERM.match(rest)
        if not term:
            raise ValueError(
                _("'{text}' is not a sum such as 'melee + dex' or '20 + 2*con'").format(text=text)
            )
        if term[3] and term[3] not in STATS and not is_own_stat(term[3]):
            raise ValueError(unknown_name("stat", term[3], STATS))
        found.append((int(term[1] + (term[2] or term[4] or "1")), term[3]))
        rest = rest[term.end() :]
    return tuple(found)


def total(text: str, stats: Mapping[str, int]) -> int:
    return sum(factor * (value_in(stats, stat) if stat else 1) for factor, stat in terms(text))
