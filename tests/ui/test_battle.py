import random

import pygame
import pytest
from msgspec import structs

from game.ai.players import LEVELS
from game.battle.actions import abilities
from game.battle.actions.ability import action_for
from game.battle.commands import Delay, Move, PlaceWarrior, SetPool
from game.battle.events import Rolled
from game.battle.record import Record
from game.saves import autosave, files
from game.saves.match import HUMAN, Match
from game.ui.battle.scene import BattleScene
from game.ui.kit.page import Page
from game.ui.screens.result import Result
from game.ui.screens.starting import battle_of
from tests.arena import BOW, Cast, Strike, caster, setup, warrior
from tests.ui.monkey import fiddle

RULESETS = ["exchange", "table", "raises", "ratio", "curve", "advantage"]
FIELD = """
. . . . . . .
 A . . . Z . .
. . f . . . Y
"""


def fight(window, drawing=FIELD, ruleset="exchange", amber=HUMAN, real_dice=(), **given):
    """A's turn, on the screen."""
    for seed in range(99):
        chosen = structs.replace(setup(drawing, ruleset, seed=seed, **given), real_dice=real_dice)
        record = Record.begin(chosen)
        if real_dice or record.battle.actor.number == 0:
            break
    window.open(battle_of(window.app, Match(record, {"blue": HUMAN, "amber": amber})))
    window.settle()
    return record


def at(window, name):
    view = window.scene.stage.view
    return view.spot(view.board.named(name))


def given(record):
    return [entry.command for entry in record.history[1:]]


def test_a_click_moves_and_undo_takes_it_back(window):
    record = fight(window)
    window.move(at(window, "C2"))
    assert window.scene.aim.plan.price == 1
    window.click(at(window, "E1"))
    window.settle()
    assert [command.action for command in given(record)] == ["move", "move"]
    window.click("Undo")
    assert given(record) == [] and window.scene.stage.pieces[0].hex == 7


def test_a_delay_names_whom_it_waits_for_and_can_be_undone(window):
    record = fight(window, "A . . Z")
    window.press(",")
    window.settle()
    assert given(record) == [Delay()] and record.battle.actor.number == 1
    assert window.scene.conductor.log.lines[-1].text == "A delays until Z has acted."
    window.click("Undo")
    assert record.battle.actor.number == 0 and not record.battle.actor.initiative.delayed


def test_a_way_through_fire_says_what_it_costs(window):
    fight(window)
    window.move(at(window, "C3"))
    assert "−3 Health" in window.text()


def test_an_action_that_a_cache_has_forgotten_still_has_its_button(window):
    fight(window)
    abilities.cache_clear()
    action_for.cache_clear()
    window.click(at(window, "E2"))
    assert "Move and Strike" in window.text()


def test_moving_and_attacking_is_one_gesture_that_must_be_confirmed(window):
    record = fight(window, Z=warrior(melee=4))
    window.click(at(window, "E2"))
    assert given(record) == []
    window.press("y")
    for words in ("Move and Strike", "Z’s defence", "Opposes", "Takes it", "BACKFIRE", "−6 Health"):
        assert words in window.text()
    window.click(at(window, "E2"))
    window.settle()
    assert given(record) == [Move(10), Strike(2)]
    assert "Amber: does Z oppose A’s Strike?" in window.text() and "Oppose 1 action" in window.text()


def test_an_action_that_is_not_allowed_says_why(window):
    record = fight(window)
    window.click("More")
    window.click("Aid")
    assert (window.app.notice, given(record)) == ("No ally is within reach.", [])


def test_a_press_during_an_animation_skips_it_and_gives_no_command(window):
    record = fight(window)
    window.click(at(window, "B2"))
    assert window.scene.director.busy
    window.press("space", "space")
    assert not window.scene.director.busy and given(record) == [Move(8)]


def test_a_key_that_is_held_ends_one_turn_only(window):
    record = fight(window)
    window.press("space")
    assert "has not acted yet" in window.app.notice
    for _ in range(4):
        window.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, scancode=0, mod=0, unicode=" "))
        window.settle()
    assert len(given(record)) == 1


def test_the_digit_row_goes_by_position_as_on_an_azerty_keyboard(window):
    record = fight(window)
    window.press("(", scancode=pygame.KSCAN_5)
    assert [command.action for command in given(record)] == ["parry"]


def test_a_standing_order_stops_the_asking(window):
    record = fight(window, "A Z Y", guard="per_exchange", Z=warrior(melee=2, con=5))
    window.press("tab", "return")
    window.settle()
    window.click("Stop asking…")
    window.click("Oppose")
    window.press("escape")
    window.settle()
    window.press("tab", "return")
    window.settle()
    assert sum(isinstance(event, Rolled) for event in record.events()) == 2
    assert record.battle.pending.kind == "turn"


def test_continue_takes_up_a_battle_in_the_middle_of_an_attack(window):
    fight(window, "A Z", Z=warrior(melee=2))
    window.press("tab", "return")
    window.settle()
    window.press("escape")
    window.click("Leave")
    window.click("Continue")
    assert "Amber: does Z oppose A’s Strike?" in window.text()


def test_a_named_save_is_listed_and_opens(window):
    fight(window)
    window.press("5", "f5")
    window.type("Ночь <1>")
    window.press("return", "escape")
    window.click("Leave")
    window.click("Load")
    window.click("Ночь <1>")
    assert window.scene.battle.actor.loadout.amounts["parry"] == 2


def test_a_spell_is_built_from_a_mode_a_level_and_a_target(window):
    record = fight(window, A=caster())
    for label in ("Cast", "Burst", "5"):
        window.click(label)
    window.click(at(window, "F2"))
    assert "Burst, level 5" in window.text() and "3 Resolve" in window.text()
    window.press("return")
    assert given(record) == [Cast(12, 0, "burst", 5, 0)]


@pytest.mark.parametrize(
    ("ruleset", "shown", "hidden"),
    [
        ("exchange", "Resolve", "Press on"),
        ("advantage", "Press on", "Resolve"),
        ("advantage", "Mana", "Breathe"),
    ],
)
def test_only_a_rulesets_own_controls_and_words_are_shown(window, ruleset, shown, hidden):
    fight(window, ruleset=ruleset)
    window.click("More")
    window.move(at(window, "A2"))
    assert shown in window.text() and hidden not in window.text()


def test_at_complexity_0_the_referee_gives_the_grade(window):
    record = fight(window, "A Z", "table", complexity=0)
    window.press("tab", "return")
    window.settle()
    window.click("Critical")
    assert record.battle.fighters[1].health.points == 20 - 12


def test_real_dice_can_be_put_right_before_they_count(window):
    record = fight(window, "A . Z", "table", real_dice=("blue",))
    assert "Roll a d20" in window.text()
    window.press("9", "backspace", "1", "4", "return")
    assert given(record)[0].faces == (14,)


def test_the_referee_moves_a_warrior_by_pointing(window):
    record = fight(window)
    window.press("g")
    window.click("Move…")
    window.settle()
    window.click(at(window, "G1"))
    assert record.battle.fighters[0].position.hex == 6
    window.press("l")
    assert "Ruling:" in window.text()


def test_the_threat_shows_where_a_foe_can_strike_next_turn(window):
    fight(window, "A . . . . . . . . Z")
    assert not window.scene.marks.raised
    window.press("t")
    # Two Moves of 3 and a sword, as far as A can go.
    assert {spot for spot, _number in window.scene.marks.raised} == set(range(2, 9))


@pytest.mark.parametrize("by", ["keys", "gamepad"])
def test_a_whole_battle_needs_no_mouse(window, by):
    window.app.change_settings(speed="instant")
    record = fight(window, "A . Z", amber="veteran", rounds=3)
    buttons = {
        "tab": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
        "return": pygame.CONTROLLER_BUTTON_A,
        "space": pygame.CONTROLLER_BUTTON_X,
    }
    for _ in range(60):
        if pending := record.battle.pending:
            for key in ["return"] if pending.kind == "answer" else ["tab", "return"]:
                window.press(key) if by == "keys" else window.pad(buttons[key])
            window.settle()
    assert isinstance(window.scene, Result) and Strike(1) in given(record)


def test_the_result_offers_a_rematch_with_sides_swapped_and_the_same_seed_under_other_rules(window):
    record = Record.begin(setup("A . Z", rounds=1, seed=77, A=warrior(name="Ada", con=3)))
    while record.battle.pending:
        record.apply(LEVELS["veteran"].decide(record.battle))
    match = Match(record, {"blue": HUMAN, "amber": HUMAN})
    window.open(battle_of(window.app, match))
    window.click("Rematch, sides swapped")
    assert window.scene.battle.setup.scenario.amber[0].warrior.name == "Ada"
    window.app.replace(window.scene, battle_of(window.app, match))
    window.press("r")
    assert window.scene.battle.setup.seed == 77 and window.scene.battle.rules != record.battle.rules


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_animation_leaves_the_pieces_where_the_battle_has_them(window, ruleset):
    band = {"A": caster(), "Z": caster(), "B": warrior(BOW), "Y": warrior(BOW)}
    record = Record.begin(setup("A . f Z\nB t . Y", ruleset, rounds=3, seed=4, **band))
    scene = window.open(
        BattleScene(window.app, Match(record, {"blue": "random", "amber": "veteran"}), None, False)
    )
    while record.battle.pending:
        window.frame(seconds=0)  # the computer gives its next command
        while scene.director.busy:
            scene.director.advance(0.2)
        shown = {
            number: (piece.hex, piece.down, piece.pools["health"][0])
            for number, piece in scene.stage.pieces.items()
        }
        present = [each for each in record.battle.fighters if each.status.present]
        # The saves that follow the end are not acted out.
        assert not record.battle.pending or shown == {
            each.number: (each.position.hex, not each.status.able, each.health.points) for each in present
        }
        scene.flow.settle()


@pytest.mark.parametrize(("seed", "ruleset"), list(enumerate(RULESETS)))
def test_random_input_never_crashes_a_battle(window, seed, ruleset):
    fight(window, ruleset=ruleset, amber="veteran", A=caster(bow=BOW, hero_points=1))
    chance = random.Random(seed)
    for _ in range(90):
        fiddle(window, chance, ("Quit", "Leave", "Settings", "Review", "H"))
    for _ in range(8):
        window.press("escape")
    assert window.app.scenes


@pytest.mark.parametrize("key", ["space", "return"])
def test_tapping_through_the_computers_turn_decides_nothing_for_the_player(window, key):
    record = fight(window, "A . Z", amber="veteran", A=warrior(melee=2))
    window.press("space", "space")
    for _ in range(12):
        window.frame(seconds=0.1)
        window.frame(seconds=0.1)
        window.press(key)
    assert record.battle.pending.side == "blue"
    assert [command.action for command in given(record)].count("end_turn") == 1
    assert not {"oppose", "take_hit"} & {command.action for command in given(record)}


def test_a_move_that_ends_the_turn_takes_one_click_like_any_other(window):
    record = fight(window, "A . . . . . . . . . Z", actions=1)
    window.click(at(window, "C1"))
    assert given(record) == [Move(2)]


def test_a_new_battle_keeps_the_unfinished_one(window):
    fight(window)
    window.press("5", "escape")
    window.click("Leave")
    fight(window, "A . Z")
    (kept,) = files.listing()
    assert files.read(kept.path).record.history[1].command.action == "parry"


def test_a_battle_that_cannot_save_itself_asks_before_it_is_left(window):
    other_copy = autosave.Autosave(Match(Record.begin(setup("A Z")), {"blue": HUMAN, "amber": HUMAN}))
    fight(window)
    window.frame(pygame.Event(pygame.QUIT))
    other_copy.close()
    assert "This battle is not saved" in window.text()


def test_tab_reaches_a_fallen_warrior_under_another(window):
    record = fight(window, "A B C . . Z", A=caster())
    for ruling in (SetPool(1, "health", 0), SetPool(2, "health", 9), PlaceWarrior(2, 1)):
        window.scene.flow.order(ruling)
    window.settle()
    window.click("Cast")
    window.click("Heal")
    window.press("tab", "tab", "return")
    assert given(record)[-1].target == 1


def test_a_name_with_no_width_can_be_shown(window):
    files.save_named("\u0301", Match(Record.begin(setup("A Z")), {"blue": HUMAN, "amber": HUMAN}))
    window.click("Load")
    assert "Delete" in window.text()


def test_undo_leaves_the_log_as_if_the_command_had_never_been_given(window):
    record = fight(window)
    before = list(window.scene.conductor.log.lines)
    window.click(at(window, "C3"))
    window.click(at(window, "C3"))  # it burns
    window.settle()
    assert given(record) and window.scene.conductor.log.lines != before
    window.click("Undo")
    assert window.scene.conductor.log.lines == before


def test_the_odds_over_a_target_move_with_the_board_while_the_panels_stay_as_built(window):
    fight(window, "\n".join([*[". " * 12] * 4, ". . . . . A Z" + " ." * 5, *[". " * 12] * 4]))
    window.press("tab")
    window.settle()
    page, view = window.scene.page, window.scene.stage.view

    def tag():
        sheet = Page(page.pixels, window.scene.least_height, page.keys)
        window.scene.behind(sheet)
        return pygame.Vector2(sheet.pictures[-1][1]) - view.origin

    was, origin = tag(), view.origin
    view.pan((-20, -10))
    window.settle()
    assert view.origin != origin and window.scene.page is page
    assert tag().distance_to(was) < 3
