"""What a newcomer must be told before acting, and after: its own danger, the way there, and what to press."""

from game.battle.commands import (
    AnswerWith,
    EndTurn,
    Move,
    Oppose,
    PlaceWarrior,
    RollOn,
    SetPool,
    SetRoller,
    Use,
)
from game.narration.formulas import Reading
from game.narration.gists import condition_gist
from game.narration.refusals import refusal_text
from game.ui.battle.approaches import Approaches
from game.ui.battle.foresight import foresight
from game.ui.battle.planner import Planner
from game.ui.battle.slots import Slot
from game.ui.battle.tray import Tray
from tests.arena import SPEAR, Arena, Strike, warrior, written
from tests.ui.test_battle import at, fight, given
from tests.ui.test_panels import order

OWN = written(
    abilities="""
[spite]
when = "answer"
do = [{ lose = "health", amount = 4 }]

[tripwire]
when = "foe_arrives"
range = 1
uses = 1
do = [{ lose = "health", amount = 2 }]

[doom]
target = "hex"
range = 9
area = "burst"
catches = "foes"
announced = true
do = [{ lose = "health", amount = 3 }]

[slay]
target = "foe"
do = [{ lose = "health", amount = 40 }]

[rooted]
when = "always"
ignores = ["pushes"]

[last_gasp]
when = "answer"
defence_bonus = -20
do = [{ lose = "health", amount = 1 }]
"""
)


def on_the_board(window):
    """The words of the label that hangs by a hex."""
    window.scene.touch_up()
    window._words.clear()
    window.frame()
    (label,) = window.scene._labels.places
    return [words for (_image, corner), words in window._words.items() if label.collidepoint(corner)]


def test_the_headline_is_of_the_answer_that_is_best_for_the_defender():
    def expected(answer):
        arena = Arena("A Z", Z=OWN.warrior(answer, melee=4))
        return foresight(arena, arena.forecast(Strike(1))).column(None).answer

    assert (expected("spite"), expected("last_gasp")) == (AnswerWith("spite", 1), Oppose())


def test_a_fall_of_ones_own_is_told_though_it_comes_of_an_answer_that_is_not_expected():
    arena = Arena("A Z", Z=OWN.warrior("last_gasp", melee=4), backfire=False, low_penalty=0)
    arena.wear(arena.A, health=1)
    foreseen = foresight(arena, arena.forecast(Strike(1)))._replace(expected=Oppose())
    assert foreseen.for_actor(None).risk[1:4] == ("100%", "to fall yourself", "against Last Gasp")
    assert foreseen.for_actor(Oppose()).risk is None


def test_the_card_and_the_label_both_tell_of_a_fall_of_ones_own(window):
    fight(window, "A Z", Z=OWN.warrior("spite"))
    window.move(at(window, "B1"))
    assert "yourself" not in window.text()
    order(window, SetPool(0, "health", 4))
    window.move(at(window, "B1"))
    assert "100% to fall yourself against Spite" in window.text()
    assert "100% to fall yourself" in on_the_board(window)


RING = """
. . . . . . .
 . . . . . . .
A . . . Z . .
 . . . . . . .
. . . . . . .
"""


def suggested(arena, start=None):
    planner = Planner(arena, arena.A)
    planner.approach = start and arena.at(start)
    return planner.plan(arena.Z.position.hex)


def test_the_way_to_a_foe_keeps_clear_of_a_trap_and_says_whose_it_is_where_it_does_not():
    arena = Arena(RING.replace(" . . . . . . .\nA", " . . Y . . . .\nA"), Y=OWN.warrior("tripwire"))
    plan = suggested(arena)
    assert arena.board.distance(plan.way.stops[-1], arena.Y.position.hex) > 1 and not plan.hazards
    assert [each.words for each in suggested(arena, "D3").hazards] == ["Sets off Y’s Tripwire: −2\xa0Health"]


def test_the_way_to_a_foe_keeps_clear_of_an_announced_blow():
    arena = Arena(RING, Z=OWN.warrior("doom"))
    assert suggested(arena).way.stops == (arena.at("D3"),)
    arena.skip_to(arena.Z)
    arena.do(Use("doom", arena.at("C3")))
    arena.skip_to(arena.A)
    assert arena.board.distance(suggested(arena).way.stops[-1], arena.at("C3")) > 1
    assert [each.words for each in suggested(arena, "D3").hazards] == [
        "As Z’s next turn starts, its Doom hits D3: −3\xa0Health"
    ]


def test_what_cannot_be_avoided_is_on_the_label_with_what_to_press(window):
    record = fight(window, "A . . Z", Z=OWN.warrior("tripwire"))
    warning = "Sets off Z’s Tripwire: −2\xa0Health"
    window.move(at(window, "D1"))
    assert {"Click twice to Move, then Strike", warning} <= {*on_the_board(window)}
    window.click(at(window, "D1"))
    assert "Click again to Move, then Strike" in on_the_board(window)
    window.press("tab")
    assert "Press Enter to Move, then Strike" in on_the_board(window)
    window.press("escape")
    window.move(at(window, "C1"))
    assert {"Click twice to Move", warning} <= set(on_the_board(window))
    window.click(at(window, "C1"))
    assert "Click again to Move" in on_the_board(window) and not given(record)
    window.click(at(window, "C1"))
    assert [each.action for each in given(record)] == ["move"]


def test_a_spear_that_could_fall_to_a_counterblow_is_kept_out_of_reach():
    def suggested(health):
        arena = Arena("A . . Z", A=warrior(weapon=SPEAR))
        arena.wear(arena.A, health=health)
        return Approaches(arena, arena.A).best(arena.action(arena.A, "strike"), arena.Z.number)[0]

    assert (suggested(20), suggested(1)) == (2, 1)


def test_a_shove_at_one_who_cannot_be_pushed_says_so(window):
    fight(window, "A Z .", Z=OWN.warrior("rooted"))
    window.press("3")
    window.move(at(window, "B1"))
    assert "Z cannot be pushed or pulled." in window.text()


def test_the_buttons_keep_their_places_whatever_can_be_done(window):
    def buttons():
        controls = window.app.page_of(window.scene).controls
        return [(each.option, each.rect) for each in controls if isinstance(each.option, Slot | str)]

    fight(window, "A" + " ." * 12 + " Z", A=warrior(hero_points=1))
    before, named = buttons(), window.scene.battle.board.named
    order(window, Move(named("D1")))
    assert buttons() == before
    order(window, PlaceWarrior(1, named("E1")), EndTurn(), EndTurn())
    assert window.scene.battle.actor.number == 0 and buttons() == before


def test_the_corner_says_who_fell_though_the_turn_has_passed(window):
    fight(window, "A Y . Z", "table", A=OWN.warrior("slay"))
    order(window, Use("slay", 1))
    window.press("space")
    window.settle()
    window.move((2, 300))
    assert "Y is Dying." in " ".join(window.text().split())


def test_a_challenge_says_against_whom_it_does_not_count():
    book = Arena("A Z", A=OWN.warrior("challenge")).world.book
    words = condition_gist(book.conditions["challenged"], None, Reading.under(book))
    assert words == "−4 to physical rolls except against the Defiant"


def test_a_wrong_target_is_told_what_the_right_one_is():
    arena = Arena("A B Z")
    assert refusal_text(arena, arena.refusal(Strike(1)), "strike") == "It must be aimed at a foe."


def test_a_roll_is_shown_with_what_came_of_it_and_a_ten_as_a_ten(window):
    fight(window, "A Y . Z", Y=warrior(melee=0), oppose_cost=0)
    order(window, SetRoller("blue", "real"), SetPool(1, "health", 1), Strike(1))
    order(window, RollOn((10, 4)))
    order(window, EndTurn())
    window.move((2, 300))
    told = " ".join(window.text().split())
    assert "A’s Strike on Y" in told and "Y is Dying." in told
    log = window.scene.conductor.log
    assert [each.label for each in Tray(log.lines[log.last_roll()].rolled, "blue").dice()] == ["10", "4"]
