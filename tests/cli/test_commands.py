import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from game.cli import main
from game.content.model import ContentError
from game.saves import files
from tests.saves.matches import begin


@pytest.fixture
def window(monkeypatch):
    """Stands in for the window, and notes what it was opened on."""
    opened = []
    launch = SimpleNamespace(title=lambda: opened.append("title"), play=opened.append, replay=opened.append)
    monkeypatch.setitem(sys.modules, "game.ui.launch", launch)
    return opened


def test_no_argument_opens_the_title(window, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["counterblow"])
    main()
    assert window == ["title"]


def test_a_window_that_will_not_open_gets_a_message(window, monkeypatch):
    def refuse():
        raise ContentError("no display")

    sys.modules["game.ui.launch"].title = refuse
    monkeypatch.setattr(sys, "argv", ["counterblow"])
    with pytest.raises(SystemExit, match="counterblow: no display"):
        main()


def test_play_and_replay_open_the_window_on_a_match(counterblow, window, tmp_path):
    counterblow("play YARD --amber Random --seed 7 --rules table --set actions=2")
    (match,) = window
    setup = match.record.battle.setup
    assert match.seats == {"blue": "human", "amber": "random"}
    assert (setup.scenario.id, setup.rules.dice, setup.rules.actions, setup.seed) == ("yard", "d20", 2, 7)
    files.write(tmp_path / "save.json", match)
    counterblow("replay", tmp_path / "save.json")
    assert window[1].record.battle.setup == setup


def test_play_shares_the_warriors_among_so_many_seats(counterblow, window):
    counterblow("play crowns --seats 6 --amber champion")
    (match,) = window
    assert [each.warriors for each in match.people] == [[0], [5], [1], [6], [2], [7]]
    assert match.seats == {"blue": "veteran", "amber": "champion"}
    refused = counterblow("play holmgang --seats 3")
    assert refused.status == 1 and "--seats: Holmgang has only 2 warriors" in refused.err


def test_list_includes_the_users_own_and_names_a_broken_file(counterblow, yard):
    yard.with_name("broken.toml").write_text("rounds = ")
    listed = counterblow("list --json")
    for key in ("scenarios", "rulesets", "warriors", "traditions", "levels"):
        assert listed.json[key] and all(each["id"] and each["name"] for each in listed.json[key])
    assert {each["id"]: each["file"] for each in listed.json["scenarios"]}["yard"] == str(yard)
    assert listed.status == 0 and "broken.toml" in listed.err


def test_check_tells_each_kind_of_file_and_goes_on_past_a_bad_one(counterblow, yard, tmp_path):
    contents = {
        "cut.json": "{",
        "rules.toml": "actions = 2",
        "band.toml": "warriors = [{ weapon = { damage = 6 }, look = { head = 'kettle_hatt' } }]",
        "field.toml": yard.read_text(encoding="utf-8"),
    }
    for name, content in contents.items():
        (tmp_path / name).write_text(content, encoding="utf-8-sig", newline="\r\n")
    checked = counterblow("check --json", *(tmp_path / name for name in contents))
    assert [(each["kind"], each["ok"]) for each in checked.json["files"]] == [
        (None, False),
        ("ruleset", True),
        (None, False),
        ("scenario", True),
    ]
    assert checked.status == 1 and "Did you mean 'kettle_hat'?" in checked.err
    assert counterblow("check", yard).status == 0


@pytest.mark.parametrize("folder", ["scenarios", "gear", "expedition", "post"])
def test_check_goes_by_what_a_file_holds_outside_the_games_own_folders(counterblow, tmp_path, folder):
    contents = {
        "warband": 'warriors = ["wolf"]',
        "ruleset": 'base = "table"',
        "weapon file": "[flail]\ndamage = 7",
        "terrain file": '[mud]\nsymbol = "%"\ncost = 2',
    }
    (place := tmp_path / "sent" / folder).mkdir(parents=True)
    paths = [place / f"{number}.toml" for number in range(len(contents))]
    for path, content in zip(paths, contents.values(), strict=True):
        path.write_text(content)
    files.write(place / "battle.json", begin())
    checked = counterblow("check --json", *paths, place / "battle.json")
    assert [each["kind"] for each in checked.json["files"]] == [*contents, "save"]


def test_check_finds_a_terrain_whose_symbol_is_taken(counterblow, tmp_path):
    (path := tmp_path / "mud.toml").write_text('[mud]\nsymbol = "t"\ncost = 2')
    checked = counterblow("check", path)
    assert checked.status == 1 and "already draws" in checked.err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simulat yard", 'Did you mean "simulate"?'),
        ("simulate yrad", "Did you mean 'yard'?"),
        ("simulate yard --rules tabel", "Did you mean 'table'?"),
        ("simulate yard --set actoins=1", "Did you mean 'actions'?"),
        ("simulate yard --set actions", "KEY=VALUE"),
        ("simulate yard --blue vetran", "Did you mean 'veteran'?"),
        ("simulate yard --amber human", "no computer player 'human'"),
        ("simulate yard --battles 0", "1 to 10,000,000"),
        ("simulate yard --battles many", "--battles"),
        ("simulate yard --jobs 0", "--jobs"),
        ("simulate yard --seed 99999999999999999999", "--seed"),
        ("simulate yard --report out.pdf", ".html, .csv or .json"),
        ("simulate yard --checks .", "must end in .csv"),
        ("compare yard --against actions=[/x]", "--against: actions"),
        ("compare yard --against table --against curve", "one ruleset"),
        ("sweep yard actions=3", "2 to 20 different values"),
        ("play --blue humna", "Did you mean 'human'?"),
        ("simulate ya\x1b[2Jrd", "'ya [2jrd'"),
        ("replay missing.json", "missing.json cannot be read"),
        ("odds --attack 3", "needs a defence"),
        ("odds --attack 3 --defence esay", "Did you mean 'easy'?"),
        ("odds --attack 1000 --defence 0", "-999 to 999"),
        ("odds --attack 2.5 --defence 0", "whole number"),
        ("odds --attack 3 --defence 1 --action hug", "--action"),
        ("roll --attack 0 --defence 0 --dice 4,4", "too few"),
        ("roll --attack 0 --defence 0 --dice 4,5,6", "too many"),
        ("roll --attack 0 --defence 0 --dice 4,11", "no face 11"),
        ("roll --attack 0 --defence 0 --dice 4,x", "whole numbers"),
        ("roll --attack 0 --defence 0 --rules curve --dice 1001", "no face 1001"),
    ],
)
def test_a_mistake_gets_a_message_and_nothing_on_standard_output(counterblow, line, message):
    status, out, err = counterblow(line)
    assert status and not out and message in err


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_a_closed_pipe_ends_it_quietly(form):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "game", "odds", "--attack", "1", "--defence", "1", *form]
    ended = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert (ended.returncode, ended.stderr) == (1, b"")
