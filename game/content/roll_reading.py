"""Reads a `[roll]` against a closed list, and refuses one whose odds would take too long to work out."""

import keyword
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from math import prod
from typing import NamedTuple, cast, get_args

from game.content.formulas import MOST, Operation, Term, fixed, names_in, parsed, settled
from game.content.model import Objection, at_key
from game.content.own_dice import TESTED, OwnDice
from game.content.own_stats import STAT, OwnStat, is_own_stat, unknown_name
from game.dice.pools import FUDGE, Function, Kind, Measure, effort, ways
from game.dice.results import Grade
from game.language import N_, _
from game.language.figures import numeral

MOST_POOLS, MOST_DICE, MOST_SIDES = 4, 40, 100
#: Of the work for one check's odds: the results that the pools can have together, and the steps for one pool.
MOST_RESULTS, MOST_STEPS = 200_000, 3_000_000

NAMES = ("attack", "defence", "edge")
FUNCTIONS: tuple[Function, ...] = get_args(Function)
#: How many numbers may follow the pool's name, and how that is said.
_FORMS = {
    "sum": ((0,), N_("sum is written sum({pool})")),
    "highest": ((0, 1), N_("highest is written highest({pool}), or highest({pool}, 2) for the sum of two")),
    "lowest": ((0, 1), N_("lowest is written lowest({pool}), or lowest({pool}, 2) for the sum of two")),
    "count": (
        (1, 2),
        N_(
            "count is written count({pool}, 5) for the dice of 5 or more, or count({pool}, 1, 2) for those from 1 to 2"
        ),
    ),
}
_POOL = re.compile(r"(?P<size>[0-9]{0,9}|\(.*\)) ?d ?(?P<sides>[0-9]{1,9}|f|%|\{.*\}) ?(?P<explodes>!?)")
_RESERVED = (*NAMES, *FUNCTIONS, "min", "max", "abs", "true", "false")


class Pool(NamedTuple):
    name: str
    size: Term
    kind: Kind


class Reading(NamedTuple):
    pools: tuple[Pool, ...]
    #: In the order in which they are tried. In them, a function of a pool is an operation on its name.
    tests: tuple[tuple[Grade, Term], ...]
    #: The ruleset's own stats that it names. They are the roller's.
    stats: tuple[OwnStat, ...] = ()

    @property
    def splits_edge(self) -> bool:
        """Whether it tells the attack from the defence."""
        terms = [*(pool.size for pool in self.pools), *(test for _, test in self.tests)]
        return any(names_in(term) & {"attack", "defence"} for term in terms)


@lru_cache(256)
def reading_of(roll: OwnDice, stats: tuple[OwnStat, ...] = ()) -> Reading:
    """A `ValueError` names the key and the cause. `stats` give the names and defaults of any that it reads."""
    with at_key("dice"):
        names = _names(roll)
    pools, tests = [], []
    for each in roll.dice:
        with at_key(f"dice: {each.name}"):
            pools.append(_pool(each.name, each.dice))
    for grade in TESTED:
        if text := getattr(roll, grade):
            with at_key(grade):
                tests.append((grade, _test(text, names)))
    if all(grade == "mishap" for grade, _ in tests):
        raise Objection(
            "full",
            _('say when a check succeeds, as in full = "sum({pool}) + edge >= 10"').format(pool=names[0]),
        )
    calls = list(dict.fromkeys(call for _, test in tests for call in calls_in(test)))
    with at_key("dice"):
        _refuse_too_much(pools, calls)
    used = frozenset().union(*(names_in(each.size) for each in pools), *(names_in(test) for _, test in tests))
    known, keys = (
        {each.id: each for each in stats},
        sorted(n.removeprefix(STAT) for n in used if is_own_stat(n)),
    )
    return Reading(
        tuple(pools), tuple(tests), tuple(known.get(key) or OwnStat(id=key, name=key) for key in keys)
    )


def calls_in(term: Term) -> Iterator[Operation]:
    """The functions of pools in it."""
    if isinstance(term, Operation):
        if term.operator in FUNCTIONS:
            yield term
        else:
            for each in term.operands:
                yield from calls_in(each)


def measure_of(call: Operation, numbers: Sequence[int]) -> Measure:
    return Measure(cast(Function, call.operator), *numbers)


def first_spread(reading: Reading, attack: int, defence: int) -> tuple[str, dict[int, float]]:
    """The first number that a success reads off a pool, as it is written; and the chance of each of its values."""
    known = {"attack": attack, "defence": defence, "edge": attack - defence}
    known |= {each.in_formulas: each.default for each in reading.stats}
    tests = sorted(reading.tests, key=lambda each: each[0] != "full")
    call = next(call for _, test in tests for call in calls_in(test))
    pool = next(each for each in reading.pools if each.name == call.operands[0])
    size, *numbers = (fixed(settled(each, known.get)) or 0 for each in (pool.size, *call.operands[1:]))
    size = max(0, min(size, MOST_DICE))
    found = ways(pool.kind, size, (measure_of(call, numbers),))
    written, total = ", ".join(map(str, (f"{size}{pool.kind}", *numbers))), sum(found.values())
    return f"{call.operator}({written})", {value: count / total for (value,), count in found.items()}


def _names(roll: OwnDice) -> tuple[str, ...]:
    names = tuple(each.name for each in roll.dice)
    if not 1 <= len(names) <= MOST_POOLS:
        raise ValueError(
            _("there must be 1 to {most} pools, not {count}").format(most=MOST_POOLS, count=len(names))
        )
    for name in names:
        if not re.fullmatch(r"[a-z][a-z0-9_]{0,19}", name):
            raise ValueError(
                _("'{name}' cannot name a pool. Use one word of up to 20 letters from a to z.").format(
                    name=name[:40]
                )
            )
        if name in _RESERVED or keyword.iskeyword(name):
            raise ValueError(
                _("'{name}' already has a meaning in formulas. Give the pool another name.").format(name=name)
            )
        if names.count(name) > 1:
            raise ValueError(_("'{name}' is given twice").format(name=name))
    return names


def _pool(name: str, text: str) -> Pool:
    if len(text) > 400:
        raise ValueError(_("a pool can have 400 characters at most"))
    if not (found := _POOL.fullmatch(" ".join(text.lower().replace("−", "-").split()))):
        raise ValueError(
            _(
                "'{text}' is not a pool. Write it like 3d6, 4dF, {faces}, 1d8! or (2 + attack)d6. "
                "Whatever is added or kept goes in the grades, as in highest(d, 3) + 2."
            ).format(text=text, faces="2d{0,0,1,2}")
        )
    size = parsed(found["size"].lstrip("0") or found["size"][:1] or "1", partial(_vet, ()))
    if (count := fixed(size)) is not None and count > MOST_DICE:
        raise ValueError(
            _("a pool can have {most} dice at most, not {count}").format(most=MOST_DICE, count=count)
        )
    kind = Kind(_values(found["sides"]), bool(found["explodes"]))
    if kind.explodes and len(set(kind.values)) == 1:
        raise ValueError(_("a die whose faces are all alike cannot explode"))
    return Pool(name, size, kind)


def _values(sides: str) -> tuple[int, ...]:
    if sides == "f":
        return FUDGE
    values: Sequence[int]
    if sides.startswith("{"):
        words = [word.strip() for word in sides[1:-1].split(",")]
        if not all(re.fullmatch(r"[+-]?[0-9]{1,3}", word) for word in words):
            raise ValueError(
                _("faces are whole numbers from -{most} to {most}, with commas between: {example}").format(
                    most=MOST, example="d{0,0,1,2}"
                )
            )
        values = [int(word) for word in words]
    else:
        values = range(1, 1 + (100 if sides == "%" else int(sides)))
    if not 2 <= len(values) <= MOST_SIDES:
        raise ValueError(
            _("a die has 2 to {most} sides, not {count}").format(most=MOST_SIDES, count=len(values))
        )
    return tuple(values)


def _vet(pools: tuple[str, ...], name: str) -> None:
    if name not in NAMES and name not in pools and not is_own_stat(name):
        raise ValueError(unknown_name("name", name, (*NAMES, *pools)))


def _test(text: str, pools: tuple[str, ...]) -> Term:
    if dice := re.search(r"\b[0-9]+d([0-9]+|f)\b", text):
        raise ValueError(
            _("{dice} goes in dice. Here a pool is read by its name, as in sum({pool}).").format(
                dice=dice[0], pool=pools[0]
            )
        )
    term = parsed(text, partial(_vet, pools), FUNCTIONS)
    _refuse_misuse(term, pools)
    return term


def _refuse_misuse(term: Term, pools: tuple[str, ...]) -> None:
    if term in pools:
        raise ValueError(
            _("'{term}' is a pool, and no number. Read it with sum, highest, lowest or count.").format(
                term=term
            )
        )
    if not isinstance(term, Operation):
        return
    operands = term.operands
    if term.operator in FUNCTIONS:
        counts, form = _FORMS[term.operator]
        if not operands or operands[0] not in pools or len(operands) - 1 not in counts:
            raise ValueError(_(form).format(pool=pools[0]))
        operands = operands[1:]
        if any(any(calls_in(each)) for each in operands):
            raise ValueError(
                _("the numbers in {operator} cannot depend on dice").format(operator=term.operator)
            )
    for each in operands:
        _refuse_misuse(each, pools)


def _most_dice(size: Term) -> int:
    if (count := fixed(size)) is not None:
        return max(0, min(count, MOST_DICE))
    if isinstance(size, Operation) and size.operator in ("min", "max"):
        return (min if size.operator == "min" else max)(map(_most_dice, size.operands))
    return MOST_DICE


def _refuse_too_much(pools: Sequence[Pool], calls: Sequence[Operation]) -> None:
    """Judged at the largest that each pool can be, so that no check in a battle is ever refused."""
    efforts = []
    for pool in pools:
        measures = [
            measure_of(call, [MOST_DICE if (n := fixed(each)) is None else n for each in call.operands[1:]])
            for call in calls
            if call.operands[0] == pool.name
        ]
        if not measures:
            raise ValueError(
                _("no grade reads the pool '{pool}'. Use it, as in sum({pool}), or take it out.").format(
                    pool=pool.name
                )
            )
        efforts.append(effort(pool.kind, _most_dice(pool.size), measures))
    if prod(results for results, _ in efforts) > MOST_RESULTS or any(
        steps > MOST_STEPS for _, steps in efforts
    ):
        raise ValueError(
            _(
                "their exact odds are over the limit of {most} results or {steps} steps. "
                "Use fewer dice or sides, read a pool in fewer ways, or cap one that grows, as in (min(attack, 10))d10."
            ).format(most=numeral(MOST_RESULTS), steps=numeral(MOST_STEPS))
        )
