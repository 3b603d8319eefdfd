"""Feats, medals and the last battles."""

import errno
import os

import pytest
from msgspec import structs

from game.battle.commands import SetPool, TakeHit, Yield
from game.battle.record import Entry, Record
from game.battle.setup import Setup
from game.content.feats import TALLIES
from game.content.library import Library
from game.content.model import ContentError
from game.content.scenarios import Scenario
from game.content.swapping import swapped
from game.content.warnings import warnings_about
from game.records import honours, medals, past_battles
from game.records.honours import Honours
from game.records.tallies import tallies
from game.saves import files
from game.saves.disk import SaveError
from game.saves.match import HUMAN, Match
from tests.arena import Arena, Shove, Strike, shipped_only, warrior

YARD = """
rounds = 3
deploy = 1
map = ". . . ."
blue = [{ warrior = "knight", at = "A1" }]
amber = [{ warrior = "goblin", at = "D1" }]
feat = { name = "Clean", text = "Lose nobody.", if = "%s" }
"""


@pytest.fixture
def yard(home):
    def write(formula="fallen == 0"):
        (home / "scenarios").mkdir(parents=True, exist_ok=True)
        (home / "scenarios" / "yard.toml").write_text(YARD % formula)
        return Library().get(Scenario, "yard")

    return write


def won(scenario, level="veteran", before=(), side="blue", seed=0, dials=(), **setup):
    record, loser = (
        Record.begin(Setup(scenario, Library().rules(settings=dials), seed, **setup)),
        {"blue": "amber", "amber": "blue"}[side],
    )
    for command in (*before, Yield(loser)):
        record.apply(command)
    return Match(record, {side: HUMAN, loser: level})


def test_the_tallies_count_what_happened():
    fight = Arena("w Z A Y", A=warrior(melee=5), Y=warrior(health=4))
    events = []
    for act in (Shove(fight.Z.number), Strike(fight.Y.number)):
        events += fight.do(act) + fight.do(TakeHit(), 6, 5)  # Fulls, at edges of 5 and 0
    counts = tallies(Record(fight, [Entry(None, tuple(events))], []), "blue")
    assert +counts == {
        "round": 1, "used.shove": 1, "dunked": 1, "used.strike": 1, "heaviest": 6,
        "felled": 1, "felled.health": 1, "felled_by.strike": 1, "most_felled": 1,
    }  # fmt: skip
    assert {name for name in counts if "." not in name} <= TALLIES.keys()


def test_a_fair_victory_wins_its_level_and_the_feat(yard):
    scenario = yard()
    both = Honours(frozenset([("yard", "veteran")]), frozenset([("yard", "Clean")]))
    deployed = structs.replace(scenario, blue=(structs.replace(scenario.blue[0], at="b1"),))
    for match in (won(scenario), won(deployed), won(swapped(scenario), side="amber")):
        assert medals.earned(match, Library()) == both
    for match in (won(scenario, "recruit"), won(scenario, side="amber"), won(yard("felled > 0"))):
        earned = medals.earned(match, Library())
        assert not earned.feats and (earned.beaten or match.record.battle.setup.scenario == scenario)


def test_no_medal_comes_of_changed_rules_rulings_typed_dice_or_other_hands(yard, home):
    scenario = yard()
    handed_over = won(scenario)
    handed_over.handed_over = True
    files.write(home / "save.json", handed_over)
    real = won(scenario)
    real.record.battle.setup = structs.replace(real.record.battle.setup, real_dice=("blue",))
    unfair = {
        "own rules": won(scenario, dials=["repeat_penalty=1"]),
        "a ruling": won(scenario, before=[SetPool(1, "health", 1)]),
        "real dice": real,
        "changed hands": files.read(home / "save.json"),
        "as it is written": won(structs.replace(scenario, rounds=9)),
    }
    for reason, match in unfair.items():
        assert reason in medals.obstacle(match, Library())
        assert medals.earned(match, Library()) == Honours()
    assert (
        medals.earned(won(scenario, HUMAN), Library())
        == medals.earned(won(scenario, "random"), Library())
        == Honours()
    )
    (home / "warriors").mkdir()
    (home / "warriors" / "goblin.toml").write_text('weapon = "sword"\nhealth = 1')
    assert "replace" in medals.obstacle(won(Library().get(Scenario, "yard")), Library())


def test_a_mistake_in_a_feat_is_named(yard):
    with pytest.raises(ContentError, match=r"yard.toml.*feat.*Did you mean 'fallen'"):
        yard("falen == 0")
    assert "Did you mean 'challenge'" in warnings_about(yard("used.chalenge"))[0]


def test_every_shipped_scenario_has_a_feat():
    assert all(each.feat and not warnings_about(each) for each in shipped_only().every(Scenario))


def test_only_the_newest_battles_are_kept_and_a_damaged_one_is_left_alone(yard, home, monkeypatch):
    monkeypatch.setattr(past_battles, "MOST_KEPT", 2)
    scenario, library = yard(), Library()
    for seed in (0, 1, 2, 2):
        past_battles.keep(won(scenario, seed=seed), library)
        (home / "record" / "battles" / "cut.json").write_text('{"format": 2, "na')
    *kept, cut = past_battles.listing()
    assert [files.read(each.save.path).record.battle.setup.seed for each in kept] == [2, 1]
    assert "cut.json is cut short" in cut.save.fault


def test_damaged_honours_are_told_of_and_kept(home):
    (home / "record").mkdir(parents=True)
    (home / "record" / "honours.json").write_text('{"puzzles": 3}')
    assert "honours.json is damaged" in honours.load()[1]
    honours.grant(one := Honours(puzzles=frozenset(["one"])))
    assert honours.load() == (one, None)
    assert (home / "record" / "honours.unread.json").read_text() == '{"puzzles": 3}'


def fill_disk(patch):
    def refuse(file):
        raise OSError(errno.ENOSPC, "No space left on device")

    patch.setattr(os, "fsync", refuse)


def test_an_honour_that_a_full_disk_refused_is_written_with_the_next(home, monkeypatch):
    honours.grant(Honours(puzzles=frozenset(["one"])))
    with monkeypatch.context() as patch, pytest.raises(SaveError, match="the disk is full"):
        fill_disk(patch)
        honours.grant(Honours(puzzles=frozenset(["two"])))
    honours.grant(Honours(puzzles=frozenset(["three"])))
    assert '["one","three","two"]' in (home / "record" / "honours.json").read_text()
