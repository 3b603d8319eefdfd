"""A short fight with chosen dice, counted by hand."""

import pytest

from game.battle.commands import EndTurn, Move, Oppose, TakeHit, Use
from game.battle.events import RoundBegan, TurnBegan
from game.battle.record import Entry, Record
from game.content.abilities import Ability
from game.content.library import Library
from game.dice.sources import Faces
from game.lab.checks import check_rows
from game.lab.tally import tally
from game.narration.story import Story
from tests.arena import Arena, Strike, warrior


@pytest.fixture
def record():
    """All ratings are 0 and every hit is 6. Amber's Z downs B, and then A downs Z."""
    frail = warrior(health=6)
    fight = Arena("A Z B", B=frail, Z=warrior(health=18), outnumbered=0, shock=0)
    history = [Entry(None, (RoundBegan(1), TurnBegan(0, 3)))]
    for command, faces in [
        (Strike(2), ()),
        (Oppose(), (1, 2)),  # 3, a Failure: A takes 3
        (Strike(2, spend=3), (7, 8)),  # 15 - 5 + 3, Full: Z takes 6
        (EndTurn(), ()),
        (EndTurn(), ()),
        (Strike(1), ()),
        (TakeHit(), (5, 6)),  # Full: B falls
        (EndTurn(), ()),
        (Strike(2), ()),
        (TakeHit(), (9, 9, 2, 3, *[4, 7] * 2)),  # Critical: Z falls. Then Aid for B, and a save for Z
    ]:
        history.append(Entry(command, tuple(fight.apply(command, Faces(faces).roll))))
    assert fight.pending is None
    return Record(fight, history, [])


def test_the_tally(record):
    counts = tally(record)
    expected = {
        "wins:blue": 1, "wins:amber": 0, "draws": 0, "first_won": 1, "comebacks": 1, "deficit": 1,
        "rounds": 2, "decisions": 10, "rolls": 6, "grades:failure": 1, "grades:full": 3, "grades:critical": 1,
        "actions:strike": 4, "actions:oppose": 1, "actions:take_hit": 2, "asked": 3, "opposed": 1,
        "backfires": 1, "stamina_spent": 3, "downs": 2, "downs:health": 2, "dead": 0,
        "blows": 3, "felled": 2, "full_strikes": 2, "full_strikes_needed": 4, "three_or_four": 1,
        "dealt:0": 18, "dealt:2": 9, "taken:0": 3, "taken:1": 6, "taken:2": 18,
        "downed:0": 1, "downed:2": 1, "fell:0": 0, "fell:1": 1,
    }  # fmt: skip
    assert {key: counts[key] for key in expected} == expected


def test_the_rows_of_checks(record):
    rows = [",".join(map(str, row.values())) for row in check_rows(record, 7)]
    assert rows == [
        "7,1,A,strike,Z,true,rating:+0;defence:+0,0,1 2,failure,0,3",
        "7,1,A,strike,Z,true,rating:+0;defence:+0;repeat:-5;effort:+3,-2,7 8,full,6,0",
        "7,1,Z,strike,B,false,rating:+0;defence:+0,0,5 6,full,6,0",
        "7,2,A,strike,Z,false,rating:+0;defence:+0,0,9 9 2 3,critical,12,0",
        "7,2,A,aid,B,false,rating:+0;difficulty:-3,-3,4 7,partial,0,0",
        "7,2,Z,save,,false,rating:+0,0,4 7,full,0,0",
    ]


def counted_both_ways(fight, events, who):
    """What that warrior dealt and downed, in the Lab and on the result screen."""
    counts, deeds = tally(Record(fight, [Entry(None, tuple(events))], [])), Story(fight, events).deeds[who]
    return {(counts[f"dealt:{who}"], counts[f"downed:{who}"]), (deeds.dealt, deeds.felled)}


def test_a_shove_into_fire_is_credited_as_on_the_result_screen():
    fight = Arena("A Z f . Y", Z=warrior(health=3))
    events = fight.roll("full", Use("shove", fight.Z.number), TakeHit())
    assert counted_both_ways(fight, events, 0) == {(3 + 3, 1)}


def test_a_foe_who_breaks_at_the_sight_of_a_fall_is_downed_but_dealt_nothing():
    fight = Arena("A Z Y . X", Z=warrior(health=6), Y=warrior(resolve=2), shock=2, outnumbered=0)
    events = fight.roll("full", Strike(fight.Z.number), TakeHit())
    assert counted_both_ways(fight, events, 0) == {(6, 2)}


def test_nobody_is_credited_with_the_fire_that_a_foe_walks_into():
    fight = Arena("A f . . Z")
    events = fight.do(Move(fight.A.position.hex + 1))
    assert fight.A.health.points < fight.A.health.maximum
    assert counted_both_ways(fight, events, fight.Z.number) == {(0, 0)}


def test_a_defender_is_credited_with_the_fire_that_it_throws_its_attacker_into(home):
    (home / "abilities").mkdir(parents=True)
    (home / "abilities/a.toml").write_text('[repel]\nwhen = "is_hit"\ndo = [{ push = 1 }]')
    fight = Arena("f A Z", Z=warrior(abilities=(Library().get(Ability, "repel"),)))
    events = fight.roll("full", Strike(fight.Z.number), TakeHit())
    assert counted_both_ways(fight, events, fight.Z.number) == {(3, 0)}
