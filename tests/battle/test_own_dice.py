"""Battles under a ruleset's own dice."""

from game.ai.bouts import attacks
from game.battle.commands import Oppose, RollOn, SetRoller, TakeHit
from game.battle.decisions import Handful
from game.battle.events import Rolled
from game.content.own_dice import NamedPool, OwnDice
from game.dice.results import by_grade
from tests.arena import Arena, Strike, only, warrior

#: Full where the attacker's d2s show more twos than the defender's.
COINS = OwnDice(
    (NamedPool("ours", "(attack)d2"), NamedPool("theirs", "(defence)d2")),
    full="count(ours, 2) > count(theirs, 2)",
    partial="count(ours, 2) == count(theirs, 2)",
)


def duel(drawing="A Z", attack=2, defence=2, roll=COINS):
    return Arena(drawing, roll=roll, A=warrior(melee=attack), Z=warrior(melee=defence))


def full(forecast):
    return sum(each.chance for each in forecast.outcomes if each.result.grade == "full")


def test_the_same_edge_has_other_odds_between_other_ratings():
    assert full(duel(attack=1, defence=1).forecast(Strike(1))[0]) == 1 / 4
    opposed, unopposed = duel().forecast(Strike(1))
    assert (full(opposed), full(unopposed)) == (5 / 16, 4 / 8)


def test_what_hinders_the_defender_takes_its_dice_and_gives_the_attacker_none():
    check = duel("A Z B", attack=4, defence=5).forecast(Strike(2))[0].check
    assert dict(check.modifiers) == {"rating": 4, "defence": -5, "outnumbered": 2}
    assert (check.attack, check.defence) == (4, 3)


def test_the_computer_tells_more_attack_from_less_defence():
    fight = duel()
    strike = next(each for each in attacks(fight.A.sheet, fight.Z.sheet) if each.action.id == "strike")
    # A Partial works by half: 3 coins against 2, and then 2 against 1.
    assert strike.odds(1)[0] == 16 / 32 + 10 / 32 / 2
    assert strike.against(1).odds(1)[0] == 4 / 8 + 3 / 8 / 2


def test_real_dice_are_asked_for_pool_by_pool_and_again_as_they_explode():
    fight = duel(roll=OwnDice((NamedPool("a", "2d10!"), NamedPool("b", "1d4")), full="sum(a) - sum(b) == 16"))
    for command in SetRoller("blue", "real"), Strike(1), Oppose():
        fight.apply(command)
    asked = []
    for faces in (10, 3), (7,), (4,):
        asked.append(fight.pending.handful)
        events = fight.apply(RollOn(faces))
    assert asked == [
        Handful(2, 10, "check", False, "a"), Handful(1, 10, "check", True, "a"), Handful(1, 4, "check", False, "b")
    ]  # fmt: skip
    assert only(Rolled, events)[0].throw.result.grade == "full"


def test_a_battle_ends_though_a_save_can_only_tie():
    fight = duel()
    fight.wear(fight.Z, health=1)
    fight.do(Strike(1))
    events = fight.do(TakeHit(), 2, 2, 1, *[1] * 9)
    saves = [each for each in only(Rolled, events) if each.check.action == "save"]
    assert fight.ending and fight.Z.status.present
    assert by_grade(saves[-1].check.odds(fight.world.resolver))["partial"] == 1
