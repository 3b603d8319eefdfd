import time

from game.ai.players import LEVELS, commands
from game.battle.commands import EndTurn, TakeHit
from game.battle.events import Rolled
from game.battle.record import Record
from game.content.model import SIDES
from game.saves.match import HUMAN, Match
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
    review = window.open(review_of(window.app, match))
    until(window, lambda: "Luck" in window.text())
    window.press("right", "right", "right", "left")
    assert review.battle.snapshot() == match.record.up_to(2).battle.snapshot()
    window.click("Play on…")
    window.click("As both")
    assert window.scene.conductor.record.history == match.record.history[:3]
    assert window.scene.conductor.hot_seat


def test_playing_a_replay_reaches_the_same_end(window):
    match = finished()
    review = window.open(review_of(window.app, match))
    window.app.change_settings(speed="instant")
    window.press("space")
    until(window, lambda: not review.flow.playing)
    assert review.battle.snapshot() == match.record.battle.snapshot()


def test_a_hint_gives_a_reason_and_the_champion_can_take_a_side_over(window):
    record = Record.begin(DUEL)
    window.open(battle_of(window.app, Match(record, dict.fromkeys(SIDES, HUMAN))))
    window.settle()
    window.press("h")
    until(window, lambda: "chance of winning" in window.app.notice)
    assert len(record.history) == 1
    window.scene.conductor.seat(record.battle.pending.side, "champion")
    window.scene.flow.settle()
    until(window, lambda: len(record.history) > 1)
    assert record.history[1].command == LEVELS["champion"].decide(Record.begin(DUEL).battle)


def test_a_turning_point_tells_its_roll(window):
    match = finished()
    review = window.open(review_of(window.app, match))
    until(window, lambda: review.findings)
    window.click("Turning point")
    (roll,) = (each for each in match.record.history[review.flow.at + 1].events if isinstance(each, Rolled))
    assert (
        "A turning point" in window.text() and f"Its roll: {roll.throw.result.grade.title()}" in window.text()
    )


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
