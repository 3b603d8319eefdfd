"""An order of several steps that the warrior cannot finish."""

import pytest

from game.battle.commands import Move
from tests.arena import written
from tests.soak.visits import is_stuck
from tests.ui.test_battle import at, fight, given
from tests.ui.test_warnings import on_the_board

OWN = written(
    abilities="""
[trap]
when = "foe_arrives"
range = 9
do = [{ give = "pinned" }]

[gust]
when = "foe_arrives"
range = 9
do = [{ push = 1 }]

[drain]
when = "foe_arrives"
range = 9
do = [{ lose = "health", amount = 99 }]
"""
)
LANE = "A . . . . . . . . . Z\nB . . . . . . . . . ."


def ghosts(window):
    return [spot for spot, _sprite in window.scene.marks.standing]


@pytest.mark.parametrize("trigger", ["trap", "gust", "drain"])
def test_the_preview_ends_where_the_warrior_will_and_play_goes_on(window, trigger):
    record = fight(window, LANE, Z=OWN.warrior(trigger))
    window.click(at(window, "I1"))
    window.settle()
    promised, label = ghosts(window), on_the_board(window)
    window.click(at(window, "I1"))
    window.settle()
    (move,) = given(record)
    assert promised == [record.battle.fighters[0].position.hex]
    assert f"{record.battle.board.name(move.target)}: 1 action" in label
    assert "End turn" in window.text()


def test_the_bar_comes_back_when_the_rest_of_a_gesture_is_refused(window):
    record = fight(window, LANE, Z=OWN.warrior("trap"))
    window.scene.flow.gesture([Move(2), Move(4), Move(5)])
    window.settle()
    assert given(record) == [Move(2)] and "End turn" in window.text() and not is_stuck(window)


def test_the_soak_would_notice_an_empty_bar(window):
    fight(window, LANE)
    window.scene.flow.planner = None
    window.scene.refresh()
    assert is_stuck(window)
