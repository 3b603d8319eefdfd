import pytest

from game.content.model import ContentError
from game.lab import odds
from tests.arena import BOW, MINDLESS, caster, rules, warrior


@pytest.mark.parametrize(
    ("ruleset", "action", "attack", "defence", "success"),
    [
        ("ratio", "aid", 6, 2, 0.80),
        ("ratio", "aid", 6, 14, 0.06),
        ("ratio", "aid", 6, odds.target_of(6), 0.20),
        ("ratio", "shove", 8, 6, 0.94),
        ("curve", "strike", 15, 10, 0.722),
        ("raises", "strike", 6, 7, 0.50),
        ("raises", "shoot", 6, 7, 1.0),
        ("raises", "rally", 0, None, 0.40),
        ("raises", "save", 0, None, 0.55),
        ("raises", "aid", 5, "Easy", 0.55),
        ("raises", "shoot", 5, "easy", 0.55),
        ("raises", "strike", 20, " Very difficult", 0.30),
    ],
)
def test_the_chance_between_two_ratings(ruleset, action, attack, defence, success):
    grades = odds.grades(rules(ruleset), odds.ratings_check(rules(ruleset), action, attack, defence))
    assert grades["full"] + grades["critical"] == pytest.approx(success)


def test_a_save_adds_its_bonus_and_skew_adds_to_all():
    assert odds.ratings_check(rules(save_bonus=4, skew=1), "save", -3).edge == 2


def test_advantages_count_only_where_the_ruleset_has_them():
    check = odds.ratings_check(rules("advantage"), "strike", 0, 0, advantage=1)
    assert odds.grades(rules("advantage"), check)["critical"] == pytest.approx(1 - 0.95**2)
    assert odds.ratings_check(rules(), "strike", 0, 0, advantage=1).advantage == 0


def test_the_curve_is_the_same_check_at_other_edges():
    curve = odds.curve(rules(), odds.ratings_check(rules(), "strike", 9, 2), range(-5, 1))
    assert (curve[-5]["full"], curve[0]["full"]) == pytest.approx((0.1594, 0.5306), abs=0.00005)


def test_between_two_warriors_whoever_is_quicker():
    slow, quick = warrior(melee=5, dex=1, spd=-5, missile=3, bow=BOW), warrior(melee=4, spd=5, shield=True)
    assert odds.warriors_check(rules(), "strike", slow, quick).edge == 6 - 4 - 1
    assert odds.warriors_check(rules(), "strike", slow, quick, opposed=False).edge == 6 - 2 - 1
    assert odds.warriors_check(rules("ratio"), "shoot", slow, quick).edge == 4 - 5 - 1
    assert odds.warriors_check(rules(), "cast", caster(int=3), warrior(evade=2)).edge == 9 - 2 - 6


@pytest.mark.parametrize("action", ["shoot", "cast", "taunt", "save", "stirke"])
def test_what_a_warrior_cannot_do_is_refused(action):
    with pytest.raises(ContentError):
        odds.warriors_check(rules(), action, warrior(), warrior(traits=(MINDLESS,)))
