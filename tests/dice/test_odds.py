"""Each resolver against a calculation that shares no code with it."""

from collections import Counter
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest
from pytest import approx

from game.content.resolvers import resolver_of
from game.dice.results import GRADES, by_grade
from game.dice.sources import Faces
from tests.arena import RULESETS, rules, shipped_only

EDGES = range(-30, 31)
ACTIONS = ("strike", "shove", "taunt", "shoot", "cast", "rally", "aid", "save")


def odds(ruleset, edge, action="strike", advantage=0, **dials):
    return resolver_of(rules(ruleset, **dials)).odds(edge, action, advantage)


def agrees(found, expected):
    assert by_grade(found) == approx({grade: float(expected.get(grade, 0)) for grade in GRADES}, abs=1e-12)


def roll(ruleset, edge, *faces, action="strike", advantage=0, **dials):
    dice = Faces(faces)
    throw = resolver_of(rules(ruleset, **dials)).roll(edge, action, advantage, dice.roll)
    assert not dice.unread
    return throw


def band(total):
    return GRADES[(total > 0) + (total > 5) + (total > 10) + (total > 19)]


@cache
def exploding():
    """Pair by pair, in fractions. What is still rolling after fourteen pairs is 1 in 10**14."""
    totals, rolling = Counter(), {0: Fraction(1)}
    for _ in range(14):
        still = Counter()
        for held, chance in rolling.items():
            for a, b in product(range(1, 11), repeat=2):
                if a == b == 10:
                    totals[0] += chance / 100
                else:
                    (still if a == b else totals)[held + a + b] += chance / 100
        rolling = still
    return {total: float(chance) for total, chance in totals.items()}


def grades_of(counts, grade):
    found = Counter()
    for count, chance in counts.items():
        found[grade(count)] += chance
    return found


def rounded(chance, places):
    return Fraction(chance.quantize(Decimal(places), ROUND_HALF_UP))


def test_exploding_dice():
    for edge, action in product(EDGES, ACTIONS):
        agrees(odds("exchange", edge, action), grades_of(exploding(), lambda n, edge=edge: band(n + edge)))


def test_double_zero_can_be_a_mishap_whatever_the_edge():
    for edge in EDGES:
        expected = grades_of(exploding(), lambda n, edge=edge: band(n + edge) if n else "mishap")
        agrees(odds("exchange", edge, double_zero="total"), expected)
    assert roll("exchange", 30, 0, 0, double_zero="total").result.grade == "mishap"


def test_the_printed_chances_and_the_mean():
    def percents(edge):
        return [round(100 * chance, 2) for _, chance in odds("exchange", edge)]

    assert percents(0) == [1.10, 8.02, 32.38, 53.06, 5.44]
    assert percents(-5) == [9.12, 32.38, 39.38, 15.94, 3.18]
    assert [result.power for result, _ in odds("exchange", 0)] == [0, 0, 0.5, 1, 2]
    counts = resolver_of(rules()).counts()
    assert round(sum(count * chance for count, chance in counts.items()), 3) == 11.857


@pytest.mark.parametrize(
    ("faces", "edge", "total", "grade"),
    [
        ((4, 4, 3, 9), 0, 20, "critical"),
        ((0, 1), 0, 11, "full"),
        ((9, 9, 8, 8, 0, 0), 7, 7, "partial"),
        ((0, 0), 0, 0, "mishap"),
        ((1, 1) * 50 + (1, 2), -98, 5, "failure"),
    ],
)
def test_doubles_roll_on_until_double_zero_wipes_them_out(faces, edge, total, grade):
    throw = roll("exchange", edge, *faces)
    assert (throw.total, throw.result.grade) == (total, grade)


def test_table():
    for edge, action in product(EDGES, ACTIONS):
        grades = (icepool.d20 + edge).map(band)
        agrees(odds("table", edge, action), {grade: grades.probability(grade) for grade in grades})
        for face in range(1, 21):
            assert roll("table", edge, face, action=action).result.grade == band(face + edge)


@pytest.mark.parametrize("ranged_base", [0, 10])
def test_raises(ranged_base):
    for edge, action in product(EDGES, ACTIONS):
        expected = Counter()
        for face in range(1, 21):
            over = face + edge - (ranged_base if action == "shoot" else 10)
            if over < 0:
                read = "mishap" if over <= -10 else "failure", 0
            elif action in ("strike", "shoot"):
                read = "full", over // 5
            else:
                read = "critical" if over >= 5 else "full", 0
            expected[read] += 1 / 20
            result = roll("raises", edge, face, action=action, ranged_base=ranged_base).result
            assert (result.grade, result.raises) == read
        found = odds("raises", edge, action, ranged_base=ranged_base)
        assert {(result.grade, result.raises): chance for result, chance in found if chance} == approx(
            expected
        )


def test_a_hit_under_raises_is_one_point_easier_than_a_full_under_table():
    for edge in EDGES:
        table = by_grade(odds("table", edge + 1))
        assert by_grade(odds("raises", edge))["full"] == approx(table["full"] + table["critical"])
    assert roll("raises", 10, 10).raises == 2  # 25 against 15


def ratio_chance(edge):
    chance = rounded(1 / (1 + Decimal(2) ** (Decimal(-edge) / 2)), "0.01")
    return min(max(chance, Fraction(1, 100)), Fraction(99, 100))


def test_ratio():
    for edge in EDGES:
        chance = ratio_chance(edge)
        percent = int(chance * 100)
        wins = 3 @ (icepool.d100 <= percent)
        for action in ("strike", "taunt", "shoot", "cast"):
            agrees(odds("ratio", edge, action), {GRADES[n + 1]: wins.probability(n) for n in range(4)})
        for action in ("shove", "aid", "save"):
            agrees(odds("ratio", edge, action), {"full": chance, "failure": 1 - chance})
        [(share, certain)] = odds("ratio", edge, "rally")
        assert (share.power, certain) == (approx(1.5 * chance), 1)
        assert roll("ratio", edge, action="rally").result == share
        assert roll("ratio", edge, percent, percent + 1, 0).result.grade == "partial"  # 00 is 100
    assert [result.power for result, _ in odds("ratio", 0)] == [0, 0.5, 1, 1.5]


def test_the_printed_ratio_figures():
    def percent(edge):
        return round(100 * by_grade(odds("ratio", edge, "aid"))["full"])

    printed = [6, 8, 11, 15, 20, 26, 33, 41, 50, 59, 67, 74, 80, 85, 89, 92, 94]
    assert [percent(edge) for edge in range(-8, 9)] == printed
    assert [percent(6 - difficulty) for difficulty in (2, 10, 12, 14)] == [80, 20, 11, 6]
    assert percent(10 - 12) == 33
    assert [odds("ratio", score - 12, "rally")[0][0].power / 1.5 for score in (6, 8)] == approx([0.11, 0.20])


@pytest.mark.parametrize("scale", [14, 40])
def test_curve(scale):
    for edge, action in product(EDGES, ACTIONS):
        weaker = Decimal(scale) / 2 / (scale + Decimal(abs(edge)) ** Decimal("1.5"))
        chance = rounded(weaker if edge < 0 else 1 - weaker, "0.001")
        agrees(odds("curve", edge, action, curve_scale=scale), {"full": chance, "failure": 1 - chance})
        for shown, grade in (
            (int(chance * 1000), "full"),
            (int(chance * 1000) + 1, "failure"),
            (0, "failure"),
        ):
            faces = map(int, f"{shown % 1000:03}")
            assert roll("curve", edge, *faces, curve_scale=scale).result.grade == grade


def test_the_printed_curve_figures():
    chances = [round(resolver_of(rules("curve")).chance(edge), 6) for edge in (1, 2, 5, 10, 15, 30)]
    assert chances == [0.533333, 0.584037, 0.722005, 0.846568, 0.902906, 0.960744]


@pytest.mark.parametrize("advantage", [-5, -2, -1, 0, 1, 2, 3, 8])
def test_advantage(advantage):
    keep = icepool.d20.highest if advantage >= 0 else icepool.d20.lowest
    kept = keep(1 + abs(advantage))
    faces = {face: float(kept.probability(face)) for face in kept}
    for edge in EDGES:

        def grade(face, edge=edge):
            if face + edge >= 10:
                return "critical" if face == 20 else "full"
            return "mishap" if face == 1 else "partial" if face + edge in (8, 9) else "failure"

        for action in ACTIONS:
            agrees(odds("advantage", edge, action, advantage), grades_of(faces, grade))
        others = [1 if advantage > 0 else 20] * abs(advantage)
        for face in faces:
            assert roll("advantage", edge, face, *others, advantage=advantage).result.grade == grade(face)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_as_shipped_a_save_at_edge_0_is_lost_about_one_time_in_five_or_less(ruleset):
    shipped = shipped_only().rules(ruleset)
    grades = by_grade(resolver_of(shipped).odds(shipped.save_bonus, "save", 0))
    assert grades["mishap"] + grades["failure"] < 0.22
