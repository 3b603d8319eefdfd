"""A ruleset's `[roll]`: its odds and its throws against every way that the dice can fall."""

import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import pytest

from game.content.model import ContentError
from game.content.resolvers import resolver_of
from game.dice.results import GRADES, by_grade
from game.dice.sources import Faces, OutOfFaces
from game.narration.rolls import grading
from tests.arena import written

D6, D10 = range(1, 7), range(1, 11)


def ruleset(roll, before=""):
    return written(rulesets=f"{before}\n[roll]\n{roll}").rules("own")


def chances(rules, attack, defence):
    return by_grade(resolver_of(rules).against(defence).odds(attack - defence, "strike", 0))


def first(critical=False, mishap=False, full=False, partial=False):
    return (
        "critical"
        if critical
        else "mishap"
        if mishap
        else "full"
        if full
        else "partial"
        if partial
        else "failure"
    )


def hits(dice, least):
    return sum(die >= least for die in dice)


#: As typed; the faces of each die at attack 3 and defence 1; and the same rule in plain Python.
MECHANICS = {
    "3d6 under a skill": (
        'dice = {d = "3d6"}\ncritical = "sum(d) <= 4"\nmishap = "sum(d) >= 17"\nfull = "sum(d) <= 10 + edge"',
        [D6] * 3,
        lambda *d: first(sum(d) <= 4, sum(d) >= 17, sum(d) <= 12),
    ),
    "2d6 in three bands": (
        'dice = {d = "2d6"}\nfull = "sum(d) + edge >= 10"\npartial = "7 <= sum(d) + edge <= 9"',
        [D6] * 2,
        lambda *d: first(full=sum(d) >= 8, partial=sum(d) >= 5),
    ),
    "Fudge dice": (
        'dice = {d = "4dF"}\ncritical = "sum(d) + edge >= 3"\nfull = "sum(d) + edge > 0"\npartial = "sum(d) == -edge"',
        [(-1, 0, 1)] * 4,
        lambda *d: first(sum(d) >= 1, full=sum(d) > -2, partial=sum(d) == -2),
    ),
    "the best of a pool": (
        'dice = {d = "(attack)d6"}\ncritical = "count(d, 6) >= 2"\nfull = "highest(d) == 6"\npartial = "highest(d) >= 4"',
        [D6] * 3,
        lambda *d: first(d.count(6) >= 2, full=6 in d, partial=max(d) >= 4),
    ),
    "hits against hits": (
        'dice = {a = "(attack)d6", b = "(defence)d6"}\nmishap = "count(a, 5) == 0 and count(a, 1, 1) >= 2"\n'
        'full = "count(a, 5) > count(b, 5)"\npartial = "count(a, 5) == count(b, 5)"',
        [D6] * 4,
        lambda *d: first(
            False, not hits(d[:3], 5) and d[:3].count(1) >= 2, hits(d[:3], 5) > hits(d[3:], 5), hits(d[:3], 5) == hits(d[3:], 5)
        ),
    ),
    "d10 successes, which ones cancel": (
        'dice = {d = "(attack)d10"}\nfull = "count(d, 5 + defence) - count(d, 1, 1) > 0"\n'
        'mishap = "not count(d, 5 + defence) and count(d, 1, 1)"',
        [D10] * 3,
        lambda *d: first(mishap=max(d) < 6 and 1 in d, full=hits(d, 6) > d.count(1)),
    ),
    "4d6, dropping the lowest": (
        'dice = {d = "4d6"}\nfull = "highest(d, 3) >= 13"',
        [D6] * 4,
        lambda *d: first(full=sum(d) - min(d) >= 13),
    ),
    "the worse of 2d20": (
        'dice = {d = "2d20"}\ncritical = "lowest(d) == 20"\nfull = "lowest(d) + attack >= 10 + defence"',
        [range(1, 21)] * 2,
        lambda *d: first(min(d) == 20, full=min(d) >= 8),
    ),
    "percentile, with a fifth a special": (
        'dice = {d = "d%"}\ncritical = "sum(d) <= 21 * attack / 5"\nmishap = "sum(d) == 100"\nfull = "sum(d) <= 21 * attack"',
        [range(1, 101)],
        lambda d: first(d <= 13, d == 100, d <= 63),
    ),
    "a d6 against each of two d10": (
        'dice = {act = "1d6", foe = "2d10"}\nfull = "sum(act) + edge > highest(foe)"\npartial = "sum(act) + edge > lowest(foe)"',
        [D6, D10, D10],
        lambda a, *d: first(full=a + 2 > max(d), partial=a + 2 > min(d)),
    ),
    "odd faces": (
        'dice = {d = "3d{0,0,1,2,-3}"}\nfull = "lowest(d, 2) >= 1"\npartial = "sum(d) >= edge"\nmishap = "highest(d, 9) < -5"',
        [(0, 0, 1, 2, -3)] * 3,
        lambda *d: first(False, sum(d) < -5, sum(d) - max(d) >= 1, sum(d) >= 2),
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", MECHANICS)
def test_odds_and_throws_are_those_of_every_fall_of_the_dice(name):
    roll, dice, grade = MECHANICS[name]
    rules, falls = ruleset(roll), list(product(*(list(enumerate(die, 1)) for die in dice)))
    grades = [grade(*(value for _, value in fall)) for fall in falls]
    assert chances(rules, 3, 1) == {each: grades.count(each) / len(falls) for each in GRADES}
    for fall, expected in list(zip(falls, grades, strict=True))[::7]:
        faces = Faces(side for side, _ in fall)
        assert resolver_of(rules).against(1).roll(2, "strike", 0, faces.roll).result.grade == expected
        assert not faces.unread


def test_the_better_of_two_exploding_dice():
    rules = ruleset(
        'dice = {trait = "1d8!", wild = "1d6!"}\ncritical = "max(sum(trait), sum(wild)) >= 8"\n'
        'full = "max(sum(trait), sum(wild)) >= 4"'
    )
    found = chances(rules, 0, 0)
    assert found["failure"] == 3 / 8 * 3 / 6
    assert found["critical"] == pytest.approx(1 - 7 / 8 * (1 - 1 / 6 * 5 / 6))


@pytest.mark.parametrize(
    ("tests", "critical"),
    [
        (
            'critical = "highest(d) == 12"\npartial = "count(d, 3)"',
            1 - Fraction(63, 64) ** 2,
        ),  # six twos in a row
        ('critical = "sum(d) == 24"\npartial = "sum(d) == 4"', Fraction(1, 64) ** 2),
    ],
)
def test_explosions_end_in_the_odds_where_they_end_in_the_roll(tests, critical):
    rules = ruleset(f'dice = {{d = "2d2!"}}\nfull = "sum(d) >= 7"\n{tests}')
    found, open_falls = Counter(), [()]
    while open_falls:
        faces = open_falls.pop()
        try:
            throw = resolver_of(rules).roll(0, "strike", 0, Faces(faces).roll)
            found[throw.result.grade] += Fraction(1, 2 ** len(faces))
        except OutOfFaces:
            open_falls += [(*faces, 1), (*faces, 2)]
    assert found["critical"] == critical
    assert chances(rules, 0, 0) == {each: float(found[each]) for each in GRADES}


def test_the_words_of_dice_name_no_grade_that_they_lack():
    words = grading(ruleset('dice = {d = "3d6"}\nfull = "sum(d) <= 10"\ncritical = "sum(d) <= 4"'))
    assert "Critical has 2 times" in words and "Partial" not in words


def test_thirty_dice_follow_the_binomial_law():
    found = chances(ruleset('dice = {d = "30d6"}\nfull = "count(d, 5) >= 12"'), 0, 0)
    assert found["full"] == sum(comb(30, n) * 2 ** (30 - n) for n in range(12, 31)) / 3**30


def test_no_dice_count_for_nothing():
    rules = ruleset(
        'dice = {d = "(min(attack, 5))d6"}\nfull = "sum(d) == highest(d) == lowest(d, 2) == count(d, 0) == 0"'
    )
    assert chances(rules, -4, 0)["full"] == 1
    assert resolver_of(rules).roll(-4, "strike", 0, Faces().roll).result.grade == "full"


@pytest.mark.parametrize(
    ("test", "faces", "working", "counted"),
    [
        ("sum(d) + edge >= 10", (6, 4, 3), "13 − 2 ≥ 10", [True, True, True]),
        ("highest(d, 2) <= 10 + edge", (6, 1, 3), "9 > 10 − 2", [True, False, True]),
        ("count(d, 5) > 2 or lowest(d) == 1", (5, 1, 3), "1 = 1", [True, True, False]),
        ("count(d, 5) > 0 and count(d, 6) > 0", (5, 1, 3), "0 = 0", [True, False, False]),
    ],
)
def test_a_throw_shows_its_working_and_the_dice_that_count(test, faces, working, counted):
    throw = resolver_of(ruleset(f'dice = {{d = "3d6"}}\nfull = "{test}"')).roll(-2, "", 0, Faces(faces).roll)
    assert (throw.own.working, [die.counts for die in throw.own.dice]) == (working, counted)


def test_letter_case_and_spaces_do_not_matter():
    untidy = ruleset('DICE = {" Mine" = " ( 1 + Attack ) D F "}\nFull = " SUM( mine ) – 1 ≥ 0"')
    assert chances(untidy, 1, 0)["full"] == 3 / 9


@pytest.mark.parametrize(
    ("dice", "full", "complaint"),
    [
        ('"3d6"', "1", 'roll: dice: give each pool a name, and its dice in quotes: dice = { d = "3d6" }'),
        ("{}", "1", "roll: dice: there must be 1 to 4 pools"),
        ('{d = "3d6 + 2"}', "sum(d)", "roll: dice: d: '3d6 + 2' is not a pool"),
        ('{d = "41d6"}', "sum(d)", "roll: dice: d: a pool can have 40 dice at most, not 41"),
        ('{d = "1d999999999"}', "sum(d)", "roll: dice: d: a die has 2 to 100 sides"),
        ('{d = "1d{1,x}"}', "sum(d)", "roll: dice: d: faces are whole numbers"),
        ('{d = "1d{2,2}!"}', "sum(d)", "roll: dice: d: a die whose faces are all alike cannot explode"),
        ('{d = "(atack)d6"}', "sum(d)", "roll: dice: d: there is no name 'atack'. Did you mean 'attack'?"),
        ('{edge = "1d6"}', "1", "roll: dice: 'edge' already has a meaning"),
        ('{d = "1d6", e = "1d6"}', "sum(d)", "roll: dice: no grade reads the pool 'e'"),
        ('{d = "40d100"}', "sum(d)", "roll: dice: their exact odds are over the limit"),
        ('{d = "(attack)d20", e = "(defence)d20"}', "sum(d) > sum(e)", "cap one that grows"),
        ('{d = "3d6"}', "", "roll: full: say when a check succeeds"),
        ('{d = "3d6"}', "d > 3", "roll: full: 'd' is a pool, and no number"),
        ('{d = "3d6"}', "3d6 > 3", "roll: full: 3d6 goes in dice"),
        ('{d = "3d6"}', "count(d) > 1", "roll: full: count is written count(d, 5)"),
        ('{d = "3d6"}', "count(d, sum(d))", "roll: full: the numbers in count cannot depend on dice"),
        ('{d = "3d6"}', "sum(d) = 3", "To compare, write =="),
        ('{d = "3d6"}', "open(d)", "roll: full: there is no function 'open'"),
        ('{d = "3d6"}', "sum(d.faces)", "roll: full: there is no name 'd.faces'"),
    ],
)
def test_a_mistake_is_refused_with_its_file_key_and_cause(dice, full, complaint):
    with pytest.raises(ContentError) as refusal:
        ruleset(f'dice = {dice}\nfull = "{full}"')
    assert "own.toml: roll: " in str(refusal.value) and complaint in str(refusal.value)


def test_a_roll_takes_the_place_of_the_dice_and_other_dice_take_its_place():
    assert chances(ruleset('dice = {d = "1d4"}\nfull = "sum(d) == 4"', 'dice = "d100"'), 0, 0)["full"] == 0.25
    library = written(rulesets={"heir": 'base = "fudge"', "rebel": 'base = "fudge"\ndice = "d20"'})
    assert library.rules("heir").roll == library.rules("fudge").roll is not None
    assert library.rules("rebel").roll is library.rules("fudge", ["dice=d20"]).roll is None
    with pytest.raises(ContentError, match=r"needs a \[roll\]"):
        library.rules("table", ["dice=own"])


def test_reading_a_roll_does_not_import_icepool():
    code = "import sys, game.content.library as it, game.content.resolvers as dice\n"
    code += "dice.resolver_of(it.standard_library().rules('fudge')); sys.exit('icepool' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
