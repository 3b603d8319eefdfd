import json
import random

import pytest

from game.battle.events import RoundBegan
from game.lab import background
from game.lab.aims import Aim
from game.lab.background import Status
from game.lab.experiments import Batch
from game.lab.measures import group_name
from game.ui.review.scene import Review
from tests.ui.monkey import fiddle
from tests.ui.workshop.jobs import Job, found
from tests.ui.workshop.looking import beside, scroll_to, wait_for


@pytest.fixture
def jobs(monkeypatch):
    started = []

    def start(experiment):
        started.append(Job(experiment, Status(total=400)))
        return started[-1]

    monkeypatch.setattr(background, "start", start)
    return started


@pytest.fixture
def lab(window):
    window.click("Lab")
    window.scene.seed = 1
    return window.scene


def find_out(window, jobs):
    """Two battles each way."""
    while window.scene.battles > 2:
        window.click(beside(window, "Battles", "−"))
    window.click("Find out")
    jobs[-1].status = found(jobs[-1].experiment)
    window.frame()
    return jobs[-1].status.findings


def read_everything(window, findings):
    seen = set()
    for page in ("In short", *map(group_name, findings.groups()), "Battles to watch"):
        window.click(page)
        while not (shown := {text for text, _ in window.words()}) <= seen:
            seen |= shown
            window.press("page down")
    return seen


def test_a_real_run_is_stopped_kept_and_exported(window, lab, home):
    for _ in range(6):
        window.click(beside(window, "Battles", "+"))
    window.click("Find out")
    wait_for(window, "So far")
    assert " left" in window.text()
    window.click("Stop")
    wait_for(window, "Stopped")
    window.click("Save JSON")
    wait_for(window, "is in the folder")
    (path,) = (home / "exports").iterdir()
    assert path.name in window.text()
    written = json.loads(path.read_text("utf-8"))
    assert written["stopped"]
    window.click("OK")
    assert f"{written['battles']} of 20,000 battles" in window.text()


def test_leaving_stops_the_run_and_the_findings_can_be_had_again(window, lab):
    for _ in range(6):
        window.click(beside(window, "Battles", "+"))
    window.click("Find out")
    window.click("Back")
    window.click("The last findings")
    wait_for(window, "Stopped")


def test_what_is_chosen_is_what_is_played(window, lab, jobs):
    window.click(beside(window, "Amber", "Random"))
    window.click(beside(window, "Battles", "+"))
    window.click("Seed")
    window.type("7")
    window.press("return")
    window.click(lab.bench.scenario.name)
    window.click(lab.bench.scenarios[1].name)
    window.click("Find out")
    batch, (arm,) = jobs[0].experiment.batch, jobs[0].experiment.arms
    assert (batch.battles, batch.seed, batch.blue, batch.amber) == (500, 7, "veteran", "random")
    assert arm.ground == lab.bench.scenarios[1]


def test_a_seed_must_be_a_number(window, lab):
    window.click("Seed")
    window.type("x")
    window.press("return")
    assert "whole number" in window.app.notice
    assert lab.seed == 1


@pytest.mark.parametrize(
    ("status", "words"),
    [
        (Status(100, 400, 42), "100 of 400 battles About 42 seconds left"),
        (Status(1, 400, 600), "About 10 minutes left"),
        (Status(0, 400, finished=True, fault="It broke."), "It broke."),
    ],
)
def test_progress_and_faults_are_told(window, lab, jobs, status, words):
    window.click("Find out")
    jobs[0].status = status
    window.frame()
    assert words in window.text()


def test_one_ruleset_shows_every_measure_with_its_interval(window, lab, jobs):
    findings = find_out(window, jobs)
    assert findings.summary[0] in window.text()
    figures = [findings.columns[0].figures[place] for group in findings.groups().values() for place in group]
    seen = read_everything(window, findings)
    assert {each.label for each in figures} | {each.text for each in figures} <= seen
    window.click("Abilities")
    assert "Strike" in window.text() and "Too few chances" in window.text()


def test_a_comparison_needs_a_change_and_tells_every_difference(window, lab, jobs):
    window.click("A change of rules")
    window.click("Find out")
    assert "are the same" in window.app.notice
    window.click(beside(window, "After", "Turn dials…"))
    window.click(beside(window, "Actions", "−"))
    window.click("Use these rules")
    findings = find_out(window, jobs)
    assert [arm.rules.actions for arm in jobs[0].experiment.arms] == [3, 2]
    changes = [
        findings.columns[1].differences[place] for group in findings.groups().values() for place in group
    ]
    assert {each.sentence for each in changes} <= read_everything(window, findings)


def test_a_sweep_starts_with_the_values_that_can_work(window, lab, jobs):
    window.click("One dial")
    window.click("Repeat penalty")
    window.click("Oppose cost")
    window.click("×")
    window.click("Find out")
    assert [arm.rules.oppose_cost for arm in jobs[0].experiment.arms] == [0, 1, 2]
    window.click("Back")
    window.click("Exchange")
    window.click("Advantage")
    window.click("Oppose cost")
    window.press("page up")
    window.click("Dice")
    window.click("Find out")
    assert "needs dice = d20_advantage" in window.app.notice


def test_a_stat_is_compared_over_several_scenarios_on_the_chosen_measure(window, lab, jobs):
    for label in ("A change of rules", "Several…", lab.bench.scenarios[1].name, "Use these"):
        window.click(label)
    window.click(beside(window, "After", "Stats…"))
    warrior = min(
        (place.warrior for each in lab.bench.played for _, place in each.roster()), key=lambda each: each.name
    )
    for label in ("Add a stat…", warrior.name, "STR", "+", "Done", "Blue wins", "Rounds a battle"):
        window.click(label)
    window.click("Find out")
    experiment = jobs[0].experiment
    before, after = (
        {
            place.warrior.attributes.str
            for arm in way
            for _, place in arm.ground.roster()
            if place.warrior.id == warrior.id
        }
        for way in experiment.ways()
    )
    assert (before, after) == ({warrior.attributes.str}, {warrior.attributes.str + 1})
    assert (experiment.scenarios, experiment.batch.measure, experiment.batch.settle) == (
        2,
        "mean_rounds",
        True,
    )


def test_aims_are_set_and_the_search_is_told(window, lab, jobs):
    window.click("Your aims")
    window.click(beside(window, "Blue wins", "−"))
    lab.seats.update(blue="random", amber="random")
    lab.inquiry.span = (4, 5)
    findings = find_out(window, jobs)
    assert jobs[0].experiment.aims == (Aim("blue_wins", 0.4, 0.55), Aim("mean_rounds", 4, 6))
    assert findings.summary[0] in window.text() and findings.tuned.aims[0].figure.text in window.text()
    window.click("Outcome")
    assert "on fresh seeds" in window.text()


def test_rulesets_are_ticked_in_and_out(window, lab, jobs):
    window.click("All six")
    window.click("✓ Table")
    scroll_to(window, "Second wind")
    window.click("Second wind")
    window.click("Find out")
    ids = [arm.rules.id for arm in jobs[0].experiment.arms]
    assert ids == ["exchange", "raises", "ratio", "curve", "advantage", "second_wind"]


def test_the_matrix_has_a_score_for_each_pair(window, lab, jobs):
    window.click("Warbands")
    for band in lab.inquiry.warbands[2:]:
        window.click(f"✓ {band.name}")
    findings = find_out(window, jobs)
    window.click("Who beats whom")
    scores = [int(text[:-1]) for text, _ in window.words() if text.endswith("%")]
    assert scores[0] == round(100 * findings.columns[0].figures[1].estimate)
    assert scores == [scores[0]] * 2 + [pytest.approx(100 - scores[0], abs=1)] * 2


def test_a_notable_battle_opens_as_a_replay(window, lab, jobs):
    longest = find_out(window, jobs).notables[0]
    window.click("Battles to watch")
    window.click(beside(window, "Longest", "Watch"))
    window.scene.commands.result(60)
    window.frame()
    assert isinstance(window.scene, Review)
    rounds = sum(
        isinstance(event, RoundBegan) for entry in window.scene.flow.entries for event in entry.events
    )
    assert f": {rounds} rounds" in longest.sentence


@pytest.mark.parametrize("screen", ["House rules", "Odds", "Lab", "findings"])
def test_random_clicks_and_keys_break_nothing(window, jobs, screen):
    chance = random.Random(screen)
    window.click("Lab" if screen == "findings" else screen)
    if screen == "findings":
        window.scene.seed = 1
        find_out(window, jobs)
    stack = list(window.app.scenes)
    for _ in range(120):
        fiddle(window, chance, spare=("Play a battle", "Watch", "Save report", "Save CSV", "Save JSON"))
        assert window.words()
        if stack[-1] not in window.app.scenes:
            window.open(stack[-1])


def test_rulesets_side_by_side_are_played_as_their_files_now_stand(window, home, jobs):
    (path := home / "rulesets" / "mine.toml").parent.mkdir(parents=True)
    path.write_text("actions = 2")
    window.frame(seconds=2)
    for label in ("Lab", "All six rulesets"):
        window.click(label)
    window.scene.inquiry.left_out.remove("mine")
    path.write_text("actions = 4 ")
    window.frame(seconds=2)
    assert window.scene.inquiry.experiment(Batch()).arms[-1].rules.actions == 4
