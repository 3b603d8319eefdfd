"""Whatever ends says when, wherever it is offered or borne; and it does end then."""

import pytest

from game.battle.commands import EndTurn, Use
from game.ui.battle.conditions import conditions
from game.ui.battle.foresight import foresight
from game.ui.battle.glimpses import line_of
from game.ui.battle.planner import Planner
from tests.arena import Arena, Cast, caster, written
from tests.ui.test_battle import at, fight
from tests.ui.test_panels import order
from tests.ui.test_warnings import on_the_board

OWN = written(
    abilities="""
[dare]
target = "foe"
range = 3
do = [{ give = "challenged" }]

[long_dare]
base = "dare"
do = [{ give = "challenged", rounds = 3 }]

[endless_dare]
base = "dare"
do = [{ give = "challenged", rounds = 50 }]

[stun]
base = "dare"
do = [{ give = "dazed" }]

[snare]
when = "foe_arrives"
range = 1
once_a_turn = true
do = [{ give = "pinned" }]

[kindle]
target = "hex"
range = 3
do = [{ terrain = "fire", rounds = 2 }]
"""
)


def riders(arena, act):
    return [each.in_full for each in foresight(arena, arena.forecast(act)).column(None).headline.riders]


def line(arena, action):
    return line_of(arena, arena.A, arena.action(arena.A, action), 0)


@pytest.mark.parametrize(
    ("action", "name", "time"),
    [
        ("dare", "Challenged", "until round\xa02 ends"),
        ("long_dare", "Challenged", "until round\xa04 ends"),
        ("endless_dare", "Challenged", "for the rest of the battle"),
        ("stun", "Dazed", "until its next turn"),
    ],
)
def test_the_tip_the_forecast_and_the_bearer_give_one_time(action, name, time):
    arena = Arena("A . Z", A=OWN.warrior(action))
    assert line(arena, action).endswith(f"{name} lasts {time}.")
    assert riders(arena, Use(action, 1)) == [f"{name} {time}"]
    arena.do(Use(action, 1))
    assert [each.title for each in conditions(arena, arena.Z)] == [f"{name} {time}"]


def test_it_is_there_to_the_end_of_the_round_that_was_named_and_no_longer():
    arena, rounds = Arena("A . Z", A=OWN.warrior("long_dare")), set()
    arena.do(Use("long_dare", 1))
    while conditions(arena, arena.Z):
        rounds.add(arena.round)
        arena.do(EndTurn())
    assert (rounds, arena.round) == ({1, 2, 3, 4}, 5)


def test_new_ground_says_when_it_goes():
    arena = Arena("A . Z", A=OWN.warrior("kindle"))
    assert line(arena, "kindle").endswith("Fire lasts until round\xa03 ends.")
    assert riders(arena, Use("kindle", 1)) == ["Fire on 1\xa0hex until round\xa03 ends"]


def test_so_does_what_a_move_walks_into():
    arena = Arena("A . Z", Z=OWN.warrior("snare"))
    (hazard,) = Planner(arena, arena.A).plan(1).hazards
    assert hazard.words == "Sets off Z’s Snare: Pinned until round\xa02 ends"


def test_what_is_summoned_says_when_it_goes():
    arena = Arena("A . . . Z", A=caster())
    arena.roll("full", Cast(1, spell="illusion"))
    phantom = arena.fighters[-1]
    (title,) = [each.title for each in conditions(arena, phantom)]
    while phantom.status.present:
        last = arena.round
        arena.do(EndTurn())
    assert title == f"Summoned until round\xa0{last} ends"


def test_the_label_the_card_and_the_portrait_have_it(window):
    fight(window, "A . Z", A=OWN.warrior("dare"))
    window.click("Dare")
    window.move(at(window, "C1"))
    assert "Challenged until round 2 ends" in window.text()
    assert "until round\xa02 ends" in on_the_board(window)
    order(window, Use("dare", 1))
    tips = [
        each.tip[1] for each in window.app.page_of(window.scene).controls if each.tip and each.tip[0] == "Z"
    ]
    assert tips and all("Challenged until round\xa02 ends" in each for each in tips)
