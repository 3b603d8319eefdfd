"""Weapons whose damage is dice."""

from collections import Counter

import pytest

from game.battle.commands import ChooseGrade, Oppose, RollOn, SetRoller, TakeHit
from game.battle.consequences import Lose
from game.battle.decisions import Handful
from game.battle.events import DiceRolled, PoolChanged
from game.content.model import ContentError
from game.content.own_dice import NamedPool, OwnDice
from game.content.warriors import Weapon
from game.narration.prospects import prospect
from game.narration.ratings import ratings_of
from tests.arena import Arena, Shove, Strike, only, warrior, written
from tests.battle.oracle import assert_odds
from tests.battle.test_own_dice import COINS


def duel(mine="1d8", theirs=6, armour=0, **dials):
    armed = warrior(weapon=Weapon(damage=mine), str=2, melee=1)
    return Arena("A Z", A=armed, Z=warrior(weapon=Weapon(damage=theirs), armour=armour, melee=1), **dials)


def spread(forecast, grade):
    found = Counter()
    for each in forecast.outcomes:
        if each.result.grade == grade:
            found[sum(loss.amount for loss in each.consequences if type(loss) is Lose)] += each.chance
    return found


def test_the_forecast_has_each_total_after_armour_and_the_grade():
    # One coin each: a Full one time in four, and a Partial one in two. The hit is 1d8 + 2 - 5, and at least 1.
    forecast = duel(armour=5, roll=COINS).forecast(Strike(1))[0]
    assert spread(forecast, "full") == {1: 4 / 32, 2: 1 / 32, 3: 1 / 32, 4: 1 / 32, 5: 1 / 32}
    assert spread(forecast, "partial") == {1: 5 / 16, 2: 2 / 16, 3: 1 / 16}


def test_the_dice_stand_for_the_weapon_wherever_the_hit_has_it():
    forecast = duel("2d2 + 1", roll=COINS, strike_hit="3*weapon").forecast(Strike(1))[0]
    assert spread(forecast, "full") == {9: 1 / 16, 12: 2 / 16, 15: 1 / 16}


def test_a_hit_rolls_them_and_a_miss_or_a_shove_does_not():
    fight = duel()
    fight.roll("critical", Strike(1), TakeHit())
    assert fight.pending.handful == Handful(1, 8, "damage")
    assert [each.change for each in only(PoolChanged, fight.do(RollOn(), 3))] == [-10]
    for grade, act in ("failure", Strike(1)), ("full", Shove(1)):
        assert not only(DiceRolled, fight.roll(grade, act, TakeHit())) and not fight.pending.handful


def test_the_defender_rolls_its_own_for_a_backfire():
    fight = duel(6, "2d10")
    for command in SetRoller("blue", "referee"), SetRoller("amber", "real"), Strike(1), Oppose():
        fight.apply(command)
    assert len(list(fight.legal())) == 5
    fight.apply(ChooseGrade("mishap"))
    assert fight.pending.who == 1 and fight.refusal(RollOn((4, 4, 1, 2)))  # doubles do not roll on
    fight.apply(RollOn((4, 4)))
    assert fight.A.health.maximum - fight.A.health.points == 8


def test_the_forecast_is_what_every_fall_of_the_dice_gives_with_a_reaction():
    own = written(abilities='[retort]\nwhen = "is_hit"\nif = "dealt > 1"\ndo = [{ use = "strike" }]')
    armed = [warrior(weapon=Weapon(damage="1d2"), abilities=each) for each in ((), own.abilities("retort"))]
    fight = Arena("A Z", roll=OwnDice((NamedPool("d", "1d4"),), full="sum(d) > 2"), A=armed[0], Z=armed[1])
    health = assert_odds(fight, Strike(1), TakeHit())
    assert health == {(20, 20): 1 / 2, (20, 19): 1 / 4, (20, 18): 1 / 8, (19, 18): 1 / 16, (18, 18): 1 / 16}


def test_dice_are_read_as_people_type_them():
    assert written(gear='[axe]\ndamage = " 2D6 − 1 "').get(Weapon, "axe").dice == (2, 6, -1)


def test_the_spread_is_shown():
    fight = duel()
    rows = {row.label: row.text for row in prospect(fight, fight.forecast(Strike(1))).rows}
    assert rows["Full"].split() == ["−3", "to", "−10", "Health"]
    assert "perhaps Dying" in rows["Critical"] and "Dying" not in rows["Full"]  # 6 to 20, of 20
    assert (
        "A hit takes Health equal to weapon damage + STR"
        in prospect(fight, fight.forecast(Strike(1))).term.text
    )
    assert ratings_of(fight.A.sheet)["strike"].hit_text == "3–10"


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        ("1d8 + str", "neither a whole number nor dice"),
        ("1d100", "2 to 20 sides"),
        ("1d4 - 2", "gives -1 to 2"),
    ],
)
def test_other_dice_are_refused(damage, complaint):
    with pytest.raises(ContentError, match=rf"own.toml: \[axe\]: damage: .*{complaint}"):
        written(gear=f'[axe]\ndamage = "{damage}"').get(Weapon, "axe")
