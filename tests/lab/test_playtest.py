import time

from game.ai.players import LEVELS, commands
from game.battle.commands import EndTurn
from game.battle.record import Record
from game.content.model import SIDES
from game.lab import background
from game.lab.playtest import Playtest
from game.saves import playtest
from game.saves.match import HUMAN, Match
from tests.arena import setup


def test_a_stray_answer_does_not_lead_the_rules_that_were_liked():
    for actions, ratings in {3: [2] * 11, 2: [4, 4], 1: [5]}.items():
        for rating in ratings:
            record = Record.begin(setup("A Z", actions=actions))
            record.apply(EndTurn())
            playtest.keep_battle(Match(record, {"blue": HUMAN, "amber": HUMAN}), rating)
    reading = Playtest(playtest.folder(), 1)
    list(reading.battles())
    rated = {each.id: each.estimate for each in reading.findings().columns[1].figures if "rules" in each.id}
    assert rated == {"rating_rules_1": 4, "rating_rules_2": 2, "rating_rules_others": 5}


def test_a_battle_whose_grades_the_referee_gave_is_read():
    record = Record.begin(setup("A Z", complexity=0, rounds=2))
    for command in commands(record.battle, dict.fromkeys(SIDES, LEVELS["recruit"].decide)):
        record.apply(command)
    playtest.keep_battle(Match(record, {"blue": HUMAN, "amber": "recruit"}), 3)
    reading = Playtest(playtest.folder(), 1)
    list(reading.battles())
    assert reading.findings().summary[0].startswith("People played 1 battle.")


def test_what_the_computer_chose_before_a_person_took_over_is_not_the_persons():
    record = Record.begin(setup("A Z"))
    for _ in range(3):
        record.apply(EndTurn())
    match = Match(record, {"blue": HUMAN, "amber": HUMAN}, handed_over=True)  # as a review's Play on makes it
    match.stopwatch.decided(3, by_a_person=True)
    playtest.keep_battle(match)
    assert list(playtest.read_battle(*playtest.battles_in(playtest.folder())).observed.decisions) == [3]


def test_the_window_is_told_why_none_of_a_playtest_could_be_read(tmp_path):
    (tmp_path / "battle-1.json").write_text("{")
    job = background.read_playtest(tmp_path, 1)
    while not job.poll().finished:
        time.sleep(0.05)
    assert "battle-1.json" in job.poll().fault
