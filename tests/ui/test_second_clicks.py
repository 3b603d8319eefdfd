"""A click does what a newcomer expects of it, and the label says first what it adds."""

from types import SimpleNamespace

import pytest

from game.battle.commands import (
    ChooseGrade,
    EndTurn,
    PlaceWarrior,
    RemoveWarrior,
    SetPool,
    SetRoller,
    Stabilise,
    Use,
)
from game.battle.events import Scored
from game.ui.battle import recap
from game.ui.battle.glimpses import line_of
from game.ui.battle.panels.survey import is_notable
from tests.arena import Arena, Strike
from tests.ui.test_battle import at, fight, given
from tests.ui.test_misreadings import OPEN, OWN, rings
from tests.ui.test_panels import order
from tests.ui.test_the_fallen import buried
from tests.ui.test_warnings import on_the_board


def test_a_second_click_on_a_ring_carries_the_plan_out(window):
    record = fight(window, OPEN)
    window.click(at(window, "C2"))
    other = max(rings(window))
    window.click(window.scene.stage.view.spot(other))
    assert not given(record)
    window.click(window.scene.stage.view.spot(other))
    window.settle()
    assert [each.target for each in given(record) if each.action == "move"][-1] == other
    assert "strike" in [each.action for each in given(record)]


def test_a_move_onto_an_ally_who_cannot_be_aided_says_why_and_takes_two_clicks(window):
    record = fight(window, "A B . . . . Z")
    order(window, SetPool(1, "stamina", 0))
    window.settle()
    window.click(at(window, "B1"))
    assert record.battle.fighters[0].position.hex == 0
    assert any(words.startswith("B lies here. Aid: ") for words in on_the_board(window))
    window.click(at(window, "B1"))
    window.settle()
    assert record.battle.fighters[0].position.hex == 1


def test_the_body_that_can_be_helped_is_on_top_and_is_the_one_meant(window):
    fight(window, "A . B X Y Z")
    order(window, SetPool(1, "health", 0), PlaceWarrior(2, 2), SetPool(2, "health", 0))
    window.settle()
    assert buried(window) == {2}
    window.move(at(window, "C1"))
    assert {"B", "Click twice to Move, then Aid"} <= {*on_the_board(window)}


@pytest.mark.parametrize(
    ("board", "ally", "why"),
    [("A . . . . B . . Z", "F1", "Too far"), (". . . . .\n A # B . .\n. . . . Z", "C2", "Out of sight")],
)
def test_a_move_that_is_added_is_told_with_its_reason(window, board, ally, why):
    fight(window, board, A=OWN.warrior("command"))
    window.click("Command")
    window.move(at(window, ally))
    assert any(words.startswith(f"{why}: first a Move to ") for words in on_the_board(window))


@pytest.mark.parametrize(("action", "near"), [("brace", "1 hex"), ("overwatch", "6 hexes")])
def test_a_watch_is_for_a_foe_who_ends_a_move(action, near):
    arena = Arena("A . . Z", A=OWN.warrior(action))
    assert f"who ends a Move within {near}" in line_of(arena, arena.A, arena.action(arena.A, action), 0)


def test_one_who_hit_is_not_also_said_to_have_missed(window):
    record = fight(window, "A Z", oppose_cost=0)
    order(window, SetRoller("blue", "referee"), Strike(1), ChooseGrade("failure"))
    order(window, Strike(1), ChooseGrade("full"))
    told = recap.changes(record.battle, record.history)[1]
    assert "from A" in told and "missed" not in told


def test_a_state_is_news_though_no_gauge_moves(window):
    record = fight(window, "A Y Z")
    order(window, SetPool(1, "health", 0), Stabilise(1))
    assert recap.changes(record.battle, record.history[-1:]) == {1: "Stable"}
    order(window, RemoveWarrior(1))
    assert list(recap.changes(record.battle, record.history[-1:])) == [1]


def test_the_recap_has_the_latest_score_of_each_side():
    entries = [SimpleNamespace(events=[Scored("amber", points)]) for points in (1, 2)]
    assert recap.scores(entries) == ["Amber holds the ground, and has 2 points."]


def test_pointing_at_the_ground_leaves_the_recap_on_show(window):
    fight(window, "A ~ . . Z", amber="veteran", Z=OWN.warrior("glare"))
    order(window, EndTurn())
    for command in (Use("glare", 0), EndTurn(), EndTurn()):
        if not window.scene.flow.planner:
            window.scene.flow.computer_command(command)
            window.scene.flow.skip()
    window.frame()
    window.move(at(window, "B1"))
    assert "SINCE YOUR LAST CHOICE" in window.text()
    assert window.scene.aim.cursor == 1 and is_notable(window.scene.battle, 1)
