"""A zoom or a change of ground shows at once, and is painted properly over the frames that follow."""

import gc
import weakref

import pygame
import pytest

from game.art.diorama.faces import Faces
from game.art.figures import figure
from game.battle.commands import Reshape
from game.hexes.board import Board, Tile
from game.ui.board import view as views
from game.ui.board.camera import Camera
from tests.ui.test_battle import fight

BOARD = "\n".join(["A Z" + " ." * 14, *[". " * 16] * 9])


@pytest.fixture
def view(window, monkeypatch):
    monkeypatch.setattr(views, "SHARPENING", 0)  # a step a frame, on any machine
    window.app.change_settings(reduced_motion=True)
    fight(window, BOARD)
    return window.scene.stage.view


def wheel(window, *notches):
    window.frame(*(pygame.Event(pygame.MOUSEWHEEL, x=0, y=notch) for notch in notches))


def shown():
    return pygame.surfarray.array3d(pygame.display.get_surface()).astype(int)


@pytest.mark.parametrize(
    "change",
    [lambda scene: scene.intend("zoom_in"), lambda scene: scene.flow.order(Reshape(40, Tile("woods", 2)))],
    ids=["zoom", "reshaping"],
)
def test_no_frame_paints_more_than_its_share(window, view, monkeypatch, change):
    painted, paint = [], Faces.paint
    monkeypatch.setattr(Faces, "paint", lambda faces, spot: painted.append(spot) or paint(faces, spot))
    change(window.scene)
    while not view.sharp:
        hexes, figures = len(painted), figure.cache_info().misses
        window.frame()
        assert len(painted) - hexes + figure.cache_info().misses - figures <= 1
    assert sorted(painted) == list(view.board.hexes)


def test_what_stands_in_is_where_the_sharp_picture_will_be(window, view):
    window.move(view.viewport.center)
    before = shown()
    wheel(window, 1)
    rough = shown()
    assert not view.sharp
    window.settle()
    assert view.sharp
    assert 0 < abs(shown() - rough).mean() < abs(shown() - before).mean() / 2


def test_zooming_back_before_it_is_sharp_and_in_again_gives_the_whole_picture(window, view):
    window.move(view.viewport.center)
    wheel(window, 1)
    for _ in range(400):
        window.frame()
    wheel(window, -1)
    wheel(window, 1)
    window.settle()
    resumed = shown()
    for notch in (-1, 1):
        wheel(window, notch)
        window.settle()
    assert (shown() == resumed).all()


def test_a_half_painted_picture_is_let_go_without_a_collection(window, view):
    window.move(view.viewport.center)
    wheel(window, 1)
    window.frame()
    half_painted = weakref.ref(views._scenery(view.board, view.scale)._diorama)
    gc.disable()
    try:
        wheel(window, 1)
        window.frame()
        assert half_painted() is None
    finally:
        gc.enable()


def test_the_largest_board_opens_within_the_limit_on_pixels_in_the_largest_window():
    camera = Camera(Board(40, [Tile("grass")] * 1200), least=0.9)
    camera.place(pygame.Rect(0, 0, 3000, 1800), 2.4)
    width, height = camera.layout.size
    assert width * height < 25_000_000
