"""The stats that a ruleset adds, such as Luck, and a warrior's scores in them. A formula writes `stats.luck`."""

import keyword
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Annotated, Any

from msgspec import Meta, structs

from game.content.model import Model, Name, Objection, Text, fold, near, unknown
from game.language import _, translated

STAT = "stats."
MOST_STATS = 7
SCORES = range(-99, 100)

Value = Annotated[int, Meta(ge=SCORES[0], le=SCORES[-1])]
_NAMED = re.compile(r"\bstats\s*\.\s*([a-z0-9_]+)")


class OwnStat(Model, kw_only=True):
    id: str
    name: Name = ""
    #: For a warrior who gives none.
    default: Value = 0
    text: Text = ""

    @classmethod
    def completed(cls, table: dict[str, Any]) -> dict[str, Any]:
        return table | {"name": table.get("name") or table["id"].replace("_", " ").title()[:60]}

    def __post_init__(self) -> None:
        _refuse_unfit(self.id)

    @property
    def shown_name(self) -> str:
        return translated(self.name, users_own=True)

    @property
    def in_formulas(self) -> str:
        return STAT + self.id


class Score(Model):
    id: str
    value: Value

    def __post_init__(self) -> None:
        _refuse_unfit(self.id)


#: A file has each of these as a table, by id.
OwnStats = Annotated[
    tuple[OwnStat, ...], Meta(max_length=MOST_STATS, extra={"by_id": 'luck = { name = "Luck", default = 1 }'})
]
Scores = Annotated[tuple[Score, ...], Meta(max_length=40, extra={"by_id": "luck = 2"})]


def _refuse_unfit(key: str) -> None:
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,19}", key) or keyword.iskeyword(key):
        raise ValueError(
            _(
                "a stat's id is one word of up to 20 letters from a to z, and none that formulas have, such as 'if' "
                "or 'def'"
            )
        )


def is_own_stat(name: str) -> bool:
    return name.startswith(STAT) and name.count(".") == 1


def value_in(stats: Mapping[str, int], name: str) -> int:
    """A stat that neither the rules nor the warrior has counts as 0."""
    return stats.get(name, 0) if is_own_stat(name) else stats[name]


def unknown_name(what: str, name: str, known: Collection[str]) -> str:
    """For a name in a formula. If it is like none that is known, it may be a ruleset's own stat."""
    plain = unknown(what, name, known)
    if "." in name or near(name, sorted(known)):
        return plain
    return f"{plain} " + _("A stat that a ruleset adds is written {name}.").format(name=STAT + name[:100])


def scores_under(stats: Iterable[OwnStat], scores: Iterable[Score]) -> dict[str, int]:
    """By their names in formulas. A warrior keeps its score where the rules lack the stat, for its own abilities."""
    return {each.in_formulas: each.default for each in stats} | {
        STAT + each.id: each.value for each in scores
    }


def with_score(scores: tuple[Score, ...], key: str, value: int) -> tuple[Score, ...]:
    return tuple(Score(*each) for each in ({each.id: each.value for each in scores} | {key: value}).items())


def stat_name(name: str, stats: Iterable[OwnStat]) -> str:
    """For its name in formulas. One that the rules lack has only its id."""
    return next((each.shown_name for each in stats if each.in_formulas == name), name.removeprefix(STAT))


def refuse_undeclared(place: str, names: Iterable[str | None], stats: Collection[OwnStat]) -> None:
    known = [each.id for each in stats]
    for key in (name.removeprefix(STAT) for name in names if name and is_own_stat(name)):
        if key not in known:
            advice = _("A ruleset lists its own under [stats].")
            raise Objection(place, f"{unknown('stat', key, known)} {advice}")


def with_inherited(table: dict[str, Any], inherited: Iterable[OwnStat]) -> dict[str, Any]:
    """A ruleset's table with its base's stats too. Of a stat that both have, it gives only the keys that differ."""
    if not isinstance(own := table.get("stats") or {}, dict):
        return table
    stats: dict[str, Any] = {each.id: structs.asdict(each) for each in inherited}
    for key, entry in own.items():
        base = stats.pop(fold(key), {}) if fold(key) != key else stats.get(key, {})
        stats[key] = base | {fold(k): v for k, v in entry.items()} if isinstance(entry, dict) else entry
    return table | {"stats": stats}


def stats_named(value: object, place: str = "") -> Iterator[tuple[str, str]]:
    """The id of each that a file's tables score or name in a formula, after its place in them."""
    if isinstance(value, dict):
        for key, each in value.items():
            if fold(key) == "stats" and isinstance(each, dict):
                yield from ((f"{place}: stats", fold(k)) for k, v in each.items() if not isinstance(v, dict))
            elif fold(key) not in ("name", "text", "hint", "told", "picture", "icon"):
                yield from stats_named(each, f"{place}: {fold(key)}")
    elif isinstance(value, list):
        for number, each in enumerate(value, 1):
            yield from stats_named(each, f"{place} {number}")
    elif isinstance(value, str):
        yield from ((place, key) for key in _NAMED.findall(fold(value)))


def stats_declared(value: object) -> Iterator[str]:
    """The id of each that a file's tables define."""
    for key, each in value.items() if isinstance(value, dict) else ():
        if fold(key) == "stats" and isinstance(each, dict):
            yield from (fold(k) for k, v in each.items() if isinstance(v, dict))
        elif fold(key) == "rules":
            yield from stats_declared(each)
