import pytest

from tests import own_game


def test_odds_with_a_negative_rating(counterblow):
    found = counterblow("odds --attack -3 --defence 2 --json").json
    assert found["edge"] == -5
    expected = {"mishap": 0.0912, "failure": 0.3238, "partial": 0.3938, "full": 0.1594, "critical": 0.0318}
    assert found["grades"] == pytest.approx(expected, abs=0.00005)


def test_odds_side_by_side_and_against_edge(counterblow):
    line = "odds --attack 6 --defence 6 --all --curve"
    found = counterblow(line, "--json").json
    assert list(found["rulesets"]) == ["exchange", "table", "raises", "ratio", "curve", "advantage"]
    assert found["rulesets"]["curve"]["curve"][20] == {"edge": 5, "grades": pytest.approx(
        {"mishap": 0, "failure": 0.278, "partial": 0, "full": 0.722, "critical": 0}
    )}  # fmt: skip
    assert "53.06%" in counterblow(line).out and "72.20%" in counterblow(line).out


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("6 --defence 5 --dice 4,4,3,9", {"edge": 1, "dice": [4, 4, 3, 9], "total": 21, "grade": "critical"}),
        ("0 --defence 0 --dice 0,3", {"total": 13, "grade": "full", "power": 1}),
        ("3 --defence 0 --dice 4,4,0,10", {"total": 3, "grade": "failure"}),
        ("6 --defence 7 --rules table --dice 15", {"total": 14, "grade": "full"}),
        ("12 --defence 7 --rules raises --dice 20", {"raises": 3, "grade": "full"}),
        ("6 --size 6 --rules ratio --dice 20,21,00", {"edge": -4, "grade": "partial", "power": 0.5}),
        ("1 --defence 0 --rules curve --dice 533", {"grade": "full"}),
        ("1 --defence 0 --rules curve --dice 5,3,4", {"grade": "failure"}),
        ("1 --defence 0 --rules curve --dice 7", {"grade": "full"}),
        ("1 --defence 0 --rules curve --dice 000", {"grade": "failure"}),
        ("0 --defence 0 --rules advantage --advantage -1 --dice 20,1", {"grade": "mishap"}),
        ("0 --defence 0 --rules advantage --advantage 3 --dice 17", {"dice": [17], "grade": "full"}),
    ],
)
def test_roll_reads_the_faces_given(counterblow, line, expected):
    found = counterblow(f"roll --json --attack {line}").json
    assert {key: found[key] for key in expected} == expected


def test_roll_reports_the_seed_that_repeats_it(counterblow):
    first = counterblow("roll --attack 1 --defence 2 --json").json
    assert counterblow("roll --attack 1 --defence 2 --json --seed", first["seed"]).json == first


def test_own_dice_are_read_as_they_show(counterblow):
    found = counterblow("roll --json --rules fudge --attack 5 --defence 7 --dice=-,0,+,1").json
    assert (found["dice"], found["grade"]) == ([-1, 0, 1, 1], "full")
    found = counterblow("roll --json --rules hit_pools --attack -2 --defence 0 --dice 5,6,1").json
    assert (found["pools"], found["grade"]) == ({"ours": [5], "theirs": [6, 1]}, "partial")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("roll --rules fudge --attack 0 --dice 1,1,1,2", "a dF has no face 2"),
        ("roll --rules fudge --attack 0 --dice 1,1,1", "needs another dF"),
        ("roll --rules fudge --attack 0 --dice 1,1,1,1,1", "takes 4, not 5"),
        ("odds --rules hit_pools --attack 38", "a pool of 41 dice"),
    ],
)
def test_own_dice_that_cannot_be_are_refused(counterblow, line, complaint):
    assert complaint in counterblow(line, "--defence", "0").err


def test_typed_dice_are_read_with_the_rollers_own_stats(counterblow, home):
    own_game.furnish(home)  # a Critical is 2 + luck or less, and the yeti has 3 where others have 1
    line = "roll --rules grit --dice 1,2,2 --json --defence soldier --attack"
    assert [counterblow(line, who).json["grade"] for who in ("yeti", "soldier")] == ["critical", "full"]


@pytest.mark.parametrize(("command", "times"), [("odds", 2), ("roll --seed 1", 1)])
def test_rules_that_were_changed_say_so_wherever_they_are_named(counterblow, command, times):
    line = f"{command} --attack 6 --defence 6"
    changed = counterblow(line, "--set", "dice=d20").out
    assert changed.count("Exchange") == changed.count("(dice=d20)") == times
    assert "under Exchange:" in counterblow(line).out
