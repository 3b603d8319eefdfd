import errno
import json
import os
from random import Random

import pytest

from game.battle.setup import Setup
from game.content.library import Library
from game.saves import disk, files
from game.saves.disk import SaveError
from game.saves.verifying import discrepancy
from tests import arena
from tests.battle.mixtures import any_setup
from tests.saves.matches import begin, play, play_until, whole


@pytest.fixture
def path(tmp_path):
    """A save in the middle of an attack."""
    path = tmp_path / "battle.json"
    files.write(path, play_until(play(begin(), 10), "answer"))
    return path


def rewrite(path, place, value):
    document = json.loads(path.read_text())
    *steps, last = place
    part = document
    for step in steps:
        part = part[step]
    part[last] = value
    path.write_text(json.dumps(document))


@pytest.mark.parametrize(("seed", "ruleset"), list(enumerate([*arena.RULESETS, *[None] * 6])))
def test_saving_loading_and_playing_on_equals_playing_straight_through(tmp_path, seed, ruleset):
    setup, path = any_setup(seed, ruleset), tmp_path / "battle.json"
    match = begin(setup)
    while match.record.battle.pending:
        files.write(path, play(match, 13))
        saved, match = whole(match), files.read(path)
        assert whole(match) == saved
    assert whole(match) == whole(play(begin(setup)))
    assert discrepancy(match.record) is None


def test_the_same_holds_in_the_middle_of_an_attack(path):
    match = files.read(path)
    assert match.record.battle.pending.kind == "answer"
    assert whole(play(match)) == whole(play(begin()))


def test_undo_survives_a_save(path):
    match = files.read(path)
    match.record.undo()
    assert whole(match) == whole(play(begin(), match.record.battle.decisions))


def test_later_edits_to_content_change_nothing(home, tmp_path):
    mine = home / "rulesets" / "mine.toml"
    mine.parent.mkdir(parents=True)
    mine.write_text("actions = 2")
    setup = Setup(arena.scenario("A Z"), Library().rules("mine"))
    files.write(tmp_path / "battle.json", begin(setup))
    mine.write_text("actions = 5")
    assert Library().rules("mine").actions == 5
    assert whole(play(files.read(tmp_path / "battle.json"))) == whole(play(begin(setup)))


def test_a_save_that_an_editor_has_reformatted_opens(path):
    before = whole(files.read(path))
    path.write_text(json.dumps(json.loads(path.read_text()), indent=2), "utf-8-sig", newline="\r\n")
    assert whole(files.read(path)) == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda good: good[: len(good) // 2], "cut short"),
        (lambda good: b"", "cut short"),
        (lambda good: b"\xff\x00junk", "damaged"),
        (lambda good: b"[1, 2]", "damaged"),
        (lambda good: b'{"a":' + b"[" * 100_000, "damaged"),
        (lambda good: good.replace(b"Arena", b"Ar\xffna"), "damaged"),
        (lambda good: b'{"format": 3, "all": "new"}', "newer version"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(path, spoil, cause):
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(SaveError, match=f"battle.json is .*{cause}"):
        files.read(path)


def test_a_file_that_is_too_big_or_missing_is_refused(path):
    os.truncate(path, disk.MOST_BYTES + 1)
    with pytest.raises(SaveError, match="too big"):
        files.read(path)
    with pytest.raises(SaveError, match="no such file"):
        files.read(path.with_name("other.json"))


@pytest.mark.parametrize(
    ("place", "value"),
    [
        (("state", "warriors", 0, "position", "hex"), 6),
        (("state", "warriors", 0, "position", "hex"), -1),
        (("state", "warriors", 1, "identity", "number"), 0),
        (("state", "warriors", 1, "identity", "side"), "amber"),
        (("state", "warriors", 1, "health", "points"), 500),
        (("state", "warriors"), []),
        (("state", "actor"), 4),
        (("state", "steps"), []),
        (("state", "steps", 0, "act", "target"), -1),
        (("state", "pending"), None),
        (("state", "round"), 13),
        (("undoable", 0, "actor"), 9),
        (("history", 0, "events", 0, "who"), 4),
        (("history",), []),
        (("setup", "rules", "actions"), 0),
        (("setup", "scenario", "map"), "?"),
    ],
)
def test_impossible_values_are_refused(path, place, value):
    rewrite(path, place, value)
    with pytest.raises(SaveError, match=r"battle\.json is damaged"):
        files.read(path)


def places_of_numbers(part, place):
    if type(part) is int:
        yield place
    elif isinstance(part, dict | list):
        for key, inner in part.items() if isinstance(part, dict) else enumerate(part):
            yield from places_of_numbers(inner, (*place, key))


def test_any_number_of_the_state_changed_is_refused_or_plays_on(path):
    good, random, refused = path.read_text(), Random(1), 0
    places = list(places_of_numbers(json.loads(good)["state"], ("state",)))
    for place in places:
        path.write_text(good)
        rewrite(path, place, random.choice([-1, 0, 1, 3, 50, 10**12]))
        try:
            match = files.read(path)
        except SaveError:
            refused += 1
        else:
            play(match, 15)
    assert 0 < refused < len(places)


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")])
def test_a_write_that_fails_leaves_the_old_save(path, monkeypatch, code, cause):
    def refuse(_):
        raise OSError(code, "")

    before = path.read_bytes()
    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(SaveError, match=f"battle.json cannot be written: .*{cause}"):
        files.write(path, begin())
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_a_write_that_is_cut_off_leaves_the_old_save(path, monkeypatch):
    seen = []
    before = path.read_bytes()
    monkeypatch.setattr(os, "fsync", lambda _: seen.append(path.read_bytes()))
    files.write(path, begin())
    assert seen == [before] != [path.read_bytes()]


def test_any_name_is_kept_as_text_in_a_file_of_its_own(home):
    names = ["../../up", "a/b", "a?b", "CON", "...", "=1+1", "Ærø [b]Жук", "🗡" * 60, "語" * 60, "x\0y"]
    paths = [files.save_named(name, begin()) for name in names]
    assert len(set(paths)) == len(names)
    assert {each.parent for each in paths} == {home / "saves"}
    assert [each.name for each in files.listing()] == names[::-1]


def test_a_name_is_the_same_whatever_its_case_spaces_or_accents():
    assert not files.exists("Café royal")
    path = files.save_named("Café royal", begin())
    assert files.exists("  CAFE\u0301   Royal ")
    disk.delete(path)
    assert files.listing() == []


@pytest.mark.parametrize("name", ["", "  ", "x" * 61])
def test_a_name_has_limits(name):
    with pytest.raises(SaveError, match="1 to 60 letters"):
        files.save_named(name, begin())


def test_a_damaged_save_is_listed_with_its_fault_and_hides_no_other():
    files.save_named("Bad", begin()).write_text("{")
    match = play(begin())
    files.save_named("Good", match)
    good, bad = files.listing()
    assert (good.name, good.scenario, good.rules, good.fault) == ("Good", "Arena", "Exchange", None)
    assert (good.round, good.over) == (match.record.battle.round, True)
    assert "cut short" in bad.fault


def test_verifying_finds_a_changed_seed_or_state(path):
    good = path.read_text()
    rewrite(path, ("setup", "seed"), 5)
    assert discrepancy(files.read(path).record) == "the battle opens differently"
    path.write_text(good)
    rewrite(path, ("state", "score"), [3, 0])
    assert "state that was saved" in discrepancy(files.read(path).record)
    path.write_text(good)
    rewrite(path, ("history", 1, "command"), {"do": "Oppose"})
    assert discrepancy(files.read(path).record) == "decision 1 (oppose, in round 1) is not allowed: not now"


def test_a_save_made_unasked_replaces_only_an_earlier_state_of_its_battle():
    match, other = play(begin(), 3), play(begin(arena.setup("A . Z")), 2)
    assert files.save_unasked("Kept", match) == "Kept"
    assert files.save_unasked("Kept", play(match, 2)) == "Kept"
    assert files.save_unasked("Kept", other) == "Kept 2"
    assert files.save_unasked("Kept", play(begin(), 3)) == "Kept 3"
    kept = {each.name: whole(files.read(each.path)) for each in files.listing()}
    assert (kept["Kept"], kept["Kept 2"]) == (whole(match), whole(other))


def test_a_save_too_big_to_open_is_not_written(path, monkeypatch):
    before = path.read_bytes()
    monkeypatch.setattr(disk, "MOST_BYTES", len(before) // 2)
    with pytest.raises(SaveError, match="over the limit"):
        files.write(path, play_until(play(begin(), 10), "answer"))
    assert path.read_bytes() == before
