"""What newcomers misread, playing from the screen alone."""

import pygame
import pytest
from msgspec import structs

from game.art import markings
from game.art.fonts import font
from game.battle.commands import (
    AnswerWith,
    EndTurn,
    Move,
    PlaceWarrior,
    SetActions,
    SetPool,
    SpendHeroPoint,
    Use,
)
from game.battle.events import Moved, Rolled
from game.content.warriors import Warrior
from game.narration.ratings import ratings_of
from game.narration.summaries import summary
from game.ui.battle.foresight import foresight
from game.ui.battle.glimpses import line_of
from game.ui.battle.panels.action_bar import MORE
from game.ui.board.gauges import gauge
from game.ui.screen import first_size
from game.ui.screens.result import Result
from tests.arena import BOW, Arena, Strike, shipped_only, warrior, written
from tests.ui.test_battle import at, fight, given
from tests.ui.test_panels import order
from tests.ui.test_warnings import OWN as WARNED
from tests.ui.test_warnings import on_the_board

OWN = written(
    abilities="""
[glare]
target = "foe"
actions = 0
uses = 1
do = [{ lose = "resolve", amount = 1 }]

[maltreat]
base = "shove"
success = [{ lose = "health", amount = 2 }, { give = "dazed" }, { give = "marked" }, { give = "prone" }]

[toss]
base = "shove"
directed = true
full = [{ push = 3 }]

[lurk]
when = "foe_arrives"
range = 1
do = [{ lose = "stamina", amount = 1 }]

[bleed]
do = [{ lose = "health", amount = 3 }, { lose = "resolve", amount = 3 }]

[shield]
when = "answer"
target = "ally"
range = 2
defence_bonus = 9
"""
)
OPEN = ". . . . .\n A . Z . .\n. . . . ."


def rings(window):
    ring = markings.ring(window.scene.stage.view.shape, "stop", False)
    return {spot for spot, sprites in window.scene.marks.flat.items() if ring in sprites}


def test_the_label_says_that_it_takes_two_clicks_and_what_the_rings_are(window):
    record = fight(window, OPEN)
    window.move(at(window, "C2"))
    assert "Click twice to Move, then Strike" in on_the_board(window) and not rings(window)
    window.click(at(window, "C2"))
    assert "Click a white ring to choose another hex" in on_the_board(window) and len(rings(window)) == 4
    other = max(rings(window))
    window.click(window.scene.stage.view.spot(other))
    window.click(at(window, "C2"))
    window.settle()
    assert [each.target for each in given(record) if each.action == "move"][-1] == other


def test_what_would_end_the_turn_with_a_free_action_unused_says_so_first(window):
    record = fight(window, "A Z", A=OWN.warrior("glare", hero_points=1))
    warning = "Ends the turn, with Glare unused"
    order(window, SetActions(0, 1))
    window.move(at(window, "B1"))
    assert warning not in on_the_board(window)  # it waits for the Hero Point
    order(window, SetActions(0, 0), SpendHeroPoint())
    window.move(at(window, "B1"))
    assert warning in on_the_board(window)
    window.click(
        next(it for it in window.app.page_of(window.scene).controls if it.option == MORE).rect.center
    )
    parry = next(each for each in window.app.page_of(window.scene).controls if each.key == "parry")
    assert warning in parry.glimpse().line and "Parrying" in parry.glimpse().line
    window.click(parry.rect.center)
    assert given(record)[-1] == Use("parry")


def test_the_saves_after_the_end_are_logged_and_not_acted_out(window):
    record = fight(window, "A Z", A=WARNED.warrior("slay"), Z=warrior(health=38))
    scene, shown = window.scene, set()
    scene.flow.command(Use("slay", 1))
    while window.scene is scene:
        shown.add((scene.director.tray, 1 in scene.stage.pieces))
        assert "Death Save" not in window.text()
        window.frame(seconds=0.1)
    assert any(isinstance(each, Rolled) for each in record.history[-1].events)
    assert shown == {(None, True)} and isinstance(window.scene, Result)


def test_an_allys_answer_is_shown_only_when_pointed_at_and_its_tip_only_when_sought(window):
    window.app.change_settings(always_ask=True)
    fight(window, "A Y Z", Z=OWN.warrior("shield"))
    order(window, Strike(1))
    window.settle()
    controls = window.app.page_of(window.scene).controls
    button = next(each for each in controls if isinstance(each.option, AnswerWith))
    aimed = window.scene.marks.stakes.keys()
    window.move(button.rect.center)
    assert len(aimed - {0}) == 1 and window.scene.marks.stakes.keys() - {0} != aimed - {0}
    assert not button.glimpse and any(each.glimpse and button.rect.contains(each.rect) for each in controls)
    window.move((5, 300))
    assert window.scene.marks.stakes.keys() == aimed
    assert window.scene.stage.pieces[min(aimed - {0})].hex == 1


@pytest.mark.parametrize("by_keys", [False, True])
def test_the_camera_keeps_still_through_a_persons_turn_and_its_scale_through_the_round(window, by_keys):
    row = ". " * 22
    fight(window, f"{row}\n . . . . A . . . . . . . . . Z . . . . . . .\n{row}", A=warrior(bow=BOW))
    view = window.scene.stage.view
    before = view.spot(0), view.rung
    for name in ("H2", "K2"):
        if by_keys:
            window.press("right", "right", "right", "return")
        else:
            window.click(at(window, name))
        window.settle()
        assert window.scene.stage.pieces[0].hex == view.board.named(name)
        assert (view.spot(0), view.rung) == before
    order(window, Move(view.board.named("L2")))
    assert window.scene.battle.actor.number == 1 and view.rung == before[1]
    order(window, EndTurn())
    assert window.scene.battle.round == 2 and view.rung > before[1]


def test_it_moves_for_an_actor_who_would_be_cut_off_by_the_panels(window):
    rows = [["."] * 16 for _ in range(20)]
    rows[10][7], rows[12][7] = "AZ"
    fight(window, "\n".join(map(" ".join, rows)), pace=1, actions=6)
    view, piece = window.scene.stage.view, lambda: window.scene.stage.pieces[0]
    for row in range(9, 4, -1):
        order(window, Move(row * 16 + 7))
        assert view.viewport.contains(piece().face(view.size).move(view.spot(piece().hex)))


def test_one_who_stands_under_an_announced_blow_is_told_what_it_would_take(window):
    fight(window, "A . . Z", Z=WARNED.warrior("doom"))
    order(window, EndTurn(), Use("doom", 0), EndTurn())
    window.settle()
    warning = "As Z’s next turn starts, its Doom hits A1: −3\xa0Health"
    assert warning in on_the_board(window)
    window.move(at(window, "A1"))
    assert warning.replace("\xa0", " ") in window.text()


def test_a_foes_announced_blow_is_set_apart_from_ones_own_attack(window):
    fight(window, "A Z", Z=WARNED.warrior("doom"))
    order(window, EndTurn(), Use("doom", 0), EndTurn())
    window.settle()
    window.move(at(window, "B1"))
    on_the_board(window)
    tops = {words[:8]: y for (_image, (_x, y)), words in window._words.items()}
    assert tops["As Z’s n"] > tops["Click tw"]


def test_pointing_at_an_ally_never_means_the_fallen_foe_beneath(window):
    fight(window, "A Z . B . Y")
    fallen, ally = (
        next(each.number for each in window.scene.battle.fighters if each.position.hex == spot)
        for spot in (1, 3)
    )
    order(window, SetPool(fallen, "health", 0), PlaceWarrior(ally, 1))
    window.click("Strike")
    window.move(at(window, "B1"))
    assert not window.scene.aim.plan.commands and not window.scene.marks.stakes
    window.scene.aim.press_portrait(fallen)
    assert window.scene.aim.plan.commands == (Strike(fallen),)


@pytest.mark.parametrize("steps", [1, 20])
def test_the_forecast_stays_while_the_mouse_goes_to_its_button(window, steps):
    record = fight(window, ". . . . .\n A Z . . .\n. . . . .")
    window.move(start := pygame.Vector2(at(window, "B2")))
    button = next(each for each in window.app.page_of(window.scene).controls if each.key == "confirm")
    for step in range(1, steps + 1):
        window.move(map(round, start.lerp(button.rect.center, step / steps)))
    window.settle()
    window.click(button.rect.center)
    assert given(record) == [Strike(1)]


def test_a_mouse_that_stops_short_of_the_forecast_points_where_it_is(window):
    fight(window, ". . . . .\n A Z . . .\n. . . . .")
    start, end = pygame.Vector2(at(window, "B2")), at(window, "C3")
    for step in range(9):
        window.move(map(round, start.lerp(end, step / 8)))
    window.settle()
    assert window.scene.aim.cursor == window.scene.battle.board.named("C3")


def test_a_badge_can_be_made_out_on_a_whole_board_in_a_small_window():
    assert gauge("blue", (), "", ("pinned",), 0.6).image.height >= 24


def test_a_risk_that_comes_with_a_hit_too_says_so():
    def caption(**given):
        arena = Arena("A Z", **given)
        return foresight(arena, arena.forecast(Strike(1))).columns[-1 if given else 0].headline.risk.caption

    assert (caption(), caption(Z=WARNED.warrior("spite"))) == ("backfire", "to be hurt")


@pytest.mark.parametrize("face", ["serif", "title", "bold"])
@pytest.mark.parametrize("pixels", [13, 17, 40])
def test_no_letter_is_printed_over_the_one_before(window, face, pixels):
    def ink(text):
        return pygame.surfarray.array_alpha(font(face, pixels).render(text, True, "white")).sum()

    for letter in '%"«»…½':
        assert ink(letter + "M") > 0.98 * (ink(letter) + ink("M")), letter


def test_the_actors_card_keeps_up_with_what_is_acted_out(window):
    fight(window, "A Z", A=OWN.warrior("bleed"))
    scene, seen = window.scene, set()
    scene.flow.command(Use("bleed"))
    while scene.director.busy:
        seen.add(window.text().partition("/20 ")[2].split()[0])
        window.frame(seconds=0.05)
    assert {"20", "17"} <= seen


def test_spending_says_what_is_left_and_every_pool_that_one_falls_at_0(window):
    fight(window, "A Z")
    order(window, Use("strike", 1), SetPool(0, "stamina", 5))  # a second attack has a penalty to buy off
    window.click(at(window, "B1"))
    window.scene.intend("more")
    window.scene.intend("more")
    window.frame()
    assert "3 left; falls at 0" in window.text()
    tips = [each.tip[1] for each in window.app.page_of(window.scene).controls if each.tip]
    for pool in ("Health", "Stamina", "Resolve"):
        assert any(tip.startswith(f"At 0 {pool} a warrior falls.") for tip in tips)


@pytest.mark.parametrize(("stamina", "warns"), [(12, False), (4, True)])
def test_an_answer_says_what_it_would_leave_of_a_low_pool(window, stamina, warns):
    window.app.change_settings(always_ask=True)
    fight(window, "A Z . .")
    order(window, SetPool(1, "stamina", stamina), Use("shove", 1))
    assert window.scene.flow.awaits("answer")
    assert (f"Z has {stamina} Stamina now; falls at 0" in window.text()) == warns


def test_an_answer_leaves_out_nothing_that_would_come_of_it(window):
    window.app.change_settings(always_ask=True)
    fight(window, "A Z . .", A=OWN.warrior("maltreat"))
    order(window, Use("maltreat", 1))
    assert [window.text().count(each) for each in ("Dazed", "Marked", "Prone", "Pushed")] == [2, 2, 2, 2]


def test_an_announced_blow_says_when_it_would_fell(window):
    fight(window, "A . . Z", Z=WARNED.warrior("doom"))
    order(window, SetPool(0, "health", 2), EndTurn(), Use("doom", 0), EndTurn())
    window.settle()
    assert "its Doom hits A1: −2 Health, 100% to fall" in " ".join(on_the_board(window))


@pytest.mark.parametrize(
    ("drawing", "words"),
    [("A Z w", "Stopped by deep water: −4\xa0Stamina"), ("A Z #", "Slammed into something: −2\xa0Health")],
)
def test_a_throw_that_is_stopped_at_once_is_still_told_and_drawn(window, drawing, words):
    window.app.change_settings(always_ask=True)
    record = fight(window, drawing, A=OWN.warrior("toss"))
    board = record.battle.board
    order(window, Use("toss", 1, direction=board.direction(0, 1)))
    assert window.scene.flow.awaits("answer") and words in window.text()
    assert [way for way, _colour in window.scene.marks.arrows] == [(1, 2)]


def test_what_a_stopped_push_costs_is_not_told_twice():
    arena = Arena("A Z #", A=OWN.warrior("toss"))
    told = foresight(arena, arena.forecast(Use("toss", 1, direction=arena.board.direction(0, 1)))).column(
        None
    )
    assert [each.text for each in told.headline.riders] == ["Slammed into something: −2\xa0Health"]


def test_the_line_of_an_action_says_whether_it_is_rolled(window):
    battle = fight(window, "A Z").battle
    actor = battle.fighters[0]
    rolled = {
        name: line_of(battle, actor, battle.action(actor, name), 0).startswith("Needs a roll.")
        for name in ("rally", "strike", "parry", "move")
    }
    assert rolled == {"rally": True, "strike": True, "parry": False, "move": False}


def test_a_turn_that_waits_with_no_actions_asks_in_the_place_of_the_buttons(window):
    fight(window, "A Z", A=OWN.warrior("glare", hero_points=1))
    order(window, SetActions(0, 0))
    window.move(at(window, "B1"))
    assert "Spend a Hero Point for one more" in window.text() and "Shove" not in window.text()
    window.click("Hero")
    window.settle()
    assert window.scene.battle.actor.actions.left == 1 and "Shove" in window.text()


def test_a_long_shot_at_felling_leaves_the_chance_to_hit(window):
    battle = fight(window, "A Z", A=warrior(melee=0), Z=warrior(melee=6)).battle
    seen = set()
    for health in range(1, 16):
        with battle.supposing(SetPool(1, "health", health)):
            foreseen = foresight(battle, battle.forecast(Use("strike", 1)))
        for column in (each for each in foreseen.columns if each.upshot.fells):
            seen.add((column.upshot.fells < 0.1, column.headline.figures[1].caption))
    assert seen == {(True, "to hit"), (False, "to fell")}


def test_nobodys_turn_is_named_under_the_end(window):
    fight(window, "A Z", A=WARNED.warrior("slay"), Z=warrior(health=38))
    scene = window.scene
    scene.flow.command(Use("slay", 1))
    while not scene.director.has_ended:
        window.frame(seconds=0.1)
    window.frame()
    assert window.scene is scene and "’s turn" not in window.text() and "actions" not in window.text()


def test_two_pushes_are_told_as_one(window):
    pushes = [Moved(1, (2,), "push"), Moved(1, (3,), "push")]
    assert summary(fight(window, "A Z . .").battle, pushes, 1) == "pushed\xa02"


def test_a_shoot_of_its_own_leaves_a_warrior_its_defence_against_shots():
    arbalest = shipped_only().get(Warrior, "arbalest")
    armed, unarmed = (
        ratings_of(Arena("A Z", A=each).A.sheet)["shoot"].defence
        for each in (arbalest, structs.replace(arbalest, missile=None))
    )
    assert armed and armed == unarmed


def test_a_low_desktop_is_used_from_side_to_side():
    assert first_size((1280, 720)) == (1280, 624)


def test_a_watched_hex_has_an_eye_within_one_move_or_when_pointed_at(window):
    fight(window, "A" + " ." * 8 + " Z .", Z=OWN.warrior("lurk"))
    eye = markings.token(window.scene.stage.view.shape, "watch", 26, (0, 24))

    def eyed(pointed):
        window.move(at(window, pointed))
        window.settle()
        return [spot for spot, sprite in window.scene.marks.raised if sprite is eye]

    assert (eyed("I1"), eyed("A1")) == ([8], [])
    order(window, Move(3), Move(6))
    window.settle()
    assert eyed("G1") == [8]
    assert not any("Z" in words for words in on_the_board(window))
    window.move(at(window, "I1"))
    assert any(words.startswith("Sets off Z’s Lurk") for words in on_the_board(window))


def test_a_limit_is_told_before_and_after(window):
    fight(window, "A . . Z", A=OWN.warrior("glare"))
    window.click("Glare")
    window.move(at(window, "D1"))
    assert "Uses left in this battle: 1 of 1." in window.text()
    window.click("Taunt")
    window.move(at(window, "D1"))
    assert "Once a turn." in window.text() and "used" not in window.text()
    fight(window, "A w Z", oppose_cost=0)
    order(window, Use("taunt", 1))
    window.move(at(window, "C1"))
    assert "used" in window.text() and "Taunt: That can be done only once a turn." in window.text()


def test_a_move_gives_the_odds_that_the_shot_from_there_will_have(window):
    fight(window, "A . . . . . . . Z", A=warrior(bow=BOW))
    window.move(at(window, "D1"))
    (promise,) = [words for words in on_the_board(window) if words.startswith("Then Shoot at Z")]
    window.click(at(window, "D1"))
    window.settle()
    window.move(at(window, "I1"))
    loss, chance = window.scene.aim.plan.foreseen.column(None).headline.figures
    assert promise == f"Then Shoot at Z: {loss.value} Health, {chance.value} to hit"


@pytest.mark.parametrize(("drawing", "told"), [("Z A . . . . .", True), ("A . . . . . . . . Z", False)])
def test_a_move_that_a_foe_makes_dearer_says_why(window, drawing, told):
    fight(window, drawing)
    window.move(at(window, "F1"))
    label = on_the_board(window)
    assert "F1: 2 actions" in label and ("Beside a foe, each Move is only one hex" in label) == told


def test_a_hex_that_a_foe_puts_out_of_reach_says_why(window):
    fight(window, "Z A . . . . .")
    order(window, SetActions(0, 1))
    window.move(at(window, "D1"))
    assert "Beside a foe, each Move is only one hex" in on_the_board(window)


def test_the_camera_stays_from_turn_to_turn_while_everyone_is_in_view(window):
    rows = [["."] * 16 for _ in range(14)]
    rows[5][6], rows[6][7], rows[7][9], rows[8][8] = "AZBY"
    fight(window, "\n".join(map(" ".join, rows)))
    view, shots = window.scene.stage.view, set()
    for _turn in range(5):
        shots.add((view.spot(0), view.rung))
        order(window, EndTurn())
    assert len(shots) == 1
