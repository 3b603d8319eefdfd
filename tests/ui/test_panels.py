"""The side panel, the question to a defender, tips and notices."""

import pygame
import pytest

from game.battle.commands import AnswerWith, EndTurn, Oppose, SetPool, SetRoller, TakeHit, Use
from game.battle.record import Record
from game.content.scenarios import Hold, Leader
from game.ui.battle import glimpses
from game.ui.battle.asking import foregone_answer
from game.ui.battle.foresight import foresight
from game.ui.kit.page import Page
from game.ui.screens.result import Result
from tests.arena import Arena, Shove, Strike, caster, warrior, written
from tests.battle.mixtures import any_setup
from tests.ui.test_battle import at, fight, given

OWN = written(
    abilities="""
[shrug]
when = "answer"
stamina = 1
defence_bonus = -1

[spite]
when = "answer"
do = [{ lose = "health", amount = 4 }]

[hex]
when = "answer"
do = [{ give = "dazed" }]

[heave]
base = "shove"
directed = true
full = [{ push = 2 }]

[reel_in]
target = "foe"
range = 3
do = [{ pull = 2 }, { give = "prone" }]
"""
)


def order(window, *commands):
    for command in commands:
        window.scene.flow.order(command)
    window.settle()


def settled(fight, command):
    fight.do(command)
    return foregone_answer(fight, foresight(fight, fight.stakes()).columns)


def spent_knight(**more):
    """Any Shove takes its last point, and at this edge every Shove lands."""
    fight = Arena("A Z", A=warrior(melee=10, str=5), **{"Z": warrior(melee=2)} | more)
    fight.wear(fight.Z, stamina=1)
    return fight


def test_a_defender_who_falls_either_way_is_not_asked():
    assert settled(spent_knight(), Shove(1)) == TakeHit()


def test_a_defender_whose_skill_counts_is_asked():
    assert settled(Arena("A Z", A=warrior(melee=6), Z=warrior(melee=6)), Strike(1)) is None


@pytest.mark.parametrize(("answer", "expected"), [("shrug", TakeHit()), ("spite", None), ("hex", None)])
def test_an_answer_of_its_own_is_offered_by_what_it_does(answer, expected):
    assert settled(spent_knight(Z=OWN.warrior(answer, melee=2)), Shove(1)) == expected


@pytest.mark.parametrize(("answer", "expected"), [("shrug", Oppose()), ("spite", AnswerWith("spite", 1))])
def test_where_defence_is_free_the_answer_that_is_best_in_every_way_is_given(answer, expected):
    assert settled(Arena("A Z", Z=OWN.warrior(answer), oppose_cost=0), Strike(1)) == expected


def test_a_small_saving_is_asked_about_when_it_may_keep_the_defender_standing():
    def asked(health):
        fight = Arena("A Z", A=warrior(melee=6), Z=warrior(melee=2), low_penalty=0)
        fight.wear(fight.Z, health=health)
        return settled(fight, Strike(1)) is None

    assert (asked(20), asked(7)) == (False, True)


@pytest.mark.parametrize("why", ["", "setting", "real dice"])
def test_what_is_settled_unasked_is_said_unless_every_question_is_wanted(window, why):
    window.app.change_settings(always_ask=why == "setting", speed="instant")
    record = fight(window, "A Y . Z", A=warrior(melee=10, str=5), Y=warrior(melee=2))
    order(window, *[SetRoller("blue", "real")] * (why == "real dice"), SetPool(1, "stamina", 1))
    window.scene.flow.command(Shove(1))
    for _ in range(4):
        window.frame()
    assert (given(record)[-1] == TakeHit()) == (not why)
    assert ("does Y oppose" in window.text()) == bool(why)
    assert window.app.notice.startswith("Y takes the hit") == (not why)


def test_the_board_keeps_its_room_wherever_the_pointer_goes_and_the_table_stays_open(window):
    fight(window, Z=warrior(melee=4))
    view = window.scene.stage.view
    whole = view.viewport.copy()
    window.move(at(window, "E2"))
    assert "backfire" in window.text() and "Z’s defence" not in window.text()
    assert view.viewport == whole and whole.right >= window.app.size[0] - 4
    window.press("y")
    assert view.viewport.width < whole.width
    window.scene.close()
    fight(window, Z=warrior(melee=4))
    window.move(at(window, "E2"))
    assert "Z’s defence" in window.text()


def test_a_referee_has_the_table_unasked_and_can_shut_it(window):
    fight(window, "A Z", "table", complexity=0)
    window.press("tab")
    assert "Partial" in window.text()
    window.press("y")
    assert "Partial" not in window.text() and not window.app.settings.whole_table


def test_a_far_stronger_attack_is_offered_beside_the_one_that_pointing_suggests(window):
    record = fight(window, "A Z", Z=warrior(armour=4), A=warrior(presence=8, cha=5))
    window.click(at(window, "B1"))
    window.click("Weak to Taunt")
    window.press("return")
    assert given(record)[0] == Use("taunt", 1)


def test_a_push_that_can_be_turned_starts_away_from_the_warrior(window):
    record = fight(window, ". . Z A", A=OWN.warrior("heave"))
    window.press("b", "d", "return")
    assert given(record)[0] == Use("heave", 1, 0, 0, 4)  # one on from west


def floating(window):
    """The words of the tip or the notice, with their places."""
    window.frame(seconds=0.5)
    shown = window.app.screen._painter._shown - set(window.app.page_of(window.scene).pictures)
    return {window._words[each]: each[0].get_rect(topleft=each[1]) for each in shown if each in window._words}


@pytest.mark.parametrize("by", ["mouse", "gamepad"])
def test_a_tip_is_one_line_and_the_whole_rule_is_one_step_away(window, by):
    record = fight(window, "A . Z")
    strike = next(rect.center for words, rect in window.words() if words == "Strike")
    if by == "mouse":
        window.move(strike)
    else:
        window.pad(pygame.CONTROLLER_BUTTON_Y)
        window.pad(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    assert "Needs a roll. A foe alongside: hit for 6 Health." in floating(window)
    if by == "mouse":
        window.click(strike, pygame.BUTTON_RIGHT)
    else:
        window.pad(pygame.CONTROLLER_BUTTON_RIGHTSTICK)
    assert "exchange" in " ".join(floating(window)) and given(record) == []


def skit_of(fight, name, level=0):
    return glimpses.of_action(fight, fight.A, fight.action(fight.A, name), level, False)().play.args[0]


def test_the_moving_picture_acts_the_definition_out():
    first, *_, last = skit_of(Arena("A Z", A=OWN.warrior("reel_in")), "reel_in").beats
    gaps = [beat.board.distance(*(each.hex for each in beat.puppets)) for beat in (first, last)]
    assert gaps == [3, 1] and last.puppets[1].pose == "sprawl"
    mage = Arena("A Z", A=caster())
    assert len(skit_of(mage, "cast_burst", 3).beats[-1].marked) == 7
    assert [each.side for each in skit_of(mage, "cast_summon", 2).beats[-1].puppets] == ["blue", "blue"]


@pytest.mark.parametrize("seed", range(3))
def test_whatever_can_be_written_has_a_line_and_a_picture_that_keeps_to_its_tip(window, seed):
    battle = Record.begin(any_setup(seed, "exchange", invented=True)).battle
    room = pygame.Rect(300, 300, 452, 240)
    for action in battle.actions(owner := battle.fighters[0]):
        shown = glimpses.of_action(battle, owner, action, getattr(action, "levels", [0])[-1], False)()
        assert shown.line.endswith(".")
        for seconds in (0.1, 1.3, 2.1, 2.9) if shown.play else ():
            page = Page((800, 450), 900, window.app.keys)
            shown.play(page, room.move_to(size=shown.size), seconds)
            assert all(
                page.rect(room.inflate(160, 160)).contains(at, image.size) for image, at in page.pictures
            )


@pytest.mark.parametrize("way", ["Scenarios", "Settings", "Expedition"])
def test_a_notice_covers_no_heading(window, way):
    window.click(way)
    window.app.refuse("Something has gone wrong, and it takes a good many words to say what it was. " * 2)
    headings = window.app.page_of(window.scene).headings
    lines = floating(window).values()
    assert headings and lines and not any(line.collidelistall(headings) for line in lines)


def test_key_caps_name_a_gamepads_buttons_while_it_is_in_use(window):
    fight(window, "A Z")
    window.pad(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    assert "X End turn" in window.text() and "Enter" not in window.text()
    window.press("tab")
    assert "Space End turn" in window.text() and "Enter" in window.text()


def test_a_whole_battle_needs_no_keys(window):
    window.app.change_settings(speed="instant")
    record = fight(window, "A . Z", amber="veteran", rounds=2, A=warrior(melee=4))
    while pending := record.battle.pending:
        if pending.kind == "answer":
            window.click("Oppose")
        else:
            for _ in range(2):
                window.click(window.scene.stage.view.spot(record.battle.fighters[1].position.hex))
        window.settle()
    assert isinstance(window.scene, Result) and {Strike(1), Oppose()} <= set(given(record))


def test_an_attack_that_only_makes_a_foe_spend_is_not_offered_as_stronger(window):
    spite = (
        'when = "attacked"\napplies_to = ["taunt"]\nstamina = 12\ndo = [{ lose = "resolve", amount = 99 }]'
    )
    fight(window, "A Z", Z=written(abilities=f"[spite]\n{spite}").warrior("spite", armour=4))
    window.click(at(window, "B1"))
    assert "Strike" in window.text() and "Weak to" not in window.text()


def test_the_objective_on_show_is_that_of_the_side_whose_turn_it_is(window):
    fight(window, "A . Z", objectives=(Leader("blue"), Leader("amber"), Hold(("B1",), 3)))
    assert "Blue: bring down Z" in window.text()
    order(window, EndTurn())
    assert "Amber: bring down A" in window.text()
