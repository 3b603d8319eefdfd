"""Keys that are each simple, used together."""

import pytest

from game.ai.veteran import VETERAN
from game.battle.commands import AnswerWith, Move, Oppose, TakeHit, Use
from game.content.abilities import Ability, Condition
from game.content.model import ContentError
from game.narration.log import Log
from tests.arena import Arena, Strike, warrior, written

OWN = written(
    abilities="""
[scythe]
base = "strike"
area = "arc"
hit = "4"
success = [{ lose = "stamina", amount = "dealt" }, { lose = "resolve", amount = "dealt", to = "self" }]

[mirror]
when = "answer"
success = [{ lose = "health", amount = "dealt" }]

[thorns]
when = "is_hit"
do = [{ lose = "resolve" }]

[bodyguard]
when = "answer"
target = "ally"
range = 3

[turtle]
when = "answer"
actions = 2
defence_bonus = 1

[fling]
target = "foe"
directed = true
do = [{ push = 2 }]

[toss]
when = "is_hit"
do = [{ use = "fling" }]

[vortex]
target = "hex"
range = 6
area = "burst"
size = 2
do = [{ pull = 2 }]

[clear_off]
target = "foe"
do = [{ push = 2 }, { lose = "health", amount = 5, if = "not other.engaged and not other.foes_adjacent" }]
""",
    terrain="""
[oil]
symbol = "o"
abilities = [{ when = "enters", do = [{ give = "burning" }] }]

[brook]
symbol = "b"
abilities = [{ when = "enters", do = [{ end = "burning" }] }]

[spikes]
symbol = "s"
abilities = [{ when = "enters", do = [{ lose = "health", amount = 1 }] }]

[lava]
symbol = "l"
abilities = [{ when = "enters", do = [{ lose = "health", amount = 9 }] }]

[mire]
symbol = "m"
abilities = [{ when = "enters", do = [{ lose = "stamina", amount = 20 }] }]
""",
)
THREE_ABREAST = ". Y . . . .\n A Z . . . W\n. X . . . ."


def test_each_one_in_an_area_has_its_own_dealt_and_the_attacker_has_the_sum():
    fight = Arena(THREE_ABREAST, A=OWN.warrior("scythe"), Y=warrior(armour=3))
    fight.roll("full", Use("scythe", fight.Z.number), Oppose())
    assert [13 - each.stamina.points for each in (fight.X, fight.Y, fight.Z)] == [4, 1, 4]
    assert fight.A.resolve.points == 14 - 9


@pytest.mark.parametrize("far_off", [(), ("thorns",)])
def test_an_answers_dealt_is_the_defenders_own(far_off):
    fight = Arena(THREE_ABREAST, A=OWN.warrior("scythe"), Z=OWN.warrior("mirror"), W=OWN.warrior(*far_off))
    fight.roll("full", Use("scythe", fight.Z.number), AnswerWith("mirror", fight.Z.number))
    assert fight.A.health.points == 20 - 4


@pytest.mark.parametrize(("attack", "is_offered"), [("strike", True), ("scythe", False)])
def test_nobody_takes_an_allys_place_in_an_area(attack, is_offered):
    fight = Arena("A Z . Y", A=OWN.warrior("scythe"), Y=OWN.warrior("bodyguard"))
    fight.do(Use(attack, fight.Z.number))
    assert (AnswerWith("bodyguard", fight.Y.number) in fight.legal()) == is_offered


@pytest.mark.parametrize("holds", ["engaged", "foes_adjacent == 1", "not other.allies_adjacent"])
def test_a_watcher_sees_the_board_as_the_move_leaves_it(holds):
    own = written(abilities=f'[jab]\nwhen = "foe_arrives"\nif = "{holds}"\ndo = [{{ lose = "health" }}]')
    fight = Arena("A . Z", Z=own.warrior("jab"))
    fight.do(Move(1))
    assert fight.A.health.points == 19


def test_a_later_effect_sees_the_board_as_a_push_leaves_it():
    fight = Arena("A Z . . .", A=OWN.warrior("clear_off"))
    fight.do(Use("clear_off", 1))
    assert (fight.where(fight.Z), fight.Z.health.points) == ("D1", 15)


@pytest.mark.parametrize(("drawing", "lands"), [(". . Z A . .", "F1"), (". . A Z . .", "A1")])
def test_a_directed_reaction_goes_straight_away(drawing, lands):
    fight = Arena(drawing, Z=OWN.warrior("toss"))
    fight.roll("full", Strike(1), Oppose())
    assert fight.where(fight.A) == lands


def test_a_burst_that_pulls_leaves_whoever_is_in_its_middle():
    fight = Arena("A . . . Z . Y", A=OWN.warrior("vortex"))
    fight.do(Use("vortex", 4))
    assert (fight.where(fight.Z), fight.where(fight.Y), fight.Y.health.points) == ("E1", "F1", 20)


def test_each_hex_of_a_move_acts_on_what_the_last_has_left():
    wet, mired, hurt = (Arena(f"A {way} . . . Z", own=OWN) for way in ("o b", "m .", "s l"))
    *_, events = (each.do(Move(3)) for each in (wet, mired, hurt))
    assert not wet.A.loadout.amounts and mired.where(mired.A) == "B1"
    log = Log(hurt.setup)
    for event in events:
        log.tell(event)
    assert log.lines[-1].text == "The ground: A loses 10 Health, now 10."


@pytest.mark.parametrize(
    ("ruleset", "answers"), [("exchange", (Oppose(), TakeHit())), ("table", (Oppose(),))]
)
def test_the_veteran_does_not_give_its_turn_for_a_point_of_defence(ruleset, answers):
    fight = Arena("A Z", ruleset, A=warrior(melee=4), Z=OWN.warrior("turtle", melee=4))
    fight.do(Strike(1))
    assert AnswerWith("turtle", 1) in fight.legal() and VETERAN(fight) in answers


def test_what_could_never_work_as_it_is_worded_is_refused():
    with pytest.raises(ContentError, match="one who has fallen cannot summon"):
        written(abilities='[split]\nwhen = "falls"\ndo = [{ summon = "creature" }]').get(Ability, "split")
    unleash = 'name = "Unleash", target = "hex", announced = true, hit = "3*amount"'
    with pytest.raises(ContentError, match="may end before it lands"):
        written(conditions=f"[charged]\nabilities = [{{ {unleash} }}]").get(Condition, "charged")
