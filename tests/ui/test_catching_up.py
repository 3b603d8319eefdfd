"""What the screen says, and keeps in its place, so that a player can follow from one decision to the next."""

import pytest

from game.art.diorama import rocks, timber
from game.art.diorama.stamps import render
from game.battle.commands import ChooseGrade, EndTurn, Oppose, SetActions, SetRoller, Use
from game.narration.upshots import upshot_of
from game.ui.battle import recap
from game.ui.battle.panels.action_bar import MORE
from tests.arena import Arena, Strike, written
from tests.ui.test_battle import at, fight
from tests.ui.test_panels import order
from tests.ui.test_warnings import on_the_board

OWN = written(
    abilities="""
[sting]
target = "foe"
range = 5
do = [{ lose = "health", amount = 4 }]

[fluster]
target = "foe"
do = [{ actions = -1 }]

[heave]
target = "foe"
do = [{ push = 2 }, { give = "marked" }]

[quake]
target = "hex"
range = 4
area = "burst"
announced = true
do = [{ lose = "health", amount = 3 }]

[trip]
do = [{ give = "prone" }]
"""
)


@pytest.mark.parametrize(("health", "loss"), [(9, 4), (3, 3)])
def test_a_forecast_counts_no_loss_past_what_there_is_to_lose(health, loss):
    arena = Arena("A Z", A=OWN.warrior("sting"))
    arena.wear(arena.Z, health=health)
    assert upshot_of(arena, arena.forecast(Use("sting", 1))[0]).losses(1, acts=False) == {"health": loss}


def test_a_turn_opens_with_the_sum_of_what_the_computer_did(window):
    fight(window, "A . Z", amber="veteran", Z=OWN.warrior("sting"))
    order(window, EndTurn())
    for command in (Use("sting", 0), Use("sting", 0), EndTurn(), EndTurn()):
        if not window.scene.flow.planner:  # Z may also be first in the next round
            window.scene.flow.computer_command(command)
            window.scene.flow.skip()
    window.frame()
    lost = 20 - window.scene.battle.fighters[0].health.points
    assert lost >= 8 and "SINCE YOUR LAST CHOICE" in window.text() and f"−{lost} Health" in window.text()


def test_the_recap_has_misses_pushes_conditions_and_what_is_announced(window):
    record = fight(window, "A Z . . .", A=OWN.warrior("heave", "quake"), oppose_cost=0)
    order(window, SetRoller("blue", "referee"), SetActions(0, 5), Strike(1), ChooseGrade("failure"))
    order(window, Use("heave", 1), Use("quake", 3))
    told = recap.changes(record.battle, record.history)
    assert list(told) == [0, 1] and told[0].startswith("announces Quake")
    assert told[1] == "pushed to\xa0D1 by Heave, now Marked, missed by A"


@pytest.mark.parametrize("count", range(5))
def test_more_never_opens_to_a_single_button(window, count):
    fight(window, "A Z", A=OWN.warrior(*["sting", "fluster", "heave", "trip"][:count]), parry_bonus=2)
    slots = window.scene.flow.planner.slots
    options = [each.option for each in window.app.page_of(window.scene).controls]
    hidden = [slot for slot in slots if slot not in options]
    assert len(hidden) != 1 and bool(hidden) == (MORE in options)


def test_a_warrior_who_opposed_is_told_where_its_action_went(window):
    window.app.change_settings(always_ask=True)
    fight(window, "A Z")
    order(window, SetRoller("blue", "referee"), Strike(1), Oppose(), ChooseGrade("partial"), EndTurn())
    window.settle()
    assert "Z spent 1 action defending" in on_the_board(window)


def test_a_defender_is_told_whose_ability_took_an_action(window):
    window.app.change_settings(always_ask=True)
    fight(window, "A Z", A=OWN.warrior("fluster"))
    order(window, Use("fluster", 1), Strike(1))
    window.settle()
    assert "A’s Fluster cost Z 1 action" in window.text() and "spent" not in window.text()


def test_a_warrior_can_be_read_while_an_answer_is_awaited(window):
    window.app.change_settings(always_ask=True)
    fight(window, "A Z", A=OWN.warrior("trip"))
    order(window, Use("trip"), Strike(1))
    window.settle()
    assert "Prone" not in window.text()
    window.move(at(window, "A1"))
    window.frame()
    assert "Prone" in window.text()


def test_buttons_keep_their_places_as_an_action_comes_and_goes(window):
    def places():
        window.settle()
        return {
            words: rect for words, rect in window.words() if words in ("Move", "Strike", "Shove", "Taunt")
        }

    fight(window, "A Z", A=OWN.warrior("trip"))
    before = places()
    order(window, Use("trip"))
    assert before and places() == before


@pytest.mark.parametrize("variant", range(2))
def test_a_barricade_and_rubble_have_bare_ground_to_stand_on(variant):
    for drawing in (timber.stores(variant) + timber.stockade(variant), rocks.rubble(variant, False)):
        image, (x, y) = render(drawing, 1, 1)
        middle = [
            image.get_at((x + across, y + down)).a for across in range(-14, 15) for down in range(-16, 1)
        ]
        assert sum(alpha > 128 for alpha in middle) < len(middle) / 12
