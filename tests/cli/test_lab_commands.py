import csv
import json
import os
import signal
import subprocess
import sys
import time

import pytest

QUICK = "--blue random --amber random --seed 5"
RECRUITS = "sparring --seed 1 --jobs 1 --blue recruit --amber recruit"


def test_simulate_reports_and_keeps_every_check_and_battle(counterblow, tmp_path):
    checks, saves = tmp_path / "out" / "checks.csv", tmp_path / "saves"
    found = counterblow(
        f"simulate yard --battles 6 --jobs 1 --json {QUICK} --checks", checks, "--save", saves
    ).json
    assert found["battles"] == sum(found["wins"].values()) + found["draws"] == 6
    assert found["decisions"] == sum(found["actions"].values())
    assert list(found["downs"]) == ["health", "stamina", "resolve"]
    rows = list(csv.DictReader(checks.read_text(encoding="utf-8-sig").splitlines()))
    assert " ".join(rows[0]) == (
        "battle round actor action target opposed modifiers edge dice grade target_loss actor_loss"
    )
    assert len(rows) == found["rolls"] and "'=SUM(A1)" in {row["actor"] for row in rows}
    for row in rows:
        assert sum(int(each.split(":")[1]) for each in row["modifiers"].split(";")) == int(row["edge"])
    replays = [counterblow("replay --verify --json", path).json for path in saves.iterdir()]
    assert [each["verified"] for each in replays] == [True] * 6
    assert sum(each["round"] for each in replays) / 6 == found["mean_rounds"]


def test_a_save_that_does_not_replay_fails(counterblow, tmp_path):
    counterblow(f"simulate yard --battles 1 {QUICK} --save", tmp_path)
    path = tmp_path / "battle-0001.json"
    save = json.loads(path.read_text())
    save["setup"]["rules"]["skew"] = 9
    path.write_text(json.dumps(save))
    status, out, err = counterblow("replay --verify", path)
    assert (status, out) == (1, "") and "turns out differently" in err


def test_compare_has_both_simulations_and_their_differences(counterblow):
    run = f"yard --battles 5 --jobs 1 --json {QUICK} --set pace=2"
    found = counterblow(f"compare {run} --against table --against actions=1").json
    for key, rules in (("a", ""), ("b", "--rules table --set actions=1")):
        assert found[key].items() <= counterblow(f"simulate {run} {rules}").json.items()
    change = found["differences"]["mean_rounds"]
    assert change["estimate"] == pytest.approx(found["b"]["mean_rounds"] - found["a"]["mean_rounds"])
    assert change["low"] <= change["estimate"] <= change["high"]


@pytest.mark.parametrize(
    ("line", "heading"),
    [
        ("simulate yard", "[red]Zoë"),
        ("compare yard --against actions=1", "Change"),
        ("sweep yard guard=per_foe,until_turn", "guard=until_turn"),
        ("rulesets yard", "Advantage"),
    ],
)
def test_tables_show_names_as_they_were_typed(counterblow, line, heading):
    status, out, _ = counterblow(f"{line} --battles 2 --jobs 1 {QUICK}")
    assert status == 0 and heading in out and "[bold]Yard[/x]" in out


def test_a_rule_that_nobody_uses_is_not_tested_in_any_report(counterblow, tmp_path):
    """A recruit never Parries."""
    files = [tmp_path / f"report.{ending}" for ending in ("svg", "csv")]
    found = counterblow(
        f"compare {RECRUITS} --battles 8 --against parry_bonus=20 --json",
        *(f"--report={each}" for each in files),
    ).json
    summary = " ".join(found["summary"])
    assert "not tested" in summary and "never came into play" in summary
    assert (found["tested"], found["altered"]) == (False, 0) and "no clear" not in json.dumps(found)
    assert "parry_bonus=20 was not tested" in files[0].read_text("utf-8")
    assert {row["tested"] for row in csv.DictReader(files[1].read_text("utf-8").splitlines())} == {
        "",
        "false",
    }


def test_a_rule_that_is_seldom_used_says_how_seldom(counterblow, tmp_path):
    """Only a shooter's Mishap uses the dial, so the checks file says in which battles it came into play."""
    run, checks = f"ford --battles 30 --jobs 1 --set signatures=false --json {QUICK}", tmp_path / "checks.csv"
    counterblow(f"simulate {run} --checks", checks)
    rows = csv.DictReader(checks.read_text("utf-8-sig").splitlines())
    used = len({row["battle"] for row in rows if (row["action"], row["grade"]) == ("shoot", "mishap")})
    found = counterblow(f"compare {run} --against mishap_reeling=1").json
    assert used and "not tested" in found["summary"][0]
    assert f"hardly came into play: it altered only {used} of 30 battles" in found["summary"][1]


def test_a_rule_in_every_roll_is_tested_however_few_the_battles(counterblow):
    found = counterblow(f"compare {RECRUITS} --battles 3 --against skew=1 --json").json
    assert (found["tested"], found["altered"]) == (True, 3) and "no clear difference" in found["summary"][0]
    figures = [*found["a"]["measures"].values(), *found["differences"].values()]
    assert all(each["low"] < each["high"] for each in figures if each["low"] is not None)


def test_a_change_to_the_present_value_is_called_what_it_is(counterblow):
    found = counterblow(f"compare {RECRUITS} --battles 2 --against actions=3 --json").json
    assert (
        "not tested" in found["summary"][0]
        and found["summary"][1] == "Nothing in these battles differs between the two."
    )


def test_an_idle_dial_does_not_hide_behind_a_busy_one(counterblow):
    found = counterblow(
        f"compare {RECRUITS} --battles 5 --against skew=1 --against parry_bonus=20 --json"
    ).json
    assert [each.split(":")[0] for each in found["summary"] if "not tested" in each] == [
        "parry_bonus=20 was not tested"
    ]


def test_each_value_of_a_sweep_is_judged_by_itself(counterblow):
    """The first two are one value, written in two ways."""
    found = counterblow(f"sweep yard strike_hit=4,2+2,9 --battles 6 --jobs 1 --json {QUICK}").json
    assert [each.get("tested") for each in found["columns"]] == [None, False, True]


def test_a_matrix_of_warbands_from_files(counterblow, tmp_path):
    for name in ("one", "two"):
        (tmp_path / f"{name}.toml").write_text("warriors = [{ weapon = { damage = 6 } }]")
    found = counterblow(f"matrix --battles 1 --jobs 1 --json {QUICK}", *sorted(tmp_path.glob("*.toml"))).json
    assert [each["label"] for each in found["warbands"]] == ["One", "Two"]


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C there goes to the whole console, pytest too.")
def test_ctrl_c_on_two_cores_reports_what_one_core_would_have_and_loses_no_row(counterblow, tmp_path):
    checks, again = tmp_path / "checks.csv", tmp_path / "again.csv"
    line = f"simulate yard --json {QUICK}"
    with subprocess.Popen(
        [
            sys.executable,
            "-m",
            "game",
            *line.split(),
            "--jobs",
            "2",
            "--battles",
            "1000000",
            "--checks",
            checks,
            "--save",
            tmp_path / "saves",
        ],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        env=os.environ | {"PYTHONHASHSEED": "77"},
    ) as process:
        while process.poll() is None and not (tmp_path / "saves" / "battle-0000009.json").exists():
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate()
    found = json.loads(out)
    assert (process.returncode, err) == (130, f"Stopped after {found['battles']:,} of 1,000,000 battles.\n")
    alone = counterblow(f"{line} --jobs 1 --battles {found['battles']} --checks", again).json
    assert found == alone | {"stopped": True}
    assert checks.read_bytes() == again.read_bytes()
