"""A formula comes to what exact arithmetic says, whichever of its names are settled early, or is refused in words."""

from fractions import Fraction
from math import ceil
from random import Random

import pytest
from msgspec import structs

from game.battle.binding import bind
from game.battle.moment import moment_of
from game.content.formulas import constant, parsed
from game.dice.results import Result
from tests.arena import Arena, warrior

VALUES = {
    "str": -3,
    "dex": 0,
    "con": 1,
    "other.str": 4,
    "health": 7,
    "round": 1,
    "power": Fraction(1, 2),
    "rules.pace": 3,
}
#: How each is written, how tightly it binds, and what it comes to.
OPERATIONS = [
    ("{} if {} else {}", 0, lambda a, test, b: a if test else b),
    ("{} or {}", 1, lambda a, b: a != 0 or b != 0),
    ("{} and {}", 2, lambda a, b: a != 0 and b != 0),
    ("not {}", 3, lambda a: a == 0),
    ("{} < {}", 4, lambda a, b: a < b),
    ("{} >= {}", 4, lambda a, b: a >= b),
    ("{} == {}", 4, lambda a, b: a == b),
    ("{} != {}", 4, lambda a, b: a != b),
    ("{} <= {} > {}", 4, lambda a, b, c: a <= b and b > c),
    ("{} + {}", 5, lambda a, b: a + b),
    ("{} - {}", 5, lambda a, b: a - b),
    ("{} * {}", 6, lambda a, b: a * b),
    ("{} / {}", 6, lambda a, b: ceil(a / b) if b else 0),
    ("-{}", 7, lambda a: -a),
    ("min({}, {}, {})", 9, min),
    ("max({}, {})", 9, max),
    ("abs({})", 9, abs),
]


def drawn(random, depth, names):
    """Its text, with no more brackets than it needs; how tightly that binds; and its exact value."""
    if not depth or random.random() < 0.15:
        name = random.choice([*names, 0, 1, 2, 5, 999])
        return str(name), 9, Fraction(VALUES.get(name, name))
    shape, binds, work = random.choice(OPERATIONS)
    parts = [drawn(random, depth - 1, names) for _ in range(shape.count("{}"))]
    texts = [text if its > binds or binds == 9 else f"({text})" for text, its, _ in parts]
    return shape.format(*texts), binds, Fraction(work(*(value for *_, value in parts)))


def test_compiled_formulas_agree_with_exact_arithmetic():
    fight, random = Arena("A Z", A=warrior(str=-3, con=1), Z=warrior(str=4)), Random(0)
    fight.wear(fight.A, health=7)
    mine = moment_of(fight.world, fight.A, fight.Z)
    mine.result = Result("partial", 0.5)
    theirs = structs.replace(mine, me=fight.Z, other=fight.A, here=1, there=0)
    for _ in range(4000):
        text, _, exact = drawn(random, 3, VALUES)
        if len(text) <= 200:
            early = {
                "rules.pace",
                *random.sample(["str", "dex", "con", "other.str", "health"], random.randint(0, 5)),
            }
            known = {name: VALUES[name] for name in early}.get
            expected = max(-999, min(999, ceil(exact)))
            found = bind(text, known).value(mine), bind(text, known, "other").value(theirs)
            assert (text, found, type(found[0])) == (text, (expected, expected), int)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("7/2", 4),
        ("-7/2", -3),
        ("1/0", 0),
        ("999*999", 999),
        ("2 × 3 − 1 ≥ 5", 1),
        ("true + true", 2),
        ("1 +\n 2", 3),
    ],
)
def test_plain_arithmetic(text, value):
    assert constant(text) == value


PIECES = [
    *("str", "other.", "has.", "rules.", "health", "min", "abs", "if", "else", "not", "and", "lambda", "for", "in", "is"),
    *("__class__", "eval", "none", "1", "0", "1000", "1e9", "0x1f", "1j", "...", "**", ":=", "f'{", "await", "yield"),
    *"()()[]{}.,:;+-*/<>=!'\"\\#@~%  \n\t\0²٣\u017f−\ud800",
]  # fmt: skip


def test_any_text_is_a_formula_or_is_refused_in_words():
    fight, random, taken = Arena("A Z"), Random(0), 0
    now = moment_of(fight.world, fight.A, fight.Z)
    for _ in range(20_000):
        text = random.choice(["", " "]).join(random.choices(PIECES, k=random.randint(1, 7)))
        try:
            parsed(text)
        except ValueError as mistake:
            assert type(mistake) is ValueError and any(
                word in str(mistake) for word in ("formula", "there is no", "takes")
            )
        else:
            taken += 1
            assert -999 <= bind(text, fight.A.sheet.stats.get).value(now) <= 999
    assert taken > 200


@pytest.mark.parametrize(
    "text", ["1+" * 100 + "1", "-" * 150 + "1", "not " * 45 + "1", "1000", "9**9**9", "(" * 199]
)
def test_a_formula_past_a_limit_is_refused(text):
    with pytest.raises(ValueError, match="formula"):
        parsed(text)
