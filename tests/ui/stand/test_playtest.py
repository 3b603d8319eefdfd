import json

from game.battle.commands import EndTurn, SetModifier, TakeHit, WriteNote
from game.battle.record import Record
from game.cli.app import run
from game.saves import files, playtest, seating
from game.saves.match import HUMAN, Match
from game.saves.verifying import discrepancy
from game.ui.lessons.scene import FreeFight
from game.ui.screens.result import Result
from game.ui.screens.starting import battle_of
from tests.arena import setup
from tests.ui.stand.visitors import fight_on, open_stand


def passively(battle):
    return EndTurn() if battle.pending.kind == "turn" else TakeHit()


def at_the_table(window, seed=0, **dials):
    window.app.change_settings(speed="instant", always_ask=True)
    match = Match(
        Record.begin(setup("A Z", seed=seed, rounds=2, **dials)), {"blue": HUMAN, "amber": "veteran"}
    )
    window.open(battle_of(window.app, match))
    return match


def report(capsys, *words):
    assert run(["playtest", "--jobs", "1", "--json", *words]) == 0
    return json.loads(capsys.readouterr().out)


def test_nothing_is_kept_or_asked_unless_it_is_turned_on(window):
    at_the_table(window)
    fight_on(window)
    assert isinstance(window.scene, Result) and not playtest.folder().exists()


def test_a_battle_is_kept_with_its_answer_and_without_any_name_or_note(window):
    window.app.change_settings(playtest=True)
    match = at_the_table(window)
    seating.take(match, mark := seating.join(match), 0)
    seating.rename(match, mark, "Philippa")
    for ruling in (WriteNote("Philippa sulks"), SetModifier(0, "Philippa’s luck", 2)):
        window.scene.flow.order(ruling)
    fight_on(window)
    assert "How was it?" in window.text()
    window.press("4")
    assert isinstance(window.scene, Result)
    (path,) = playtest.folder().iterdir()
    assert b"Philippa" not in path.read_bytes() and playtest.read_battle(path).observed.rating == 4
    kept = files.read(path).record
    assert (
        discrepancy(kept) is None
        and kept.battle.snapshot().warriors == match.record.battle.snapshot().warriors
    )


def test_the_lab_sets_what_people_did_beside_the_computer(window, capsys, tmp_path):
    window.app.change_settings(playtest=True)
    for seed, (rating, actions) in enumerate([("5", 3), ("4", 3), ("1", 2), (None, 2)]):
        at_the_table(window, seed, actions=actions)
        fight_on(window, passively, lambda: 4)
        window.press(rating or "escape", "escape")
    (playtest.folder() / "battle-torn.json").write_text('{"format": 2, "na')
    found = report(capsys, "--report", str(tmp_path / "a.html"), "--report", str(tmp_path / "a.csv"))
    people, computer = (
        {key: each["estimate"] for key, each in found[who].items()} for who in ("people", "computer")
    )
    assert (found["battles"], found["answers"], round(people["rating"], 3)) == (4, 3, 3.333)
    assert (people["rating_rules_1"], people["rating_rules_2"]) == (4.5, 1)
    assert (
        "actions=" in found["people"]["rating_rules_1"]["label"] + found["people"]["rating_rules_2"]["label"]
    )
    assert (people["choice_end_turn"], people["opposed"], people["people_win"]) == (1, 0, 0)
    assert computer["choice_end_turn"] < 0.5 and computer["opposed"] > 0
    assert 4 <= people["decision_seconds"] < 4.1 and "decision_seconds" not in computer
    assert "battle-torn.json" in found["summary"][-1]
    assert "People played 4 battles." in (tmp_path / "a.html").read_text()


def test_the_stand_keeps_where_a_lesson_was_left_and_a_fight_that_was_walked_away_from(window, capsys):
    window.app.change_settings(playtest=True)
    stand = open_stand(window)
    for steps in (2, 2, 0):
        window.press("a", *["page down"] * steps)
        stand.reset()
    window.press("a", *["page down"] * 12)
    window.frame(seconds=1)
    window.click("Fight!")
    fight_on(window, most=1)
    stand.reset()
    found = report(capsys)
    ends = {
        key: each["estimate"]
        for key, each in found["people"].items()
        if key.startswith("lesson") and each["estimate"]
    }
    assert ends == {"lesson_1_finished": 0.25, "lesson_1_1": 0.25, "lesson_1_3": 0.5}
    assert (found["battles"], found["unfinished"]) == (1, 1)
    assert "most often left at step 3" in " ".join(found["summary"])
    earlier = playtest.put_away()
    assert run(["playtest"]) == 1 and "holds no playtest" in capsys.readouterr().err
    assert report(capsys, str(earlier))["battles"] == 1


def kept_decisions():
    return [len(files.read(path).record.history) - 1 for path in playtest.battles_in(playtest.folder())]


def test_a_fight_at_the_stand_is_on_disk_whenever_it_waits_for_a_person(window):
    window.app.change_settings(playtest=True)
    window.open(FreeFight(window.app, Match(Record.begin(setup("A . Z")), {"blue": HUMAN, "amber": HUMAN})))
    for decisions in (1, 2):
        window.scene.conductor.play(EndTurn())
        assert kept_decisions() == [decisions]


def test_a_battle_is_kept_before_its_last_blow_is_acted_out_and_no_sooner(window):
    window.app.change_settings(playtest=True)
    match = at_the_table(window)
    while match.record.battle.pending:
        assert not kept_decisions()
        window.scene.conductor.play(passively(match.record.battle))
    assert kept_decisions() == [len(match.record.history) - 1]


def test_a_rating_outlasts_the_battles_being_kept_again(window):
    window.app.change_settings(playtest=True)
    match = at_the_table(window)
    fight_on(window)
    window.press("4")
    playtest.keep_battle(match)
    assert [playtest.read_battle(path).observed.rating for path in playtest.folder().iterdir()] == [4]


def test_a_battle_that_is_left_for_another_is_kept_as_unfinished(window):
    window.app.change_settings(playtest=True)
    at_the_table(window)
    fight_on(window, passively, most=1)
    window.scene.close()
    at_the_table(window, seed=1)
    (path,) = playtest.folder().iterdir()
    assert playtest.read_battle(path).match.record.battle.pending
