import codecs
import errno
import json
import os
import signal

import pytest

from game.lab import playing

RUN = "simulate yard --blue random --amber random --seed 5 --jobs 1 --battles 2"
OPTIONS = {
    "checks.csv": f"{RUN} --checks",
    **{f"report.{ending}": f"{RUN} --report" for ending in ("csv", "json", "html", "svg", "png")},
    "pages.pdf": "handouts yard --out",
}


@pytest.fixture
def out(tmp_path):
    (folder := tmp_path / "out").mkdir()
    return folder


def held(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.mark.parametrize("name", OPTIONS)
def test_a_file_takes_the_place_only_of_its_own_kind(counterblow, out, name):
    assert [counterblow(OPTIONS[name], out / name).status for _ in range(2)] == [0, 0]
    for other, cause in (("notes.toml", "must end in"), (name, "is already there")):
        (out / other).write_text("An evening's work.")
        before = held(out)
        status, _, err = counterblow(OPTIONS[name], out / other)
        assert status == 1 and other in err and cause in err and held(out) == before


def test_handouts_are_known_again_whatever_the_scenario_is_called(counterblow, out, yard):
    yard.write_text(yard.read_text("utf-8").replace("[bold]Yard[/x]", "Ωж (é"), "utf-8")
    assert [counterblow(OPTIONS["pages.pdf"], out / "a.pdf").status for _ in range(2)] == [0, 0]


def test_a_report_replaces_neither_a_save_nor_a_checks_file(counterblow, out):
    counterblow(f"{RUN} --save", out, "--checks", out / "x.csv")
    before = held(out)
    for name in ("battle-0001.json", "x.csv"):
        assert counterblow(f"{RUN} --report", out / name).status == 1
    assert held(out) == before


@pytest.mark.parametrize(
    "options",
    [
        "--checks x.csv --report x.csv",
        "--checks x.csv --report sub/../X.CSV",
        "--save . --report battle-0001.json",
        "--save x.csv --checks x.csv",
    ],
)
def test_two_outputs_cannot_share_a_name(counterblow, out, monkeypatch, options):
    monkeypatch.chdir(out)
    status, printed, err = counterblow(f"{RUN} {options}")
    assert (status, printed) == (1, "") and "name" in err and not list(out.iterdir())


def test_saves_do_not_mix_with_those_of_another_run(counterblow, out):
    counterblow(f"{RUN} --save", out)
    before = held(out)
    status, _, err = counterblow("simulate yard --battles 1 --seed 6 --save", out)
    assert status == 1 and "another run" in err and held(out) == before


def test_a_full_disk_loses_neither_the_old_files_nor_the_findings(counterblow, out, monkeypatch):
    files = "--checks", out / "x.csv", "--report", out / "x.json"
    counterblow(RUN, *files)
    before = held(out)

    def full(_):
        raise OSError(errno.ENOSPC, "")

    monkeypatch.setattr(os, "fsync", full)
    status, printed, err = counterblow("simulate yard --battles 1 --seed 6 --json", *files)
    assert status == 1 and err.count("the disk is full") == 2 and held(out) == before
    assert json.loads(printed)["battles"] == 1


def test_a_run_stopped_before_its_first_battle_leaves_the_old_files(counterblow, out, monkeypatch):
    files = "--checks", out / "x.csv", "--report", out / "x.json"
    counterblow(RUN, *files)
    before = held(out)
    monkeypatch.setattr(playing, "play", lambda *_: signal.raise_signal(signal.SIGINT))
    assert counterblow(RUN, *files).status == 130 and held(out) == before


def test_both_spreadsheets_start_with_the_mark_that_excel_needs(counterblow, out):
    counterblow(RUN, "--checks", out / "checks.csv", "--report", out / "report.csv")
    for content in held(out).values():
        assert content.count(codecs.BOM_UTF8) == 1 and content.startswith(codecs.BOM_UTF8)
        assert "Zoë".encode() in content
