import re
import time
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game.ai.hints import Hint
from game.ai.players import LEVELS, commands
from game.ai.review import review
from game.battle.commands import EndTurn, SetPool, TakeHit, Use
from game.battle.events import Rolled
from game.battle.record import Record
from game.content.model import SIDES
from game.narration.story import Story
from game.saves import seating
from game.saves.match import HUMAN, Match
from game.ui.review.accounts import account, ledger
from game.ui.screens.starting import battle_of, review_of
from tests.arena import Parry, Strike, setup, warrior
from tests.ui.test_battle import fight

DUEL = setup("A . Z", rounds=4, seed=1, A=warrior(melee=3), Z=warrior(melee=3))


def until(window, done):
    """The thinker has a process of its own, so this waits in real time."""
    for _ in range(3000):
        window.frame(seconds=0.05)
        if done():
            return
        time.sleep(0.01)
    raise AssertionError(window.text())


def finished():
    record = Record.begin(DUEL)
    for command in commands(record.battle, dict.fromkeys(SIDES, LEVELS["veteran"].decide)):
        record.apply(command)
    return Match(record, {"blue": HUMAN, "amber": "veteran"})


def test_a_replay_is_scrubbed_weighed_and_played_on_from(window):
    match = finished()
    scene = window.open(review_of(window.app, match))
    until(window, lambda: "Luck" in window.text())
    window.press("right", "right", "right", "left")
    assert scene.battle.snapshot() == match.record.up_to(2).battle.snapshot()
    window.click("Play on…")
    window.click("As both")
    assert window.scene.conductor.record.history == match.record.history[:3]
    assert window.scene.conductor.hot_seat


def test_playing_a_replay_reaches_the_same_end(window):
    match = finished()
    scene = window.open(review_of(window.app, match))
    window.app.change_settings(speed="instant")
    window.press("space")
    until(window, lambda: not scene.flow.playing)
    assert scene.battle.snapshot() == match.record.battle.snapshot()


def test_a_hint_gives_a_reason_and_the_champion_can_take_a_side_over(window):
    record = Record.begin(DUEL)
    window.open(battle_of(window.app, Match(record, dict.fromkeys(SIDES, HUMAN))))
    window.settle()
    window.press("h")
    until(window, lambda: "chance of winning" in window.app.notice)
    assert len(record.history) == 1
    window.scene.conductor.match.seats[record.battle.pending.side] = "champion"
    window.scene.flow.settle()
    until(window, lambda: len(record.history) > 1)
    assert record.history[1].command == LEVELS["champion"].decide(Record.begin(DUEL).battle)


def test_a_slow_hint_is_asked_for_once_and_said_to_be_coming_until_it_comes(window):
    record, asked, answers = fight(window), [], []
    window.app.thinker = SimpleNamespace(
        hint=asked.append, answer=lambda: answers.pop() if answers else None, close=lambda: None
    )
    window.press("h", "h")
    for _ in range(10):
        assert window.app.notice == "The champion is thinking…"
        window.frame(seconds=1)
    assert len(asked) == 1
    answers.append(Hint(command=Parry(), reason="braces", who=None, outlook=0.5))
    window.frame()
    assert "chance of winning" in window.app.notice
    window.frame(seconds=20)
    assert not window.app.notice and len(record.history) == 1


def test_a_large_battles_luck_comes_from_the_thinker_even_after_a_review(window, monkeypatch):
    window.open(battle_of(window.app, finished()))
    window.settle()
    told, workers = window.text(), Mock()
    monkeypatch.setattr("game.ui.battle.conductor.FEW_WARRIORS", 0)
    monkeypatch.setattr(window.app, "thinker", workers)
    workers.answer.return_value = None
    window.open(battle_of(window.app, finished()))
    until(window, lambda: "Review" in window.text())
    window.frame(seconds=1)
    assert window.text() != told
    window.click("Review")
    window.app.close(window.scene)
    workers.answer.side_effect = workers.work_out.call_args.args[0]
    window.settle()
    assert window.text() == told


def test_the_result_and_the_review_tell_the_same_luck(window):
    window.open(battle_of(window.app, finished()))
    window.settle()
    told = window.text().partition("Luck and choices")[2]
    points, side = int(re.search(r"(\d+)%", told)[1]), re.search("Blue|Amber", told)[0]
    blue = f"+{points}" if side == "Blue" else f"−{points}"
    window.click("Review")
    until(window, lambda: window.scene.findings)
    assert f"Luck {blue} " in window.text()
    window.click("Turning point")
    assert "A turning point" in window.text()


def number(text):
    return int(text.replace("−", "-"))


@pytest.mark.parametrize(("ruleset", "seed"), [("exchange", 1), ("exchange", 2), ("ratio", 3), ("table", 4)])
def test_every_play_names_its_roller_and_its_parts_add_up_to_its_swing(ruleset, seed):
    fighter = warrior(melee=5)
    record = Record.begin(setup("A . Z", ruleset=ruleset, rounds=4, seed=seed, A=fighter, Z=fighter))
    for command in commands(
        record.battle, {"blue": LEVELS["recruit"].decide, "amber": LEVELS["veteran"].decide}
    ):
        record.apply(command)
    battle, log = record.battle, Story(record.battle, record.events()).log
    found, answered = review(battle.setup, [entry.command for entry in record.history[1:]]), 0
    for play in found.plays:
        events = [event for entry in record.history[play.start + 1 : play.end + 1] for event in entry.events]
        told = account(play, events, log, battle, "amber")
        if isinstance(act := play.moments[0].command, Use) and act.target >= 0:
            answered += 1
            roller = next(each.check.actor for each in events if isinstance(each, Rolled))
            assert f"{battle.name(roller)}’s roll" in told.deed
            assert f"{battle.name(act.target)}’s roll:" not in told.deed
        was, *now = map(int, re.findall(r"(\d+)%", told.swing))
        assert [was + sum(map(number, re.findall(r"[+−]\d+", told.swing)))] == (now or [was])
    *parts, whole = (number(figure) for _term, figure in ledger(found, "amber"))
    assert answered and sum(parts) == whole


def test_a_better_move_is_told_with_what_it_was_for_and_is_drawn(window):
    record = Record.begin(setup("A . . Z", rounds=1, A=warrior(melee=9), Z=warrior(health=3)))
    while record.battle.pending:
        record.apply(EndTurn())
    scene = window.open(review_of(window.app, Match(record, dict.fromkeys(SIDES, HUMAN))))
    until(window, lambda: scene.findings)
    scene.flow.seek([each.who for each in scene.findings.moments].index(0))
    window.frame()
    assert "Move to C1, then Strike" in " ".join(window.text().split())
    assert [path for path, _colour in scene.marks.arrows] == [(0, 1, 2), (2, 3)]


def test_playing_on_keeps_the_opponent_that_had_that_side(window):
    window.open(review_of(window.app, Match(finished().record, {"blue": "veteran", "amber": "recruit"})))
    window.click("Play on…")
    window.click("As blue")
    assert window.scene.conductor.match.seats == {"blue": HUMAN, "amber": "recruit"}


def test_enter_follows_a_hint_that_has_no_target_until_something_else_is_pointed_at(window):
    record = fight(window)
    window.scene.aim.adopt(Parry())
    window.press("return")
    assert [entry.command for entry in record.history[1:]] == [Parry()]
    window.settle()
    window.scene.aim.adopt(EndTurn())
    window.press("up", "return")
    assert EndTurn() not in [entry.command for entry in record.history]


def test_enter_follows_a_hint_to_take_the_hit(window):
    record = fight(window, "A Z", amber=HUMAN)
    window.scene.flow.order(Strike(1))
    window.settle()
    window.scene.aim.adopt(TakeHit())
    window.press("return")
    assert record.history[-1].command == TakeHit()


def test_a_ruling_is_not_put_down_to_the_person_whose_turn_it_was(window):
    match = Match(Record.begin(DUEL), dict.fromkeys(SIDES, HUMAN))
    seating.share_out(match, 2)
    match.record.apply(SetPool(0, "health", 6))
    match.record.apply(EndTurn())
    scene = window.open(review_of(window.app, match))
    until(window, lambda: scene.findings)
    assert "Ruling" in window.text() and not re.search(r"Player \d:", window.text())
    window.press("right")
    window.settle()
    assert re.search(r"Player \d:", window.text())
