"""Keys that are each simple, used together."""

from collections import Counter

import pytest

from game.ai.veteran import VETERAN
from game.battle.commands import AnswerWith, Move, Oppose, SetCondition, TakeHit, Use
from game.content.abilities import Ability, Condition
from game.content.acquisitions import Equipment, Scar, Talent
from game.content.linking import abilities_in
from game.content.model import ContentError
from game.narration.log import Log
from tests.arena import Arena, Strike, shipped_only, warrior, written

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


def gifted(kind, key, **fields):
    return warrior(traits=tuple(shipped_only().get(kind, key).traits()), **fields)


def test_a_lunge_that_ends_in_reach_can_backfire():
    fight = Arena("A . Z", A=gifted(Talent, "lunge"), Z=warrior(melee=8))
    fight.roll("mishap", Use("lunge", 1), Oppose())
    assert (fight.where(fight.A), fight.A.health.points) == ("B1", 20 - 6)


def test_one_who_is_down_does_not_parry():
    own = written(abilities='[fence]\nwhen = "always"\nparries = 1')
    fight = Arena("A Z . Y", Z=own.warrior("fence"))
    assert fight.forecast(Strike(fight.Z.number))[0].parry
    fight.wear(fight.Z, health=0)
    assert not fight.forecast(Strike(fight.Z.number))[0].parry


@pytest.mark.parametrize("amounts", [(5, 1), (1, 5)])
def test_of_two_auras_with_one_name_the_one_that_adds_more_to_a_hit_counts(amounts):
    aura = '{ when = "always", target = "ally", range = 3, hit = "hit + amount" }'
    own = written(
        abilities='[drum]\ndo = [{ give = "drum" }]', conditions=f"[drum]\nrounds = 3\nabilities = [{aura}]"
    )
    fight = Arena("B A Z\n C . .", A=own.warrior("drum"))
    for who, amount in enumerate(amounts, 1):
        fight.do(SetCondition(who, "drum", amount))
    fight.roll("full", Strike(fight.Z.number), Oppose())
    assert fight.Z.health.points == 20 - 6 - 5


def test_a_form_of_a_form_can_stop_being_an_exchange():
    assert not written(abilities='[fling]\nbase = "hook"\nexchange = false').get(Ability, "fling").backfire


def test_a_scenarios_own_action_counts_raises_from_the_start():
    jab = 'target = "foe"\nattack = "melee"\nsuccess = [{ lose = "stamina", amount = "1 + raises" }]'
    fight = Arena("A Z", "raises", own=written(abilities=f"[jab]\n{jab}"), everyone=["jab"])
    fight.do(Use("jab", 1), 20)  # 7 over the 13 of a check with no defender
    assert fight.Z.stamina.points == 13 - 2


def test_no_two_shipped_actions_that_could_meet_share_an_id():
    library = shipped_only()
    things = (each for kind in (Ability, Talent, Equipment, Scar) for each in library.every(kind))
    actions = {each for thing in things for each in abilities_in(thing) if each.when in ("turn", "answer")}
    told = {(each.id, each.told, each.mode) for each in actions if each not in library.rules().abilities}
    assert [key for key, count in Counter(key for key, *_ in told).items() if count > 1] == []
