"""The camera: what it frames, how it gives way to the player, and how the board is painted as it goes."""

import gc
import weakref

import pygame
import pytest

from game.art.diorama import Diorama, finish
from game.art.diorama.faces import Faces
from game.battle.commands import EndTurn, Reshape
from game.hexes.board import Board, Tile
from game.ui.board import lens
from game.ui.board.scenery import Scenery
from tests.art.test_diorama import jumble
from tests.ui.test_battle import at, fight, given

BOARD = "\n".join(["A Z" + " ." * 14, *[". " * 16] * 9])
#: Two fights, too far apart for one shot.
APART = "\n".join(["A Z" + " ." * 28, *[". " * 30] * 3, ". " * 28 + "B Y"])


@pytest.fixture
def view(window, monkeypatch):
    window.app.change_settings(reduced_motion=True)
    fight(window, BOARD)
    monkeypatch.setattr(lens, "SHARPENING", 0)  # a step a frame, on any machine
    return window.scene.stage.view


def wheel(window, *notches):
    window.frame(*(pygame.Event(pygame.MOUSEWHEEL, x=0, y=notch) for notch in notches))


def shown(window):
    return pygame.surfarray.array3d(window.surface).astype(int)


def pass_turns_until(window, hexes):
    while window.scene.battle.board.name(window.scene.battle.actor.position.hex) not in hexes:
        window.scene.flow.order(EndTurn())


def test_the_camera_closes_in_on_a_fight_and_glides_to_the_next(window):
    fight(window, APART)
    view = window.scene.stage.view
    assert view.scale > 2 * view.rungs[0] and view.viewport.collidepoint(at(window, "B1"))
    far = view.board.name(view.board.hexes[-1])
    assert not view.viewport.collidepoint(at(window, far))
    while not view.viewport.collidepoint(at(window, far)):
        window.scene.flow.command(EndTurn())
        places = []
        while not window.scene.flow.awaits("turn"):
            window.frame()
            places.append(at(window, far)[0])
        assert not view.gliding
    assert len(set(places)) > 20 and places == sorted(places, reverse=True)


def test_after_a_skip_it_is_there_as_soon_as_a_person_is_asked(window):
    fight(window, APART)
    view = window.scene.stage.view
    pass_turns_until(window, {far := view.board.name(view.board.hexes[-1])})
    window.frame()
    assert not view.gliding and view.viewport.collidepoint(at(window, far))


def test_a_click_on_a_sliding_board_does_nothing(window):
    record = fight(window, BOARD)
    window.press("u")
    window.click(at(window, "B2"))
    window.settle()
    assert given(record) == []
    window.click(at(window, "B2"))
    assert len(given(record)) == 1


@pytest.mark.parametrize("tremor", [0, 3])
def test_a_hex_that_slides_under_a_resting_pointer_is_shown_before_it_is_acted_on(window, tremor):
    record = fight(window, BOARD)
    view, (x, y) = window.scene.stage.view, at(window, "B2")
    window.move((x, y))
    meant = window.scene.aim.cursor
    view.follow(view.board.named("H5"))
    view.zoom(-1, (0, 0))
    window.settle()
    assert view.hex_at((x, y)) not in (meant, None) and window.scene.aim.cursor is None
    window.click((x + tremor, y))
    assert given(record) == [] and window.scene.aim.cursor == view.hex_at((x + tremor, y))


def test_a_pointer_that_was_left_on_a_button_previews_no_hex_beneath_it(window):
    rows = [["."] * 16 for _ in range(14)]
    rows[6][7], rows[6][8] = "AZ"
    fight(window, "\n".join(map(" ".join, rows)), amber="recruit", oppose_cost=0)
    window.click(button := window.find("Parry"))
    window.settle()
    window.scene.flow.command(EndTurn())
    window.settle()
    assert window.scene.flow.awaits("turn") and window.scene.battle.round == 2
    assert window.scene.stage.view.hex_at(button) is not None and window.scene.aim.cursor is None


def test_those_round_the_actor_come_before_the_table_above_the_board(window):
    rows = [["."] * 16 for _ in range(14)]
    rows[1][7], rows[2][7], rows[5][7], rows[6][8] = "AZBY"
    fight(window, "\n".join(map(" ".join, rows)))
    view = window.scene.stage.view
    clear = view.viewport.inflate(0, -view.layout.row_step)
    assert all(clear.collidepoint(view.spot(each.hex)) for each in window.scene.stage.pieces.values())
    assert at(window, "H1")[1] - view.viewport.top < view.layout.row_step


def test_with_reduced_motion_it_cuts(window):
    window.app.change_settings(reduced_motion=True)
    fight(window, APART)
    view = window.scene.stage.view
    pass_turns_until(window, {far := view.board.name(view.board.hexes[-1])})
    window.frame()
    window.frame()
    assert not view.gliding and view.viewport.collidepoint(at(window, far))


def test_it_stays_where_the_player_puts_it_until_told_to_follow(window):
    fight(window, BOARD)
    view = window.scene.stage.view
    own = view.scale
    window.press("u")
    window.settle()
    chosen, origin = view.scale, view.origin
    window.scene.flow.order(EndTurn())
    window.settle()
    assert chosen < own and (view.scale, view.origin) == (chosen, origin)
    window.press("home")
    window.settle()
    assert view.scale == own


def test_the_side_panel_moves_the_fight_aside_and_does_not_send_the_camera_back(window):
    fight(window, "\n".join([*[". " * 16] * 4, ". " * 7 + "A Z" + " ." * 7, *[". " * 16] * 4]))
    view = window.scene.stage.view
    scale, (before, _) = view.scale, at(window, "H5")
    window.press("y")
    assert view.gliding
    window.settle()
    assert view.scale == scale > view.rungs[0] and at(window, "H5")[0] < before - 100


def test_a_hex_is_pointed_at_where_it_is_seen_even_in_the_middle_of_a_zoom(window):
    fight(window, BOARD)
    view = window.scene.stage.view
    window.press("u")
    for _ in range(5):
        window.frame()
    assert view.gliding and view.stretch != (1, 1)
    assert all(view.hex_at(view.spot(spot)) == spot for spot in view.board.hexes)


def test_what_the_wheel_zooms_about_stays_under_the_pointer(window):
    fight(window, BOARD)
    view, places = window.scene.stage.view, []
    view.zoom(1, about := at(window, "D3"))
    while view.glide(0.02):
        places.append(pygame.Vector2(at(window, "D3")))
    assert len(places) > 5 and max(each.distance_to(about) for each in places) <= 2


def test_a_change_to_a_blurred_board_shows_as_if_it_were_stretched_whole(window, view, monkeypatch):
    monkeypatch.setattr(Scenery, "paint", lambda *_: iter([None]))  # so it stays blurred
    wheel(window, 1)
    window.frame()
    before = shown(window)
    window.move(at(window, "B3"))
    patched = shown(window)
    view.forget()
    window.frame()
    assert (
        view.stretch != (1, 1)
        and abs(patched - shown(window)).mean() < abs(before - shown(window)).mean() / 3
    )


@pytest.mark.parametrize(
    ("change", "is_all_new"),
    [
        (lambda scene: scene.intend("zoom_in"), True),
        (lambda scene: scene.flow.order(Reshape(20, Tile("woods", 2))), False),
    ],
    ids=["zoom", "reshaping"],
)
def test_no_frame_paints_more_than_its_share(window, view, monkeypatch, change, is_all_new):
    painted, paint = [], Faces.paint
    monkeypatch.setattr(Faces, "paint", lambda faces, spot: painted.append(spot) or paint(faces, spot))
    change(window.scene)
    while not view.sharp:
        hexes = len(painted)
        window.frame()
        assert len(painted) - hexes <= 1
    in_view = {spot for spot in view.board.hexes if view.viewport.collidepoint(view.spot(spot))}
    assert (in_view if is_all_new else {20}) <= set(painted) < set(view.board.hexes)


def test_what_stands_in_is_where_the_sharp_picture_will_be(window, view):
    window.move(view.viewport.center)
    before = shown(window)
    wheel(window, 1)
    rough = shown(window)
    assert not view.sharp
    window.settle()
    assert view.sharp
    assert 0 < abs(shown(window) - rough).mean() < abs(shown(window) - before).mean() / 2


def test_tiles_painted_apart_make_the_same_picture_as_the_whole():
    board = jumble(2)
    scenery, whole = Scenery(board, 0.9, named=False), Diorama(board, 0.9).ground
    pieced, expected = pygame.Surface(whole.size), pygame.Surface(whole.size)
    for x in range(0, whole.width, 100):
        for y in range(0, whole.height, 100):
            finish(scenery.paint(area := pygame.Rect(x, y, 1, 1)))
            _, tile, *corner = scenery.ground(area, scenery)[0]
            pieced.fill("black", (corner, tile.size))
            pieced.blit(tile, corner)
    expected.blit(whole)
    difference = pygame.surfarray.array3d(pieced).astype(int) - pygame.surfarray.array3d(expected)
    assert abs(difference).max() < 16


def test_tiles_that_are_left_behind_are_let_go():
    scenery = Scenery(Board(40, [Tile("grass")] * 40), 1, named=False)
    first = pygame.Rect(0, 0, 400, 100)
    for x in range(0, 2000, 400):
        finish(scenery.paint(first.move(x, 0)))
    assert scenery.has(first.move(1600, 0)) and not scenery.has(first)


def test_a_half_painted_scale_is_let_go_without_a_collection(window, view, monkeypatch):
    made = []
    monkeypatch.setattr(lens, "Scenery", lambda *given: made.append(Scenery(*given)) or made[-1])
    wheel(window, 1)
    window.frame()
    half_painted = weakref.ref(made.pop())
    gc.disable()
    try:
        wheel(window, -1, -1)
        window.frame()
        assert half_painted() is None
    finally:
        gc.enable()


def test_a_resized_window_makes_do_with_its_pictures_until_it_has_painted_more(window, view, monkeypatch):
    painted, paint = [], Faces.paint
    monkeypatch.setattr(Faces, "paint", lambda faces, spot: painted.append(spot) or paint(faces, spot))
    window.app.screen.window.size = 960, 700
    window.frame()
    window.frame()  # for the camera to find the fight again
    rough = shown(window)
    assert len(painted) <= 1 and not view.sharp and view.hex_at(at(window, "B1")) == 1
    monkeypatch.setattr(lens, "SHARPENING", 9)
    window.settle()
    assert view.sharp and view.stretch == (1, 1) and 0 < abs(shown(window) - rough).mean() < 10


def test_props_stand_in_the_same_order_whatever_part_was_painted_first():
    board = jumble(2)
    forwards, backwards = Scenery(board, 0.4, named=False), Scenery(board, 0.4, named=False)
    corner = pygame.Rect(0, 0, 150, 100).move_to(bottomright=backwards.whole.bottomright)
    finish(backwards.dress(corner))
    early = len(backwards.props(backwards.whole))
    for scenery in forwards, backwards:
        finish(scenery.dress(scenery.whole))
    one, other = (
        [(depth, x, y) for depth, _, x, y in each.props(each.whole)] for each in (forwards, backwards)
    )
    assert one == other and len(one) > early > 0


def test_dragging_the_board_builds_no_panel_again(window, view):
    x, y = view.viewport.center
    window.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1))
    pages, origins = set(), set()
    for step in range(1, 5):
        window.frame(pygame.Event(pygame.MOUSEMOTION, pos=(x - 20 * step, y), rel=(0, 0), buttons=(1, 0, 0)))
        pages.add(window.scene.page)
        origins.add(view.origin)
    assert (len(pages), len(origins)) == (1, 4)
