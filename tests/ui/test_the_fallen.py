"""Those who are down can be found and are not taken for dead; and the danger of joining them is not understated."""

import pytest

from game.art import markings
from game.battle.commands import EndTurn, Move, PlaceWarrior, SetPool
from game.battle.events import Acted, TurnBegan
from game.narration.upshots import fallen_in
from game.narration.words import percent
from game.ui.battle import recap
from game.ui.battle.perils import Perils
from game.ui.battle.planner import Planner
from game.ui.kit.page import Page
from tests.arena import BOW, Arena
from tests.ui.test_battle import at, fight
from tests.ui.test_exact_words import OWN
from tests.ui.test_panels import order


def heap(window):
    """B has collapsed on C1, where X is dying."""
    fight(window, "A . B X Y Z")
    order(window, SetPool(1, "stamina", 0), PlaceWarrior(2, 2), SetPool(2, "health", 0))
    window.settle()


def portrait(window, name):
    controls = window.app.page_of(window.scene).controls
    return next(each for each in controls if each.tip and each.tip[0] == name and each.option)


def buried(window):
    """The bodies that are not drawn."""
    window.settle()
    return {who for who, each in window.scene.stage.view._cast._members.items() if each.dress.buried}


def test_pointing_at_a_heap_means_the_body_that_is_drawn(window):
    fight(window, "A . B X Y Z")
    order(window, SetPool(2, "health", 0), PlaceWarrior(3, 3), SetPool(3, "health", 0))
    window.settle()
    (hidden,) = buried(window)
    window.move(at(window, "D1"))
    assert buried(window) == {hidden} and {window.scene.aim.warrior, hidden} == {2, 3}
    assert f"{window.scene.battle.name(hidden)} lies here too." in window.text()


def test_the_recap_says_where_one_went_before_it_fell(window):
    fight(window, "A . B X Y Z")
    order(window, Move(1), SetPool(0, "health", 0))
    told = recap.changes(window.scene.battle, window.scene.conductor.record.history)
    assert told[0].startswith("moved to\xa0B1")


def test_the_recap_has_the_turns_in_which_nothing_was_done():
    events = [
        *(TurnBegan(0, 0), TurnBegan(1, 3), Acted(1, EndTurn())),
        *(TurnBegan(2, 3), Acted(2, Move(1)), TurnBegan(3, 0)),
    ]
    assert recap.idle(events) == {0: "lost its turn (no actions left)", 1: "passed its turn"}


def test_pointing_at_a_portrait_brings_its_body_to_the_top(window):
    heap(window)
    control = portrait(window, "X")
    assert "It lies on C1." in control.tip[1] and "action" not in control.tip[1]
    window.move(control.rect.center)
    window.settle()
    assert window.scene.marks.lit == {2} and buried(window) == {1}


def test_the_dying_have_no_skull_and_are_said_to_be_able_to_get_up(window, monkeypatch):
    icons, icon = set(), Page.icon
    heap(window)
    monkeypatch.setattr(
        Page, "icon", lambda page, name, *given, **more: icons.add(name) or icon(page, name, *given, **more)
    )
    window.scene.refresh()
    window.settle()
    assert "dying" in icons and "felled" not in icons
    tip = portrait(window, "X").tip[1]
    assert "put it back on its feet" in tip and "CON" not in tip


def test_one_who_got_up_is_the_first_news(window):
    fight(window, "A . B X Y Z")
    order(window, SetPool(2, "health", 0), SetPool(1, "health", 0), SetPool(2, "health", 1))
    window.settle()
    told = recap.changes(window.scene.battle, window.scene.conductor.record.history)
    assert list(told)[:2] == [2, 1] and told[2].startswith("gets up")


def test_a_fall_on_the_way_is_in_the_headline():
    arena = Arena("A . . Y . Z", Z=OWN.warrior("snap_shot", bow=BOW))
    arena.wear(arena.A, health=1)
    planner = Planner(arena, arena.A)
    plan = planner.plan(arena.at("D1"))
    shot = arena.forecast(plan.commands[0])[0]
    on_the_way = sum(
        each.chance
        for each in shot.outcomes
        if 0 in fallen_in(arena.foresee(each.consequences + each.reactions))
    )
    there = max(each.upshot.fall_of(0) for each in plan.foreseen.columns)
    risk = plan.foreseen.for_actor(None).risk
    assert on_the_way > 0.2 and risk.detail == "at least"
    assert risk.value == percent(on_the_way + (1 - on_the_way) * there, 0)


@pytest.mark.parametrize("pool", ["health", "stamina", "resolve"])
def test_the_worst_that_a_foe_can_do_is_to_the_pool_that_is_nearly_empty(pool):
    arena = Arena("A . Z")
    arena.wear(arena.A, **{pool: 2})
    danger = Perils(arena).danger(1)
    assert (danger.pool, danger.left) == (pool, 2) and danger.share > 1


def test_the_outline_of_a_move_leaves_out_an_ally_whom_a_click_would_aid(window):
    fight(window, "A B . . . . Z")
    order(window, SetPool(1, "health", 0))
    window.settle()
    view, flat = window.scene.stage.view, window.scene.marks.flat
    wash = markings.wash(view.shape, "#ffffff", 0.16)
    assert wash in flat[2] and wash not in flat[1]
    assert markings.ring(view.shape, "friend", False) in flat[1]
    window.click("Move")
    window.settle()
    assert markings.wash(view.shape, "#ffffff", 0.16) in window.scene.marks.flat[1]
