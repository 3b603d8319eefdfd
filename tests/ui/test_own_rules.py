"""Home-made abilities, played through the window."""

import pygame
import pytest

from game.battle.commands import Act, AnswerWith, ChooseGrade, EndTurn, Move, SetPool, SetRoller, Use
from game.battle.events import Acted, Rolled
from game.battle.record import Record
from game.saves.match import HUMAN, Match
from game.ui.battle.scene import BattleScene
from game.ui.lessons.school import start
from tests.arena import BOW, SPEAR, Strike, caster, warrior, written
from tests.battle.mixtures import any_command, any_setup
from tests.ui.lessons.pupil import obey
from tests.ui.test_battle import at, fight, given

ABILITIES = """
[poultice]
target = "ally"
uses = 2
stamina = 1
do = [{ gain = "health", amount = 4 }]

[whirl]
area = "burst"
catches = "foes"
attack = "melee"
defence = "evade"
hit = 4

[survey]
if = "height"
do = [{ give = "keen" }]

[charge]
base = "strike"
if = "moves"

[blink]
target = "hex"
range = 3
do = [{ teleport = true }]

[hook]
target = "foe"
range = 3
do = [{ pull = 2 }]

[trade]
target = "ally"
range = 3
do = [{ swap = true }]

[kindle]
target = "hex"
range = 3
area = "line"
directed = true
levels = 3
size = "level"
do = [{ terrain = "fire", rounds = 0 }]

[quake]
target = "hex"
range = 3
area = "burst"
announced = true
hit = 5

[watch]
do = [{ give = "watching" }]

[duck]
when = "answer"
stamina = 2
defence_bonus = 3

[shelter]
when = "answer"
target = "ally"

[banner]
when = "always"
target = "ally"
range = 2
bonus = 2

[dart]
target = "foe"
range = 4
missile = true
uses = 1
hit = 3

[recoil]
when = "foe_arrives"
do = [{ push = 1 }]
""" + "".join(f'[feat_{n}]\ndo = [{{ gain = "stamina", amount = {n} }}]\n' for n in range(1, 51))
CONDITIONS = """
[keen]
abilities = [{ when = "always", bonus = 1 }, "dart"]

[watching]
abilities = [{ when = "foe_arrives", range = 3, do = [{ use = "shoot" }] }]
"""
OWN = written(abilities=ABILITIES, conditions=CONDITIONS)
A, Y = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_Y


def order(window, *commands):
    for command in commands:
        window.scene.flow.order(command)
    window.settle()


def skip_to(window, who):
    order(window, EndTurn())
    while window.scene.battle.actor.number != who:
        order(window, EndTurn())


def click_twice(window, name):
    for _ in range(2):
        window.click(at(window, name))
    window.settle()


def marked(window):
    """How many marks lie on each hex, by its name."""
    window.app.page_of(window.scene)
    return {window.scene.battle.board.name(spot): len(each) for spot, each in window.scene.marks.flat.items()}


def pad_to(window, label):
    """Moves the focus along the bar until it is on that button."""
    window.pad(Y)
    for _ in range(60):
        page = window.app.page_of(window.scene)
        focused = window.app.input.focused(window.scene, page)
        if any(words == label and focused.rect.contains(rect) for words, rect in window.words()):
            return
        window.pad(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    raise AssertionError(f"the focus never came to {label}")


@pytest.mark.parametrize("by", ["mouse", "keys", "gamepad"])
def test_an_action_with_no_check_walks_to_its_target_and_counts_its_uses(window, by):
    record = fight(window, "A . . B . . . Z", A=OWN.warrior("poultice"))
    order(window, SetPool(1, "health", 10))
    assert "×2" in window.text()
    if by == "mouse":
        window.click("Poultice")
        click_twice(window, "D1")
    elif by == "keys":
        window.press("b", "return")
    else:
        pad_to(window, "Poultice")
        window.pad(A)
        window.pad(A)
    window.settle()
    assert given(record)[1:] == [Move(2), Use("poultice", 1)]
    assert record.battle.fighters[1].health.points == 14 and "×1" in window.text()
    window.scene.aim.inspect(0)
    window.frame()
    assert "Poultice 1 of 2" in window.text()


def test_undo_gives_a_use_back(window):
    record = fight(window, "A B . . Z", A=OWN.warrior("poultice"))
    window.press("b", "return")
    window.settle()
    window.press("z")
    assert given(record) == [] and "×2" in window.text()


def test_what_has_no_target_but_a_roll_is_forecast_before_it_is_committed(window):
    record = fight(window, "Y A Z", A=OWN.warrior("whirl"))
    window.click("Whirl")
    assert given(record) == [] and "−3.2 Health to each of 2" in window.text()
    window.press("b")
    assert given(record) == [Use("whirl")]


def test_pointing_says_where_it_is_done_from(window):
    record = fight(window, "A . . Z", A=OWN.warrior("whirl"))
    window.click("Whirl")
    click_twice(window, "C1")
    assert given(record) == [Move(2), Use("whirl")]


def test_the_planner_walks_to_where_an_if_holds_and_a_condition_brings_its_own_button(window):
    record = fight(window, "A . .1 . . . . Z", A=OWN.warrior("survey"))
    assert "Dart" not in window.text()
    window.click("Survey")
    assert given(record) == [] and "1 Move to C1" in window.text()
    window.press("return")
    window.settle()
    assert given(record) == [Move(2), Use("survey")]
    assert "Dart" in window.text() and window.scene.stage.pieces[0].badges == ("advantage",)


def test_it_is_barred_where_no_walk_would_help(window):
    record = fight(window, "A . . Z", A=OWN.warrior("survey"))
    window.press("b", "return")
    assert not any(isinstance(each, Use) for each in given(record)) and not window.scene.flow.planner.chosen


def test_an_if_that_only_a_move_makes_true_is_planned_for(window):
    record = fight(window, "A . . Z", A=OWN.warrior("charge"))
    window.press("b", "return")
    window.settle()
    assert given(record)[:2] == [Move(2), Use("charge", 1)]


def test_pointing_at_a_foe_does_not_suggest_what_runs_out_ahead_of_a_strike(window):
    record = fight(window, "A . Z", A=OWN.warrior("dart", "hook"))
    click_twice(window, "C1")
    assert given(record)[:2] == [Move(1), Strike(1)]


def test_the_board_shows_where_a_pull_and_a_leap_end(window):
    record = fight(window, "A . . Z . .", A=OWN.warrior("hook", "blink"))
    window.press("b")
    assert [path for path, _ in window.scene.marks.arrows] == [(3, 2, 1)]
    window.press("n")
    window.move(at(window, "C1"))
    assert [spot for spot, _ in window.scene.marks.standing] == [2]
    click_twice(window, "C1")
    assert given(record) == [Use("blink", 2)]


def test_a_level_and_a_direction_lay_ground_that_comes_and_goes(window):
    record = fight(window, "A . . . . . Z\n. . . . . . .", A=OWN.warrior("kindle"))

    def burning():
        return [
            spot for spot, tile in enumerate(window.scene.stage.view.board.tiles) if tile.terrain == "fire"
        ]

    for label in ("Kindle", "3", "Turn", "Turn", "Turn"):
        window.click(label)
    click_twice(window, "D1")
    assert given(record) == [Use("kindle", 3, 0, 3, 3)] and burning() == [1, 2, 3]
    skip_to(window, 0)
    assert burning() == []


def test_announced_hexes_are_marked_until_it_lands(window):
    record = fight(window, "A . . Z . . .", A=OWN.warrior("quake"))
    window.click("Quake")
    click_twice(window, "D1")
    skip_to(window, 1)
    window.move(at(window, "E1"))
    assert (
        window.scene.stage.announced == {0: [(2, 3, 4)]}
        and "As A’s next turn starts, its Quake hits E1: −" in window.text()
    )
    skip_to(window, 0)
    assert not window.scene.stage.announced and record.battle.fighters[1].health.points == 15


def watched(window, **more):
    record = fight(window, "A . . . . Z", Z=OWN.warrior("watch", bow=BOW), **more)
    order(window, EndTurn(), Use("watch"), EndTurn())
    return record


def test_nobody_is_warned_of_ground_that_its_own_side_watches(window):
    fight(window, "A . . . . . . . Z", A=OWN.warrior("watch", bow=BOW))
    order(window, Use("watch"))
    window.move(at(window, "C1"))
    assert "Move" in window.text() and "watches this hex" not in window.text()


def test_a_move_that_a_foe_watches_for_says_so_before_the_click(window):
    record = watched(window)
    assert {spot for spot, _eye in window.scene.marks.raised} >= {2, 3}
    window.move(at(window, "B1"))
    assert "Z’s Shoot" not in window.text()
    window.move(at(window, "C1"))
    assert "Z’s Shoot" in window.text() and "Z watches this hex" in window.text() and len(given(record)) == 3
    assert [each.words for each in window.scene.aim.plan.hazards] == [], "the reaction is told once"
    click_twice(window, "C1")
    window.settle()
    assert Acted(1, Use("shoot", 0), "reaction") in record.events()


def test_an_attack_can_be_planned_through_a_watched_hex(window):
    record = fight(window, "A . . Y Z", Z=OWN.warrior("watch", bow=BOW))
    skip_to(window, 2)
    order(window, Use("watch"))
    skip_to(window, 0)
    window.click(at(window, "D1"))
    assert "Z’s Shoot" in window.text() and "Move and Strike" in window.text()
    window.press("return")
    window.settle()
    assert given(record)[-3:-1] == [Move(2), Strike(1)]


def test_of_two_hexes_to_attack_from_the_planner_takes_the_one_that_draws_no_shot(window):
    fight(window, "A . . Z", Z=OWN.warrior("watch", bow=BOW), A=warrior(weapon=SPEAR), reach_penalty=0)
    order(window, EndTurn(), Use("watch"), EndTurn())
    window.click(at(window, "D1"))
    assert "1 Move to C1" in window.text()  # beside the archer, who then cannot shoot


def test_a_gesture_ends_where_a_trigger_throws_the_warrior_back(window):
    record = fight(window, "A . . Z", Z=OWN.warrior("recoil"))
    window.scene.flow.gesture([Move(2), Move(0)])
    window.settle()
    assert given(record) == [Move(2)] and record.battle.fighters[0].position.hex == 1


def attacked(window):
    record = fight(window, "A Y Z", Y=OWN.warrior("duck", melee=4), Z=OWN.warrior("shelter"))
    order(window, Strike(1))
    return record


@pytest.mark.parametrize(("key", "answer"), [("b", AnswerWith("duck", 1)), ("n", AnswerWith("shelter", 2))])
@pytest.mark.parametrize("by", ["mouse", "keys", "gamepad"])
def test_every_answer_can_be_given(window, by, key, answer):
    record = attacked(window)
    assert all(words in window.text() for words in ("Oppose", "Take the hit", "1 action, 2 Stamina"))
    button = next(
        each
        for each in window.app.page_of(window.scene).controls
        if each.key == f"ability_{'bn'.index(key) + 1}"
    )
    if by == "mouse":
        window.click(button.rect.center)
    elif by == "keys":
        window.press(key)
    else:
        while window.app.input.focused(window.scene, window.app.page_of(window.scene)).rect != button.rect:
            window.pad(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
        window.pad(A)
    assert given(record)[-1] == answer


def test_the_forecast_goes_into_the_answer_that_is_pointed_at(window):
    attacked(window)
    window.press("y")
    window.move((0, 0))
    assert "Y’s defence" in window.text() and "Z’s defence" not in window.text()
    window.move(
        next(
            each for each in window.app.page_of(window.scene).controls if each.key == "ability_2"
        ).rect.center
    )
    assert "Z’s defence" in window.text() and "Y’s defence" not in window.text()


def test_the_attacker_can_look_into_each_answer_too(window):
    fight(window, "A Y Z", Y=OWN.warrior("duck", melee=4), Z=OWN.warrior("shelter"))
    window.click(at(window, "B1"))
    window.press("y")
    window.click("Z: Shelter")
    assert "Z’s defence" in window.text()


@pytest.mark.parametrize("count", [30, 50])
def test_the_bar_has_room_for_any_number_of_actions(window, count):
    feats = [f"Feat {n}" for n in range(1, count + 1)]
    record = fight(window, "A . . Z", A=OWN.warrior(*(f"feat_{n}" for n in range(1, count + 1))))
    window.press("f10")
    window.settle()
    window.click("More")
    seen = set()
    while feats[-1] not in seen:
        buttons = [each.rect for each in window.app.page_of(window.scene).controls if each.press]
        tiles = [each.rect for each in window.app.page_of(window.scene).controls if each.option]
        assert all(len(each.collidelistall(buttons)) == 1 for each in tiles)
        shown = {words for words, _ in window.words()}
        assert shown - seen
        seen |= shown
        window.press("page down")
    window.press("page down")
    assert {*feats, "Move", "Parry", "Aid"} <= seen | {words for words, _ in window.words()}
    window.click(feats[-1])
    assert given(record) == [Use("feat_12"), Use(f"feat_{count}")]


def test_the_bar_leads_with_a_warriors_attacks_and_its_own_actions(window):
    fight(window, "A . . . . . . . . . . . Z", A=OWN.warrior("feat_1", "hook"))
    names = ("Move", "Feat 1", "Strike", "Hook", "Aid")
    across = {words: rect.x for words, rect in window.words() if words in names}
    assert sorted(across, key=across.get) == ["Move", "Strike", "Feat 1", "Hook"]


def test_an_area_about_oneself_is_planned_from_where_it_catches_most(window):
    record = fight(window, "A . . Y\n . . Z .", A=OWN.warrior("whirl"))
    window.press("b", "return")
    window.settle()
    assert given(record) == [Move(2), Use("whirl")]


def test_an_area_that_would_catch_nobody_is_not_said_to_succeed(window):
    fight(window, "A . . . . . . . . . . . Z", A=OWN.warrior("whirl"))
    window.press("b")
    assert "it would achieve nothing" in window.text() and "%" not in window.text()


def test_the_bar_turns_to_the_only_thing_that_can_still_be_done(window):
    fight(window, "A . . Z", A=OWN.warrior(*(f"feat_{n}" for n in range(1, 21)), hero_points=1))
    order(window, Use("feat_1"), Use("feat_2"), Use("feat_3"))
    window.click("Hero")
    window.settle()
    assert window.scene.battle.actor.actions.left == 1


def test_a_stored_rebinding_keeps_its_key_and_a_spare_gives_way(window):
    window.app.change_settings(keys={"parry": "b"})
    record = fight(window, A=OWN.warrior("feat_1"))
    for key in ("b", "5"):
        window.press(key)
        window.settle()
    assert given(record) == [Use("parry"), Use("feat_1")]


def test_pointing_at_a_warrior_shows_its_aura(window):
    fight(window, "A . . . . . . . . . . . Y . . Z", Z=OWN.warrior("banner"))
    before = marked(window)
    window.move(at(window, "P1"))
    assert {name for name, count in marked(window).items() if count > before.get(name, 0)} == {
        "N1",
        "O1",
        "P1",
    }


def test_a_swap_is_acted_out_to_its_end(window):
    fight(window, "A . B . . Z", A=OWN.warrior("trade"))
    window.press("b", "return")
    while window.scene.director.busy:
        window.scene.director.advance(0.05)
    assert [window.scene.stage.pieces[who].hex for who in (0, 1)] == [2, 0]


def test_a_reaction_takes_real_dice_and_can_be_explained(window):
    record = watched(window)
    order(window, SetRoller("amber", "real"), Move(2))
    assert "for Z: Shoot" in window.text()
    window.press("3", "4", "return")
    window.settle()
    assert [each.throw.faces for each in record.events() if isinstance(each, Rolled)] == [(3, 4)]
    window.press("e")
    assert "Z’s shot at A" in window.text()


def test_the_reference_has_the_abilities_of_the_battle(window):
    fight(window, A=OWN.warrior("quake"))
    window.press("f1")
    assert "Quake" in [term.name for terms in window.scene.chapters.values() for term in terms]


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 42, 43])
def test_whatever_rules_drawn_by_lot_allow_can_be_laid_out_and_is_acted_out_truly(window, seed):
    record = Record.begin(any_setup(seed, "exchange", invented=True))
    scene = window.open(BattleScene(window.app, Match(record, {"blue": HUMAN, "amber": HUMAN}), None, False))
    battle = record.battle
    while battle.pending and battle.decisions < 25:
        command = any_command(battle)
        if isinstance(command, Act):
            scene.aim.adopt(command)
            assert scene.aim.hinted == command or scene.aim.plan.commands == (command,)
        scene.refresh()
        window.app.page_of(scene)
        scene.flow.command(command)
        while scene.director.busy:
            scene.director.advance(0.3)
            scene.stage.flourish_pictures()
        present = [each for each in battle.fighters if each.status.present]
        assert scene.director.has_ended or {
            who: (piece.hex, piece.pools["health"][0]) for who, piece in scene.stage.pieces.items()
        } == {each.number: (each.position.hex, each.health.points) for each in present}
        scene.flow.settle()


@pytest.mark.parametrize(
    ("act", "sounds", "poses"),
    [
        (Strike(2), {"swing", "steel"}, {"wind_up", "impact"}),
        (Use("shove", 2), {"shove", "step"}, {"guard", "shove"}),
        (Use("taunt", 2), {"taunt"}, {"taunt"}),
        (Use("rally", 1), {"rally"}, {"cheer"}),
        (Use("parry"), {"shield"}, {"guard"}),
        (Use("cast_ward", 1, level=1), {"spell_ward"}, {"cheer", "taunt"}),
        (Use("poultice", 1), {"aid"}, set()),
        (Use("dart", 2), {"swing", "arrow"}, {"wind_up", "impact"}),
        (Use("whirl"), {"swing", "steel"}, {"wind_up", "impact"}),
        (Use("blink", 3), {"spell_move", "step"}, {"cheer"}),
    ],
    ids=lambda each: getattr(each, "action", ""),
)
def test_an_action_is_acted_out_as_its_definition_suggests(window, monkeypatch, act, sounds, poses):
    abilities = OWN.abilities("poultice", "dart", "whirl", "blink")
    fight(window, "B A Z .", A=caster(abilities=abilities), oppose_cost=0)
    order(window, SetPool(1, "resolve", 9), SetRoller("blue", "referee"))
    scene, heard, seen = window.scene, set(), set()
    monkeypatch.setattr(window.app.sound, "play", heard.add)
    for command in (act, ChooseGrade("full")):
        if not scene.battle.refusal(command):
            scene.flow.command(command)
        while scene.director.busy:
            scene.director.advance(0.03)
            seen.add(scene.stage.pieces[0].pose)
        scene.flow.settle()
    assert heard - {"dice", "turn"} == sounds and seen - {"rest", "follow_through"} == poses


def write(home, folder, name, text):
    (home / folder).mkdir(parents=True, exist_ok=True)
    (home / folder / f"{name}.toml").write_text(text, encoding="utf-8")


def test_the_set_up_screen_starts_with_a_scenarios_own_rules(window, home):
    band = 'blue = [{ warrior = "soldier", at = "A1" }]\namber = [{ warrior = "soldier", at = "C1" }]'
    write(home, "scenarios", "duel", f'name = "A duel"\nrules = "curve"\nrounds = 3\nmap = "..."\n{band}')
    window.click("Scenarios")
    first = window.scene.tableau.scenario.name
    window.click("A duel")
    window.click(first)
    assert window.scene.terms.rules.id == "exchange"
    window.click("A duel")
    window.click("To battle")
    assert isinstance(window.scene, BattleScene) and window.scene.battle.rules.id == "curve"


LESSON = """
signatures = true
map = ". . . ."
blue = [{ name = "Ada", weapon = "sword", abilities = ["whirl", "kindle", "duck"] }]
amber = [{ name = "Zed", weapon = "sword", skills = { melee = 4 } }]

[[steps]]
title = "Your own"
say = "Try these."
places = [{ who = "Ada", at = "A1" }, { who = "Zed", at = "B1" }]
script = [
    { do = "whirl", task = "Whirl." },
    { do = "kindle", at = "D1", level = 1, direction = 1, task = "Kindle." },
    { do = "end_turn", task = "End the turn." },
    { do = "strike", at = "Ada" },
    { do = "duck", task = "Duck." },
]
"""


def write_lesson(home, text):
    write(home, "abilities", "own", ABILITIES)
    write(home, "conditions", "own", CONDITIONS)
    write(home, "lessons", "mine", text)


@pytest.mark.parametrize("by_keys", [False, True])
def test_the_coach_leads_through_home_made_actions_and_answers(window, home, by_keys):
    write_lesson(home, LESSON)
    start(window.app, "mine")
    obey(window, by_keys)
    script = [Use("whirl"), Use("kindle", 3, 0, 1, 1), EndTurn(), Strike(0), AnswerWith("duck", 0)]
    assert given(window.scene.conductor.record) == script


def test_a_wrong_cue_is_refused_with_the_nearest_word(window, home):
    write_lesson(home, LESSON.replace('do = "whirl"', 'do = "wirl"'))
    start(window.app, "mine")
    assert "script 1 (wirl): there is no action or answer 'wirl'. Did you mean 'whirl'?" in window.scene.text
