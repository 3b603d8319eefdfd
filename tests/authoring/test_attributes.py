from collections import Counter
from random import Random

import pytest
from msgspec import structs

from game.authoring.attributes import Making
from game.authoring.looks import dressed, equipped
from game.authoring.uses import raised_by
from game.content.library import Library
from game.content.looks import Look
from game.content.warriors import Attributes, Warrior, Weapon
from tests.arena import rules, warrior

TWO_DICE = {score: (6 - abs(score)) / 36 for score in range(-5, 6)}
ONE_DIE = dict.fromkeys(range(-5, 6), 1 / 11)


@pytest.mark.parametrize(("way", "chances"), [("2d6", TWO_DICE), ("d12", ONE_DIE)])
def test_the_six_are_rolled_with_the_dice_s_own_odds_and_speed_is_not(way, chances):
    dice, seen = Random(1), Counter()
    for _ in range(2000):
        scores = structs.asdict(Making(Attributes(spd=3)).by(way, dice).attributes)
        assert scores.pop("spd") == 3
        seen.update(scores.values())
    assert {score: count / 12_000 for score, count in seen.items()} == pytest.approx(chances, abs=0.012)


def test_choosing_keeps_the_scores_and_counts_what_is_spare_without_speed():
    making = Making(Attributes(str=3, cha=-1, spd=5)).by("chosen", Random(1))
    assert making.spare == -2
    assert making.with_value("int", -2).spare == 0


def test_a_short_sheet_s_sum_stands_in_for_each_and_can_be_taken_back():
    long = Making(Attributes(str=2, dex=-1, con=1, spd=1, int=4, wil=3, cha=1))
    physical = long.toggled("constitution")
    assert physical.attributes == Attributes(str=2, dex=2, con=2, spd=1, int=4, wil=3, cha=1)
    both = physical.toggled("intellect")
    assert both.shown() == ["constitution", "intellect", "spd"]
    assert both.attributes.wil == 5  # 8, which no attribute can be
    assert both.with_value("intellect", 4).attributes.cha == 4
    assert both.toggled("intellect").toggled("constitution").attributes == long.attributes


def test_a_body_brings_its_build_and_a_weapon_its_pose():
    models = [Look(body="wolf", rig="wolf"), Look(main="longbow", pose=(1, 2, 3))]
    assert dressed(Look(), "body", "wolf", models) == models[0]
    assert dressed(Look(), "main", "longbow", models) == models[1]
    assert dressed(Look(), "head", "hood", models) == Look(head="hood")


@pytest.mark.parametrize(
    ("weapon", "missile", "held"),
    [
        ("spear", None, "spear"),
        ("axe", None, "bearded_axe"),
        ("axe", "longbow", "longbow"),
        ("knife", None, "shiv"),
    ],
)
def test_a_plain_figure_holds_its_gear(weapon, missile, held):
    library = Library()
    armed = Warrior(weapon=library.get(Weapon, weapon), missile=missile and library.get(Weapon, missile))
    assert equipped(armed, library.every(Warrior)).main == held


@pytest.mark.parametrize(
    ("score", "ruleset", "uses"),
    [
        ("con", "exchange", ["Health", "Stamina"]),
        ("evade", "exchange", ["Shoot defence"]),
        ("spd", "exchange", ["Shoot defence", "Pace", "initiative"]),
        ("evade", "advantage", []),
        ("con", "advantage", ["Health", "Stamina", "Shoot defence"]),
    ],
)
def test_what_a_score_is_good_for_follows_the_rules(score, ruleset, uses):
    assert raised_by(score, warrior(), rules(ruleset)) == uses
