"""What the board and the prompts promise is what then happens."""

from game.art import markings
from game.battle.commands import EndTurn, Move, Oppose, SetActions, SetPool, TakeHit, Use
from game.battle.events import Rolled
from game.battle.threat import watched_by
from game.dice.sources import Faces
from game.ui.battle import recap
from game.ui.battle.bodies import bodies
from game.ui.battle.conditions import conditions
from game.ui.battle.foresight import foresight
from game.ui.battle.instincts import natural
from game.ui.battle.stage import piece_of
from game.ui.battle.tray import Tray
from tests.arena import BOW, Arena, Strike, warrior, written
from tests.ui.test_battle import at, fight
from tests.ui.test_panels import order
from tests.ui.test_warnings import on_the_board

OWN = written(
    abilities="""
[sweep]
target = "hex"
range = 9
area = "burst"
catches = "foes"
announced = true
do = [{ lose = "health", amount = 3 }]

[snap_shot]
when = "foe_arrives"
range = 4
uses = 1
do = [{ use = "shoot" }]

[stand_ready]
do = [{ give = "braced" }]

[call_out]
target = "foe"
range = 9
do = [{ give = "challenged" }]

[hew]
target = "foe"
do = [{ lose = "health", amount = 5 }]

[jab]
target = "foe"
range = 9
once_a_turn = true
do = [{ lose = "health", amount = 4 }]

[smite]
base = "jab"
do = [{ lose = "health", amount = 7 }]
"""
)


def test_a_push_whose_length_varies_says_so():
    arena = Arena("A Z . . . . . .")
    told = foresight(arena, arena.forecast(Use("shove", 1))).column(TakeHit()).headline
    assert "Pushed\xa01–2" in [each.text for each in told.riders]


def test_an_announced_area_is_not_red_under_one_whom_it_spares(window):
    fight(window, "A . B . Z\n . . . . .", A=OWN.warrior("sweep"))
    order(window, Use("sweep", 3))
    red = markings.wash(window.scene.stage.view.shape, markings.DOOM, 0.5)
    washed = {spot for spot, sprites in window.scene.marks.flat.items() if red in sprites}
    assert {3, 4} <= washed and 2 not in washed


def test_an_archer_does_not_watch_the_hexes_where_a_foe_would_engage_it():
    arena = Arena("A . . . Z", Z=OWN.warrior("snap_shot", bow=BOW))
    assert [watched_by(arena.world, arena.Z) >> spot & 1 for spot in (1, 2, 3)] == [1, 1, 0]


def test_the_log_says_when_a_watch_came_to_nothing(window):
    fight(window, "A . . Z", Z=OWN.warrior("snap_shot", bow=BOW))
    order(window, Move(2), EndTurn())
    assert "Z’s Snap Shot is set off, but Z cannot act on it." in window.scene.conductor.log.as_text()


def test_the_label_says_what_a_reaction_would_cost(window):
    fight(window, "A . . . Z", Z=OWN.warrior("snap_shot", bow=BOW))
    window.move(at(window, "B1"))
    mean = window.scene.aim.plan.danger.split("A loses ")[1].split()[0]
    assert f"Reaction from Z: −{mean}\xa0Health" in on_the_board(window)


def test_a_watch_that_is_spent_has_no_badge():
    arena = Arena("A . Z", A=OWN.warrior("stand_ready"))
    arena.do(Use("stand_ready"))
    arena.do(EndTurn())
    assert piece_of(arena.A, 1).badges == ("braced",)
    with arena.having_walked([1]):
        assert not piece_of(arena.A, 1).badges
        assert "Braced" not in [each.name for each in conditions(arena, arena.A)]


def test_the_defender_is_told_of_the_blows_to_come_and_of_its_guard(window):
    window.app.change_settings(always_ask=True)
    fight(window, "A Z")
    order(window, SetPool(1, "health", 3), Strike(1))
    text = window.text()
    assert "A has 2 more actions after this. Oppose now, and opposing it again is free." in text
    assert text.count("Z has 3 Health now; falls at 0") == 1 and "left; falls" not in text


def test_the_last_blow_of_a_turn_has_no_such_warning(window):
    window.app.change_settings(always_ask=True)
    fight(window, "A Z")
    order(window, SetActions(0, 1), Strike(1))
    assert Oppose() in window.scene.battle.legal()
    assert "after this" not in window.text() and "Oppose now" not in window.text()


def test_a_hex_is_priced_by_the_worst_of_the_foes_in_reach(window):
    far = "A . . . . . . . . . . . . . Y\n. . . . . . . . . . . . . . Z"
    fight(window, far, Y=OWN.warrior("jab"), Z=OWN.warrior("smite"))
    window.move(at(window, "B1"))
    assert "2 foes can reach B1; the strongest alone averages 7 of your 20 Health" in " ".join(
        on_the_board(window)
    )


def test_what_was_missed_says_who_did_it(window):
    record = fight(window, "A Z", A=OWN.warrior("hew"))
    order(window, Use("hew", 1))
    assert recap.changes(record.battle, record.history[-1:]) == {1: "−5\xa0Health from A"}


def test_pointing_at_a_warrior_explains_its_states(window):
    fight(window, "A B Z", B=warrior(health=20))
    order(window, SetPool(1, "health", 1))
    window.move(at(window, "B1"))
    assert "Health is down to" in window.text() and "An able foe is alongside" in window.text()


def test_a_message_keeps_off_the_warriors(window):
    fight(window, "\n".join([". . A . . Z . . . ."] + [". . . . . . . . . ."] * 9))
    window.app.notify("A short message")
    window.frame()
    scene = window.scene
    place = window.app.page_of(scene).rect(scene.notice_room)
    usual = window.app.page_of(scene).rect(scene.notice_room.move_to(midtop=scene.notice_home.midtop))
    assert usual.collidelist(bodies(scene.stage)) >= 0 and place.collidelist(bodies(scene.stage)) < 0


def test_a_condition_is_not_suggested_for_a_foe_who_has_it():
    arena = Arena("A . . Z", A=OWN.warrior("call_out"))
    assert "call_out" in [each.id for each in natural(arena.A, arena.Z)]
    arena.do(Use("call_out", 1))
    assert "call_out" not in [each.id for each in natural(arena.A, arena.Z)]


def test_the_last_roll_says_why_two_tens_came_to_nothing(window):
    fight(window, "A Z", amber="random")
    window.scene.conductor.die = Faces([10, 10]).roll
    order(window, Strike(1))
    assert "double 0 counts 0" in window.text()
    (rolled,) = [each for each in window.scene.conductor.record.events() if isinstance(each, Rolled)]
    assert [each.label for each in Tray(rolled, "blue").dice()] == ["0", "0"]
    assert "takes the hit" not in window.text()
