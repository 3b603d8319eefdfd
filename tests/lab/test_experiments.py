import csv
import json
import signal
import time
from itertools import islice
from xml.etree import ElementTree

import pygame
import pytest
from msgspec import structs

from game.content.model import ContentError
from game.content.warriors import Warband
from game.lab import background, experiments, exports, wording
from game.lab.experiments import Batch, Way
from game.lab.findings import Column, replay_of
from game.lab.measures import general_measures
from game.lab.running import Run
from game.lab.statistics import Interval
from tests import arena

YARD = arena.scenario("A Y \n B Z", rounds=4)
RULES = arena.rules()


def batch(battles, seed=1):
    return Batch(battles, seed, "random", "random")


def findings_of(experiment):
    run = Run(experiment, jobs=1)
    list(run.battles())
    return run.ledger.findings()


def by_id(figures):
    return {each.id: each for each in figures}


def finish(job, until=lambda status: status.finished):
    deadline = time.monotonic() + 120
    while not until(status := job.poll()):
        assert time.monotonic() < deadline and not status.finished, status.fault
        time.sleep(0.02)
    return status


def test_a_change_that_nobody_uses_is_not_tested():
    found = findings_of(experiments.comparison(YARD, RULES, arena.rules(spell_range=9), batch(15)))
    assert [column.label for column in found.columns] == ["spell_range=6", "spell_range=9"]
    assert {(each.estimate, each.clear) for each in found.columns[1].differences} <= {
        (0, False),
        (None, False),
    }
    assert "not tested" in found.summary[0]


def test_one_action_a_turn_shows_one():
    found = findings_of(experiments.comparison(YARD, RULES, arena.rules(actions=1), batch(30)))
    change = by_id(found.columns[1].differences)["mean_decisions"]
    before, after = (column.totals["decisions"] / 30 for column in found.columns)
    assert change.clear and change.low < change.estimate == pytest.approx(after - before)
    assert change.high < 0 and change.sentence in found.summary
    assert change.sentence.startswith(f"Decisions a battle: down from {before:.1f} to {after:.1f}")


def test_a_short_summary_tells_the_outcome_and_then_the_largest_changes():
    shifts = {  # before, and the change
        "mean_rounds": (5, 1),
        "action_aid": (1, 9),
        "mean_rolls": (40, -20),
        "backfires": (1, 2),
        "blue_wins": (0.5, 0.05),
    }
    measures = [each for each in general_measures() if each.id in shifts]
    before = [wording.figure(each, Interval(shifts[each.id][0])) for each in measures]
    changes = [wording.difference(each, each, Interval(shifts[each.id][1]), True) for each in before]
    _, *told = wording.about_changes(Column("B", before, changes, {}), Column("A", before, [], {}), True)
    assert [each.split()[0] for each in told] == ["Blue", "Backfires", "Rolls"]


def test_rounding_never_closes_a_range():
    rounds = next(each for each in general_measures() if each.id == "mean_rounds")
    assert wording.figure(rounds, Interval(4.0, 3.998, 4.002)).text == "4.000 (3.998 to 4.002)"


def test_a_sweep_compares_each_value_with_the_present_one():
    found = findings_of(experiments.of_values(Way.of(YARD, RULES), " Actions", ["1", "3", 3, "5"], batch(3)))
    assert [column.label for column in found.columns] == ["actions=1", "actions=3", "actions=5"]
    assert [bool(column.differences) for column in found.columns] == [True, False, True]
    with pytest.raises(ContentError, match="actions"):
        experiments.of_values(Way.of(YARD, RULES), "actions", [3, 99], batch(3))


def test_a_sweep_knows_the_present_sum_however_it_is_spaced():
    rules = arena.rules(health="20 + 2*con")
    assert (
        experiments.of_values(Way.of(YARD, rules), "health", ["16+2*con", "20+2*con"], batch(1)).baseline == 1
    )


def test_a_matrix_scores_each_warband_from_both_sides():
    bands = [Warband(name=f"{size}", warriors=(arena.warrior(),) * size) for size in (1, 2, 4)]
    found = findings_of(experiments.matrix(bands, RULES, batch(2)))
    scores = [[each.estimate for each in column.figures] for column in found.columns]
    assert [scores[n][n] for n in range(3)] == [None] * 3
    assert scores[0][2] + scores[2][0] == scores[0][1] + scores[1][0] == 1
    assert scores[2][3] == (scores[2][0] + scores[2][1]) / 2 > scores[0][3]


def test_a_notable_battle_replays_from_its_seed():
    run = Run(experiments.simulation(YARD, RULES, batch(8)), jobs=1)
    tallies = [played.tally for played in run.battles()]
    longest = run.ledger.findings().notables[0]
    battle = replay_of(longest).record.battle
    assert longest.label == "Longest"
    assert (battle.round, battle.decisions) == max((each["rounds"], each["decisions"]) for each in tallies)


def test_ctrl_c_keeps_the_pairs_that_have_finished():
    run = Run(experiments.comparison(YARD, RULES, arena.rules(actions=1), batch(100)), jobs=1)
    for _ in run.battles():
        if run.done == 7:
            signal.raise_signal(signal.SIGINT)
    found = run.ledger.findings()
    assert (found.battles, found.asked) == (3, 100)
    assert found.columns == findings_of(structs.replace(run.ledger.experiment, batch=batch(3))).columns
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_a_job_on_two_cores_can_be_polled_and_stopped_and_agrees_with_one_core():
    job = background.start(experiments.simulation(YARD, RULES, batch(1_000_000)), jobs=2)
    assert job.poll() == background.Status(total=1_000_000)
    assert finish(job, lambda status: status.done).seconds_left > 0
    job.stop()
    status = finish(job)
    assert status.fault is None and 0 < status.findings.battles == status.done < 1_000_000
    assert (
        status.findings.columns
        == findings_of(experiments.simulation(YARD, RULES, batch(status.done))).columns
    )


def test_an_export_in_the_background_writes_its_files_or_says_why_not(tmp_path):
    found = findings_of(experiments.simulation(YARD, RULES, batch(2)))
    status = finish(background.export(found, tmp_path / "a.json", tmp_path / "a.json" / "b.csv"))
    assert json.loads((tmp_path / "a.json").read_text())["battles"] == 2
    assert "b.csv cannot be written" in status.fault


@pytest.mark.parametrize("kind", ["simulation", "rulesets", "matrix"])
def test_names_stay_text_in_the_report_and_the_spreadsheet(tmp_path, kind):
    name = "=<script>$\\x$語"
    odd = structs.replace(RULES, id="odd", name=name)
    bands = [Warband(name=each, warriors=(arena.warrior(),)) for each in (name, "Plain")]
    found = findings_of(
        {
            "simulation": experiments.simulation(YARD, odd, batch(1)),
            "rulesets": experiments.of_rulesets(
                [Way.of(YARD, each) for each in (odd, arena.rules("curve"))], batch(2)
            ),
            "matrix": experiments.matrix(bands, RULES, batch(2)),
        }[kind]
    )
    exports.write(found, tmp_path / "report.HTML")
    exports.write(found, tmp_path / "report.csv")
    page = (tmp_path / "report.HTML").read_text(encoding="utf-8")
    assert page.count("<svg") == len(found.groups()) > 0
    assert "<script" not in page and "=&lt;script&gt;$\\x$語" in page
    with (tmp_path / "report.csv").open(encoding="utf-8-sig") as file:
        assert next(csv.DictReader(file))["column"] == f"'{name}"
    exports.write(found, tmp_path / "chart.svg")
    assert any(name in text for text in ElementTree.parse(tmp_path / "chart.svg").getroot().itertext())


def test_a_picture_shows_the_main_measures_and_says_where_they_came_from(tmp_path):
    found = findings_of(experiments.comparison(YARD, RULES, structs.replace(RULES, actions=1), batch(3, 7)))
    exports.write(found, tmp_path / "chart.svg")
    words = " ".join(ElementTree.parse(tmp_path / "chart.svg").getroot().itertext())
    for expected in ("actions=1 against actions=3", "Rounds a battle", "3 battles each", "seed 7", "diamond"):
        assert expected in words
    assert "points dealt" not in words


@pytest.mark.parametrize("battles", [0, 2])
def test_a_png_is_written_even_if_the_run_was_stopped_before_any_battle(tmp_path, battles):
    run = Run(experiments.of_values(Way.of(YARD, RULES), "actions", [1, 3], batch(2)), jobs=1)
    list(islice(run.battles(), 2 * battles))
    exports.write(run.ledger.findings(), tmp_path / "chart.PNG")
    pixels = pygame.surfarray.array3d(pygame.image.load(tmp_path / "chart.PNG")) / 255
    assert pixels.min() < 0.3 and pixels[0, 0].min() == 1  # ink, on a white that shows on a dark page too
