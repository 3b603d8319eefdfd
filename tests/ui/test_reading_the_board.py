"""What the board says at a glance: who acts, who is nearly down, and what a click would do."""

from itertools import combinations

import pygame
import pytest

from game.art import conjured
from game.art.portraits import portrait
from game.battle.commands import ChooseGrade, EndTurn, SetActions, SetPool, SetRoller, Use
from game.content.scenarios import Scenario
from game.content.warriors import Tradition
from game.saves.match import HUMAN, Match
from game.ui.battle.captions import Captions
from game.ui.battle.scene import BattleScene
from game.ui.board.gauges import gauge, readings
from game.ui.kit import lettering
from game.ui.kit.page import Page
from game.ui.screens.starting import battle_of
from tests.arena import BOW, Cast, Strike, caster, shipped_only, tradition, warrior, written
from tests.narration.test_own_rules import OWN as TOLD
from tests.ui.crowds import CROWD, most_crowded, showing
from tests.ui.pacing import rounds_of_four
from tests.ui.test_acting_out import OWN
from tests.ui.test_battle import at, fight
from tests.ui.test_own_rules import order
from tests.ui.test_warnings import on_the_board
from tests.ui.test_zooming import APART

JABS = written(abilities='[jab]\ntarget = "foe"\ndo = [{ lose = "health", amount = 10 }]')
TRIPS = written(abilities='[trip]\ndo = [{ give = "prone" }]')


def acted_out(window, *commands):
    """Yields once a frame."""
    for command in commands:
        window.scene.flow.command(command)
        while window.scene.director.busy:
            window.frame()
            yield


@pytest.mark.parametrize(
    ("stakes", "first"),
    [({}, "stamina"), ({"health": 3}, "stamina"), ({"health": 15}, "health"), ({"resolve": 20}, "resolve")],
)
def test_a_gauge_leads_with_the_pool_that_would_be_nearest_to_empty(stakes, first):
    pools = {"health": (16, 22), "stamina": (1, 14), "resolve": (14, 16)}
    assert readings(pools, stakes)[0].pool == first


@pytest.mark.parametrize(
    ("health", "resolve", "first"),
    [(20, 17, "health"), (20, 11, "health"), (20, 10, "resolve"), (11, 10, "health"), (7, 6, "resolve")],
)
def test_a_scratch_does_not_take_the_lead_from_health(health, resolve, first):
    assert readings({"health": (health, 20), "resolve": (resolve, 20)}, {})[0].pool == first


def test_the_hatching_is_the_loss_that_the_card_states(window):
    fight(window, "A Z")
    window.move(at(window, "B1"))
    assert f"−{window.scene.marks.stakes[1]['health']:.1f}" in window.text()


def test_a_sure_shift_has_a_firm_ghost_and_an_unlikely_one_a_faint(window):
    def ghosts(drawing, action, target, **given):
        fight(window, drawing, **given)
        window.scene.aim.adopt(Use(action, 1))
        window.move(at(window, target))
        marks = window.scene.marks
        return {spot: sprite.image.get_alpha() > 128 for spot, sprite in marks.standing}, len(marks.arrows)

    assert ghosts(". A . . Z", "hook", "E1", A=TOLD.warrior("hook")) == ({0: True, 2: True}, 2)
    assert ghosts("A Z . . .", "shove", "B1", Z=warrior(str=4)) == ({2: False}, 0)


def test_what_is_announced_shows_under_the_actor(window):
    fight(window, "A . . Z .", A=TOLD.warrior("quake"))
    order(window, Use("quake", 3))
    while window.scene.battle.actor.number != 1:
        order(window, EndTurn())
    window.settle()
    view, screen = window.scene.stage.view, window.surface
    beside = pygame.Vector2(0.62 * view.layout.half_width, 0)
    under, bare = (screen.get_at(view.spot(spot) + beside) for spot in (3, 2))
    assert max(abs(one - other) for one, other in zip(under, bare, strict=True)) < 40


def test_one_who_is_nearly_down_droops_and_has_the_brightest_gauge_even_in_grey(window):
    fight(window, "A . Z")
    order(window, SetPool(1, "stamina", 1))
    sound, spent = window.scene.stage.pieces.values()
    assert (sound.shown_pose, spent.shown_pose) == ("rest", "spent")
    greys = (pygame.transform.grayscale(each.gauge(1, None).image) for each in (sound, spent))
    dull, bright = ((pygame.surfarray.array_red(each) > 235).sum() for each in greys)
    assert bright > 4 * dull


def test_a_forecast_lights_the_two_and_marks_who_would_fall(window):
    fight(window, "B A Z Y")
    marks = window.scene.marks
    assert (marks.signs, marks.lit) == ({0: "actor"}, set())
    window.move(at(window, "C1"))
    target = window.scene.aim.warrior
    assert (window.scene.marks.signs, window.scene.marks.lit) == ({0: "actor"}, {0, target})
    order(window, SetPool(target, "health", 1))
    window.move(at(window, "C1"))
    assert window.scene.marks.signs == {0: "actor", target: "falls"}


def test_a_hex_shows_whom_one_could_attack_from_it_and_who_could_attack_it(window):
    fight(window, "A . . . . . Z . . . . . . . . . Y", Y=warrior(bow=BOW))

    def from_hex(name):
        window.move(at(window, name))
        marks = window.scene.marks
        attackers = {
            window.scene.stage.pieces[who].hex for who, kind in marks.signs.items() if kind == "threat"
        }
        return {end for _, end in marks.arcs}, attackers

    # Z gets next to either hex, and the archer, after its Moves, has only the nearer in range.
    assert from_hex("B1") == (set(), {6})
    assert from_hex("F1") == ({6}, {6, 16})


@pytest.mark.parametrize("health", [30, 2])
def test_threat_has_a_number_and_tells_little_from_much_even_to_the_nearly_fallen(
    window, monkeypatch, health
):
    written, edged = {}, lettering.edged
    monkeypatch.setattr(
        lettering, "edged", lambda *given: written.update({edged(*given): given[0]}) or edged(*given)
    )
    fight(window, "A . . . . . . . Z", A=warrior(health=health), Z=JABS.warrior("jab"))
    window.press("t")
    marks = window.scene.marks
    # 10 for each action that is left
    assert [written[each] for _spot, each in sorted(marks.raised)] == ["−10"] * 3 + ["−20"] * 3 + ["−30"]
    assert len({marks.flat[spot][0] for spot in (2, 5, 7)}) == 3


def test_the_danger_of_a_hex_is_told_for_a_move_and_for_a_move_to_attack(window):
    fight(window, "A . . . . . . . Z", A=warrior(health=30), Z=JABS.warrior("jab"))
    order(window, SetActions(0, 4))
    window.move(at(window, "I1"))
    assert (
        window.scene.aim.plan.foreseen
        and "On hex H1, Z would on average take 30 of your 30 Health" in " ".join(on_the_board(window))
    )
    window.move(at(window, "E1"))
    assert "On hex E1, Z would on average take 20 of your 30 Health" in " ".join(on_the_board(window))


def test_the_labels_of_a_forecast_cover_nobody_in_a_crowd(window, monkeypatch):
    window.app.change_settings(reduced_motion=True)
    scene = window.open(battle_of(window.app, Match(most_crowded(CROWD), {"blue": HUMAN, "amber": HUMAN})))
    window.settle()
    for _ in range(3):
        window.press("tab")
        window.frame(seconds=9)
        assert scene.aim.plan.foreseen
        assert all(each.face == each.gauge == 1 for each in showing(window.app, monkeypatch).values())


def test_the_actors_arrow_makes_way_for_words_that_rise_there(window):
    fight(window, "A . . . Z")
    signs = [window.scene.marks.signs for _ in acted_out(window, Use("parry"))]
    assert signs[-1] == {}
    window.settle()
    assert window.scene.marks.signs == {0: "actor"}


def test_a_gauge_that_leads_with_another_pool_still_has_the_number_of_health(window, monkeypatch):
    numbers, line = [], lettering.line
    monkeypatch.setattr(lettering, "line", lambda *given: numbers.append(given[0]) or line(*given))
    gauge("blue", readings({"health": (19, 23), "stamina": (6, 17)}, {}), "stamina", (), 1)
    assert numbers == ["6", "19"]


def test_a_tree_fades_in_front_of_a_figure(window, monkeypatch):
    fight(window, ". . . Z\n . A . .\n. t t .")
    faded = showing(window.app, monkeypatch)[0].figure
    monkeypatch.setattr("game.ui.board.view.HIDING", 1e9)
    assert faded > 0.9 and faded > showing(window.app, monkeypatch)[0].figure + 0.03


def test_a_warrior_out_of_view_has_a_marker_that_takes_the_camera_there(window):
    fight(window, APART)
    view, far = window.scene.stage.view, window.scene.stage.view.board.hexes[-1]
    drawn = Page(window.app.size, window.scene.least_height, window.app.keys)
    window.scene.behind(drawn)
    image = portrait(window.scene.stage.pieces[3].look, "amber", drawn.px(17), 1).image
    corner = next(corner for each, corner in drawn.pictures if each is image)
    window.click(image.get_rect(topleft=corner).center)
    window.settle()
    assert view.viewport.collidepoint(view.spot(far))


def test_rising_words_never_overlap_and_the_newest_is_nearest(window):
    fight(window, "A Z")
    captions = Captions(window.scene.stage.view)
    for frame in range(60):
        if frame % 7 == 0:
            captions.add(
                window.scene.stage.tracking(frame % 2),
                "Takes the hit",
                "#ffffff",
                28 + frame % 3 * 20,
                "health",
                rises=True,
            )
        captions.age(1 / 60)
        places = [image.get_rect(topleft=corner) for image, corner in captions.pictures([])]
        assert not any(one.colliderect(other) for one, other in combinations(places, 2))
    assert 1 < len(places) <= 3, "a taller pile would stand over another warrior"
    assert places[0].y == max(each.y for each in places)


@pytest.mark.parametrize("calm", [False, True])
def test_a_blow_is_held_and_then_throws_its_victim_back_unless_motion_is_reduced(window, calm):
    window.app.change_settings(reduced_motion=calm)
    fight(window, "A Z", oppose_cost=0)
    order(window, SetRoller("blue", "referee"), Strike(1))
    stage, frames = window.scene.stage, []
    for _ in acted_out(window, ChooseGrade("critical")):
        if (victim := stage.pieces[1]).pose == "reel":
            frames.append((victim.jolt.x, victim.pools["health"][0], victim.flash, stage.view.shake))
    assert len(set(frames[:8])) == 1 and frames[-1][1] < frames[0][1]
    thrown, _, flashes, shakes = zip(*frames, strict=True)
    assert (max(thrown) > 10, any(flashes), len(set(shakes)) > 1) == (not calm,) * 3 and min(thrown) >= 0


@pytest.mark.parametrize(("action", "heralded"), [("cold_cut", True), ("strike", False)])
def test_only_a_warriors_own_move_has_a_banner(window, action, heralded):
    fight(window, "A Z", A=OWN.warrior("cold_cut"))
    stage = window.scene.stage
    assert (
        any(each.headline for _ in acted_out(window, Use(action, 1)) for each in stage.flourishes) == heralded
    )


def test_getting_up_has_no_banner(window):
    fight(window, "A Z", A=TRIPS.warrior("trip"))
    order(window, Use("trip"))
    (stand_up,) = [it for it in window.scene.flow.planner.slots if it.actions[0].id.endswith("stand_up")]
    stage = window.scene.stage
    shown = [each for _ in acted_out(window, stand_up.actions[0].command()) for each in stage.flourishes]
    assert not (any(each.headline for each in shown) or stage.pieces[0].conditions)


def test_a_wall_keeps_the_look_of_the_tradition_that_raised_it_when_the_battle_is_opened_again(window):
    school = tradition(motif="leaf", colour="#6cc24a")
    record = fight(window, "A . . . Z", A=caster(tradition=school))
    order(window, SetRoller("blue", "referee"), Cast(2, spell="conjure"), ChooseGrade("full"))
    reopened = BattleScene(window.app, Match(record, {"blue": HUMAN, "amber": HUMAN}), print, False)
    for scene in (window.scene, window.open(reopened)):
        assert scene.marks.props == [(2, conjured.wall(scene.stage.view.scale, "leaf", "#6cc24a"))]


def test_each_motif_has_a_wall_of_its_own_shape(window):
    motifs = {"", *(each.motif for each in shipped_only().every(Tradition))}
    assert (
        len({pygame.image.tobytes(conjured.wall(1, each).image, "RGBA") for each in motifs})
        == len(motifs)
        == 7
    )


def test_four_turns_of_the_computers_take_under_twelve_seconds(window):
    assert 4 < max(rounds_of_four(window.app, shipped_only().get(Scenario, "ford"), seed=1)) < 12
