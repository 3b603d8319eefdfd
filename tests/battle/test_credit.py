"""Whose doing a loss is. A and B are 0 and 1, and Y and Z follow them. Every hit is 6."""

from game.battle.commands import EndTurn, Move, TakeHit, Use
from game.battle.record import Entry, Record
from game.dice.sources import Faces
from game.lab.checks import check_rows
from game.lab.tally import tally
from tests.arena import Arena, Strike, warrior, written

OWN = written(
    abilities="""
[barbed]
when = "hits"
do = [{ give = "bleeding" }]

[thorns]
when = "is_hit"
do = [{ lose = "health", amount = 1 }]

[repel]
when = "turn_start"
area = "burst"
catches = "foes"
do = [{ push = 1 }]

[zap]
target = "foe"
do = [{ lose = "health", amount = 4 }]

[pounce]
when = "foe_arrives"
do = [{ use = "strike" }]

[bomb]
target = "hex"
range = 3
announced = true
do = [{ lose = "health", amount = 5 }]
""",
    conditions='[bleeding]\nrounds = 2\nabilities = [{ when = "turn_end", do = [{ lose = "health", amount = 2 }] }]',
)
FULL, END = (5, 6), (EndTurn(), ())


def played(fight, *steps):
    history = [Entry(command, tuple(fight.apply(command, Faces(faces).roll))) for command, faces in steps]
    return Record(fight, history, [])


def dealt(record):
    return {int(key[6:]): count for key, count in tally(record).items() if key.startswith("dealt:")}


def test_a_condition_counts_for_its_giver_and_not_for_whoever_rolled_last():
    fight = Arena("A Z B", A=OWN.warrior("barbed"), Z=warrior(health=40), outnumbered=0, shock=0)
    blow = (Strike(2), ()), (TakeHit(), FULL), END
    assert dealt(played(fight, *blow, *blow, END)) == {0: 6 + 2, 1: 6}


def test_a_foe_felled_by_a_condition_is_its_givers():
    fight = Arena("A Z . Y", A=OWN.warrior("barbed"), Z=warrior(health=8), shock=0)
    record = played(fight, (Strike(2), ()), (TakeHit(), FULL), END, END, (EndTurn(), ()))
    assert tally(record)["downed:0"] == 1


def test_a_defenders_trigger_counts_for_the_defender():
    fight = Arena("A Z", Z=OWN.warrior("thorns"), shock=0)
    assert dealt(played(fight, (Strike(1), ()), (TakeHit(), FULL))) == {0: 6, 1: 1}


def test_a_push_by_a_trigger_counts_for_its_owner():
    assert dealt(played(Arena("A Z", Z=OWN.warrior("repel"), slam=3), END)) == {1: 3}


def test_a_loss_with_no_roll_counts_for_the_actor_and_for_no_check():
    fight = Arena("A Z B", B=OWN.warrior("zap"), Z=warrior(health=40), shock=0)
    record = played(fight, (Strike(2), ()), (TakeHit(), FULL), END, (Use("zap", 2), ()))
    assert dealt(record) == {0: 6, 1: 4}
    assert (tally(record)["full_strikes"], [row["target_loss"] for row in check_rows(record, 1)]) == (1, [6])


def test_a_free_action_is_counted_and_credited():
    record = played(Arena("A . Z", Z=OWN.warrior("pounce"), shock=0), (Move(1), FULL))
    assert (tally(record)["actions:strike"], dealt(record)) == (1, {1: 6})
    assert [row["opposed"] for row in check_rows(record, 1)] == ["false"]


def test_an_announced_action_is_counted_once():
    record = played(Arena("A . Z", A=OWN.warrior("bomb"), shock=0), (Use("bomb", 2), ()), END, END)
    assert (tally(record)["actions:bomb"], dealt(record)) == (1, {0: 5})
