import errno
import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from game.battle.commands import EndTurn
from game.saves import autosave, files, settings
from game.saves.autosave import Autosave, paths, resume, summary
from game.saves.disk import SaveError
from tests import arena
from tests.battle.mixtures import any_setup
from tests.saves.matches import begin, play, whole


def autosaved(decisions, setup=None):
    match = begin(setup)
    with closing(Autosave(match)) as journal:
        return play(match, decisions, journal.sync)


def test_with_no_autosave_or_a_finished_one_there_is_nothing_to_continue():
    assert (resume(), summary()) == (None, None)
    autosaved(5)
    autosaved(100_000)
    assert (resume(), summary()) == (None, None)


@pytest.mark.parametrize("seed", range(3))
def test_it_follows_commands_undo_and_seats_however_seldom_it_is_synced(seed):
    match, random = begin(any_setup(seed)), Random(seed)
    with closing(Autosave(match)) as journal:
        for _ in range(25):
            for _ in range(random.randint(1, 4)):
                if match.record.undoable and random.random() < 0.3:
                    match.record.undo()
                else:
                    play(match, 1)
            match.seats["blue"] = random.choice(["human", "random"])
            journal.sync()
            assert whole(files.read(paths()[0])) == whole(match)


def test_a_line_holds_only_what_changed():
    match = begin()
    with closing(Autosave(match)) as journal:
        play(match, each=lambda: (journal.sync(), journal.sync()))
    first, *lines = paths()[0].read_bytes().splitlines()
    assert len(lines) == match.record.battle.decisions > 40
    assert max(map(len, lines)) < len(first)


def test_the_summary_is_of_the_last_decision():
    match = autosaved(30)
    assert (summary().scenario, summary().round) == ("Arena", match.record.battle.round)
    assert summary().round > 1


def test_cut_off_at_any_byte_it_loses_at_most_the_last_decision():
    autosaved(6)
    content = paths()[0].read_bytes()
    for end in [*range(content.index(b"\n"), len(content), 211), len(content) - 1]:
        paths()[0].write_bytes(content[:end])
        assert whole(resume()) == whole(play(begin(), content[: end + 1].count(b"\n") - 1))


def test_the_one_before_is_used_if_the_newest_is_damaged_and_is_not_pushed_out_by_it():
    earlier = autosaved(5)
    autosaved(9)
    paths()[0].write_bytes(b"\0" * 100)
    assert whole(resume()) == whole(earlier)
    assert "autosave.jsonl is damaged" in summary().note
    autosaved(2)
    assert whole(files.read(paths()[1])) == whole(earlier)


def test_with_no_sound_one_it_says_why():
    autosaved(3)
    paths()[0].write_text('{"format": 99}\n{"new": 1}\n')
    assert "newer version" in summary().fault
    with pytest.raises(SaveError, match="newer version"):
        resume()


def test_one_from_a_newer_version_outlives_the_next_battle(home):
    home.mkdir()
    paths()[0].write_text(newer := '{"format": 99}\n')
    assert whole(autosaved(3)) == whole(resume())
    assert (home / "autosave.unread.jsonl").read_text() == newer


def test_no_file_that_will_not_open_pushes_out_another(home):
    good = autosaved(3)
    autosaved(4)
    impossible = paths()[0].read_text().replace('"complexity":', '"complexity":9')
    for content in ("{\n", impossible):
        paths()[0].write_text(content)
        autosaved(5)
    assert whole(files.read(paths()[1])) == whole(good)
    assert [(home / f"autosave.{name}.jsonl").read_text() for name in ("unread", "unread_2")] == [
        "{\n",
        impossible,
    ]


def test_undo_keeps_the_last_hundred_states_and_lines_stay_short():
    match = begin(arena.setup("A . . . . Z", rounds=99))
    with closing(Autosave(match)) as journal:
        for _ in range(130):
            match.record.apply(EndTurn())
            journal.sync()
        match.record.undo()
        journal.sync()
    assert [each.decisions for each in match.record.undoable] == list(range(30, 129))
    assert whole(resume()) == whole(match)
    lengths = [len(line) for line in paths()[0].read_bytes().splitlines()[1:]]
    assert max(lengths[100:]) < 2 * max(lengths[:100])


def test_killed_at_any_line_it_loses_at_most_the_last_decision_and_spoils_no_file(
    home, tmp_path, monkeypatch
):
    """What a kill would leave is what is on the disk at that moment, so each such state is copied and opened."""
    match, left_behind = autosaved(2), {}
    files.save_named("Mine", match)
    settings.store(settings.Settings(speed="fast"))

    def copy_the_disk(frame, *_):
        if Path(frame.f_code.co_filename).parent.name != "saves":
            return None
        state = (
            match.record.battle.decisions,
            *(each.read_bytes() for each in home.rglob("*") if each.is_file()),
        )
        if state not in left_behind:
            left_behind[state] = shutil.copytree(home, tmp_path / str(len(left_behind)))
        return copy_the_disk

    before = sys.gettrace()
    sys.settrace(copy_the_disk)
    try:
        with closing(Autosave(match)) as journal:
            play(match, 3, journal.sync)
        files.save_named("Mine", match)
        settings.store(settings.Settings(speed="slow"))
    finally:
        sys.settrace(before)
    assert len(left_behind) > 12
    for (decisions, *_), folder in left_behind.items():
        monkeypatch.setenv("COUNTERBLOW_HOME", str(folder))
        assert whole(resume()) in [whole(play(begin(), count)) for count in (decisions - 1, decisions)]
        assert [each.fault for each in files.listing()] == [None] and settings.load()[1] is None


def test_a_second_copy_is_told_and_a_killed_one_leaves_its_battle_and_no_lock():
    script = (
        "from tests.saves.matches import *; from game.saves.autosave import Autosave;"
        "match = begin(); journal = Autosave(match); play(match, 7, journal.sync); print(flush=True); input()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as first:
        first.stdout.readline()
        with pytest.raises(SaveError, match="Another copy"):
            Autosave(begin())
        first.kill()
    match = resume()
    assert whole(match) == whole(play(begin(), 7))
    Autosave(match).close()


def test_a_full_disk_is_reported_once_and_the_journal_catches_up():
    resource = pytest.importorskip("resource", reason="Windows has no limit on the size of a file to set.")

    match, limits = begin(), resource.getrlimit(resource.RLIMIT_FSIZE)
    with closing(Autosave(match)) as journal:
        resource.setrlimit(resource.RLIMIT_FSIZE, (paths()[0].stat().st_size + 50, limits[1]))
        try:
            with pytest.raises(SaveError, match=r"autosave\.jsonl cannot be written"):
                play(match, 1, journal.sync)
            play(match, 2, journal.sync)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        assert whole(resume()) == whole(begin())
        play(match, 1, journal.sync)
    assert whole(autosave.resume()) == whole(match)


def test_a_folder_that_cannot_be_made_is_reported(home):
    home.write_text("a file")
    with pytest.raises(SaveError, match="cannot be written"):
        Autosave(begin())
    assert (resume(), summary(), files.listing()) == (None, None, [])


def test_a_battle_with_a_file_of_its_own_is_in_that_file_at_every_moment_of_being_taken_up(home, monkeypatch):
    match, path, rename, found = play(begin(), 5), home / "battle.jsonl", autosave.rename, []
    Autosave(match, path).close()

    def rename_and_look(old, new):
        rename(old, new)
        found.append(whole(files.read(path)))

    monkeypatch.setattr(autosave, "rename", rename_and_look)
    Autosave(match, path).close()
    assert found == [whole(match)]


@pytest.mark.parametrize("resaved", [bytes.rstrip, lambda content: content.replace(b"\n", b"\r")])
def test_an_editors_line_ends_lose_no_decision(resaved):
    match = begin()
    with closing(Autosave(match)) as journal:
        play(match, 4, journal.sync)
    paths()[0].write_bytes(resaved(paths()[0].read_bytes()))
    assert whole(resume()) == whole(match)


def test_a_disk_that_refuses_only_when_flushed_is_reported_and_loses_nothing(monkeypatch):
    def refuse(_file):
        raise OSError(errno.EIO, "refused")

    monkeypatch.setattr(os, "fsync", refuse)
    match = begin()
    with closing(Autosave(match)) as journal:
        with pytest.raises(SaveError, match="cannot be written"):
            play(match, 100_000, journal.sync)
        play(match, 3, journal.sync)
    assert whole(files.read(paths()[0])) == whole(match)
